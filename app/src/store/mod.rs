//! Files that many processes share without locks.
//!
//! A **log** is a folder of append-only JSON Lines files, one for each running writer. Its contents
//! are the set of entries in all of them, so copying one log into another is a set union and doing
//! it twice changes nothing. [`Log`] keeps one up to date behind a screen; [`read`], [`append`] and
//! [`merge`] block, for commands and background jobs.
//!
//! A **document** is a small versioned JSON file that is replaced whole: see [`Document`].

mod appender;
mod damage;
mod document;
mod entry;
mod error;
mod file;
mod folder;
mod gauge;
mod keeper;
pub(crate) mod layout;
mod log;
mod merge;
mod output;
mod reader;
mod shared_document;
mod versioned;
mod worker;

pub use damage::Damage;
pub(crate) use document::{DOCUMENT_LIMIT_MEGABYTES, WithVersion, in_turn, to_json};
pub use document::{load, parse, save};
pub use entry::{Entry, Id, Order, Raw, Record, Stamp};
pub use error::Error;
pub(crate) use file::read_limited;
pub use file::{Draft, list, replace};
pub use folder::{Contents, append, delete, is_deleted, merge, read, read_raw, send};
pub(crate) use folder::{gather, log_bytes, log_files, logs_in};
pub use gauge::{Gauge, Phase};
pub use layout::data_folder;
pub(crate) use log::REFRESH_INTERVAL;
pub use log::{Log, Summary, Unwritten};
pub use merge::Merge;
pub(crate) use output::BACKUP_MARK;
pub use output::Output;
pub(crate) use shared_document::apply;
pub use shared_document::{Content, Document};
pub use versioned::Versioned;
pub(crate) use worker::Worker;
