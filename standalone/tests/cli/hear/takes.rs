//! Made-up recordings, whose every note and clap is known.

use std::f32::consts::TAU;

use game::Dice;

pub(super) struct Take {
    pub rate: u32,
    pub samples: Vec<f32>,
    phase: f32,
    dice: Dice,
}

#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub level: f32,
    pub harmonics: usize,
    pub vibrato_cents: f32,
    /// How far below each note it starts.
    pub scoop_cents: f32,
}

pub(super) const SINGER: Voice = Voice {
    level: 0.2,
    harmonics: 8,
    vibrato_cents: 0.0,
    scoop_cents: 0.0,
};

impl Take {
    pub(super) fn new(rate: u32) -> Self {
        let mut take = Self {
            rate,
            samples: Vec::new(),
            phase: 0.0,
            dice: Dice::new(17),
        };
        take.rest(0.2);
        take
    }

    fn count(&self, seconds: f32) -> usize {
        (seconds * self.rate as f32) as usize
    }

    fn noise(&mut self) -> f32 {
        (self.dice.fraction() + self.dice.fraction() - 1.0) as f32
    }

    pub(super) fn rest(&mut self, seconds: f32) -> &mut Self {
        self.hiss(seconds, 0.0)
    }

    /// A consonant, or a room.
    pub(super) fn hiss(&mut self, seconds: f32, level: f32) -> &mut Self {
        for _ in 0..self.count(seconds) {
            let sample = level * self.noise();
            self.samples.push(sample);
        }
        self
    }

    /// `midi` may lie between notes. Notes in a row are joined, with no dip between them.
    pub(super) fn sing(&mut self, voice: Voice, midi: f32, seconds: f32) -> &mut Self {
        for index in 0..self.count(seconds) {
            let time = index as f32 / self.rate as f32;
            let cents = voice.vibrato_cents * (TAU * 5.5 * time).sin()
                - voice.scoop_cents * (-time / 0.04).exp();
            let hz = ears::hz(midi + cents / 100.0) as f32;
            self.phase = (self.phase + hz / self.rate as f32).fract();
            let heard = (1..=voice.harmonics).filter(|&it| it as f32 * hz < self.rate as f32 / 2.0);
            let harmonic = |number: usize| (TAU * self.phase * number as f32).sin() / number as f32;
            self.samples
                .push(voice.level * heard.map(harmonic).sum::<f32>());
        }
        self
    }

    /// Each with its level, in a room whose ring takes 1.2 s to fall by 60 dB and has a wall's echo.
    pub(super) fn clap(&mut self, claps: &[(f32, f32)]) -> &mut Self {
        self.rest(claps.last().map_or(0.0, |it| it.0) + 1.0);
        for &(seconds, level) in claps {
            let start = self.count(seconds);
            for index in start..self.samples.len().min(start + self.count(1.0)) {
                let time = (index - start) as f32 / self.rate as f32;
                let burst = |from: f32| {
                    if time < from {
                        0.0
                    } else {
                        (-(time - from) / 0.008).exp()
                    }
                };
                let ring = 0.16 * (-time * 6.9 / 1.2).exp();
                self.samples[index] +=
                    level * (burst(0.0) + 0.3 * burst(0.07) + ring) * self.noise();
            }
        }
        self
    }

    pub(super) fn in_noise(&mut self, level: f32) -> &mut Self {
        for index in 0..self.samples.len() {
            self.samples[index] += level * self.noise();
        }
        self
    }
}
