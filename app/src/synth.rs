use dsp::Patch;

use crate::patches::Library;
use crate::store::{Document, Merge, Versioned};

/// The live patch and the person's own patches.
#[derive(Default)]
pub struct Synth {
    /// Only the desktop app opens its file: a plugin's patch is kept by its host.
    pub(crate) live: Document<Patch>,
    /// The name of the patch that was last loaded, which the live one is or was edited from.
    pub origin: Option<String>,
    pub library: Library,
}

impl Synth {
    pub fn patch(&self) -> Patch {
        *self.live.value()
    }

    pub(crate) fn set_patch(&mut self, patch: Patch) {
        self.live.save(&patch.clamped());
    }
}

/// The live patch's file.
impl Versioned for Patch {
    const VERSION: u32 = 1;
}

impl Merge for Patch {}
