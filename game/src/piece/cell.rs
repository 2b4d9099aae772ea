use std::ops::Range;

use crate::score::{Length, Line, Metre};

/// Where notes are struck in one beat, in twelfths of it. So three even notes are one cell, whether
/// they are written as a triplet or in compound time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cell(&'static [u8]);

const TWELFTHS: i32 = 12;

/// Named by the syllables that Kodály's teachers say them with.
impl Cell {
    pub(crate) const TA: Self = Self(&[0]);
    /// A rest, or the note before held on.
    pub(crate) const REST: Self = Self(&[]);
    pub(crate) const TI_TI: Self = Self(&[0, 6]);
    pub(crate) const REST_TI: Self = Self(&[6]);
    pub(crate) const TIKA_TIKA: Self = Self(&[0, 3, 6, 9]);
    pub(crate) const TI_TIKA: Self = Self(&[0, 6, 9]);
    pub(crate) const TIKA_TI: Self = Self(&[0, 3, 6]);
    pub(crate) const TIM_KA: Self = Self(&[0, 9]);
    pub(crate) const KA_TIM: Self = Self(&[0, 3]);
    pub(crate) const KA_TI_KA: Self = Self(&[0, 3, 9]);
    pub(crate) const TRI_O_LA: Self = Self(&[0, 4, 8]);
    pub(crate) const TA_TI: Self = Self(&[0, 8]);
    pub(crate) const TI_TA: Self = Self(&[0, 4]);
    pub(crate) const REST_LA: Self = Self(&[8]);
    pub(crate) const TIM_KA_TI: Self = Self(&[0, 6, 8]);
    pub(crate) const TI_TIKA_TI: Self = Self(&[0, 4, 6, 8]);

    pub(super) fn onsets(self, beat: Range<Length>) -> impl Iterator<Item = Length> {
        let place = move |&it: &u8| beat.start + (beat.end - beat.start) * it.into() / TWELFTHS;
        self.0.iter().map(place)
    }

    pub(crate) fn starts_on_the_beat(self) -> bool {
        self.0.first() == Some(&0)
    }

    /// Whether its last note leaves less than a third of the beat.
    pub(super) fn ends_hurriedly(self) -> bool {
        self.0.last() > Some(&8)
    }

    pub(super) fn is_in_thirds(self) -> bool {
        self.0.iter().any(|it| it % 3 != 0)
    }

    pub(super) fn is_in_halves(self) -> bool {
        !self.is_in_thirds() && self.is_divided()
    }

    /// Whether any note is struck off the beat.
    pub(super) fn is_divided(self) -> bool {
        self.0.iter().any(|&it| it != 0)
    }

    pub(super) fn is_in_quarters(self) -> bool {
        self.0.iter().any(|it| it % 2 != 0)
    }

    /// Only simple time has triplets, and none has duplets.
    pub(super) fn fits(self, beat: Length, metre: Metre) -> bool {
        match beat {
            Length::DOTTED_CROTCHET => !self.is_in_halves(),
            _ => metre.is_simple() || !self.is_in_thirds(),
        }
    }

    /// Whether these cells together are written in compound time.
    pub(crate) fn are_compound(cells: &[Self]) -> bool {
        cells.iter().any(|it| it.is_in_thirds()) && !cells.iter().any(|it| it.is_in_halves())
    }

    pub(crate) fn is_at(self, beat: Range<Length>, line: &Line) -> bool {
        let starts = line.tones().into_iter().map(|tone| tone.start);
        (self.onsets(beat.clone())).eq(starts.filter(|start| beat.contains(start)))
    }
}
