//! The live patch and the person's own patches.

use std::path::Path;

use dsp::Patch;

use super::{Home, Session};
use crate::patches::Library;
use crate::store::{Document, Versioned};

#[derive(Default)]
pub(super) struct Synth {
    pub(super) patch: Patch,
    /// The desktop app's alone: a plugin's patch is kept by its host.
    pub(super) file: Option<Document<Patch>>,
    library: Library,
    origin: Option<String>,
}

/// The live patch's file.
impl Versioned for Patch {
    const VERSION: u32 = 1;
}

impl Session {
    pub(super) fn open_patches(&mut self, folder: &Path) {
        self.synth.library = Library::new(&folder.join("patches"));
        if self.home == Home::Desktop {
            let (file, patch) = Document::open(&folder.join("live-patch.json"));
            self.set_own_patch(patch);
            self.synth.file = Some(file);
        }
    }

    /// The synth's live patch.
    pub fn own_patch(&self) -> Patch {
        self.synth.patch
    }

    /// In the desktop app this changes the sound and is kept for the next run. In a plugin the
    /// host's parameters make the sound, and this only tells the session what they are.
    pub fn set_own_patch(&mut self, patch: Patch) {
        let patch = patch.clamped();
        if patch != self.synth.patch {
            self.synth.patch = patch;
            self.send_patch();
            if let Some(file) = &mut self.synth.file {
                file.save(&patch);
            }
        }
    }

    /// The name of the patch that was last loaded, which the live one is or was edited from.
    pub fn patch_origin(&self) -> Option<&str> {
        self.synth.origin.as_deref()
    }

    pub fn set_patch_origin(&mut self, name: Option<String>) {
        self.synth.origin = name;
    }

    pub fn patch_library(&mut self) -> &mut Library {
        &mut self.synth.library
    }
}
