//! The people who practise on this machine: a folder each, with a name and a log.

use game::stored_form;
use jiff::Timestamp;

use crate::platform::Location;
use crate::store::{self, Id, layout};
use crate::text::tidied;

const CARD: &str = "profile.json";

/// The most characters in a profile's name.
pub const NAME_LIMIT: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    pub id: Id,
    pub name: String,
    pub(super) created: Timestamp,
}

impl store::Versioned for Profile {
    const VERSION: u32 = 1;
}

struct LastUsed {
    profile: Id,
}

stored_form! {
    struct Profile {
        "id" => id: Id,
        "name" => name: String,
        "created" => created: Timestamp,
    }
    struct LastUsed {
        "profile" => profile: Id,
    }
}

impl store::Versioned for LastUsed {
    const VERSION: u32 = 1;
}

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("A profile needs a name")]
    NoName,
    #[error("A name can have up to {NAME_LIMIT} characters")]
    LongName,
    #[error("There is already a profile called “{0}”")]
    NameTaken(String),
}

/// The name as it would be kept, or why it cannot be one beside the `others`.
pub fn check_name<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a Profile>,
) -> Result<String, NameError> {
    let name = tidied(name);
    if name.is_empty() {
        Err(NameError::NoName)
    } else if name.chars().count() > NAME_LIMIT {
        Err(NameError::LongName)
    } else if others.into_iter().any(|other| other.is_called(&name)) {
        Err(NameError::NameTaken(name))
    } else {
        Ok(name)
    }
}

fn with_copies(path: Location) -> impl Iterator<Item = Location> {
    let copies = layout::copies_of(&path).unwrap_or_default();
    [path].into_iter().chain(copies)
}

impl Profile {
    /// Years of answers must not vanish for want of a name; renaming mends the card.
    pub(super) fn without_card(id: Id) -> Self {
        Self {
            id,
            name: format!("Profile {}", &id.to_string()[..4]),
            created: Timestamp::MAX,
        }
    }

    /// False while it is being made, or if its card is lost: its age is then unknown.
    pub(super) fn has_card(&self) -> bool {
        self.created != Timestamp::MAX
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }
}

/// The `profiles` folder. Every method but [`log`](Self::log) blocks.
#[derive(Clone)]
pub(super) struct Profiles {
    folder: Location,
}

impl Profiles {
    pub(super) fn of(home: &Location) -> Self {
        Self {
            folder: home.join(layout::PROFILES),
        }
    }

    /// The log of a profile, or of whoever practises before there is one.
    pub(super) fn log(&self, profile: Option<Id>) -> Location {
        let name = profile.map_or_else(|| "unnamed".to_owned(), |id| id.to_string());
        self.folder.join(name)
    }

    fn card(&self, id: Id) -> Location {
        self.log(Some(id)).join(CARD)
    }

    fn last_used_file(&self) -> Location {
        self.folder.join("last-used.json")
    }

    /// Oldest first. A folder that a synced drive has renamed or copied is still its profile's.
    pub(super) fn list(&self) -> Result<Vec<Profile>, store::Error> {
        let ids = store::logs_in(&self.folder)?.into_iter();
        let mut profiles: Vec<_> = ids.map(|id| self.profile(id)).collect();
        profiles.sort_by_key(|profile| (profile.created, profile.id));
        Ok(profiles)
    }

    fn profile(&self, id: Id) -> Profile {
        let read = |card: Location| store::load(&card).ok()?;
        let in_a_copy = || {
            let cards = with_copies(self.log(Some(id))).map(|it| it.join(CARD));
            cards.flat_map(with_copies).find_map(read)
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
        let paths = store::list(&self.folder).unwrap_or_default().into_iter();
        let ids = paths.filter_map(|path| layout::id_in_name(&path));
        ids.filter(|&id| store::is_deleted(&self.log(Some(id))))
            .collect()
    }

    pub(super) fn delete(&self, id: Id) -> Result<(), store::Error> {
        let log = self.log(Some(id));
        store::delete(&log)?;
        layout::copies_of(&log)?.iter().try_for_each(store::remove)
    }

    /// Moves progress made without a profile into `first`.
    ///
    /// Files move whole, by renaming, so a process that is still writing there loses nothing: it
    /// goes on in a new file, which the next call moves.
    pub(super) fn adopt_unnamed(&self, first: Id) -> Result<(), store::Error> {
        let folder = self.log(Some(first));
        let failed = store::Error::writing(&folder);
        for path in store::log_files(&self.log(None)) {
            store::create_folder(&folder)?;
            let mut place = folder.join(path.name());
            if place.exists() {
                // A synced drive has brought back a copy, and either may be the longer.
                place = folder.join(format!("{}.jsonl", Id::random()));
            }
            let moved = path.rename_to(&place);
            // If it is gone, another process has moved it.
            if path.exists() {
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
        let chosen: Option<LastUsed> = store::load(&self.last_used_file()).ok().flatten();
        let is_chosen = |it: &&Profile| chosen.as_ref().is_some_and(|last| last.profile == it.id);
        let profile = profiles.iter().find(is_chosen).or(profiles.first());
        profile.map(|profile| profile.id)
    }

    pub(super) fn set_last_used(&self, profile: Id) -> Result<(), store::Error> {
        store::save(&self.last_used_file(), &LastUsed { profile })
    }
}
