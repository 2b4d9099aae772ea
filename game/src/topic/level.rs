use super::definition::LevelDefinition;
use super::{Conditions, Item, Topic};

/// One level of a topic: which items are asked, and how.
#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    pub topic: Topic,
    /// Counted from 1.
    pub number: u8,
    pub name: &'static str,
    /// The rating, in points, of someone who gets four answers in five right.
    pub difficulty: u16,
    /// Two or more, except where a topic with an [outsider](Topic::outsider) begins with one.
    pub items: Vec<Item>,
    pub conditions: Conditions,
}

/// The figures of a [`Level`] that an answer is rated by.
#[derive(Clone, Copy)]
pub(crate) struct LevelFigures {
    pub difficulty: u16,
    pub items: usize,
    /// The items, and the outsider if there is one.
    pub choices: usize,
    /// Answers to a question.
    pub length: u8,
}

impl Topic {
    /// From easiest to hardest.
    pub fn levels(self) -> Vec<Level> {
        let numbers = 1..=self.level_count();
        numbers.filter_map(|number| self.level(number)).collect()
    }

    pub fn level_count(self) -> u8 {
        self.about().levels.len() as u8
    }

    /// Counted from 1.
    pub fn level(self, number: u8) -> Option<Level> {
        let index = usize::from(number).checked_sub(1)?;
        let level = self.about().levels.get(index)?;
        Some(Level {
            topic: self,
            number,
            name: level.name,
            difficulty: level.difficulty,
            items: level.item_ids().filter_map(|id| self.item(id)).collect(),
            conditions: Conditions {
                style: level.style.map(|_| number),
                ..level.conditions
            },
        })
    }

    /// Whether any level asks with other than the plain value of a `condition`.
    pub fn varies<T: PartialEq>(self, condition: impl Fn(Conditions) -> T) -> bool {
        let (plain, levels) = (condition(Conditions::PLAIN), self.about().levels);
        levels.iter().any(|it| condition(it.conditions) != plain)
    }

    /// A level's figures, without building it. A level that is lacking means its nearest.
    pub(crate) fn level_figures(self, number: u8) -> LevelFigures {
        let about = self.about();
        let level = &about.levels[usize::from(number).clamp(1, about.levels.len()) - 1];
        LevelFigures {
            difficulty: level.difficulty,
            items: level.item_count,
            choices: level.item_count + usize::from(about.outsider.is_some()),
            length: level.conditions.length,
        }
    }
}

impl Item {
    /// The number of the first level that has this item among at least `choices`, or else the last.
    pub(crate) fn first_level(self, choices: usize) -> u8 {
        let levels = self.topic().about().levels;
        let fits = |level: &LevelDefinition| {
            level.item_count >= choices && level.item_ids().any(|id| id == self.id())
        };
        let first = levels.iter().position(fits);
        first.map_or(levels.len(), |index| index + 1) as u8
    }
}
