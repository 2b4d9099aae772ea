//! The half of [`Progress`](super::Progress) that manages profiles and backups, on a thread of its own.

use std::fmt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::profiles::Profiles;
use super::{Deleted, Error, Export, Profile, Restored, back_up, check_name, restore};
use crate::counted;
use crate::store::{self, Gauge, Id};

pub(super) enum Job {
    /// Looks at what other processes have done.
    Survey,
    Create(Id, String),
    Rename(Id, String),
    Switch(Id),
    Delete(Id),
    BackUp(PathBuf),
    Restore(PathBuf, Deleted),
    Export(PathBuf),
    Dismiss,
}

/// How the last thing that was asked for turned out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Done(String),
    Restored(Restored),
    Failed(String),
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Register {
    pub(super) profiles: Vec<Profile>,
    pub(super) current: Option<Id>,
    pub(super) outcome: Option<Outcome>,
    pub(super) deleted: Vec<Id>,
    pub(super) problem: Option<String>,
}

pub(super) struct Clerk {
    home: PathBuf,
    profiles: Profiles,
    register: Register,
    gauge: Gauge,
}

impl Clerk {
    pub(super) fn new(home: &Path, gauge: Gauge) -> Self {
        Self {
            home: home.to_owned(),
            profiles: Profiles::of(home),
            register: Register::default(),
            gauge,
        }
    }

    pub(super) fn serve(&mut self, jobs: Vec<Job>) -> Register {
        self.survey();
        for job in jobs.into_iter().filter(|job| !matches!(job, Job::Survey)) {
            let failed = |error: Error| Some(Outcome::Failed(error.to_string()));
            self.register.outcome = self.run(job).unwrap_or_else(failed);
            self.survey();
        }
        self.register.clone()
    }

    fn survey(&mut self) {
        let register = &mut self.register;
        register.deleted = self.profiles.deleted();
        let surveyed = self.profiles.list().and_then(|profiles| {
            if !profiles.iter().any(|it| Some(it.id) == register.current) {
                register.current = self.profiles.last_used(&profiles);
            }
            register.profiles = profiles;
            let first = register.profiles.first().filter(|it| it.has_card());
            first.map_or(Ok(()), |first| self.profiles.adopt_unnamed(first.id))
        });
        register.problem = surveyed.err().map(|error| error.to_string());
    }

    fn run(&mut self, job: Job) -> Result<Option<Outcome>, Error> {
        let listed = &self.register.profiles;
        let others = |id| listed.iter().filter(move |other| other.id != id);
        match job {
            Job::Survey | Job::Dismiss => {}
            Job::Create(id, name) => {
                let (name, created) = (check_name(&name, others(id))?, Timestamp::now());
                self.profiles.save(&Profile { id, name, created })?;
                self.switch(id)?;
            }
            Job::Rename(id, name) => {
                let name = check_name(&name, others(id))?;
                if let Some(old) = listed.iter().find(|profile| profile.id == id) {
                    let created = old.created.min(Timestamp::now());
                    self.profiles.save(&Profile { id, name, created })?;
                }
            }
            Job::Switch(id) => self.switch(id)?,
            Job::Delete(id) => self.profiles.delete(id)?,
            Job::BackUp(file) => {
                let backed_up = back_up(&self.home, &file, &self.gauge)?;
                return Ok(Some(done(backed_up.to_string(), &backed_up.skipped)));
            }
            Job::Restore(file, deleted) => {
                let restored = restore(&self.home, &file, deleted, &self.gauge)?;
                return Ok(Some(Outcome::Restored(restored)));
            }
            Job::Export(file) => {
                let current = listed
                    .iter()
                    .find(|it| Some(it.id) == self.register.current);
                let export = Export::read(&self.home, current.map(|it| &*it.name), &self.gauge)?;
                export.save(&file)?;
                let answers = counted(export.answers(), "answer");
                return Ok(Some(done(
                    format!("Exported {answers}."),
                    export.warnings(),
                )));
            }
        }
        Ok(None)
    }

    fn switch(&mut self, id: Id) -> Result<(), store::Error> {
        self.register.current = Some(id);
        self.profiles.set_last_used(id)
    }
}

fn done(words: String, warnings: &[String]) -> Outcome {
    let add = |words, warning| format!("{words}\n{warning}.");
    Outcome::Done(warnings.iter().fold(words, add))
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done(text) | Self::Failed(text) => text.fmt(f),
            Self::Restored(restored) => restored.fmt(f),
        }
    }
}
