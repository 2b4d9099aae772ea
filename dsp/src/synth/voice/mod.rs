//! One note, from its strike to its end. Its filter is a lane of the bank's.

mod next_cell;

use super::controls::Controls;
use super::drawing::{Drawing, LAG};
use super::envelope::Envelope;
use super::keys::Key;
use super::loudness::Loudness;
use super::noise::chance;
use super::pitch::Pitch;
use super::playhead::Playhead;
use super::stack::Stack;
use crate::cell::{OVERSAMPLING, Span};
use crate::lanes::Simd;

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
