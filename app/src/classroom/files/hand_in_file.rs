//! The file in which work reaches the teacher, and where it waits if its pupil is not known.

use super::layout::files_in;
use crate::classroom::roster::TEXT_LIMIT;
use crate::classroom::{
    Error, HAND_IN_EXTENSION, HandIn, Pupil, UnmatchedHandIn, WorkRecord, stable_hash,
};
use crate::platform::Location;
use crate::store::layout::UNMATCHED;
use crate::store::{self, Entry, Output};
use crate::text::tidied;

pub(super) const LIMIT_MEGABYTES: u64 = 20;
/// The first release joined and spaced out what waits, which could take it past a hand-in's limit.
const WAITING_LIMIT_MEGABYTES: u64 = 5 * LIMIT_MEGABYTES;

/// Writes all that `logs` hold of a pupil's work to one file.
pub(crate) fn write(pupil: &Pupil, logs: &[Location], file: &Location) -> Result<(), Error> {
    let mut hand_in = HandIn::empty(&pupil.name, pupil.key);
    for log in logs {
        hand_in.add(store::read_raw(log)?.entries);
    }
    if hand_in.entries.is_empty() {
        return Err(Error::NothingToHandIn);
    }
    Ok(Output::new(file, &[])?.save(&hand_in)?)
}

/// From the `bytes` of `file`.
pub(super) fn parse(file: &Location, bytes: &[u8]) -> Result<HandIn, Error> {
    let cause = match store::parse::<HandIn>(file, bytes) {
        Ok(it) if it.name.chars().count() > TEXT_LIMIT => Error::Name.to_string(),
        Ok(mut hand_in) => {
            hand_in.name = tidied(&hand_in.name);
            return Ok(hand_in);
        }
        Err(store::Error::Damaged { cause, .. }) => cause,
        Err(error) => return Err(error.into()),
    };
    let file = file.clone();
    Err(Error::NotAHandIn { file, cause })
}

/// Keeps it byte for byte, so that what could be read once can be read again.
pub(super) fn keep_waiting(class: &Location, hand_in: &HandIn, bytes: &[u8]) -> Result<(), Error> {
    let contents = stable_hash(&String::from_utf8_lossy(bytes));
    let name = format!("{}-{contents}.{HAND_IN_EXTENSION}", hand_in.author);
    Ok(store::put(&class.join(UNMATCHED).join(name), bytes)?)
}

pub(super) fn waiting(class: &Location, problems: &mut Vec<String>) -> Vec<UnmatchedHandIn> {
    let mut joined = Vec::<HandIn>::new();
    let files = files_in(class.join(UNMATCHED)).map_err(|error| problems.push(error.to_string()));
    for file in files.unwrap_or_default() {
        match open_waiting(&file) {
            Err(error) => problems.push(error.to_string()),
            Ok(hand_in) => match joined.iter_mut().find(|it| it.has_same_sender(&hand_in)) {
                Some(earlier) => earlier.add(hand_in.entries),
                None => joined.push(hand_in),
            },
        }
    }
    let is_answer = |it: &Entry<WorkRecord>| matches!(it.record, WorkRecord::Answered { .. });
    let summary = |it: HandIn| UnmatchedHandIn {
        answers: (it.entries.iter().filter_map(Entry::parse).filter(is_answer)).count(),
        name: it.name,
        author: it.author,
    };
    joined.into_iter().map(summary).collect()
}

/// Adds to `hand_in` what waits from its sender, and returns those files. One that is damaged is
/// not among them, so it stays to be named.
pub(super) fn join_waiting(class: &Location, hand_in: &mut HandIn) -> Result<Vec<Location>, Error> {
    let mut joined = Vec::new();
    for file in files_in(class.join(UNMATCHED))? {
        if store::id_in_name(&file).is_none_or(|it| it == hand_in.author)
            && let Ok(earlier) = open_waiting(&file)
            && earlier.has_same_sender(hand_in)
        {
            hand_in.add(earlier.entries);
            joined.push(file);
        }
    }
    Ok(joined)
}

fn open_waiting(file: &Location) -> Result<HandIn, Error> {
    parse(file, &store::read_limited(file, WAITING_LIMIT_MEGABYTES)?)
}
