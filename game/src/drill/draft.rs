use crate::input::Direction;
use crate::topic::Item;

/// An answer while it is being entered.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Draft {
    /// One for each note or chord that is to be named.
    pub entries: Vec<Option<Item>>,
    /// The entry that the next choice fills.
    pub slot: usize,
    /// The choice that confirming acts on.
    pub cursor: usize,
    /// The cursor has moved since the last entry, so confirming chooses and does not hand in.
    pub is_browsing: bool,
}

impl Draft {
    pub(super) fn clear(&mut self, length: usize) {
        (self.entries, self.slot, self.is_browsing) = (vec![None; length], 0, false);
    }

    /// The answer, once every entry is filled.
    pub(super) fn whole(&self) -> Option<Vec<Item>> {
        self.entries.iter().copied().collect()
    }

    /// Left and right go through the `choices`; up and down through the steps of a phrase.
    pub(super) fn move_cursor(&mut self, direction: Direction, choices: usize) {
        let length = self.entries.len();
        let (place, count) = match direction {
            Direction::Up | Direction::Down if length > 1 => (&mut self.slot, length),
            _ => (&mut self.cursor, choices),
        };
        let is_back = matches!(direction, Direction::Left | Direction::Up);
        *place = (*place + if is_back { count - 1 } else { 1 }) % count;
        self.is_browsing = true;
    }

    /// Fills the slot, and moves on to the next that is empty.
    pub(super) fn enter(&mut self, choice: usize, item: Item) {
        self.entries[self.slot] = Some(item);
        (self.cursor, self.is_browsing) = (choice, false);
        let mut later = (self.slot..self.entries.len()).chain(0..self.slot);
        let empty = later.find(|&slot| self.entries[slot].is_none());
        self.slot = empty.unwrap_or(self.slot);
    }

    pub(super) fn erase(&mut self) {
        if self.entries[self.slot].is_none() {
            self.slot = self.slot.saturating_sub(1);
        }
        self.entries[self.slot] = None;
    }
}
