//! Taking hand-ins into a class.

use std::collections::HashSet;
use std::fmt;

use super::class::hash;
use super::hand_in::{HandIn, LIMIT_MEGABYTES};
use super::register::Note;
use super::{Assignment, Class, Counting, Error, HAND_IN_EXTENSION, Pupil, Record, Row};
use crate::counted;
use crate::identity::{self, Match, Name, Person, Trust};
use crate::platform::Location;
use crate::store::{self, Entry, Id};
use crate::text::tidied;

/// The first release joined and spaced out what waits, which could take it past a hand-in's limit.
const WAITING_LIMIT_MEGABYTES: u64 = 5 * LIMIT_MEGABYTES;

/// The hand-ins from one name at one desk, which could not safely be given to a pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Waiting {
    pub name: String,
    pub answers: usize,
    desk: Id,
}

/// What became of a hand-in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Receipt {
    pub name: String,
    pub outcome: Outcome,
    /// What the teacher should know of the work in it.
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Taken,
    AlreadyHere,
    Waiting,
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match self.outcome {
            Outcome::Taken => write!(f, "{name} has handed in"),
            Outcome::AlreadyHere => write!(f, "{name} had already handed this in"),
            Outcome::Waiting => write!(f, "The hand-in from {name} waits to be matched to a pupil"),
        }
    }
}

impl Class {
    /// Takes in a hand-in file. It goes to the pupil whom the teacher matched it to before, or whom
    /// [`identity::pair`] finds; otherwise it waits.
    pub fn receive(&mut self, path: &Location) -> Result<Receipt, Error> {
        self.noting(|class, notes| class.receive_one(path, notes))
    }

    /// Takes in many, and tells `each` what became of it. One that is refused stops no other.
    pub fn receive_all(
        &mut self,
        paths: &[Location],
        mut each: impl FnMut(Result<Receipt, Error>),
    ) -> Result<(), Error> {
        self.noting(|class, notes| {
            paths
                .iter()
                .for_each(|path| each(class.receive_one(path, notes)));
            Ok(())
        })
    }

