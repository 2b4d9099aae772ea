//! Waits for one note to be held, by someone who may never have sung before.

use std::collections::VecDeque;

use crate::sung::median;

// In moments.
const LONG_ENOUGH: usize = 100;
/// So a sixth of them may be a cough or a crack.
const REMEMBERED: usize = 120;
const BREATH: usize = 20;

/// Room for a wide vibrato.
const WAVER_SEMITONES: f32 = 1.2;
/// More than this from the first third to the last is a slide that has not yet arrived.
const DRIFT_SEMITONES: f32 = 0.6;

#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Hold {
    /// Since the last breath.
    pitches: VecDeque<f32>,
    silent_moments: usize,
    /// The last note that was taken is still being sung.
    awaits_breath: bool,
    steady_moments: usize,
}

impl Hold {
    /// Takes a moment's MIDI note, and gives the one that has now been held for long enough.
    pub(super) fn push(&mut self, pitch: Option<f32>) -> Option<f32> {
        let Some(pitch) = pitch else {
            self.silent_moments += 1;
            if self.silent_moments >= BREATH {
                *self = Self::default();
            }
            return None;
        };
        self.silent_moments = 0;
        if self.awaits_breath {
            return None;
        }
        if self.pitches.len() == REMEMBERED {
            self.pitches.pop_front();
        }
        self.pitches.push_back(pitch);

        let note = median(self.pitches.make_contiguous());
        // A moment that slips by an octave is still the same note.
        let errors = (self.pitches.iter()).map(|it| (it - note + 6.0).rem_euclid(12.0) - 6.0);
        let steady = Vec::from_iter(errors.filter(|it| it.abs() <= WAVER_SEMITONES));
        self.steady_moments = steady.len();
        if steady.len() < LONG_ENOUGH {
            return None;
        }
        let third = steady.len() / 3;
        let drift = median(&steady[2 * third..]) - median(&steady[..third]);
        (drift.abs() <= DRIFT_SEMITONES).then(|| {
            *self = Self::default();
            // Slips and the end of a slide would pull the first estimate their way.
            note + median(&steady[third..])
        })
    }

    /// Has the rest of the note that was just given count for nothing.
    pub(super) fn await_breath(&mut self) {
        self.awaits_breath = true;
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        (self.steady_moments as f32 / LONG_ENOUGH as f32).min(1.0)
    }
}
