use crate::topic::{Conditions, Item, Level, Topic};

/// A topic at one of its levels, played in place of a game's original chords.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TopicLevel {
    pub topic: Topic,
    /// Counted from 1. One that the topic lacks means its nearest.
    pub level: u8,
}

stored_form! {
    struct TopicLevel {
        "topic" => topic: Topic,
        "level" => level: u8,
    }
}

impl TopicLevel {
    pub fn level(self) -> Level {
        let mut levels = self.topic.levels();
        levels.swap_remove(usize::from(self.level).clamp(1, levels.len()) - 1)
    }

    pub(crate) fn id(self) -> String {
        format!("{}-{}", self.topic.id(), self.level().number)
    }

    /// How the level asks, in the one mode that suits all of `items`.
    pub(crate) fn conditions(self, items: &[Item]) -> Conditions {
        let conditions = self.level().conditions;
        let mode = conditions.mode.or(Some(Item::shared_mode(items)));
        Conditions { mode, ..conditions }
    }
}
