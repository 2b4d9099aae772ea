//! An answer that is tapped, written or sung, and its marks, note by note. A class's marks are worked
//! out from stored work, so a change to the marking changes them too.

mod alignment;
mod comparison;
mod drift;
mod rendition;
#[cfg(test)]
mod rendition_tests;
mod rendition_words;
#[cfg(test)]
mod simulated_players;
mod tapped;
mod tapped_words;
#[cfg(test)]
mod tests;
mod written;

pub use comparison::{ComparedStaff, Comparison, Sign, Whose};
pub use rendition::{RenderedNote, Rendition, RenditionMarks, Timing};
pub use tapped::{Take, TapMark, TapMarks};
pub use written::{NoteMark, PartMarks};

use crate::learner::Tally;
use crate::piece::Piece;
use crate::score::{Bars, Length, Score};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Work {
    Tapped(Take),
    /// The asked parts, in the key that they were asked in.
    Written(Score),
    Sung(Rendition),
}

stored_form! {
    enum Work {
        "tapped" => Tapped(Take),
        "written" => Written(Score),
        "sung" => Sung(Rendition),
    }
    struct Rendition {
        "cents" => cents: Vec<Option<i16>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        "starts" => starts: Vec<Option<i32>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        "played" => is_played: bool,
    }
    struct Marks {
        "total" => total: Tally,
        "bars" => bars: Vec<bool>,
    }
    struct Take {
        "crotchet_us" => crotchet_us: u32,
        "taps_ms" => taps_ms: Vec<i32>,
    }
}

/// What some work has earned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Marks {
    pub total: Tally,
    /// Whether each bar is faultless.
    pub bars: Vec<bool>,
}

impl Work {
    /// Work of the wrong kind, or that could not have been done, earns nothing.
    pub fn marks(&self, piece: &Piece) -> Marks {
        let (total, faults) = match self {
            Self::Sung(rendition) if piece.form.is_sung() => sung(rendition, piece),
            _ if piece.form.is_sung() => sung(&Rendition::default(), piece),
            Self::Tapped(take) if piece.form.is_tapped() => tapped(take, piece),
            _ if piece.form.is_tapped() => tapped(&Take::default(), piece),
            Self::Written(score) => written(&or_blank(score, piece), piece),
            Self::Tapped(_) | Self::Sung(_) => written(&piece.blank(), piece),
        };
        Marks {
            total,
            bars: faultless(piece.score.bars, &faults),
        }
    }

    /// Whether a singer gave the question up, which says nothing of their ear.
    pub(crate) fn was_not_heard(&self) -> bool {
        matches!(self, Self::Sung(it) if it.cents.is_empty())
    }

    /// No taps, no notes, or empty staves.
    pub fn none_for(piece: &Piece) -> Self {
        match piece.form {
            form if form.is_tapped() => Self::Tapped(Take::default()),
            form if form.is_sung() => Self::Sung(Rendition::default()),
            _ => Self::Written(piece.blank()),
        }
    }
}

/// The marks, and where the faults are.
fn tapped(take: &Take, piece: &Piece) -> (Tally, Vec<Length>) {
    let marks = take.marks(&piece.score);
    match marks.is_the_rhythm() {
        true => (marks.total(), marks.faults()),
        false => (marks.total(), piece.score.onsets()),
    }
}

fn sung(rendition: &Rendition, piece: &Piece) -> (Tally, Vec<Length>) {
    let marks = rendition.marks(piece);
    (marks.total(), marks.faults())
}

fn written(score: &Score, piece: &Piece) -> (Tally, Vec<Length>) {
    let parts = PartMarks::of(score, &piece.answer());
    let tallies = parts.iter().flat_map(|part| [part.pitch(), part.rhythm()]);
    (
        tallies.sum(),
        parts.iter().flat_map(PartMarks::faults).collect(),
    )
}

/// Empty staves, in place of what could not have been written for `piece`.
fn or_blank(written: &Score, piece: &Piece) -> Score {
    let fits = written.is_coherent()
        && written.bars == piece.score.bars
        && written.parts.len() == piece.asked_parts().len();
    if fits { written.clone() } else { piece.blank() }
}

fn faultless(bars: Bars, faults: &[Length]) -> Vec<bool> {
    let is_faultless = |bar| faults.iter().all(|&fault| bars.bar_of(fault) != bar);
    (0..bars.count.into()).map(is_faultless).collect()
}
