//! Marks, worked out from what a pupil answered. No score is ever stored.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::Task;
use crate::Kind;
use crate::activity::Effects;
use crate::topic::Item;

/// What a pupil did with one question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// One for each step. None at all if time ran out.
    Items(Vec<Item>),
    /// The places of the two cards of a turn.
    Cards([u8; 2]),
}

impl Answer {
    /// The answer that a move of a drill or game has completed, if any.
    pub fn of(effects: &Effects) -> Option<Self> {
        if let Some(places) = effects.turned_cards {
            return Some(Self::Cards(places.map(|place| place as u8)));
        }
        let in_time = effects.attempts.iter().filter(|attempt| !attempt.timed_out);
        let items = in_time.map(|attempt| attempt.answered).collect();
        (!effects.attempts.is_empty()).then_some(Self::Items(items))
    }
}

/// An attempt's answers, by the question's number from 0.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Answers(BTreeMap<u8, Answer>);

impl Answers {
    /// Only the first answer to a question counts.
    pub fn give(&mut self, number: u8, answer: Answer) {
        self.0.entry(number).or_insert(answer);
    }

    /// Takes from `other` the answers to questions that have none here.
    pub fn complete_from(&mut self, other: &Self) {
        for (&number, answer) in &other.0 {
            self.give(number, answer.clone());
        }
    }

    /// The first question that has no answer.
    pub fn next_number(&self) -> u8 {
        let is_open = |number: &u8| !self.0.contains_key(number);
        (0..u8::MAX).find(is_open).unwrap_or(u8::MAX)
    }

    pub(super) fn get(&self, number: u8) -> Option<&Answer> {
        self.0.get(&number)
    }

    pub(super) fn unanswered<T>(&self, questions: Vec<T>) -> Vec<T> {
        let numbered = questions.into_iter().zip(0..);
        let open = numbered.filter(|(_, number)| !self.0.contains_key(number));
        open.map(|(question, _)| question).collect()
    }
}

/// How an attempt stands. What has not been answered earns nothing.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Mark {
    pub right: u32,
    pub out_of: u32,
    /// How many of the task's questions or turns are behind.
    pub done: u8,
    pub is_finished: bool,
    /// For each miss, what was asked and what was answered.
    pub confusions: Vec<[Item; 2]>,
}

impl Mark {
    /// From 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from(self.right) / f64::from(self.out_of.max(1))
    }

    /// Rounded down, so that a fail never reads as the pass mark.
    pub fn percent(&self) -> u8 {
        (100 * self.right / self.out_of.max(1)) as u8
    }
}

/// Marks many attempts, working out each task's answers only once.
#[derive(Debug, Default)]
pub struct MarkSchemes(HashMap<Task, Option<Vec<Vec<Item>>>>);

impl MarkSchemes {
    /// Whether a task that was read from a file could have been set.
    pub fn is_sound(&mut self, task: &Task) -> bool {
        self.answers(task).is_some()
    }

    /// As [`Task::mark`]. An unsound task earns nothing.
    pub fn mark(&mut self, task: &Task, variation: u64, answers: &Answers) -> Mark {
        let mark = |right| task.mark_against(right, variation, answers);
        self.answers(task).map_or_else(Mark::default, mark)
    }

    fn answers(&mut self, task: &Task) -> Option<&[Vec<Item>]> {
        let work_out = || task.check().ok().map(|()| task.answers());
        self.0
            .entry(task.clone())
            .or_insert_with(work_out)
            .as_deref()
    }
}

impl Task {
    pub fn mark(&self, variation: u64, answers: &Answers) -> Mark {
        self.mark_against(&self.answers(), variation, answers)
    }

    fn mark_against(&self, right: &[Vec<Item>], variation: u64, answers: &Answers) -> Mark {
        let mut key = Vec::from_iter(right.iter().map(Vec::as_slice));
        self.put_in_order(&mut key, variation);
        let given = || answers.0.range(..self.count);
        let mut mark = Mark::default();
        mark.done = given().count() as u8;
        mark.is_finished = mark.done == self.count;
        if self.format == Kind::Chordcentration {
            let pairs = given().filter_map(|(_, turn)| pair_found(&key, turn));
            mark.right = pairs.collect::<BTreeSet<_>>().len() as u32;
            mark.out_of = key.len() as u32 / 2;
            mark.is_finished |= mark.right == mark.out_of;
            return mark;
        }
        mark.out_of = key.iter().map(|steps| steps.len() as u32).sum();
        for (&number, answer) in given() {
            let Answer::Items(items) = answer else {
                continue;
            };
            for (&asked, &answered) in key[usize::from(number)].iter().zip(items) {
                if asked == answered {
                    mark.right += 1;
                } else if asked.topic() == answered.topic() {
                    mark.confusions.push([asked, answered]);
                }
            }
        }
        mark
    }

    pub fn is_passed_by(&self, mark: &Mark) -> bool {
        mark.is_finished && mark.percent() >= self.pass
    }
}

fn pair_found<'a>(cards: &[&'a [Item]], turn: &Answer) -> Option<&'a [Item]> {
    let &Answer::Cards([first, second]) = turn else {
        return None;
    };
    let [one, other] = [first, second].map(|place| cards.get(usize::from(place)));
    one.filter(|_| first != second && one == other).copied()
}
