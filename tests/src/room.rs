//! A singer in front of a rig's microphone and speakers.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use app::Command;
use game::microphone::VoiceRange;

use crate::{Rig, SAMPLE_RATE};

/// -80 dBFS. Only a dead microphone gives none.
const HISS: f32 = 1e-4;

/// How the microphone is connected.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    #[default]
    Live,
    /// It gives zeros.
    Muted,
    /// It gives no samples.
    Unplugged,
}

#[derive(Default)]
pub struct Room {
    /// What is still to be sung or clapped.
    pub coming: VecDeque<f32>,
    /// How much of the product's own sound reaches the microphone.
    pub bleed: f32,
    pub microphone: Lead,
    noise: u32,
}

impl Room {
    pub(crate) fn at_microphone(&mut self, speakers: &[f32]) -> Vec<f32> {
        let mixed = |own: &f32| {
            self.noise = (self.noise.wrapping_mul(1_664_525)).wrapping_add(1_013_904_223);
            let hiss = HISS * self.noise as i32 as f32 / i32::MAX as f32;
            own * self.bleed + self.coming.pop_front().unwrap_or(0.0) + hiss
        };
        let sound = Vec::from_iter(speakers.iter().map(mixed));
        match self.microphone {
            Lead::Live => sound,
            Lead::Muted => vec![0.0; sound.len()],
            Lead::Unplugged => Vec::new(),
        }
    }

    /// Adds a MIDI note, which may have a fraction, and a short breath at the end of its `seconds`.
    pub fn sing(&mut self, note: f32, seconds: f32) {
        let (hz, held) = (440.0 * ((note - 69.0) / 12.0).exp2(), seconds - 0.04);
        let sample = |index: usize| {
            let time = index as f32 / SAMPLE_RATE;
            let harmonic = |number: f32| (TAU * (number * hz * time).fract()).sin() / number;
            let level = (time.min(held - time) / 0.015).clamp(0.0, 1.0);
            0.1 * level * [1.0, 2.0, 3.0, 4.0].map(harmonic).iter().sum::<f32>()
        };
        (self.coming).extend((0..(seconds * SAMPLE_RATE) as usize).map(sample));
    }

    pub fn rest(&mut self, seconds: f32) {
        (self.coming).extend(std::iter::repeat_n(0.0, (seconds * SAMPLE_RATE) as usize));
    }
}

impl Rig {
    /// Switches the microphone on for whoever is here now, with their check already done.
    pub fn use_microphone(&mut self) {
        self.use_microphone_in(VoiceRange::CHILD);
    }

    pub fn use_microphone_in(&mut self, range: VoiceRange) {
        self.session().run(Command::SetVoiceRange(range));
        self.session().run(Command::UseMicrophone(true));
        self.settle();
    }

    /// Sings each note for half a second, and returns when the last has ended.
    pub fn sing(&mut self, notes: &[f32]) {
        notes.iter().for_each(|&note| self.room.sing(note, 0.5));
        self.wait_until(|rig| rig.room.coming.is_empty());
    }
}
