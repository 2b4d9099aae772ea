//! The chip's envelope: a straight attack, and a fall that slows down in five stages.
//!
//! The chip counts in 255 steps. This follows the same path without the stairs, which would buzz.

use crate::Patch;

/// The clock of a PAL machine.
const CLOCK_HZ: f32 = 985_248.0;

/// Clock cycles for one step of the attack, at each of the sixteen rates.
const CYCLES_PER_STEP: [u16; 16] = [
    9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11_720, 19_532, 31_251,
];

const TOP: f32 = 255.0;

/// Down to each level, a falling step takes this many times as long as a rising one.
const FALL: [(f32, f32); 6] = [
    (93.0, 1.0),
    (54.0, 2.0),
    (26.0, 4.0),
    (14.0, 8.0),
    (6.0, 16.0),
    (0.0, 30.0),
];

/// How fast a held note follows a sustain level that is turned up: all the way in 20 ms.
const SUSTAIN_STEPS_PER_SECOND: f32 = TOP / 0.02;

/// Short enough to feel like a cut, long enough not to click.
const CUT_SECONDS: f32 = 0.012;

fn step_seconds(rate: u8) -> f32 {
    f32::from(CYCLES_PER_STEP[usize::from(rate.min(15))]) / CLOCK_HZ
}

/// From silence to full level.
pub(crate) fn attack_seconds(rate: u8) -> f32 {
    TOP * step_seconds(rate)
}

/// From full level to silence.
pub(crate) fn fall_seconds(rate: u8) -> f32 {
    steps_to_silence(TOP) * step_seconds(rate)
}

/// How many rising steps take as long as the fall from `level`.
fn steps_to_silence(mut level: f32) -> f32 {
    let mut steps = 0.0;
    for (floor, slowness) in FALL {
        steps += (level - floor).max(0.0) * slowness;
        level = level.min(floor);
    }
    steps
}

/// A patch's envelope, with its rates in steps a second.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rates {
    attack: f32,
    decay: f32,
    sustain_level: f32,
    release: f32,
}

impl Rates {
    pub(super) fn new(patch: &Patch) -> Self {
        Self {
            attack: step_seconds(patch.attack_step).recip(),
            decay: step_seconds(patch.decay_step).recip(),
            sustain_level: f32::from(patch.sustain_step) * TOP / 15.0,
            release: step_seconds(patch.release_step).recip(),
        }
    }

    pub(super) fn decay_seconds(&self) -> f32 {
        (steps_to_silence(TOP) - steps_to_silence(self.sustain_level)) / self.decay
    }

    /// From the sustain level.
    pub(super) fn release_seconds(&self) -> f32 {
        steps_to_silence(self.sustain_level) / self.release
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
enum Stage {
    Attack,
    /// Falling to the sustain level, or resting on it.
    Decay,
    #[default]
    Release,
    /// Falling straight to silence, at this many steps a second.
    Cut(f32),
}

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Envelope {
    stage: Stage,
    level: f32,
}

impl Envelope {
    /// As on the chip, the attack starts from wherever the level is.
    pub(super) fn open(&mut self) {
        self.stage = Stage::Attack;
    }

    pub(super) fn close(&mut self) {
        self.stage = Stage::Release;
    }

    pub(super) fn cut(&mut self) {
        if !matches!(self.stage, Stage::Cut(_)) {
            self.stage = Stage::Cut(self.level / CUT_SECONDS);
        }
    }

    /// `level` is from 0 to 1.
    pub(super) fn raise_to(&mut self, level: f32) {
        self.level = self.level.max(level * TOP).min(TOP);
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Attack | Stage::Decay)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.level == 0.0 && self.stage != Stage::Attack
    }

    /// From 0 to 1.
    pub(super) fn level(&self) -> f32 {
        self.level * TOP.recip()
    }

    #[inline]
    pub(super) fn advance(&mut self, rates: &Rates, seconds: f32) {
        match self.stage {
            Stage::Attack => {
                self.level += rates.attack * seconds;
                if self.level >= TOP {
                    let spare_seconds = (self.level - TOP) / rates.attack;
                    *self = Self {
                        stage: Stage::Decay,
                        level: TOP,
                    };
                    self.fall(rates.sustain_level, rates.decay * spare_seconds);
                }
            }
            Stage::Decay if self.level == rates.sustain_level => {}
            Stage::Decay if self.level < rates.sustain_level => {
                self.level = rates
                    .sustain_level
                    .min(self.level + SUSTAIN_STEPS_PER_SECOND * seconds);
            }
            Stage::Decay => self.fall(rates.sustain_level, rates.decay * seconds),
            Stage::Release => self.fall(0.0, rates.release * seconds),
            Stage::Cut(speed) => self.level = (self.level - speed * seconds).max(0.0),
        }
    }

    /// Falls towards `target` for as long as `steps` rising steps would take.
    fn fall(&mut self, target: f32, mut steps: f32) {
        for (floor, slowness) in FALL {
            let floor = floor.max(target);
            if self.level > floor {
                let needed = (self.level - floor) * slowness;
                if steps < needed {
                    self.level -= steps / slowness;
                    return;
                }
                self.level = floor;
                steps -= needed;
            }
        }
    }
}
