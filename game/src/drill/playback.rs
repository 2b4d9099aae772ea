//! The ways in which a drill, a quiz or a lesson plays a question.

use std::ops::Range;

use crate::theory::Key;
use crate::topic::{Item, Question, Step, Topic};

/// What one step of a passage is, so that a screen can follow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sounding {
    Context,
    /// This step of the question.
    Asked(usize),
    /// This step of what the player answered, or chose to hear beside it.
    Other(usize),
    Rest,
}

/// A stretch of a passage.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Excerpt<'a> {
    /// The cadence or reference note.
    Context,
    Asked,
    /// One of the notes or chords that are to be named.
    Part(usize),
    /// Each chord from the bass up and then whole; single notes at half speed.
    Slowly,
    OtherContext(&'a Question),
    Other(&'a Question),
    Rest,
}

impl Excerpt<'_> {
    /// The steps to play while `asked` is the question, each with what it is.
    pub(super) fn steps(self, asked: &Question) -> Vec<(Step, Sounding)> {
        let some = |of: &Question, range: Range<usize>, sounding: fn(usize) -> Sounding| {
            Vec::from_iter(range.map(|index| (of.steps[index].clone(), sounding(index))))
        };
        match self {
            Self::Context => all_as(Sounding::Context, asked.context.clone()),
            Self::OtherContext(other) => Self::Context.steps(other),
            Self::Asked => some(asked, 0..asked.steps.len(), Sounding::Asked),
            Self::Part(index) => some(asked, asked.part(index), Sounding::Asked),
            Self::Other(other) => some(other, 0..other.steps.len(), Sounding::Other),
            Self::Slowly => (asked.steps.iter().enumerate())
                .flat_map(|(index, step)| all_as(Sounding::Asked(index), slowly(step)))
                .collect(),
            Self::Rest => vec![(Step::rest(1.0), Sounding::Rest)],
        }
    }
}

fn all_as(sounding: Sounding, steps: Vec<Step>) -> Vec<(Step, Sounding)> {
    steps.into_iter().map(|step| (step, sounding)).collect()
}

fn slowly(step: &Step) -> Vec<Step> {
    const NOTE_BEATS: f32 = 0.75;
    const CHORD_BEATS: f32 = 1.5;
    let lasting = |beats, pitches| Step {
        pitches,
        beats,
        ..*step
    };
    if step.pitches.len() <= 1 {
        return vec![lasting(step.beats * 2.0, step.pitches.clone())];
    }
    let notes = step.pitches.iter().map(|&it| lasting(NOTE_BEATS, vec![it]));
    let chord = lasting(CHORD_BEATS, step.pitches.clone());
    notes.chain([chord]).collect()
}

/// Items of one topic as a lesson shows them: in a row, plainly, and on C.
pub fn example(items: &[Item]) -> Question {
    let mut question = Question::sequence(items, Key::on(0, Item::shared_mode(items)));
    if question.topic() == Topic::KEYS {
        question.context = Step::reference_c();
    }
    question
}
