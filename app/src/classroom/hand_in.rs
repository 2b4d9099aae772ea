//! Work that reaches the teacher as a file.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::register::Note;
use super::{Class, Error, Pupil, Record};
use crate::roster::TEXT_LIMIT;
use crate::store::{self, Entry, Id, Raw};
use crate::text::folded;

pub const HAND_IN_EXTENSION: &str = "handin";

/// A copy of one log. Taking it in is a set union, so twice is the same as once.
#[derive(Debug, Serialize, Deserialize)]
struct HandIn {
    name: String,
    /// The pupil's key: in the class's own folder, or in the one that stands for it at home.
    desk: Id,
    entries: Vec<Entry<Raw>>,
}

impl store::Versioned for HandIn {
    const VERSION: u32 = 1;
}

/// A hand-in whose name is not on the roster, or is there twice.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    pub desk: Id,
    pub name: String,
    pub answers: usize,
}

/// What became of a hand-in.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Receipt {
    Taken(String),
    AlreadyHere(String),
    Waiting(String),
}

impl std::fmt::Display for Receipt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Taken(name) => write!(f, "{name} has handed in"),
            Self::AlreadyHere(name) => write!(f, "{name} had already handed this in"),
            Self::Waiting(name) => {
                write!(f, "The hand-in from {name} waits to be matched to a pupil")
            }
        }
    }
}

impl HandIn {
    fn open(path: &Path) -> Result<Self, Error> {
        let unsound = |cause| Error::NotAHandIn {
            path: path.to_owned(),
            cause,
        };
        match store::load::<Self>(path) {
            Ok(Some(it)) if it.name.chars().count() > TEXT_LIMIT => {
                Err(unsound(Error::Name.to_string()))
            }
            Ok(Some(hand_in)) => Ok(hand_in),
            Ok(None) => {
                Err(store::Error::reading(path)(std::io::ErrorKind::NotFound.into()).into())
            }
            Err(store::Error::Damaged { cause, .. }) => Err(unsound(cause)),
            Err(error) => Err(error.into()),
        }
    }

    fn records(&self) -> Vec<Entry<Record>> {
        self.entries.iter().filter_map(Entry::parse).collect()
    }

    fn add(&mut self, entries: Vec<Entry<Raw>>) {
        let mut held: HashSet<_> = self.entries.iter().map(Entry::stamp).collect();
        self.entries
            .extend(entries.into_iter().filter(|it| held.insert(it.stamp())));
    }
}

/// Writes all that `logs` hold of a pupil's work to one file.
pub(super) fn write(pupil: &Pupil, logs: &[PathBuf], path: &Path) -> Result<(), Error> {
    let mut hand_in = HandIn {
        name: pupil.name.clone(),
        desk: pupil.key,
        entries: Vec::new(),
    };
    for log in logs {
        hand_in.add(store::read_raw(log)?.entries);
    }
    if hand_in.entries.is_empty() {
        return Err(Error::NothingToHandIn);
    }
    Ok(store::save(path, &hand_in)?)
}

impl Class {
    /// Takes in a hand-in file. It goes to the only pupil of its name, or to the one whom the teacher
    /// matched before; otherwise it waits.
    pub fn receive(&mut self, path: &Path) -> Result<Receipt, Error> {
        let mut hand_in = HandIn::open(path)?;
        if self.register.removed.contains(&hand_in.desk) {
            return Err(Error::Removed(hand_in.name));
        }
        let waiting = self.waiting_file(hand_in.desk);
        if waiting.exists() {
            hand_in.add(HandIn::open(&waiting)?.entries);
        }
        match self.author_of(&hand_in).cloned() {
            Some(pupil) => self.take(hand_in, pupil),
            None => {
                store::save(&waiting, &hand_in)?;
                Ok(Receipt::Waiting(hand_in.name))
            }
        }
    }

    fn author_of(&self, hand_in: &HandIn) -> Option<&Pupil> {
        let name = folded(&hand_in.name);
        let mut namesakes = self.pupils().iter().filter(|it| folded(&it.name) == name);
        let by_name = namesakes.next().filter(|_| namesakes.next().is_none());
        let matched = self.register.matched.get(&hand_in.desk);
        let mut keys = [Some(&hand_in.desk), matched].into_iter().flatten();
        keys.find_map(|&key| self.pupil(key).ok()).or(by_name)
    }

    fn take(&mut self, hand_in: HandIn, pupil: Pupil) -> Result<Receipt, Error> {
        let desk = hand_in.desk;
        let added = store::merge(&self.results_of(pupil.key), hand_in.entries)?;
        if desk != pupil.key && self.register.matched.get(&desk) != Some(&pupil.key) {
            self.note([Note::Matched {
                desk,
                pupil: pupil.key,
            }])?;
        }
        self.discard(desk)?;
        Ok(match added {
            0 => Receipt::AlreadyHere(pupil.name),
            _ => Receipt::Taken(pupil.name),
        })
    }

    /// Gives a waiting hand-in to a pupil, and with it all later ones from the same desk.
    pub fn match_hand_in(&mut self, desk: Id, pupil: Id) -> Result<Receipt, Error> {
        let pupil = self.pupil(pupil)?.clone();
        self.take(HandIn::open(&self.waiting_file(desk))?, pupil)
    }

    /// Throws a waiting hand-in away.
    pub(super) fn discard(&self, desk: Id) -> Result<(), Error> {
        let path = self.waiting_file(desk);
        if path.exists() {
            fs::remove_file(&path).map_err(store::Error::writing(&path))?;
        }
        Ok(())
    }

    pub(super) fn waiting(&self, problems: &mut Vec<String>) -> Result<Vec<Waiting>, Error> {
        let mut waiting = Vec::new();
        for path in store::list(&self.folder.join("unmatched"))? {
            match HandIn::open(&path) {
                Ok(hand_in) => {
                    let is_answer =
                        |it: &&Entry<Record>| matches!(it.record, Record::Answered { .. });
                    let answers = hand_in.records().iter().filter(is_answer).count();
                    waiting.push(Waiting {
                        desk: hand_in.desk,
                        name: hand_in.name,
                        answers,
                    });
                }
                Err(error) => problems.push(error.to_string()),
            }
        }
        Ok(waiting)
    }

    fn waiting_file(&self, desk: Id) -> PathBuf {
        self.folder
            .join("unmatched")
            .join(format!("{desk}.{HAND_IN_EXTENSION}"))
    }
}
