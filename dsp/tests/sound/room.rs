//! An engine whose speakers and microphone stand in a made-up room.

use std::f32::consts::TAU;

use dsp::hearing::Heard;
use dsp::{Mix, Phrase, Report};
use nice_assert_no_alloc::assert_no_alloc;

use crate::rig::{Rig, SOFT};

pub(crate) const RATE: f32 = 16_000.0;
const BLOCK: usize = 128;
const REFLECTIONS: usize = 400;

/// From -1 to 1, and the same on every run.
pub(crate) fn noise(seed: u64) -> impl Iterator<Item = f32> {
    let next = |state: &u64| {
        Some(
            state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1),
        )
    };
    let states = std::iter::successors(Some(seed), next).skip(2);
    states.map(|state| (state >> 40) as f32 / 8_388_608.0 - 1.0)
}

pub(crate) fn samples(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    /// Of the speakers at the microphone.
    pub gain: f32,
    pub delay_seconds: f32,
    /// To fall by 60 dB. The ring has as much energy as the direct sound.
    pub ring_seconds: f32,
}

impl Room {
    pub(crate) const HEADPHONES: Self = Self::new(0.0, 0.0, 0.3);
    pub(crate) const WITH_SPEAKERS: [Self; 4] = [
        Self::new(1.0, 0.0, 0.02),
        Self::new(1.0, 0.03, 1.0),
        Self::new(1.0, 0.3, 0.3),
        Self::new(1.0, 0.3, 1.0),
    ];

    const fn new(gain: f32, delay_seconds: f32, ring_seconds: f32) -> Self {
        Self {
            gain,
            delay_seconds,
            ring_seconds,
        }
    }

    /// What the microphone has of `sound`.
    pub(crate) fn ring(self, sound: &[f32]) -> Vec<f32> {
        let size = (14.0 / REFLECTIONS as f32).sqrt();
        let reflection = |(place, sign): (f32, f32)| {
            let share = place.abs();
            let level = size.copysign(sign) * 1e-3_f32.powf(share);
            (share * self.ring_seconds, level)
        };
        let reflections = noise(1).zip(noise(2)).take(REFLECTIONS).map(reflection);
        let mut heard = vec![0.0; sound.len()];
        for (late, level) in reflections.chain([(0.0, 1.0)]) {
            let later = &mut heard[samples(self.delay_seconds + late)..];
            let level = level * self.gain / 2_f32.sqrt();
            (later.iter_mut().zip(sound)).for_each(|(heard, sound)| *heard += level * sound);
        }
        heard
    }
}

/// What happens in it, at a microphone with a faint hiss.
pub(crate) struct Scene {
    phrase: Phrase,
    pub microphone: Vec<f32>,
}

impl Scene {
    pub(crate) fn new(phrase: Phrase, room: Room, seconds: f32) -> Self {
        let mut rig = Rig::at(RATE, SOFT);
        rig.remote.play(&phrase);
        let bleed = room.ring(rig.seconds(seconds));
        let hissing = |(bleed, hiss): (&f32, f32)| bleed + 2e-4 * hiss;
        let microphone = Vec::from_iter(bleed.iter().zip(noise(3)).map(hissing));
        Self { phrase, microphone }
    }

    pub(crate) fn add(&mut self, at: f32, sound: impl IntoIterator<Item = f32>) {
        let later = self.microphone[samples(at)..].iter_mut();
        later.zip(sound).for_each(|(sum, sample)| *sum += sample);
    }

    /// From then until the end, with vibrato, so many decibels over a question's note.
    pub(crate) fn sing(&mut self, at: f32, midi: f32, level_db: f32) {
        let (level, mut phase) = (0.13 * 10_f32.powf(level_db / 20.0), 0.0_f32);
        let sample = |index: usize| {
            let time = index as f32 / RATE;
            let hz = ears::hz(midi + 0.25 * (35.0 * time).sin()) as f32;
            phase = (phase + hz / RATE).fract();
            let wave = (TAU * phase).sin() + 0.5 * (2.0 * TAU * phase).sin();
            level * (time / 0.02).min(1.0) * wave
        };
        self.add(at, (0..).map(sample));
    }

    pub(crate) fn clap(&mut self, at: f32, level: f32) {
        let fading =
            |(index, it): (usize, f32)| level * it * (-(index as f32) / RATE / 0.007).exp();
        self.add(
            at,
            noise(at.to_bits().into())
                .enumerate()
                .map(fading)
                .take(samples(0.1)),
        );
    }

    /// With its time in seconds, if the engine listens `from` then on.
    pub(crate) fn heard(&self, from: f32) -> Vec<(f32, Heard)> {
        self.heard_in_lumps(from, |rendered| rendered)
    }

    /// `come` says how many samples the microphone has given once so many have been rendered.
    pub(crate) fn heard_in_lumps(
        &self,
        from: f32,
        mut come: impl FnMut(usize) -> usize,
    ) -> Vec<(f32, Heard)> {
        let (mut rig, mut given, mut heard) = (Rig::at(RATE, SOFT), 0, Vec::new());
        rig.remote.play(&self.phrase);
        for rendered in (BLOCK..self.microphone.len()).step_by(BLOCK) {
            rig.remote.set_mix(Mix {
                listens: rendered > samples(from),
                ..Mix::default()
            });
            rig.run(BLOCK);
            let until = come(rendered).clamp(given, self.microphone.len());
            assert_no_alloc(|| rig.engine.hear(&self.microphone[given..until], RATE));
            given = until;
            heard.extend(rig.reports().into_iter().filter_map(|report| match report {
                Report::Heard { heard, at_sample } => Some((at_sample as f32 / RATE, heard)),
                _ => None,
            }));
        }
        heard
    }
}
