use super::Mode;
use crate::learner::Learner;
use crate::record::{Measure, RecordTable};
use crate::topic::Item;
use crate::{Dice, TopicLevel, pool};

pub const TEETH: usize = 3;

/// What is chosen in the menu. The defaults are the original game.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Options {
    pub mode: Mode,
    /// A slower pace, for children.
    pub slow: bool,
    pub topic_level: Option<TopicLevel>,
}

impl Options {
    /// The chosen topic, unless the teeth are sung, or a file or a link has named one that no tooth
    /// can hold.
    pub fn topic(&self) -> Option<TopicLevel> {
        let is_sung = self.mode.voice_level().is_some();
        (self.topic_level).filter(|it| !is_sung && pool::is_of_short_sounds(it.topic))
    }

    pub fn is_by_ear(&self) -> bool {
        self.mode == Mode::ByEar
    }

    pub(super) fn is_classic(&self) -> bool {
        self.mode == Mode::Classic
    }

    pub fn record_table(&self) -> Option<RecordTable> {
        let speed = if self.slow { "slow" } else { "normal" };
        let teeth = self.topic().map_or("original".to_owned(), TopicLevel::id);
        let id = match self.mode {
            Mode::Classic => format!("hippo-teeth/classic/{speed}/{teeth}"),
            Mode::ByEar => format!("hippo-teeth/by-ear/{speed}/{teeth}"),
            Mode::ByVoice(level) => format!("hippo-teeth/by-voice/{speed}/{}", level.number()),
        };
        let measure = Measure::Points;
        Some(RecordTable { id, measure })
    }

    /// The items of the chosen topic that `learner` mixes up, the worst first.
    pub(crate) fn confused_by(&self, learner: &Learner) -> Vec<Item> {
        let pairs = self.topic().map(|it| learner.confused_pairs(it.topic));
        Vec::from_iter(pairs.into_iter().flatten().flat_map(|(pair, _)| pair))
    }

    /// Six steps a second, or three and a half.
    pub(super) fn ticks_per_step(&self) -> u32 {
        if self.slow { 17 } else { 10 }
    }

    /// What the teeth ring as. Of a topic, the `preferred` items are taken first.
    pub(super) fn teeth(&self, preferred: &[Item], dice: &mut Dice) -> [Item; TEETH] {
        let items = match self.topic() {
            Some(topic_level) => pool::draw(topic_level, &[], preferred, TEETH..=TEETH, dice),
            None if let Mode::ByVoice(level) = self.mode => level.teeth(),
            None => pool::of_chords(&["I", "IV", "V"]),
        };
        std::array::from_fn(|tooth| items[tooth])
    }
}
