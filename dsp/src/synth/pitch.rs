//! The pitch of one voice through glide, vibrato and sweep, and its oscillators' speeds.

use super::controls::Controls;
use super::levels::Wheels;
use super::oscillator::Setting;
use crate::ChipMode;

const A4: f32 = 69.0;

/// No oscillator is set faster than this many cycles a sample, the output's Nyquist frequency.
/// That bounds the edges in a cell, and so its cost.
const FASTEST_STEP: f64 = 0.25;

/// All in semitones.
#[derive(Clone)]
pub(super) struct Pitch {
    note: f32,
    /// What is still to glide, and how much goes by in a second.
    glide: f32,
    glide_speed: f32,
    pub(super) seconds: f32,
    /// What the oscillators' steps were last worked out for.
    tuned_to: [f32; 3],
}

impl Pitch {
    pub(super) const UNTUNED: Self = Self {
        note: 0.0,
        glide: 0.0,
        glide_speed: 0.0,
        seconds: 0.0,
        tuned_to: [f32::NAN; 3],
    };

    pub(super) fn slide(&mut self, from: f32, note: u8, glide_ms: f32) {
        self.note = note.into();
        self.glide = if glide_ms > 0.0 {
            from - self.note
        } else {
            0.0
        };
        self.glide_speed = self.glide.abs() * 1000.0 / glide_ms.max(1.0);
    }

    /// The note, or the point that a glide towards it has reached.
    pub(super) fn note(&self) -> f32 {
        self.note + self.glide
    }

    #[inline(always)]
    pub(super) fn glide_on(&mut self, controls: &Controls) {
        if self.glide != 0.0 {
            let left = self.glide.abs() - self.glide_speed * controls.cell_seconds;
            self.glide = left.max(0.0).copysign(self.glide);
        }
    }

    pub(super) fn is_steady(&self, controls: &Controls) -> bool {
        let patch = &controls.patch;
        let has_swept = self.progress(patch.pitch_sweep_ms) == 1.0;
        self.glide == 0.0 && (patch.pitch_sweep_semitones == 0.0 || has_swept)
    }

    fn progress(&self, ms: f32) -> f32 {
        (1000.0 * self.seconds / ms).min(1.0)
    }

    /// `note` as it is heard now, from A4, with `vibrato` more than the patch's and the wheel's.
    #[inline(always)]
    pub(super) fn heard(
        &self,
        note: f32,
        vibrato: f32,
        wheels: &Wheels,
        controls: &Controls,
    ) -> f32 {
        let Controls {
            patch,
            levels,
            wobble,
            ..
        } = controls;
        let mut pitch = note - A4 + wheels.detune + wobble * (wheels.vibrato + vibrato);
        if levels.vibrato > 0.0 {
            pitch += wobble * levels.vibrato * self.progress(patch.vibrato_delay_ms.max(1.0));
        }
        if patch.pitch_sweep_semitones != 0.0 {
            pitch += patch.pitch_sweep_semitones * (1.0 - self.progress(patch.pitch_sweep_ms));
        }
        pitch
    }

    /// Sets the speeds of the heard oscillator and the silent one, whose pitches are from A4.
    #[inline(always)]
    pub(super) fn tune(
        &mut self,
        setting: &mut Setting,
        heard: f32,
        silent: f32,
        controls: &Controls,
    ) {
        let mode = controls.patch.chip_mode;
        let transposition = setting.wave.transposition;
        let wanted = [
            heard + transposition,
            silent,
            mode as u8 as f32 + transposition,
        ];
        if self.tuned_to == wanted {
            return;
        }
        self.tuned_to = wanted;
        let step = |semitones: f32, transposition: f32| {
            let hz = 440.0 * (f64::from(semitones) / 12.0).exp2();
            let hz = match mode {
                ChipMode::Off => hz,
                _ if transposition == 0.0 => mode.frequency(hz),
                // The register is set for the note, though the wave sounds an octave higher.
                _ => 2.0 * mode.frequency(hz / 2.0),
            };
            (hz / f64::from(controls.voice_rate)).min(FASTEST_STEP)
        };
        setting.step = step(wanted[0], transposition);
        setting.period = setting.step.recip();
        setting.modulator_step = match silent == heard && transposition == 0.0 {
            true => setting.step,
            false => step(silent, 0.0),
        };
    }
}
