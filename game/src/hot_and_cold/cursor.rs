//! Arrow keys and gamepads. From the symbols, up leads to the guess being built, then to earlier rows.

use serde::{Deserialize, Serialize};

use super::{HotAndCold, SLOTS};
use crate::input::Direction::{self, Down, Left, Right, Up};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cursor {
    Symbol(usize),
    /// YES or NO, which take the symbols' place once the guess is full.
    Answer(bool),
    Slot(usize),
    Row(usize),
}

impl HotAndCold {
    pub(super) fn moved_cursor(&self, direction: Direction) -> Cursor {
        let along = |index: usize, count: usize| match direction {
            Left => (index + count - 1) % count,
            _ => (index + 1) % count,
        };
        let home = match self.guess() {
            Some(_) => Cursor::Answer(true),
            None => Cursor::Symbol(0),
        };
        match (self.cursor, direction) {
            (Cursor::Symbol(symbol), Left | Right) => {
                Cursor::Symbol(along(symbol, self.items.len()))
            }
            (Cursor::Answer(yes), Left | Right) => Cursor::Answer(!yes),
            (Cursor::Symbol(_) | Cursor::Answer(_), Up) => Cursor::Slot(0),
            (Cursor::Slot(slot), Left | Right) => Cursor::Slot(along(slot, SLOTS)),
            (Cursor::Slot(_), Down) => home,
            (Cursor::Slot(_), Up) if !self.rows.is_empty() => Cursor::Row(self.rows.len() - 1),
            (Cursor::Row(row), Up) => Cursor::Row(row.saturating_sub(1)),
            (Cursor::Row(row), Down) if row + 1 < self.rows.len() => Cursor::Row(row + 1),
            (Cursor::Row(_), Down) => Cursor::Slot(0),
            (cursor, _) => cursor,
        }
    }

    pub(super) fn cursor_is_on_board(&self) -> bool {
        match self.cursor {
            Cursor::Symbol(symbol) => symbol < self.items.len(),
            Cursor::Answer(_) => true,
            Cursor::Slot(slot) => slot < SLOTS,
            Cursor::Row(row) => row < self.rows.len(),
        }
    }
}
