//! The people who practise on this machine: a folder each, with a name and a log.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Error;
use crate::store::{self, Id};

/// The most characters in a profile's name.
pub const NAME_LIMIT: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    pub id: Id,
    pub name: String,
    pub(super) created: Timestamp,
}

impl store::Versioned for Profile {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct LastUsed {
    profile: Id,
}

impl store::Versioned for LastUsed {
    const VERSION: u32 = 1;
}

/// The name as it would be kept, or why it cannot be one beside the `others`.
pub fn check_name<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a Profile>,
) -> Result<String, Error> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        Err(Error::NoName)
    } else if name.chars().count() > NAME_LIMIT {
        Err(Error::LongName)
    } else if others.into_iter().any(|other| other.is_called(&name)) {
        Err(Error::NameTaken(name))
    } else {
        Ok(name)
    }
}

impl Profile {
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
    folder: PathBuf,
}

impl Profiles {
    pub(super) fn of(home: &Path) -> Self {
        Self {
            folder: home.join("profiles"),
        }
    }

    /// The log of a profile, or of whoever practises before there is one.
    pub(super) fn log(&self, profile: Option<Id>) -> PathBuf {
        let name = profile.map_or_else(|| "unnamed".to_owned(), |id| id.to_string());
        self.folder.join(name)
    }

    fn card(&self, id: Id) -> PathBuf {
        self.log(Some(id)).join("profile.json")
    }

    fn last_used_file(&self) -> PathBuf {
        self.folder.join("last-used.json")
    }

    /// Oldest first.
    pub(super) fn list(&self) -> Result<Vec<Profile>, store::Error> {
        let mut profiles = Vec::new();
        for path in store::list(&self.folder)? {
            let id = path.file_name().and_then(|it| it.to_str()?.parse().ok());
            let Some(id) = id.filter(|_| path.is_dir() && !store::is_deleted(&path)) else {
                continue;
            };
            profiles.push(match store::load(&self.card(id)) {
                Ok(Some(profile)) => Profile { id, ..profile },
                // Years of answers must not vanish for want of a name; renaming mends the card.
                _ => Profile {
                    id,
                    name: format!("Profile {}", &id.to_string()[..4]),
                    created: Timestamp::MAX,
                },
            });
        }
        profiles.sort_by_key(|profile| (profile.created, profile.id));
        Ok(profiles)
    }

    /// Moves progress made without a profile into `first`.
    ///
    /// Files move whole, by renaming, so a process that is still writing there loses nothing: it
    /// goes on in a new file, which the next call moves.
    pub(super) fn adopt_unnamed(&self, first: Id) -> Result<(), store::Error> {
        let folder = self.log(Some(first));
        for path in store::list(&self.log(None))? {
            let moved = fs::rename(&path, folder.join(path.file_name().unwrap_or_default()));
            // If it is gone, another process has moved it.
            if path.exists() {
                moved.map_err(store::Error::writing(&folder))?;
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
