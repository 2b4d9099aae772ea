//! "Practise now": chooses what to ask next from how the learner is doing.

use super::recipe::draw_weighted;
use super::{Exercise, Recipe};
use crate::Dice;
use crate::learner::{Day, Learner};
use crate::theory::Key;
use crate::topic::{Attempt, Experience, Family, Item, Level, Topic};

/// The share of right answers aimed at.
const AIM: f32 = 0.8;
const TOPICS_PER_SESSION: usize = 4;
/// Answers before the topic changes: enough to settle in, few enough to interleave.
const ANSWERS_PER_ROUND: usize = 5;
/// The recent misses at which two items count as a confused pair.
const CONFUSED_MISSES: f32 = 1.7;
/// The highest chance that an ordinary round is followed by one on a pair.
const MOST_PAIR_ROUNDS: f32 = 0.3;
/// Misses at a level with less chance than this are guesses, not a confusion to work on.
const WITHIN_REACH: f32 = 0.55;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct AdaptivePlan {
    /// A copy that follows the session's answers. The log stays the only record of progress.
    pub learner: Learner,
    today: Day,
    key: Option<Key>,
    /// Yet to be written to the log.
    declared: Option<Experience>,
    topics: Vec<Topic>,
    rounds: usize,
    recipe: Recipe,
    answers_left: usize,
    pub is_on_a_pair: bool,
    /// Singing joins in only while the player has one on.
    pub has_microphone: bool,
}

stored_form! {
    struct AdaptivePlan {
        "learner" => learner: Learner,
        "today" => today: Day,
        "key" => key: Option<Key>,
        "declared" => declared: Option<Experience>,
        "topics" => topics: Vec<Topic>,
        "rounds" => rounds: usize,
        "recipe" => recipe: Recipe,
        "answers_left" => answers_left: usize,
        "is_on_a_pair" => is_on_a_pair: bool,
        without has_microphone: bool,
    }
}

impl AdaptivePlan {
    pub(super) fn new(
        learner: &Learner,
        experience: Experience,
        today: Day,
        key: Option<Key>,
        dice: &mut Dice,
    ) -> Self {
        let mut learner = learner.clone();
        let declared = learner.experience().is_none().then_some(experience);
        learner.declare(experience);
        let offered = Topic::all().filter(|it| !it.is_absolute_pitch() && !needs_microphone(*it));
        let jittered = |topic| {
            let jitter = 1.0 + dice.fraction() as f32 / 2.0;
            (topic, urgency(&learner, topic, today) * jitter)
        };
        let mut ranked: Vec<(Topic, f32)> = offered.map(jittered).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(TOPICS_PER_SESSION);
        let mut topics: Vec<Topic> = ranked.iter().map(|&(topic, _)| topic).collect();
        topics.sort_by_key(|topic| topic.depth());
        Self {
            learner: learner.without_history(),
            today,
            key,
            declared,
            topics,
            rounds: 0,
            recipe: Recipe::default(),
            answers_left: 0,
            is_on_a_pair: false,
            has_microphone: false,
        }
    }

    pub(super) fn next(&mut self, earlier: &[&Exercise], dice: &mut Dice) -> Exercise {
        if self.answers_left == 0 || needs_microphone(self.recipe.topic) && !self.has_microphone {
            self.start_round(dice);
        }
        let pairs = self.learner.confused_pairs(self.recipe.topic);
        let weight = |item: Item| {
            let own = pairs.iter().filter(|(pair, _)| pair.contains(&item));
            let worst = own.map(|&(_, misses)| misses).fold(0.0, f32::max);
            1.0 + (worst - 1.0).clamp(0.0, 2.0)
        };
        self.recipe.draw(earlier, weight, dice)
    }

    pub(super) fn record(&mut self, attempt: &mut Attempt) {
        attempt.experience = self.declared.take();
        self.learner.record(attempt, self.today);
        self.answers_left = self.answers_left.saturating_sub(1);
    }

    fn start_round(&mut self, dice: &mut Dice) {
        self.answers_left = ANSWERS_PER_ROUND;
        if let Some(topic) = self.topic_to_sing(dice) {
            (self.recipe, self.is_on_a_pair) = (Recipe::from(&self.level_for(topic, dice)), false);
            self.recipe.conditions.key = self.key;
            return;
        }
        let pair = (!self.is_on_a_pair && self.rounds > 0)
            .then(|| self.confused_pair(dice))
            .flatten();
        self.is_on_a_pair = pair.is_some();
        self.recipe = pair.unwrap_or_else(|| {
            let turn = self.rounds.checked_rem(self.topics.len());
            let topic = turn.map_or(Topic::INTERVALS, |turn| self.topics[turn]);
            self.rounds = self.rounds.wrapping_add(1);
            Recipe::from(&self.level_for(topic, dice))
        });
        self.recipe.conditions.key = self.key;
    }

