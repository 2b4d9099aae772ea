//! A small stereo room: eight delay lines that feed each other, behind four diffusers.

use super::decimator::Decimator;
use super::one_pole::OnePole;
use crate::cell::{CELL, INAUDIBLE, Span, Stereo};
use crate::lanes::*;

const LINES: usize = 8;

/// With no common factors, so that their echoes do not pile up into a pitch.
const LINE_SECONDS: [f32; LINES] = [
    0.0239, 0.0293, 0.0353, 0.0419, 0.0479, 0.0547, 0.0613, 0.0701,
];

const DIFFUSER_SECONDS: [f32; 4] = [0.0047, 0.0036, 0.0127, 0.0093];
const DIFFUSION: f32 = 0.6;

/// The time to die away by 60 dB.
const DECAY_SECONDS: f32 = 1.3;

const DAMPING_HZ: f32 = 7000.0;

/// Keeps the bass, and any offset, out of the room.
const LOW_CUT_HZ: f32 = 150.0;

/// At full send the room is about as loud as the dry sound.
const LEVEL: f32 = 0.45;

/// Longer than any path through the room: after this much quiet, nothing more can come out.
const QUIET_SECONDS: f32 = 0.15;

/// Too small to hear, and enough to keep the lines from decaying into slow, denormal numbers.
const FLOOR: f32 = 1e-18;

pub(super) struct Room {
    decimator: Decimator,
    low_cut: OnePole,
    diffusers: [Ring; 4],
    lines: [(Ring, OnePole); LINES],
    /// What the lines gave for the last cell. Feeding it back a cell late lets them run in blocks.
    echoes: Aligned<[[f32; CELL]; LINES]>,
    quiet_cells: u32,
    cells_to_idle: u32,
}

impl Room {
    pub(super) fn new(sample_rate: f32) -> Self {
        let samples = |seconds: f32| (f64::from(seconds) * f64::from(sample_rate)).round() as usize;
        let line = |seconds: f32| {
            let round_trip = seconds + CELL as f32 / sample_rate;
            let gain = 0.001f32.powf(round_trip / DECAY_SECONDS) / (LINES as f32).sqrt();
            let damping = OnePole::low_pass(DAMPING_HZ.min(0.45 * sample_rate), gain, sample_rate);
            (Ring::new(samples(seconds)), damping)
        };
        Self {
            decimator: Decimator::new(),
            low_cut: OnePole::high_pass(LOW_CUT_HZ, sample_rate),
            diffusers: DIFFUSER_SECONDS.map(|seconds| Ring::new(samples(seconds) + 1)),
            lines: LINE_SECONDS.map(line),
            echoes: Aligned([[0.0; CELL]; LINES]),
            quiet_cells: (QUIET_SECONDS * sample_rate) as u32 / CELL as u32 + 4,
            cells_to_idle: 0,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.cells_to_idle == 0
    }

    pub(super) fn reset(&mut self) {
        if !self.is_idle() {
            self.decimator.reset();
            self.low_cut.reset();
            self.diffusers.iter_mut().for_each(Ring::reset);
            for (ring, damping) in &mut self.lines {
                ring.reset();
                damping.reset();
            }
            self.echoes.0 = [[0.0; CELL]; LINES];
            self.cells_to_idle = 0;
        }
    }

    /// Adds to `out` the room's answer to `input`, and to what came before.
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        input: Option<&Aligned<Span>>,
        out: &mut Stereo,
    ) {
        if input.is_some() || !self.is_idle() {
            apart(
                simd,
                #[inline(always)]
                || self.run(simd, input, out),
            );
        }
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, input: Option<&Aligned<Span>>, out: &mut Stereo) {
        let mut sound = [0.0; CELL];
        self.decimator.run(simd, input, &mut sound);
        sound[0] += FLOOR;
        self.low_cut.run(simd, &mut sound);
        for diffuser in &mut self.diffusers {
            diffuser.run(&mut sound, |sample, delayed| {
                let fed = sample - DIFFUSION * delayed;
                (DIFFUSION * fed + delayed, fed)
            });
        }
        let echoes = &mut self.echoes.0;
        scatter(simd, echoes, &sound);
        for ((ring, _), echo) in self.lines.iter_mut().zip(&mut *echoes) {
            ring.run(echo, |sample, delayed| (delayed, sample));
        }
        for (index, ((_, damping), echo)) in self.lines.iter_mut().zip(&mut *echoes).enumerate() {
            damping.run(simd, echo);
            let level = if index % 4 < 2 { LEVEL } else { -LEVEL };
            let out = &mut out[index % 2];
            for at in eights(CELL) {
                let mixed = load(simd, echo, at).mul_add(level, load(simd, out, at));
                store(out, at, mixed);
            }
        }

        if input.is_some() || peak(simd, echoes.as_flattened()) > INAUDIBLE {
            self.cells_to_idle = self.quiet_cells;
        } else if self.cells_to_idle > 1 {
            self.cells_to_idle -= 1;
        } else {
            self.reset();
        }
    }
}

/// A delay of its own length.
struct Ring {
    samples: Box<[f32]>,
    at: usize,
}

impl Ring {
    fn new(length: usize) -> Self {
        Self {
            samples: vec![0.0; length.max(1)].into(),
            at: 0,
        }
    }

    fn reset(&mut self) {
        self.samples.fill(0.0);
        self.at = 0;
    }

    /// `step` turns a sample and the delayed one into an output and what is to be delayed.
    #[inline(always)]
    fn run(&mut self, cell: &mut [f32; CELL], step: impl Fn(f32, f32) -> (f32, f32)) {
        if let Some(kept) = self.samples[self.at..].first_chunk_mut::<CELL>() {
            // With copies of a known length, which cannot overlap, the compiler uses vectors.
            let (mut samples, mut delayed) = (*cell, *kept);
            for (sample, delayed) in samples.iter_mut().zip(&mut delayed) {
                (*sample, *delayed) = step(*sample, *delayed);
            }
            (*cell, *kept) = (samples, delayed);
            self.at += CELL;
            return;
        }
        for sample in cell {
            if self.at == self.samples.len() {
                self.at = 0;
            }
            (*sample, self.samples[self.at]) = step(*sample, self.samples[self.at]);
            self.at += 1;
        }
    }
}

/// Mixes every line into every other, with a Hadamard matrix, and adds `sound` to each.
#[inline(always)]
fn scatter<S: Simd>(simd: S, echoes: &mut [[f32; CELL]; LINES], sound: &[f32; CELL]) {
    for at in eights(CELL) {
        let mut lines = [f32x8::splat(simd, 0.0); LINES];
        for (line, echo) in lines.iter_mut().zip(&*echoes) {
            *line = load(simd, echo, at);
        }
        let lines = butterflies(butterflies(butterflies(lines)));
        for (line, echo) in lines.iter().zip(&mut *echoes) {
            store(echo, at, *line + load(simd, sound, at));
        }
    }
}

#[inline(always)]
fn butterflies<S: Simd>([a, b, c, d, e, f, g, h]: [f32x8<S>; LINES]) -> [f32x8<S>; LINES] {
    [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
}
