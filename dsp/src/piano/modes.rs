//! Sine waves that die away, sixteen at a time. Everything that the piano sounds is a sum of them.

use std::f32::consts::{LN_10, PI, TAU};

use wide::f32x4;

use crate::cell::INAUDIBLE;

/// Each sample of a mode waits for the one before, so four vectors take turns.
const VECTORS: usize = 4;
const BLOCK: usize = 4 * VECTORS;

/// In cycles a sample. A mode that is bent past it stays there and is cut, so none can alias.
pub(super) const HIGHEST: f32 = 0.46;

/// A fall to silence in 12 ms, in decibels a second.
pub(super) const CUT_DECAY: f32 = 8000.0;

pub(super) const NEPERS_PER_DECIBEL: f32 = LN_10 / 20.0;

/// One way in which a string or the soundboard vibrates.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Mode {
    pub(super) hz: f32,
    pub(super) amplitude: f32,
    /// In cycles.
    pub(super) phase: f32,
    /// In decibels a second.
    pub(super) decay: f32,
}

/// What is done to the modes of a note as they ring.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Touch {
    /// What each frequency is multiplied by.
    pub(super) ratio: f32,
    /// Added to each decay, and again for each [`DAMPING_HZ`] of the mode's frequency.
    pub(super) damping: f32,
}

const DAMPING_HZ: f32 = 2500.0;

impl Touch {
    pub(super) const NONE: Self = Self {
        ratio: 1.0,
        damping: 0.0,
    };
}

/// Four masses on springs. The usual two-pole recursion costs as much, but in single precision it
/// would put the lowest strings several cents out of tune.
#[derive(Default, Clone, Copy)]
struct Springs {
    position: f32x4,
    speed: f32x4,
    stiffness: f32x4,
    /// The share of its speed that a mass keeps from one sample to the next.
    retention: f32x4,
    hz: f32x4,
    decay: f32x4,
}

impl Springs {
    fn new(modes: [Mode; 4], ratio: f32, sample_rate: f32) -> Self {
        let each = |field: fn(Mode) -> f32| f32x4::from_array(modes.map(field));
        let (hz, amplitude) = (each(|it| it.hz), each(|it| it.amplitude));
        let (angle, step) = (each(|it| it.phase) * TAU, hz * (ratio * TAU / sample_rate));
        Self {
            position: amplitude * angle.sin(),
            speed: amplitude * (angle - step * 0.5).cos() * (step * 0.5).sin() * 2.0,
            hz,
            decay: each(|it| it.decay),
            ..Self::default()
        }
    }

    fn tune(&mut self, touch: Touch, sample_rate: f32) {
        let (cycles, highest) = (self.hz * (touch.ratio / sample_rate), f32x4::splat(HIGHEST));
        let damping = (self.hz / DAMPING_HZ + 1.0) * touch.damping;
        let cut = cycles.simd_gt(highest) & f32x4::splat(CUT_DECAY);
        let decay = (self.decay + damping + cut).min(f32x4::splat(CUT_DECAY));
        let radius = (decay * (-NEPERS_PER_DECIBEL / sample_rate)).exp();
        let (loss, sine) = (1.0 - radius, (cycles.min(highest) * PI).sin());
        self.stiffness = loss * loss + radius * sine * sine * 4.0;
        self.retention = radius * radius;
    }

    #[inline(always)]
    fn step(&mut self) -> f32x4 {
        self.speed = self.speed * self.retention - self.position * self.stiffness;
        self.position += self.speed;
        self.position
    }

    /// Stops the masses that cannot be heard, before they reach slow, denormal numbers. Returns
    /// the squares of the others' amplitudes.
    #[inline(always)]
    fn settle(&mut self) -> f32x4 {
        let (position, speed, stiffness) = (self.position, self.speed, self.stiffness);
        let power =
            (speed * speed / stiffness + position * (position - speed)) / (1.0 - stiffness * 0.25);
        let is_heard = power.simd_gt(f32x4::splat(INAUDIBLE * INAUDIBLE));
        (self.position, self.speed) = (position & is_heard, speed & is_heard);
        power & is_heard
    }
}

#[derive(Default, Clone, Copy)]
struct Block([Springs; VECTORS]);

/// Up to `16 * BLOCKS` modes.
#[derive(Clone)]
pub(super) struct Modes<const BLOCKS: usize> {
    /// Those that still sound come first.
    blocks: [Block; BLOCKS],
    sounding: usize,
}

impl<const BLOCKS: usize> Modes<BLOCKS> {
    pub(super) const MOST: usize = BLOCKS * BLOCK;

    pub(super) fn silent() -> Self {
        Self {
            blocks: [Block::default(); _],
            sounding: 0,
        }
    }

    pub(super) fn start(&mut self, modes: &[Mode], touch: Touch, sample_rate: f32) {
        self.sounding = modes.len().div_ceil(BLOCK).min(BLOCKS);
        let at = |index: usize| modes.get(index).copied().unwrap_or_default();
        for (index, springs) in self.springs().enumerate() {
            let four = std::array::from_fn(|lane| at(4 * index + lane));
            *springs = Springs::new(four, touch.ratio, sample_rate);
        }
        self.tune(touch, sample_rate);
    }

    pub(super) fn tune(&mut self, touch: Touch, sample_rate: f32) {
        self.springs().for_each(|it| it.tune(touch, sample_rate));
    }

    fn springs(&mut self) -> impl Iterator<Item = &mut Springs> {
        let blocks = self.blocks[..self.sounding].iter_mut();
        blocks.flat_map(|block| &mut block.0)
    }

    /// Adds the next samples to `out`, where each is the sum of its four lanes.
    pub(super) fn run(&mut self, out: &mut [f32x4]) {
        for block in &mut self.blocks[..self.sounding] {
            let [mut a, mut b, mut c, mut d] = block.0;
            for sample in out.iter_mut() {
                *sample += (a.step() + b.step()) + (c.step() + d.step());
            }
            block.0 = [a, b, c, d];
        }
    }

    /// Drops the modes that have died away, and returns the sum of the squared amplitudes.
    pub(super) fn settle(&mut self) -> f32 {
        let mut total = 0.0;
        for index in (0..self.sounding).rev() {
            let [a, b, c, d] = self.blocks[index].0.each_mut().map(Springs::settle);
            let power: f32 = (a + b + c + d).to_array().iter().sum();
            if power == 0.0 {
                self.sounding -= 1;
                self.blocks.swap(index, self.sounding);
            }
            total += power;
        }
        total
    }
}