    /// Writes the notes of `work` together, since each write reads the whole register.
    fn noting<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Vec<Note>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.check_register()?;
        self.note(self.zone_notes(None))?;
        let mut notes = Vec::new();
        let done = work(self, &mut notes);
        self.note(notes).and(done)
    }

    fn receive_one(&mut self, path: &Location, notes: &mut Vec<Note>) -> Result<Receipt, Error> {
        let bytes = store::read_limited(path, LIMIT_MEGABYTES)?;
        let hand_in = HandIn::parse(path, &bytes)?;
        if self.register.removed.contains(&hand_in.desk) {
            return Err(Error::Removed(hand_in.name));
        }
        if let Some(pupil) = self.author_of(&hand_in).cloned() {
            return self.take(hand_in, pupil, notes);
        }
        // Kept byte for byte, so that what could be read once can be read again.
        let folder = self.folder.join("unmatched");
        let (desk, contents) = (hand_in.desk, hash(&String::from_utf8_lossy(&bytes)));

        let kept = folder.join(format!("{desk}-{contents}.{HAND_IN_EXTENSION}"));
        store::put(&kept, &bytes)?;
        Ok(Receipt {
            name: hand_in.name,
            outcome: Outcome::Waiting,
            warnings: Vec::new(),
        })
    }

    /// Gives waiting hand-ins to a pupil, and with them all later ones from the same desk and name.
    pub fn match_hand_in(&mut self, waiting: &Waiting, pupil: Id) -> Result<Receipt, Error> {
        let (name, desk, entries) = (waiting.name.clone(), waiting.desk, Vec::new());
        let pupil = self.pupil(pupil)?.clone();
        self.noting(|class, notes| {
            class.take(
                HandIn {
                    name,
                    desk,
                    entries,
                },
                pupil,
                notes,
            )
        })
    }

    /// Throws waiting hand-ins away.
    pub(super) fn discard(&self, waiting: &Waiting) -> Result<(), Error> {
        let kept = self.kept_from(waiting.desk, &waiting.name)?;
        Ok(kept.iter().try_for_each(|(path, _)| store::remove(path))?)
    }

    pub(super) fn waiting(&self, problems: &mut Vec<String>) -> Vec<Waiting> {
        let mut joined = Vec::<HandIn>::new();
        let files = self.kept_files().unwrap_or_else(|error| {
            problems.push(error.to_string());
            Vec::new()
        });
        for path in files {
            let opened = open_kept(&path).map_err(|error| problems.push(error.to_string()));
            let Ok(hand_in) = opened else { continue };
            let same = (joined.iter_mut()).find(|it| is_from(it, hand_in.desk, &hand_in.name));
            match same {
                Some(earlier) => earlier.add(hand_in.entries),
                None => joined.push(hand_in),
            }
        }
        let is_answer = |it: &Entry<Record>| matches!(it.record, Record::Answered { .. });
        let summary = |HandIn {
                           name,
                           desk,
                           entries,
                       }| {
            let answers = entries.iter().filter_map(Entry::parse).filter(is_answer);
            let answers = answers.count();
            Waiting {
                name,
                answers,
                desk,
            }
        };
        joined.into_iter().map(summary).collect()
    }

    fn author_of(&self, hand_in: &HandIn) -> Option<&Pupil> {
        let matched = self.register.matched.get(&hand_in.desk);
        let name = self.register.matched_names.get(&hand_in.desk);
        if let Some(&key) = matched.filter(|_| name.is_none_or(|it| *it == hashed(&hand_in.name))) {
            return self.pupil(key).ok();
        }
        // A key is made from a school's id, so another class can have the same one.
        let key = self.pupil(hand_in.desk).ok().map(|it| it.key.to_string());
        let by_key = |it: &Pupil| Person::new(&it.name, [&*it.key.to_string()]);
        let class = Vec::from_iter(self.pupils().iter().map(by_key));
        let author = Person::new(&hand_in.name, key.as_deref());
        match identity::pair(&class, &[author], Trust::Neither)[..] {
            [Match::Same(place)] => self.pupils().get(place),
            _ => None,
        }
    }

    fn take(
        &mut self,
        mut hand_in: HandIn,
        pupil: Pupil,
        notes: &mut Vec<Note>,
    ) -> Result<Receipt, Error> {
        let (desk, name) = (hand_in.desk, hashed(&hand_in.name));
        let (paths, kept): (Vec<_>, Vec<_>) =
            self.kept_from(desk, &hand_in.name)?.into_iter().unzip();
        kept.into_iter().for_each(|it| hand_in.add(it.entries));
        let before = self.row_of(&pupil, &mut Vec::new());
        let added = store::merge(&self.results_of(pupil.key), hand_in.entries)?;
        let is_matched = self.register.matched.get(&desk) == Some(&pupil.key)
            && self.register.matched_names.get(&desk) == Some(&name);
        notes.extend((!is_matched).then_some(Note::Matched {
            desk,
            pupil: pupil.key,
            name: Some(name),
        }));
        let mut warnings = Vec::new();
        let now = self.row_of(&pupil, &mut warnings);
        let credits = self.likely_credits(&before, &now, &mut warnings);
        warnings.sort_unstable();
        warnings.dedup();
        self.note(credits)?;
        // The same sittings, filed as those notes now have them.
        let now = Row::new(self, now.pupil, now.sittings);
        paths.iter().try_for_each(store::remove)?;
        warnings.extend(self.remarks_since(&before, &now));
        Ok(Receipt {
            name: pupil.name,
            outcome: if added == 0 {
                Outcome::AlreadyHere
            } else {
                Outcome::Taken
            },
            warnings,
        })
    }

    /// Decides what the sittings that have come since `before` count for, where they do not say.
    fn likely_credits(&self, before: &Row, now: &Row, warnings: &mut Vec<String>) -> Vec<Note> {
        let known: HashSet<Id> = before.sittings.iter().map(|it| it.id).collect();
        let (mut notes, name) = (Vec::new(), &now.pupil.name);
        for sitting in now.sittings.iter().filter(|it| !known.contains(&it.id)) {
            if let Some(title) = self.foreign_title(sitting) {
                let title = tidied(title);
                warnings.push(format!(
                    "{name} did “{title}”, which is not set for this class. It counts once it is"
                ));
            }
            let Some((assignment, task)) = self.likely_credit(sitting) else {
                continue;
            };
            if let Some((rival, _)) = self.holders(&sitting.task).first() {
                let (title, rival) = (&assignment.title, &rival.title);
                warnings.push(format!(
                    "Work by {name} fits both “{title}” and “{rival}”. It counts for “{title}”, \
                     which was set later; change that under Results if it is wrong"
                ));
            }
            let (sitting, task) = (sitting.id, task.clone());
            notes.push(Note::Credited { sitting, task });
        }
        notes
    }

    /// What is late, unfinished or in no assignment, of the work that has come since `before`.
    fn remarks_since(&self, before: &Row, now: &Row) -> Vec<String> {
        let name = &now.pupil.name;
        let answers = |row: &Row, assignment: &Assignment| -> usize {
            let sittings = (assignment.tasks.iter()).flat_map(|it| row.sittings_at(assignment, it));
            sittings.map(|it| usize::from(it.mark.done)).sum()
        };
        let mut remarks = Vec::new();
        for assignment in self.assignments.iter().map(|it| &it.assignment) {
            let words = now.standing(assignment, Counting::Best).remarks();
            if !words.is_empty() && answers(now, assignment) > answers(before, assignment) {
                remarks.push(format!("{name}, “{}”: {words}", assignment.title));
            }
        }
        let other = now.other_work();
        let new_answers = answers(now, &other).saturating_sub(answers(before, &other));
        if new_answers > 0 {
            remarks.push(format!(
                "{name}: no assignment, as it is set now, has the task of {}. See “{}”",
                counted(new_answers, "answer"),
                other.title
            ));
        }
        remarks
    }

    fn kept_files(&self) -> Result<Vec<Location>, Error> {
        let mut files = Vec::new();
        for folder in self.folders_called("unmatched")? {
            files.extend(store::list(&folder)?);
        }
        Ok(files)
    }

    /// The files that wait from this desk and name. One that is damaged stays, to be named.
    fn kept_from(&self, desk: Id, name: &str) -> Result<Vec<(Location, HandIn)>, Error> {
        let mut files = self.kept_files()?;
        files.retain(|path| store::layout::id_in_name(path).is_none_or(|it| it == desk));
        let opened = files
            .into_iter()
            .filter_map(|path| Some((open_kept(&path).ok()?, path)));
        let theirs = opened.filter(|(hand_in, _)| is_from(hand_in, desk, name));
        Ok(theirs.map(|(hand_in, path)| (path, hand_in)).collect())
    }
}

fn open_kept(path: &Location) -> Result<HandIn, Error> {
    HandIn::parse(path, &store::read_limited(path, WAITING_LIMIT_MEGABYTES)?)
}

fn is_from(hand_in: &HandIn, desk: Id, name: &str) -> bool {
    hand_in.desk == desk && Name::new(&hand_in.name) == Name::new(name)
}

/// So that the register holds no name but the pupils' own.
fn hashed(name: &str) -> Id {
    hash(&Name::new(name).key())
}
