//! Instrument tables: what the chip's player routines wrote to a voice, frame by frame.

mod step;
mod stored;

use serde::{Deserialize, Serialize};
pub use step::{FilterStep, PitchStep, Step, WaveStep, WidthStep};

/// The most steps in a table.
pub const TABLE_STEPS: usize = 32;

/// The most frames that a step lasts.
pub const TABLE_FRAMES: u8 = 16;

/// Each note runs through the four side by side. An empty one leaves the sound to the knobs.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tables {
    #[serde(rename = "waveform")]
    pub wave: Table<WaveStep>,
    #[serde(rename = "pitch")]
    pub pitch: Table<PitchStep>,
    #[serde(rename = "pulse_width")]
    pub width: Table<WidthStep>,
    #[serde(rename = "filter")]
    pub filter: Table<FilterStep>,
}

impl Tables {
    pub const EMPTY: Self = Self {
        wave: Table::EMPTY,
        pitch: Table::EMPTY,
        width: Table::EMPTY,
        filter: Table::EMPTY,
    };

    pub fn is_empty(&self) -> bool {
        self.wave.is_empty()
            && self.pitch.is_empty()
            && self.width.is_empty()
            && self.filter.is_empty()
    }

    #[must_use]
    pub fn clamped(self) -> Self {
        Self {
            wave: self.wave.clamped(),
            pitch: self.pitch.clamped(),
            width: self.width.clamped(),
            filter: self.filter.clamped(),
        }
    }

    /// Whether the pitch table picks among the held keys, which then share one voice.
    pub fn plays_held_keys(&self) -> bool {
        let mut steps = self.pitch.steps().iter();
        steps.any(|step| matches!(step, PitchStep::Key(_)))
    }
}

/// A row of steps. A release point cuts it in two: the steps before it are for a held key, and
/// the rest for after. Each part ends by going back to the loop point if that lies within it, and
/// otherwise stays on its last step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Table<S> {
    /// Those past `length` are all [`Step::REST`], so that equal tables compare equal.
    steps: [S; TABLE_STEPS],
    length: u8,
    /// Steps are counted from 0.
    pub loop_from: Option<u8>,
    /// Never the first step, which would leave nothing for a held key.
    pub release_from: Option<u8>,
    /// How long each step lasts, from 1 to [`TABLE_FRAMES`].
    pub frames: u8,
    /// Each step glides to the next. Waveforms cannot.
    pub slides: bool,
}

impl<S: Step> Table<S> {
    pub const EMPTY: Self = Self {
        steps: [S::REST; TABLE_STEPS],
        length: 0,
        loop_from: None,
        release_from: None,
        frames: 1,
        slides: false,
    };

    /// Of the first [`TABLE_STEPS`] of `steps`, a frame each, played once.
    pub const fn new(steps: &[S]) -> Self {
        Self::EMPTY.with_steps(steps)
    }

    /// With other steps, and the same points and pace.
    #[must_use]
    pub const fn with_steps(mut self, steps: &[S]) -> Self {
        (self.steps, self.length) = ([S::REST; TABLE_STEPS], 0);
        while (self.length as usize) < steps.len() && (self.length as usize) < TABLE_STEPS {
            self.steps[self.length as usize] = steps[self.length as usize];
            self.length += 1;
        }
        self
    }

    #[must_use]
    pub const fn looping(mut self, from: u8) -> Self {
        self.loop_from = Some(from);
        self
    }

    #[must_use]
    pub const fn releasing(mut self, from: u8) -> Self {
        self.release_from = Some(from);
        self
    }

    #[must_use]
    pub const fn every(mut self, frames: u8) -> Self {
        self.frames = frames;
        self
    }

    #[must_use]
    pub const fn sliding(mut self) -> Self {
        self.slides = true;
        self
    }

    pub fn steps(&self) -> &[S] {
        &self.steps[..self.length.into()]
    }

    pub fn steps_mut(&mut self) -> &mut [S] {
        &mut self.steps[..self.length.into()]
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// With every step in range, and without the points that lie outside it.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        for step in self.steps_mut() {
            *step = step.clamped();
        }
        Self {
            loop_from: self.loop_from.filter(|&step| step < self.length),
            release_from: (self.release_from).filter(|step| (1..self.length).contains(step)),
            frames: self.frames.clamp(1, TABLE_FRAMES),
            ..self
        }
    }

    /// The step that follows `step`, if the key stays as it is.
    pub fn after(&self, step: u8) -> u8 {
        let part = match self.release_from {
            Some(release) if step < release => 0..release,
            release => release.unwrap_or(0)..self.length,
        };
        let next = step.saturating_add(1);
        match self.loop_from {
            _ if next < part.end => next,
            Some(again) if part.contains(&again) => again,
            _ => part.end.saturating_sub(1),
        }
    }
}

impl<S: Step> Default for Table<S> {
    fn default() -> Self {
        Self::EMPTY
    }
}
