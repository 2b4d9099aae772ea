//! The file that holds everything a person has: its format, and what it may contain.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use dsp::Patch;
use game::stored_form;
use jiff::Timestamp;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::error::BACKUP_LIMIT_MEGABYTES;
use super::{Error, Profile, Unfinished};
use crate::platform::{JobProgress, Location, Phase};
use crate::store::{self, Entry, Id, Output, Raw, Versioned, layout};
use crate::{Settings, counted};

/// Version 2 added class work and unfinished games. A backup without them is still written as
/// version 1, which earlier releases restore.
const VERSION: u32 = 2;
pub(super) const LIMIT_BYTES: u64 = BACKUP_LIMIT_MEGABYTES * 1_000_000;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

pub(crate) struct Backup {
    format: String,
    version: u32,
    made: Timestamp,
    /// Texts by their path in the data folder, with `/` after a folder.
    pub(super) files: BTreeMap<String, String>,
    pub(super) hall_of_fame: Vec<Entry<Raw>>,
    /// Progress made before there was a profile.
    pub(super) unnamed: Vec<Entry<Raw>>,
    pub(super) profiles: Vec<Person>,
    /// The logs of homework and of the outbox, by their path.
    pub(super) class_work: BTreeMap<String, Vec<Entry<Raw>>>,
}

pub(super) struct Person {
    pub(super) profile: Profile,
    pub(super) entries: Vec<Entry<Raw>>,
}

stored_form! {
    struct Backup {
        "format" => format: String,
        "version" => version: u32,
        "made" => made: Timestamp,
        "files" => files: BTreeMap<String, String>,
        "hall_of_fame" => hall_of_fame: Vec<Entry<Raw>>,
        "unnamed" => unnamed: Vec<Entry<Raw>>,
        "profiles" => profiles: Vec<Person>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        "class_work" => class_work: BTreeMap<String, Vec<Entry<Raw>>>,
    }
    struct Person {
        "profile" => profile: Profile,
        "entries" => entries: Vec<Entry<Raw>>,
    }
}

/// The files that a backup may hold. Nothing else is ever written from one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    Settings,
    LivePatch,
    Games,
    Patch,
    HomeworkClass,
    HomeworkAssignment,
}

/// The logs that a backup may hold by their path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LogKind {
    Homework,
    Outbox,
}

impl FileKind {
    pub(super) fn of(path: &str) -> Option<Self> {
        let is_plain = |name: &str| {
            let is_special = |c: char| matches!(c, '\\' | ':') || c.is_control();
            !name.is_empty() && !name.starts_with('.') && !name.contains(is_special)
        };
        Some(match Vec::from_iter(path.split('/'))[..] {
            [layout::SETTINGS | layout::PLUGIN_SETTINGS] => Self::Settings,
            [layout::LIVE_PATCH] => Self::LivePatch,
            [layout::GAMES] => Self::Games,
            [layout::PATCHES, name] if is_plain(name) => Self::Patch,
            [layout::CLASSROOM, "homework", "class.json"] => Self::HomeworkClass,
            [layout::CLASSROOM, "homework", "assignments", name] if is_plain(name) => {
                Self::HomeworkAssignment
            }
            _ => return None,
        })
    }

    /// Whether a text can stand in for a file of this kind. The others never replace a file.
    pub(super) fn check(self, text: &str, path: &Location) -> Result<(), store::Error> {
        let json = text.as_bytes();
        match self {
            Self::Settings => store::parse::<Settings>(path, json).map(drop),
            Self::LivePatch => store::parse::<Patch>(path, json).map(drop),
            Self::Games => store::parse::<Unfinished>(path, json).map(drop),
            Self::Patch | Self::HomeworkClass | Self::HomeworkAssignment => Ok(()),
        }
    }
}

impl LogKind {
    pub(super) fn of(path: &str) -> Option<Self> {
        let is_id = |name: &str| name.parse::<Id>().is_ok();
        Some(match Vec::from_iter(path.split('/'))[..] {
            [layout::CLASSROOM, "homework", "register"] => Self::Homework,
            [layout::CLASSROOM, "homework", "results", pupil] if is_id(pupil) => Self::Homework,
            [layout::CLASSROOM, "outbox", class, pupil] if is_id(class) && is_id(pupil) => {
                Self::Outbox
            }
            _ => return None,
        })
    }
}

