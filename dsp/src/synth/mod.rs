//! A polyphonic synthesiser playing one patch. Live playing has one, and so has each cue.
//!
//! Events arrive with their offset in the cell being gathered; once it is complete, `render` makes
//! the whole cell. So the sound cannot depend on how a host cuts its blocks.

mod blep;
mod channel;
mod combined;
mod controls;
mod drums;
pub(crate) mod envelope;
mod filter;
mod group;
mod keys;
mod noise;
mod oscillator;
mod piano_action;
mod playing;
mod preview;
mod voice;
mod wave;

pub(crate) use drums::Drums;
use std::sync::LazyLock;

use channel::Channel;
pub(crate) use channel::SCREEN_CHANNEL;
use controls::{Controls, Levels, Performance};
use filter::Filters;
use group::{GROUP, Group, voices};
use keys::Keys;
use voice::Voice;

use crate::Patch;
use crate::cell::{SPAN, Span};
use crate::lanes::LANES;
use crate::output::Bus;
use crate::piano::Piano;

pub(crate) struct Synth {
    groups: Box<[Group]>,
    /// The unfiltered voices of the group being rendered.
    unfiltered: Box<[[Span; LANES]; 2]>,
    piano: Piano,
    controls: Controls,
    keys: Keys,
    /// How many notes have been struck.
    strikes: u64,
    /// The latest settings. The controls take them up at the next grid point.
    patch: Patch,
    performance: Performance,
    is_changed: bool,
    sample_rate: f32,
    is_active: bool,
    /// At the end of the last cell.
    gain: f32,
    /// Where the next glide starts.
    last_pitch: Option<f32>,
    /// Frames since the arpeggio last moved.
    arpeggio_frames: f32,
}

impl Synth {
    /// `voices` is rounded up to a multiple of eight.
    pub(crate) fn new(voices: usize, sample_rate: f32) -> Self {
        // The audio thread must never be the one to build the shared tables.
        LazyLock::force(&blep::CORRECTIONS);
        LazyLock::force(&combined::TABLES);
        let group = |_| Group {
            voices: std::array::from_fn(|_| Voice::new(0)),
            filters: Default::default(),
        };
        let performance = Performance {
            channels: [Channel::AT_REST; _],
            gain: 1.0,
        };
        Self {
            groups: (0..voices.div_ceil(GROUP)).map(group).collect(),
            unfiltered: Box::new([[[0.0; SPAN]; LANES]; 2]),
            piano: Piano::new(voices, sample_rate),
            controls: Controls::new(&Patch::PLAIN, &performance, sample_rate),
            keys: Keys::new(),
            strikes: 0,
            patch: Patch::PLAIN,
            performance,
            is_changed: false,
            sample_rate,
            is_active: false,
            gain: 0.0,
            last_pitch: None,
            arpeggio_frames: 0.0,
        }
    }

    pub(crate) fn patch(&self) -> &Patch {
        &self.patch
    }

    /// `patch` is in range.
    pub(crate) fn set_patch(&mut self, patch: &Patch, offset: usize) {
        if patch.bend_range_semitones != self.patch.bend_range_semitones {
            // Of the knob and a message, the later has its way.
            for channel in &mut self.performance.channels {
                channel.bend_range = None;
            }
        }
        self.patch = *patch;
        self.change(offset);
    }

    pub(crate) fn set_gain(&mut self, gain: f32, offset: usize) {
        if gain != self.performance.gain {
            self.performance.gain = gain;
            self.change(offset);
        }
    }

    /// A change waits for the grid, so that it is never heard before its sample.
    fn change(&mut self, offset: usize) {
        self.is_changed = true;
        if offset == 0 {
            self.take_up_changes();
        }
    }

    fn take_up_changes(&mut self) {
        if std::mem::take(&mut self.is_changed) && self.is_active {
            let was_single = self.is_single_voiced();
            self.controls.aim(&self.patch, &self.performance);
            if self.is_single_voiced() != was_single {
                self.release_voices();
            }
        }
    }

    /// Out of silence there is nothing to smooth, and the same notes always give the same sound.
    fn wake(&mut self) {
        self.controls = Controls::new(&self.patch, &self.performance, self.sample_rate);
        self.gain = self.controls.levels.gain;
        self.is_active = true;
    }

    pub(crate) fn is_active(&self) -> bool {
        self.is_active
    }

    /// Ends every note quickly, without a click.
    pub(crate) fn fade_out(&mut self) {
        self.keys.clear();
        voices(&mut self.groups).for_each(Voice::cut);
        self.piano.cut(0, |_, _, _| true);
    }

    /// Falls silent at once and forgets the keys, pedals and wheels.
    pub(crate) fn reset(&mut self) {
        self.keys.clear();
        self.piano.reset();
        self.last_pitch = None;
        self.performance.channels.fill(Channel::AT_REST);
        for group in &mut self.groups {
            group
                .voices
                .iter_mut()
                .for_each(|voice| voice.is_active = false);
            group.filters.iter_mut().for_each(Filters::clear_all);
        }
        self.is_active = false;
    }

    /// Adds the cell that was being gathered to `bus`.
    pub(crate) fn render(&mut self, bus: &mut Bus) {
        if !self.is_active {
            return;
        }
        self.controls.advance();
        self.advance_arpeggio();
        let mut sum = [0.0; SPAN];
        self.is_active = false;
        for group in &mut self.groups {
            self.is_active |= group.render(&self.controls, &mut self.unfiltered, &mut sum);
        }
        self.is_active |= self.render_piano(&mut sum);

        let Levels { gain, room, .. } = self.controls.levels;
        bus.add(&sum, self.gain, gain, room);
        self.gain = gain;
        self.take_up_changes();
    }
}
