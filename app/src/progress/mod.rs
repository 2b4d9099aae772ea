//! What a person has answered and scored, kept in logs that any number of processes share.
//!
//! [`Progress`] never waits for a disk, except in [`flush`](Progress::flush) and when it is dropped.

mod backup;
mod backup_file;
mod clerk;
mod error;
mod export;
mod jobs;
mod profiles;
mod record;
mod records;
mod restore;
mod standing;
mod unfinished;

use std::path::Path;
use std::time::Instant;
use std::{iter, mem};

use game::topic::Attempt;

pub use backup::{BackedUp, back_up};
pub(crate) use backup_file::Backup;
pub use clerk::Outcome;
use clerk::{Clerk, Job, Register};
pub use error::Error;
pub use export::Export;
use profiles::Profiles;
pub use profiles::{NAME_LIMIT, Profile, check_name};
use record::Record;
pub use record::Score;
pub use restore::{Deleted, Restored, restore};
use standing::{Standing, Table};
pub(crate) use unfinished::{SavedGame, Unfinished};

pub use crate::store::layout::HALL_OF_FAME;
use crate::store::{self, Damage, Gauge, Id, REFRESH_INTERVAL, Worker, layout};

/// Room for about 1.75 million answers.
const BACKUP_LIMIT_MEGABYTES: u64 = 500;

impl store::Versioned for Record {
    const VERSION: u32 = 1;
}

type Log = store::Log<Record, Standing>;

/// The current profile's progress, and the Hall of Fame. The default is in memory, with no thread.
#[derive(Default)]
pub struct Progress {
    hall_of_fame: Log,
    own: Log,
    /// Logs of earlier profiles, kept until they have nothing left to write.
    retired: Vec<Log>,
    register: Register,
    disk: Option<Disk>,
}

struct Disk {
    home: std::path::PathBuf,
    profiles: Profiles,
    clerk: Worker<Job, Register>,
    /// Held back until the logs are written, so that a job sees every answer given before it.
    jobs: Vec<Job>,
    /// Whether the clerk's work in hand was asked for, and is not just a survey.
    awaited: bool,
    has_long_job: bool,
    gauge: Gauge,
    surveyed: Instant,
    /// False until the clerk has said who was last here; answers wait in memory.
    own_is_open: bool,
}

impl Progress {
    /// Starts loading from the data folder; what was recorded before is written there too.
    /// Later calls do nothing.
    pub fn open(&mut self, home: &Path) {
        if self.disk.is_some() {
            return;
        }
        self.hall_of_fame.open(&home.join(HALL_OF_FAME));
        let gauge = Gauge::default();
        let mut clerk = Clerk::new(home, gauge.clone());
        let mut clerk = Worker::start(move |jobs| clerk.serve(jobs));
        clerk.ask(Job::Survey);
        self.disk = Some(Disk {
            home: home.to_owned(),
            profiles: Profiles::of(home),
            clerk,
            jobs: Vec::new(),
            awaited: true,
            has_long_job: false,
            gauge,
            surveyed: Instant::now(),
            own_is_open: false,
        });
    }

    /// Takes in what has been loaded or done; true if anything changed. Call it every frame.
    pub fn poll(&mut self) -> bool {
        let mut changed = false;
        for log in self.logs_mut() {
            changed |= log.poll();
        }
        self.retired.retain(|log| !log.is_at_rest());
        changed | self.poll_clerk()
    }

    pub(crate) fn data_folder(&self) -> Option<&Path> {
        Some(&self.disk.as_ref()?.home)
    }

    fn poll_clerk(&mut self) -> bool {
        let logs_are_busy = self.logs().any(Log::is_busy);
        let Some(disk) = &mut self.disk else {
            return false;
        };
        let news = disk.clerk.news();
        if !logs_are_busy {
            disk.jobs.drain(..).for_each(|job| disk.clerk.ask(job));
        }
        if disk.clerk.is_busy() || !disk.jobs.is_empty() {
            // The news is already out of date.
            return false;
        }
        let was_awaited = mem::take(&mut disk.awaited);
        disk.has_long_job = false;
        if disk.surveyed.elapsed() >= REFRESH_INTERVAL {
            disk.surveyed = Instant::now();
            disk.clerk.ask(Job::Survey);
        }
        let Some(register) = news.filter(|news| was_awaited || *news != self.register) else {
            return false;
        };
        if !mem::replace(&mut disk.own_is_open, true) {
            self.own.open(&disk.profiles.log(register.current));
        } else if register.current != self.register.current {
            self.enter(register.current);
        }
        self.register = register;
        // The job may have moved or restored entries.
        self.logs_mut().for_each(Log::refresh);
        true
    }

