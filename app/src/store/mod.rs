//! Files that many processes share without locks.
//!
//! A **log** is a folder of append-only JSON Lines files, one for each running writer. Its contents
//! are the set of entries in all of them, so copying one log into another is a set union and doing
//! it twice changes nothing. [`Log`] keeps one up to date behind a screen; [`read`], [`append`] and
//! [`merge`] block, for commands and background jobs.
//!
//! A **document** is a small versioned JSON file that is replaced whole: see [`Document`].

mod appender;
mod document;
mod entry;
mod error;
mod file;
mod folder;
mod keeper;
pub(crate) mod layout;
mod log;
mod output;
mod reader;
mod versioned;
mod worker;

pub use document::{Document, load, parse, save};
pub use entry::{Entry, Id, Raw, Record, Stamp};
pub use error::Error;
pub(crate) use file::read_limited;
pub use file::{Draft, list, replace};
pub use folder::{Contents, append, delete, is_deleted, merge, read, read_raw, send};
pub use layout::data_folder;
pub(crate) use log::REFRESH_INTERVAL;
pub use log::{Log, Summary};
pub(crate) use output::BACKUP_MARK;
pub use output::Output;
pub use reader::Damage;
pub use versioned::Versioned;
pub(crate) use worker::Worker;
