//! Adding, correcting and erasing pupils.

use super::layout;
use crate::classroom::identity::Name;
use crate::classroom::roster::{ClassList, PUPIL_LIMIT, TEXT_LIMIT};
use crate::classroom::{
    Class, Enrolment, Error, IdentityAnswers, Pupil, PupilChange, RegisterRecord,
};
use crate::names::first_free;
use crate::store::layout::REGISTER;
use crate::store::{self, Entry, Id};
use crate::text::tidied;

impl Class {
    /// What importing a list would do.
    pub fn enrolment(
        &self,
        list: &ClassList,
        answers: &IdentityAnswers,
    ) -> Result<Enrolment, Error> {
        Enrolment::new(&self.contents.register, list, answers)
    }

    /// Adds and updates the pupils of a list, all of them or none.
    pub fn enrol(
        &mut self,
        list: &ClassList,
        answers: impl Into<IdentityAnswers>,
    ) -> Result<Enrolment, Error> {
        let enrolment = self.enrolment(list, &answers.into())?;
        let questions = enrolment.questions();
        if !questions.is_empty() {
            return Err(Error::InDoubt(questions));
        }
        let changed = (enrolment.pupils.iter()).filter(|it| it.1 != PupilChange::Same);
        let records = changed.map(|(pupil, _)| RegisterRecord::Pupil(pupil.clone()));
        self.record(records.collect())?;
        Ok(enrolment)
    }

    /// The first pupil of this name, however it is capitalised or spaced.
    pub(crate) fn pupil_called(&self, name: &str) -> Option<&Pupil> {
        let squeezed = |name: &str| Name::new(name).key().replace(' ', "");
        let wanted = squeezed(&tidied(name));
        self.pupils().iter().find(|it| squeezed(&it.name) == wanted)
    }

    /// Corrects the pupil with this `key`, or adds one. The `id` may be empty.
    pub fn put_pupil(&mut self, key: Option<Id>, id: &str, name: &str) -> Result<Id, Error> {
        let [mut id, name] = [id, name].map(tidied);
        if name.is_empty() || id.chars().count().max(name.chars().count()) > TEXT_LIMIT {
            return Err(Error::Name);
        }
        let others = || self.pupils().iter().filter(|it| Some(it.key) != key);
        let holder = |id: &str| others().find(|it| it.id == id);
        if id.is_empty() {
            let numbered = |number| format!("{name} ({number})");
            id = first_free(name.clone(), numbered, |id| holder(id).is_none());
        } else if let Some(Pupil { name, .. }) = holder(&id).cloned() {
            return Err(Error::SameId { id, name });
        }
        let key = match key {
            Some(key) => self.pupil(key)?.key,
            None if others().count() >= PUPIL_LIMIT => {
                return Err(Error::TooManyPupils(others().count() + 1));
            }
            // Two children called Sam, each at home, must not get one key.
            None => Id::random(),
        };
        self.record(vec![RegisterRecord::Pupil(Pupil { key, id, name })])?;
        Ok(key)
    }

    /// Erases a pupil's results, name and id, and leaves only a tombstone with their key.
    pub fn remove_pupil(&mut self, key: Id) -> Result<(), Error> {
        // What was moved to others may have gained answers here since.
        for (&attempt, &to) in &self.contents.register.moved {
            if to != key && self.pupil(to).is_ok() {
                self.copy_attempt(attempt, key, to)?;
            }
        }
        let logs = self.logs_of(key)?;
        store::delete(&self.results_of(key))?;
        (logs.iter().filter(|it| it.exists())).try_for_each(store::remove)?;
        // The register's files are written once and whole, so no writer has one open.
        let files = layout::files_in(self.folder().join(REGISTER))?;
        // Their later hand-ins must not go to a namesake.
        let matches = (self.contents.register.matched.iter()).filter(|it| *it.1 == key);
        let unnamed = matches.map(|(&author, _)| RegisterRecord::matched(author, key, None));
        self.record(unnamed.collect())?;
        for file in files {
            let bytes = store::read_own(&file)?.unwrap_or_default();
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            let kept = Vec::from_iter(lines.filter(|line| !names(key, line))).concat();
            if kept.is_empty() && !bytes.is_empty() {
                store::remove(&file)?;
            } else if kept != bytes {
                store::replace(&file, &kept)?;
            }
        }
        self.read_again()
    }
}

/// Whether a line of the register holds the name of the pupil with this `key`, even as a hash.
fn names(key: Id, line: &[u8]) -> bool {
    match serde_json::from_slice(line).map(|entry: Entry<RegisterRecord>| entry.record) {
        Ok(RegisterRecord::Pupil(pupil)) => pupil.key == key,
        Ok(RegisterRecord::Matched {
            pupil, name_hash, ..
        }) => pupil == key && name_hash.is_some(),
        _ => false,
    }
}
