//! What is left of a patch when it asks a question, whose notes must be whole, clear and in tune.

use super::{Arpeggio, ChipMode, Instrument, ModSource, Patch, Waveform};
use crate::{Step, Table, Tables};

/// A wider vibrato blurs a semitone.
const WIDEST_VIBRATO_CENTS: f32 = 35.0;

/// A sweep that takes longer is heard as a slide, and not as part of the attack.
const LONGEST_SWEEP_MS: f32 = 60.0;

impl Patch {
    /// Whether a question's notes sound at their own pitch.
    pub fn can_teach(&self) -> bool {
        let asked = self.for_questions();
        let is_clangorous = asked.ring && !asked.sync;
        match self.instrument {
            Instrument::Piano => true,
            Instrument::Kit => false,
            Instrument::Sid => {
                asked.waveform != Waveform::Noise
                    && !is_clangorous
                    && !asked.is_silent()
                    && !asked.sounds_an_octave_high()
            }
        }
    }

    /// With nothing that moves a note's pitch, hides it or takes its voice. The knobs take over
    /// the tone that the tables give a held key.
    pub(crate) fn for_questions(&self) -> Self {
        let Tables {
            wave,
            width,
            filter,
            ..
        } = self.tables.clamped();
        let pitched = held_steps(&wave).filter(|step| step.waveform != Waveform::Noise);
        let wave = pitched.last().or(held_steps(&wave).last());
        let width = held_steps(&width).last().map_or(0, |step| step.0);
        let cutoff = held_steps(&filter).last().map_or(0, |step| step.0);
        let is_brief = self.pitch_sweep_ms <= LONGEST_SWEEP_MS;
        let asked = Self {
            waveform: wave.map_or(self.waveform, |step| step.waveform),
            sync: self.sync || wave.is_some_and(|step| step.sync),
            ring: self.ring || wave.is_some_and(|step| step.ring),
            pulse_width_percent: self.pulse_width_percent + f32::from(width),
            cutoff_hz: self.cutoff_hz * (f32::from(cutoff) / 12.0).exp2(),
            tables: Tables::EMPTY,
            vibrato_cents: self.vibrato_cents.min(WIDEST_VIBRATO_CENTS),
            pitch_sweep_semitones: if is_brief {
                self.pitch_sweep_semitones
            } else {
                0.0
            },
            mono: false,
            arpeggio: Arpeggio::Off,
            glide_ms: 0.0,
            chip_mode: ChipMode::Off,
            unison: 1,
            mod1_source: ModSource::Off,
            mod2_source: ModSource::Off,
            mod3_source: ModSource::Off,
            mod4_source: ModSource::Off,
            ..*self
        };
        asked.clamped()
    }
}

fn held_steps<S: Step>(table: &Table<S>) -> impl Iterator<Item = S> {
    let count = table.release_from.map_or(usize::MAX, usize::from);
    table.steps().iter().copied().take(count)
}
