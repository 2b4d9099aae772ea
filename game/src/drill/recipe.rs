//! What to ask, and the questions that come of it.

use std::ops::RangeInclusive;

use dsp::TeachingVoice;
use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::theory::{Key, Mode, Pitch};
use crate::topic::{Conditions, Item, Level, Question, Step, Topic};

/// An answer may repeat, or its absence would be a clue, but not more often than this.
const LONGEST_RUN: usize = 4;

/// A question with the answers on offer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub question: Question,
    pub choices: Vec<Item>,
    /// The level it stands for in the rating.
    pub level: Option<u8>,
    /// Override the player's settings.
    pub voice: Option<TeachingVoice>,
    pub tempo_bpm: Option<f32>,
}

/// The settings of a drill: a level's, or the player's own. No setting leaves nothing to ask.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    pub topic: Topic,
    /// Too few to choose between are made up from the topic's first level.
    pub items: Vec<Item>,
    pub conditions: Conditions,
    /// The pitch classes that may be the tonic or root. None means all.
    pub tonics: Vec<u8>,
    /// Whether a middle C comes before each of the `keys` cards.
    pub reference: bool,
    pub level: Option<u8>,
    pub voice: Option<TeachingVoice>,
    pub tempo_bpm: Option<f32>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self::custom(Topic::INTERVALS)
    }
}

impl From<&Level> for Recipe {
    fn from(level: &Level) -> Self {
        Self {
            topic: level.topic,
            items: level.items.clone(),
            conditions: level.conditions,
            tonics: Vec::new(),
            reference: true,
            level: Some(level.number),
            voice: None,
            tempo_bpm: None,
        }
    }
}

impl Recipe {
    pub const TEMPOS_BPM: RangeInclusive<f32> = 40.0..=240.0;

    /// A starting point for the player's own drill.
    pub fn custom(topic: Topic) -> Self {
        let levels = topic.levels();
        let mut recipe = Self::from(&levels[1.min(levels.len() - 1)]);
        recipe.level = None;
        recipe.conditions.mode = None;
        recipe
    }

    /// Just these items, such as a confused pair, of the topic of the first.
    pub fn of(items: &[Item]) -> Self {
        let topic = items.first().map_or(Topic::INTERVALS, |item| item.topic());
        Self {
            items: items.to_vec(),
            ..Self::custom(topic)
        }
    }

    /// The answers on offer, in the topic's order: always two or more.
    pub fn choices(&self) -> Vec<Item> {
        let all = self.topic.items();
        let mut choices: Vec<Item> = all
            .iter()
            .copied()
            .filter(|item| self.items.contains(item))
            .collect();
        let outsider = self.topic.outsider().filter(|_| choices.len() < all.len());
        let first_level = self
            .topic
            .level(1)
            .into_iter()
            .flat_map(|level| level.items);
        for spare in first_level {
            if choices.len() + usize::from(outsider.is_some()) < 2 && !choices.contains(&spare) {
                choices.push(spare);
            }
        }
        choices.extend(outsider);
        choices.sort_unstable();
        choices
    }

    /// Adds or removes an item, unless that would leave too few.
    pub fn toggle(&mut self, item: Item) {
        self.items = self.choices();
        if !self.items.contains(&item) {
            self.items.push(item);
        } else if self.items.len() > 2 {
            self.items.retain(|&other| other != item);
        }
    }

    pub fn mode(&self) -> Mode {
        self.conditions
            .mode
            .unwrap_or_else(|| Item::shared_mode(&self.choices()))
    }

    /// `count` questions that cover the items evenly, with the same answers in every release.
    ///
    /// `seed` decides what is asked; `variation` decides the order, keys and voicings, so that a
    /// class can sit one paper without neighbours hearing the same thing.
    pub fn paper(&self, count: usize, seed: u64, variation: u64) -> Vec<Exercise> {
        let (mut answers, choices) = (self.answers(count, seed), self.choices());
        let mut dice = variation_dice(seed, variation);
        dice.shuffle(&mut answers);
        let mut paper: Vec<Exercise> = Vec::with_capacity(count);
        for answer in answers {
            let mut ask = || {
                let conditions = self.conditions_after(paper.last(), paper.len(), &mut dice);
                match answer[..] {
                    [item] => item.ask_among(&choices, &conditions, &mut dice),
                    _ => Question::drawn(&answer, &conditions, &mut dice),
                }
            };
            let mut question = ask();
            // Among chosen keys, two answers may still meet: IV I IV in D is I V I in G.
            for _ in 1..self.tonics.len() {
                if paper
                    .last()
                    .is_some_and(|last| last.question.has_notes_of(&question))
                {
                    question = ask();
                }
            }
            paper.push(self.exercise(question, &mut dice));
        }
        paper
    }

