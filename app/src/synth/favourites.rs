//! The patches that have been given a star.

use std::collections::BTreeSet;

use crate::store::{Merge, Versioned};

/// By name. A person's own patch may have a factory patch's.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Favourites {
    factory: BTreeSet<String>,
    own: BTreeSet<String>,
}

game::stored_form! {
    #[serde(default)]
    struct Favourites {
        "factory" => factory: BTreeSet<String>,
        "own" => own: BTreeSet<String>,
    }
}

impl Favourites {
    pub(super) fn has(&self, name: &str, is_own: bool) -> bool {
        if is_own { &self.own } else { &self.factory }.contains(name)
    }

    pub(super) fn toggle(&mut self, name: &str, is_own: bool) {
        let names = if is_own {
            &mut self.own
        } else {
            &mut self.factory
        };
        if !names.remove(name) {
            names.insert(name.to_owned());
        }
    }

    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.factory.is_superset(&other.factory) && self.own.is_superset(&other.own)
    }
}

impl Versioned for Favourites {
    const VERSION: u32 = 1;
}

/// Star by star, so that two programs keep each other's.
impl Merge for Favourites {
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let merged = |[base, ours, theirs]: [&BTreeSet<String>; 3]| {
            &(theirs - &(base - ours)) | &(ours - base)
        };
        Self {
            factory: merged([base, ours, theirs].map(|it| &it.factory)),
            own: merged([base, ours, theirs].map(|it| &it.own)),
        }
    }
}
