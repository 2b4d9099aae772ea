//! Adds a backup to what is there. Nothing is lost by it, and a second time changes nothing.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use serde::de::IgnoredAny;

use super::backup::{Backup, Person, SETTINGS};
use super::profiles::Profiles;
use super::{Error, HALL_OF_FAME, NAME_LIMIT, Profile, check_name};
use crate::counted;
use crate::store::{self, Entry, Id, Raw};

/// What to do with a profile that is in the backup but has been deleted here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deleted {
    LeaveOut,
    /// Under a new id, since the old one's tombstone stands for ever.
    BringBack,
}

/// What a restore added.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    pub file: PathBuf,
    pub profiles: usize,
    pub records: usize,
    pub patches: usize,
    /// Whether the settings were replaced. Those before are kept as `settings.json.old`.
    pub settings: bool,
    /// The names of profiles that were deleted here, and stay so.
    pub left_out: Vec<String>,
}

pub fn restore(home: &Path, file: &Path, deleted: Deleted) -> Result<Restored, Error> {
    let backup = Backup::open(file)?;
    let mut restorer = Restorer {
        profiles: Profiles::of(home),
        deleted,
        restored: Restored {
            file: file.to_owned(),
            ..Restored::default()
        },
    };
    for person in backup.profiles {
        restorer.person(person)?;
    }
    restorer.unnamed(backup.unnamed)?;
    let mut restored = restorer.restored;
    restored.records += store::merge(&home.join(HALL_OF_FAME), backup.hall_of_fame)?;
    for (name, text) in &backup.files {
        let path = home.join(name);
        let folder = path.parent().unwrap_or(home);
        fs::create_dir_all(folder).map_err(store::Error::writing(folder))?;
        if SETTINGS.contains(&name.as_str()) {
            restored.settings |= replace_settings(&path, text.as_bytes())?;
        } else {
            restored.patches += usize::from(add_file(&path, text.as_bytes())?);
        }
    }
    Ok(restored)
}

struct Restorer {
    profiles: Profiles,
    deleted: Deleted,
    restored: Restored,
}

impl Restorer {
    fn person(&mut self, person: Person) -> Result<(), Error> {
        let mut profile = person.profile;
        let was_deleted = store::is_deleted(&self.profiles.log(Some(profile.id)));
        while store::is_deleted(&self.profiles.log(Some(profile.id))) {
            // Counted on, not drawn, so that the next restore comes to the same profile.
            profile.id = Id::from(u64::from(profile.id).wrapping_add(1));
        }
        let listed = self.profiles.list()?;
        if !listed.iter().any(|it| it.id == profile.id) {
            if was_deleted && self.deleted == Deleted::LeaveOut {
                self.restored.left_out.push(profile.name);
                return Ok(());
            }
            profile.name = free_name(&profile.name, &listed);
            self.profiles.save(&profile)?;
            self.restored.profiles += 1;
        }
        let log = self.profiles.log(Some(profile.id));
        self.restored.records += store::merge(&log, person.entries)?;
        Ok(())
    }

    /// Progress without a name joins the profile that it has since become part of. Among other
    /// people's profiles it gets one of its own.
    fn unnamed(&mut self, entries: Vec<Entry<Raw>>) -> Result<(), Error> {
        let Some(first) = entries.first() else {
            return Ok(());
        };
        let listed = self.profiles.list()?;
        let stamps: HashSet<_> = entries.iter().map(Entry::stamp).collect();
        let mut log = listed.is_empty().then(|| self.profiles.log(None));
        for folder in listed.iter().map(|it| self.profiles.log(Some(it.id))) {
            let held = store::read::<IgnoredAny>(&folder)?.entries;
            if held.iter().any(|entry| stamps.contains(&entry.stamp())) {
                log = Some(folder);
                break;
            }
        }
        let Some(log) = log else {
            let profile = Profile {
                id: first.stamp().writer,
                name: "Restored".to_owned(),
                created: jiff::Timestamp::now(),
            };
            return self.person(Person { profile, entries });
        };
        self.restored.records += store::merge(&log, entries)?;
        Ok(())
    }
}

/// Namesakes may be two people, so they are told apart and never merged.
fn free_name(name: &str, others: &[Profile]) -> String {
    let stem: String = name.chars().take(NAME_LIMIT - 8).collect();
    let numbered = (2..).map(|number| format!("{stem} ({number})"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    let free = names.find_map(|name| check_name(&name, others).ok());
    free.unwrap_or_default()
}

fn replace_settings(path: &Path, settings: &[u8]) -> Result<bool, store::Error> {
    match fs::read(path) {
        Ok(old) if old == settings => return Ok(false),
        Ok(old) => store::replace(&path.with_added_extension("old"), &old)?,
        Err(_) => {}
    }
    store::replace(path, settings).map(|()| true)
}

/// Writes a file unless it is there. Where another has its name, both are kept.
fn add_file(path: &Path, bytes: &[u8]) -> Result<bool, store::Error> {
    let stem = path.file_stem().unwrap_or_default().display();
    let mut place = path.to_owned();
    for number in 2.. {
        match fs::read(&place).map_err(store::Error::reading(&place)) {
            Ok(there) if there == bytes => return Ok(false),
            Ok(_) => {
                place.set_file_name(format!("{stem} ({number})"));
                place.add_extension(path.extension().unwrap_or_default());
            }
            Err(error) if error.is_missing() => break,
            Err(error) => return Err(error),
        }
    }
    store::replace(&place, bytes).map(|()| true)
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.profiles, "profile"),
            (self.records, "result"),
            (self.patches, "patch file"),
        ];
        let added = counts.into_iter().filter(|(count, _)| *count > 0);
        let mut added: Vec<_> = added.map(|(count, noun)| counted(count, noun)).collect();
        added.extend(self.settings.then(|| "your settings".to_owned()));
        match added.split_last() {
            None if self.left_out.is_empty() => write!(f, "Everything in it was here already.")?,
            None => write!(f, "Nothing was added.")?,
            Some((only, [])) => write!(f, "Restored {only}.")?,
            Some((last, others)) => write!(f, "Restored {} and {last}.", others.join(", "))?,
        }
        let mut left_out = self.left_out.iter();
        left_out.try_for_each(|name| write!(f, "\n“{name}” was deleted here, and was left out."))
    }
}
