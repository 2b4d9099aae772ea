//! Where a drill's questions come from, and when they end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::coach::Coach;
use super::{Exercise, Marked, Recipe};
use crate::Dice;

/// How long "Practise now" lasts.
pub const SESSION: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Course {
    Fixed(Vec<Exercise>),
    Recipe {
        recipe: Recipe,
        count: usize,
        dice: Dice,
    },
    Coached {
        coach: Box<Coach>,
        spent: Duration,
        dice: Dice,
    },
}

impl Course {
    pub(super) fn next(&mut self, marked: &[Marked]) -> Option<Exercise> {
        if self.done(marked.len()) >= 1.0 {
            return None;
        }
        let earlier: Vec<&Exercise> = marked.iter().map(|marked| &marked.exercise).collect();
        match self {
            Self::Fixed(exercises) => exercises.get(marked.len()).cloned(),
            Self::Recipe { recipe, dice, .. } => {
                // A third of a pitch drill lies outside the set, however large the set has grown.
                let others = (recipe.choices().len() as f32 - 1.0) / 2.0;
                let outsider = recipe.topic.outsider();
                let weight = |item| {
                    if Some(item) == outsider {
                        others.max(1.0)
                    } else {
                        1.0
                    }
                };
                Some(recipe.draw(&earlier, weight, dice))
            }
            Self::Coached { coach, dice, .. } => Some(coach.next(&earlier, dice)),
        }
    }

    /// How many questions there are, unless the clock decides.
    pub(super) fn length(&self) -> Option<usize> {
        match self {
            Self::Fixed(exercises) => Some(exercises.len()),
            Self::Recipe { count, .. } => Some(*count),
            Self::Coached { .. } => None,
        }
    }

    /// From 0 to 1.
    pub(super) fn done(&self, answered: usize) -> f32 {
        let share = match self {
            Self::Coached { spent, .. } => spent.div_duration_f32(SESSION),
            _ => answered as f32 / self.length().unwrap_or(0) as f32,
        };
        // An empty course is done: 0/0 is NaN, which `min` drops.
        share.min(1.0)
    }
}
