//! How long a note is written to last.

use super::Length;
use crate::theory::{CadenceNames, Naming};

/// A note's shape, from the longest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Base {
    Semibreve,
    Minim,
    Crotchet,
    Quaver,
    Semiquaver,
}

impl Base {
    pub const ALL: [Self; 5] = [
        Self::Semibreve,
        Self::Minim,
        Self::Crotchet,
        Self::Quaver,
        Self::Semiquaver,
    ];

    /// How many of it make a semibreve.
    pub const fn denominator(self) -> u8 {
        1 << self as u8
    }

    pub fn length(self) -> Length {
        Length::CROTCHET * 4 / self.denominator().into()
    }

    /// Or beams.
    pub fn flags(self) -> usize {
        (self as usize).saturating_sub(Self::Crotchet as usize)
    }

    pub fn name(self, naming: Naming) -> &'static str {
        let names = match naming.cadences {
            CadenceNames::British => ["semibreve", "minim", "crotchet", "quaver", "semiquaver"],
            CadenceNames::American => ["whole", "half", "quarter", "eighth", "sixteenth"],
        };
        names[self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    pub base: Base,
    pub is_dotted: bool,
    /// Three in the time of two.
    pub is_triplet: bool,
}

impl From<Base> for Value {
    fn from(base: Base) -> Self {
        Self {
            base,
            is_dotted: false,
            is_triplet: false,
        }
    }
}

impl Value {
    /// The one that lasts exactly so long, if any does.
    pub fn lasting(length: Length, is_triplet: bool) -> Option<Self> {
        let with_and_without_dot = |base| {
            [false, true].map(|is_dotted| Self {
                base,
                is_dotted,
                is_triplet,
            })
        };
        let mut all = Base::ALL.into_iter().flat_map(with_and_without_dot);
        all.find(|value| value.length() == length)
    }

    pub fn length(self) -> Length {
        let halves = if self.is_dotted { 3 } else { 2 };
        let thirds = if self.is_triplet { 2 } else { 3 };
        self.base.length() * halves * thirds / 6
    }

    /// "dotted crotchet", "triplet eighth".
    pub fn name(self, naming: Naming) -> String {
        let dotted = if self.is_dotted { "dotted " } else { "" };
        let triplet = if self.is_triplet { "triplet " } else { "" };
        format!("{dotted}{triplet}{}", self.base.name(naming))
    }
}
