use std::ops::Range;

use crate::theory::{Key, Mode};

/// How an item is asked. A topic ignores what does not apply to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conditions {
    /// Fixes the tonic, or the root in topics without a key. Otherwise it follows from the register.
    pub key: Option<Key>,
    /// The mode of the cadence. Otherwise the one the item belongs to, or else that of `key`.
    pub mode: Option<Mode>,
    /// Root position or first inversion, in varied spacing. Otherwise root position.
    pub inversions: bool,
    pub motion: Motion,
    pub register: Register,
    /// How many notes or chords [`Item::ask_among`](super::Item::ask_among) strings together.
    pub length: u8,
    /// In a topic [in bars](super::Topic::is_in_bars), the level whose kind of piece is asked. If
    /// that is marked by note, `length` counts its bars.
    pub style: Option<u8>,
    /// The first MIDI note of the question before. This one starts on another unless its key is
    /// fixed, and an absolute pitch is more than an octave from it.
    pub away_from: Option<u8>,
    /// Gives a key's card its second voicing, so that a key asked twice running is heard anew.
    pub revoiced: bool,
}

impl Conditions {
    pub(super) const PLAIN: Self = Self {
        key: None,
        mode: None,
        inversions: false,
        motion: Motion::Up,
        register: Register::Middle,
        length: 1,
        style: None,
        away_from: None,
        revoiced: false,
    };
}

impl Default for Conditions {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// How the two notes of an interval are played.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Up,
    Down,
    Together,
    Mixed,
}

impl Motion {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Together, Self::Mixed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Together => "Together",
            Self::Mixed => "Mixed",
        }
    }
}

/// Where on the keyboard a question lies.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Register {
    Low,
    #[default]
    Middle,
    High,
    Wide,
}

impl Register {
    pub const ALL: [Self; 4] = [Self::Low, Self::Middle, Self::High, Self::Wide];

    pub fn name(self) -> &'static str {
        match self {
            Self::Low => "Low",
            Self::Middle => "Middle",
            Self::High => "High",
            Self::Wide => "Wide",
        }
    }

    /// The middles to draw from: whole octaves, so that every key is as likely as any other.
    pub(super) fn centres(self) -> Range<i16> {
        match self {
            Self::Low => 48..60,
            Self::Middle => 57..69,
            Self::High => 67..79,
            Self::Wide => 52..76,
        }
    }
}
