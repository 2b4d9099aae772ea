use serde::{Deserialize, Serialize};

use super::{Item, Topic};

/// One answer given by ear.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    pub asked: Item,
    pub answered: Item,
    /// How many answers were on offer, which says how often a guess is right.
    pub choices: usize,
    /// The level that was being drilled, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// No answer came before the deadline. That is a miss, but no confusion; `answered` repeats
    /// `asked`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
}

impl Attempt {
    pub fn new(asked: Item, answered: Item, choices: usize) -> Self {
        Self {
            asked,
            answered,
            choices,
            level: None,
            timed_out: false,
        }
    }

    pub fn topic(&self) -> Topic {
        self.asked.topic()
    }

    pub fn is_right(&self) -> bool {
        self.asked == self.answered && !self.timed_out
    }
}
