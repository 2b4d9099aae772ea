//! The game as set work: by ear and with a given secret. Only the first guess is marked, so the
//! limits end with it.

use super::options::POOL_SIZE;
use super::{HotAndCold, Options, SLOTS};
use crate::Dice;
use crate::pool::{is_of_short_sounds, key_for};
use crate::set_work::{Deal, Marks, TaskRules};
use crate::topic::Item;

pub(crate) const TASK_RULES: TaskRules = TaskRules {
    unit: "secret",
    marking: "A mark for each H in the first guess.",
    marks: Marks::StepsNamed,
    suits: is_of_short_sounds,
    least_count: |_| 1,
    usual_count: |_| 3,
    right_answers: |deal| {
        let (mut pool, mut dice) = (deal.pool(POOL_SIZE), Dice::new(deal.seed));
        dice.shuffle(&mut pool);
        let secret = |_| (0..SLOTS).filter_map(|_| dice.pick(&pool)).collect();
        (0..deal.count).map(secret).collect()
    },
    variation_dice: |_, variation| Dice::new(variation),
};

impl HotAndCold {
    /// The game for one of the `secrets`, counted from 0.
    pub(crate) fn set_work(
        deal: &Deal,
        secrets: &[Vec<Item>],
        number: usize,
        dice: &mut Dice,
    ) -> Option<Self> {
        let options = Options {
            by_ear: true,
            topic_level: Some(deal.topic_level),
            ..Options::default()
        };
        let items = deal.pool(POOL_SIZE);
        let symbol = |item| items.iter().position(|it| it == item);
        let secret = Vec::from_iter(secrets.get(number)?.iter().filter_map(symbol));
        dice.skip(number);
        Some(Self {
            secret: secret.try_into().ok()?,
            key: key_for(&items, dice.below(12) as u8),
            items,
            is_set_work: true,
            replays: deal.replays,
            ..Self::new(options, None, Dice::new(0))
        })
    }
}
