//! The MIDI messages that the engine understands, free of any wire format.

use serde::{Deserialize, Serialize};

pub(crate) const MIDI_CHANNELS: u8 = 16;

/// A message from a keyboard or a host, or one that the engine sends out. It reaches only the
/// notes and channels at its [`Address`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Midi {
    /// `velocity` runs from 0 to 1; at 0 this is a note-off, as on the wire.
    NoteOn {
        note: u8,
        velocity: f32,
    },
    NoteOff {
        note: u8,
    },
    /// Cuts a note short, whatever holds it.
    Choke {
        note: u8,
    },
    /// The sustain pedal went down or up.
    Sustain(bool),
    /// The pedal that holds only the keys that are down as it goes down.
    Sostenuto(bool),
    /// The pedal that makes the piano's next notes quieter and duller.
    Soft(bool),
    /// From -1 to 1, across the bend range.
    PitchBend(f32),
    /// From 0 to 1; adds vibrato.
    ModWheel(f32),
    /// From 0 to 1, which is the patch's own level. The gain is its square.
    Volume(f32),
    /// A share of the volume, on the same scale.
    Expression(f32),
    /// From -1 at the left to 1 at the right.
    Pan(f32),
    /// From 0 to 1, on every key.
    ChannelPressure(f32),
    /// From 0 to 1, on one key.
    PolyPressure {
        note: u8,
        pressure: f32,
    },
    /// Loads the factory patch at this place in the list, and keeps the tuning.
    ProgramChange(u8),
    /// A numbered controller, from 0 to 1. The engine turns the parameter that has
    /// [learned](crate::Learned) it, or else takes it for its [usual meaning](Self::control_change).
    Controller {
        number: u8,
        value: f32,
    },
    /// Chooses the registered parameter (RPN) that data entry sets.
    SelectRegistered(Half, u8),
    /// Turns data entry to a maker's own parameters (NRPN), of which there are none.
    SelectUnregistered,
    DataEntry(Half, u8),
    /// Lifts the pedals, centres the wheels, ends pressure and data entry, and puts expression at
    /// full. The bend range, volume and pan stay.
    ResetControllers,
    /// A note-off for every key. What a pedal holds goes on.
    AllNotesOff,
    /// A choke for every key, and for the release tails.
    AllSoundOff,
}

/// Seven bits of a number that is sent in two messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Coarse,
    Fine,
}

/// What a message is meant for. `None` is a wildcard, as in CLAP.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// From 0 to 15.
    pub channel: Option<u8>,
    /// The host's name for one note, which tells it from another on the same key.
    pub note_id: Option<i32>,
}

impl Address {
    pub const EVERYTHING: Self = Self {
        channel: None,
        note_id: None,
    };

    pub const fn channel(channel: u8) -> Self {
        Self {
            channel: Some(channel),
            note_id: None,
        }
    }
}

impl Midi {
    /// For when the note-offs and the pedals' releases will never come.
    pub const LET_GO: [(Address, Self); 2] = [
        (Address::EVERYTHING, Self::ResetControllers),
        (Address::EVERYTHING, Self::AllNotesOff),
    ];

    /// What a numbered controller means, if anything. `value` runs from 0 to 1.
    pub fn control_change(controller: u8, value: f32) -> Option<Self> {
        let byte = (value * 127.0).round() as u8;
        Some(match controller {
            1 => Self::ModWheel(value),
            6 => Self::DataEntry(Half::Coarse, byte),
            7 => Self::Volume(value),
            // 64 is the middle, though seven bits have none, so 0 and 1 are both hard left.
            10 => Self::Pan(((f32::from(byte) - 64.0) / 63.0).max(-1.0)),
            11 => Self::Expression(value),
            38 => Self::DataEntry(Half::Fine, byte),
            64 => Self::Sustain(byte >= 64),
            66 => Self::Sostenuto(byte >= 64),
            67 => Self::Soft(byte >= 64),
            98 | 99 => Self::SelectUnregistered,
            100 => Self::SelectRegistered(Half::Fine, byte),
            101 => Self::SelectRegistered(Half::Coarse, byte),
            120 => Self::AllSoundOff,
            121 => Self::ResetControllers,
            // The mode messages, 124 to 127, end all notes too.
            123..=127 => Self::AllNotesOff,
            _ => return None,
        })
    }

    /// The pitch wheel at `position`, from 0 to 1 in fourteen bits. At rest it is exactly in tune,
    /// though those bits have no middle.
    pub fn pitch_wheel(position: f32) -> Self {
        let steps_from_rest = (position * 16_383.0 + 0.25).round() - 8192.0;
        Self::PitchBend(steps_from_rest / 8191.0)
    }

    /// The same message with its values in range, or `None` if it has no meaning.
    pub(crate) fn checked(self) -> Option<Self> {
        let within = |value: f32, low| value.is_finite().then(|| value.clamp(low, 1.0));
        Some(match self {
            Self::NoteOn { note: byte, .. }
            | Self::NoteOff { note: byte }
            | Self::Choke { note: byte }
            | Self::PolyPressure { note: byte, .. }
            | Self::Controller { number: byte, .. }
            | Self::DataEntry(_, byte)
                if byte > 127 =>
            {
                return None;
            }
            Self::NoteOn { note, velocity } if velocity <= 0.0 => Self::NoteOff { note },
            Self::NoteOn { note, velocity } => Self::NoteOn {
                note,
                velocity: within(velocity, 0.0)?,
            },
            Self::PitchBend(bend) => Self::PitchBend(within(bend, -1.0)?),
            Self::ModWheel(depth) => Self::ModWheel(within(depth, 0.0)?),
            Self::Volume(volume) => Self::Volume(within(volume, 0.0)?),
            Self::Expression(share) => Self::Expression(within(share, 0.0)?),
            Self::Pan(place) => Self::Pan(within(place, -1.0)?),
            Self::ChannelPressure(pressure) => Self::ChannelPressure(within(pressure, 0.0)?),
            Self::PolyPressure { note, pressure } => Self::PolyPressure {
                note,
                pressure: within(pressure, 0.0)?,
            },
            Self::Controller { number, value } => Self::Controller {
                number,
                value: within(value, 0.0)?,
            },
            other => other,
        })
    }
}

/// A set of MIDI notes: bit `n` stands for note `n`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct NoteSet(pub(crate) u128);

impl NoteSet {
    pub(crate) fn has(self, note: u8) -> bool {
        self.0 >> note & 1 == 1
    }

    pub(crate) fn insert(&mut self, note: u8) {
        self.0 |= 1 << note;
    }

    /// Returns whether the note was there.
    pub(crate) fn remove(&mut self, note: u8) -> bool {
        let was_there = self.has(note);
        self.0 &= !(1 << note);
        was_there
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest note above `note`, or failing that the lowest of all.
    pub(crate) fn after(self, note: u8) -> Option<u8> {
        let above = Self(self.0 & (!1 << note));
        above.notes().chain(self.notes()).next()
    }

    /// The notes, lowest first.
    pub(crate) fn notes(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let note = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.remove(note);
            Some(note)
        })
    }
}
