//! The chip's envelope: a straight attack, and a fall that slows down in five stages.
//!
//! The chip counts in 255 steps. Outside chip mode this follows the same path without the stairs,
//! which would buzz.

use super::registers::PAL_CLOCK_HZ;
use crate::Patch;

/// Clock cycles for one step of the attack, at each of the sixteen rates.
const CYCLES_PER_STEP: [u16; 16] = [
    9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11_720, 19_532, 31_251,
];

/// The chip times a step by counting cycles in 15 bits until they equal the rate's. If the rate
/// changes to one that the count has passed, it goes all the way round first: the delay bug.
const COUNTER_CYCLES: f32 = 32_767.0;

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

fn step_cycles(rate: u8) -> f32 {
    CYCLES_PER_STEP[usize::from(rate.min(15))].into()
}

fn step_seconds(rate: u8) -> f32 {
    step_cycles(rate) / PAL_CLOCK_HZ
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
    /// In chip mode, the clock.
    clock_hz: Option<f32>,
    /// Its cycles for a step of the attack, the decay and the release.
    cycles: [f32; 3],
}

impl Rates {
    pub(super) fn new(patch: &Patch) -> Self {
        Self {
            attack: step_seconds(patch.attack_step).recip(),
            decay: step_seconds(patch.decay_step).recip(),
            sustain_level: f32::from(patch.sustain_step) * TOP / 15.0,
            release: step_seconds(patch.release_step).recip(),
            clock_hz: patch.chip_mode.clock_hz(),
            cycles: [patch.attack_step, patch.decay_step, patch.release_step].map(step_cycles),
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
    /// In chip mode: cycles since the rate last came round, and its rounds since the last step.
    counter: f32,
    rounds: f32,
}

impl Envelope {
    /// At rest, with the chip's counter `share` of the way through a step of the release.
    pub(super) fn idle(rates: &Rates, share: f32) -> Self {
        Self {
            counter: rates.clock_hz.map_or(0.0, |_| share * rates.cycles[2]),
            ..Self::default()
        }
    }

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

    pub(super) fn is_sustaining(&self, rates: &Rates) -> bool {
        self.stage == Stage::Decay && self.level == rates.sustain_level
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
        match (self.stage, rates.clock_hz) {
            (Stage::Cut(_), _) | (_, None) => self.glide(rates, seconds),
            (_, Some(clock_hz)) => self.count(rates, seconds * clock_hz),
        }
    }

    /// As the chip does. It stops falling only on the sustain level itself, so if that is turned
    /// up past it, it falls on to silence.
    fn count(&mut self, rates: &Rates, mut cycles: f32) {
        self.level = self.level.round();
        loop {
            let period = match self.stage {
                Stage::Attack => rates.cycles[0],
                Stage::Decay => rates.cycles[1],
                Stage::Release | Stage::Cut(_) => rates.cycles[2],
            };
            let is_past = self.counter >= period;
            let wait = period - self.counter + if is_past { COUNTER_CYCLES } else { 0.0 };
            if cycles < wait {
                self.counter = (self.counter + cycles) % COUNTER_CYCLES;
                return;
            }
            (self.counter, cycles) = (0.0, cycles - wait);
            if self.stage == Stage::Attack {
                (self.level, self.rounds) = (TOP.min(self.level + 1.0), 0.0);
                if self.level == TOP {
                    self.stage = Stage::Decay;
                }
            } else if self.level == 0.0 || self.is_sustaining(rates) {
                cycles %= period;
            } else {
                self.rounds += 1.0;
                let stretch = FALL.iter().find(|(floor, _)| self.level > *floor);
                if stretch.is_some_and(|&(_, slowness)| self.rounds >= slowness) {
                    (self.level, self.rounds) = (self.level - 1.0, 0.0);
                }
            }
        }
    }

    /// Along the same path with no stairs.
    #[inline]
    pub(super) fn glide(&mut self, rates: &Rates, seconds: f32) {
        match self.stage {
            Stage::Attack => {
                self.level += rates.attack * seconds;
                if self.level >= TOP {
                    let spare_seconds = (self.level - TOP) / rates.attack;
                    (self.stage, self.level) = (Stage::Decay, TOP);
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
