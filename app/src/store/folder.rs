//! Blocking operations on a log's folder.

use std::collections::{BTreeSet, HashSet};

use jiff::Timestamp;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::appender::Appender;
use super::layout::{is_deleted, tombstone};
use super::reader::{Reader, files_in};
use super::{Damage, Entry, Error, Id, Raw, Stamp, Versioned, entry, file, id_in_name};
use crate::platform::{JobProgress, Location};

/// The most entries that [`merge`] puts in one file, and so holds as text at once.
const ENTRIES_A_FILE: usize = 50_000;

/// All that a log holds.
#[derive(Debug)]
pub struct Contents<R> {
    /// In order, each once.
    pub entries: Vec<Entry<R>>,
    pub damage: Vec<Damage>,
    /// How many sound lines were passed over, not being an `R` in a known format.
    pub unknown: usize,
}

/// Reads the records that are an `R`. A missing or deleted log is empty, and what cannot be read
/// is among the damage.
pub fn read<R: Versioned + DeserializeOwned>(folder: &Location) -> Contents<R> {
    salvage(&mut Reader::new(folder))
}

/// Reads every entry, understood or not, to be carried to another log and [`merge`]d there. It
/// fails if a file cannot be read, since the caller may go on to remove the log.
pub fn read_raw(folder: &Location) -> Result<Contents<Raw>, Error> {
    let (contents, errors) = contents(&mut Reader::new(folder));
    errors.into_iter().next().map_or(Ok(contents), Err)
}

/// As [`read`], with any copies of the folder that a synced drive has made. `job` counts bytes.
pub(crate) fn gather<R: Versioned + DeserializeOwned>(
    folder: &Location,
    job: &JobProgress,
) -> Contents<R> {
    let mut reader = Reader::with_copies(folder);
    reader.job = job.clone();
    salvage(&mut reader)
}

/// The files that [`gather`] reads.
pub(crate) fn log_files(folder: &Location) -> Vec<Location> {
    Reader::with_copies(folder).files(&mut Vec::new())
}

pub(crate) fn log_bytes(folder: &Location) -> u64 {
    let files = log_files(folder).into_iter();
    files.filter_map(|it| it.bytes()).sum()
}

/// The ids that the folders in `parent` are named for, but for those that were deleted.
pub(crate) fn logs_in(parent: &Location) -> Result<BTreeSet<Id>, Error> {
    let folders = file::list(parent)?.into_iter().filter(|it| it.is_folder());
    let mut ids = BTreeSet::from_iter(folders.filter_map(|it| id_in_name(&it)));
    ids.retain(|id| !is_deleted(&parent.join(id.to_string())));
    Ok(ids)
}

fn contents<R: Versioned + DeserializeOwned>(reader: &mut Reader) -> (Contents<R>, Vec<Error>) {
    let mut entries = Vec::new();
    let errors = reader.refresh(&mut entries);
    entry::arrange(&mut entries);
    let contents = Contents {
        entries,
        damage: reader.damage(),
        unknown: reader.unknown,
    };
    (contents, errors)
}

fn salvage<R: Versioned + DeserializeOwned>(reader: &mut Reader) -> Contents<R> {
    let (mut contents, errors) = contents(reader);
    let unreadable = errors.iter().map(|it| Damage::Unreadable(it.to_string()));
    contents.damage.extend(unreadable);
    contents
}

/// Adds records after everything that the log holds, in a file of their own.
pub fn append<R: Versioned + Serialize>(
    folder: &Location,
    time: Timestamp,
    records: impl IntoIterator<Item = R>,
) -> Result<(), Error> {
    let mut reader = Reader::new(folder);
    if let Some(error) = reader.refresh::<IgnoredAny>(&mut Vec::new()).pop() {
        return Err(error);
    }
    let writer = Id::random();
    let entry = |(record, sequence)| {
        let counter = reader.counter.saturating_add(sequence);
        Entry::new(Stamp { writer, sequence }, counter, time, record)
    };
    let entries: Vec<_> = records.into_iter().zip(1..).map(entry).collect();
    if (entries.first()).is_some_and(|it| Some(it.position()) < reader.last) {
        let cause = "a line has the highest counter and a time to come, so nothing can follow it";
        return Err(Error::damaged(folder, cause));
    }
    Appender::new(folder).write(&entries)
}

/// Adds the entries that the log is not known to hold, and says how many those were.
pub fn merge<R: Serialize>(
    folder: &Location,
    entries: impl IntoIterator<Item = Entry<R>>,
) -> Result<usize, Error> {
    let held = salvage::<IgnoredAny>(&mut Reader::new(folder)).entries;
    let mut held: HashSet<Stamp> = held.iter().map(Entry::stamp).collect();
    let mut missing = entries.into_iter().filter(|it| held.insert(it.stamp()));
    let mut added = 0;
    loop {
        let part: Vec<_> = missing.by_ref().take(ENTRIES_A_FILE).collect();
        Appender::new(folder).write(&part)?;
        added += part.len();
        if part.len() < ENTRIES_A_FILE {
            return Ok(added);
        }
    }
}

/// Moves what a [`Log`](super::Log) kept in its outbox to its folder, if that is in reach again.
pub fn send(outbox: &Location, folder: &Location) -> Result<(), Error> {
    send_through(outbox, &mut Appender::removable(folder))
}

pub(super) fn send_through(outbox: &Location, appender: &mut Appender) -> Result<(), Error> {
    // Outbox files appear whole and never change, so one that is listed first and then read and
    // sent can go, whichever process made it.
    let files = files_in(outbox)?;
    if files.is_empty() {
        return Ok(());
    }
    let outcome = appender.write(&read_raw(outbox)?.entries);
    if matches!(outcome, Ok(()) | Err(Error::Deleted(_))) {
        for sent in files {
            // One that stays is sent again, which changes nothing.
            let _ = file::remove(&sent);
        }
    }
    outcome
}

/// Removes a log and leaves a tombstone, so that no writer, outbox or merge brings it back.
pub fn delete(folder: &Location) -> Result<(), Error> {
    file::put(&tombstone(folder), b"")?;
    // It may have no folder yet, or a writer that saw the tombstone may have removed it first.
    file::remove(folder).or_else(|error| if folder.exists() { Err(error) } else { Ok(()) })
}
