//! Drawing a question about an item, alone or in a phrase.

use super::{Conditions, Item, Question, Topic};
use crate::Dice;

impl Item {
    /// A question whose one answer is this item.
    pub fn ask(self, conditions: &Conditions, dice: &mut Dice) -> Question {
        Question::drawn(&[self], conditions, dice)
    }

    /// A question as a drill on `pool` asks it: a phrase of `conditions.length` items of the pool
    /// with this one among them or, for the [outsider](Topic::outsider), a near miss of the pool.
    pub fn ask_among(self, pool: &[Self], conditions: &Conditions, dice: &mut Dice) -> Question {
        let pool = self.fellows(pool);
        if self.is_outsider() {
            let stranger = dice
                .pick(&self.topic().neighbours_of(&pool))
                .unwrap_or(self);
            let mut question = stranger.ask(conditions, dice);
            question.answer = vec![self];
            return question;
        }
        if let Some(question) = Question::in_bars(&[self], &pool, conditions, dice) {
            return question;
        }
        let mut conditions = *conditions;
        conditions.mode.get_or_insert(Self::shared_mode(&pool));
        let length = conditions.length.clamp(1, Self::LONGEST_PHRASE);
        let phrase = self.phrase(&pool, length.into(), dice);
        Question::drawn(&phrase, &conditions, dice)
    }

    /// The answer to a question among `pool`, with no notes composed. Seeded `dice` give the same
    /// answers, one after another, in every release.
    pub(crate) fn answer_among(
        self,
        pool: &[Self],
        conditions: &Conditions,
        dice: &mut Dice,
    ) -> Vec<Self> {
        let length = usize::from(conditions.length.min(Self::LONGEST_PHRASE));
        if length <= 1 || self.is_outsider() || conditions.style.is_some() {
            return vec![self];
        }
        let phrase = self.phrase(&self.fellows(pool), length, dice);
        dice.skip(self.topic().definition().throws_per_phrase(length));
        phrase
    }

    /// The items of `pool` that can sound in a question with this one.
    fn fellows(self, pool: &[Self]) -> Vec<Self> {
        let is_fellow = |item: &Self| item.topic() == self.topic() && !item.is_outsider();
        pool.iter().copied().filter(is_fellow).collect()
    }

    /// Grows a phrase outwards from this item, which may fall anywhere in it.
    fn phrase(self, pool: &[Self], length: usize, dice: &mut Dice) -> Vec<Self> {
        let leads = |from: Self, to: Self| match pool.len() {
            // With two to choose from, shunning repeats would give the answer away.
            ..=2 => 1,
            _ => self.topic().definition().leads_to(from.index(), to.index()),
        };
        let place = dice.below(length);
        let mut draw = |weight: &dyn Fn(Self) -> usize| {
            let tickets = pool
                .iter()
                .flat_map(|&item| std::iter::repeat_n(item, weight(item)));
            dice.pick(&tickets.collect::<Vec<_>>()).unwrap_or(self)
        };
        let mut phrase = vec![self; length];
        for index in (0..place).rev() {
            phrase[index] = draw(&|item| leads(item, phrase[index + 1]));
        }
        for index in place + 1..length {
            phrase[index] = draw(&|item| leads(phrase[index - 1], item));
        }
        phrase
    }
}

impl Topic {
    /// The items outside `pool` that are within two places of one inside, round the octave.
    fn neighbours_of(self, pool: &[Item]) -> Vec<Item> {
        let mut items = self.items();
        let count = items.len();
        let is_near = |a: Item, b: Item| {
            let apart = a.index().abs_diff(b.index());
            apart.min(count - apart) <= 2
        };
        items.retain(|item| !pool.contains(item) && pool.iter().any(|&near| is_near(*item, near)));
        items
    }
}
