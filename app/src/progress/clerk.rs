//! The half of [`Progress`](super::Progress) that manages profiles, on a thread of its own.

use std::path::Path;

use jiff::Timestamp;

use super::profiles::Profiles;
use super::{Error, Profile, check_name};
use crate::store::{self, Id};

pub(super) enum Job {
    /// Looks at what other processes have done.
    Survey,
    Create(Id, String),
    Rename(Id, String),
    Switch(Id),
    Delete(Id),
    Dismiss,
}

/// How the last thing that was asked for turned out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Done(String),
    Failed(String),
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Register {
    pub(super) profiles: Vec<Profile>,
    pub(super) current: Option<Id>,
    pub(super) outcome: Option<Outcome>,
    pub(super) problem: Option<String>,
}

pub(super) struct Clerk {
    profiles: Profiles,
    register: Register,
}

impl Clerk {
    pub(super) fn new(home: &Path) -> Self {
        Self {
            profiles: Profiles::of(home),
            register: Register::default(),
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
        let surveyed = self.profiles.list().and_then(|profiles| {
            if !profiles.iter().any(|it| Some(it.id) == register.current) {
                register.current = self.profiles.last_used(&profiles);
            }
            register.profiles = profiles;
            let first = register.profiles.first();
            first.map_or(Ok(()), |first| self.profiles.adopt_unnamed(first.id))
        });
        register.problem = surveyed.err().map(|error| error.to_string());
    }

    fn run(&mut self, job: Job) -> Result<Option<Outcome>, Error> {
        let listed = &self.register.profiles;
        match job {
            Job::Survey | Job::Dismiss => {}
            Job::Create(id, name) => {
                let (name, created) = (check_name(&name, listed)?, Timestamp::now());
                self.profiles.save(&Profile { id, name, created })?;
                self.switch(id)?;
            }
            Job::Rename(id, name) => {
                let name = check_name(&name, listed.iter().filter(|other| other.id != id))?;
                if let Some(old) = listed.iter().find(|profile| profile.id == id) {
                    self.profiles.save(&Profile { name, ..*old })?;
                }
            }
            Job::Switch(id) => self.switch(id)?,
            Job::Delete(id) => store::delete(&self.profiles.log(Some(id)))?,
        }
        Ok(None)
    }

    fn switch(&mut self, id: Id) -> Result<(), store::Error> {
        self.register.current = Some(id);
        self.profiles.set_last_used(id)
    }
}
