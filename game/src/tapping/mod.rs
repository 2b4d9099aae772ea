//! Tapping in time with a passage: what is tapped on, where the passage has got to, and how late a
//! device is.

mod calibration;
mod playhead;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use calibration::{Calibration, Finding, Stage};
pub use playhead::Playhead;

/// Presses that are closer than this are one tap: a chord, or a key that bounces.
pub const BOUNCE: Duration = Duration::from_millis(40);

/// A way of tapping. Each has a delay of its own.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Touch,
    Gamepad,
    Midi,
    /// Heard by a microphone.
    Claps,
}

stored_form! {
    enum Device {
        "keys" => Keys,
        "mouse" => Mouse,
        "touch" => Touch,
        "gamepad" => Gamepad,
        "midi" => Midi,
        "claps" => Claps,
    }
}

impl Device {
    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "Keys",
            Self::Mouse => "Mouse",
            Self::Touch => "Touch",
            Self::Gamepad => "Gamepad",
            Self::Midi => "MIDI",
            Self::Claps => "Claps",
        }
    }
}
