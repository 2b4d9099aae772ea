//! Marks, worked out from what a pupil answered. No score is ever stored.

use std::collections::HashMap;

use super::{Answers, Task};
use crate::topic::Item;
use crate::{Kind, chordcentration};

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
        let given = || answers.among_first(self.count);
        let mut mark = Mark::default();
        mark.done = given().count() as u8;
        mark.is_finished = mark.done == self.count;
        if self.activity == Kind::Chordcentration {
            let turns = given().filter_map(|(_, answer)| answer.cards());
            mark.right = chordcentration::pairs_found(&key, turns);
            mark.out_of = key.len() as u32 / 2;
            mark.is_finished |= mark.right == mark.out_of;
            return mark;
        }
        mark.out_of = key.iter().map(|steps| steps.len() as u32).sum();
        for (number, answer) in given() {
            for (&asked, &answered) in key[usize::from(number)].iter().zip(answer.items()) {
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
        mark.is_finished && mark.percent() >= self.pass_percent
    }
}
