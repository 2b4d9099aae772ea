//! An Elo rating in which the opponent is a level, and a guess is sometimes right.
//!
//! Abilities and difficulties are in logits.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::topic::{Attempt, Experience, Topic};

/// From a topic's first level to its last.
const SPAN: f32 = 5.0;
/// Between a topic and one a stage deeper into the curriculum.
const PER_DEPTH: f32 = 0.35;
/// Elo's scale: 400 points are odds of ten to one.
const POINTS_PER_LOGIT: f32 = 400.0 / std::f32::consts::LN_10;
const NEWCOMER_POINTS: f32 = 800.0;

/// Skill in one topic. Shown as its [points](Self::points).
#[derive(Debug, Default, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Rating(f32);

impl Rating {
    /// About 800 for a newcomer and 2000 for a master of the last level.
    pub fn points(self) -> i32 {
        (NEWCOMER_POINTS + self.0 * POINTS_PER_LOGIT).round() as i32
    }

    /// Held near the levels, so that a long run at either end is soon undone.
    pub(super) fn within(topic: Topic, ability: f32) -> Self {
        Self(ability.clamp(-1.5, difficulty(topic, topic.level_count()) + 3.0))
    }

    pub(super) fn ability(self) -> f32 {
        self.0
    }

    pub(super) fn chance(self, difficulty: f32, choices: usize) -> f32 {
        let guess = 1.0 / choices.max(1) as f32;
        guess + (1.0 - guess) / (1.0 + (difficulty - self.0).exp())
    }

    pub(super) fn chance_at(self, topic: Topic, level: u8) -> f32 {
        let choices = topic.level_size(level) + usize::from(topic.outsider().is_some());
        self.chance(difficulty(topic, level), choices)
    }

    pub(super) fn highest_level(self, topic: Topic, least_chance: f32) -> u8 {
        let is_open = |&level: &u8| self.chance_at(topic, level) >= least_chance;
        (2..=topic.level_count())
            .take_while(is_open)
            .last()
            .unwrap_or(1)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

pub(super) fn difficulty(topic: Topic, level: u8) -> f32 {
    let last = topic.level_count().max(2);
    let along = f32::from(level.clamp(1, last) - 1) / f32::from(last - 1);
    f32::from(topic.depth()) * PER_DEPTH + along * SPAN
}

/// An answer from a game or a custom drill counts as the first level that is as demanding.
pub(super) fn difficulty_of(attempt: &Attempt) -> f32 {
    let level = attempt
        .level
        .unwrap_or_else(|| attempt.asked.first_level(attempt.choices));
    difficulty(attempt.topic(), level)
}

/// A round on the worst pair of a level says little about the rest of it. Counted in full, one
/// blind spot would drag the whole topic back to its first level.
pub(super) fn weight_of(attempt: &Attempt) -> f32 {
    let level_size = attempt
        .level
        .map_or(0, |level| attempt.topic().level_size(level));
    if attempt.choices < level_size {
        0.1
    } else {
        1.0
    }
}

pub(super) fn starting_ability(experience: Experience) -> f32 {
    match experience {
        Experience::New => 0.5,
        Experience::Some => 2.5,
        Experience::Trained => 4.5,
    }
}

/// Elo's K: large while little is known of a topic, and never so small that learning goes unseen.
pub(super) fn gain(answers: u32) -> f32 {
    0.25 + 0.5 / (1.0 + answers as f32 / 15.0)
}

pub(super) fn placement_gain(answers: u32) -> f32 {
    const PLACING_ANSWERS: f32 = 70.0;
    0.8 * (1.0 - answers as f32 / PLACING_ANSWERS).max(0.0)
}
