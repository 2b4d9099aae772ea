use super::NAME_LIMIT;
use crate::store;

/// Why something could not be done with progress, in words for the person using the app.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("A profile needs a name")]
    NoName,
    #[error("A name can have up to {NAME_LIMIT} characters")]
    LongName,
    #[error("There is already a profile called “{0}”")]
    NameTaken(String),
}
