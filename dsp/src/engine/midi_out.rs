//! The notes that go out: the note-offs that are owed for them, and their echoes coming back.

use crate::Midi;
use crate::midi::NoteSet;

/// Long enough for a trip through two of the largest blocks, and too short for an answer.
const ECHO_SECONDS: f32 = 0.4;

/// A velocity comes back within this of what was sent, having been rounded to seven bits.
const VELOCITY_ROUNDING: f32 = 1.01 / 127.0;

/// Tries to send one message, and says whether it went.
pub(super) type Port<'a> = &'a mut dyn FnMut(Midi) -> bool;

/// Whose an incoming message is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Player,
    /// Our pitch at our time, at another velocity: someone playing along, or an altered echo.
    /// It is sounded, and never taken for an answer.
    Unsure,
    Echo,
}

#[derive(Debug, Default, Clone, Copy)]
struct Sent {
    velocity: f32,
    /// The sample after which no echo of it is expected.
    echoes_until: u64,
}

pub(super) struct MidiOut {
    /// On at the other end, and meant to be.
    sounding: NoteSet,
    /// On at the other end, and meant to be off.
    owed: NoteSet,
    sent: [Sent; 128],
    /// Notes that came back, whose note-offs will follow.
    echoed: NoteSet,
    echo_samples: u64,
}

impl MidiOut {
    pub(super) fn new(sample_rate: f32) -> Self {
        Self {
            sounding: NoteSet::default(),
            owed: NoteSet::default(),
            sent: [Sent::default(); 128],
            echoed: NoteSet::default(),
            echo_samples: (ECHO_SECONDS * sample_rate) as u64,
        }
    }

    pub(super) fn note_on(&mut self, note: u8, velocity: f32, now: u64, port: Port) {
        // Two note-ons in a row would leave some instruments with a voice that never ends.
        if !self.owed.has(note) && port(Midi::NoteOn { note, velocity }) {
            self.sounding.insert(note);
            self.sent[usize::from(note)] = Sent {
                velocity,
                echoes_until: now + self.echo_samples,
            };
        }
    }

    pub(super) fn note_off(&mut self, note: u8, port: Port) {
        if self.sounding.remove(note) && !port(Midi::NoteOff { note }) {
            self.owed.insert(note);
        }
    }

    /// Every note that is on now owes a note-off.
    pub(super) fn end_all(&mut self) {
        self.owed.0 |= std::mem::take(&mut self.sounding).0;
    }

    pub(super) fn send_owed(&mut self, port: Port) {
        for note in self.owed.notes() {
            if port(Midi::NoteOff { note }) {
                self.owed.remove(note);
            }
        }
    }

    pub(super) fn origin(&mut self, event: Midi, now: u64) -> Origin {
        match event {
            Midi::NoteOn { note, velocity } => {
                let sent = self.sent[usize::from(note)];
                self.echoed.remove(note);
                if now >= sent.echoes_until {
                    Origin::Player
                } else if (velocity - sent.velocity).abs() > VELOCITY_ROUNDING {
                    Origin::Unsure
                } else {
                    self.echoed.insert(note);
                    Origin::Echo
                }
            }
            Midi::NoteOff { note } if self.echoed.remove(note) => Origin::Echo,
            _ => Origin::Player,
        }
    }
}
