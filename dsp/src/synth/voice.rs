//! One note: its pitch, oscillator and envelope. Its filter is a lane of the synth's.

use super::controls::{Controls, approach};
use super::envelope::Envelope;
use super::oscillator::{Motion, Oscillator};
use crate::{CELL, OVERSAMPLING, SPAN, Span};

const MIDDLE_C: f32 = 60.0;
const A4: f32 = 69.0;

/// No oscillator runs faster than this many cycles a sample, the output's Nyquist frequency. That
/// bounds the edges in a cell, and so its cost.
const FASTEST_STEP: f64 = 0.25;

/// A key going down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strike {
    pub(super) note: u8,
    pub(super) velocity: f32,
    /// The pitch to glide from.
    pub(super) from: f32,
    /// Output samples into the cell.
    pub(super) offset: usize,
    /// Counts up from strike to strike.
    pub(super) order: u64,
}

#[derive(Clone)]
pub(super) struct Voice {
    pub(super) note: u8,
    pub(super) order: u64,
    pub(super) is_active: bool,
    /// The base-2 logarithm of a share of the voices' rate.
    pub(super) cutoff: f32,
    oscillator: Oscillator,
    envelope: Envelope,
    /// Output samples of this cell that the envelope has been through.
    elapsed: usize,
    /// Where in this cell a new note starts, at the voices' rate.
    onset: Option<usize>,
    seconds: f32,
    velocity: f32,
    /// Follows `velocity` smoothly when a sounding voice is struck again.
    heard_velocity: f32,
    /// At the end of the last cell.
    gain: f32,
    /// Semitones still to glide, and how many go by in a second.
    glide: f32,
    glide_speed: f32,
    motion: Motion,
    /// The pitches of the two oscillators that `motion` was worked out for.
    tuned_to: (f32, f32),
}

impl Voice {
    pub(super) fn new(seed: u32) -> Self {
        Self {
            note: 0,
            order: 0,
            is_active: false,
            cutoff: 0.0,
            oscillator: Oscillator::new(seed),
            envelope: Envelope::default(),
            elapsed: 0,
            onset: None,
            seconds: 0.0,
            velocity: 0.0,
            heard_velocity: 0.0,
            gain: 0.0,
            glide: 0.0,
            glide_speed: 0.0,
            motion: Motion::default(),
            tuned_to: (f32::NAN, f32::NAN),
        }
    }

    /// Starts a note. A voice that is still sounding keeps its phase and level, so it cannot click.
    pub(super) fn strike(&mut self, strike: Strike, controls: &Controls) {
        if !self.is_active {
            *self = Self {
                is_active: true,
                elapsed: strike.offset,
                onset: Some(strike.offset * OVERSAMPLING),
                heard_velocity: strike.velocity,
                ..Self::new(strike.note.into())
            };
        }
        self.catch_up(strike.offset, controls);
        self.envelope.open();
        self.order = strike.order;
        self.velocity = strike.velocity;
        self.seconds = 0.0;
        self.slide(strike.from, strike.note, controls.patch.glide_ms);
    }

    /// Moves to another note without touching the envelope.
    pub(super) fn slide(&mut self, from: f32, note: u8, glide_ms: f32) {
        self.note = note;
        self.glide = if glide_ms > 0.0 {
            from - f32::from(note)
        } else {
            0.0
        };
        self.glide_speed = self.glide.abs() * 1000.0 / glide_ms.max(1.0);
    }

    pub(super) fn release(&mut self, offset: usize, controls: &Controls) {
        self.catch_up(offset, controls);
        self.envelope.close();
    }

    pub(super) fn cut(&mut self) {
        self.envelope.cut();
    }

    /// The note, or the point that a glide towards it has reached.
    pub(super) fn pitch(&self) -> f32 {
        f32::from(self.note) + self.glide
    }

    pub(super) fn is_held(&self) -> bool {
        self.is_active && self.envelope.is_open()
    }

    pub(super) fn level(&self) -> f32 {
        self.envelope.level()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.envelope.has_ended()
    }

    #[inline(always)]
    fn catch_up(&mut self, offset: usize, controls: &Controls) {
        let cells = offset.saturating_sub(self.elapsed) as f32 / CELL as f32;
        self.envelope
            .advance(&controls.rates, cells * controls.cell_seconds);
        self.elapsed = offset;
    }

    /// Writes the cell, unfiltered, and leaves its cutoff in `self.cutoff`.
    #[inline]
    pub(super) fn render(&mut self, controls: &Controls, out: &mut Span) {
        let levels = &controls.levels;
        self.catch_up(CELL, controls);
        self.elapsed = 0;
        self.tune(controls);
        self.cutoff = levels.cutoff
            + levels.key_tracking * (self.pitch() - MIDDLE_C)
            + levels.filter_envelope * self.level();

        self.heard_velocity = approach(self.heard_velocity, self.velocity, controls.smoothing);
        let gain = self.level() * (1.0 - levels.velocity_sensitivity * (1.0 - self.heard_velocity));
        let (start, slope) = match self.onset.take() {
            Some(onset) => {
                self.oscillator.prime(&controls.wave, &self.motion, onset);
                let slope = gain / (SPAN - onset) as f32;
                (-slope * onset as f32, slope)
            }
            None => (self.gain, (gain - self.gain) / SPAN as f32),
        };
        self.gain = gain;
        self.oscillator
            .render(&controls.wave, &self.motion, out, start, slope);
    }

    #[inline(always)]
    fn tune(&mut self, controls: &Controls) {
        let Controls { patch, levels, .. } = controls;
        if self.glide != 0.0 {
            let left = self.glide.abs() - self.glide_speed * controls.cell_seconds;
            self.glide = left.max(0.0).copysign(self.glide);
        }
        let progress = |ms: f32| (1000.0 * self.seconds / ms).min(1.0);
        let mut pitch = self.pitch() - A4 + levels.detune + controls.wobble * levels.wheel_vibrato;
        if levels.vibrato > 0.0 {
            pitch += controls.wobble * levels.vibrato * progress(patch.vibrato_delay_ms.max(1.0));
        }
        if patch.pitch_sweep != 0.0 {
            pitch += patch.pitch_sweep * (1.0 - progress(patch.pitch_sweep_ms));
        }
        self.seconds += controls.cell_seconds;

        let other = || pitch + levels.interval + levels.interval_envelope * self.level();
        let (heard, silent) = match (patch.sync, patch.ring) {
            (true, _) => (other(), pitch),
            (false, true) => (pitch, other()),
            (false, false) => (pitch, pitch),
        };
        let heard = heard + controls.wave.transposition;
        if self.tuned_to != (heard, silent) {
            self.tuned_to = (heard, silent);
            let step = |semitones: f32| {
                (440.0 * (f64::from(semitones) / 12.0).exp2() / f64::from(controls.voice_rate))
                    .min(FASTEST_STEP)
            };
            self.motion.step = step(heard);
            self.motion.period = self.motion.step.recip();
            self.motion.modulator_step = if silent == heard {
                self.motion.step
            } else {
                step(silent)
            };
        }
        (self.motion.sync, self.motion.ring) = (patch.sync, patch.ring);
    }
}