    /// A round for the microphone follows every second of the others.
    fn topic_to_sing(&self, dice: &mut Dice) -> Option<Topic> {
        let is_due = self.rounds % 2 == 1 && !self.is_on_a_pair;
        if !self.has_microphone || !is_due || needs_microphone(self.recipe.topic) {
            return None;
        }
        let weighted = |topic| (topic, urgency(&self.learner, topic, self.today));
        draw_weighted(
            &Vec::from_iter(Family::Singing.topics().map(weighted)),
            dice,
        )
    }

    /// Now and then, a round on a confused pair of any topic: the worse it is, the more often.
    fn confused_pair(&self, dice: &mut Dice) -> Option<Recipe> {
        let topics = self
            .learner
            .topics()
            .filter(|topic| !topic.is_absolute_pitch());
        let pairs = topics.flat_map(|topic| self.learner.confused_pairs(topic));
        let confused: Vec<(Recipe, f32)> = pairs
            .filter(|&(_, misses)| misses >= CONFUSED_MISSES)
            .filter_map(|(pair, misses)| Some((self.recipe_for(pair)?, misses)))
            .collect();
        let misses = confused.iter().map(|&(_, misses)| misses);
        let worst = misses.reduce(f32::max)?;
        if dice.fraction() as f32 > (worst / 6.0).min(MOST_PAIR_ROUNDS) {
            return None;
        }
        let weighted = confused.iter().map(|(it, misses)| (it, misses.powi(3)));
        draw_weighted(&Vec::from_iter(weighted), dice).cloned()
    }

    /// The pair at the learner's level, or the nearest that has both: down as well as up, say.
    fn recipe_for(&self, pair: [Item; 2]) -> Option<Recipe> {
        let topic = pair[0].topic();
        let holds_both = |level: &Level| pair.iter().all(|item| level.items.contains(item));
        let in_reach = |level: &Level| self.learner.chance(level) >= WITHIN_REACH;
        let levels = topic.levels().into_iter();
        let levels = levels.filter(holds_both).filter(in_reach);
        let off_aim = |level: &Level| (self.learner.chance(level) - AIM).abs();
        let level = levels.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b)))?;
        Some(Recipe {
            items: pair.to_vec(),
            ..Recipe::from(&level)
        })
    }

    /// The hardest level at or above the aim, or the next, mixed so as to average the aim.
    fn level_for(&self, topic: Topic, dice: &mut Dice) -> Level {
        let mut levels = topic.levels();
        let chance = |index: usize| self.learner.chance(&levels[index]);
        let easier = (0..levels.len())
            .rfind(|&index| chance(index) >= AIM)
            .unwrap_or(0);
        let harder = (easier + 1).min(levels.len() - 1);
        let mix = [
            (easier, (AIM - chance(harder)).max(0.0)),
            (harder, (chance(easier) - AIM).max(0.0)),
        ];
        let index = if chance(easier) < AIM {
            easier
        } else {
            draw_weighted(&mix, dice).unwrap_or(easier)
        };
        levels.swap_remove(index)
    }
}

fn needs_microphone(topic: Topic) -> bool {
    topic.family() == Family::Singing
}

/// Grows with the days since a topic was seen, faster for the basic ones, and shrinks if none of
/// its levels suits.
fn urgency(learner: &Learner, topic: Topic, today: Day) -> f32 {
    let first_day = learner.days().next().map(|(day, _)| day);
    let days = today.saturating_sub(learner.last_practised(topic).or(first_day).unwrap_or(today));
    let levels = topic.levels();
    let too_hard = levels.first().map_or(0.0, |it| AIM - learner.chance(it));
    let too_easy = levels.last().map_or(0.0, |last| learner.chance(last) - AIM);
    let mismatch = too_hard.max(too_easy).max(0.0) / 0.04;
    let pairs = learner.confused_pairs(topic);
    let worst_pair = pairs.first().map_or(0.0, |&(_, misses)| misses);
    let need = 1.0 + days.clamp(0, 60) as f32 + (worst_pair - CONFUSED_MISSES).clamp(0.0, 3.0);
    need / (1.0 + f32::from(topic.depth()) / 4.0) / (1.0 + mismatch * mismatch)
}
