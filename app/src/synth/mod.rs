//! The synth's live patch, and the patches to choose from.

mod by_name;
mod library;
mod list;

use dsp::Patch;

pub use by_name::NameError;
pub use library::{EXTENSION, Error, Library, NAME_LIMIT, NamedPatch};
pub use list::{ListedPatch, PatchGroup, PatchList};

use crate::store::{Document, Merge, Versioned};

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

    /// What can be loaded. If the live patch is among it, that becomes its origin.
    pub fn list(&mut self) -> PatchList {
        let list = PatchList::new(&self.library, &self.patch(), self.origin.as_deref());
        if let Some(current) = list.current() {
            self.origin = Some(current.name.clone());
        }
        list
    }

    /// Writes the live patch to the library if it is an edited sound, which loading would lose.
    pub fn keep_edit(&mut self) -> Result<(), Error> {
        self.library.refresh();
        if self.list().current().is_some() {
            return Ok(());
        }
        let origin = self.origin.as_deref().unwrap_or("Sound");
        self.library.keep_edit(origin, self.patch())
    }
}

/// The live patch's file.
impl Versioned for Patch {
    const VERSION: u32 = 1;
}

impl Merge for Patch {}
