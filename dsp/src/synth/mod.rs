//! A polyphonic synthesiser playing one patch. Live playing has one, and so has each cue.
//!
//! Events arrive with their offset in the cell being gathered; once it is complete, `render` makes
//! the whole cell. So the sound cannot depend on how a host cuts its blocks.

mod bank;
mod blep;
mod channel;
mod chord;
mod combined;
mod controls;
mod drawing;
mod drums;
pub(crate) mod envelope;
mod filter;
mod filter_loop;
mod keys;
mod kit;
mod levels;
mod loudness;
mod modulation;
mod noise;
mod oscillator;
mod piano_action;
mod pitch;
mod playhead;
mod playing;
mod preview;
mod registers;
mod stack;
mod tone;
mod unison;
mod voice;
mod wave;

use std::sync::LazyLock;

use bank::{Bank, Workspace};
use channel::Channel;
pub(crate) use channel::SCREEN_CHANNEL;
use controls::Controls;
pub(crate) use drums::Drums;
use keys::Keys;
use kit::Kit;
use levels::{Levels, Performance};
use playing::Voicing;
use voice::Voice;

use crate::Patch;
use crate::cell::Mixdown;
use crate::output::Bus;
use crate::piano::Piano;

/// The musical time at the end of a cell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Time {
    pub(crate) tempo_bpm: f64,
    /// While a song plays.
    pub(crate) song_beats: Option<f64>,
}

pub(crate) struct Synth {
    /// The patch chooses which of the three the keys play, and the others' tails ring on.
    sid: Bank,
    piano: Piano,
    kit: Kit,
    workspace: Box<Workspace>,
    sum: Mixdown,
    controls: Controls,
    /// Of the controls' patch.
    voicing: Voicing,
    keys: Keys,
    /// How many notes have been struck since it was last silent.
    strikes: u64,
    /// The latest settings. The controls take them up at the next grid point.
    patch: Patch,
    performance: Performance,
    is_changed: bool,
    sample_rate: f32,
    is_active: bool,
    /// At the end of the last cell.
    gain: f32,
    /// After All Sound Off and until the next note, what still rings must not start new echoes.
    feeds_delay: bool,
    /// Where the next glide starts.
    last_pitch: Option<f32>,
    /// Frames since the arpeggio last moved.
    arpeggio_frames: f32,
}

impl Synth {
    /// `voices` is at most 24.
    pub(crate) fn new(voices: usize, sample_rate: f32) -> Self {
        // The audio thread must never be the one to build the shared tables.
        LazyLock::force(&blep::CORRECTIONS);
        LazyLock::force(&combined::TABLES);
        let performance = Performance::AT_REST;
        Self {
            sid: Bank::new(voices),
            piano: Piano::new(voices, sample_rate),
            kit: Kit::new(voices / 2, sample_rate),
            workspace: Box::new(Workspace::BLANK),
            sum: Mixdown::silence(),
            controls: Controls::new(&Patch::PLAIN, &performance, sample_rate),
            voicing: Voicing::of(&Patch::PLAIN),
            keys: Keys::new(),
            strikes: 0,
            patch: Patch::PLAIN,
            performance,
            is_changed: false,
            sample_rate,
            is_active: false,
            gain: 0.0,
            feeds_delay: true,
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
            self.aim(0);
        }
    }

    fn aim(&mut self, offset: usize) {
        let voicing = Voicing::of(&self.patch);
        if std::mem::replace(&mut self.voicing, voicing) != voicing {
            self.release_voices(offset);
        }
        self.controls.aim(&self.patch, &self.performance);
    }

    /// Out of silence there is nothing to smooth, and the same notes always give the same sound.
    fn wake(&mut self) {
        self.controls = Controls::new(&self.patch, &self.performance, self.sample_rate);
        self.gain = self.controls.levels.gain;
        (self.voicing, self.strikes) = (Voicing::of(&self.patch), 0);
        self.is_active = true;
    }

    pub(crate) fn is_active(&self) -> bool {
        self.is_active
    }

    pub(crate) fn stop_feeding_delay(&mut self) {
        self.feeds_delay = false;
    }

    /// Ends every note quickly, without a click.
    pub(crate) fn fade_out(&mut self) {
        self.keys.clear();
        self.sid.sounding().for_each(Voice::cut);
        self.piano.cut(0, |_, _, _| true);
        self.kit.cut(0, |_, _| true);
    }

    /// Falls silent at once and forgets the keys, pedals and wheels. Volume and pan stay, so that a
    /// bounce from the middle of a song sounds as its playback did.
    pub(crate) fn reset(&mut self) {
        self.keys.clear();
        self.last_pitch = None;
        self.performance
            .channels
            .iter_mut()
            .for_each(Channel::reset);
        self.sid.reset();
        self.piano.reset();
        self.kit.reset();
        self.is_active = false;
    }

    /// The steps that the newest note is on.
    pub(crate) fn table_steps(&self) -> [Option<u8>; 4] {
        let newest = self
            .controls
            .has_tables
            .then(|| self.sid.newest())
            .flatten();
        newest.map_or([None; 4], |it| {
            it.playhead.steps(&self.controls.patch.tables)
        })
    }

    /// Adds the cell that was being gathered to `bus`. Only an active synth has one.
    pub(crate) fn render(&mut self, time: Time, bus: &mut Bus) {
        self.controls.advance(time);
        self.advance_arpeggio();
        self.sum.clear();
        let levels = &self.controls.levels;
        if self.sid.is_active() {
            (self.sid).render(
                bus.vectors,
                &self.controls,
                &mut self.workspace,
                &mut self.sum,
            );
        }
        if self.kit.is_active() {
            (self.kit).render(
                bus.vectors,
                levels,
                time,
                &mut self.workspace,
                &mut self.sum,
            );
        }
        if self.piano.is_active() {
            self.render_piano();
        }
        self.is_active = self.sid.is_active() || self.kit.is_active() || self.piano.is_active();

        let Levels {
            gain, mut sends, ..
        } = self.controls.levels;
        if !self.feeds_delay {
            sends.delay = 0.0;
        }
        bus.add(&mut self.sum, self.gain, gain, sends);
        self.gain = gain;
        self.take_up_changes();
    }
}
