//! The audio thread's work. Nothing here allocates or locks, once it is made.

use std::time::Instant;

use dsp::{Address, Engine, Midi, Remote};
use nice_plug::prelude::{ProcessContext, Transport};

use crate::Chordcentration;
use crate::gate::Pace;
use crate::notes::{self, Outlet};
use crate::state::State;

/// Hosts built on JUCE drop whatever a block holds beyond this many events, note-offs too.
const EVENTS_OF_A_CUT_BLOCK: usize = 2048;

pub(crate) struct Audio {
    engine: Engine,
    outlet: Outlet,
    /// The screen says whether notes answer, so it is redrawn when the song starts or stops.
    was_playing: bool,
    pace: Pace,
    /// The last block was part of a bounce that the host announced.
    was_offline: bool,
}

impl Audio {
    /// Takes over the note-offs that the `previous` engine still owed.
    pub(crate) fn new(sample_rate: f32, previous: Option<Self>) -> (Self, Remote) {
        let (engine, remote) = dsp::engine(sample_rate);
        let audio = Self {
            engine,
            was_playing: false,
            outlet: previous.map_or_else(Outlet::default, |audio| audio.outlet.orphaned()),
            pace: Pace::new(Instant::now()),
            was_offline: false,
        };
        (audio, remote)
    }

    pub(crate) fn latency_samples(&self) -> u32 {
        self.engine.latency_samples()
    }

    pub(crate) fn reset(&mut self) {
        self.engine.reset();
    }

    fn is_bouncing(&mut self, transport: &Transport, block_seconds: f32) -> bool {
        let is_offline = is_offline(transport);
        if std::mem::replace(&mut self.was_offline, is_offline) != is_offline {
            // A host need not reset around a bounce, and a card's tail would ring on into it.
            self.engine.reset();
            self.pace = Pace::new(Instant::now());
        }
        is_offline || self.pace.outruns_the_clock(Instant::now(), block_seconds)
    }

    pub(crate) fn process(
        &mut self,
        state: &State,
        left: &mut [f32],
        right: &mut [f32],
        context: &mut impl ProcessContext<Chordcentration>,
    ) {
        let length = left.len();
        let transport = context.transport();
        let seconds = length as f32 / transport.sample_rate;
        if self.is_bouncing(transport, seconds) {
            state.gate.interrupt();
        }
        self.engine.set_cues_allowed(state.gate.is_open());
        let song = song_position(transport);
        let mut has_news = std::mem::replace(&mut self.was_playing, song.playing) != song.playing;
        self.engine.set_transport(Some(song));
        self.engine.set_patch(&state.params.patch());
        self.outlet.end_orphans(context);

        let (mut start, mut events) = (0, 0);
        loop {
            let event = context.next_event();
            let end = event.map_or(length, |it| (it.timing() as usize).clamp(start, length));
            if start < end {
                let (left, right) = (&mut left[start..end], &mut right[start..end]);
                self.engine.render(left, right, |offset, midi| {
                    self.outlet.send(context, start + offset, midi)
                });
                start = end;
            }
            let Some(event) = event else { break };
            events += 1;
            if let Some((address, midi)) = notes::from_host(event) {
                self.engine.midi_to(address, midi);
                has_news = true;
            }
        }
        if events == EVENTS_OF_A_CUT_BLOCK {
            self.engine.midi_to(Address::EVERYTHING, Midi::AllNotesOff);
        }
        // Only now, so that the frame finds the notes in the engine's reports.
        if has_news {
            state.gate.wake_editor();
        }
    }
}

#[cfg(patched)]
fn is_offline(transport: &Transport) -> bool {
    transport.offline
}

#[cfg(not(patched))]
fn is_offline(_: &Transport) -> bool {
    false
}

fn song_position(transport: &Transport) -> dsp::Transport {
    dsp::Transport {
        playing: transport.playing,
        tempo_bpm: transport.tempo.unwrap_or(f64::NAN),
        position_beats: transport.pos_beats().unwrap_or(f64::NAN),
    }
}
