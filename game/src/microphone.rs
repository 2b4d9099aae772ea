//! What an activity knows of the microphone and of the singer.

pub use dsp::hearing::{Heard, Moment};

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
    /// It is asked for, and no sound has come from it yet.
    Opening,
    Open,
    /// It is asked for, but there is none, or it was refused.
    Unavailable,
}

/// The MIDI notes that someone sings with ease.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VoiceRange {
    pub lowest: u8,
    pub highest: u8,
}

stored_form! {
    struct VoiceRange {
        "lowest" => lowest: u8,
        "highest" => highest: u8,
    }
}
