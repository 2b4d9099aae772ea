//! Music theory, topics, and the rules of the games and drills.
//!
//! Everything here is pure: no files, clocks or threads. An activity takes an input or a tick and
//! answers with cues to play and attempts to record.

#[macro_use]
mod stored_as_text;

mod dice;
pub mod theory;
pub mod topic;

pub use dice::Dice;
