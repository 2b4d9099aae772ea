use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::Length;

/// A time signature. Written and parsed as `6/8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Metre {
    count: u8,
    unit: u8,
}

impl Metre {
    pub const TWO_FOUR: Self = Self::new(2, 4);
    pub const THREE_FOUR: Self = Self::new(3, 4);
    pub const FOUR_FOUR: Self = Self::new(4, 4);
    pub const FIVE_FOUR: Self = Self::new(5, 4);
    pub const FIVE_EIGHT: Self = Self::new(5, 8);
    pub const SIX_EIGHT: Self = Self::new(6, 8);
    pub const SEVEN_EIGHT: Self = Self::new(7, 8);
    pub const NINE_EIGHT: Self = Self::new(9, 8);
    pub const TWELVE_EIGHT: Self = Self::new(12, 8);

    const MOST_BEATS: u8 = 8;

    const fn new(count: u8, unit: u8) -> Self {
        Self { count, unit }
    }

    /// With so many equal beats, from one to eight.
    pub fn with_beats(beats: usize, is_compound: bool) -> Self {
        let beats = beats.clamp(1, Self::MOST_BEATS.into()) as u8;
        match is_compound {
            true => Self::new(3 * beats, 8),
            false => Self::new(beats, 4),
        }
    }

    /// The upper figure.
    pub fn count(self) -> u8 {
        self.count
    }

    /// The lower figure.
    pub fn unit(self) -> u8 {
        self.unit
    }

    /// Whether its beats are crotchets.
    pub fn is_simple(self) -> bool {
        self.unit == 4
    }

    /// Whether its beats are dotted crotchets.
    pub fn is_compound(self) -> bool {
        self.unit == 8 && self.count.is_multiple_of(3)
    }

    pub fn bar(self) -> Length {
        Length::CROTCHET * 4 * self.count.into() / self.unit.into()
    }

    /// What a tempo counts: the beat or, where beats differ, the long one.
    pub fn beat(self) -> Length {
        match self.is_simple() {
            true => Length::CROTCHET,
            false => Length::DOTTED_CROTCHET,
        }
    }

    /// The beats of a bar, from its start. Five quavers go as 2 + 3, and seven as 2 + 2 + 3.
    pub fn beats(self) -> Vec<Range<Length>> {
        let (mut beats, mut start) = (Vec::new(), Length::ZERO);
        while start < self.bar() {
            let is_long = self.is_compound() || self.bar() - start == Length::DOTTED_CROTCHET;
            let length = if is_long {
                self.beat()
            } else {
                Length::CROTCHET
            };
            beats.push(start..start + length);
            start += length;
        }
        beats
    }

    /// Where the lesser accent falls, in a bar that has one. Five crotchets go as 3 + 2.
    pub fn middle(self) -> Option<Length> {
        let beats = self.beats();
        (beats.len() >= 4).then(|| beats[beats.len().div_ceil(2)].start)
    }
}

impl fmt::Display for Metre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.unit)
    }
}

impl FromStr for Metre {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let even = (1..=Self::MOST_BEATS.into())
            .flat_map(|beats| [false, true].map(|it| Self::with_beats(beats, it)));
        let mut all = even.chain([Self::FIVE_EIGHT, Self::SEVEN_EIGHT]);
        let found = all.find(|metre| metre.to_string() == text);
        found.ok_or_else(|| format!("\"{text}\" is not a metre"))
    }
}

stored_as_text!(Metre);
