//! What calibrating has found. It is true only of this computer, so it has a file of its own, which
//! goes into no backup and no project.

use std::collections::BTreeMap;

use game::stored_form;
use game::tapping::Device;

use crate::store::{Merge, Versioned};

/// No more is taken off, whatever a file holds.
const MOST_MS: i32 = 1000;

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Delays {
    /// In milliseconds, by the name of the sound output.
    outputs: BTreeMap<String, BTreeMap<Device, i32>>,
}

stored_form! {
    #[serde(default)]
    struct Delays {
        "delays_ms" => outputs: BTreeMap<String, BTreeMap<Device, i32>>,
    }
}

impl Delays {
    pub(crate) fn of(&self, output: &str) -> impl Iterator<Item = (Device, i32)> {
        let delays = self.outputs.get(output).into_iter().flatten();
        delays.map(|(&device, &ms)| (device, ms.clamp(-MOST_MS, MOST_MS)))
    }

    /// A device that has none borrows another's, since most of a long delay is the output's.
    pub(crate) fn to_take_off(&self, output: &str, device: Device) -> i32 {
        let own = self.of(output).find(|it| it.0 == device);
        own.or_else(|| self.of(output).next()).map_or(0, |it| it.1)
    }

    pub(crate) fn set(&mut self, output: &str, device: Device, delay_ms: i32) {
        let delays = self.outputs.entry(output.to_owned()).or_default();
        delays.insert(device, delay_ms);
    }

    pub(crate) fn forget(&mut self, output: &str) {
        self.outputs.remove(output);
    }
}

impl Merge for Delays {
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        (merged.outputs).retain(|it, _| ours.outputs.contains_key(it) || base.of(it).count() == 0);
        for output in ours.outputs.keys() {
            for new in ours.of(output) {
                if base.of(output).all(|old| old != new) {
                    merged.set(output, new.0, new.1);
                }
            }
        }
        merged
    }
}

impl Versioned for Delays {
    const VERSION: u32 = 1;
}
