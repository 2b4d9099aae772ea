//! What a pupil answered.

use std::collections::BTreeMap;

use crate::Game;
use crate::activity::Effects;
use crate::topic::Item;
use crate::work::Work;

/// What a pupil did with one question.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// One for each step. None at all if time ran out.
    Items(Vec<Item>),
    /// The places of the two cards of a turn.
    Cards([u8; 2]),
    Work(Work),
}

impl Answer {
    /// The answer that a move of a drill or game has completed, if any.
    pub fn of(effects: &Effects) -> Option<Self> {
        if let Some(places) = effects.turned_cards {
            return Some(Self::of_turn(places));
        }
        if let Some(work) = &effects.work {
            return Some(Self::Work(work.clone()));
        }
        let in_time = effects
            .attempts
            .iter()
            .filter(|attempt| !attempt.is_plain_miss);
        let items = in_time.map(|attempt| attempt.answered).collect();
        (!effects.attempts.is_empty()).then_some(Self::Items(items))
    }

    /// What has been learnt in a game that is left now, without yet counting as an answer.
    pub fn left_open_in(game: &Game) -> Option<Self> {
        match game {
            Game::Chordcentration(game) => game.open_turn().map(Self::of_turn),
            Game::HotAndCold(_) | Game::HippoTeeth(_) | Game::Drill(_) | Game::Quiz(_) => None,
        }
    }

    fn of_turn(places: [usize; 2]) -> Self {
        Self::Cards(places.map(|place| place as u8))
    }

    pub(super) fn items(&self) -> &[Item] {
        match self {
            Self::Items(items) => items,
            Self::Cards(_) | Self::Work(_) => &[],
        }
    }

    pub(super) fn cards(&self) -> Option<[usize; 2]> {
        match self {
            Self::Cards(places) => Some(places.map(usize::from)),
            Self::Items(_) | Self::Work(_) => None,
        }
    }

    pub(super) fn work(&self) -> Option<&Work> {
        match self {
            Self::Work(work) => Some(work),
            Self::Items(_) | Self::Cards(_) => None,
        }
    }
}

/// An attempt's answers, by the question's number from 0.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Answers(BTreeMap<u8, Answer>);

impl Answers {
    /// Only the first answer to a question counts.
    pub fn give(&mut self, number: u8, answer: Answer) {
        self.0.entry(number).or_insert(answer);
    }

    /// Whether the question has had another answer than this.
    pub fn contradict(&self, number: u8, answer: &Answer) -> bool {
        self.get(number).is_some_and(|first| first != answer)
    }

    /// These, with another answer to one question.
    #[must_use]
    pub fn with(&self, number: u8, answer: Answer) -> Self {
        let mut changed = self.clone();
        changed.0.insert(number, answer);
        changed
    }

    /// Takes from `other` the answers to questions that have none here.
    pub fn complete_from(&mut self, other: &Self) {
        for (&number, answer) in &other.0 {
            self.give(number, answer.clone());
        }
    }

    /// How many were sung, and how many were played in place of that.
    pub fn sung_and_played(&self) -> [usize; 2] {
        [false, true].map(|is_played| {
            let is_such = |work: &&Work| {
                matches!(work, Work::Sung(it) if it.is_played == is_played) && !work.was_not_heard()
            };
            self.0
                .values()
                .filter_map(Answer::work)
                .filter(is_such)
                .count()
        })
    }

    /// The first question that has no answer.
    pub fn next_number(&self) -> u8 {
        let is_open = |number: &u8| !self.0.contains_key(number);
        (0..u8::MAX).find(is_open).unwrap_or(u8::MAX)
    }

    pub(super) fn get(&self, number: u8) -> Option<&Answer> {
        self.0.get(&number)
    }

    pub(super) fn among_first(&self, count: u8) -> impl Iterator<Item = (u8, &Answer)> {
        self.0.range(..count).map(|(&number, it)| (number, it))
    }
}