    /// The answers of a [paper](Self::paper), before they are [put in order](Self::put_in_order).
    /// No notes are composed.
    pub fn answers(&self, count: usize, seed: u64) -> Vec<Vec<Item>> {
        let (mut dice, choices) = (Dice::new(seed), self.choices());
        let mut deck = choices.clone();
        dice.shuffle(&mut deck);
        let answer = |item: &Item| item.answer_among(&choices, &self.conditions, &mut dice);
        deck.iter().cycle().take(count).map(answer).collect()
    }

    /// Shuffles [answers](Self::answers) into the order in which their paper asks them.
    pub fn put_in_order<T>(answers: &mut [T], seed: u64, variation: u64) {
        variation_dice(seed, variation).shuffle(answers);
    }

    /// The question to follow `earlier`, on an item drawn by `weight`.
    pub(super) fn draw(
        &self,
        earlier: &[&Exercise],
        weight: impl Fn(Item) -> f32,
        dice: &mut Dice,
    ) -> Exercise {
        let choices = self.choices();
        let run = earlier.last_chunk::<LONGEST_RUN>();
        let is_worn =
            |item: Item| run.is_some_and(|run| run.iter().all(|old| old.question.answer == [item]));
        let fresh = choices.iter().filter(|&&item| !is_worn(item));
        let weighted: Vec<(Item, f32)> = fresh.map(|&item| (item, weight(item))).collect();
        let item = draw_weighted(&weighted, dice).unwrap_or(choices[0]);
        let conditions = self.conditions_after(earlier.last().copied(), earlier.len(), dice);
        let question = item.ask_among(&choices, &conditions, dice);
        self.exercise(question, dice)
    }

    /// Conditions in which question `index` cannot have the notes of the `last`, unless the key is
    /// fixed. They take no account of the answer: a change made only for a repeat would reveal it.
    fn conditions_after(
        &self,
        last: Option<&Exercise>,
        index: usize,
        dice: &mut Dice,
    ) -> Conditions {
        let (mode, last) = (self.mode(), last.map(|last| &last.question));
        let is_new = |tonic: &u8| last.is_none_or(|last| last.key.pitch_class() != tonic % 12);
        let others: Vec<u8> = self.tonics.iter().copied().filter(is_new).collect();
        let tonic = dice.pick(&others).or(self.tonics.first().copied());
        Conditions {
            mode: Some(mode),
            key: tonic
                .map(|tonic| Key::on(tonic, mode))
                .or(self.conditions.key),
            away_from: last.and_then(Question::first_note).map(Pitch::midi),
            revoiced: index % 2 == 1,
            ..self.conditions
        }
    }

    fn exercise(&self, mut question: Question, dice: &mut Dice) -> Exercise {
        if self.topic == Topic::KEYS && self.reference {
            question.context = Step::reference_c();
        }
        let changing_voice = dice
            .pick(&TeachingVoice::ALL)
            .filter(|_| self.topic.is_opt_in());
        let (slowest, fastest) = Self::TEMPOS_BPM.into_inner();
        Exercise {
            question,
            choices: self.choices(),
            level: self.level,
            voice: self.voice.or(changing_voice),
            tempo_bpm: self
                .tempo_bpm
                .filter(|bpm| bpm.is_finite())
                .map(|bpm| bpm.clamp(slowest, fastest)),
        }
    }
}

fn variation_dice(seed: u64, variation: u64) -> Dice {
    Dice::new(Dice::new(seed).below(1 << 31) as u64 ^ variation.rotate_left(32))
}

pub(super) fn draw_weighted<T: Copy>(weighted: &[(T, f32)], dice: &mut Dice) -> Option<T> {
    let mut left = dice.fraction() as f32 * weighted.iter().map(|(_, weight)| weight).sum::<f32>();
    let drawn = weighted.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    drawn.or(weighted.last()).map(|&(value, _)| value)
}
