//! Editing the four kinds of table alike. Each step has a level, which is how high it is drawn.

use std::ops::RangeInclusive;

use dsp::{
    FilterStep, Param, Patch, PitchStep, Step, TABLE_STEPS, Table, Tables, WaveStep, WidthStep,
};

/// The note at which a fixed pitch has a level of zero.
const MIDDLE_C: i16 = 60;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TableKind {
    #[default]
    Wave,
    Pitch,
    Width,
    Filter,
}

impl TableKind {
    /// In the order of [`dsp::Monitor::table_steps`].
    pub const ALL: [Self; 4] = [Self::Wave, Self::Pitch, Self::Width, Self::Filter];

    pub fn title(self) -> &'static str {
        match self {
            Self::Wave => "Wave table",
            Self::Pitch => "Pitch table",
            Self::Width => "Width table",
            Self::Filter => "Filter table",
        }
    }

    pub fn of(self, tables: &Tables) -> &dyn AnyTable {
        match self {
            Self::Wave => &tables.wave,
            Self::Pitch => &tables.pitch,
            Self::Width => &tables.width,
            Self::Filter => &tables.filter,
        }
    }

    pub fn of_mut(self, tables: &mut Tables) -> &mut dyn AnyTable {
        match self {
            Self::Wave => &mut tables.wave,
            Self::Pitch => &mut tables.pitch,
            Self::Width => &mut tables.width,
            Self::Filter => &mut tables.filter,
        }
    }

    pub fn copy(self, from: &Tables, to: &mut Tables) {
        match self {
            Self::Wave => to.wave = from.wave,
            Self::Pitch => to.pitch = from.pitch,
            Self::Width => to.width = from.width,
            Self::Filter => to.filter = from.filter,
        }
    }

    pub(super) fn differs(self, one: &Tables, other: &Tables) -> bool {
        let mut changed = *one;
        self.copy(other, &mut changed);
        changed != *one
    }

    /// The levels that a step can have.
    pub fn levels(self) -> RangeInclusive<i16> {
        let either_way = |reach: i8| -i16::from(reach)..=reach.into();
        match self {
            Self::Wave => 0..=Param::Waveform.scale().bounds().1 as i16,
            Self::Pitch => -MIDDLE_C..=127 - MIDDLE_C,
            Self::Width => either_way(WidthStep::REACH),
            Self::Filter => either_way(FilterStep::REACH),
        }
    }
}

/// How a table is played through.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playback {
    pub loop_from: Option<u8>,
    pub release_from: Option<u8>,
    pub frames: u8,
    pub slides: bool,
}

/// Steps are counted from 0. Every change leaves the table in range.
pub trait AnyTable {
    fn levels(&self) -> Vec<i16>;

    /// Each step as a file has it.
    fn texts(&self) -> Vec<String>;

    fn playback(&self) -> Playback;

    fn set_playback(&mut self, playback: Playback);

    /// New steps repeat the last.
    fn set_length(&mut self, length: usize);

    /// Lengthens the table to reach `step`. The step stays of its kind.
    fn set_level(&mut self, step: usize, level: i16);

    /// Repeats a step. The loop and release points stay with the steps that they were on.
    fn insert(&mut self, step: usize);

    fn remove(&mut self, step: usize);

    /// Takes typed steps, or says what is wrong with them and changes nothing.
    fn set_text(&mut self, text: &str) -> Result<(), String>;

    fn length(&self) -> usize {
        self.levels().len()
    }
}

impl<S: Levelled> AnyTable for Table<S> {
    fn levels(&self) -> Vec<i16> {
        self.steps().iter().map(|it| it.level()).collect()
    }

    fn texts(&self) -> Vec<String> {
        self.steps().iter().map(S::to_string).collect()
    }

    fn playback(&self) -> Playback {
        Playback {
            loop_from: self.loop_from,
            release_from: self.release_from,
            frames: self.frames,
            slides: self.slides,
        }
    }

    fn set_playback(&mut self, playback: Playback) {
        (self.loop_from, self.release_from) = (playback.loop_from, playback.release_from);
        (self.frames, self.slides) = (playback.frames, playback.slides);
        change_steps(self, |_| {});
    }

