//! Sets of things to tell apart by ear, and the questions that ask about them.
//!
//! Activities know only [`Topic`], [`Item`] and [`Question`]. A topic is one file in `catalogue/`
//! and one line in its registry.

mod attempt;
mod catalogue;
mod conditions;
mod definition;
mod item;
mod question;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Experience};
use catalogue::REGISTRY;
pub use conditions::{Conditions, Motion, Register};
use definition::{AnyTopic, Frame};
pub use item::Item;
pub use question::{Question, Step};

/// A set of things to tell apart by ear. Stored as its id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Topic(u8);

/// One stage of a topic: which items are asked, and how.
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
pub(crate) struct Demand {
    pub difficulty: u16,
    pub items: usize,
    /// The items, and the outsider if there is one.
    pub choices: usize,
    /// Answers to a question.
    pub length: u8,
}

impl Topic {
    pub const KEYS: Self = Self(0);
    pub const DEGREES: Self = Self(1);
    pub const INTERVALS: Self = Self(2);
    pub const TRIADS: Self = Self(3);
    pub const FUNCTIONS: Self = Self(7);
    pub const PITCH: Self = Self(11);

    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..REGISTRY.len() as u8).map(Self)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|topic| topic.id().eq_ignore_ascii_case(id.trim()))
    }

    pub fn id(self) -> &'static str {
        self.definition().about().id
    }

    pub fn name(self) -> &'static str {
        self.definition().about().name
    }

    /// One line on what is trained.
    pub fn summary(self) -> &'static str {
        self.definition().about().summary
    }

    /// What a question asks: "Which interval?"
    pub fn prompt(self) -> &'static str {
        self.definition().about().prompt
    }

    /// The paragraphs of a short lesson. Its examples are the items, each with a [hint](Item::hint).
    pub fn lesson(self) -> &'static [&'static str] {
        self.definition().about().lesson
    }

    pub fn items(self) -> Vec<Item> {
        let outsider = self.outsider();
        self.entries()
            .filter(|&item| Some(item) != outsider)
            .collect()
    }

    /// The item with this id, or with this as another name for the same sound.
    pub fn item(self, id: &str) -> Option<Item> {
        self.entries().find(|item| item.is_called(id))
    }

    /// The answer "none of these", in a topic whose drills slip in sounds from outside the set.
    pub fn outsider(self) -> Option<Item> {
        self.item(self.definition().about().outsider?)
    }

    /// From easiest to hardest.
    pub fn levels(self) -> Vec<Level> {
        (1..=self.level_count())
            .filter_map(|number| self.level(number))
            .collect()
    }

    pub fn level_count(self) -> u8 {
        self.definition().about().levels.len() as u8
    }

    /// Counted from 1.
    pub fn level(self, number: u8) -> Option<Level> {
        let stage = self
            .definition()
            .about()
            .levels
            .get(usize::from(number).checked_sub(1)?)?;
        Some(Level {
            topic: self,
            number,
            name: stage.name,
            difficulty: stage.difficulty,
            items: stage
                .items
                .split(' ')
                .filter_map(|id| self.item(id))
                .collect(),
            conditions: stage.conditions,
        })
    }

    /// Whether an item is the same item in every key.
    pub fn is_relative(self) -> bool {
        matches!(self.frame(), Frame::Tonal | Frame::Rooted)
    }

    /// Whether questions are in a key and written with its signature, not just built on a note.
    pub fn has_key(self) -> bool {
        matches!(self.frame(), Frame::Tonal | Frame::FixedKey)
    }

    /// Whether a drill's question has one answer, not one for each of several notes or chords.
    pub fn is_single_step(self) -> bool {
        let levels = self.definition().about().levels;
        levels.iter().all(|stage| stage.conditions.length == 1)
    }

    /// Whether an answer on a keyboard is a run of notes or chords, so that a gap does not end it.
    pub(crate) fn is_played_as_a_run(self) -> bool {
        self.definition().about().is_run
    }

    /// Whether it is trained only by those who ask for it, against the clock and in changing voices.
    pub fn is_opt_in(self) -> bool {
        self.frame() == Frame::FixedNote
    }

    /// What a level asks of an ear, without building it. A level that is lacking means its nearest.
    pub(crate) fn demand(self, number: u8) -> Demand {
        let about = self.definition().about();
        let stage = &about.levels[usize::from(number).clamp(1, about.levels.len()) - 1];
        Demand {
            difficulty: stage.difficulty,
            items: stage.size,
            choices: stage.size + usize::from(about.outsider.is_some()),
            length: stage.conditions.length,
        }
    }

    pub(crate) fn depth(self) -> u8 {
        self.definition().about().depth
    }

    fn frame(self) -> Frame {
        self.definition().about().frame
    }

    fn entries(self) -> impl Iterator<Item = Item> {
        (0..self.definition().len()).map(move |index| Item::new(self, index))
    }

    fn definition(self) -> &'static dyn AnyTopic {
        REGISTRY[usize::from(self.0)]
    }
}

/// An id that no topic or item has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnknownId {
    #[error("\"{0}\" is not a topic; the topics are {all}", all = topic_ids())]
    Topic(String),
    #[error("\"{0}\" is not an item of a topic")]
    Item(String),
}

fn topic_ids() -> String {
    Topic::all().map(Topic::id).collect::<Vec<_>>().join(", ")
}

impl FromStr for Topic {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        Self::find(id).ok_or_else(|| UnknownId::Topic(id.to_owned()))
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Topic);
