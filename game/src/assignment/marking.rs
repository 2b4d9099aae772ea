//! Marks, worked out from what a pupil answered. No score is ever stored.

use std::collections::HashMap;

use super::{Answer, Answers, Task};

use crate::chordcentration::pairs_found;
use crate::set_work::Marks;
use crate::topic::Item;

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

    /// A mark for each pair found. Clearing the board ends the attempt early.
    fn for_pairs<'a>(layout: &[&[Item]], turns: impl Iterator<Item = (u8, &'a Answer)>) -> Self {
        let right = pairs_found(layout, turns.filter_map(|(_, answer)| answer.cards()));
        let out_of = layout.len() as u32 / 2;
        Self {
            right,
            out_of,
            is_finished: right == out_of,
            ..Self::default()
        }
    }

    /// A mark for each step that is named rightly.
    fn for_steps<'a>(key: &[&[Item]], given: impl Iterator<Item = (u8, &'a Answer)>) -> Self {
        let mut mark = Self::default();
        for (number, answer) in given {
            for (&asked, &answered) in key[usize::from(number)].iter().zip(answer.items()) {
                if asked == answered {
                    mark.right += 1;
                } else if asked.topic() == answered.topic() {
                    mark.confusions.push([asked, answered]);
                }
            }
        }
        mark.out_of = key.iter().map(|steps| steps.len() as u32).sum();
        mark
    }
}

/// Marks many attempts, working out each task's answers only once.
#[derive(Debug, Default)]
pub struct MarkSchemes(HashMap<Task, Option<Vec<Vec<Item>>>>);

impl MarkSchemes {
    /// Whether a task that was read from a file could have been set.
    pub fn is_valid(&mut self, task: &Task) -> bool {
        self.right_answers(task).is_some()
    }

    /// A task that is not valid earns nothing.
    pub fn mark(&mut self, task: &Task, variation: u64, answers: &Answers) -> Mark {
        let mark = |right| task.mark_against(right, variation, answers);
        self.right_answers(task).map_or_else(Mark::default, mark)
    }

    fn right_answers(&mut self, task: &Task) -> Option<&[Vec<Item>]> {
        let work_out = || task.check().ok().map(|()| task.right_answers());
        let known = self.0.entry(task.clone());
        known.or_insert_with(work_out).as_deref()
    }
}

impl Task {
    pub(crate) fn mark(&self, variation: u64, answers: &Answers) -> Mark {
        self.mark_against(&self.right_answers(), variation, answers)
    }

    fn mark_against(&self, right: &[Vec<Item>], variation: u64, answers: &Answers) -> Mark {
        let mut key = Vec::from_iter(right.iter().map(Vec::as_slice));
        self.shuffle(&mut key, variation);
        let given = || answers.among_first(self.count);
        let mut mark = match self.activity.task_rules().map(|rules| rules.marks) {
            Some(Marks::StepsNamed) => Mark::for_steps(&key, given()),
            Some(Marks::PairsFound) => Mark::for_pairs(&key, given()),
            None => Mark::default(),
        };
        mark.done = given().count() as u8;
        mark.is_finished |= mark.done == self.count;
        mark
    }

    pub fn is_passed_by(&self, mark: &Mark) -> bool {
        mark.is_finished && mark.percent() >= self.pass_percent
    }
}
