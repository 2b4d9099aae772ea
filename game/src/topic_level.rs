use crate::cells;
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

    /// The level as a game has it: see [`Kind::levels`](crate::Kind::levels).
    pub fn in_games(self) -> Level {
        match self.topic {
            Topic::RHYTHMS => cells::sets().swap_remove(cells::set_of(self.level)),
            _ => self.level(),
        }
    }

    /// Such as "Rhythms: Dots", for a game.
    pub fn title(self) -> String {
        format!("{}: {}", self.topic.name(), self.in_games().name)
    }

    pub(crate) fn id(self) -> String {
        format!("{}-{}", self.topic.id(), self.in_games().number)
    }

    /// How a game asks, in the one mode that suits all of `items`. It has no use for whole pieces.
    pub(crate) fn conditions(self, items: &[Item]) -> Conditions {
        let conditions = self.level().conditions;
        let mode = conditions.mode.or(Some(Item::shared_mode(items)));
        match conditions.style {
            None => Conditions { mode, ..conditions },
            Some(_) => Conditions {
                mode,
                ..Conditions::default()
            },
        }
    }
}
