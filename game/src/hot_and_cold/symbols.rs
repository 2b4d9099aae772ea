//! The digit and the sign that stand for each sound. In a key both go by its degree, so IV is always
//! 4 and `$`, whichever other chords are in play.

use super::code::SIGNS;
use crate::theory::Key;
use crate::topic::{Item, Question};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CodeSymbol {
    /// What it sounds as.
    pub item: Item,
    /// From 1 to 7.
    pub digit: usize,
    /// Its place in [`SIGNS`].
    pub sign: usize,
}

pub(super) fn symbols(pool: &[Item], tonic: Option<Key>) -> Vec<CodeSymbol> {
    let places = distinct(pool.iter().map(|&item| degree(item, tonic?)));
    let signs = distinct(places.iter().map(|&it| (it < SIGNS.len()).then_some(it)));
    let symbol = |index: usize| CodeSymbol {
        item: pool[index],
        digit: places[index] + 1,
        sign: signs[index],
    };
    (0..pool.len()).map(symbol).collect()
}

/// Of a note, or of a chord's root, with the tonic as 0.
fn degree(item: Item, key: Key) -> Option<usize> {
    let question = Question::sequence(&[item], key);
    let root = question.steps.first()?.pitches.first()?.name;
    usize::try_from(root.above(key.tonic).steps()).ok()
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
