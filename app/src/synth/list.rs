//! Every patch that can be loaded, and where the live one stands among them.

use dsp::{FACTORY_PATCHES, Patch, TeachingVoice};
use itertools::Itertools;

use super::Favourites;
use super::library::{Library, sounds_like};
use crate::text::folded;

/// Where a patch comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
    /// The MIDI program change that loads it, from 0.
    pub program: Option<usize>,
    pub is_favourite: bool,
}

#[derive(Default, Clone, Copy, PartialEq)]
pub enum Category {
    #[default]
    All,
    Favourites,
    Group(PatchGroup),
}

impl Category {
    pub fn name(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::Favourites => "Favourites",
            Self::Group(group) => group.heading(),
        }
    }
}

/// Which patches a browser shows. The default is all of them.
#[derive(Default)]
pub struct PatchFilter {
    pub category: Category,
    /// Each word must be part of the name, the group or a factory patch's words, in any case.
    pub search: String,
}

impl PatchFilter {
    pub fn passes(&self, listed: &ListedPatch) -> bool {
        let is_in_category = match self.category {
            Category::All => true,
            Category::Favourites => listed.is_favourite,
            Category::Group(group) => listed.group == group,
        };
        let words = listed.program.map_or("", |it| FACTORY_PATCHES[it].words);
        let text = || {
            folded(&format!(
                "{} {} {words}",
                listed.name,
                listed.group.heading()
            ))
        };
        let mut wanted = self.search.split_whitespace();
        is_in_category && wanted.all(|word| text().contains(&folded(word)))
    }
}

pub struct PatchList {
    patches: Vec<ListedPatch>,
    current: Option<usize>,
    /// The current one, or else the one that was edited.
    place: Option<usize>,
}

impl PatchList {
    pub(crate) fn new(
        library: &Library,
        favourites: &Favourites,
        live: &Patch,
        origin: Option<&str>,
    ) -> Self {
        let mut patches = Vec::new();
        let mut add = |group: PatchGroup, name: &str, mut patch: Patch| {
            // Only the person's own bring a tuning with them.
            if !group.has_files() {
                patch.tuning_hz = live.tuning_hz;
            }
            patches.push(ListedPatch {
                group,
                name: name.to_owned(),
                patch,
                program: matches!(group, PatchGroup::Factory(_)).then_some(patches.len()),
                is_favourite: favourites.has(name, group.has_files()),
            });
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

    pub fn filtered(&self, filter: &PatchFilter) -> Vec<&ListedPatch> {
        self.patches.iter().filter(|it| filter.passes(it)).collect()
    }

    pub fn categories(&self) -> Vec<Category> {
        let groups = self.patches.iter().map(|it| it.group).unique();
        let others = [Category::All, Category::Favourites].into_iter();
        others.chain(groups.map(Category::Group)).collect()
    }

    /// The one that the live patch is, unless it is edited. Of several alike, the one last loaded.
    pub fn current(&self) -> Option<&ListedPatch> {
        self.patches.get(self.current?)
    }

    /// The next patch that passes `filter`, going round at the end.
    pub fn next(&self, filter: &PatchFilter) -> Option<&ListedPatch> {
        let (earlier, later) = self.patches.split_at(self.place.map_or(0, |it| it + 1));
        later.iter().chain(earlier).find(|it| filter.passes(it))
    }

    pub fn previous(&self, filter: &PatchFilter) -> Option<&ListedPatch> {
        let (earlier, later) = self.patches.split_at(self.place.unwrap_or(0));
        later.iter().chain(earlier).rfind(|it| filter.passes(it))
    }

    /// The name of the person's own patch that the live one is, or was edited from.
    pub fn own_name(&self) -> Option<&str> {
        let listed = self.patches.get(self.place?)?;
        (listed.group == PatchGroup::Own).then_some(&listed.name)
    }
}
