//! Refuses too large a backup before it fills the memory.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Seek};

use super::Owner;
use crate::platform::Location;
use crate::progress::error::BACKUP_LIMIT_MEGABYTES;
use crate::store;

pub(super) const LIMIT_BYTES: u64 = BACKUP_LIMIT_MEGABYTES * 1_000_000;
/// No entry's line is shorter.
const SHORTEST_ENTRY_BYTES: u64 = 80;

/// Whether a backup of these would be too large. Nothing is parsed.
pub(super) fn is_past_limit(logs: &[(Owner, Location)], files: &[Location]) -> bool {
    let is_taken = |bytes: &u64| *bytes <= store::OWN_LIMIT_MEGABYTES * 1_000_000;
    let mut bytes: u64 = files.iter().map(length).filter(is_taken).sum();
    let mut to_count = Vec::new();
    for (owner, folder) in logs {
        // A backup spreads an entry over eight lines, indented by its depth in the file.
        let spaces_an_entry = match owner {
            Owner::Unnamed | Owner::HallOfFame => 58,
            Owner::Class(_) => 74,
            Owner::Profile(_) => 90,
        };
        for file in longest_copies(store::log_files(folder)) {
            bytes += length(&file);
            to_count.push((file, spaces_an_entry));
        }
    }
    let at_most = |(file, spaces): &(Location, u64)| length(file) / SHORTEST_ENTRY_BYTES * spaces;
    if bytes + to_count.iter().map(at_most).sum::<u64>() <= LIMIT_BYTES {
        return false;
    }
    for (file, spaces) in to_count {
        let Some(Ok(mut lines)) = file.is_file().then(|| file.open().map(BufReader::new)) else {
            continue;
        };
        while bytes <= LIMIT_BYTES
            && let Ok(length @ 1..) = lines.skip_until(b'\n')
        {
            bytes += spaces * u64::from(length as u64 >= SHORTEST_ENTRY_BYTES);
        }
    }
    bytes > LIMIT_BYTES
}

fn length(file: &Location) -> u64 {
    file.bytes().unwrap_or(0)
}

/// Of each file and its copies, the longest.
fn longest_copies(mut files: Vec<Location>) -> impl Iterator<Item = Location> {
    files.sort_by_cached_key(length);
    let by_original = |file: Location| (store::id_in_name(&file).ok_or(file.to_string()), file);
    BTreeMap::from_iter(files.into_iter().map(by_original)).into_values()
}

pub(super) fn read_within_limit(file: &Location) -> Result<Vec<u8>, store::Error> {
    if file.is_file() {
        return store::read_limited(file, BACKUP_LIMIT_MEGABYTES);
    }
    let bytes = spool(file).map_err(store::Error::reading(file))?;
    bytes.ok_or_else(|| store::Error::TooLarge(file.clone(), BACKUP_LIMIT_MEGABYTES))
}

/// A pipe has no length, and may never end. `None` once it is past the limit.
fn spool(pipe: &Location) -> io::Result<Option<Vec<u8>>> {
    let (mut reader, mut bytes) = (BufReader::new(pipe.open()?), Vec::new());
    if reader.fill_buf()?.starts_with(&[0; 4]) {
        // No text begins so, and the rest need not be waited for.
        return Ok(Some(bytes));
    }
    let mut copy = pipe.files().scratch(None)?;
    if io::copy(&mut reader.take(LIMIT_BYTES + 1), &mut copy)? > LIMIT_BYTES {
        return Ok(None);
    }
    copy.rewind()?;
    copy.read_to_end(&mut bytes).map(|_| Some(bytes))
}
