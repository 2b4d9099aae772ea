//! Worksheets: a sheet to print, its answer key, and the recording that goes with them.
//!
//! A [`WorksheetSpec`] becomes a [`Worksheet`], which `layout` sets as pages to print and
//! preview, and which `audio` records. [`WorksheetJobs`] do it behind a screen.

mod audio;
mod choices;
mod files;
mod jobs;
mod layout;
mod mp3;
mod pacing;
mod preview;
mod sheet;
mod spec;
mod style;
mod table;
mod wording;

pub use audio::clock_time;
pub use choices::Choices;
pub use files::{FILE_NAMES, file_names};
pub use jobs::WorksheetJobs;
pub use mp3::{MAILABLE_BYTES, megabytes};
pub use preview::{Preview, PreviewPage, PreviewQuestion};
pub use sheet::{Error, Side, Worksheet};
pub use spec::WorksheetSpec;
