//! The audio thread's work. Nothing here allocates or locks, once it is made.

use std::time::Instant;

use dsp::{Engine, Remote};
use nice_plug::prelude::{ProcessContext, Transport};

use crate::Chordcentration;
use crate::gate::Pace;
use crate::notes::{self, Outlet};
use crate::state::State;

pub(crate) struct Audio {
    engine: Engine,
    outlet: Outlet,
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
        self.engine.set_transport(song_position(transport));
        self.engine.set_patch(&state.params.patch());
        self.outlet.end_orphans(context);

        let (mut start, mut has_midi) = (0, false);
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
            if let Some(midi) = notes::from_host(event) {
                self.engine.midi(midi);
                has_midi = true;
            }
        }
        // Only now, so that the frame finds the notes in the engine's reports.
        if has_midi {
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

fn song_position(transport: &Transport) -> Option<dsp::Transport> {
    let position_beats = transport.pos_beats();
    Some(dsp::Transport {
        playing: transport.playing && position_beats.is_some(),
        tempo_bpm: transport.tempo?,
        position_beats: position_beats.unwrap_or_default(),
    })
}
