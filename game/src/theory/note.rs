use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use super::Interval;
use super::interval::MAJOR_SCALE;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Letter {
    C,
    D,
    E,
    F,
    G,
    A,
    B,
}

impl Letter {
    pub const ALL: [Self; 7] = [
        Self::C,
        Self::D,
        Self::E,
        Self::F,
        Self::G,
        Self::A,
        Self::B,
    ];

    pub const fn as_char(self) -> char {
        b"CDEFGAB"[self as usize] as char
    }
}

/// A spelled note in no particular octave. Written and parsed as `Eb` or `F#`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NoteName {
    letter: Letter,
    sharps: i8,
}

impl NoteName {
    pub(crate) const C: Self = Self::new(Letter::C, 0);

    /// `sharps` is negative for flats.
    pub(crate) const fn new(letter: Letter, sharps: i8) -> Self {
        Self { letter, sharps }
    }

    pub const fn letter(self) -> Letter {
        self.letter
    }

    /// Negative for flats.
    pub const fn sharps(self) -> i8 {
        self.sharps
    }

    /// Semitones above C, from 0 to 11.
    pub const fn pitch_class(self) -> u8 {
        self.above_c().semitones().rem_euclid(12) as u8
    }

    pub const fn in_octave(self, octave: i8) -> Pitch {
        Pitch { name: self, octave }
    }

    /// The rising interval from `lower` to this note, within an octave.
    pub(crate) fn above(self, lower: Self) -> Interval {
        (self.above_c() + -lower.above_c()).simple()
    }

    /// The natural name of a pitch class, or its sharp and then its flat name.
    pub(crate) fn spellings(pitch_class: u8) -> Vec<Self> {
        let with = |sharps| {
            let names = Letter::ALL.map(|letter| Self::new(letter, sharps));
            names
                .into_iter()
                .find(|name| name.pitch_class() == pitch_class % 12)
        };
        match with(0) {
            Some(natural) => vec![natural],
            None => [with(1), with(-1)].into_iter().flatten().collect(),
        }
    }

    const fn above_c(self) -> Interval {
        let semitones = MAJOR_SCALE[self.letter as usize] + self.sharps as i16;
        Interval::new(self.letter as i16, semitones)
    }
}

impl Add<Interval> for NoteName {
    type Output = Self;

    fn add(self, interval: Interval) -> Self {
        (self.in_octave(4) + interval).name
    }
}

/// A spelled note in an octave. Written and parsed as `Eb4`; middle C is `C4`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pitch {
    pub name: NoteName,
    /// The octave of the letter, so B♯3 sounds as C4.
    pub octave: i8,
}

impl Pitch {
    pub(crate) const MIDDLE_C: Self = NoteName::C.in_octave(4);

    pub fn midi(self) -> u8 {
        (60 + (self - Self::MIDDLE_C).semitones()).clamp(0, 127) as u8
    }

    /// Lines and spaces above middle C.
    pub fn staff_steps(self) -> i16 {
        (self - Self::MIDDLE_C).steps()
    }
}

impl Add<Interval> for Pitch {
    type Output = Self;

    fn add(self, interval: Interval) -> Self {
        let above_c = self.name.above_c() + interval;
        let letter = Letter::ALL[above_c.simple().steps() as usize];
        let octave = i16::from(self.octave) + above_c.steps().div_euclid(7);
        NoteName::new(letter, above_c.alteration() as i8).in_octave(octave as i8)
    }
}

impl Sub for Pitch {
    type Output = Interval;

    fn sub(self, other: Self) -> Interval {
        let octaves = i16::from(self.octave) - i16::from(other.octave);
        (self.name.above_c() + -other.name.above_c()).plus_octaves(octaves)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a note")]
pub struct UnknownNote(String);

impl FromStr for NoteName {
    type Err = UnknownNote;

    fn from_str(text: &str) -> Result<Self, UnknownNote> {
        let unknown = || UnknownNote(text.to_owned());
        let mut chars = text.trim().chars();
        let first = chars.next().ok_or_else(unknown)?.to_ascii_uppercase();
        let letter = Letter::ALL
            .into_iter()
            .find(|letter| letter.as_char() == first);
        let sharps = match chars.as_str() {
            "" | "♮" => 0,
            "#" | "♯" => 1,
            "b" | "B" | "♭" => -1,
            "##" | "♯♯" => 2,
            "bb" | "♭♭" => -2,
            _ => return Err(unknown()),
        };
        Ok(Self::new(letter.ok_or_else(unknown)?, sharps))
    }
}

impl FromStr for Pitch {
    type Err = UnknownNote;

    fn from_str(text: &str) -> Result<Self, UnknownNote> {
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
        match (name.parse::<NoteName>(), text[name.len()..].parse()) {
            (Ok(name), Ok(octave @ 0..=9)) => Ok(name.in_octave(octave)),
            _ => Err(UnknownNote(text.to_owned())),
        }
    }
}

impl fmt::Display for NoteName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.sharps < 0 { "b" } else { "#" };
        let signs = sign.repeat(self.sharps.unsigned_abs().into());
        write!(f, "{}{signs}", self.letter.as_char())
    }
}

impl fmt::Display for Pitch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.octave)
    }
}

stored_as_text!(NoteName, Pitch);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn adding_an_interval_spells_the_note() {
        for (from, interval, to, midi) in [
            ("C4", Interval::MINOR_3, "Eb4", 63),
            ("G#3", Interval::MAJOR_3, "B#3", 60),
            ("G#3", Interval::MAJOR_7, "F##4", 67),
            ("Ab3", Interval::MINOR_3, "Cb4", 59),
            ("C4", Interval::DIMINISHED_7, "Bbb4", 69),
            ("D4", -Interval::MAJOR_3, "Bb3", 58),
        ] {
            let from: Pitch = from.parse().unwrap();
            let sum = from + interval;
            assert_eq!((sum.to_string().as_str(), sum.midi()), (to, midi));
            assert_eq!(sum - from, interval);
            assert_eq!(to.parse(), Ok(sum));
        }
    }

    #[test]
    fn nonsense_is_no_pitch() {
        for text in ["", "4", "C", "H4", "C#b4", "C99", "é4"] {
            assert!(text.parse::<Pitch>().is_err(), "{text}");
        }
    }
}