    /// Sends answers to this profile's log from now on.
    fn enter(&mut self, profile: Option<Id>) {
        let Some(disk) = &mut self.disk else { return };
        if !mem::replace(&mut disk.own_is_open, true) {
            self.own.open(&disk.profiles.log(None));
        }
        self.retired.push(mem::take(&mut self.own));
        self.own.open(&disk.profiles.log(profile));
        self.register.current = profile;
    }

    /// Whether loading, writing or a job is under way, so that a screen should poll again soon.
    pub fn is_busy(&self) -> bool {
        self.logs().any(Log::is_busy) || self.disk.as_ref().is_some_and(|disk| disk.awaited)
    }

    /// Whether the current profile's past is still being read.
    pub fn is_loading(&self) -> bool {
        self.disk.is_some() && self.is_busy() && !self.own.is_loaded()
    }

    /// Blocks until everything is read afresh, and written or failed.
    pub fn flush(&mut self) {
        self.ask(Job::Survey);
        self.settle();
    }

    fn settle(&mut self) {
        while self.is_busy() {
            self.logs_mut().for_each(Log::flush);
            if let Some(disk) = &mut self.disk {
                disk.clerk.wait();
            }
            self.poll();
        }
    }

    /// Why progress cannot be saved or read just now. It clears when a retry works.
    pub fn problem(&self) -> Option<String> {
        let cause = self.logs().find_map(Log::problem);
        let cause = cause.or(self.register.problem.as_deref())?;
        Some(match self.unsaved() {
            0 => cause.to_owned(),
            _ => format!("{cause}. Your latest results are held in memory until saving works."),
        })
    }

    /// How many records are not yet written and synced.
    pub fn unsaved(&self) -> usize {
        self.logs().map(Log::unsaved).sum()
    }

    /// Adds those records to a backup, each under its profile.
    pub(crate) fn add_unsaved_to(&self, backup: &mut Backup) {
        if let Some(log) = self.hall_of_fame.unwritten() {
            backup.hall_of_fame.extend(log.entries);
        }
        for log in iter::chain([&self.own], &self.retired).filter_map(Log::unwritten) {
            let profile = layout::id_in_name(&log.folder).map(|id| {
                let listed = self.profiles().iter().find(|profile| profile.id == id);
                listed.cloned().unwrap_or_else(|| Profile::without_card(id))
            });
            backup.entries_of(profile.as_ref()).extend(log.entries);
        }
    }

    /// Lines that were skipped while loading.
    pub fn damage(&self) -> impl Iterator<Item = &Damage> {
        iter::chain(self.own.damage(), self.hall_of_fame.damage())
    }

    pub fn answered(&mut self, attempt: Attempt) {
        self.own.append(Record::Answer(attempt));
    }

    /// How many answers the current profile has given.
    pub fn answers(&self) -> usize {
        self.own.summary().answers
    }

    pub fn scored(&mut self, score: Score) {
        self.log_of(&score.table).append(Record::Score(score));
    }

    pub fn clear_scores(&mut self, table: &str) {
        let table = table.to_owned();
        self.log_of(&table).append(Record::Clear { table });
    }

    /// A table's scores since it was last cleared, oldest first.
    pub fn scores(&self, table: &str) -> Vec<Score> {
        let scores = self.table(table).map(|table| table.scores.clone());
        scores.unwrap_or_default()
    }

    pub fn was_cleared(&self, table: &str) -> bool {
        self.table(table).is_some_and(|table| table.was_cleared)
    }

    fn table(&self, name: &str) -> Option<&Table> {
        let log = match name {
            HALL_OF_FAME => &self.hall_of_fame,
            _ => &self.own,
        };
        log.summary().tables.get(name)
    }

    fn log_of(&mut self, table: &str) -> &mut Log {
        match table {
            HALL_OF_FAME => &mut self.hall_of_fame,
            _ => &mut self.own,
        }
    }

    fn logs(&self) -> impl Iterator<Item = &Log> {
        iter::chain([&self.own, &self.hall_of_fame], &self.retired)
    }

    fn logs_mut(&mut self) -> impl Iterator<Item = &mut Log> {
        iter::chain([&mut self.own, &mut self.hall_of_fame], &mut self.retired)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        // The logs finish their own writing; only jobs, and answers waiting on one, need help.
        if self.disk.as_ref().is_some_and(|disk| disk.awaited) {
            self.settle();
        }
    }
}