    fn set_length(&mut self, length: usize) {
        change_steps(self, |steps| {
            steps.resize(length.min(TABLE_STEPS), *steps.last().unwrap_or(&S::REST));
        });
    }

    fn set_level(&mut self, step: usize, level: i16) {
        self.set_length(self.steps().len().max(step + 1));
        if let Some(step) = self.steps_mut().get_mut(step) {
            *step = step.at_level(level).clamped();
        }
    }

    fn insert(&mut self, step: usize) {
        match self.steps().get(step) {
            Some(&twin) if self.steps().len() < TABLE_STEPS => {
                move_points(self, step, 1);
                change_steps(self, |steps| steps.insert(step, twin));
            }
            _ => self.set_length(self.steps().len() + 1),
        }
    }

    fn remove(&mut self, step: usize) {
        if step < self.steps().len() {
            move_points(self, step, -1);
            change_steps(self, |steps| {
                steps.remove(step);
            });
        }
    }

    fn set_text(&mut self, text: &str) -> Result<(), String> {
        let mut typed = Vec::new();
        for part in text.split([',', ';']).map(str::trim) {
            // Steps of one word need no commas between them.
            let words = || part.split_whitespace().map(S::parse).collect();
            let steps = S::parse(part).map(|it| vec![it]).or_else(words);
            let unknown = || format!("“{part}” is not a step such as {}", S::EXAMPLES);
            typed.extend(steps.ok_or_else(unknown)?);
        }
        if typed.len() > TABLE_STEPS {
            return Err(format!("A table has at most {TABLE_STEPS} steps"));
        }
        change_steps(self, |steps| *steps = typed);
        Ok(())
    }
}

/// A table with no steps keeps no pace either, so the patch is as if it never had one.
fn change_steps<S: Step>(table: &mut Table<S>, change: impl FnOnce(&mut Vec<S>)) {
    let mut steps = table.steps().to_vec();
    change(&mut steps);
    *table = match steps.is_empty() {
        true => Table::EMPTY,
        false => table.with_steps(&steps).clamped(),
    };
}

fn move_points<S>(table: &mut Table<S>, after: usize, by: i8) {
    let points = [&mut table.loop_from, &mut table.release_from];
    for point in points.into_iter().flatten() {
        if usize::from(*point) > after {
            *point = point.saturating_add_signed(by);
        }
    }
}

trait Levelled: Step {
    fn level(self) -> i16;

    fn at_level(self, level: i16) -> Self;
}

impl Levelled for WaveStep {
    fn level(self) -> i16 {
        let mut patch = Patch::PLAIN;
        patch.waveform = self.waveform;
        Param::Waveform.get(&patch) as i16
    }

    fn at_level(self, level: i16) -> Self {
        let mut patch = Patch::PLAIN;
        Param::Waveform.set(&mut patch, level.into());
        let waveform = patch.waveform;
        Self { waveform, ..self }
    }
}

impl Levelled for PitchStep {
    fn level(self) -> i16 {
        match self {
            Self::Relative(semitones) => semitones.into(),
            Self::Absolute(note) => i16::from(note) - MIDDLE_C,
            Self::Key(place) => place.into(),
        }
    }

    fn at_level(self, level: i16) -> Self {
        match self {
            Self::Relative(_) => Self::Relative(byte(level)),
            Self::Absolute(_) => Self::Absolute(byte(level + MIDDLE_C).max(0) as u8),
            Self::Key(_) => Self::Key(byte(level).max(0) as u8),
        }
    }
}

impl Levelled for WidthStep {
    fn level(self) -> i16 {
        self.0.into()
    }

    fn at_level(self, level: i16) -> Self {
        Self(byte(level))
    }
}

impl Levelled for FilterStep {
    fn level(self) -> i16 {
        self.0.into()
    }

    fn at_level(self, level: i16) -> Self {
        Self(byte(level))
    }
}

fn byte(level: i16) -> i8 {
    level.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}
