//! From the keys and pedals to the piano's hammers and dampers.

use super::Synth;
use super::keys::Key;
use crate::Address;
use crate::piano::{Blow, Place};

impl Synth {
    pub(super) fn strike_piano(&mut self, key: Key, velocity: f32, offset: usize) {
        let (levels, channel) = (&self.controls.levels, usize::from(key.channel));
        let blow = Blow {
            note: key.note,
            velocity: 1.0 - levels.velocity_sensitivity * (1.0 - velocity),
            is_soft: self.performance.channels[channel].is_soft_down,
        };
        let detune = levels.wheels[channel].detune;
        self.piano.strike(key.channel, blow, detune, offset);
    }

    /// The sustain pedal also catches what is left of a note whose key has come up.
    pub(super) fn move_dampers(&mut self, offset: usize) {
        self.piano.damp(offset, |channel, note| {
            let is_pedalled = self.performance.channels[usize::from(channel)].is_sustain_down;
            is_pedalled || self.keys.hold(key(channel, note)).is_some()
        });
    }

    /// The keys at `address` have been forgotten.
    pub(super) fn choke_piano(&mut self, address: Address, note: Option<u8>, offset: usize) {
        let keys = &self.keys;
        self.piano.cut(offset, |channel, own, was_open| {
            let key = key(channel, own);
            let is_pedalled = self.performance.channels[usize::from(channel)].is_sustain_down;
            let was_held = was_open && !is_pedalled;
            keys.hold(key).is_none() && (was_held || key.is_at(address, note))
        });
    }

    /// The spread lays the keyboard out from left to right, as its player hears it.
    pub(super) fn render_piano(&mut self) {
        let levels = &self.controls.levels;
        let place = |channel: u8, note: u8| {
            let wheels = &levels.wheels[usize::from(channel)];
            let side = ((f32::from(note) - 64.0) / 44.0).clamp(-1.0, 1.0);
            Place {
                detune_semitones: wheels.detune,
                gains: wheels.gains(side * levels.keyboard_spread),
            }
        };
        self.piano.render(place, self.sum.sides());
    }
}

fn key(channel: u8, note: u8) -> Key {
    Key {
        channel,
        note,
        note_id: None,
    }
}
