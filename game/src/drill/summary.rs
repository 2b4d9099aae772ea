use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::learner::Tally;
use crate::topic::{Attempt, Item, Topic};

/// A question that has been answered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub exercise: Exercise,
    /// One for each of the question's answers, or none if time ran out.
    pub given: Vec<Item>,
    pub replays: u32,
}

impl Marked {
    pub fn is_right(&self) -> bool {
        self.given == self.exercise.question.answer
    }

    /// One for each step that was marked.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        let exercise = &self.exercise;
        exercise
            .question
            .answer
            .iter()
            .enumerate()
            .map(|(index, &asked)| {
                let given = self.given.get(index).copied();
                let mut attempt =
                    Attempt::new(asked, given.unwrap_or(asked), exercise.choices.len());
                (attempt.level, attempt.timed_out) = (exercise.level, given.is_none());
                attempt
            })
    }
}

/// How a drill went. Every step of a phrase counts as an answer.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Summary {
    pub total: Tally,
    pub topics: BTreeMap<Topic, Tally>,
    /// The pairs that were mixed up, and how often, worst first.
    pub confused: Vec<([Item; 2], u32)>,
    /// The most right answers in a row.
    pub best_run: u32,
}

impl Summary {
    pub fn of(marked: &[Marked]) -> Self {
        let (mut summary, mut pairs, mut run) = (Self::default(), BTreeMap::new(), 0);
        for attempt in marked.iter().flat_map(Marked::attempts) {
            let Attempt {
                asked, answered, ..
            } = attempt;
            summary.total.count(attempt.is_right());
            summary
                .topics
                .entry(attempt.topic())
                .or_default()
                .count(attempt.is_right());
            run = if attempt.is_right() { run + 1 } else { 0 };
            summary.best_run = summary.best_run.max(run);
            if asked != answered {
                *pairs
                    .entry([asked.min(answered), asked.max(answered)])
                    .or_default() += 1;
            }
        }
        summary.confused = pairs.into_iter().collect();
        summary
            .confused
            .sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        summary
    }
}
