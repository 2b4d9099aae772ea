//! Every patch that can be loaded, and where the live one stands among them.

use dsp::{FACTORY_PATCHES, Patch, TeachingVoice};

use super::library::{Library, sounds_like};

/// Where a patch comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum PatchGroup {
    Factory(&'static str),
    Teaching,
    Own,
    Edit,
}

impl PatchGroup {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Factory(kind) => kind,
            Self::Teaching => "Teaching",
            Self::Own => "Mine",
            Self::Edit => "Unsaved",
        }
    }

    pub fn has_files(self) -> bool {
        matches!(self, Self::Own | Self::Edit)
    }
}

#[derive(Clone, PartialEq)]
pub struct ListedPatch {
    pub group: PatchGroup,
    pub name: String,
    pub patch: Patch,
}

pub struct PatchList {
    patches: Vec<ListedPatch>,
    current: Option<usize>,
    /// The current one, or else the one that was edited.
    place: Option<usize>,
}

impl PatchList {
    pub(crate) fn new(library: &Library, live: &Patch, origin: Option<&str>) -> Self {
        let mut patches = Vec::new();
        let mut add = |group: PatchGroup, name: &str, mut patch: Patch| {
            // Only the person's own bring a tuning with them.
            if !group.has_files() {
                patch.tuning_hz = live.tuning_hz;
            }
            let name = name.to_owned();
            patches.push(ListedPatch { group, name, patch });
        };
        for it in FACTORY_PATCHES {
            add(PatchGroup::Factory(it.kind), it.name, it.patch);
        }
        for voice in TeachingVoice::ALL {
            add(PatchGroup::Teaching, voice.name(), voice.patch());
        }
        for (group, is_edit) in [(PatchGroup::Own, false), (PatchGroup::Edit, true)] {
            for file in library.patches().filter(|it| it.is_edit == is_edit) {
                add(group, &file.name, file.patch);
            }
        }

        let is_origin = |it: &ListedPatch| Some(&*it.name) == origin;
        let is_alike = |it: &ListedPatch| sounds_like(&it.patch, live);
        // A person's own patch may have a factory patch's name, and comes later.
        let loaded = patches.iter().rposition(|it| is_origin(it) && is_alike(it));
        let current = loaded.or_else(|| patches.iter().position(is_alike));
        Self {
            current,
            place: current.or_else(|| patches.iter().rposition(is_origin)),
            patches,
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &[ListedPatch]> {
        self.patches.chunk_by(|one, other| one.group == other.group)
    }

    /// The one that the live patch is, unless it is edited. Of several alike, the one last loaded.
    pub fn current(&self) -> Option<&ListedPatch> {
        self.patches.get(self.current?)
    }

    /// The patch so many places on, going round at the ends.
    pub fn neighbour(&self, places: isize) -> &ListedPatch {
        let index = self.place.map_or(0, |place| place as isize + places);
        &self.patches[index.rem_euclid(self.patches.len() as isize) as usize]
    }

    /// The name of the person's own patch that the live one is, or was edited from.
    pub fn own_name(&self) -> Option<&str> {
        let listed = self.patches.get(self.place?)?;
        (listed.group == PatchGroup::Own).then_some(&listed.name)
    }
}
