use serde::{Deserialize, Serialize};

use crate::drill::{Exercise, Recipe};
use crate::theory::Naming;
use crate::topic::{Item, Topic};
use crate::{Dice, Kind, Subject, chordcentration, hippo_teeth, hot_and_cold};

/// One piece of set work.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Task {
    pub format: Kind,
    pub topic: Topic,
    /// Counted from 1.
    pub level: u8,
    /// Asked in place of the level's own items, in the level's manner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
    /// Of the format's [unit](Kind::unit).
    pub count: u8,
    /// How often each question may be heard again. `None` is no limit.
    pub replays: Option<u8>,
    /// The pass mark, in per cent.
    pub pass: u8,
    /// Decides what is asked.
    pub seed: u8,
}

/// Why a task cannot be set.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TaskError {
    #[error("{topic} has levels 1 to {}", .topic.level_count())]
    Level { topic: Topic },
    #[error(
        "the number of {unit}s must be from {least} to {}",
        Task::MOST_QUESTIONS
    )]
    Count { unit: &'static str, least: u8 },
    #[error(
        "replays must be from 0 to {}, or left out for no limit",
        Task::MOST_REPLAYS
    )]
    Replays,
    #[error("the pass mark must be from 0 to 100")]
    Pass,
    #[error("{} cannot ask {topic}; use a drill or Chordcentration", .format.name())]
    Unsuited { format: Kind, topic: Topic },
    #[error("items must be two or more different ones of {topic}")]
    Items { topic: Topic },
}

impl Task {
    pub const MOST_QUESTIONS: u8 = 100;
    pub const MOST_REPLAYS: u8 = 5;
    pub(crate) const USUAL_PASS: u8 = 70;

    /// A task of a few minutes, with no limit on replays.
    pub fn new(format: Kind, topic: Topic, level: u8) -> Self {
        let mut task = Self {
            format,
            topic,
            level,
            items: Vec::new(),
            count: 0,
            replays: None,
            pass: Self::USUAL_PASS,
            seed: 0,
        };
        task.count = task.usual_count();
        task
    }

    pub fn usual_count(&self) -> u8 {
        match self.format {
            Kind::Drill | Kind::Quiz if self.topic.is_single_step() => 12,
            Kind::Drill | Kind::Quiz => 6,
            // Perfect memory needs about 1.6 turns a pair.
            Kind::Chordcentration => 2 * self.least_count() + 2,
            Kind::HotAndCold => 3,
            Kind::HippoTeeth => 12,
        }
    }

    /// The smallest count with which full marks can be had.
    pub fn least_count(&self) -> u8 {
        match self.format {
            Kind::Chordcentration => self.pairs().len() as u8,
            _ => 1,
        }
    }

    pub fn check(&self) -> Result<(), TaskError> {
        let (format, topic) = (self.format, self.topic);
        let own_items = topic.items();
        let chosen = own_items.iter().filter(|item| self.items.contains(item));
        if topic.level(self.level).is_none() {
            Err(TaskError::Level { topic })
        } else if !format.suits(topic) {
            Err(TaskError::Unsuited { format, topic })
        } else if self.items.len() == 1 || chosen.count() != self.items.len() {
            Err(TaskError::Items { topic })
        } else if !(self.least_count()..=Self::MOST_QUESTIONS).contains(&self.count) {
            let (unit, least) = (format.unit(), self.least_count());
            Err(TaskError::Count { unit, least })
        } else if self.replays > Some(Self::MOST_REPLAYS) {
            Err(TaskError::Replays)
        } else if self.pass > 100 {
            Err(TaskError::Pass)
        } else {
            Ok(())
        }
    }

    /// Whether an attempt at one is an attempt at the other: they differ at most in the pass mark.
    pub fn is_same_work(&self, other: &Self) -> bool {
        self.replays == other.replays && self.has_same_questions(other)
    }

    /// Equal for tasks that are the [same work](Self::is_same_work).
    pub fn work(&self) -> Self {
        Self {
            pass: 0,
            ..self.clone()
        }
    }

