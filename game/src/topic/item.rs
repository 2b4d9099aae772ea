use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::definition::{Stage, Words};
use super::{Conditions, Question, Topic, UnknownId};
use crate::Dice;
use crate::theory::{Key, Mode, Naming};

/// One of a topic's answers. Stored as `topic/item`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Item {
    topic: Topic,
    index: u8,
}

impl Item {
    /// The most answers that one question may have.
    pub const LONGEST_PHRASE: u8 = 8;

    pub(super) fn new(topic: Topic, index: usize) -> Self {
        Self {
            topic,
            index: index as u8,
        }
    }

    pub fn topic(self) -> Topic {
        self.topic
    }

    pub fn id(self) -> &'static str {
        self.words().id
    }

    /// Short enough for a card or a button.
    pub fn label(self, naming: Naming) -> String {
        self.label_in(naming, Mode::Major)
    }

    /// The label when heard in `mode`, which matters to those who sing minor from la.
    pub fn label_in(self, naming: Naming, mode: Mode) -> String {
        self.topic.definition().names(self.index(), naming, mode).0
    }

    pub fn full_name(self, naming: Naming) -> String {
        self.full_name_in(naming, Mode::Major)
    }

    pub fn full_name_in(self, naming: Naming, mode: Mode) -> String {
        self.topic.definition().names(self.index(), naming, mode).1
    }

    /// What to listen for.
    pub fn hint(self) -> &'static str {
        self.words().hint
    }

    /// The mode it belongs to, if only one.
    pub fn mode(self) -> Option<Mode> {
        self.topic.definition().mode(self.index())
    }

    /// The mode in which to ask a set of items, so that the cadence favours none of them.
    pub(crate) fn shared_mode(items: &[Self]) -> Mode {
        let count = |mode| {
            items
                .iter()
                .filter(|item| item.mode() == Some(mode))
                .count()
        };
        if count(Mode::Minor) > count(Mode::Major) {
            Mode::Minor
        } else {
            Mode::Major
        }
    }

    /// A question whose one answer is this item.
    pub fn ask(self, conditions: &Conditions, dice: &mut Dice) -> Question {
        Question::drawn(&[self], conditions, dice)
    }

    /// A question as a drill on `pool` asks it: a phrase of `conditions.length` items of the pool
    /// with this one among them or, for the [outsider](Topic::outsider), a near miss of the pool.
    pub fn ask_among(self, pool: &[Self], conditions: &Conditions, dice: &mut Dice) -> Question {
        let pool = self.fellows(pool);
        if Some(self) == self.topic.outsider() {
            let stranger = dice.pick(&self.topic.neighbours_of(&pool)).unwrap_or(self);
            let mut question = stranger.ask(conditions, dice);
            question.answer = vec![self];
            return question;
        }
        let mode = conditions.mode.or(Some(Self::shared_mode(&pool)));
        let length = conditions.length.clamp(1, Self::LONGEST_PHRASE);
        let phrase = self.phrase(&pool, length.into(), dice);
        Question::drawn(
            &phrase,
            &Conditions {
                mode,
                ..*conditions
            },
            dice,
        )
    }

    /// The answer to a question among `pool`, with no notes composed. Seeded `dice` give the same
    /// answers, one after another, in every release.
    pub fn answer_among(
        self,
        pool: &[Self],
        conditions: &Conditions,
        dice: &mut Dice,
    ) -> Vec<Self> {
        let length = usize::from(conditions.length.min(Self::LONGEST_PHRASE));
        if length <= 1 || Some(self) == self.topic.outsider() {
            return vec![self];
        }
        let phrase = self.phrase(&self.fellows(pool), length, dice);
        dice.skip(self.topic.definition().throws_per_phrase(length));
        phrase
    }

    /// The items of `pool` that can sound in a question with this one.
    fn fellows(self, pool: &[Self]) -> Vec<Self> {
        let outsider = self.topic.outsider();
        let is_fellow = |item: &Self| item.topic == self.topic && Some(*item) != outsider;
        pool.iter().copied().filter(is_fellow).collect()
    }

    /// Whether MIDI notes, in the order played, give this answer in `key`. Any octave and voicing
    /// will do where the topic allows, and any root in topics without a key.
    pub fn is_played_by(self, key: Key, midi_notes: &[u8]) -> bool {
        !midi_notes.is_empty()
            && self
                .topic
                .definition()
                .is_played_by(self.index(), key, midi_notes)
    }

    /// Grows a phrase outwards from this item, which may fall anywhere in it.
    fn phrase(self, pool: &[Self], length: usize, dice: &mut Dice) -> Vec<Self> {
        let leads = |from: Self, to: Self| match pool.len() {
            // With two to choose from, shunning repeats would give the answer away.
            ..=2 => 1,
            _ => self.topic.definition().leads_to(from.index(), to.index()),
        };
        let place = dice.below(length);
        let mut draw = |weight: &dyn Fn(Self) -> usize| {
            let tickets = pool
                .iter()
                .flat_map(|&item| std::iter::repeat_n(item, weight(item)));
            dice.pick(&tickets.collect::<Vec<_>>()).unwrap_or(self)
        };
        let mut phrase = vec![self; length];
        for index in (0..place).rev() {
            phrase[index] = draw(&|item| leads(item, phrase[index + 1]));
        }
        for index in place + 1..length {
            phrase[index] = draw(&|item| leads(phrase[index - 1], item));
        }
        phrase
    }

    /// The number of the first level that has this item among at least `choices`, or else the last.
    pub(crate) fn first_level(self, choices: usize) -> u8 {
        let levels = self.topic.definition().about().levels;
        let fits = |stage: &Stage| {
            stage.size >= choices && stage.items.split(' ').any(|id| id == self.id())
        };
        levels
            .iter()
            .position(fits)
            .map_or(levels.len(), |index| index + 1) as u8
    }

    pub(super) fn key(self) -> Option<Key> {
        self.topic.definition().key(self.index())
    }

    pub(super) fn is_called(self, id: &str) -> bool {
        let words = self.words();
        words.id == id || words.aliases.contains(&id)
    }

    pub(super) fn index(self) -> usize {
        self.index.into()
    }

    fn words(self) -> &'static Words {
        self.topic.definition().words(self.index())
    }
}

impl Topic {
    /// The items outside `pool` that are within two places of one inside, round the octave.
    fn neighbours_of(self, pool: &[Item]) -> Vec<Item> {
        let mut items = self.items();
        let count = items.len();
        let is_near = |a: Item, b: Item| {
            let apart = a.index().abs_diff(b.index());
            apart.min(count - apart) <= 2
        };
        items.retain(|item| !pool.contains(item) && pool.iter().any(|&near| is_near(*item, near)));
        items
    }
}

impl FromStr for Item {
    type Err = UnknownId;

    fn from_str(text: &str) -> Result<Self, UnknownId> {
        let found = text
            .split_once('/')
            .and_then(|(topic, id)| Topic::find(topic)?.item(id));
        found.ok_or_else(|| UnknownId::Item(text.to_owned()))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.topic, self.id())
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Item);
