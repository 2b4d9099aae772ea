//! The answers that have been marked, and how the drill went.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Exercise;
use crate::learner::Tally;
use crate::topic::{Attempt, Item, Topic};

#[derive(Debug, Clone, PartialEq)]
pub struct MarkedAnswer {
    pub exercise: Exercise,
    /// One for each of the question's answers, or none if time ran out.
    pub given: Vec<Item>,
    pub(super) replays: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    TooLate,
}

impl MarkedAnswer {
    pub fn is_right(&self) -> bool {
        self.given == self.exercise.question.answer
    }

    pub fn verdict(&self) -> Verdict {
        match self.given[..] {
            _ if self.is_right() => Verdict::Right,
            [] => Verdict::TooLate,
            _ => Verdict::Wrong,
        }
    }

    /// One for each step that was marked.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = Attempt> {
        let exercise = &self.exercise;
        let answer = exercise.question.answer.iter().enumerate();
        answer.map(|(index, &asked)| {
            let given = self.given.get(index).copied();
            let mut attempt = Attempt::new(asked, given.unwrap_or(asked), exercise.choices.len());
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
    pub fn of(marked: &[MarkedAnswer]) -> Self {
        let (mut summary, mut pairs, mut run) = (Self::default(), BTreeMap::new(), 0);
        for attempt in marked.iter().flat_map(MarkedAnswer::attempts) {
            let (asked, answered, is_right) = (attempt.asked, attempt.answered, attempt.is_right());
            summary.total.count(is_right);
            let of_topic = summary.topics.entry(attempt.topic()).or_default();
            of_topic.count(is_right);
            run = if is_right { run + 1 } else { 0 };
            summary.best_run = summary.best_run.max(run);
            if asked != answered {
                *pairs.entry(asked.paired_with(answered)).or_default() += 1;
            }
        }
        summary.confused = pairs.into_iter().collect();
        summary.confused.sort_by_key(|&(_, times)| Reverse(times));
        summary
    }

    pub fn percent(&self) -> Option<u32> {
        Some((self.total.share()? * 100.0).round() as u32)
    }

    pub fn verdict(&self) -> &'static str {
        match self.percent() {
            None => "Nothing answered yet",
            Some(90..) => "Sharp ears!",
            Some(70..) => "Right on target",
            Some(_) => "A tough one, and worth it",
        }
    }
}
