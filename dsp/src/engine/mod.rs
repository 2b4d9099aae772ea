//! The audio thread's side: live playing, cues and the output stage, behind one `render`.
//!
//! Events are gathered for a cell while the cell before it is played out. That costs one cell of
//! latency, and buys notes on their exact sample with voices that always run on whole cells.

mod midi_out;
mod offline;
mod player;
mod remote;
mod scope;
mod sequencer;
mod transport;

use midi_out::Origin;
pub use offline::render_phrase;
use remote::Link;
pub use remote::{CueId, Mix, Monitor, Remote, Report, SCOPE_SAMPLES};
use scope::Scope;
use sequencer::{Moment, Sequencer};
use transport::Host;
pub use transport::Transport;

use crate::midi::NoteSet;
use crate::output::{self, Bus, Output, Stereo};
use crate::synth::Synth;
use crate::{CELL, Midi, Patch};

const LIVE_VOICES: usize = 24;

/// In hertz.
const SAMPLE_RATES: (f32, f32) = (1000.0, 768_000.0);

/// Makes an engine for the audio thread, and its remote control for the game. All the memory that
/// they will need is taken here. `sample_rate` is held between 1 and 768 kHz.
pub fn engine(sample_rate: f32) -> (Engine, Remote) {
    let (lowest, highest) = SAMPLE_RATES;
    let sample_rate = sample_rate.max(lowest).min(highest);
    let (link, remote) = remote::connect(sample_rate);
    let engine = Engine {
        sample_rate,
        link,
        live: Box::new(Synth::new(LIVE_VOICES, sample_rate)),
        sequencer: Box::new(Sequencer::new(sample_rate)),
        output: Box::new(Output::new(sample_rate)),
        scope: Box::new(Scope::FLAT),
        host: None,
        screen_notes: NoteSet::default(),
        cell: [[0.0; CELL]; 2],
        offset: 0,
        samples: 0,
    };
    (engine, remote)
}

/// Makes the sound. No method allocates, locks or waits.
///
/// Every call takes effect at the next sample to be rendered, so a shell splits its blocks at
/// events. How it splits them never changes the sound.
pub struct Engine {
    sample_rate: f32,
    link: Link,
    live: Box<Synth>,
    sequencer: Box<Sequencer>,
    output: Box<Output>,
    scope: Box<Scope>,
    host: Option<Host>,
    /// Held down through the remote.
    screen_notes: NoteSet,
    /// The cell being played out, and how far that has got.
    cell: Stereo,
    offset: usize,
    samples: u64,
}

impl Engine {
    /// Sets the live patch. Cues keep their own, but for its tuning.
    pub fn set_patch(&mut self, patch: &Patch) {
        if patch != self.live.patch() {
            self.live.set_patch(&patch.clamped(), self.offset);
        }
    }

    /// Plays a message on the live patch, and reports it to the game.
    pub fn midi(&mut self, event: Midi) {
        let Some(event) = event.checked() else { return };
        self.receive_settings();
        let origin = self.sequencer.midi_out.origin(event, self.samples);
        let in_game = self.sequencer.is_allowed;
        if in_game && origin == Origin::Player {
            self.link.report(Report::Midi {
                event,
                at: self.samples,
            });
        }
        let controls = NoteSet(if in_game {
            self.sequencer.mix.silent_notes
        } else {
            0
        });
        match event {
            Midi::NoteOn { note, .. } if origin == Origin::Echo || controls.has(note) => {}
            _ => self.live.midi(event, self.offset),
        }
    }

    /// Says where the host is, or that it has no transport. Call it at least once a host block.
    pub fn set_transport(&mut self, transport: Option<Transport>) {
        self.host =
            transport.and_then(|transport| Host::new(transport, self.samples, self.sample_rate));
    }

    /// While this is false the engine is only a synth: cues fade out and new ones are cancelled.
    /// Note-offs that are owed still go out.
    pub fn set_cues_allowed(&mut self, allowed: bool) {
        if self.sequencer.is_allowed && !allowed {
            self.sequencer.cancel(&mut self.link);
            // A screen that has closed cannot let go of its keys.
            self.receive_keys();
            for note in std::mem::take(&mut self.screen_notes).notes() {
                self.live.midi(Midi::NoteOff { note }, self.offset);
            }
        }
        self.sequencer.is_allowed = allowed;
    }

