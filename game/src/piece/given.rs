//! What may be shown of a piece before it is answered.

use super::{Form, Piece};
use crate::score::Score;
use crate::theory::Pitch;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Given<'a> {
    /// Even its bars would tell.
    Nothing,
    /// One of them is played.
    Patterns(&'a [Score]),
    /// To perform, or to follow.
    Score(&'a Score),
    /// Only how many there are.
    Bars(u8),
    /// Empty, but for each part's first pitch.
    Staves {
        blank: Score,
        first_pitches: Vec<Option<Pitch>>,
    },
}

impl Piece {
    pub fn given(&self) -> Given<'_> {
        match self.form {
            Form::Sung(form) if form.is_read() => Given::Score(&self.score),
            Form::Cells | Form::Counted | Form::Sung(_) => Given::Nothing,
            Form::Pick => Given::Patterns(&self.patterns),
            Form::TapAtSight => Given::Score(&self.score),
            Form::AgainstScore => self.original.as_ref().map_or(Given::Nothing, Given::Score),
            Form::PlayedTwice => Given::Bars(self.score.bars.count),
            Form::TapBack | Form::Write | Form::WriteUpper | Form::WriteLower => Given::Staves {
                blank: self.blank(),
                first_pitches: self.given_pitches(),
            },
        }
    }

    /// Which of the patterns is played.
    pub fn heard_pattern(&self) -> Option<usize> {
        self.patterns.iter().position(|it| *it == self.score)
    }

    /// What a pattern is called by.
    pub fn letter(pattern: usize) -> char {
        ('A'..='Z').nth(pattern).unwrap_or('?')
    }
}
