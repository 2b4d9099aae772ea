//! Music theory, topics, and the rules of the games and drills.
//!
//! Everything here is pure: no files, clocks or threads. An activity takes an input or a tick and
//! answers with cues to play and attempts to record.

#[macro_use]
mod stored_as_text;

pub mod activity;
pub mod assignment;
pub mod chordcentration;
pub mod cue;
mod dice;
pub mod drill;
pub mod hippo_teeth;
pub mod hot_and_cold;
mod jingles;
pub mod learner;
pub mod midi_keys;
pub mod notation;
pub mod quiz;
pub mod record;
mod subject;
pub mod theory;
pub mod topic;

pub use dice::Dice;
pub use subject::Subject;
