//! What one attempt at a task asks, and the drill or game that asks it.
//!
//! Saved results are marked against these questions, so nothing here may change their answers.

use super::{Answer, Answers, Task};
use crate::chordcentration::Chordcentration;
use crate::drill::{Drill, Recipe};
use crate::hippo_teeth::HippoTeeth;
use crate::hot_and_cold::{HotAndCold, SLOTS};
use crate::replays::Replays;
use crate::subject::{another_tonic, key_for, tonic_of};
use crate::theory::Key;
use crate::topic::{Conditions, Item, Question};
use crate::{Dice, Game, Kind};

const WORMS_PER_KEY: usize = 5;

impl Task {
    /// What to play next, or `None` once the attempt is finished. Hot and Cold takes a round for
    /// each secret, and Hippo Teeth another whenever a tooth is lost.
    pub fn round(&self, variation: u64, answers: &Answers) -> Option<Game> {
        if self.mark(variation, answers).is_finished {
            return None;
        }
        let (subject, replays) = (self.subject(), Replays::up_to(self.replays.map(u32::from)));
        let mut dice = Dice::new(variation);
        let mut asked = self.answers();
        dice.shuffle(&mut asked);
        Some(match self.format {
            Kind::Drill | Kind::Quiz => {
                let given = |number: usize| match answers.get(number as u8)? {
                    Answer::Items(items) => Some(items.clone()),
                    Answer::Cards(_) => Some(Vec::new()),
                };
                let (exercises, replays) = (self.exercises(variation), self.replays.map(u32::from));
                Game::Drill(Box::new(Drill::resumed(exercises, given, replays)))
            }
            Kind::Chordcentration => {
                let cards = self.cards(&asked, &mut dice);
                let turns = (0..answers.next_number()).map(|number| match answers.get(number) {
                    Some(&Answer::Cards(places)) => places.map(usize::from),
                    _ => [0, 0],
                });
                let game = Chordcentration::set(subject, cards, self.count.into(), replays);
                Game::Chordcentration(game.after(turns))
            }
            Kind::HotAndCold => {
                let number = usize::from(answers.next_number());
                let tonic = std::iter::repeat_with(|| dice.below(12) as u8).nth(number)?;
                let (pool, secret) = (self.pool(), &asked[number]);
                Game::HotAndCold(HotAndCold::set(subject, pool, secret, tonic, replays)?)
            }
            Kind::HippoTeeth => {
                let calls = answers.unanswered(self.calls(&asked, &mut dice));
                let teeth = self.pool().try_into().ok()?;
                Game::HippoTeeth(HippoTeeth::set(subject, teeth, calls, replays)?)
            }
        })
    }

    /// The right answer to each question, or in Chordcentration what each card is.
    pub fn answer_key(&self, variation: u64) -> Vec<Vec<Item>> {
        let mut answers = self.answers();
        self.put_in_order(&mut answers, variation);
        answers
    }

    /// What every attempt is asked, before it is [put in order](Self::put_in_order).
    pub(super) fn answers(&self) -> Vec<Vec<Item>> {
        let count = self.count.into();
        let shuffled_pool = || {
            let (mut pool, mut dice) = (self.pool(), self.dice());
            dice.shuffle(&mut pool);
            (pool, dice)
        };
        match self.format {
            Kind::Drill | Kind::Quiz => self.recipe().answers(count, self.seed.into()),
            Kind::Chordcentration => {
                let pairs = self.pairs();
                [pairs.clone(), pairs].concat()
            }
            Kind::HotAndCold => {
                let (pool, mut dice) = shuffled_pool();
                let secret = |_| (0..SLOTS).filter_map(|_| dice.pick(&pool)).collect();
                (0..count).map(secret).collect()
            }
            Kind::HippoTeeth => {
                let worms = shuffled_pool().0.into_iter().cycle();
                worms.take(count).map(|it| vec![it]).collect()
            }
        }
    }

    pub(super) fn put_in_order<T>(&self, answers: &mut [T], variation: u64) {
        match self.format {
            Kind::Drill | Kind::Quiz => Recipe::put_in_order(answers, self.seed.into(), variation),
            _ => Dice::new(variation).shuffle(answers),
        }
    }

    /// In a relative topic a pair's cards are in different keys, so that only the quality matches.
    fn cards(&self, layout: &[Vec<Item>], dice: &mut Dice) -> Vec<Question> {
        let level = self.subject().conditions(&self.pool());
        let mut cards: Vec<Question> = Vec::new();
        for answer in layout {
            let card = match cards.iter().find(|card| card.answer == *answer) {
                Some(twin) if !self.topic.is_relative() => twin.clone(),
                twin => {
                    let key = twin.map(|it| Key::on(another_tonic(it.key, dice), it.key.mode));
                    Question::drawn(answer, &Conditions { key, ..level }, dice)
                }
            };
            cards.push(card);
        }
        cards
    }

    /// Worms that are heard against a key share it for a while, so that not each needs a cadence.
    fn calls(&self, worms: &[Vec<Item>], dice: &mut Dice) -> Vec<Question> {
        let pool = self.pool();
        let level = self.subject().conditions(&pool);
        let mut key = key_for(&pool, dice.below(12) as u8);
        let mut calls = Vec::new();
        for run in worms.chunks(WORMS_PER_KEY) {
            key = key_for(&pool, another_tonic(key, dice));
            let conditions = Conditions {
                key: tonic_of(&pool, key),
                ..level
            };
            calls.extend(run.iter().map(|it| Question::drawn(it, &conditions, dice)));
        }
        calls
    }
}
