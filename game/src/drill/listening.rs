//! The ways a drill or a lesson plays a question.

use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::cue::{Passage, Reveal};
use crate::theory::Key;
use crate::topic::{Item, Question, Step, Topic};

/// What one step of the passage now sounding is, so that a screen can follow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sounding {
    Context,
    /// This step of the question.
    Asked(usize),
    /// This step of what the player answered, or chose to hear beside it.
    Other(usize),
    Rest,
}

/// Steps to play, each with what it is.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Playlist(Vec<(Step, Sounding)>);

impl Playlist {
    pub(super) fn context(mut self, question: &Question) -> Self {
        self.0.extend(
            question
                .context
                .iter()
                .map(|step| (step.clone(), Sounding::Context)),
        );
        self
    }

    pub(super) fn asked(self, question: &Question) -> Self {
        self.steps(question, 0..question.steps.len(), Sounding::Asked)
    }

    pub(super) fn part(self, question: &Question, index: usize) -> Self {
        self.steps(question, question.part(index), Sounding::Asked)
    }

    pub(super) fn other(self, other: &Question) -> Self {
        self.steps(other, 0..other.steps.len(), Sounding::Other)
    }

    pub(super) fn rest(mut self) -> Self {
        self.0.push((Step::rest(1.0), Sounding::Rest));
        self
    }

    /// Each chord from the bass up and then whole; single notes at half speed.
    pub(super) fn arpeggiated(mut self, question: &Question) -> Self {
        for (index, step) in question.steps.iter().enumerate() {
            let sounding = Sounding::Asked(index);
            if step.pitches.len() > 1 {
                self.0.extend(step.pitches.iter().map(|&pitch| {
                    (
                        Step {
                            pitches: vec![pitch],
                            beats: 0.75,
                            ..*step
                        },
                        sounding,
                    )
                }));
                self.0.push((
                    Step {
                        beats: 1.5,
                        ..step.clone()
                    },
                    sounding,
                ));
            } else {
                self.0.push((
                    Step {
                        beats: step.beats * 2.0,
                        ..step.clone()
                    },
                    sounding,
                ));
            }
        }
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn split(self, exercise: &Exercise, reveal: Reveal) -> (Passage, Vec<Sounding>) {
        let (steps, script): (Vec<Step>, _) = self.0.into_iter().unzip();
        let mut passage = Passage::new(steps, reveal);
        (passage.voice, passage.tempo_bpm) = (exercise.voice, exercise.tempo_bpm);
        (passage, script)
    }

    fn steps(
        mut self,
        from: &Question,
        range: std::ops::Range<usize>,
        kind: fn(usize) -> Sounding,
    ) -> Self {
        self.0
            .extend(range.map(|index| (from.steps[index].clone(), kind(index))));
        self
    }
}

/// Items of one topic as a lesson shows them: in a row, plainly, and on C.
pub fn example(items: &[Item]) -> Question {
    let mut question = Question::sequence(items, Key::on(0, Item::shared_mode(items)));
    if question.topic() == Topic::KEYS {
        question.context = Step::reference_c();
    }
    question
}
