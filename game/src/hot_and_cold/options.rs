use std::ops::RangeInclusive;

use super::code::SIGNS;
use crate::record::{Measure, RecordTable};
use crate::topic::Item;
use crate::{Dice, TopicLevel, pool};

pub(super) const POOL_SIZE: RangeInclusive<usize> = 2..=SIGNS.len();

/// What is chosen in the menu. The defaults are the original game.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Options {
    /// The secret is played, and the guess is what was heard.
    pub by_ear: bool,
    /// Which chords the by-ear game uses, when no topic is chosen.
    pub chords: ChordSet,
    pub topic_level: Option<TopicLevel>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum ChordSet {
    /// I, IV and V, starting on I.
    #[default]
    Three,
    /// The same with vi.
    Four,
    Six,
}

impl Options {
    /// The chosen topic, unless a file or a link has named one that no symbol can hold.
    pub fn topic(&self) -> Option<TopicLevel> {
        (self.topic_level).filter(|it| pool::is_of_short_sounds(it.topic))
    }

    pub fn record_table(&self) -> Option<RecordTable> {
        let (mode, measure) = match self.by_ear {
            true => ("by-ear", Measure::Points),
            false => ("classic", Measure::Turns),
        };
        let symbols = match self.topic() {
            Some(topic_level) => topic_level.id(),
            None => format!("{}-chords", self.original_pool().len()),
        };
        let id = format!("hot-and-cold/{mode}/{symbols}");
        Some(RecordTable { id, measure })
    }

    /// What the symbols sound as. Of a larger topic, six items are drawn.
    pub(super) fn items(&self, dice: &mut Dice) -> Vec<Item> {
        match self.topic() {
            Some(topic_level) => pool::draw(topic_level, &[], &[], POOL_SIZE, dice),
            None => self.original_pool(),
        }
    }

    /// Whether the secret always starts on the first symbol, the tonic.
    pub(super) fn starts_on_tonic(&self) -> bool {
        self.by_ear && self.topic().is_none() && self.chords != ChordSet::Six
    }

    fn original_pool(&self) -> Vec<Item> {
        pool::of_chords(match self.chords {
            ChordSet::Three if self.by_ear => &["I", "IV", "V"],
            ChordSet::Four if self.by_ear => &["I", "IV", "V", "vi"],
            _ => &["I", "ii", "iii", "IV", "V", "vi"],
        })
    }
}
