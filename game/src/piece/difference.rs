//! The one note in which a changed piece differs from its original.

use std::ops::Range;

use super::Piece;
use crate::score::{Length, Tone, Value};
use crate::theory::{Key, Naming};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    /// Its places in the changed line: several, if they are tied.
    pub notes: Range<usize>,
    pub original_notes: Range<usize>,
    was: Tone,
    is: Tone,
    key: Key,
}

impl Piece {
    pub fn difference(&self) -> Option<Difference> {
        let original = &self.original.as_ref()?.parts.first()?.line;
        let changed = &self.score.parts.first()?.line;
        let mut pairs = original
            .tones()
            .into_iter()
            .zip(changed.tones())
            .enumerate();
        let (tone, (was, is)) =
            pairs.find(|(_, (was, is))| (was.start, was.pitch) != (is.start, is.pitch))?;
        Some(Difference {
            notes: changed.notes_of_tones().swap_remove(tone),
            original_notes: original.notes_of_tones().swap_remove(tone),
            was,
            is,
            key: self.score.key?,
        })
    }
}

impl Difference {
    /// "F♯ in place of D", "a note comes one quaver later".
    pub fn in_words(&self, naming: Naming) -> String {
        let name = |tone: Tone| tone.pitch.map(|it| naming.note(it.name, self.key));
        if self.is.start == self.was.start {
            let [is, was] = [self.is, self.was].map(|it| name(it).unwrap_or_default());
            return format!("{is} in place of {was}");
        }
        let by = (self.is.start - self.was.start).ticks();
        let when = if by > 0 { "later" } else { "sooner" };
        match Value::lasting(Length::of_ticks(by.abs()), false) {
            Some(value) => format!("a note comes one {} {when}", value.name(naming)),
            None => format!("a note comes {when}"),
        }
    }
}
