//! One note: what its key, tables and slots make of the patch. Its filter is a lane of the bank's.

use super::channel::pan_gains;
use super::controls::Controls;
use super::envelope::Envelope;
use super::keys::Key;
use super::levels::approach;
use super::loudness::Loudness;
use super::modulation::{Modulation, Sources};
use super::noise::chance;
use super::oscillator::{Drawing, LAG};
use super::pitch::Pitch;
use super::playhead::Playhead;
use super::stack::Stack;
use super::wave::Wave;
use crate::WaveStep;
use crate::cell::{OVERSAMPLING, SPAN, Span};
use crate::lanes::Simd;

const MIDDLE_C: f32 = 60.0;

/// How long a hard restart takes to fade out the note before.
const RESTART_SECONDS: f32 = 0.002;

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

#[derive(Clone)]
pub(super) struct Voice {
    pub(super) key: Key,
    pub(super) order: u64,
    pub(super) is_active: bool,
    is_held: bool,
    /// Nothing of its own is moving, so until the controls do there is nothing to work out.
    is_steady: bool,
    pub(super) is_silent: bool,
    /// The base-2 logarithm of a share of the voices' rate.
    pub(super) cutoff: f32,
    pub(super) damping: f32,
    /// Left and right after the filter, at the start of the cell and at its end.
    pub(super) gains: [[f32; 2]; 2],
    /// Whether those do anything.
    pub(super) is_placed: bool,
    /// On the key, and as it has been smoothed.
    pub(super) pressure: f32,
    heard_pressure: f32,
    /// Its own pitch, from A4, and in chip mode the last that its neighbour has had.
    pub(super) heard_pitch: Option<f32>,
    pub(super) neighbour: Option<f32>,
    pub(super) playhead: Playhead,
    loudness: Loudness,
    pitch: Pitch,
    stack: Stack,
    /// The note that a hard restart has ended, with its next level and what it loses in a cell.
    ended: Stack,
    ending: Option<(f32, f32)>,
}

impl Voice {
    pub(super) fn new() -> Self {
        Self {
            key: Key::default(),
            order: 0,
            is_active: false,
            is_held: false,
            is_steady: false,
            is_silent: true,
            cutoff: 0.0,
            damping: 0.0,
            gains: [[1.0; 2]; 2],
            is_placed: false,
            pressure: 0.0,
            heard_pressure: 0.0,
            heard_pitch: None,
            neighbour: None,
            playhead: Playhead::default(),
            loudness: Loudness::default(),
            pitch: Pitch::UNTUNED,
            stack: Stack::new(0, None),
            ended: Stack::new(0, None),
            ending: None,
        }
    }

    /// Starts a note. A voice that is still sounding keeps its phase and level, so it cannot click;
    /// after a hard restart it fades out beside the new note.
    pub(super) fn strike(&mut self, strike: Strike, controls: &Controls) {
        let Strike {
            key,
            velocity,
            offset,
            ..
        } = strike;
        if !self.is_active || controls.patch.hard_restart {
            self.start_afresh(strike, controls);
        }
        self.loudness.catch_up(offset, controls);
        let is_restruck = self.is_held() && self.key.shares_voice_with(key);
        self.loudness.strike(velocity, is_restruck, controls);
        self.playhead = Playhead::starting(oscillator_time(offset));
        let first_step = self.playhead.wave(&controls.patch.tables);
        if first_step.is_none_or(|step| step.gate) {
            self.loudness.envelope.open();
        }
        (self.is_active, self.is_held, self.order) = (true, true, strike.order);
        (self.pitch.seconds, self.pressure, self.neighbour) = (0.0, 0.0, None);
        self.slide(strike.from, key, controls.patch.glide_ms);
    }

