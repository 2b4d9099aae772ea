//! Where a voice points among the teeth, and for how long it has held a tooth's note.

use std::collections::VecDeque;

use super::{TEETH, VoiceLevel};

// In moments.
/// A cycle of vibrato.
const SMOOTHED_OVER: usize = 19;
const HOLD: u32 = 60;
/// What a moment off the note takes from the hold, so that a wobble only delays the spray.
const LEAK: u32 = 2;

#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Aim {
    /// In semitones above the first tooth's note.
    recent: VecDeque<Option<f32>>,
    /// A tooth, and the moments for which its note has been held.
    hold: (usize, u32),
    /// The tooth that this note has sprayed. To spray it again takes a breath, or another note.
    spent: Option<usize>,
}

impl Aim {
    /// Takes a moment's pitch, in semitones above any octave of the first tooth's note.
    pub(super) fn push(&mut self, pitch: Option<f32>, level: VoiceLevel) {
        let lowest = f32::from(level.semitones()[TEETH - 1]) / 2.0 - 6.0;
        let folded = pitch.map(|it| (it - lowest).rem_euclid(12.0) + lowest);
        self.recent.push_front(folded);
        self.recent.truncate(SMOOTHED_OVER);
        let tooth = self.tooth_in_tune(level);
        self.spent.take_if(|spent| Some(*spent) != tooth);
        let (held, moments) = self.hold;
        self.hold = match tooth.filter(|_| self.spent.is_none() && pitch.is_some()) {
            Some(tooth) if tooth == held => (tooth, HOLD.min(moments + 1)),
            Some(tooth) => (tooth, 1),
            None => (held, moments.saturating_sub(LEAK)),
        };
    }

    /// In semitones above the first tooth's note.
    pub(super) fn pitch(&self) -> Option<f32> {
        let mut voiced = Vec::from_iter(self.recent.iter().flatten().copied());
        voiced.sort_by(f32::total_cmp);
        (voiced.len() > SMOOTHED_OVER / 2).then(|| voiced[voiced.len() / 2])
    }

    pub(super) fn nearest_tooth(&self, level: VoiceLevel) -> Option<usize> {
        let pitch = self.pitch()?;
        let apart = |tooth: usize| (pitch - f32::from(level.semitones()[tooth])).abs();
        (0..TEETH).min_by(|&a, &b| apart(a).total_cmp(&apart(b)))
    }

    pub(super) fn tooth_in_tune(&self, level: VoiceLevel) -> Option<usize> {
        let (tooth, pitch) = (self.nearest_tooth(level)?, self.pitch()?);
        let apart = (pitch - f32::from(level.semitones()[tooth])).abs();
        (apart <= level.tolerance_semitones()).then_some(tooth)
    }

    /// The tooth whose note is being held, and from 0 to 1 how near its spray is.
    pub(super) fn charge(&self) -> (usize, f32) {
        (self.hold.0, self.hold.1 as f32 / HOLD as f32)
    }

    pub(super) fn drop_charge(&mut self) {
        self.hold.1 = 0;
    }

    /// The tooth to spray, once its note has been held for long enough.
    pub(super) fn take_spray(&mut self) -> Option<usize> {
        let (tooth, moments) = self.hold;
        (moments == HOLD).then(|| {
            (self.hold.1, self.spent) = (0, Some(tooth));
            tooth
        })
    }
}
