use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Rem, Sub};

use serde::{Deserialize, Serialize};

/// An exact stretch of musical time, or a place that far from the start. Written in crotchets, as
/// a fraction such as `3/2`.
#[derive(
    Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Length(i32);

impl Length {
    /// As in MIDI's clock. It is the fewest that hold a dotted semiquaver and a triplet one.
    pub const TICKS_PER_CROTCHET: i32 = 24;

    pub const ZERO: Self = Self(0);
    pub const SEMIQUAVER: Self = Self(6);
    pub const QUAVER: Self = Self(12);
    pub const CROTCHET: Self = Self(24);
    pub const DOTTED_CROTCHET: Self = Self(36);

    pub const fn of_ticks(ticks: i32) -> Self {
        Self(ticks)
    }

    /// The nearest to a number of crotchets.
    pub fn near(crotchets: f32) -> Self {
        Self((crotchets * Self::TICKS_PER_CROTCHET as f32).round() as i32)
    }

    pub const fn ticks(self) -> i32 {
        self.0
    }

    pub fn crotchets(self) -> f32 {
        self.0 as f32 / Self::TICKS_PER_CROTCHET as f32
    }

    pub fn is_multiple_of(self, unit: Self) -> bool {
        self % unit == Self::ZERO
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

impl Div<i32> for Length {
    type Output = Self;

    fn div(self, parts: i32) -> Self {
        Self(self.0 / parts)
    }
}

/// Never negative.
impl Rem for Length {
    type Output = Self;

    fn rem(self, unit: Self) -> Self {
        Self(self.0.rem_euclid(unit.0))
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = Self::TICKS_PER_CROTCHET;
        let is_exact = |parts: &i32| self.0 * parts % whole == 0;
        match (1..whole).find(is_exact).unwrap_or(whole) {
            1 => write!(f, "{}", self.0 / whole),
            parts => write!(f, "{}/{parts}", self.0 * parts / whole),
        }
    }
}
