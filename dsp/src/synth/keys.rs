//! Which notes are held, and whether by a finger or a pedal.

use super::channel::Channel;
use crate::Address;
use crate::midi::NoteSet;

/// Past this many, the note that would be stolen first is forgotten.
const MOST_PRESSES: usize = 128;

/// What keeps a note sounding, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hold {
    Sustain,
    Sostenuto,
    Finger,
}

/// What a note-on names.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) channel: u8,
    pub(super) note: u8,
    pub(super) note_id: Option<i32>,
}

impl Key {
    /// Notes that overlap on one key of one channel share a voice, whatever their ids.
    pub(super) fn shares_voice_with(self, other: Self) -> bool {
        (self.channel, self.note) == (other.channel, other.note)
    }

    /// Whether a message for `address` and `note`, or for any note, reaches this one.
    pub(super) fn is_at(self, address: Address, note: Option<u8>) -> bool {
        let has_id = |id| match self.note_id {
            Some(own) => own == id,
            // A host may give ids to its note-offs alone.
            None => note.is_some(),
        };
        address.channel.is_none_or(|it| it == self.channel)
            && note.is_none_or(|it| it == self.note)
            && address.note_id.is_none_or(has_id)
    }
}

#[derive(Debug, Clone, Copy)]
struct Press {
    key: Key,
    is_down: bool,
    /// Caught by the sostenuto pedal.
    is_caught: bool,
    pressure: f32,
}

impl Press {
    fn hold(&self) -> Hold {
        match (self.is_down, self.is_caught) {
            (true, _) => Hold::Finger,
            (false, true) => Hold::Sostenuto,
            (false, false) => Hold::Sustain,
        }
    }
}

pub(super) struct Keys {
    /// Oldest first. It never outgrows the room that it is made with.
    presses: Vec<Press>,
}

impl Keys {
    pub(super) fn new() -> Self {
        Self {
            presses: Vec::with_capacity(MOST_PRESSES),
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let mut is_caught = false;
        self.presses.retain(|earlier| {
            let is_same = earlier.key.shares_voice_with(key);
            is_caught |= is_same && earlier.is_caught;
            earlier.is_down || !is_same
        });
        if self.presses.len() == MOST_PRESSES {
            let weakest = (0..MOST_PRESSES).min_by_key(|&index| self.presses[index].hold());
            self.presses.remove(weakest.unwrap_or(0));
        }
        self.presses.push(Press {
            key,
            is_down: true,
            is_caught,
            pressure: 0.0,
        });
    }

    /// Lifts the keys at `address`: those of `note`, or all.
    pub(super) fn lift(&mut self, address: Address, note: Option<u8>) {
        let is_one_key = address.channel.is_some() && note.is_some();
        let mut lifted = None;
        for press in &mut self.presses {
            // Overlapping notes that nothing tells apart take a note-off each, oldest first.
            let waits = is_one_key && lifted == Some(press.key);
            if press.is_down && press.key.is_at(address, note) && !waits {
                press.is_down = false;
                lifted = Some(press.key);
            }
        }
    }

    /// Ends the notes at `address`, whatever holds them.
    pub(super) fn choke(&mut self, address: Address, note: Option<u8>) {
        self.presses.retain(|press| !press.key.is_at(address, note));
    }

    /// Sets the pressure on the keys at `address`: those of `note`, or all.
    pub(super) fn set_pressure(&mut self, address: Address, note: Option<u8>, pressure: f32) {
        for press in &mut self.presses {
            if press.key.is_at(address, note) {
                press.pressure = pressure;
            }
        }
    }

    /// The greatest pressure on the voice that `key` has, or on any.
    pub(super) fn pressure(&self, key: Option<Key>) -> f32 {
        let presses = self.presses.iter();
        let own = presses.filter(|it| key.is_none_or(|key| it.key.shares_voice_with(key)));
        own.map(|press| press.pressure).fold(0.0, f32::max)
    }

    /// The sostenuto pedal of `channel` has gone down.
    pub(super) fn catch(&mut self, channel: u8) {
        for press in &mut self.presses {
            press.is_caught |= press.is_down && press.key.channel == channel;
        }
    }

    /// Forgets the notes that nothing holds any more.
    pub(super) fn follow_pedals(&mut self, channels: &[Channel]) {
        self.presses.retain_mut(|press| {
            let channel = &channels[usize::from(press.key.channel)];
            press.is_caught &= channel.is_sostenuto_down;
            press.is_down || press.is_caught || channel.is_sustain_down
        });
    }

    pub(super) fn clear(&mut self) {
        self.presses.clear();
    }

    /// The strongest hold on the voice that `key` has.
    pub(super) fn hold(&self, key: Key) -> Option<Hold> {
        let presses = self.presses.iter();
        let own = presses.filter(|press| press.key.shares_voice_with(key));
        own.map(Press::hold).max()
    }

    pub(super) fn held(&self) -> NoteSet {
        let mut notes = NoteSet::default();
        for press in &self.presses {
            notes.insert(press.key.note);
        }
        notes
    }

    /// The note for a single voice that is now on `current`: the latest under a finger, else
    /// `current` if a pedal holds it, else the latest that a pedal holds.
    pub(super) fn lead(&self, current: Key) -> Option<Key> {
        let rank = |press: &&Press| {
            let stays = !press.is_down && press.key.shares_voice_with(current);
            (press.is_down, stays)
        };
        self.presses.iter().max_by_key(rank).map(|press| press.key)
    }

    /// The next held note above `note`, or failing that the lowest.
    pub(super) fn after(&self, note: u8) -> Option<Key> {
        let next = self.held().after(note)?;
        let mut keys = self.presses.iter().map(|press| press.key);
        keys.rfind(|key| key.note == next)
    }
}
