//! What a patch will do, worked out by the same parts that play it, for a screen to draw.

use super::combined::loses_top_bit;
use super::envelope::{Envelope, Rates, attack_seconds};
use super::noise::{Noise, SHIFTS_PER_CYCLE};
use super::tone::Tone;
use super::wave::Wave;
use crate::{Patch, Waveform};

impl Patch {
    /// The envelope from 0 to 1, `seconds` into a note that is held for `held_seconds`.
    pub fn envelope_at(&self, seconds: f32, held_seconds: f32) -> f32 {
        let rates = Rates::new(&self.clamped());
        let mut envelope = Envelope::default();
        envelope.open();
        envelope.glide(&rates, seconds.min(held_seconds));
        envelope.close();
        envelope.glide(&rates, (seconds - held_seconds).max(0.0));
        envelope.level()
    }

    /// Seconds for the attack, the decay to the sustain level, and the release from there.
    pub fn envelope_seconds(&self) -> [f32; 3] {
        let rates = Rates::new(&self.clamped());
        [
            attack_seconds(self.attack_step),
            rates.decay_seconds(),
            rates.release_seconds(),
        ]
    }

    /// The filter's gain at `hz` for a quiet middle C, with the envelope at `envelope` (0 to 1).
    pub fn filter_gain_db(&self, hz: f32, envelope: f32) -> f32 {
        let tone = Tone::new(self);
        let ratio = hz / (self.cutoff_hz * (self.filter_envelope_octaves * envelope).exp2());
        let poles = (1.0 - ratio * ratio).hypot(tone.damping * ratio);
        let zeros = (tone.low - tone.high * ratio * ratio).hypot(tone.band * ratio);
        20.0 * (tone.dry + zeros / poles).max(1e-6).log10()
    }

    /// The oscillator's output, before the filter, `cycles` of the note after its start. It swings
    /// by 2 at most, around a mean of zero.
    pub fn wave_at(&self, cycles: f32) -> f32 {
        let wave = Wave::new(self.chip, self.waveform, self.pulse_width_percent / 100.0);
        let cycles = f64::from(cycles.max(0.0));
        let ratio = f64::from(self.interval_semitones / 12.0).exp2();
        let (heard, silent) = if self.sync {
            (cycles.fract() * ratio, cycles)
        } else {
            (cycles, cycles * ratio)
        };
        let heard = heard * f64::from(wave.transposition / 12.0).exp2();
        let mut noise = Noise::new(0);
        if wave.is_noise() {
            (0..(heard * f64::from(SHIFTS_PER_CYCLE)) as u16).for_each(|_| noise.shift());
        }
        wave.piece(
            heard.fract(),
            f64::MAX,
            self.ring && silent.fract() >= 0.5,
            noise,
        )
        .value
    }

    /// Whether this chip's combination of waveforms cancels itself out at this pulse width.
    pub fn is_silent(&self) -> bool {
        self.fullest_wave().is_some_and(|wave| wave.is_flat())
    }

    /// Whether it all but cancels itself out.
    pub fn is_faint(&self) -> bool {
        self.fullest_wave().is_some_and(|wave| wave.is_faint())
    }

    /// The wave at the narrowest width of its sweep, unless ring modulation turns it over.
    fn fullest_wave(&self) -> Option<Wave> {
        let narrowest = (self.pulse_width_percent - self.width_sweep_percent).max(1.0) / 100.0;
        let is_turned_over = self.ring && self.waveform == Waveform::PulseTriangle;
        (!is_turned_over).then(|| Wave::new(self.chip, self.waveform, narrowest))
    }

    /// Whether this chip's combination of waveforms has no fundamental, and sounds an octave high.
    pub fn sounds_an_octave_high(&self) -> bool {
        loses_top_bit(self.chip, self.waveform)
    }
}
