//! The oscillator: it draws a wave's straight pieces and band-limits each join between them.
//!
//! Wraps, pulse edges, sync, ring modulation, noise and a change of waveform are all just joins.

use wide::f32x4;

use super::blep::{CORRECTIONS, Corrections, TAPS};
use super::noise::Noise;
use super::wave::Wave;
use crate::cell::{SPAN, Span};
use crate::lanes::{LANES, fours, fours_mut, ramp};

/// A correction starts before its edge, so the output runs this many samples behind the phase.
const LAG: usize = TAPS / 2;

/// A smaller jump is rounding error.
const SMALLEST_JUMP: f32 = 1e-6;

/// How the two oscillators of a voice run during one cell. Steps are in cycles a sample.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Motion {
    pub(super) step: f64,
    /// Samples in a cycle: one over the step.
    pub(super) period: f64,
    /// The silent oscillator's.
    pub(super) modulator_step: f64,
    pub(super) sync: bool,
    pub(super) ring: bool,
}

#[derive(Clone)]
pub(super) struct Oscillator {
    phase: f64,
    modulator_phase: f64,
    noise: Noise,
    /// Where the last piece ended, and its slope in each sample.
    value: f32,
    slope: f32,
    /// The pieces as drawn. Drawing goes four samples at a time, so it may run over.
    naive: [f32; LAG + SPAN + LANES],
    corrections: [f32; SPAN + TAPS],
    /// Whether a join has left its mark on the part of those two that the next cell begins with.
    has_late_join: bool,
}

impl Oscillator {
    pub(super) fn new(seed: u32) -> Self {
        Self {
            phase: 0.0,
            modulator_phase: 0.0,
            noise: Noise::new(seed),
            value: 0.0,
            slope: 0.0,
            naive: [0.0; _],
            corrections: [0.0; _],
            has_late_join: false,
        }
    }

    /// Runs a new oscillator up to speed, so that its cycle begins `onset` samples into the next
    /// cell. A note then sounds the same wherever it falls on the grid.
    pub(super) fn prime(&mut self, wave: &Wave, motion: &Motion, onset: usize) {
        let lead = (SPAN + onset - LAG) as f64;
        let phase_before = |step: f64| (1.0 - (lead * step).fract()).fract();
        self.phase = phase_before(motion.step);
        self.modulator_phase = phase_before(motion.modulator_step);
        self.advance(wave, motion);
    }

    /// Writes the next cell at a gain that starts at `gain` and moves by `gain_slope`, but is never
    /// negative.
    #[inline(always)]
    pub(super) fn render(
        &mut self,
        wave: &Wave,
        motion: &Motion,
        out: &mut Span,
        gain: f32,
        gain_slope: f32,
    ) {
        let gains = ramp(gain, gain_slope).map(|gain| gain.fast_max(f32x4::ZERO));
        if let Some(start) = self.go_straight(wave, motion) {
            for ((four, line), gain) in fours_mut(out).zip(ramp(start, self.slope)).zip(gains) {
                *four = (line * gain).to_array();
            }
        } else {
            self.advance(wave, motion);
            let cell = fours(&self.naive[..SPAN]).zip(fours(&self.corrections[..SPAN]));
            for ((four, (naive, correction)), gain) in fours_mut(out).zip(cell).zip(gains) {
                *four = ((naive + correction) * gain).to_array();
            }
        }
    }

    /// Most cells are one straight line, far from any join. If this one is, passes over it and
    /// returns its first sample.
    #[inline(always)]
    fn go_straight(&mut self, wave: &Wave, motion: &Motion) -> Option<f32> {
        if self.has_late_join || motion.sync || motion.ring {
            return None;
        }
        let piece = wave.piece(self.phase, motion.period, false, self.noise);
        let (phase, slope) = (
            self.phase + SPAN as f64 * motion.step,
            piece.slope * motion.step as f32,
        );
        if phase >= piece.end
            || slope != self.slope
            || (piece.value - self.value).abs() > SMALLEST_JUMP
        {
            return None;
        }
        self.phase = phase;
        self.value = piece.value + slope * SPAN as f32;
        let tail = ramp(self.value - slope * LAG as f32, slope);
        for (four, line) in fours_mut(&mut self.naive[SPAN..SPAN + LAG]).zip(tail) {
            *four = line.to_array();
        }
        Some(piece.value - slope * LAG as f32)
    }

    /// Draws the next cell, piece by piece.
    fn advance(&mut self, wave: &Wave, motion: &Motion) {
        self.naive.copy_within(SPAN..SPAN + LAG, 0);
        self.corrections.copy_within(SPAN.., 0);
        self.corrections[TAPS..].fill(0.0);
        self.has_late_join = false;

        let tables = &*CORRECTIONS;
        let is_modulated = motion.sync || motion.ring;
        let mut left = SPAN as f64;
        while left > 0.0 {
            let in_second_half = self.modulator_phase >= 0.5;
            let piece = wave.piece(
                self.phase,
                motion.period,
                motion.ring && in_second_half,
                self.noise,
            );
            let to_end = (piece.end - self.phase) * motion.period;
            let turn = if in_second_half { 1.0 } else { 0.5 };
            let to_turn = if is_modulated {
                (turn - self.modulator_phase) / motion.modulator_step
            } else {
                f64::INFINITY
            };
            let length = lesser(lesser(to_end, to_turn), left);
            self.draw(
                tables,
                left,
                length,
                piece.value,
                piece.slope * motion.step as f32,
            );
            left -= length;

            if length < to_end {
                self.phase += length * motion.step;
            } else {
                self.phase = if piece.end < 1.0 { piece.end } else { 0.0 };
                if wave.is_noise() {
                    self.noise.shift();
                }
            }
            if length >= to_turn {
                self.modulator_phase = if in_second_half { 0.0 } else { turn };
                if in_second_half && motion.sync {
                    self.phase = 0.0;
                }
            } else if is_modulated {
                self.modulator_phase += length * motion.modulator_step;
            }
        }
    }

    /// Draws a piece of `length` samples, from the moment when `left` remain of the cell.
    #[inline]
    fn draw(&mut self, tables: &Corrections, left: f64, length: f64, value: f32, slope: f32) {
        let samples_in = |time: f64| (time as i32 as usize).min(SPAN);
        let first = SPAN - samples_in(left);
        let count = samples_in(left) - samples_in(left - length);
        let lead = (left - f64::from(left as i32)) as f32;

        self.has_late_join |= first + TAPS > SPAN;
        let around = &mut self.corrections[first..];
        if (value - self.value).abs() > SMALLEST_JUMP {
            tables.step.add(around, lead, value - self.value);
        }
        if slope != self.slope {
            tables.corner.add(around, lead, slope - self.slope);
        }
        let drawn = &mut self.naive[LAG + first..][..count.next_multiple_of(LANES)];
        for (four, line) in fours_mut(drawn).zip(ramp(value + slope * lead, slope)) {
            *four = line.to_array();
        }
        self.value = value + slope * length as f32;
        self.slope = slope;
    }
}

/// `f64::min` without its care for NaN, which costs several instructions.
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
