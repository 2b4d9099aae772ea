//! A delay in time with the song, whose echoes come from the left and the right by turns.

use super::downsampler::Downsampler;
use crate::Patch;
use crate::cell::{CELL, INAUDIBLE, Span, Stereo};
use crate::lanes::*;

/// A half note at 40 beats a minute. A longer time is halved until it fits, and so stays in time.
const LONGEST_SECONDS: f64 = 3.0;

/// How long one time takes to fade into the next, and the echoes to fade out. It outlasts a choke.
const FADE_SECONDS: f32 = 0.025;

pub(super) struct Delay {
    input: Downsampler,
    /// Left and right: rings of whole cells.
    lines: [Box<[f32]>; 2],
    /// Samples since it was last idle. What the lines hold from before that counts as silence, so
    /// they never need clearing.
    written: u64,
    /// How many of the last of those were inaudible.
    quiet: usize,
    /// In samples: the time that is fading out, and the one that is fading in.
    times: [usize; 2],
    /// How far that has got, from 0 to 1.
    blend: f32,
    feedback: f32,
    /// Falls from 1 while the echoes are being ended.
    ending: Option<f32>,
    /// Rises from 0 after that, or the echo of a note that began meanwhile would start with a click.
    intake: f32,
    fade_per_cell: f32,
    sample_rate: f64,
}

impl Delay {
    pub(super) fn new(sample_rate: f32) -> Self {
        let length = (LONGEST_SECONDS * f64::from(sample_rate)) as usize + CELL;
        Self {
            input: Downsampler::new(sample_rate),
            lines: [(); 2].map(|()| vec![0.0; length.next_multiple_of(CELL)].into()),
            written: 0,
            quiet: 0,
            times: [CELL; 2],
            blend: 1.0,
            feedback: 0.0,
            ending: None,
            intake: 1.0,
            fade_per_cell: CELL as f32 / (FADE_SECONDS * sample_rate),
            sample_rate: sample_rate.into(),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.written == 0 && self.ending.is_none()
    }

    pub(super) fn reset(&mut self) {
        self.input.reset();
        (self.written, self.quiet, self.ending, self.intake) = (0, 0, None, 1.0);
    }

    pub(super) fn fade_out(&mut self) {
        self.ending.get_or_insert(1.0);
    }

    /// Adds to `out` the echoes of what came before `input`.
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        input: Option<&Aligned<Span>>,
        patch: &Patch,
        tempo_bpm: f64,
        out: &mut Stereo,
    ) {
        if input.is_some() || !self.is_idle() {
            let time = self.samples(patch.delay_time.beats() * 60.0 / tempo_bpm);
            let feedback = patch.delay_feedback_percent / 100.0;
            apart(
                simd,
                #[inline(always)]
                || self.run(simd, input, time, feedback, out),
            );
        } else {
            self.intake = 1.0;
        }
    }

    fn samples(&self, mut seconds: f64) -> usize {
        while seconds > LONGEST_SECONDS {
            seconds /= 2.0;
        }
        ((seconds * self.sample_rate + 0.5) as usize).max(CELL)
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        input: Option<&Aligned<Span>>,
        time: usize,
        feedback: f32,
        out: &mut Stereo,
    ) {
        if self.written == 0 {
            (self.times, self.blend, self.feedback) = ([time; 2], 1.0, feedback);
        } else if self.blend == 1.0 && time != self.times[1] {
            (self.times, self.blend) = ([self.times[1], time], 0.0);
        }
        let fade = self.fade_per_cell;
        let blend = glide(&mut self.blend, 1.0, fade);
        let feedback = glide(&mut self.feedback, feedback, fade);
        let level = (self.ending.as_mut()).map_or(Ramp::ONE, |level| glide(level, 0.0, fade));

        let mut fed = [[0.0; CELL]; 2];
        let mut sound = [0.0; CELL];
        if self.input.run(simd, input, &mut sound) {
            mix(
                simd,
                &mut fed[0],
                &sound,
                glide(&mut self.intake, 1.0, fade),
            );
        }
        for side in 0..2 {
            let mut echo = self.read(side, self.times[1]);
            if blend.start < 1.0 {
                let earlier = self.read(side, self.times[0]);
                for at in eights(CELL) {
                    let (from, to) = (load(simd, &earlier, at), load(simd, &echo, at));
                    store(&mut echo, at, (to - from).mul_add(blend.at(simd, at), from));
                }
            }
            mix(simd, &mut out[side], &echo, level);
            mix(simd, &mut fed[1 - side], &echo, feedback);
        }
        let loudest = peak(simd, fed.as_flattened());
        if loudest < INAUDIBLE * INAUDIBLE {
            // Or an echo would go round until it reached the slow, denormal numbers.
            fed = [[0.0; CELL]; 2];
        }
        let at = (self.written % self.lines[0].len() as u64) as usize;
        for (line, fed) in self.lines.iter_mut().zip(&fed) {
            line[at..at + CELL].copy_from_slice(fed);
        }
        self.written += CELL as u64;

        let is_quiet = loudest < INAUDIBLE && input.is_none();
        self.quiet = if is_quiet { self.quiet + CELL } else { 0 };
        let is_empty = self.quiet > self.times[1].max(time) && self.blend == 1.0;
        if self.ending == Some(0.0) {
            self.reset();
            self.intake = 0.0;
        } else if is_empty && self.input.is_idle() && self.ending.is_none() {
            self.reset();
        }
    }

    /// The cell that starts `time` samples ago.
    #[inline(always)]
    fn read(&self, side: usize, time: usize) -> [f32; CELL] {
        let line = &self.lines[side];
        let at = ((self.written + line.len() as u64 - time as u64) % line.len() as u64) as usize;
        let mut cell = match line[at..].first_chunk() {
            Some(cell) => *cell,
            None => std::array::from_fn(|index| line[(at + index) % line.len()]),
        };
        if let Some(unwritten) = (time as u64).checked_sub(self.written) {
            cell[..CELL.min(unwritten as usize)].fill(0.0);
        }
        cell
    }
}

/// Moves `value` towards `target` by no more than `most`, and returns its path through the cell.
fn glide(value: &mut f32, target: f32, most: f32) -> Ramp {
    let from = std::mem::replace(value, target.clamp(*value - most, *value + most));
    Ramp::between(from, *value, CELL)
}
