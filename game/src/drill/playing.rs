//! Hears an answer played on a keyboard.

use crate::activity::ticks;
use crate::midi_keys::CONTROL_KEYS;
use crate::topic::{Item, Question};

use super::Exercise;

/// Long enough for the fingers of one chord to land.
const CHORD_SETTLES: u32 = ticks(150);
const RUN_SETTLES: u32 = ticks(1000);
/// Long enough to pick out a chord with the mouse.
const FORGOTTEN: u32 = ticks(3000);
const MOST_NOTES: usize = 48;

/// The notes played towards an answer.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Playing {
    pub notes: Vec<u8>,
    /// How many of them were struck together last.
    together: usize,
    quiet: u32,
    /// The last notes were none of the answers.
    pub was_stray: bool,
}

impl Playing {
    pub(super) fn press(&mut self, note: u8) {
        if self.notes.len() == MOST_NOTES {
            self.notes.remove(0);
        }
        self.together = if self.quiet < CHORD_SETTLES {
            self.together + 1
        } else {
            1
        };
        self.notes.push(note.min(127));
        (self.quiet, self.was_stray) = (0, false);
    }

    /// Advances a tick, and gives the choice that the notes have come to.
    pub(super) fn tick(&mut self, exercise: &Exercise) -> Option<usize> {
        if self.notes.is_empty() {
            return None;
        }
        self.quiet += 1;
        let Exercise {
            question, choices, ..
        } = exercise;
        let is_run = question.topic().is_played_as_a_run();
        let only_controls = self.notes.iter().all(|note| CONTROL_KEYS >> note & 1 == 1);
        if self.quiet >= FORGOTTEN || only_controls && self.quiet >= CHORD_SETTLES {
            *self = Self {
                was_stray: !only_controls,
                ..Self::default()
            };
        }
        if self.quiet != if is_run { RUN_SETTLES } else { CHORD_SETTLES } {
            return None;
        }
        let find = |notes: &[u8]| {
            choices
                .iter()
                .position(|item| item.is_played_by(question.key, notes))
        };
        let last_strike = &self.notes[self.notes.len().saturating_sub(self.together)..];
        let found = find(&self.notes).or_else(|| find(last_strike).filter(|_| !is_run));
        // Among absolute pitches, any one note outside the set says "other".
        let outsider = choices
            .iter()
            .position(|&item| Some(item) == item.topic().outsider());
        let found = found.or(outsider.filter(|_| self.notes.len() == 1));
        let is_spent =
            !is_run && (self.together >= 3 || self.notes.len() >= most_notes(choices, question));
        if found.is_some() || is_spent {
            *self = Self {
                was_stray: found.is_none(),
                ..Self::default()
            };
        }
        found
    }
}

/// How many notes the fullest of the choices sounds.
fn most_notes(choices: &[Item], question: &Question) -> usize {
    let notes = |&item: &Item| {
        let steps = Question::sequence(&[item], question.key).steps;
        steps.iter().map(|step| step.pitches.len()).sum()
    };
    choices.iter().map(notes).max().unwrap_or(1)
}
