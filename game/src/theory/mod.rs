//! Spelled notes, intervals, keys and four-part harmony.
//!
//! Notes are only ever reached by adding an [`Interval`] to another note, so the third of C minor
//! is E flat and never D sharp.

mod analysis;
mod clef;
mod interval;
mod key;
mod naming;
mod note;
mod numeral;
mod pitch_classes;
mod stored;
mod voice_leading;

pub(crate) use analysis::root;
pub use clef::Clef;
pub use interval::Interval;
pub use key::{Key, Mode, UnknownKey};
pub use naming::{CadenceNames, Naming, NoteNames};
pub use note::{Letter, NoteName, Pitch, UnknownNote};
pub(crate) use numeral::{Numeral, chords};
pub(crate) use pitch_classes::PitchClasses;
pub(crate) use voice_leading::{lead_voices, lead_voices_from_bass};
