//! A question as a drill or a quiz puts it, and what a screen may know of one.

use std::ops::RangeInclusive;

use dsp::TeachingVoice;

use super::{Excerpt, Sounding};
use crate::cue::{Passage, Reveal};
use crate::theory::{Mode, Naming};
use crate::topic::{Item, Question, Topic};

/// A question with the answers on offer.
#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub question: Question,
    pub choices: Vec<Item>,
    /// The level it stands for in the rating.
    pub level: Option<u8>,
    /// Override the player's settings.
    pub voice: Option<TeachingVoice>,
    pub tempo_bpm: Option<f32>,
}

impl Exercise {
    pub const TEMPOS_BPM: RangeInclusive<f32> = 40.0..=240.0;

    /// Whether one that was read from a file can be asked.
    pub(crate) fn is_coherent(&self) -> bool {
        let (question, choices) = (&self.question, &self.choices);
        let is_playable = |bpm| Self::TEMPOS_BPM.contains(&bpm);
        question.is_coherent()
            && question.answer.iter().all(|item| choices.contains(item))
            && choices.iter().all(|item| item.topic() == question.topic())
            && self.tempo_bpm.is_none_or(is_playable)
    }

    /// The passage and what each of its steps is, unless there is nothing to play.
    pub(crate) fn passage(
        &self,
        excerpts: &[Excerpt<'_>],
        reveal: Reveal,
    ) -> Option<(Passage, Vec<Sounding>)> {
        let steps = excerpts.iter().flat_map(|it| it.steps(&self.question));
        let (steps, script): (Vec<_>, Vec<_>) = steps.unzip();
        let mut passage = Passage::new(steps, reveal);
        (passage.voice, passage.tempo_bpm) = (self.voice, self.tempo_bpm);
        (!script.is_empty()).then_some((passage, script))
    }

    /// The answer in words.
    pub(crate) fn answer_names(&self, naming: Naming) -> Vec<String> {
        let name = |item: &Item| item.full_name_in(naming, self.question.key.mode);
        self.question.answer.iter().map(name).collect()
    }

    pub(crate) fn view(
        &self,
        is_revealed: bool,
        naming: Naming,
        sounding: Option<Sounding>,
    ) -> ExerciseView<'_> {
        let question = &self.question;
        let is_sounding = |&part: &usize| {
            question
                .part(part)
                .any(|step| sounding == Some(Sounding::Asked(step)))
        };
        ExerciseView {
            topic: question.topic(),
            level: self.level,
            choices: &self.choices,
            has_context: !question.context.is_empty(),
            parts: question.answer.len(),
            sounding,
            sounding_part: (0..question.answer.len()).find(is_sounding),
            revealed: is_revealed.then_some(question),
            naming,
            mode: question.key.mode,
        }
    }
}

/// What a screen may know of an exercise. Only `revealed` depends on the answer.
pub struct ExerciseView<'a> {
    pub topic: Topic,
    pub level: Option<u8>,
    pub choices: &'a [Item],
    /// Whether a cadence or a reference note comes first.
    pub has_context: bool,
    /// How many notes or chords are to be named.
    pub parts: usize,
    pub sounding: Option<Sounding>,
    pub sounding_part: Option<usize>,
    /// The question, once its answer is out.
    pub revealed: Option<&'a Question>,
    pub naming: Naming,
    mode: Mode,
}

impl ExerciseView<'_> {
    pub fn label(&self, item: Item) -> String {
        item.label_in(self.naming, self.mode)
    }

    pub fn name(&self, item: Item) -> String {
        item.full_name_in(self.naming, self.mode)
    }

    /// Whether `item` has been shown to be the whole answer.
    pub fn is_right(&self, item: Item) -> bool {
        self.revealed.is_some_and(|it| it.answer == [item])
    }
}
