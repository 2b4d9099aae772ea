//! Finds how late a device's taps come, from a few that are made along with a click.

use std::ops::Range;
use std::time::Duration;

use dsp::Drum;

use super::{BOUNCE, Device, Playhead};
use crate::cue::{Passage, Reveal};
use crate::topic::Step;

/// A tap says nothing of which click it was meant for, so delays that lie a click apart cannot be
/// told apart. These are a click's worth: from a hand that is early to the slowest headphones.
const DELAYS_MS: Range<i32> = -180..570;
const CLICK_MS: i32 = DELAYS_MS.end - DELAYS_MS.start;
const CLICKS: usize = 20;
/// A microphone hears the click too, so claps take turns with it, this many beats at a time.
const BEATS_PER_TURN: usize = 4;
const CLAPPED_BEATS: usize = 8 * BEATS_PER_TURN;
/// Time for the press that began it to be over, and for the taps of the last click to come.
const LEAD_IN_CLICKS: f32 = 1.0;
const LEAD_OUT_CLICKS: f32 = 1.0;
/// Taps agree if they are this near their middle.
const AGREEMENT_MS: i32 = 65;

/// What came of tapping along.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Delay { device: Device, delay_ms: i32 },
    TooFew,
    Unsteady,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Ready,
    Tapping,
    Over(Finding),
}

/// The click stops as soon as enough taps agree.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Calibration {
    stage: Stage,
    is_clapped: bool,
    playhead: Option<Playhead>,
    /// From the start of the passage.
    taps_ms: Vec<(Device, i32)>,
}

impl Calibration {
    /// How many taps must agree.
    pub const TAPS: usize = 8;

    /// Of claps alone, or else of any other device.
    pub fn new(is_clapped: bool) -> Self {
        Self {
            is_clapped,
            ..Self::default()
        }
    }

    pub fn is_clapped(&self) -> bool {
        self.is_clapped
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Returns the click, which must be played at its own tempo.
    pub fn start(&mut self) -> Passage {
        *self = Self::new(self.is_clapped);
        self.stage = Stage::Tapping;
        let beats = if self.is_clapped {
            CLAPPED_BEATS
        } else {
            CLICKS
        };
        let clicks = (0..beats).map(|beat| match self.is_clapped && is_clapped_beat(beat) {
            true => Step::rest(1.0),
            false => Step::of_drum(Drum::Click, 1.0),
        });
        let steps = [Step::rest(LEAD_IN_CLICKS)].into_iter().chain(clicks);
        Passage {
            tempo_bpm: Some(60_000.0 / CLICK_MS as f32),
            ..Passage::new(steps.chain([Step::rest(LEAD_OUT_CLICKS)]), Reveal::Nothing)
        }
    }

    pub fn follow(&mut self, playhead: Option<Playhead>) {
        self.playhead = playhead;
    }

    /// No delay must have been taken off `at`.
    pub fn tap(&mut self, device: Device, at: Duration) {
        let Some(playhead) = self.playhead.filter(|_| self.stage == Stage::Tapping) else {
            return;
        };
        let ms = (playhead.crotchets_at(at) * f64::from(CLICK_MS)).round() as i32;
        let is_bounce = |it: &(Device, i32)| u128::from(it.1.abs_diff(ms)) < BOUNCE.as_millis();
        if ms < LEAD_IN_CLICKS as i32 * CLICK_MS || self.taps_ms.iter().any(is_bounce) {
            return;
        }
        if self.is_clapped != (device == Device::Claps) || self.is_clapped && !is_left_to_claps(ms)
        {
            return;
        }
        self.taps_ms.push((device, ms));
        let agreeing = self.agreeing_ms();
        // Or it would be enough to tap wildly, or twice a click, for long enough.
        if agreeing.len() >= Self::TAPS && 3 * agreeing.len() >= 2 * self.errors_ms().len() {
            let middle = &agreeing[1..agreeing.len() - 1];
            let delay_ms = wrapped(middle.iter().sum::<i32>() / middle.len() as i32);
            self.stage = Stage::Over(Finding::Delay { device, delay_ms });
        }
    }

    /// The last click has gone by.
    pub fn heard(&mut self) {
        if self.stage == Stage::Tapping {
            self.stage = Stage::Over(match self.errors_ms().len() < Self::TAPS {
                true => Finding::TooFew,
                false => Finding::Unsteady,
            });
        }
    }

    pub fn tap_count(&self) -> usize {
        self.taps_ms.len()
    }

    /// How many taps agree so far.
    pub fn steady_taps(&self) -> usize {
        self.agreeing_ms().len()
    }

    /// How long after a click each tap came, of the device that was last tapped on.
    fn errors_ms(&self) -> Vec<i32> {
        let device = self.taps_ms.last().map(|it| it.0);
        let own = self.taps_ms.iter().filter(|it| Some(it.0) == device);
        own.map(|it| wrapped(it.1)).collect()
    }

    /// The most errors that agree, in order. They stay together across the ends of the range.
    fn agreeing_ms(&self) -> Vec<i32> {
        let errors = self.errors_ms();
        let from = |&least: &i32| {
            let later = errors.iter().map(|it| (it - least).rem_euclid(CLICK_MS));
            let near = later.filter(|&by| by <= 2 * AGREEMENT_MS);
            let mut agreeing = Vec::from_iter(near.map(|by| least + by));
            agreeing.sort_unstable();
            agreeing
        };
        let groups = errors.iter().map(from);
        groups.max_by_key(Vec::len).unwrap_or_default()
    }
}

fn is_clapped_beat(beat: usize) -> bool {
    beat / BEATS_PER_TURN % 2 == 1
}

/// Whether no click, however late it comes back, can be heard so far into the passage.
fn is_left_to_claps(ms: i32) -> bool {
    let beat = (ms - DELAYS_MS.start) / CLICK_MS - LEAD_IN_CLICKS as i32;
    usize::try_from(beat).is_ok_and(is_clapped_beat)
}

fn wrapped(ms: i32) -> i32 {
    (ms - DELAYS_MS.start).rem_euclid(CLICK_MS) + DELAYS_MS.start
}
