//! The oscillator: it draws a wave's straight pieces and band-limits each join between them.
//!
//! Wraps, pulse edges, sync, ring modulation, noise and a table's steps are all just joins.

use super::blep::{CORRECTIONS, Edge, TAPS};
use super::drawing::{Drawing, LAG, SMALLEST_JUMP};
use super::noise::Noise;
use super::wave::Wave;
use crate::cell::{SPAN, Span};
use crate::lanes::*;

/// What the two oscillators of a voice are set to. Steps are in cycles a sample.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) wave: Wave,
    pub(super) step: f64,
    /// Samples in a cycle: one over the step.
    pub(super) period: f64,
    /// The silent oscillator's.
    pub(super) modulator_step: f64,
    pub(super) sync: bool,
    pub(super) ring: bool,
}

impl Setting {
    pub(super) const STOPPED: Self = Self {
        wave: Wave::SAW,
        step: 0.0,
        period: f64::INFINITY,
        modulator_step: 0.0,
        sync: false,
        ring: false,
    };

    #[inline(always)]
    pub(super) fn faster_by(&self, ratio: f64) -> Self {
        Self {
            step: self.step * ratio,
            period: self.period / ratio,
            modulator_step: self.modulator_step * ratio,
            ..*self
        }
    }
}

/// A setting that holds for the start of a cell, until a table's step ends it.
#[derive(Clone, Copy)]
pub(super) struct Earlier {
    pub(super) setting: Setting,
    /// Samples of the cell that are left after it.
    pub(super) left: f64,
}

#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct Oscillator {
    /// What the last cell drew and corrected of this one.
    spill: [f32; TAPS],
    phase: f64,
    modulator_phase: f64,
    noise: Noise,
    /// Where the last piece ended, and its slope in each sample.
    value: f32,
    slope: f32,
}

impl Oscillator {
    pub(super) fn new(seed: u32, phase: f64) -> Self {
        Self {
            spill: [0.0; _],
            phase,
            modulator_phase: phase,
            noise: Noise::new(seed),
            value: 0.0,
            slope: 0.0,
        }
    }

