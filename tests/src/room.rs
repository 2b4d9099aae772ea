//! A singer in front of a rig's microphone and speakers.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use crate::{Rig, SAMPLE_RATE};

#[derive(Default)]
pub struct Room {
    /// What is still to be sung or clapped.
    pub coming: VecDeque<f32>,
    /// How much of the product's own sound reaches the microphone.
    pub bleed: f32,
}

impl Room {
    pub(crate) fn at_microphone(&mut self, speakers: &[f32]) -> Vec<f32> {
        let mixed = |own: &f32| own * self.bleed + self.coming.pop_front().unwrap_or(0.0);
        speakers.iter().map(mixed).collect()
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
    /// Sings each note for half a second, and returns when the last has ended.
    pub fn sing(&mut self, notes: &[f32]) {
        notes.iter().for_each(|&note| self.room.sing(note, 0.5));
        self.wait_until(|rig| rig.room.coming.is_empty());
    }
}
