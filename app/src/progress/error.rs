use super::{NameError, Profile};
use crate::platform::{Interrupted, Location};
use crate::store;

/// Room for about 1.75 million answers.
pub(super) const BACKUP_LIMIT_MEGABYTES: u64 = 500;

/// Why something could not be done with progress, in words for the person using the app.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("No profile is called “{0}”. {listed}", listed = names(.1))]
    NoSuchProfile(String, Vec<Profile>),
    #[error("{0} is not a Chordcentration backup")]
    NotABackup(Location),
    #[error("There is nothing to back up in {0}{skipped}", skipped = sentences(.1))]
    NothingToBackUp(Location, Vec<String>),
    #[error(
        "There is more here than the {BACKUP_LIMIT_MEGABYTES} MB that a backup can hold. Copy the data folder instead"
    )]
    TooMuch,
    #[error("{0} holds what this backup would lack: {1}. Choose another name")]
    WouldLose(Location, String),
    #[error("There are no answers to export, so the earlier export in {0} stays")]
    NothingToExport(Location),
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
