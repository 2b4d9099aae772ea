//! The digit and the symbol that stand for each sound. In a key both go by its degree, so IV is
//! always 4 and `$`, whichever other chords are in play.

use super::{HotAndCold, SYMBOLS};
use crate::topic::{Item, Question};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sign {
    /// From 1 to 7.
    pub number: usize,
    /// Its place in [`SYMBOLS`].
    pub symbol: usize,
}

impl HotAndCold {
    /// One for each of [`items`](Self::items).
    pub fn signs(&self) -> Vec<Sign> {
        let places = distinct(self.items.iter().map(|&item| self.degree(item)));
        let fitting = places.iter().map(|&it| (it < SYMBOLS.len()).then_some(it));
        let sign = |(symbol, place)| Sign {
            number: place + 1,
            symbol,
        };
        distinct(fitting)
            .into_iter()
            .zip(&places)
            .map(sign)
            .collect()
    }

    /// Which item a digit or a symbol stands for.
    pub fn typed(&self, character: char) -> Option<usize> {
        self.signs().iter().position(|sign| {
            SYMBOLS[sign.symbol] == character || character.to_digit(10) == Some(sign.number as u32)
        })
    }

    /// Of a note, or of a chord's root, with the tonic as 0.
    fn degree(&self, item: Item) -> Option<usize> {
        let key = self.tonic()?;
        let question = Question::sequence(&[item], key);
        let root = question.steps.first()?.pitches.first()?.name;
        usize::try_from(root.above(key.tonic).steps()).ok()
    }
}

/// Gives each the number that it wishes for if it is the first to, and else the lowest one left.
fn distinct(wishes: impl Iterator<Item = Option<usize>>) -> Vec<usize> {
    let mut granted = Vec::new();
    for wish in wishes {
        granted.push(wish.filter(|_| !granted.contains(&wish)));
    }
    let mut left = (0..).filter(|&number| !granted.contains(&Some(number)));
    let numbers = granted.iter().filter_map(|it| it.or_else(|| left.next()));
    numbers.collect()
}
