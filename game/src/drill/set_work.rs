//! The drill as set work.

use super::recipe::Recipe;
use crate::set_work::{Deal, Marks, TaskRules};

pub(crate) const TASK_RULES: TaskRules = TaskRules {
    unit: "question",
    marking: "A mark for each right answer.",
    marks: Marks::StepsNamed,
    suits: |_| true,
    least_count: |_| 1,
    usual_count: |deal| match deal.topic_level.topic.is_single_step() {
        true => 12,
        false => 6,
    },
    right_answers: |deal| Recipe::from(deal).answers(deal.count, deal.seed),
    // The order of the worksheet that is printed from it.
    variation_dice: Recipe::variation_dice,
};

impl From<&Deal> for Recipe {
    fn from(deal: &Deal) -> Self {
        let mut recipe = Self::from(&deal.topic_level.level());
        if !deal.chosen.is_empty() {
            (recipe.items, recipe.level) = (deal.chosen.clone(), None);
        }
        recipe
    }
}