    /// Falls silent at once and cancels every cue. It keeps the patch, the clock of its reports,
    /// and the note-offs that it owes.
    pub fn reset(&mut self) {
        self.sequencer.cancel(&mut self.link);
        self.sequencer.silence();
        self.live.reset();
        self.output.reset();
        *self.scope = Scope::FLAT;
        self.cell = [[0.0; CELL]; 2];
        self.offset = 0;
    }

    /// How long after its event a note is heard. It is the same for every patch and sample rate.
    pub fn latency_samples(&self) -> u32 {
        (CELL + output::LATENCY) as u32
    }

    /// Fills two channels of the same length. `midi_out` is given each outgoing message with its
    /// sample in this block, and says whether it could be sent.
    pub fn render(
        &mut self,
        left: &mut [f32],
        right: &mut [f32],
        mut midi_out: impl FnMut(usize, Midi) -> bool,
    ) {
        self.render_block(left, right, &mut midi_out);
    }

    /// Not generic, so that it is compiled and optimised once, with this crate.
    fn render_block(
        &mut self,
        left: &mut [f32],
        right: &mut [f32],
        midi_out: &mut dyn FnMut(usize, Midi) -> bool,
    ) {
        self.receive_settings();
        self.receive_keys();
        let now = self.now();
        self.sequencer
            .receive(&mut self.link, now, self.live.patch().tuning_hz);

        let length = left.len().min(right.len());
        let mut done = 0;
        while done < length {
            let now = self.now();
            let next_due = self
                .sequencer
                .run(&mut self.link, now, &mut |event| midi_out(done, event));
            let end = done + (next_due - self.samples).min((length - done) as u64) as usize;
            self.play_out(&mut left[done..end], &mut right[done..end]);
            done = end;
        }
        self.publish();
    }

    fn receive_settings(&mut self) {
        if self.link.mix.update() {
            self.sequencer.mix = *self.link.mix.output_buffer();
        }
        if self.link.patch.update() {
            let patch = *self.link.patch.output_buffer();
            self.set_patch(&patch);
        }
    }

    fn receive_keys(&mut self) {
        while let Some(event) = self.link.next_key() {
            let Some(event) = event.checked() else {
                continue;
            };
            match event {
                Midi::NoteOn { note, .. } => self.screen_notes.insert(note),
                Midi::NoteOff { note } => _ = self.screen_notes.remove(note),
                _ => {}
            }
            self.live.midi(event, self.offset);
        }
    }

    fn now(&self) -> Moment {
        Moment {
            sample: self.samples,
            offset: self.offset,
            host: self.host.filter(|_| self.sequencer.mix.follow_host),
        }
    }

    fn is_idle(&self) -> bool {
        !self.live.is_active() && self.output.is_idle() && !self.sequencer.is_sounding()
    }

    fn is_silent(&self) -> bool {
        self.scope.is_flat() && self.is_idle()
    }

    /// Fills a stretch in which no event falls.
    fn play_out(&mut self, left: &mut [f32], right: &mut [f32]) {
        self.samples += left.len() as u64;
        let mut done = 0;
        while done < left.len() {
            if self.is_silent() {
                left[done..].fill(0.0);
                right[done..].fill(0.0);
                self.offset = (self.offset + left.len() - done) % CELL;
                return;
            }
            let count = (CELL - self.offset).min(left.len() - done);
            left[done..][..count].copy_from_slice(&self.cell[0][self.offset..][..count]);
            right[done..][..count].copy_from_slice(&self.cell[1][self.offset..][..count]);
            done += count;
            self.offset = (self.offset + count) % CELL;
            if self.offset == 0 {
                self.render_cell();
            }
        }
    }

    fn render_cell(&mut self) {
        let is_silence = self.is_idle();
        let mut bus = Bus::EMPTY;
        self.live.render(&mut bus);
        self.sequencer.render(&mut bus);
        self.output.render(&bus, &mut self.cell);
        self.scope.push(&self.cell[0], is_silence);
    }

    fn publish(&mut self) {
        let silent = self.is_silent();
        let question = self.sequencer.question();
        let monitor = self.link.monitor.input_buffer_mut();
        if !(silent && monitor.silent) {
            self.scope.copy_to(&mut monitor.scope);
        }
        monitor.silent = silent;
        monitor.samples = self.samples;
        monitor.playhead = question.and_then(|player| player.playhead(self.samples));
        monitor.question_notes = question.map_or(0, |player| player.sounding.0);
        monitor.live_notes = self.live.held_notes().0;
        self.link.monitor.publish();
    }
}
