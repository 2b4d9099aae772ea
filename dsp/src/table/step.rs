//! What a step of each table holds, and the text that files and people know it by.

use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::Waveform;

/// Its `Display` is what [`Step::parse`] reads, and never changes.
pub trait Step: Copy + Eq + Display + Serialize + DeserializeOwned {
    /// What a new step starts as.
    const REST: Self;
    /// For the message about one that cannot be read.
    const EXAMPLES: &str;

    #[must_use]
    fn clamped(self) -> Self;

    /// The step in range that is nearest to `text`.
    fn parse(text: &str) -> Option<Self>;
}

/// The chip's control register: `pulse`, `triangle ring`, `noise gate-off`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaveStep {
    pub waveform: Waveform,
    /// Off, the envelope releases though the key is held. On again, it attacks.
    pub gate: bool,
    /// These two are on if either the step or the patch's switch says so.
    pub sync: bool,
    pub ring: bool,
}

impl WaveStep {
    pub const fn of(waveform: Waveform) -> Self {
        Self {
            waveform,
            gate: true,
            sync: false,
            ring: false,
        }
    }

    #[must_use]
    pub const fn gate_off(mut self) -> Self {
        self.gate = false;
        self
    }

    #[must_use]
    pub const fn synced(mut self) -> Self {
        self.sync = true;
        self
    }

    #[must_use]
    pub const fn ringing(mut self) -> Self {
        self.ring = true;
        self
    }
}

impl Display for WaveStep {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        self.waveform.serialize(&mut *text)?;
        let bits = [
            (self.sync, " sync"),
            (self.ring, " ring"),
            (!self.gate, " gate-off"),
        ];
        let mut set = bits.iter().filter(|(is_set, _)| *is_set);
        set.try_for_each(|(_, word)| text.write_str(word))
    }
}

impl Step for WaveStep {
    const REST: Self = Self::of(Waveform::Pulse);
    const EXAMPLES: &str = r#""pulse", "saw sync", "triangle ring" or "noise gate-off""#;

    fn clamped(self) -> Self {
        self
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace();
        let waveform = Waveform::deserialize(StrDeserializer::<Error>::new(words.next()?)).ok()?;
        words.try_fold(Self::of(waveform), |step, word| match word {
            "sync" => Some(step.synced()),
            "ring" => Some(step.ringing()),
            "gate-off" => Some(step.gate_off()),
            _ => None,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PitchStep {
    /// Semitones from the note, up to [`Self::REACH`] either way: `-12`.
    Relative(i8),
    /// A MIDI note, whichever key is played: `C4` is 60.
    Absolute(u8),
    /// One of the held keys, from 1 for the lowest to [`Self::KEYS`]: `key 2`. Past the highest
    /// they come round again, one octave up and then two.
    Key(u8),
}

const NOTE_NAMES: [&str; 12] = [
    "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
];

impl PitchStep {
    pub const REACH: i8 = 48;
    pub const KEYS: u8 = 8;
}

impl Display for PitchStep {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Relative(semitones) => write!(text, "{semitones}"),
            Self::Absolute(note) => {
                let (name, octave) = (NOTE_NAMES[usize::from(note % 12)], i16::from(note / 12));
                write!(text, "{name}{}", octave - 1)
            }
            Self::Key(place) => write!(text, "key {place}"),
        }
    }
}

impl Step for PitchStep {
    const REST: Self = Self::Relative(0);
    const EXAMPLES: &str = r#"-12, "F#3" or "key 2""#;

    fn clamped(self) -> Self {
        match self {
            Self::Relative(semitones) => Self::Relative(semitones.clamp(-Self::REACH, Self::REACH)),
            Self::Absolute(note) => Self::Absolute(note.min(127)),
            Self::Key(place) => Self::Key(place.clamp(1, Self::KEYS)),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_uppercase();
        let note = || {
            let (letter, rest) = text.split_at_checked(1)?;
            let natural = NOTE_NAMES.iter().position(|&name| name == letter)? as i16;
            let (accidental, octave) = match rest.split_at_checked(1)? {
                ("#", octave) => (1, octave),
                ("B", octave) => (-1, octave),
                _ => (0, rest),
            };
            let note = 12 * (i16::from(whole(octave)?) + 1) + natural + accidental;
            Some(Self::Absolute(note.clamp(0, 127) as u8))
        };
        let step = match text.strip_prefix("KEY") {
            Some(place) => Self::Key(whole(place)?.max(0) as u8),
            None => whole(&text).map(Self::Relative).or_else(note)?,
        };
        Some(step.clamped())
    }
}

macro_rules! offset_step {
    ($(#[$doc:meta])* $name:ident, $reach:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub struct $name(pub i8);

        impl $name {
            /// The most, either way.
            pub const REACH: i8 = $reach;
        }

        impl Display for $name {
            fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(text)
            }
        }

        impl Step for $name {
            const REST: Self = Self(0);
            const EXAMPLES: &str = "12 or -5";

            fn clamped(self) -> Self {
                Self(self.0.clamp(-Self::REACH, Self::REACH))
            }

            fn parse(text: &str) -> Option<Self> {
                Some(Self(whole(text)?).clamped())
            }
        }
    };
}

offset_step!(
    /// Per cent of a cycle, added to the pulse width.
    WidthStep,
    49
);
offset_step!(
    /// Semitones, added to the cutoff.
    FilterStep,
    72
);

fn whole(text: &str) -> Option<i8> {
    let number: f64 = text.trim().replace('−', "-").parse().ok()?;
    (!number.is_nan()).then_some(number.round() as i8)
}
