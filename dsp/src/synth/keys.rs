//! Which notes are down, by finger or by pedal.

use crate::midi::NoteSet;

pub(super) struct Keys {
    fingered: NoteSet,
    pedalled: NoteSet,
    is_pedal_down: bool,
    /// When each note was last pressed, counted in presses.
    order: [u64; 128],
    presses: u64,
}

impl Keys {
    pub(super) fn new() -> Self {
        Self {
            fingered: NoteSet::default(),
            pedalled: NoteSet::default(),
            is_pedal_down: false,
            order: [0; 128],
            presses: 0,
        }
    }

    /// Returns the number of this press.
    pub(super) fn press(&mut self, note: u8) -> u64 {
        self.fingered.insert(note);
        self.presses += 1;
        self.order[usize::from(note)] = self.presses;
        self.presses
    }

    pub(super) fn lift(&mut self, note: u8) {
        if self.fingered.remove(note) && self.is_pedal_down {
            self.pedalled.insert(note);
        }
    }

    pub(super) fn set_pedal(&mut self, is_down: bool) {
        self.is_pedal_down = is_down;
        if !is_down {
            self.pedalled = NoteSet::default();
        }
    }

    pub(super) fn lift_all(&mut self) {
        self.fingered = NoteSet::default();
        self.set_pedal(false);
    }

    pub(super) fn held(&self) -> NoteSet {
        NoteSet(self.fingered.0 | self.pedalled.0)
    }

    /// The held note that was pressed last.
    pub(super) fn latest(&self) -> Option<u8> {
        self.held()
            .notes()
            .max_by_key(|&note| self.order[usize::from(note)])
    }
}
