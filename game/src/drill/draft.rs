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
    /// All that is entered was sung, so it may be sung over again.
    pub is_sung: bool,
}

impl Draft {
    pub(super) fn clear(&mut self, length: usize) {
        (self.entries, self.slot, self.is_browsing) = (vec![None; length], 0, false);
        self.is_sung = false;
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
        (self.cursor, self.is_browsing, self.is_sung) = (choice, false, false);
        let mut later = (self.slot..self.entries.len()).chain(0..self.slot);
        let empty = later.find(|&slot| self.entries[slot].is_none());
        self.slot = empty.unwrap_or(self.slot);
    }

    /// How many entries a voice may fill from the slot on. Humming must not spoil what was chosen by
    /// hand, so those are the empty ones and the one that has been pointed at.
    pub(super) fn room(&self) -> usize {
        let entries = self.entries.iter().skip(self.slot).enumerate();
        let is_open =
            |&(index, it): &(usize, &Option<Item>)| it.is_none() || index == 0 && self.is_browsing;
        entries.take_while(is_open).count()
    }

    /// Enters choices in a row: from the slot on or, if they are a whole answer, in place of all.
    pub(super) fn enter_sung(&mut self, choices: &[(usize, Item)]) {
        if choices.len() == self.entries.len() {
            self.clear(choices.len());
        }
        let is_sung = self.is_sung || self.entries.iter().all(Option::is_none);
        for &(choice, item) in choices {
            self.enter(choice, item);
        }
        self.is_sung = is_sung;
    }

    pub(super) fn erase(&mut self) {
        if self.entries[self.slot].is_none() {
            self.slot = self.slot.saturating_sub(1);
        }
        self.entries[self.slot] = None;
    }
}
