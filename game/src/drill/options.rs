use super::Recipe;
use crate::preferences::Habits;

/// How a person likes to drill.
#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    pub habits: Habits,
    /// How many questions a drill has, or [fewer](Recipe::count_for) where each takes long.
    pub questions: usize,
    /// The custom drill as it was last set up.
    pub custom: Recipe,
}

impl Options {
    pub const LENGTHS: [usize; 4] = [10, 20, 50, 100];

    /// Within the lengths on offer, whatever a file held.
    pub(crate) fn question_count(&self) -> usize {
        let [shortest, .., longest] = Self::LENGTHS;
        self.questions.clamp(shortest, longest)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            habits: Habits::default(),
            questions: 20,
            custom: Recipe::default(),
        }
    }
}
