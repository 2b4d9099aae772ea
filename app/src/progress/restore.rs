//! Adds a backup to what is there. Nothing is lost by it, and a second time changes nothing.

use std::collections::HashSet;
use std::fmt;

use jiff::Timestamp;
use serde::de::IgnoredAny;

use super::backup_file::{Backup, FileKind, Person};
use super::profiles::Profiles;
use super::{Error, HALL_OF_FAME, NAME_LIMIT, Profile, Unfinished, check_name};
use crate::counted;
use crate::names::first_free;
use crate::platform::{JobProgress, Location, Phase};
use crate::store::{self, Entry, Id, Raw};
use crate::text::tidied;

/// What to do with a profile that is in the backup but has been deleted here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deleted {
    LeaveOut,
    /// Under a new id, since the old one's tombstone stands for ever.
    BringBack,
}

/// What a restore added.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Restored {
    pub profiles: usize,
    pub records: usize,
    pub patches: usize,
    pub class_work: bool,
    pub games: bool,
    /// Whether the settings or the live patch were replaced.
    pub settings: bool,
    /// Where those that were replaced are kept.
    pub kept_as: Vec<Location>,
    /// The names of profiles that were deleted here, and stay so.
    pub left_out: Vec<String>,
}

/// If it is cut short, doing it again completes it.
pub fn restore(
    home: &Location,
    file: &Location,
    deleted: Deleted,
    now: Timestamp,
    progress: &JobProgress,
) -> Result<Restored, Error> {
    let backup = Backup::open(file, progress)?;
    progress.begin(Phase::Writing, backup.entries().count() as u64);
    let mut restorer = Restorer {
        profiles: Profiles::of(home),
        deleted,
        now,
        progress,
        restored: Restored::default(),
    };
    // Files first: homework is no class until it has its `class.json`.
    let (of_class, others): (Vec<_>, Vec<_>) = (backup.files.iter())
        .filter_map(|(name, text)| Some((FileKind::of(name)?, home.join(name), text)))
        .partition(|(kind, ..)| *kind == FileKind::HomeworkClass);
    for (kind, path, text) in of_class.into_iter().chain(others) {
        restorer.file(kind, &path, text.as_bytes())?;
    }
    for person in backup.profiles {
        restorer.person(person)?;
    }
    restorer.unnamed(backup.unnamed)?;
    restorer.results(&home.join(HALL_OF_FAME), backup.hall_of_fame)?;
    for (path, entries) in backup.class_work {
        match restorer.merge(&home.join(path), entries) {
            Err(store::Error::Deleted { .. }) => {}
            added => restorer.restored.class_work |= added? > 0,
        }
    }
    Ok(restorer.restored)
}

struct Restorer<'a> {
    profiles: Profiles,
    deleted: Deleted,
    now: Timestamp,
    progress: &'a JobProgress,
    restored: Restored,
}

