//! What an activity is told of a task, and what it must say to be set as one.

use std::ops::RangeInclusive;

use crate::replays::Replays;
use crate::topic::{Item, Topic};
use crate::{Dice, TopicLevel, pool};

/// What a task asks of every pupil.
pub(crate) struct Deal {
    pub(crate) topic_level: TopicLevel,
    /// Asked in place of the level's own items, if there are any.
    pub(crate) chosen: Vec<Item>,
    pub(crate) count: usize,
    pub(crate) replays: Replays,
    pub(crate) seed: u64,
}

impl Deal {
    pub(crate) fn pool(&self, size: RangeInclusive<usize>) -> Vec<Item> {
        let dice = &mut Dice::new(self.seed);
        pool::draw(self.topic_level, &self.chosen, &[], size, dice)
    }
}

pub(crate) struct TaskRules {
    /// What a task's count counts.
    pub(crate) unit: &'static str,
    /// What earns a mark, in a line.
    pub(crate) marking: &'static str,
    pub(crate) marks: Marks,
    pub(crate) suits: fn(Topic) -> bool,
    /// The smallest count with which full marks can be had.
    pub(crate) least_count: fn(&Deal) -> u8,
    /// The count that takes a few minutes.
    pub(crate) usual_count: fn(&Deal) -> u8,
    /// Before an attempt shuffles them. Stored marks rest on these, so they never change.
    pub(crate) right_answers: fn(&Deal) -> Vec<Vec<Item>>,
    /// The dice that shuffle an attempt, given the task's seed and the attempt's variation.
    pub(crate) variation_dice: fn(u64, u64) -> Dice,
}

/// What a mark is given for.
pub(crate) enum Marks {
    StepsNamed,
    PairsFound,
}
