//! What is known of one person's ear, folded from their answers in order.

mod confusions;
mod rating;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::topic::{Attempt, Experience, Item, Level, Topic};
use confusions::Confusions;
pub use rating::Rating;

/// A date where the learner lives, in days since 1 January 1970.
pub type Day = i32;

/// So many right out of so many.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub right: u32,
    pub asked: u32,
}

impl Tally {
    pub fn count(&mut self, is_right: bool) {
        self.right = self.right.saturating_add(is_right.into());
        self.asked = self.asked.saturating_add(1);
    }

    /// The share that were right, if any were asked.
    pub fn share(self) -> Option<f32> {
        (self.asked > 0).then(|| self.right as f32 / self.asked as f32)
    }
}

/// Ratings, confusions and days practised. Its size does not grow with the number of answers.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    experience: Option<Experience>,
    /// The ability that all topics share. Only the first answers move it, to place a newcomer fast.
    placement: f32,
    placing_answers: u32,
    skills: BTreeMap<Topic, Skill>,
    confusions: Confusions,
    days: BTreeMap<Day, Tally>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
struct Skill {
    above_placement: f32,
    tally: Tally,
    unlocked: u8,
    /// The rating at the end of each day on which the topic was practised.
    history: BTreeMap<Day, Rating>,
}

/// A level opens once this share of its answers is expected to be right.
const UNLOCKING_CHANCE: f32 = 0.72;

impl Learner {
    pub fn record(&mut self, attempt: &Attempt, day: Day) {
        if let Some(experience) = attempt.experience {
            self.declare(experience);
        }
        let topic = attempt.topic();
        let difficulty = rating::difficulty_of(attempt);
        let expected = self.rating(topic).chance(difficulty, attempt.choices);
        let surprise = (f32::from(attempt.is_right()) - expected) * rating::weight_of(attempt);
        let mut ability = self.rating(topic).ability();
        if !topic.is_opt_in() {
            let shift = surprise * rating::placement_gain(self.placing_answers);
            self.placing_answers = self.placing_answers.saturating_add(1);
            self.placement += shift;
            ability += shift;
        }
        ability += surprise * rating::gain(self.tally(topic).asked);
        let rating = Rating::within(topic, ability);
        let above_placement = rating.ability() - self.shared_ability(topic);

        let skill = self.skills.entry(topic).or_default();
        skill.above_placement = above_placement;
        skill.tally.count(attempt.is_right());
        skill.unlocked = skill
            .unlocked
            .max(rating.highest_level(topic, UNLOCKING_CHANCE));
        skill.history.insert(day, rating);
        self.days.entry(day).or_default().count(attempt.is_right());
        self.confusions.record(attempt);
    }

    /// Starts placement from what the learner says of themselves. Only the first word counts.
    pub(crate) fn declare(&mut self, experience: Experience) {
        if self.experience.is_none() {
            self.experience = Some(experience);
            self.placement = rating::starting_ability(experience);
            self.placing_answers = 0;
        }
    }

    /// `None` until the first "Practise now" has asked.
    pub fn experience(&self) -> Option<Experience> {
        self.experience
    }

    /// For a topic not yet practised, an estimate from the others.
    pub fn rating(&self, topic: Topic) -> Rating {
        let own = match self.skills.get(&topic) {
            Some(skill) => skill.above_placement,
            None if topic.is_opt_in() => 0.0,
            None => {
                let others = self.skills.iter().filter(|(topic, _)| !topic.is_opt_in());
                let sum: f32 = others.clone().map(|(_, skill)| skill.above_placement).sum();
                sum / (others.count() + 1) as f32
            }
        };
        Rating::within(topic, self.shared_ability(topic) + own)
    }

    /// The rating at the end of each day on which `topic` was practised, oldest first.
    pub fn history(&self, topic: Topic) -> impl Iterator<Item = (Day, Rating)> {
        let days = self
            .skills
            .get(&topic)
            .into_iter()
            .flat_map(|skill| &skill.history);
        days.map(|(&day, &rating)| (day, rating))
    }

    /// The share of answers at `level` that is expected to be right.
    pub fn chance(&self, level: &Level) -> f32 {
        self.rating(level.topic)
            .chance_at(level.topic, level.number)
    }

    /// The number of the highest level that the rating has ever opened.
    pub fn unlocked(&self, topic: Topic) -> u8 {
        let earned = self.skills.get(&topic).map_or(1, |skill| skill.unlocked);
        let now = self.rating(topic).highest_level(topic, UNLOCKING_CHANCE);
        earned.max(now).min(topic.level_count())
    }

    pub fn tally(&self, topic: Topic) -> Tally {
        self.skills
            .get(&topic)
            .map(|skill| skill.tally)
            .unwrap_or_default()
    }

    /// The topics with at least one answer.
    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        self.skills.keys().copied()
    }

    pub fn last_practised(&self, topic: Topic) -> Option<Day> {
        self.skills.get(&topic)?.history.keys().next_back().copied()
    }

    /// Every day with an answer, oldest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (Day, Tally)> + ExactSizeIterator {
        self.days.iter().map(|(&day, &tally)| (day, tally))
    }

    /// Days in a row up to `today`, or up to yesterday while today is still to be practised.
    pub fn streak(&self, today: Day) -> usize {
        let last = today - Day::from(!self.days.contains_key(&today));
        (0..)
            .take_while(|back| self.days.contains_key(&(last - back)))
            .count()
    }

    /// How often `asked` has been answered with `answered`: one cell of the confusion matrix.
    pub fn times(&self, asked: Item, answered: Item) -> u32 {
        self.confusions.times(asked, answered)
    }

    /// Whether the item has ever been asked.
    pub fn has_met(&self, item: Item) -> bool {
        self.confusions.has_met(item)
    }

    /// The pairs of `topic` that are being confused, worst first, each with a weight of about its
    /// recent misses. Right answers make a confusion fade.
    pub fn confused_pairs(&self, topic: Topic) -> Vec<([Item; 2], f32)> {
        self.confusions.pairs(topic)
    }

    /// A copy with only what steers a practice session, small enough to save with one.
    pub(crate) fn without_history(&self) -> Self {
        let mut copy = self.clone();
        copy.days.clear();
        for skill in copy.skills.values_mut() {
            skill.history = skill.history.pop_last().into_iter().collect();
        }
        copy
    }

    /// A good relative ear says nothing of absolute pitch.
    fn shared_ability(&self, topic: Topic) -> f32 {
        if topic.is_opt_in() {
            rating::difficulty(topic, 1)
        } else {
            self.placement
        }
    }
}
