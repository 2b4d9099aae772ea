//! Profiles and backups. Each change starts a job, and [`Progress::outcome`] tells how it went.

use std::path::PathBuf;

use super::clerk::Job;
use super::{Deleted, Outcome, Profile, Progress, check_name};
use crate::store::{Id, Phase};

impl Progress {
    /// Whether there is a data folder, without which there are no profiles or backups.
    pub fn is_stored(&self) -> bool {
        self.disk.is_some()
    }

    /// Oldest first. None is needed to practise.
    pub fn profiles(&self) -> &[Profile] {
        &self.register.profiles
    }

    pub fn profile(&self) -> Option<&Profile> {
        let is_current = |profile: &&Profile| Some(profile.id) == self.register.current;
        self.profiles().iter().find(is_current)
    }

    /// Whether [`profile`](Self::profile) is settled: not while it is being looked up or made.
    pub(crate) fn knows_profile(&self) -> bool {
        self.disk.as_ref().is_some_and(|disk| disk.own_is_open)
            && self.register.current == self.profile().map(|profile| profile.id)
    }

    pub(crate) fn is_deleted(&self, profile: Id) -> bool {
        self.register.deleted.contains(&profile)
    }

    /// Makes a profile and switches to it. The first takes over the progress made so far.
    pub fn create_profile(&mut self, name: &str) {
        let id = Id::random();
        // With a bad name the job only reports why.
        if check_name(name, self.profiles()).is_ok() {
            self.enter(Some(id));
        }
        self.ask(Job::Create(id, name.to_owned()));
    }

    pub fn rename_profile(&mut self, id: Id, name: &str) {
        self.ask(Job::Rename(id, name.to_owned()));
    }

    pub fn switch_profile(&mut self, id: Id) {
        self.enter(Some(id));
        self.ask(Job::Switch(id));
    }

    pub fn delete_profile(&mut self, id: Id) {
        self.ask(Job::Delete(id));
    }

    pub fn back_up(&mut self, file: PathBuf) {
        self.ask(Job::BackUp(file));
    }

    pub fn restore(&mut self, file: PathBuf, deleted: Deleted) {
        self.ask(Job::Restore(file, deleted));
    }

    /// Writes the current profile's answers as CSV.
    pub fn export(&mut self, file: PathBuf) {
        self.ask(Job::Export(file));
    }

    /// How far a backup, restore or export has come, while one is under way.
    pub fn work(&self) -> Option<(Phase, f32)> {
        let disk = self.disk.as_ref().filter(|disk| disk.has_long_job)?;
        Some(disk.gauge.reading())
    }

    /// What the last job had to say, if anything.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.register.outcome.as_ref()
    }

    pub fn dismiss_outcome(&mut self) {
        self.register.outcome = None;
        self.ask(Job::Dismiss);
    }

    pub(super) fn ask(&mut self, job: Job) {
        if let Some(disk) = &mut self.disk {
            if matches!(job, Job::BackUp(_) | Job::Restore(..) | Job::Export(_)) {
                disk.gauge.begin(Phase::Reading, 0);
                disk.has_long_job = true;
            }
            disk.jobs.push(job);
            disk.awaited = true;
        }
    }
}
