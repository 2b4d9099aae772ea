//! How a topic is brought into a game.

use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::chords::Chord;
use crate::theory::Key;
use crate::topic::{Conditions, Item, Level, Topic};

/// A topic at one of its levels, played in place of a game's original chords.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    pub topic: Topic,
    /// Counted from 1. One that the topic lacks means its nearest.
    pub level: u8,
}

impl Subject {
    pub fn level(self) -> Level {
        let mut levels = self.topic.levels();
        levels.swap_remove(usize::from(self.level).clamp(1, levels.len()) - 1)
    }

    pub(crate) fn id(self) -> String {
        format!("{}-{}", self.topic.id(), self.level().number)
    }

    /// From `least` to `most` of the level's items in the topic's order: the `preferred` ones
    /// first, then by chance. A level with too few borrows from those after it.
    pub(crate) fn draw(
        self,
        (least, most): (usize, usize),
        preferred: &[Item],
        dice: &mut Dice,
    ) -> Vec<Item> {
        let mut items = self.level().items;
        dice.shuffle(&mut items);
        let rank = |item: &Item| preferred.iter().position(|it| it == item);
        items.sort_by_key(|item| rank(item).unwrap_or(usize::MAX));
        items.truncate(most);
        let later = self
            .topic
            .levels()
            .into_iter()
            .skip(self.level().number.into());
        for item in later
            .flat_map(|level| level.items)
            .chain(self.topic.items())
        {
            if items.len() < least && !items.contains(&item) {
                items.push(item);
            }
        }
        items.sort();
        items
    }

    /// How the level asks, in the one mode that suits all of `items`.
    pub(crate) fn conditions(self, items: &[Item]) -> Conditions {
        let conditions = self.level().conditions;
        let mode = conditions.mode.or(Some(Item::shared_mode(items)));
        Conditions { mode, ..conditions }
    }
}

/// The chords of a major key with these Roman numerals.
pub(crate) fn chords(numerals: &[&str]) -> Vec<Item> {
    let chords = numerals.iter().map(|id| Topic::FUNCTIONS.item(id));
    chords.flatten().collect()
}

/// The key on `tonic`, a pitch class, in the mode that suits `items`.
pub(crate) fn key_for(items: &[Item], tonic: u8) -> Key {
    Key::on(tonic % 12, Item::shared_mode(items))
}

/// Any pitch class but `key`'s tonic.
pub(crate) fn another_tonic(key: Key, dice: &mut Dice) -> u8 {
    (key.pitch_class() + 1 + dice.below(11) as u8) % 12
}

/// `key`, if `items` are heard against one.
pub(crate) fn tonic_of(items: &[Item], key: Key) -> Option<Key> {
    let topic = items.first()?.topic();
    (topic.is_relative() && topic.has_key()).then_some(key)
}

/// Which of `items` the chord plays.
pub(crate) fn played_item(items: &[Item], key: Key, chord: &Chord) -> Option<usize> {
    chord.find(|notes| items.iter().position(|item| item.is_played_by(key, notes)))
}
