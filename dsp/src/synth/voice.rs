//! One note: its pitch, oscillator and envelope. Its filter is a lane of the synth's.

use super::controls::{Controls, approach};
use super::envelope::Envelope;
use super::keys::Key;
use super::oscillator::{Motion, Oscillator};
use crate::cell::{CELL, OVERSAMPLING, SPAN, Span};

const MIDDLE_C: f32 = 60.0;
const A4: f32 = 69.0;

/// No oscillator runs faster than this many cycles a sample, the output's Nyquist frequency. That
/// bounds the edges in a cell, and so its cost.
const FASTEST_STEP: f64 = 0.25;

/// A key going down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strike {
    pub(super) key: Key,
    pub(super) velocity: f32,
    /// The pitch to glide from.
    pub(super) from: f32,
    /// Output samples into the cell.
    pub(super) offset: usize,
    /// Counts up from strike to strike.
    pub(super) order: u64,
}

/// An earlier, harder strike of a note that is still held. As on a piano, striking it again softly
/// takes nothing away, so the voice is never quieter than this.
#[derive(Clone, Copy)]
struct HarderStrike {
    envelope: Envelope,
    velocity: f32,
}

#[derive(Clone)]
pub(super) struct Voice {
    pub(super) key: Key,
    pub(super) order: u64,
    pub(super) is_active: bool,
    /// The base-2 logarithm of a share of the voices' rate.
    pub(super) cutoff: f32,
    oscillator: Oscillator,
    envelope: Envelope,
    harder: Option<HarderStrike>,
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
            key: Key::default(),
            order: 0,
            is_active: false,
            cutoff: 0.0,
            oscillator: Oscillator::new(seed),
            envelope: Envelope::default(),
            harder: None,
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
                ..Self::new(strike.key.note.into())
            };
        }
        self.catch_up(strike.offset, controls);
        let is_restruck = self.is_held() && self.key.shares_voice_with(strike.key);
        let hardest = self.hardest_strike(controls);
        if is_restruck && hardest.velocity > strike.velocity {
            // The harder strike keeps the level from jumping, so the velocity need not glide.
            (self.harder, self.heard_velocity) = (Some(hardest), strike.velocity);
        } else if self.harder.take().is_some() {
            // The new note starts from the level that is being heard.
            (self.envelope, self.heard_velocity) = (hardest.envelope, hardest.velocity);
        }
        self.envelope.open();
        self.order = strike.order;
        self.velocity = strike.velocity;
        self.seconds = 0.0;
        self.slide(strike.from, strike.key, controls.patch.glide_ms);
    }

    /// The hardest strike so far, as loud as the voice is now.
    fn hardest_strike(&self, controls: &Controls) -> HarderStrike {
        let (envelope, velocity) = (self.envelope, self.velocity);
        let Some(mut harder) = self.harder else {
            return HarderStrike { envelope, velocity };
        };
        let share = loudness(self.heard_velocity, controls) / loudness(harder.velocity, controls);
        harder.envelope.raise_to(self.level() * share);
        harder
    }

    /// Moves to another note without touching the envelope.
    pub(super) fn slide(&mut self, from: f32, key: Key, glide_ms: f32) {
        self.key = key;
        self.glide = if glide_ms > 0.0 {
            from - f32::from(key.note)
        } else {
            0.0
        };
        self.glide_speed = self.glide.abs() * 1000.0 / glide_ms.max(1.0);
    }

    pub(super) fn release(&mut self, offset: usize, controls: &Controls) {
        self.catch_up(offset, controls);
        self.each_envelope(Envelope::close);
    }

    pub(super) fn choke(&mut self, offset: usize, controls: &Controls) {
        self.catch_up(offset, controls);
        self.cut();
    }

    pub(super) fn cut(&mut self) {
        self.each_envelope(Envelope::cut);
    }

    #[inline(always)]
    fn each_envelope(&mut self, change: impl Fn(&mut Envelope)) {
        change(&mut self.envelope);
        if let Some(harder) = &mut self.harder {
            change(&mut harder.envelope);
        }
    }

    /// The note, or the point that a glide towards it has reached.
    pub(super) fn pitch(&self) -> f32 {
        f32::from(self.key.note) + self.glide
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
        let seconds = cells * controls.cell_seconds;
        self.each_envelope(|envelope| envelope.advance(&controls.rates, seconds));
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
        let mut gain = self.level() * loudness(self.heard_velocity, controls);
        if let Some(harder) = &self.harder {
            gain = gain.max(harder.envelope.level() * loudness(harder.velocity, controls));
        }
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
        let wheels = levels.wheels[usize::from(self.key.channel)];
        let mut pitch = self.pitch() - A4 + wheels.detune + controls.wobble * wheels.vibrato;
        if levels.vibrato > 0.0 {
            pitch += controls.wobble * levels.vibrato * progress(patch.vibrato_delay_ms.max(1.0));
        }
        if patch.pitch_sweep_semitones != 0.0 {
            pitch += patch.pitch_sweep_semitones * (1.0 - progress(patch.pitch_sweep_ms));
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

/// The gain that a velocity gives, from 0 to 1.
#[inline(always)]
fn loudness(velocity: f32, controls: &Controls) -> f32 {
    1.0 - controls.levels.velocity_sensitivity * (1.0 - velocity)
}
