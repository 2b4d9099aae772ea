//! Adds a backup to what is there. Nothing is lost by it, and a second time changes nothing.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs, iter};

use serde::de::IgnoredAny;

use super::backup_file::{Backup, FileKind, Person};
use super::profiles::Profiles;
use super::{Error, HALL_OF_FAME, NAME_LIMIT, Profile, Unfinished, check_name};
use crate::counted;
use crate::store::{self, Entry, Gauge, Id, Phase, Raw};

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
    pub file: PathBuf,
    pub profiles: usize,
    pub records: usize,
    pub patches: usize,
    pub class_work: bool,
    pub games: bool,
    /// Whether the settings or the live patch were replaced.
    pub settings: bool,
    /// Where those that were replaced are kept.
    pub kept_as: Vec<PathBuf>,
    /// The names of profiles that were deleted here, and stay so.
    pub left_out: Vec<String>,
}

/// If it is cut short, doing it again completes it.
pub fn restore(
    home: &Path,
    file: &Path,
    deleted: Deleted,
    gauge: &Gauge,
) -> Result<Restored, Error> {
    let backup = Backup::open(file, gauge)?;
    gauge.begin(Phase::Writing, backup.entries().count() as u64);
    let mut restorer = Restorer {
        profiles: Profiles::of(home),
        deleted,
        gauge,
        restored: Restored {
            file: file.to_owned(),
            ..Restored::default()
        },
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
    gauge: &'a Gauge,
    restored: Restored,
}

impl Restorer<'_> {
    fn merge(&self, log: &Path, entries: Vec<Entry<Raw>>) -> Result<usize, store::Error> {
        store::merge(log, entries.into_iter().inspect(|_| self.gauge.advance(1)))
    }

    fn results(&mut self, log: &Path, entries: Vec<Entry<Raw>>) -> Result<(), Error> {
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
            let held = store::gather::<IgnoredAny>(&log, &Gauge::default()).entries;
            if held.iter().any(|it| writers.contains(&it.stamp().writer)) {
                return self.results(&log, entries);
            }
        }
        let profile = Profile {
            id: first.stamp().writer,
            name: "Restored".to_owned(),
            created: jiff::Timestamp::now(),
        };
        self.person(Person { profile, entries })
    }

    fn file(&mut self, kind: FileKind, path: &Path, bytes: &[u8]) -> Result<(), store::Error> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).map_err(store::Error::writing(folder))?;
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
                let stem = path.file_stem().unwrap_or_default().display();
                let numbered = |number| {
                    let name = path.with_file_name(format!("{stem} ({number})"));
                    name.with_added_extension(path.extension().unwrap_or_default())
                };
                let (_, is_new) = keep(bytes, path.to_owned(), numbered)?;
                self.restored.patches += usize::from(is_new);
            }
            // One that is here is the same, or a later edition. Each computer picks its own names.
            FileKind::HomeworkClass | FileKind::HomeworkAssignment => {
                let is_same = |other: &PathBuf| fs::read(other).is_ok_and(|it| it == bytes);
                if !path.exists() && !store::list(folder)?.iter().any(is_same) {
                    store::replace(path, bytes)?;
                    self.restored.class_work = true;
                }
            }
        }
        Ok(())
    }

    fn replace_settings(&mut self, path: &Path, settings: &[u8]) -> Result<(), store::Error> {
        match read(path)? {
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
    let numbered = (2..).map(|number| format!("{stem} ({number})"));
    let mut names = iter::once(name.to_owned()).chain(numbered);
    let free = names.find_map(|name| check_name(&name, others).ok());
    free.unwrap_or_default()
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, store::Error> {
    match fs::read(path).map_err(store::Error::reading(path)) {
        Err(error) if error.is_missing() => Ok(None),
        bytes => bytes.map(Some),
    }
}

/// Writes a file at `place`, or else at the first free `numbered` one, unless it is at one of them
/// already. Returns where it is, and whether it is new.
fn keep(
    bytes: &[u8],
    mut place: PathBuf,
    numbered: impl Fn(u32) -> PathBuf,
) -> Result<(PathBuf, bool), store::Error> {
    for number in 2.. {
        match read(&place)? {
            Some(there) if there == bytes => return Ok((place, false)),
            Some(_) => place = numbered(number),
            None => break,
        }
    }
    store::replace(&place, bytes).map(|()| (place, true))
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
            write!(f, "\nWhat was here before is kept as {}.", place.display())?;
        }
        // A backup can hold any text, and a line break in a name must not start a line.
        let mut left_out = self.left_out.iter().map(|name| crate::text::tidied(name));
        left_out.try_for_each(|name| write!(f, "\n“{name}” was deleted here, and was left out."))
    }
}
