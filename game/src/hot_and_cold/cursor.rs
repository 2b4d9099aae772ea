//! Arrow keys and gamepads. From the symbols, up leads to the guess being built, then to earlier rows.

use super::code::SLOTS;
use crate::input::Direction::{self, Down, Left, Right, Up};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Symbol(usize),
    /// YES or NO, which take the symbols' place once the guess is full.
    Answer(bool),
    Slot(usize),
    Row(usize),
}

impl Cursor {
    /// On a board with so many symbols and rows.
    pub(super) fn moved(self, to: Direction, symbols: usize, rows: usize, is_full: bool) -> Self {
        let along = |index: usize, count: usize| match to {
            Left => (index + count - 1) % count,
            _ => (index + 1) % count,
        };
        match (self, to) {
            (Self::Symbol(symbol), Left | Right) => Self::Symbol(along(symbol, symbols)),
            (Self::Answer(yes), Left | Right) => Self::Answer(!yes),
            (Self::Symbol(_) | Self::Answer(_), Up) => Self::Slot(0),
            (Self::Slot(slot), Left | Right) => Self::Slot(along(slot, SLOTS)),
            (Self::Slot(_), Down) if is_full => Self::Answer(true),
            (Self::Slot(_), Down) => Self::Symbol(0),
            (Self::Slot(_), Up) if rows > 0 => Self::Row(rows - 1),
            (Self::Row(row), Up) => Self::Row(row.saturating_sub(1)),
            (Self::Row(row), Down) if row + 1 < rows => Self::Row(row + 1),
            (Self::Row(_), Down) => Self::Slot(0),
            _ => self,
        }
    }

    pub(super) fn is_on_board(self, symbols: usize, rows: usize) -> bool {
        match self {
            Self::Symbol(symbol) => symbol < symbols,
            Self::Answer(_) => true,
            Self::Slot(slot) => slot < SLOTS,
            Self::Row(row) => row < rows,
        }
    }
}
