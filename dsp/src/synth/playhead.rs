//! Where one note is in its tables. Times are in samples at the voices' rate.

use super::chord::Chord;
use crate::cell::SPAN;
use crate::{PitchStep, Step, Table, Tables, WaveStep};

#[derive(Debug, Default, Clone, Copy)]
struct Cursor {
    step: u8,
    /// How much of the step has passed, from 0 to 1.
    share: f64,
    /// When in this cell it was put on the step.
    jump: Option<f64>,
}

impl Cursor {
    fn on(step: u8, time: f64) -> Self {
        Self {
            step,
            share: 0.0,
            jump: Some(time),
        }
    }

    /// Goes to the end of the cell. If a step began in it, returns how long ago the last one did.
    fn advance<S: Step>(&mut self, table: &Table<S>, frames_per_sample: f64) -> Option<f64> {
        let since_jump = self.jump.take().map(|time| SPAN as f64 - time);
        let last = table.steps().len().checked_sub(1)?;
        let speed = frames_per_sample / f64::from(table.frames);
        // The table may have been edited under it.
        self.step = self.step.min(last as u8);
        self.share += speed * since_jump.unwrap_or(SPAN as f64);
        if self.share < 1.0 {
            return since_jump;
        }
        while self.share >= 1.0 {
            (self.step, self.share) = (table.after(self.step), self.share - 1.0);
        }
        Some(self.share / speed)
    }

    /// The step as a number, or the point that a slide to the next has reached.
    fn read<S: Step>(&self, table: &Table<S>, number: impl Fn(S) -> f32) -> Option<f32> {
        let at = |step: u8| table.steps().get(usize::from(step)).copied().map(&number);
        let here = at(self.step)?;
        match table.slides {
            true => Some(here + (at(table.after(self.step))? - here) * self.share as f32),
            false => Some(here),
        }
    }
}

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Playhead {
    wave: Cursor,
    pitch: Cursor,
    width: Cursor,
    filter: Cursor,
}

impl Playhead {
    /// For a note that starts at `time`, which may be just before the cell.
    pub(super) fn starting(time: f64) -> Self {
        let first = Cursor::on(0, time);
        Self {
            wave: first,
            pitch: first,
            width: first,
            filter: first,
        }
    }

    pub(super) fn release(&mut self, tables: &Tables, time: f64) {
        for (cursor, release) in [
            (&mut self.wave, tables.wave.release_from),
            (&mut self.pitch, tables.pitch.release_from),
            (&mut self.width, tables.width.release_from),
            (&mut self.filter, tables.filter.release_from),
        ] {
            if let Some(step) = release {
                *cursor = Cursor::on(step, time);
            }
        }
    }

    /// Goes to the end of the cell. If the oscillator took a step in it, returns how long ago.
    pub(super) fn advance(&mut self, tables: &Tables, frames_per_sample: f64) -> Option<f64> {
        self.filter.advance(&tables.filter, frames_per_sample);
        let ages = [
            self.wave.advance(&tables.wave, frames_per_sample),
            self.pitch.advance(&tables.pitch, frames_per_sample),
            self.width.advance(&tables.width, frames_per_sample),
        ];
        let latest = ages.into_iter().flatten().reduce(f64::min);
        latest.map(|age| age.min(SPAN as f64))
    }

    pub(super) fn wave(&self, tables: &Tables) -> Option<WaveStep> {
        tables
            .wave
            .steps()
            .get(usize::from(self.wave.step))
            .copied()
    }

    /// Whether, with the key held, a step to come has the gate on.
    pub(super) fn will_gate(&self, tables: &Tables) -> bool {
        let (table, steps) = (&tables.wave, tables.wave.steps());
        let coming = std::iter::successors(Some(self.wave.step), |&it| Some(table.after(it)));
        let has_gate = |step: u8| steps.get(usize::from(step)).is_some_and(|it| it.gate);
        let mut gates = coming.take(2 * steps.len()).map(has_gate);
        gates.any(|is_on| !is_on) && gates.any(|is_on| is_on)
    }

    /// The pitch to play for `note`.
    pub(super) fn pitch(&self, tables: &Tables, note: f32, chord: &Chord) -> f32 {
        let pitch = |step| match step {
            PitchStep::Relative(semitones) => note + f32::from(semitones),
            PitchStep::Absolute(fixed) => fixed.into(),
            PitchStep::Key(place) => chord.note(place).into(),
        };
        self.pitch.read(&tables.pitch, pitch).unwrap_or(note)
    }

    /// As a share of a cycle.
    pub(super) fn width(&self, tables: &Tables) -> f32 {
        let percent = self.width.read(&tables.width, |step| step.0.into());
        percent.unwrap_or(0.0) / 100.0
    }

    pub(super) fn cutoff_octaves(&self, tables: &Tables) -> f32 {
        let semitones = self.filter.read(&tables.filter, |step| step.0.into());
        semitones.unwrap_or(0.0) / 12.0
    }

    /// In the order of the tables, and `None` for one that is empty.
    pub(super) fn steps(&self, tables: &Tables) -> [Option<u8>; 4] {
        [
            (self.wave, tables.wave.is_empty()),
            (self.pitch, tables.pitch.is_empty()),
            (self.width, tables.width.is_empty()),
            (self.filter, tables.filter.is_empty()),
        ]
        .map(|(cursor, is_empty)| (!is_empty).then_some(cursor.step))
    }
}
