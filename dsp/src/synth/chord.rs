//! The notes that a pitch table's keys stand for.

use crate::PitchStep;
use crate::midi::NoteSet;

/// Fingers never leave a chord together. Its release keeps every note if they do within this time.
const LETTING_GO_SECONDS: f32 = 0.06;

#[derive(Debug, Clone, Copy)]
pub(super) struct Chord {
    held: NoteSet,
    notes: [u8; PitchStep::KEYS as usize],
    /// Until the keys that have come up are left out.
    seconds_to_wait: Option<f32>,
}

impl Chord {
    pub(super) const MIDDLE_C: Self = Self {
        held: NoteSet(0),
        notes: [60; _],
        seconds_to_wait: None,
    };

    /// `place` counts from 1.
    pub(super) fn note(&self, place: u8) -> u8 {
        self.notes[usize::from(place - 1)]
    }

    pub(super) fn follow(&mut self, held: NoteSet) {
        let before = std::mem::replace(&mut self.held, held);
        if held.0 & !before.0 != 0 {
            self.spell();
        } else if held != before {
            self.seconds_to_wait.get_or_insert(LETTING_GO_SECONDS);
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.seconds_to_wait = self.seconds_to_wait.map(|wait| wait - seconds);
        if self.seconds_to_wait.is_some_and(|wait| wait <= 0.0) {
            self.spell();
        }
    }

    /// With no key held it stays as it was.
    fn spell(&mut self) {
        let octaves = [0, 12, 24].into_iter().cycle().take(self.notes.len());
        let notes = octaves.flat_map(|up| self.held.notes().map(move |note| note + up));
        for (kept, note) in self.notes.iter_mut().zip(notes) {
            *kept = note;
        }
        self.seconds_to_wait = None;
    }
}