impl Backup {
    pub(crate) fn new(made: Timestamp) -> Self {
        Self {
            format: store::BACKUP_MARK.to_owned(),
            version: VERSION,
            made,
            files: BTreeMap::new(),
            hall_of_fame: Vec::new(),
            unnamed: Vec::new(),
            profiles: Vec::new(),
            class_work: BTreeMap::new(),
        }
    }

    pub(crate) fn add_document<T: Versioned + Serialize>(&mut self, name: &str, value: &T) {
        self.files.extend(
            store::to_json(value)
                .ok()
                .map(|json| (name.to_owned(), json)),
        );
    }

    /// The entries of a profile, or of whoever practises without one.
    pub(super) fn entries_of(&mut self, profile: Option<&Profile>) -> &mut Vec<Entry<Raw>> {
        let Some(profile) = profile else {
            return &mut self.unnamed;
        };
        let known = self
            .profiles
            .iter()
            .position(|it| it.profile.id == profile.id);
        let place = known.unwrap_or_else(|| {
            let (profile, entries) = (profile.clone(), Vec::new());
            self.profiles.push(Person { profile, entries });
            self.profiles.len() - 1
        });
        &mut self.profiles[place].entries
    }

    /// Those of the profiles, of whoever has none, and of the Hall of Fame.
    pub(super) fn results(&self) -> impl Iterator<Item = &Entry<Raw>> {
        let of_profiles = self.profiles.iter().flat_map(|it| &it.entries);
        of_profiles.chain(&self.unnamed).chain(&self.hall_of_fame)
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry<Raw>> {
        self.results().chain(self.class_work.values().flatten())
    }

    /// Reads and checks the whole file, so that a bad one restores nothing.
    pub(super) fn open(file: &Location, progress: &JobProgress) -> Result<Self, Error> {
        let backup = Self::read(file, progress, Phase::Reading)?;
        let damaged = |cause: String| store::Error::damaged(file, cause);
        let stray =
            |path: &str| damaged(format!("{path:?} is no setting or patch, nor class work"));
        for (path, text) in &backup.files {
            let kind = FileKind::of(path).ok_or_else(|| stray(path))?;
            kind.check(text, &file.with_path(path))
                .map_err(|error| match error {
                    store::Error::Newer { .. } => store::Error::Newer { path: file.clone() },
                    error => damaged(format!("its {error}")),
                })?;
        }
        match backup
            .class_work
            .keys()
            .find(|it| LogKind::of(it).is_none())
        {
            Some(path) => Err(stray(path).into()),
            None => Ok(backup),
        }
    }

    fn read(file: &Location, progress: &JobProgress, phase: Phase) -> Result<Self, Error> {
        let bytes = read_limited(file)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        progress.begin(phase, text.len() as u64);
        let json = BufReader::new(progress.counting(text.as_bytes()));
        let parsed = serde_json::from_reader::<_, Self>(json);
        let header = match &parsed {
            Ok(Self {
                format, version, ..
            }) => Ok((format.clone(), *version)),
            Err(_) => serde_json::from_str(&text).map(|it: Header| (it.format, it.version)),
        };
        let path = file.clone();
        match header {
            Ok((format, _)) if format != store::BACKUP_MARK => Err(Error::NotABackup(path)),
            Ok((_, version)) if version > VERSION => Err(store::Error::Newer { path }.into()),
            Err(_) if !text.contains(store::BACKUP_MARK) => Err(Error::NotABackup(path)),
            _ => parsed.map_err(|cause| store::Error::damaged(file, cause).into()),
        }
    }

    /// Writes the file, unless an earlier backup there holds something that this one lacks.
    ///
    /// `was_sent` tells of an outbox whether what it no longer holds has reached its class.
    pub(super) fn save(
        mut self,
        file: &Location,
        was_sent: impl Fn(&str) -> bool,
        progress: &JobProgress,
    ) -> Result<(), Error> {
        let output = Output::for_backup(file)?;
        match file
            .is_file()
            .then(|| Self::read(file, progress, Phase::Comparing))
        {
            Some(Ok(earlier)) => match self.lacks(earlier, was_sent) {
                lost if lost.is_empty() => {}
                lost => return Err(Error::WouldLose(file.clone(), lost.join(", "))),
            },
            // It may be a good backup.
            Some(Err(
                error @ Error::Store(store::Error::Newer { .. } | store::Error::Read { .. }),
            )) => {
                return Err(error);
            }
            _ => {}
        }
        let is_of_version_1 = |path: &String| {
            use FileKind::{LivePatch, Patch, Settings};
            matches!(FileKind::of(path), Some(Settings | LivePatch | Patch))
        };
        if self.class_work.is_empty() && self.files.keys().all(is_of_version_1) {
            self.version = 1;
        }
        let json = self
            .to_json(progress)
            .map_err(store::Error::writing(file))?;
        if json.len() as u64 > LIMIT_BYTES {
            // Better to say so now than when it is needed.
            return Err(Error::TooMuch);
        }
        Ok(output.write(&json)?)
    }

    fn to_json(&self, progress: &JobProgress) -> io::Result<Vec<u8>> {
        let usual_bytes = |entry: &Entry<Raw>| 200 + entry.record.get().len() as u64;
        progress.begin(Phase::Writing, self.entries().map(usual_bytes).sum());
        let mut json = Vec::new();
        let mut writer = BufWriter::new(progress.counting(&mut json));
        serde_json::to_writer_pretty(&mut writer, self)?;
        writer.write_all(b"\n")?;
        drop(writer);
        Ok(json)
    }

    /// In words, what only `earlier` holds.
    fn lacks(&self, mut earlier: Self, was_sent: impl Fn(&str) -> bool) -> Vec<String> {
        const MOST_NAMED: usize = 5;
        let is_gone = |path: &str| LogKind::of(path) == Some(LogKind::Outbox) && was_sent(path);
        earlier.class_work.retain(|path, _| !is_gone(path));
        let held: HashSet<_> = self.entries().map(Entry::stamp).collect();
        let results = earlier.entries().filter(|it| !held.contains(&it.stamp()));
        let results = Some(results.count()).filter(|&count| count > 0);

        let is_nameless =
            |id| (self.profiles.iter()).any(|it| it.profile.id == id && !it.profile.has_card());
        let profiles = earlier.profiles.iter().map(|it| &it.profile);
        let names = profiles.filter(|it| it.has_card() && is_nameless(it.id));

        let is_json = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
        let is_lost = |(path, text): &(&String, &String)| match self.files.get(*path) {
            Some(ours) => is_json(text) && !is_json(ours),
            None => *path != layout::GAMES && !self.files.values().any(|ours| ours == *text),
        };
        let files = earlier.files.iter().filter(is_lost);

        let results = results.map(|count| counted(count, "result")).into_iter();
        let names = names.map(|it| format!("the name of “{}”", it.name));
        let lost = results
            .chain(names)
            .chain(files.map(|(path, _)| path.clone()));
        lost.take(MOST_NAMED).collect()
    }
}

fn read_limited(path: &Location) -> Result<Vec<u8>, store::Error> {
    if path.is_file() {
        return store::read_limited(path, BACKUP_LIMIT_MEGABYTES);
    }
    // A pipe has no length, and one that never ends must not fill the memory.
    let spool = || {
        let (mut pipe, mut bytes) = (BufReader::new(path.open()?), Vec::new());
        if pipe.fill_buf()?.starts_with(&[0; 4]) {
            // No text begins so, and the rest need not be waited for.
            return Ok(Some(bytes));
        }
        let mut copy = path.files().scratch(None)?;
        if io::copy(&mut pipe.take(LIMIT_BYTES + 1), &mut copy)? > LIMIT_BYTES {
            return Ok(None);
        }
        copy.rewind()?;
        copy.read_to_end(&mut bytes).map(|_| Some(bytes))
    };
    spool()
        .map_err(store::Error::reading(path))?
        .ok_or(store::Error::TooLarge {
            path: path.clone(),
            megabytes: BACKUP_LIMIT_MEGABYTES,
        })
}
