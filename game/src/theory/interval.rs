use std::ops::{Add, Neg};

/// A distance between two notes, in staff steps and in semitones. Negative is downwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Interval {
    steps: i16,
    semitones: i16,
}

impl Interval {
    pub(crate) const UNISON: Self = Self::new(0, 0);
    pub(crate) const MINOR_2: Self = Self::new(1, 1);
    pub(crate) const MAJOR_2: Self = Self::new(1, 2);
    pub(crate) const MINOR_3: Self = Self::new(2, 3);
    pub(crate) const MAJOR_3: Self = Self::new(2, 4);
    pub(crate) const PERFECT_4: Self = Self::new(3, 5);
    pub(crate) const AUGMENTED_4: Self = Self::new(3, 6);
    pub(crate) const DIMINISHED_5: Self = Self::new(4, 6);
    pub(crate) const PERFECT_5: Self = Self::new(4, 7);
    pub(crate) const AUGMENTED_5: Self = Self::new(4, 8);
    pub(crate) const MINOR_6: Self = Self::new(5, 8);
    pub(crate) const MAJOR_6: Self = Self::new(5, 9);
    pub(crate) const DIMINISHED_7: Self = Self::new(6, 9);
    pub(crate) const MINOR_7: Self = Self::new(6, 10);
    pub(crate) const MAJOR_7: Self = Self::new(6, 11);
    pub(crate) const OCTAVE: Self = Self::new(7, 12);

    pub(crate) const fn new(steps: i16, semitones: i16) -> Self {
        Self { steps, semitones }
    }

    /// Lines and spaces moved: 2 for any third.
    pub const fn steps(self) -> i16 {
        self.steps
    }

    pub const fn semitones(self) -> i16 {
        self.semitones
    }

    pub(crate) const fn plus_octaves(self, octaves: i16) -> Self {
        Self::new(self.steps + 7 * octaves, self.semitones + 12 * octaves)
    }

    /// The same interval brought within one rising octave.
    pub(crate) const fn simple(self) -> Self {
        self.plus_octaves(-self.steps.div_euclid(7))
    }

    /// Semitones wider than the major or perfect interval of as many steps.
    pub(crate) const fn alteration(self) -> i16 {
        let simple = self.simple();
        simple.semitones - MAJOR_SCALE[simple.steps as usize]
    }
}

pub(super) const MAJOR_SCALE: [i16; 7] = [0, 2, 4, 5, 7, 9, 11];

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.steps + other.steps, self.semitones + other.semitones)
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.steps, -self.semitones)
    }
}