impl Restorer<'_> {
    fn merge(&self, log: &Location, entries: Vec<Entry<Raw>>) -> Result<usize, store::Error> {
        store::merge(
            log,
            entries.into_iter().inspect(|_| self.progress.advance(1)),
        )
    }

    fn results(&mut self, log: &Location, entries: Vec<Entry<Raw>>) -> Result<(), Error> {
        self.restored.records += self.merge(log, entries)?;
        Ok(())
    }

    fn person(&mut self, person: Person) -> Result<(), Error> {
        let mut profile = person.profile;
        let was_deleted = store::is_deleted(&self.profiles.log(Some(profile.id)));
        while store::is_deleted(&self.profiles.log(Some(profile.id))) {
            // Counted on, not drawn, so that the next restore comes to the same profile.
            profile.id = Id::from(u64::from(profile.id).wrapping_add(1));
        }
        let (here, others): (Vec<_>, Vec<_>) =
            (self.profiles.list()?.into_iter()).partition(|it| it.id == profile.id);
        if here.is_empty() && was_deleted && self.deleted == Deleted::LeaveOut {
            self.restored.left_out.push(profile.name);
            return Ok(());
        }
        // A folder without its card is what a restore that was cut short leaves.
        if here.is_empty() || profile.has_card() && self.profiles.has_lost_card(profile.id) {
            profile.name = free_name(&profile.name, &others);
            self.profiles.save(&profile)?;
            self.restored.profiles += 1;
        }
        self.results(&self.profiles.log(Some(profile.id)), person.entries)
    }

    /// Progress without a name joins the profile that it has since become part of. Among other
    /// people's profiles it gets one of its own.
    fn unnamed(&mut self, entries: Vec<Entry<Raw>>) -> Result<(), Error> {
        let Some(first) = entries.first() else {
            return Ok(());
        };
        let listed = self.profiles.list()?;
        if listed.is_empty() {
            return self.results(&self.profiles.log(None), entries);
        }
        // A writer is one run of one person's log, so any of its entries tells whose they all are.
        let writers: HashSet<_> = entries.iter().map(|it| it.stamp().writer).collect();
        for log in listed.iter().map(|it| self.profiles.log(Some(it.id))) {
            let held = store::gather::<IgnoredAny>(&log, &JobProgress::default()).entries;
            if held.iter().any(|it| writers.contains(&it.stamp().writer)) {
                return self.results(&log, entries);
            }
        }
        let profile = Profile {
            id: first.stamp().writer,
            name: "Restored".to_owned(),
            created: self.now,
        };
        self.person(Person { profile, entries })
    }

    fn file(&mut self, kind: FileKind, path: &Location, bytes: &[u8]) -> Result<(), store::Error> {
        let folder = &path.parent();
        store::create_folder(folder)?;
        match kind {
            FileKind::Settings | FileKind::LivePatch => {
                store::in_turn(folder, || self.replace_settings(path, bytes))?;
            }
            FileKind::Games => {
                let games: Unfinished = store::parse(path, bytes)?;
                let here: Option<Unfinished> = store::load(path).unwrap_or_default();
                if !here.is_some_and(|here| games.games.iter().all(|it| here.has(it.id))) {
                    store::apply(path, &Unfinished::default(), &games, &mut None)?;
                    self.restored.games = true;
                }
            }
            FileKind::Patch => {
                let [stem, end] = [path.path().file_stem(), path.path().extension()]
                    .map(Option::unwrap_or_default);
                let numbered = |number| {
                    folder
                        .join(format!("{} ({number})", stem.display()))
                        .with_added_extension(end)
                };
                let (_, is_new) = keep(bytes, path.clone(), numbered)?;
                self.restored.patches += usize::from(is_new);
            }
            // One that is here is the same, or a later edition. Each computer picks its own names.
            FileKind::HomeworkClass | FileKind::HomeworkAssignment => {
                let is_same = |other: &Location| {
                    store::read_own(other).is_ok_and(|it| it.as_deref() == Some(bytes))
                };
                if !path.exists() && !store::list(folder)?.iter().any(is_same) {
                    store::replace(path, bytes)?;
                    self.restored.class_work = true;
                }
            }
        }
        Ok(())
    }

    fn replace_settings(&mut self, path: &Location, settings: &[u8]) -> Result<(), store::Error> {
        match store::read_own(path)? {
            Some(old) if old == settings => return Ok(()),
            Some(old) => {
                let numbered = |number| path.with_added_extension(format!("old-{number}"));
                let (place, _) = keep(&old, path.with_added_extension("old"), numbered)?;
                self.restored.kept_as.push(place);
            }
            None => {}
        }
        self.restored.settings = true;
        store::replace(path, settings)
    }
}

/// Namesakes may be two people, so they are told apart and never merged.
fn free_name(name: &str, others: &[Profile]) -> String {
    let stem: String = name.chars().take(NAME_LIMIT - 8).collect();
    let name = first_free(
        name.to_owned(),
        |number| format!("{stem} ({number})"),
        |it| check_name(it, others).is_ok(),
    );
    tidied(&name)
}

/// Writes a file at `place`, or else at the first free `numbered` one, unless it is at one of them
/// already. Returns where it is, and whether it is new.
fn keep(
    bytes: &[u8],
    first: Location,
    numbered: impl Fn(u32) -> Location,
) -> Result<(Location, bool), store::Error> {
    let is_free =
        |place: &Location| !matches!(store::read_own(place), Ok(Some(there)) if there != bytes);
    let place = first_free(first, numbered, is_free);
    let is_new = store::read_own(&place)?.is_none();
    if is_new {
        store::replace(&place, bytes)?;
    }
    Ok((place, is_new))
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
        added.extend(self.class_work.then(|| "your class work".to_owned()));
        added.extend(self.games.then(|| "your unfinished games".to_owned()));
        added.extend(self.settings.then(|| "your settings".to_owned()));
        match added.split_last() {
            None if self.left_out.is_empty() => write!(f, "Everything in it was here already.")?,
            None => write!(f, "Nothing was added.")?,
            Some((only, [])) => write!(f, "Restored {only}.")?,
            Some((last, others)) => write!(f, "Restored {} and {last}.", others.join(", "))?,
        }
        for place in &self.kept_as {
            write!(f, "\nWhat was here before is kept as {}.", place)?;
        }
        // A backup can hold any text, and a line break in a name must not start a line.
        let mut left_out = self.left_out.iter().map(|name| tidied(name));
        left_out.try_for_each(|name| write!(f, "\n“{name}” was deleted here, and was left out."))
    }
}
