//! The drill as set work.

use super::recipe::Recipe;
use crate::piece::Form;
use crate::set_work::{Deal, Marks, TaskRules};

pub(crate) const TASK_RULES: TaskRules = TaskRules {
    unit: "question",
    marking: "A mark for each right answer.",
    marks: Marks::StepsNamed,
    suits: |_| true,
    least_count: |_| 1,
    usual_count: |deal| usual_count(&Recipe::from(deal)),
    right_answers: |deal| Recipe::from(deal).answers(deal.count, deal.seed),
    // The order of the worksheet that is printed from it.
    variation_dice: Recipe::variation_dice,
};

/// A file that gives no count gets this one, so a released level's never changes.
fn usual_count(recipe: &Recipe) -> u8 {
    match (recipe.form(), recipe.conditions.length) {
        (Some(form), ..=2) if form.is_written() => 4,
        (Some(form), ..=4) if form.is_written() => 3,
        (Some(form), _) if form.is_written() => 2,
        (Some(form), _) if form.is_tapped() => 6,
        (Some(Form::Sung(form)), ..=4) if form.is_tune() => 4,
        (Some(Form::Sung(form)), _) if form.is_tune() => 2,
        (Some(_), _) => 8,
        (None, _) if recipe.topic.is_single_step() => 12,
        (None, _) => 6,
    }
}

impl From<&Deal> for Recipe {
    fn from(deal: &Deal) -> Self {
        let mut recipe = Self::from(&deal.topic_level.level());
        if !deal.chosen.is_empty() {
            (recipe.items, recipe.level) = (deal.chosen.clone(), None);
        }
        recipe
    }
}