    /// Whether an attempt at `done` may count for this: it was no easier.
    pub fn accepts(&self, done: &Self) -> bool {
        let replays = |task: &Self| task.replays.unwrap_or(u8::MAX);
        self.has_same_questions(done) && replays(done) <= replays(self)
    }

    pub fn has_same_questions(&self, other: &Self) -> bool {
        let asked = |it: &Self| (it.seed, it.level, it.count, it.format, it.topic);
        asked(self) == asked(other) && self.items == other.items
    }

    pub fn with_seed(&self, seed: u8) -> Self {
        Self {
            seed,
            ..self.clone()
        }
    }

    /// "Intervals: All going up", or with chosen items "Intervals: m3, M3".
    pub fn title(&self, naming: Naming) -> String {
        let labels: Vec<_> = self.items.iter().map(|item| item.label(naming)).collect();
        match labels[..] {
            [] => format!("{}: {}", self.topic.name(), self.subject().level().name),
            _ => format!("{}: {}", self.topic.name(), labels.join(", ")),
        }
    }

    /// "Drill, 12 questions, 2 replays each, pass 70%".
    pub fn terms(&self) -> String {
        let plural = |count| if count == 1 { "" } else { "s" };
        let replays = match self.replays {
            None => String::new(),
            Some(0) => "no replays, ".to_owned(),
            Some(count) => format!("{count} replay{} each, ", plural(count)),
        };
        let (format, unit) = (self.format.name(), self.format.unit());
        let (count, pass) = (self.count, self.pass);
        format!(
            "{format}, {count} {unit}{}, {replays}pass {pass}%",
            plural(count)
        )
    }

    /// The task's questions as a drill or a worksheet asks them, the same in every release.
    ///
    /// Every `variation` has the same answers, in another order and in other keys.
    pub fn exercises(&self, variation: u64) -> Vec<Exercise> {
        let (count, seed) = (self.count.into(), self.seed.into());
        self.recipe().paper(count, seed, variation)
    }

    pub fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::from(&self.subject().level());
        if !self.items.is_empty() {
            (recipe.items, recipe.level) = (self.items.clone(), None);
        }
        recipe
    }

    pub(super) fn subject(&self) -> Subject {
        let (topic, level) = (self.topic, self.level);
        Subject { topic, level }
    }

    /// The dice for what all pupils share.
    pub(super) fn dice(&self) -> Dice {
        Dice::new(self.seed.into())
    }

    /// The items of a game, in the topic's order. Too few are made up from the levels that follow.
    pub(super) fn pool(&self) -> Vec<Item> {
        const FEWEST_PAIRS: usize = 4;
        let (least, most) = match self.format {
            Kind::HippoTeeth => (hippo_teeth::TEETH, hippo_teeth::TEETH),
            Kind::HotAndCold => (2, hot_and_cold::SYMBOLS.len()),
            _ => (FEWEST_PAIRS, chordcentration::COLOURS),
        };
        let mut pool = self.recipe().items;
        self.dice().shuffle(&mut pool);
        pool.truncate(most);
        let later = (self.level..=self.topic.level_count()).filter_map(|it| self.topic.level(it));
        for item in later.flat_map(|it| it.items).chain(self.topic.items()) {
            if pool.len() < least && !pool.contains(&item) {
                pool.push(item);
            }
        }
        pool.sort_unstable();
        pool
    }

    /// What each pair of cards is: an item, or in a topic of phrases a phrase.
    pub(super) fn pairs(&self) -> Vec<Vec<Item>> {
        let (pool, mut dice) = (self.pool(), self.dice());
        let conditions = self.subject().conditions(&pool);
        let mut pairs: Vec<Vec<Item>> = Vec::new();
        for &item in &pool {
            // Two items may by chance grow into the same phrase.
            let grow = || item.answer_among(&pool, &conditions, &mut dice);
            let mut tries = std::iter::repeat_with(grow).take(20);
            pairs.extend(tries.find(|phrase| !pairs.contains(phrase)));
        }
        pairs
    }
}
