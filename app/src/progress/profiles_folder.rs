//! The people who practise on this machine: a folder each, with a name and a log.

use game::stored_form;

use super::Profile;
use crate::platform::Location;
use crate::store::{self, Id, Versioned, layout};

const CARD: &str = "profile.json";

struct LastUsed {
    profile: Id,
}

stored_form! {
    struct LastUsed {
        "profile" => profile: Id,
    }
}

impl Versioned for LastUsed {
    const VERSION: u32 = 1;
}

/// The `profiles` folder. Every method but [`log`](Self::log) blocks.
pub(super) struct ProfilesFolder(Location);

impl ProfilesFolder {
    pub(super) fn of(home: &Location) -> Self {
        Self(home.join(layout::PROFILES))
    }

    /// The log of a profile, or of whoever practises before there is one.
    pub(super) fn log(&self, profile: Option<Id>) -> Location {
        let name = profile.map_or_else(|| layout::UNNAMED.to_owned(), |id| id.to_string());
        self.0.join(name)
    }

    fn card(&self, id: Id) -> Location {
        self.log(Some(id)).join(CARD)
    }

    /// Oldest first. A folder that a synced drive has renamed or copied is still its profile's.
    pub(super) fn list(&self) -> Result<Vec<Profile>, store::Error> {
        let ids = store::logs_in(&self.0)?.into_iter();
        let mut profiles: Vec<_> = ids.map(|id| self.profile(id)).collect();
        profiles.sort_by_key(|profile| (profile.created, profile.id));
        Ok(profiles)
    }

    fn profile(&self, id: Id) -> Profile {
        let with_copies = |it: Location| store::with_copies(it.clone()).unwrap_or(vec![it]);
        let read = |card: Location| store::load(&card).ok()?;
        let in_a_copy = || {
            let folders = with_copies(self.log(Some(id))).into_iter();
            (folders.flat_map(|it| with_copies(it.join(CARD)))).find_map(read)
        };
        match read(self.card(id)).or_else(in_a_copy) {
            Some(profile) => Profile { id, ..profile },
            None => Profile::without_card(id),
        }
    }

    /// Whether its card is missing or damaged, and not just out of reach or from a newer release.
    pub(super) fn has_lost_card(&self, id: Id) -> bool {
        let card = store::load::<Profile>(&self.card(id));
        matches!(card, Ok(None) | Err(store::Error::Damaged { .. })) && !self.profile(id).has_card()
    }

    /// The ids on the tombstones.
    pub(super) fn deleted(&self) -> Vec<Id> {
        let places = store::list(&self.0).unwrap_or_default();
        let mut ids = Vec::from_iter(places.iter().filter_map(store::id_in_name));
        ids.retain(|&id| store::is_deleted(&self.log(Some(id))));
        ids
    }

    pub(super) fn delete(&self, id: Id) -> Result<(), store::Error> {
        let log = self.log(Some(id));
        store::delete(&log)?;
        store::copies_of(&log)?.iter().try_for_each(store::remove)
    }

    /// Moves progress made without a profile into `first`.
    ///
    /// Files move whole, by renaming, so a process that is still writing there loses nothing: it
    /// goes on in a new file, which the next call moves.
    pub(super) fn adopt_unnamed(&self, first: Id) -> Result<(), store::Error> {
        let folder = self.log(Some(first));
        let failed = store::Error::writing(&folder);
        for file in store::log_files(&self.log(None)) {
            store::create_folder(&folder)?;
            let mut place = folder.join(file.name());
            if place.exists() {
                // A synced drive has brought back a copy, and either may be the longer.
                place = store::new_log_file(&folder);
            }
            let moved = file.rename_to(&place);
            // If it is gone, another process has moved it.
            if file.exists() {
                moved.map_err(failed)?;
            }
        }
        Ok(())
    }

    pub(super) fn save(&self, profile: &Profile) -> Result<(), store::Error> {
        store::save(&self.card(profile.id), profile)
    }

    /// The profile to start with: the one last chosen, or else the first.
    pub(super) fn last_used(&self, profiles: &[Profile]) -> Option<Id> {
        let chosen = store::load::<LastUsed>(&self.0.join(layout::LAST_USED)).unwrap_or(None);
        let is_chosen = |it: &&Profile| chosen.as_ref().is_some_and(|last| last.profile == it.id);
        let profile = profiles.iter().find(is_chosen).or(profiles.first());
        profile.map(|profile| profile.id)
    }

    pub(super) fn set_last_used(&self, profile: Id) -> Result<(), store::Error> {
        store::save(&self.0.join(layout::LAST_USED), &LastUsed { profile })
    }
}
