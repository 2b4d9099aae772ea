//! Which parameters a patch listens to.

use crate::{
    Arpeggio, ChipMode, FilterMode, Instrument, LfoSync, ModSource, ModTarget, Param, Patch,
};

impl Patch {
    /// Whether `param` is in use, as opposed to switched off by the rest of the patch.
    pub fn responds_to(&self, param: Param) -> bool {
        match param {
            Param::Instrument | Param::Velocity | Param::Tuning => true,
            Param::Room | Param::Volume | Param::Delay => true,
            Param::DelayTime | Param::DelayFeedback => self.delay_percent > 0.0,
            Param::UnisonSpread if self.instrument == Instrument::Piano => true,
            Param::BendRange => self.instrument != Instrument::Kit,
            _ => self.instrument == Instrument::Sid && self.voice_responds_to(param),
        }
    }

    fn voice_responds_to(&self, param: Param) -> bool {
        let (steps, slots, lfos) = (self.tables.wave.steps(), self.mod_slots(), self.lfos());
        let has_pulse = match steps {
            [] => self.waveform.has_pulse(),
            _ => steps.iter().any(|step| step.waveform.has_pulse()),
        };
        let adds_vibrato = (slots.iter()).any(|it| it.is_on() && it.target == ModTarget::Vibrato);
        let has_source = |slot: usize| slots[slot].source != ModSource::Off;
        let runs_free = |lfo: usize| lfos[lfo].sync == LfoSync::Free;
        match param {
            Param::Waveform => steps.is_empty(),
            Param::PulseWidth | Param::WidthSweep => has_pulse,
            Param::WidthSweepRate => has_pulse && self.width_sweep_percent > 0.0,
            Param::Interval | Param::IntervalEnvelope => {
                self.sync || self.ring || steps.iter().any(|step| step.sync || step.ring)
            }
            Param::Cutoff | Param::Resonance | Param::KeyTracking | Param::FilterEnvelope => {
                self.filter != FilterMode::Off
            }
            Param::VibratoRate => self.vibrato_cents > 0.0 || adds_vibrato,
            Param::VibratoDelay => self.vibrato_cents > 0.0,
            Param::PitchSweepTime => self.pitch_sweep_semitones != 0.0,
            Param::Glide => self.arpeggio == Arpeggio::Off,
            Param::ArpeggioFrames => self.arpeggio != Arpeggio::Off,
            Param::TableRate => !self.tables.is_empty(),
            Param::Unison => self.chip_mode == ChipMode::Off,
            Param::UnisonDetune | Param::UnisonSpread => {
                self.chip_mode == ChipMode::Off && self.unison > 1
            }
            Param::Lfo1Shape | Param::Lfo1Sync => self.uses(ModSource::Lfo1),
            Param::Lfo2Shape | Param::Lfo2Sync => self.uses(ModSource::Lfo2),
            Param::Lfo1Rate => self.uses(ModSource::Lfo1) && runs_free(0),
            Param::Lfo2Rate => self.uses(ModSource::Lfo2) && runs_free(1),
            Param::Mod1Target | Param::Mod1Amount => has_source(0),
            Param::Mod2Target | Param::Mod2Amount => has_source(1),
            Param::Mod3Target | Param::Mod3Amount => has_source(2),
            Param::Mod4Target | Param::Mod4Amount => has_source(3),
            _ => true,
        }
    }
}
