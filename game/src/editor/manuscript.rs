//! The staves as they stand, with the cursor and the pen.

use super::entries::{Entries, Entry};
use super::{Edit, Refusal, WrittenNote};
use crate::piece::Piece;
use crate::score::{Bars, Base, Head, Length, Line, Score, Value};
use crate::theory::Pitch;

/// So that all of it and the right answer can be played as one phrase.
const MOST_ENTRIES: usize = 160;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Cursor {
    pub part: usize,
    /// Where the next note goes.
    pub place: Length,
    /// It came here by writing, so the note before it is the one to be changed.
    pub(super) has_written: bool,
}

/// How the next note will be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    pub base: Base,
    pub is_triplet: bool,
    /// Only for a drum.
    pub is_rest: bool,
    pub inserts: bool,
    /// The value was picked for this very note. Otherwise one that is written over keeps its own.
    pub(super) is_picked: bool,
}

impl Pen {
    /// Triplets go by the beat, so nothing longer than a crotchet is one.
    pub fn value(self) -> Value {
        Value {
            is_triplet: self.is_triplet && self.base.length() <= Length::CROTCHET,
            ..self.base.into()
        }
    }
}

/// It holds nothing of the answer but the pitches that are given.
#[derive(Debug, Clone, PartialEq)]
pub struct Manuscript {
    pub(super) blank: Score,
    pub(super) given: Vec<Option<Pitch>>,
    pub(super) parts: Vec<Entries>,
    pub cursor: Cursor,
    pub pen: Pen,
}

impl Manuscript {
    pub(super) fn new(piece: &Piece) -> Self {
        Self {
            blank: piece.blank(),
            given: piece.given_pitches(),
            parts: vec![Entries::default(); piece.asked_parts().len()],
            cursor: Cursor::default(),
            pen: Pen {
                base: Base::Crotchet,
                is_triplet: false,
                is_rest: false,
                inserts: false,
                is_picked: false,
            },
        }
    }

    /// Whether one that was read from a file could have been written for `piece`.
    pub(crate) fn is_coherent(&self, piece: &Piece) -> bool {
        let has_fitting_heads = |(part, entries): (usize, &Entries)| {
            entries
                .all
                .iter()
                .all(|entry| self.can_hold(part, entry.head))
        };
        self.blank == piece.blank()
            && self.given == piece.given_pitches()
            && self.parts.len() == self.blank.parts.len()
            && self.parts.iter().all(|it| it.are_in_order(self.bars()))
            && self.parts.iter().enumerate().all(has_fitting_heads)
            && self.check().is_ok()
            && self.cursor.part < self.parts.len()
            && self.stops().contains(&self.cursor.place)
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        if self.parts.iter().map(|it| it.all.len()).sum::<usize>() > MOST_ENTRIES {
            return Err(Refusal::TooManyNotes);
        }
        self.parts.iter().try_for_each(|it| it.check(self.bars()))
    }

    /// The bars, the key and the clefs.
    pub fn blank(&self) -> &Score {
        &self.blank
    }

    pub fn bars(&self) -> Bars {
        self.blank.bars
    }

    pub fn is_for_drum(&self) -> bool {
        self.blank.key.is_none()
    }

    /// The first pitch of each part.
    pub fn given(&self) -> &[Option<Pitch>] {
        &self.given
    }

    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(|entries| entries.all.is_empty())
    }

    /// Whether no gap is left.
    pub fn is_full(&self) -> bool {
        let filled = |entries: &Entries| entries.all.iter().map(|it| it.length).sum::<Length>();
        (self.parts.iter()).all(|entries| filled(entries) == self.bars().length())
    }

    /// A part's notes, and rests that stand for its gaps: together they fill the bars.
    pub fn written(&self, part: usize) -> Vec<WrittenNote> {
        self.parts[part].written(self.bars())
    }

    /// What is handed in. A gap is a rest, and each part stops at its last entry.
    pub fn score(&self) -> Score {
        let mut score = self.blank.clone();
        for (index, part) in score.parts.iter_mut().enumerate() {
            let mut written = self.written(index);
            written.retain(|it| it.start < self.parts[index].end());
            let notes = written.iter().map(|it| it.note).collect();
            part.line = Line { notes };
        }
        score
    }

    /// Where the note was entered that a change would act on.
    pub fn selected(&self) -> Option<Length> {
        Some(self.entries().all[self.target()?].start)
    }

    /// Where the note starts that has just been written, or else where the cursor is.
    pub fn place_in_hand(&self) -> Length {
        self.in_hand()
            .map_or(self.cursor.place, |entry| entry.start)
    }

    /// What `edit` has just written, changed or moved to since it was as `before`.
    pub(crate) fn head_to_sound(&self, before: &Self, edit: Edit) -> Option<Head> {
        let entry = match edit {
            Edit::Erase | Edit::Delete | Edit::Undo | Edit::Redo => None,
            Edit::Go(_) | Edit::Point { .. } | Edit::Put { .. } => self.in_hand(),
            _ if (self.cursor, &self.parts) == (before.cursor, &before.parts) => None,
            _ => self.target().map(|index| self.entries().all[index]),
        };
        Some(entry?.head)
    }

    /// What has just been written or moved to, unless that is a gap.
    pub(super) fn in_hand(&self) -> Option<Entry> {
        let index = self.just_written().or(self.at_cursor())?;
        Some(self.entries().all[index])
    }

    pub(super) fn target(&self) -> Option<usize> {
        let before = self.entries().ending_at(self.cursor.place);
        self.just_written().or(self.at_cursor()).or(before)
    }

    pub(super) fn just_written(&self) -> Option<usize> {
        let before = self.entries().ending_at(self.cursor.place);
        before.filter(|_| self.cursor.has_written)
    }

    pub(super) fn at_cursor(&self) -> Option<usize> {
        self.entries().starting_at(self.cursor.place)
    }

    pub(super) fn stops(&self) -> Vec<Length> {
        self.entries().stops(self.bars())
    }

    /// Those of the cursor's part.
    pub(super) fn entries(&self) -> &Entries {
        &self.parts[self.cursor.part]
    }

    pub(super) fn entries_mut(&mut self) -> &mut Entries {
        &mut self.parts[self.cursor.part]
    }
}
