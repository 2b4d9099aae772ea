use std::path::PathBuf;

use super::{BACKUP_LIMIT_MEGABYTES, NAME_LIMIT, Profile};
use crate::store;

/// Why something could not be done with progress, in words for the person using the app.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("A profile needs a name")]
    NoName,
    #[error("A name can have up to {NAME_LIMIT} characters")]
    LongName,
    #[error("There is already a profile called “{0}”")]
    NameTaken(String),
    #[error("No profile is called “{0}”. {listed}", listed = names(.1))]
    NoSuchProfile(String, Vec<Profile>),
    #[error("{} is not a Chordcentration backup", .0.display())]
    NotABackup(PathBuf),
    #[error("There is nothing to back up in {}{skipped}", .0.display(), skipped = sentences(.1))]
    NothingToBackUp(PathBuf, Vec<String>),
    #[error(
        "There is more here than the {BACKUP_LIMIT_MEGABYTES} MB that a backup can hold. Copy the data folder instead"
    )]
    TooMuch,
    #[error("{} holds what this backup would lack: {lost}. Choose another name", .0.display(), lost = .1)]
    WouldLose(PathBuf, String),
    #[error("There are no answers to export, so the earlier export in {} stays", .0.display())]
    NothingToExport(PathBuf),
}

fn sentences(lines: &[String]) -> String {
    lines.iter().map(|line| format!(". {line}")).collect()
}

fn names(profiles: &[Profile]) -> String {
    let names: Vec<_> = profiles.iter().map(|it| it.name.as_str()).collect();
    match names[..] {
        [] => "There are none yet".to_owned(),
        _ => format!("The profiles are: {}", names.join(", ")),
    }
}
