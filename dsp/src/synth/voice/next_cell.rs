//! What a voice's key, tables and slots make of the patch, cell by cell.

use super::Voice;
use crate::WaveStep;
use crate::cell::{OVERSAMPLING, SPAN};
use crate::synth::channel::pan_gains;
use crate::synth::controls::Controls;
use crate::synth::drawing::LAG;
use crate::synth::envelope::Envelope;
use crate::synth::levels::approach;
use crate::synth::modulation::{Modulation, Sources};
use crate::synth::wave::Wave;

const MIDDLE_C: f32 = 60.0;

impl Voice {
    /// Works out the next cell, and returns whether it may differ from the last.
    #[inline(always)]
    pub(in crate::synth) fn prepare(&mut self, controls: &Controls) -> bool {
        let has_moved = !(self.is_steady && controls.is_still);
        if has_moved {
            self.follow(controls);
        }
        self.pitch.seconds += controls.cell_seconds;
        has_moved
    }

    fn follow(&mut self, controls: &Controls) {
        let Controls { patch, levels, .. } = controls;
        let step = self.follow_tables(controls);
        self.stack.fade_to(self.loudness.finish_cell(controls));
        self.pitch.glide_on(controls);
        let (mut note, mut by) = (self.pitch.note(), self.modulation(controls));
        if controls.has_tables {
            note = self.playhead.pitch(&patch.tables, note, &controls.chord);
            by.width += self.playhead.width(&patch.tables);
            by.cutoff_octaves += self.playhead.cutoff_octaves(&patch.tables);
        }
        self.set_oscillators(note, step, &by, controls);
        self.is_silent = self.stack.level == 0.0 || self.loudness.envelope.has_ended();
        self.cutoff = levels.cutoff
            + levels.key_tracking * (note - MIDDLE_C)
            + levels.filter_envelope * self.level()
            + by.cutoff_octaves;
        if self.is_silent {
            self.cutoff = self.cutoff.max(controls.lowest_cutoff);
        }
        self.damping = levels.tone.damping_with(by.resonance_steps);

        self.is_steady = self.loudness.is_steady(controls)
            && self.stack.is_steady()
            && self.pitch.is_steady(controls)
            && self.gains[0] == self.gains[1];
    }

    /// Moves through the tables and works the gate. Returns the waveform table's step.
    #[inline(always)]
    fn follow_tables(&mut self, controls: &Controls) -> Option<WaveStep> {
        let (tables, mut offset) = (&controls.patch.tables, 0);
        if controls.has_tables
            && let Some(age) = self.playhead.advance(tables, controls.frames_per_sample)
        {
            self.stack.hold_setting(age);
            offset = (SPAN + LAG - age as usize).min(SPAN) / OVERSAMPLING;
        }
        let step = self.playhead.wave(tables);
        let gate = step.is_none_or(|step| step.gate);
        if self.is_held && gate != self.loudness.envelope.is_open() {
            self.loudness.catch_up(offset, controls);
            (self.loudness).each_envelope(if gate {
                Envelope::open
            } else {
                Envelope::close
            });
        }
        step
    }

    #[inline(always)]
    fn modulation(&mut self, controls: &Controls) -> Modulation {
        let wheels = &controls.levels.wheels[usize::from(self.key.channel)];
        let by = controls.slots.as_ref().map_or(Modulation::NONE, |slots| {
            self.heard_pressure = approach(self.heard_pressure, self.pressure, controls.smoothing);
            let sources = Sources {
                velocity: self.loudness.heard_velocity,
                wheel: wheels.mod_wheel,
                pressure: wheels.pressure.max(self.heard_pressure),
                key: self.pitch.note() - MIDDLE_C,
                lfos: controls.lfos.map(|lfo| lfo.value()),
            };
            Modulation::new(slots, &sources)
        });
        let (gain, pan) = (wheels.gain * by.gain, wheels.pan + by.pan);
        let gains = if pan == 0.0 {
            [gain; 2]
        } else {
            pan_gains(gain, pan)
        };
        self.gains = [self.heard_pitch.map_or(gains, |_| self.gains[1]), gains];
        self.is_placed = self.gains != [[1.0; 2]; 2];
        by
    }

    #[inline(always)]
    fn set_oscillators(
        &mut self,
        note: f32,
        step: Option<WaveStep>,
        by: &Modulation,
        controls: &Controls,
    ) {
        let Controls { patch, levels, .. } = controls;
        let wheels = &levels.wheels[usize::from(self.key.channel)];
        let pitch = self
            .pitch
            .heard(note + by.pitch, by.vibrato, wheels, controls);
        let other = pitch + levels.interval + levels.interval_envelope * self.level() + by.interval;
        self.heard_pitch = Some(pitch);

        let setting = &mut self.stack.setting;
        if step.is_none() && by.width == 0.0 {
            setting.wave = controls.wave;
        } else {
            let waveform = step.map_or(patch.waveform, |step| step.waveform);
            let width = patch.chip_mode.width(controls.width + by.width);
            setting.wave = Wave::new(patch.chip, waveform, width);
        }
        setting.sync = patch.sync || step.is_some_and(|step| step.sync);
        setting.ring = patch.ring || step.is_some_and(|step| step.ring);
        let (heard, silent) = match self.neighbour.filter(|_| controls.is_chip()) {
            _ if !setting.sync && !setting.ring => (pitch, pitch),
            Some(neighbour) => (pitch, neighbour),
            None if setting.sync => (other, pitch),
            None => (pitch, other),
        };
        self.pitch.tune(setting, heard, silent, controls);
    }
}
