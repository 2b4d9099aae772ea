//! What a teacher decides about a pupil or an attempt.

use game::assignment::Task;

use super::register::Note;
use super::{Assignment, Class, Error, Record, Sitting};
use crate::store::{self, Entry, Id};

impl Class {
    /// Erases a pupil's results, name and id, and leaves only a tombstone with their key.
    pub fn remove_pupil(&mut self, key: Id) -> Result<(), Error> {
        // What was moved to others may have gained answers here since.
        for (&sitting, &to) in &self.register.moved {
            if to != key && self.pupil(to).is_ok() {
                self.copy_sitting(sitting, key, to)?;
            }
        }
        let copies = self.logs(&mut Vec::new())?.remove(&key).unwrap_or_default();
        store::delete(&self.results_of(key))?;
        for copy in copies.iter().filter(|it| it.exists()) {
            store::remove(copy)?;
        }
        let is_theirs = |line: &&[u8]| {
            let note = serde_json::from_slice::<Entry<Note>>(line).map(|entry| entry.record);
            match note {
                Ok(Note::Pupil(pupil)) => pupil.key == key,
                Ok(Note::Matched { pupil, name, .. }) => pupil == key && name.is_some(),
                _ => false,
            }
        };
        // The register's files are written once and whole, so no writer has one open.
        let mut files = Vec::new();
        for folder in self.folders_called("register")? {
            files.extend(store::list(&folder)?);
        }
        // Their later hand-ins must not go to a namesake.
        let desks = self.register.matched.iter().filter(|it| *it.1 == key);
        let unnamed = |(&desk, &pupil)| Note::Matched {
            desk,
            pupil,
            name: None,
        };
        self.note(Vec::from_iter(desks.map(unnamed)))?;
        for path in files {
            let bytes = store::read_own(&path)?.unwrap_or_default();
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            let kept = lines
                .filter(|line| !is_theirs(line))
                .collect::<Vec<_>>()
                .concat();
            if kept.is_empty() && !bytes.is_empty() {
                store::remove(&path)?;
            } else if kept != bytes {
                store::replace(&path, &kept)?;
            }
        }
        self.read_register()
    }

    /// A void attempt counts for nothing, until it is restored.
    pub fn set_void(&mut self, sitting: Id, void: bool) -> Result<(), Error> {
        self.note([Note::Voided { sitting, void }])
    }

    /// The assignment that a hand-in's attempt may have been for, beside the one it was taken for.
    pub fn rival_credit(&self, sitting: &Sitting) -> Option<(&Assignment, &Task)> {
        let mut rivals = self
            .holders(&sitting.task)
            .into_iter()
            .chain(self.likely_credit(sitting));
        match self.register.credited.get(&sitting.id) {
            Some(chosen) => rivals.find(|it| !it.1.is_same_work(chosen)),
            None => self.foreign_title(sitting).and(rivals.next()),
        }
    }

    /// Has an attempt count for this task of an assignment, whichever it did before.
    pub fn credit_sitting(&mut self, sitting: Id, task: Task) -> Result<(), Error> {
        self.note([Note::Credited { sitting, task }])
    }

    /// Says whose an attempt is, which settles a "Not me". It is copied, so it outlives the removal
    /// of the pupil that it came from.
    pub fn move_sitting(&mut self, sitting: &Sitting, from: Id, to: Id) -> Result<(), Error> {
        let to = self.pupil(to)?.key;
        self.copy_sitting(sitting.id, from, to)?;
        // Unless someone else sat at it, a desk at home was matched to the wrong pupil.
        let desk = sitting.desk;
        let was_matched = desk != from && self.register.matched.get(&desk) == Some(&from);
        let rematch = Note::Matched {
            desk,
            pupil: to,
            name: None,
        };
        let rematch = (was_matched && !sitting.is_disowned).then_some(rematch);
        let sitting = sitting.id;
        self.note([Note::Moved { sitting, to }].into_iter().chain(rematch))
    }

    fn copy_sitting(&self, sitting: Id, from: Id, to: Id) -> Result<(), Error> {
        let mut entries = Vec::new();
        for log in self
            .logs(&mut Vec::new())?
            .remove(&from)
            .unwrap_or_default()
        {
            entries.append(&mut store::read_raw(&log)?.entries);
        }
        entries.retain(|entry| {
            let entry = entry.parse::<Record>();
            entry.is_some_and(|entry| entry.record.sitting() == sitting)
        });
        store::merge(&self.results_of(to), entries)?;
        Ok(())
    }
}