    /// Runs a new oscillator up to speed, so that it is heard at its first phase `onset` samples
    /// into the next cell. A note then sounds the same wherever it falls on the grid.
    #[inline(always)]
    pub(super) fn prime<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        setting: &Setting,
        onset: usize,
    ) {
        let lead = (SPAN + onset - LAG) as f64;
        let before = |phase: f64, step: f64| (phase + 1.0 - (lead * step).fract()).fract();
        self.phase = before(self.phase, setting.step);
        self.modulator_phase = before(self.modulator_phase, setting.modulator_step);
        self.draw(simd, drawing, None, setting, Ramp::ONE, &mut [0.0; SPAN]);
    }

    /// Writes the next cell.
    #[inline(always)]
    pub(super) fn render<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        earlier: Option<&Earlier>,
        setting: &Setting,
        gain: Ramp,
        out: &mut Span,
    ) {
        if earlier.is_some() || !self.go_straight(simd, setting, gain, out) {
            self.draw(simd, drawing, earlier, setting, gain, out);
        }
    }

    /// Most cells are one straight line. If this one is, writes it and returns true.
    #[inline(always)]
    fn go_straight<S: Simd>(
        &mut self,
        simd: S,
        setting: &Setting,
        gain: Ramp,
        out: &mut Span,
    ) -> bool {
        let piece = (setting.wave).piece(self.phase, setting.period, false, self.noise);
        let phase = self.phase + SPAN as f64 * setting.step;
        if phase >= piece.end || setting.sync || setting.ring {
            return false;
        }
        let slope = piece.slope * setting.step as f32;
        if (piece.value - self.value).abs() > SMALLEST_JUMP {
            (CORRECTIONS.step).add_first(simd, &mut self.spill, piece.value - self.value);
        }
        if slope != self.slope {
            (CORRECTIONS.corner).add_first(simd, &mut self.spill, slope - self.slope);
        }
        (self.phase, self.value, self.slope) = (phase, piece.value + slope * SPAN as f32, slope);
        let line = Ramp {
            start: piece.value - slope * LAG as f32,
            slope,
        };
        let is_level = gain.slope == 0.0;
        let scaled = line.times(gain.start);
        for at in eights(SPAN) {
            let sound = match at {
                ..LAG => load(simd, &self.spill, at) * gain.at(simd, at),
                LAG..TAPS => (load(simd, &self.spill, at) + line.at(simd, at)) * gain.at(simd, at),
                _ if is_level => scaled.at(simd, at),
                _ => line.at(simd, at) * gain.at(simd, at),
            };
            store(out, at, sound);
        }
        for at in eights(LAG) {
            store(&mut self.spill, at, line.at(simd, SPAN + at));
        }
        self.spill[LAG..].fill(0.0);
        true
    }

    /// Writes a cell that has joins in it.
    #[inline(always)]
    fn draw<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        earlier: Option<&Earlier>,
        setting: &Setting,
        gain: Ramp,
        out: &mut Span,
    ) {
        apart(
            simd,
            #[inline(always)]
            move || {
                drawing.start(&self.spill);
                let (mut left, mut part) = (SPAN as f64, earlier.map(|it| (&it.setting, it.left)));
                while left > 0.0 {
                    let (setting, until) = part.take().unwrap_or((setting, 0.0));
                    self.draw_part(simd, drawing, setting, left, until);
                    left = until;
                }
                for at in eights(SPAN) {
                    store(out, at, drawing.heard(simd, at) * gain.at(simd, at));
                }
                for at in eights(TAPS) {
                    store(&mut self.spill, at, drawing.heard(simd, SPAN + at));
                }
            },
        );
    }

    /// Draws piece by piece, from when `left` samples remain of the cell to when `until` do.
    #[inline(always)]
    fn draw_part<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        setting: &Setting,
        mut left: f64,
        until: f64,
    ) {
        let tables = &*CORRECTIONS;
        let is_modulated = setting.sync || setting.ring;
        let has_short_pieces = setting.wave.has_stairs();
        let mut is_done = left <= until;
        while !is_done {
            let in_second_half = self.modulator_phase >= 0.5;
            let is_flipped = setting.ring && in_second_half;
            let piece = (setting.wave).piece(self.phase, setting.period, is_flipped, self.noise);
            let to_end = (piece.end - self.phase) * setting.period;
            let turn = if in_second_half { 1.0 } else { 0.5 };
            let to_turn = if is_modulated {
                (turn - self.modulator_phase) / setting.modulator_step
            } else {
                f64::INFINITY
            };
            let to_join = lesser(to_end, to_turn);
            is_done = left - to_join <= until;
            let (length, after) = match is_done {
                true => (left - until, until),
                false => (to_join, left - to_join),
            };
            let line = Ramp {
                start: piece.value,
                slope: piece.slope * setting.step as f32,
            };
            let edge = Edge::before_end(left);
            drawing.join(
                simd,
                tables,
                edge,
                line.start - self.value,
                line.slope - self.slope,
            );
            match has_short_pieces {
                true => drawing.line(simd, edge, line, edge.first..Edge::before_end(after).first),
                // Drawing too much costs less than guessing wrongly when a loop will end.
                false => drawing.line(simd, edge, line, 0..SPAN),
            }
            (self.value, self.slope) = (line.start + line.slope * length as f32, line.slope);
            left = after;

            if length < to_end {
                self.phase += length * setting.step;
            } else {
                self.phase = if piece.end < 1.0 { piece.end } else { 0.0 };
                if setting.wave.is_noise() {
                    self.noise.shift();
                }
            }
            if length >= to_turn {
                self.modulator_phase = if in_second_half { 0.0 } else { turn };
                if in_second_half && setting.sync {
                    self.phase = 0.0;
                }
            } else if is_modulated {
                self.modulator_phase += length * setting.modulator_step;
            }
        }
    }
}

/// `f64::min` without its care for NaN, which costs several instructions.
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
