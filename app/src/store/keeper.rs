//! The half of a [`Log`](super::Log) that runs on its thread and touches files.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::appender::{Appender, new_file_in};
use super::reader::{Reader, files_in};
use super::{Damage, Entry, Error, Record, Summary, entry, file, folder};

pub(super) enum Request<R> {
    Append(Entry<R>),
    Refresh,
}

/// The state of a log after a batch of requests.
pub(super) struct Report<R, S> {
    pub(super) summary: S,
    /// Rises whenever the summary changes.
    pub(super) revision: u64,
    /// The sequence number of the last appended entry that the summary includes.
    pub(super) sequence: u64,
    pub(super) unwritten: Vec<Entry<R>>,
    pub(super) status: Status,
}

#[derive(Default, PartialEq)]
pub(super) struct Status {
    pub(super) has_unsent: bool,
    pub(super) deleted: bool,
    pub(super) problem: Option<String>,
    pub(super) damage: Vec<Damage>,
}

pub(super) struct Keeper<R, S> {
    outbox: Option<PathBuf>,
    /// Of the folder, then of the outbox.
    readers: Vec<Reader>,
    appender: Appender,
    entries: Vec<Entry<R>>,
    unwritten: Vec<Entry<R>>,
    summary: S,
    revision: u64,
    sequence: u64,
    counter: u64,
    read_problem: Option<String>,
}

impl<R: Record, S: Summary<R>> Keeper<R, S> {
    pub(super) fn new(folder: &Path, outbox: Option<&Path>) -> Self {
        let mut reader = Reader::new(folder);
        // Finding them lists the folder's parent, which a whole class would do on a slow drive.
        reader.takes_copies = outbox.is_none();
        Self {
            outbox: outbox.map(Path::to_owned),
            readers: iter::once(reader).chain(outbox.map(Reader::new)).collect(),
            appender: match outbox {
                Some(_) => Appender::removable(folder),
                None => Appender::new(folder),
            },
            entries: Vec::new(),
            unwritten: Vec::new(),
            summary: S::default(),
            revision: 0,
            sequence: 0,
            counter: 0,
            read_problem: None,
        }
    }

    pub(super) fn serve(&mut self, requests: Vec<Request<R>>) -> Report<R, S> {
        // Reading comes first, so that new entries are counted after those already on disk.
        if requests.iter().any(|it| matches!(it, Request::Refresh)) {
            self.read();
        }
        for request in requests {
            if let Request::Append(entry) = request {
                self.accept(entry);
            }
        }
        let written = self.write();
        let deleted = matches!(written, Err(Error::Deleted { .. }));
        if deleted {
            self.forget();
        }
        let waiting = |outbox| files_in(outbox).is_ok_and(|files| !files.is_empty());
        let has_unsent = self.outbox.as_deref().is_some_and(waiting);
        // With an outbox, a folder out of reach is an everyday thing and no problem.
        let read_problem = self.read_problem.clone().filter(|_| !has_unsent);
        Report {
            summary: self.summary.clone(),
            revision: self.revision,
            sequence: self.sequence,
            unwritten: self.unwritten.clone(),
            status: Status {
                has_unsent,
                deleted,
                problem: written.err().map(|it| it.to_string()).or(read_problem),
                damage: self.readers.iter().flat_map(Reader::damage).collect(),
            },
        }
    }

    fn read(&mut self) {
        let mut fresh = Vec::new();
        self.read_problem = None;
        for reader in &mut self.readers {
            if let Some(error) = reader.refresh(&mut fresh).first() {
                self.read_problem = Some(error.to_string());
            }
            self.counter = self.counter.max(reader.counter);
        }
        let held = &self.entries;
        fresh.retain(|it| {
            held.binary_search_by_key(&it.order(), Entry::order)
                .is_err()
        });
        entry::arrange(&mut fresh);
        let Some(first) = fresh.first() else { return };
        let mut summarised = held.len();
        if held.last().is_none_or(|last| first.order() < last.order()) {
            // They belong among those already summarised, so the summary starts over.
            fresh.append(&mut self.entries);
            entry::arrange(&mut fresh);
            self.entries = fresh;
            self.summary = S::default();
            summarised = 0;
        } else {
            self.entries.append(&mut fresh);
        }
        for entry in &self.entries[summarised..] {
            self.summary.add(entry);
        }
        self.revision += 1;
    }

    fn accept(&mut self, mut entry: Entry<R>) {
        self.counter = self.counter.saturating_add(1);
        entry.counter = self.counter;
        self.sequence = entry.stamp().sequence;
        self.summary.add(&entry);
        self.revision += 1;
        self.entries.push(entry.clone());
        self.unwritten.push(entry);
    }

    fn write(&mut self) -> Result<(), Error> {
        let mut written = self.appender.write(&self.unwritten);
        if let Some(outbox) = &self.outbox {
            if matches!(written, Err(Error::Write { .. })) {
                written = keep_in(outbox, &self.unwritten);
            } else {
                // What cannot be sent stays in the outbox, where `has_unsent` finds it.
                let _ = folder::send_through(outbox, &mut self.appender);
            }
        }
        if written.is_ok() {
            self.unwritten.clear();
        }
        written
    }

    fn forget(&mut self) {
        self.revision += u64::from(!self.entries.is_empty());
        self.entries = Vec::new();
        self.unwritten.clear();
        self.summary = S::default();
    }
}

fn keep_in<R: Record>(outbox: &Path, entries: &[Entry<R>]) -> Result<(), Error> {
    let failed = Error::writing(outbox);
    fs::create_dir_all(outbox).map_err(failed)?;
    let lines = entry::lines(entries).map_err(failed)?;
    file::replace(&new_file_in(outbox), &lines)
}
