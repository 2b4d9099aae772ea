//! The synth's live patch, its history, and the patches to choose from.

mod by_name;
mod favourites;
mod history;
mod library;
mod list;
pub(crate) mod stored_controllers;
mod table_shapes;
mod tables;

use std::time::Duration;

pub use by_name::NameError;
use dsp::{Param, Patch};

pub(crate) use favourites::Favourites;
pub(crate) use history::Editable;
pub use history::{History, UNDO_LIMIT};
pub use library::{EXTENSION, Error, Library, NAME_LIMIT, NamedPatch};
pub use list::{Category, ListedPatch, PatchFilter, PatchGroup, PatchList};
pub use tables::{AnyTable, Playback, TableKind};

use crate::store::{Document, Merge, Versioned};

/// What a person does to the synth. All of it can be undone.
#[derive(Debug, Clone)]
pub enum SynthEdit {
    /// `continues` makes it one edit with the last, as the moves of a drag are.
    Patch {
        patch: Patch,
        continues: bool,
    },
    Load {
        name: String,
        patch: Patch,
    },
    /// Frees the controller that turns this parameter, or with `None` every controller.
    Forget(Option<Param>),
    TakeProgramsAndLevels(bool),
    Undo,
    Redo,
}

#[derive(Default)]
pub struct Synth {
    /// Only the desktop app opens its file: a plugin's patch is kept by its host.
    pub(crate) live: Document<Patch>,
    /// The name of the patch that was last loaded, which the live one is or was edited from.
    pub origin: Option<String>,
    pub library: Library,
    pub history: History,
    /// The parameter that the next controller to move will turn.
    pub learning: Option<Param>,
    pub(crate) favourites: Document<Favourites>,
    /// Since a patch was last loaded.
    pub(crate) is_edited_by_hand: bool,
    /// The uptime at which a controller made the latest edit, if one did.
    pub(crate) turned_at: Option<Duration>,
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
        let (favourites, origin) = (self.favourites.value(), self.origin.as_deref());
        let list = PatchList::new(&self.library, favourites, &self.patch(), origin);
        if let Some(current) = list.current() {
            self.origin = Some(current.name.clone());
        }
        list
    }

    pub fn toggle_favourite(&mut self, listed: &ListedPatch) {
        let mut favourites = self.favourites.value().clone();
        favourites.toggle(&listed.name, listed.group.has_files());
        self.favourites.save(&favourites);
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

/// That of the live patch's file, and of any other that holds this patch.
impl Versioned for Patch {
    const VERSION: u32 = 2;

    /// Release 0.1 would play it without the settings that it does not know.
    fn version(&self) -> u32 {
        if self.fits_first_release() { 1 } else { 2 }
    }
}

impl Merge for Patch {}
