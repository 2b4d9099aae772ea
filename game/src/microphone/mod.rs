//! What an activity knows of the microphone and of the singer.

mod check;
mod hold;
mod range;
#[cfg(test)]
mod tests;

pub use check::{CheckStage, LevelFault, VoiceCheck};
pub use dsp::hearing::{Heard, Moment};
pub use range::VoiceRange;

/// What an activity would take from a microphone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listen {
    ToVoice,
    ForClaps,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Microphone {
    /// The player has not asked for it.
    #[default]
    Off,
    /// It is asked for, and no sound has come from it since the game last went on.
    Opening,
    Open,
    /// It is asked for, but is missing, refused, stopped or silent. It may open at any moment.
    Unavailable,
}
