//! An Elo rating in which the opponent is a level, and a guess is sometimes right.
//!
//! Abilities and difficulties are in logits.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::topic::{Attempt, Experience, LevelFigures, Topic};

/// Elo's scale: 400 points are odds of ten to one.
const POINTS_PER_LOGIT: f32 = 400.0 / std::f32::consts::LN_10;
const NEWCOMER_POINTS: f32 = 800.0;
/// The share of right answers at a level whose difficulty equals the rating.
const CHANCE_AT_PAR: f32 = 0.8;
/// Ratings are held near the levels, so that a long run at either end is soon undone.
const BOUNDS_POINTS: [f32; 2] = [500.0, 2300.0];

/// TopicProgress in one topic. Shown as its [points](Self::points).
#[derive(Debug, Default, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Rating(f32);

impl Rating {
    /// About 800 for a newcomer and 2000 for a master of the last level.
    pub fn points(self) -> i32 {
        (NEWCOMER_POINTS + self.0 * POINTS_PER_LOGIT).round() as i32
    }

    pub(super) fn starting(experience: Experience) -> Self {
        Self(logits(match experience {
            Experience::New => NEWCOMER_POINTS,
            Experience::Some => 1050.0,
            Experience::Trained => 1350.0,
        }))
    }

    pub(super) fn mean(weighted: impl Iterator<Item = (Self, f32)>) -> Self {
        let add =
            |(sum, total), (rating, weight): (Self, f32)| (sum + rating.0 * weight, total + weight);
        let (sum, total) = weighted.fold((0.0, 0.0), add);
        Self(sum / total)
    }

    pub(super) fn raised(self, logits: f32) -> Self {
        Self(self.0 + logits)
    }

    /// The rating after `attempt`, of someone who gave so many `answers` in its topic before.
    pub(super) fn after(self, attempt: &Attempt, answers: u32) -> Self {
        // Elo's K: larger while little is known, and never so small that learning goes unseen.
        let gain_points = 18.0 + 22.0 / (1.0 + answers as f32 / 40.0);
        let [lowest, highest] = BOUNDS_POINTS.map(logits);
        let moved = self.0 + self.surprise(attempt) * gain_points / POINTS_PER_LOGIT;
        Self(moved.clamp(lowest, highest))
    }

    /// How much better `attempt` went than expected, from -1 to 1, by how much it tells.
    pub(super) fn surprise(self, attempt: &Attempt) -> f32 {
        // An answer from a game or a custom drill counts as the first level that is as demanding.
        let number = (attempt.level).unwrap_or_else(|| attempt.asked.first_level(attempt.choices));
        let level = attempt.topic().level_figures(number);
        // A round on the worst pair of a level says little about the rest of it. Counted in full,
        // one blind spot would drag the whole topic back to its first level.
        let is_on_a_pair = attempt.level.is_some() && attempt.choices < level.items;
        let share = if is_on_a_pair { 0.1 } else { 1.0 };
        // The steps of a phrase share one question's worth.
        let weight = share / f32::from(level.length);
        (f32::from(attempt.is_right()) - self.chance(level, attempt.choices)) * weight
    }

    pub(super) fn chance_at(self, topic: Topic, level: u8) -> f32 {
        let level = topic.level_figures(level);
        self.chance(level, level.choices)
    }

    /// The answer is heard, or else it is guessed from among `choices`.
    fn chance(self, level: LevelFigures, choices: usize) -> f32 {
        let guess = |choices: usize| 1.0 / choices.max(1) as f32;
        let odds_at_par = (CHANCE_AT_PAR - guess(level.choices)) / (1.0 - CHANCE_AT_PAR);
        let odds = odds_at_par * (self.0 - logits(level.difficulty.into())).exp();
        1.0 - (1.0 - guess(choices)) / (1.0 + odds)
    }
}

fn logits(points: f32) -> f32 {
    (points - NEWCOMER_POINTS) / POINTS_PER_LOGIT
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}
