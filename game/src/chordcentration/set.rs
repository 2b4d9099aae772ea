//! The game as set work: alone, by ear, on a given board and in a limited number of turns.

use super::deck::Card;
use super::{Chordcentration, Faces, Opponent, Options, Seat};
use crate::replays::Replays;
use crate::topic::{Question, Topic};
use crate::{Dice, Subject};

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub(super) struct Limits {
    pub(super) turns: Option<u32>,
    /// For each card that is turned.
    pub(super) replays: Replays,
}

impl Chordcentration {
    pub(crate) fn set(
        subject: Subject,
        cards: Vec<Question>,
        turns: u32,
        replays: Replays,
    ) -> Self {
        let options = Options {
            opponent: Opponent::Nobody,
            faces: Faces::Blank,
            pairs: cards.len() / 2,
            reference_c: subject.topic == Topic::KEYS,
            subject: Some(subject),
            ..Options::default()
        };
        let mut pairs: Vec<_> = cards.iter().map(|card| card.answer.clone()).collect();
        pairs.sort();
        pairs.dedup();
        let card = |question: Question| Card {
            colour: match subject.topic {
                Topic::KEYS => question.key.pitch_class().into(),
                _ => pairs.partition_point(|pair| *pair < question.answer),
            },
            question,
            matched: false,
        };
        Self {
            cards: cards.into_iter().map(card).collect(),
            limits: Limits {
                turns: Some(turns),
                replays,
            },
            ..Self::new(options, Dice::new(0))
        }
    }

    /// The board as these turns left it.
    pub(crate) fn after(mut self, turns: impl Iterator<Item = [usize; 2]>) -> Self {
        for places @ [first, second] in turns {
            self.turns += 1;
            let are_cards = first != second && places.iter().all(|&it| self.is_face_down(it));
            if are_cards && self.cards[first].colour == self.cards[second].colour {
                (self.cards[first].matched, self.cards[second].matched) = (true, true);
                self.balance.tip(Seat::Left);
            }
        }
        self
    }

    /// How many turns set work allows. `None` in any other game.
    pub fn turn_limit(&self) -> Option<u32> {
        self.limits.turns
    }
}
