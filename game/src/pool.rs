//! A game's pool: the few items that are in play, and the key that they are heard in.

use std::ops::RangeInclusive;

use crate::chords::Chord;
use crate::theory::Key;
use crate::topic::{Item, Question, Topic};
use crate::{Dice, TopicLevel, cells};

/// A pool in the topic's order, of the `chosen` items or, if there are none, the level's own.
///
/// Of too many, the `preferred` ones stay and then others by chance. Too few are made up from the
/// level and those after it.
pub(crate) fn draw(
    topic_level: TopicLevel,
    chosen: &[Item],
    preferred: &[Item],
    size: RangeInclusive<usize>,
    dice: &mut Dice,
) -> Vec<Item> {
    let level = topic_level.level();
    let mut pool = if chosen.is_empty() {
        level.items
    } else {
        chosen.to_vec()
    };
    dice.shuffle(&mut pool);
    if topic_level.topic == Topic::RHYTHMS {
        // Or a draw from the last level could be as easy as the first.
        pool.sort_by_key(|cell| cell.first_level(0) == 1);
    }
    let rank = |item: &Item| preferred.iter().position(|it| it == item);
    pool.sort_by_key(|item| rank(item).unwrap_or(usize::MAX));
    pool.truncate(*size.end());
    let onwards = topic_level.topic.levels().into_iter();
    let onwards = onwards.filter(|it| it.number >= level.number);
    let spares = onwards.flat_map(|it| it.items);
    for item in spares.chain(topic_level.topic.items()) {
        if pool.len() < *size.start() && !pool.contains(&item) {
            pool.push(item);
        }
    }
    pool.sort();
    pool
}

/// The chords of a major key with these Roman numerals.
pub(crate) fn of_chords(numerals: &[&str]) -> Vec<Item> {
    let chord = |id: &&str| Topic::FUNCTIONS.item(id);
    numerals.iter().filter_map(chord).collect()
}

/// Whether each item is one short sound, which a symbol or a tooth can hold.
pub(crate) fn is_of_short_sounds(topic: Topic) -> bool {
    topic == Topic::RHYTHMS || topic.is_single_step() && !topic.is_in_bars()
}

/// Whether a pool that was read from a file is of one topic, and that of short sounds.
pub(crate) fn is_coherent(pool: &[Item]) -> bool {
    pool.iter()
        .all(|item| item.topic() == pool[0].topic() && is_of_short_sounds(item.topic()))
}

/// Not cells, and not absolute pitches, which anyone can sing back without knowing them.
pub(crate) fn may_be_sung(pool: &[Item]) -> bool {
    (pool.first()).is_some_and(|it| !it.topic().is_in_bars() && !it.topic().is_absolute_pitch())
}

/// Some `items` of the pool in a row.
pub(crate) fn sequence(items: &[Item], pool: &[Item], key: Key) -> Question {
    cells::bar(items, pool).unwrap_or_else(|| Question::sequence(items, key))
}

/// The key on `tonic`, a pitch class, in the mode that suits the pool.
pub(crate) fn key_for(pool: &[Item], tonic: u8) -> Key {
    Key::on(tonic % 12, Item::shared_mode(pool))
}

/// Any pitch class but `key`'s tonic.
pub(crate) fn another_tonic(key: Key, dice: &mut Dice) -> u8 {
    (key.pitch_class() + 1 + dice.below(11) as u8) % 12
}

/// `key`, if the pool is heard against one.
pub(crate) fn tonic_of(pool: &[Item], key: Key) -> Option<Key> {
    pool.first()?.topic().has_cadence().then_some(key)
}

/// The place in the pool of the item that the chord plays.
pub(crate) fn played_item(pool: &[Item], key: Key, chord: &Chord) -> Option<usize> {
    chord.find(|notes| pool.iter().position(|item| item.is_played_by(key, notes)))
}