    fn start_afresh(&mut self, strike: Strike, controls: &Controls) {
        let Strike { key, offset, .. } = strike;
        let stack = Stack::new(key.note, Some(offset * OVERSAMPLING));
        let earlier = std::mem::replace(&mut self.stack, stack);
        if !self.is_active {
            (self.heard_pitch, self.heard_pressure, self.ending) = (None, 0.0, None);
        } else if earlier.level > self.ending.map_or(0.0, |_| self.ended.level) {
            let fall = earlier.level * controls.cell_seconds / RESTART_SECONDS;
            (self.ending, self.ended) = (Some((earlier.level, fall)), earlier);
        }
        // The chip's counter runs on between notes, and only a hard restart says where it is.
        let counted = match controls.patch.hard_restart {
            true => 0.0,
            false => chance(strike.order << 7 | u64::from(key.note)),
        };
        let envelope = Envelope::idle(&controls.rates, counted);
        self.loudness = Loudness::new(envelope, strike.velocity, offset);
        self.pitch = Pitch::UNTUNED;
    }

    /// Moves to another note without touching the envelope or the tables.
    pub(super) fn slide(&mut self, from: f32, key: Key, glide_ms: f32) {
        (self.key, self.is_steady) = (key, false);
        self.pitch.slide(from, key.note, glide_ms);
    }

    pub(super) fn release(&mut self, offset: usize, controls: &Controls) {
        self.loudness.catch_up(offset, controls);
        self.loudness.each_envelope(Envelope::close);
        (self.playhead).release(&controls.patch.tables, oscillator_time(offset));
        (self.is_held, self.is_steady) = (false, false);
    }

    pub(super) fn choke(&mut self, offset: usize, controls: &Controls) {
        self.loudness.catch_up(offset, controls);
        self.cut();
    }

    pub(super) fn cut(&mut self) {
        self.loudness.each_envelope(Envelope::cut);
        (self.is_held, self.is_steady) = (false, false);
    }

    /// The note, or the point that a glide towards it has reached.
    pub(super) fn pitch(&self) -> f32 {
        self.pitch.note()
    }

    pub(super) fn is_held(&self) -> bool {
        self.is_active && self.is_held
    }

    pub(super) fn level(&self) -> f32 {
        self.loudness.envelope.level()
    }

    pub(super) fn has_ended(&self, controls: &Controls) -> bool {
        let waits_for_gate = || self.is_held && self.playhead.will_gate(&controls.patch.tables);
        self.loudness.envelope.has_ended() && self.ending.is_none() && !waits_for_gate()
    }

    /// Works out the next cell, and returns whether it may differ from the last.
    #[inline(always)]
    pub(super) fn prepare(&mut self, controls: &Controls) -> bool {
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
        self.cutoff = levels.cutoff
            + levels.key_tracking * (note - MIDDLE_C)
            + levels.filter_envelope * self.level()
            + by.cutoff_octaves;
        self.damping = levels.tone.damping_with(by.resonance_steps);

        self.is_silent = self.stack.level == 0.0 || self.loudness.envelope.has_ended();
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
        setting.wave = if step.is_none() && by.width == 0.0 {
            controls.wave
        } else {
            let waveform = step.map_or(patch.waveform, |step| step.waveform);
            Wave::new(
                patch.chip,
                waveform,
                patch.chip_mode.width(controls.width + by.width),
            )
        };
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

    /// Writes the cell, unfiltered: to `left`, and to `right` too if the unison is wide.
    #[inline(always)]
    pub(super) fn render<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        controls: &Controls,
        left: &mut Span,
        right: &mut Span,
    ) {
        self.stack
            .render(simd, drawing, &controls.spread, left, right);
        if let Some((level, fall)) = self.ending {
            self.ended.fade_to(level);
            self.ended.add(simd, drawing, &controls.spread, left, right);
            self.ending = (level > 0.0).then_some(((level - fall).max(0.0), fall));
        }
    }
}

/// When the oscillator must do what is to be heard `offset` samples into the cell.
fn oscillator_time(offset: usize) -> f64 {
    (offset * OVERSAMPLING) as f64 - LAG as f64
}
