//! The MIDI messages that the engine understands, free of any wire format or channel.

/// A message from a keyboard or a host, or one that the engine sends out.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Midi {
    /// `velocity` runs from 0 to 1; at 0 this is a note-off, as on the wire.
    NoteOn {
        note: u8,
        velocity: f32,
    },
    NoteOff {
        note: u8,
    },
    /// The sustain pedal went down or up.
    Sustain(bool),
    /// From -1 to 1, across the patch's bend range.
    PitchBend(f32),
    /// From 0 to 1; adds vibrato.
    ModWheel(f32),
    /// Releases every note and the pedal.
    AllNotesOff,
    /// As `AllNotesOff`, and cuts the release tails short too.
    AllSoundOff,
}

impl Midi {
    /// What a numbered controller means, if anything. `value` runs from 0 to 1.
    pub fn control_change(controller: u8, value: f32) -> Option<Self> {
        Some(match controller {
            1 => Self::ModWheel(value),
            64 => Self::Sustain(value >= 0.5),
            120 => Self::AllSoundOff,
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
            Self::NoteOn { note, .. } | Self::NoteOff { note } if note > 127 => return None,
            Self::NoteOn { note, velocity } if velocity <= 0.0 => Self::NoteOff { note },
            Self::NoteOn { note, velocity } => Self::NoteOn {
                note,
                velocity: within(velocity, 0.0)?,
            },
            Self::PitchBend(bend) => Self::PitchBend(within(bend, -1.0)?),
            Self::ModWheel(depth) => Self::ModWheel(within(depth, 0.0)?),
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
