//! The way through with no microphone: the notes are played.

use std::time::Duration;

use crate::editor::Edit;
use crate::input::{Action, CONTROL_KEYS, Direction};
use crate::notation::in_signature;
use crate::piece::Piece;
use crate::theory::NoteName;
use crate::work::Rendition;

/// Where a first note starts, and how far one may be moved.
const MIDDLE_C: u8 = 60;
const COMPASS: [u8; 2] = [48, 84];

/// The latest notes, as many as were asked. So the player may hunt for them first.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Keys(Vec<(u8, Duration)>);

impl Keys {
    pub(super) fn notes(&self) -> Vec<u8> {
        self.0.iter().map(|it| it.0).collect()
    }

    /// Returns the note that it has entered or changed, if any.
    pub(super) fn handle(&mut self, action: Action, at: Duration, piece: &Piece) -> Option<u8> {
        let last = self.0.last().map(|it| it.0);
        let near = last.unwrap_or(MIDDLE_C);
        let note = match action {
            Action::Note(note) if CONTROL_KEYS >> (note & 127) & 1 == 0 => note & 127,
            Action::Edit(Edit::Letter(letter)) => {
                // A key signature that is not on the screen must not be guessed at.
                let is_read = piece.sung_form().is_some_and(|it| it.is_read());
                let key = piece.score.key.filter(|_| is_read);
                let sharps = key.map_or(0, |key| in_signature(letter, key.signature()));
                let class = NoteName::new(letter, sharps).pitch_class();
                let notes = (COMPASS[0]..=COMPASS[1]).filter(|it| it % 12 == class);
                notes.min_by_key(|it| it.abs_diff(near))?
            }
            Action::Move(way @ (Direction::Up | Direction::Down)) if last.is_some() => {
                let moved = near.saturating_add_signed(if way == Direction::Up { 1 } else { -1 });
                let entry = self.0.last_mut()?;
                entry.0 = moved.clamp(COMPASS[0].min(near), COMPASS[1].max(near));
                return Some(entry.0);
            }
            Action::Erase | Action::Move(Direction::Left) => {
                self.0.pop();
                return None;
            }
            Action::Move(_) => near,
            _ => return None,
        };
        if self.0.len() >= piece.sung_notes().len() {
            self.0.remove(0);
        }
        self.0.push((note, at));
        Some(note)
    }

    pub(super) fn rendition(&self, piece: &Piece) -> Option<Rendition> {
        let first = self.0.first()?.1;
        let timed = |&(note, at): &(u8, Duration)| (note, at.saturating_sub(first).as_secs_f32());
        let keys = Vec::from_iter(self.0.iter().map(timed));
        Some(Rendition::played(piece, &keys))
    }
}
