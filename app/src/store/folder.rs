//! Blocking operations on a log's folder.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::appender::Appender;
use super::reader::{Reader, files_in};
use super::{Damage, Entry, Error, Id, Raw, Stamp, entry, file};

/// All that a log holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct Contents<R> {
    /// In order, each once.
    pub entries: Vec<Entry<R>>,
    pub damage: Vec<Damage>,
    /// How many sound lines were passed over, not being an `R` in a known format.
    pub unknown: usize,
}

/// Reads the records that are an `R`. A missing or deleted log is empty.
pub fn read<R: DeserializeOwned>(folder: &Path) -> Result<Contents<R>, Error> {
    contents(&mut Reader::new(folder))
}

/// Reads every entry, understood or not, to be carried to another log and [`merge`]d there.
pub fn read_raw(folder: &Path) -> Result<Contents<Raw>, Error> {
    contents(&mut copying_reader(folder))
}

fn copying_reader(folder: &Path) -> Reader {
    let mut reader = Reader::new(folder);
    reader.takes_any_version = true;
    reader
}

fn contents<R: DeserializeOwned>(reader: &mut Reader) -> Result<Contents<R>, Error> {
    let mut entries = Vec::new();
    reader.refresh(&mut entries)?;
    entry::arrange(&mut entries);
    Ok(Contents {
        entries,
        damage: reader.damage(),
        unknown: reader.unknown,
    })
}

/// Adds records after everything that the log holds, in a file of their own.
pub fn append<R: Serialize>(
    folder: &Path,
    records: impl IntoIterator<Item = R>,
) -> Result<(), Error> {
    let mut reader = Reader::new(folder);
    reader.refresh::<IgnoredAny>(&mut Vec::new())?;
    let (writer, time) = (Id::random(), Timestamp::now());
    let entry = |(record, sequence)| {
        let counter = reader.counter.saturating_add(sequence);
        Entry::new(Stamp { writer, sequence }, counter, time, record)
    };
    let entries: Vec<_> = records.into_iter().zip(1..).map(entry).collect();
    Appender::new(folder).write(&entries)
}

/// Adds the entries that the log does not hold yet, and says how many those were.
pub fn merge<R: Serialize>(
    folder: &Path,
    entries: impl IntoIterator<Item = Entry<R>>,
) -> Result<usize, Error> {
    let held = contents::<IgnoredAny>(&mut copying_reader(folder))?.entries;
    let mut held: HashSet<Stamp> = held.iter().map(Entry::stamp).collect();
    let new = |entry: &Entry<R>| held.insert(entry.stamp());
    let missing: Vec<_> = entries.into_iter().filter(new).collect();
    Appender::new(folder).write(&missing)?;
    Ok(missing.len())
}

/// Moves what a [`Log`](super::Log) kept in its outbox to its folder, if that is in reach again.
pub fn send(outbox: &Path, folder: &Path) -> Result<(), Error> {
    send_through(outbox, &mut Appender::removable(folder))
}

pub(super) fn send_through(outbox: &Path, appender: &mut Appender) -> Result<(), Error> {
    // Outbox files appear whole and never change, so one that is listed first and then read and
    // sent can go, whichever process made it.
    let files = files_in(outbox)?;
    if files.is_empty() {
        return Ok(());
    }
    let sent = appender.write(&read_raw(outbox)?.entries);
    if matches!(sent, Ok(()) | Err(Error::Deleted { .. })) {
        for path in files {
            // One that stays is sent again, which changes nothing.
            let _ = fs::remove_file(path);
        }
    }
    sent
}

/// Removes a log and leaves a tombstone, so that no writer, outbox or merge brings it back.
pub fn delete(folder: &Path) -> Result<(), Error> {
    let failed = Error::writing(folder);
    fs::create_dir_all(folder).map_err(failed)?;
    file::replace(&tombstone(folder), b"")?;
    match fs::remove_dir_all(folder) {
        // A writer that saw the tombstone may have removed it first.
        Err(cause) if cause.kind() != ErrorKind::NotFound => Err(failed(cause)),
        _ => Ok(()),
    }
}

pub fn is_deleted(folder: &Path) -> bool {
    tombstone(folder).exists()
}

fn tombstone(folder: &Path) -> PathBuf {
    folder.with_added_extension("deleted")
}
