//! One more question, for the teams that share the lead.

use super::{Phase, Quiz};
use crate::activity::Effects;
use crate::drill::{Exercise, Recipe};
use crate::piece::Piece;
use crate::topic::Level;
use crate::{Dice, Timbre};

/// Draws of a piece, to find one that the room has not had.
const TRIES: usize = 20;

impl Quiz {
    /// Whether the final standings are a draw that a tie-break could settle.
    pub fn offers_tie_break(&self) -> bool {
        self.is_finished && !self.questions.is_empty() && !self.teams.level_leaders().is_empty()
    }

    /// Whether `team` can be given a point now. In a tie-break only those who were level can.
    pub fn may_score(&self, team: usize) -> bool {
        let tie_break = self
            .tie_break_at(self.current)
            .filter(|_| !self.is_finished);
        tie_break.is_none_or(|it| self.tie_breaks[it].contains(&team))
    }

    /// How many questions were set, before any tie-break.
    pub(super) fn set_count(&self) -> usize {
        self.questions.len() - self.tie_breaks.len()
    }

    /// Which tie-break this question is, from 0.
    pub(super) fn tie_break_at(&self, question: usize) -> Option<usize> {
        question.checked_sub(self.set_count())
    }

    pub(super) fn break_tie(&mut self, out: &mut Effects) {
        self.questions
            .push((self.further_exercise(), Phase::Unheard));
        self.tie_breaks.push(self.teams.level_leaders());
        self.go_to(self.questions.len() - 1, out);
    }

    /// Another like the last. The notes asked so far seed it, so no two quizzes share one.
    fn further_exercise(&self) -> Exercise {
        let earlier: Vec<&Exercise> = self.questions.iter().map(|it| &it.0).collect();
        let steps = earlier.iter().flat_map(|it| &it.question.steps);
        let seed = steps
            .flat_map(|it| it.midi_notes())
            .fold(0_u64, |seed, note| mixed(seed, note.into()));
        let last = earlier[earlier.len() - 1];
        if let Some(piece) = &last.question.piece {
            return further_piece(&earlier, piece, seed);
        }
        let topic = last.question.topic();
        let level = last.level.and_then(|number| topic.level(number));
        let mut recipe = level.map_or_else(|| Recipe::custom(topic), |it| Recipe::from(&it));
        recipe.items.clone_from(&last.choices);
        recipe.conditions.mode = Some(last.question.key.mode);
        let voice = last.voice.filter(|_| !topic.is_absolute_pitch());
        recipe.voice = voice.map(Timbre::One);
        // Chosen items have no level, so only the question says how they were asked.
        if last.level.is_none() {
            recipe.conditions.length = last.question.answer.len() as u8;
            recipe.conditions.motion = last.question.motion();
        }
        recipe.draw(&earlier, |_| 1.0, &mut Dice::new(seed))
    }
}

/// Another like `last`, which is that of the last of `earlier`.
fn further_piece(earlier: &[&Exercise], last: &Piece, seed: u64) -> Exercise {
    let Exercise {
        question,
        choices,
        level,
        voice,
        ..
    } = earlier[earlier.len() - 1];
    // Chosen items have no level, so they take the one that is most like their piece.
    let unlikeness = |it: &Level| {
        let is_other_form = it.topic.form(&it.conditions) != Some(last.form);
        let lacking = choices
            .iter()
            .filter(|item| !it.items.contains(item))
            .count();
        let is_other_length = usize::from(it.conditions.length) != question.answer.len();
        (
            Some(it.number) != *level,
            is_other_form,
            is_other_length,
            lacking,
        )
    };
    let levels = question.topic().levels();
    let nearest = levels.iter().min_by_key(|it| unlikeness(it));
    let mut recipe = nearest.map_or_else(|| Recipe::custom(question.topic()), Recipe::from);
    (recipe.items, recipe.level) = (choices.clone(), *level);
    recipe.conditions.mode = Some(question.key.mode);
    recipe.conditions.length = question.answer.len() as u8;
    recipe.voice = voice.map(Timbre::One);

    let pieces = || earlier.iter().filter_map(|it| it.question.piece.as_deref());
    // A drum has no notes to seed it with.
    let onsets = pieces().flat_map(|it| it.score.onsets());
    let mut dice = Dice::new(onsets.fold(seed, |seed, onset| mixed(seed, onset.ticks() as u64)));
    // Patterns are compared as they are shown: to pass over one that was played would hint.
    let is_new = |new: &Piece| match new.patterns.is_empty() {
        true => pieces().all(|old| old.score != new.score),
        false => pieces().all(|old| old.patterns != new.patterns),
    };
    let mut draw = || recipe.draw(earlier, |_| 1.0, &mut dice);
    let mut drawn = (0..TRIES).map(|_| draw());
    let new = drawn.find(|it| it.question.piece.as_deref().is_some_and(is_new));
    new.unwrap_or_else(draw)
}

fn mixed(seed: u64, with: u64) -> u64 {
    seed.wrapping_mul(131).wrapping_add(with)
}
