//! What a player may change in a drill of their own.

use super::Recipe;
use crate::piece::Form;
use crate::topic::{Conditions, Item, Level, Topic};

/// More would not fit a phone's screen, nor be read in the time that one is heard.
const MOST_PATTERNS: usize = 6;

impl Recipe {
    /// How many answers may be on offer, if not all of the topic's.
    pub fn most_choices(&self) -> Option<usize> {
        (self.form() == Some(Form::Pick)).then_some(MOST_PATTERNS)
    }

    /// Adds or removes an item, unless that would leave too few or too many.
    pub fn toggle(&mut self, item: Item) {
        self.items = self.choices();
        let is_asked = self.items.contains(&item);
        if !is_asked && self.most_choices() != Some(self.items.len()) {
            self.items.push(item);
        } else if is_asked && self.items.len() > 2 {
            self.items.retain(|&other| other != item);
        }
    }

    /// Adds or removes a pitch class.
    pub fn toggle_tonic(&mut self, tonic: u8) {
        if self.tonics.contains(&tonic) {
            self.tonics.retain(|&other| other != tonic);
        } else {
            self.tonics.push(tonic);
        }
    }

    /// Starts afresh on another topic, in the same voice. A chord's tempo would not suit a piece.
    pub fn change_topic(&mut self, topic: Topic) {
        let is_alike = topic.is_in_bars() == self.topic.is_in_bars();
        let (voice, tempo_bpm) = (self.voice, self.tempo_bpm.filter(|_| is_alike));
        *self = Self::custom(topic);
        (self.voice, self.tempo_bpm) = (voice, tempo_bpm);
    }

    /// The level whose kind of piece is asked, in a topic [in bars](Topic::is_in_bars).
    pub fn style(&self) -> Option<Level> {
        let number = self.conditions.style.filter(|_| self.topic.is_in_bars())?;
        (self.topic).level(number.clamp(1, self.topic.level_count()))
    }

    /// Asks a level's kind of piece, starting from that level's items, bars and mode.
    pub fn change_style(&mut self, level: Level) {
        (self.items, self.conditions) = (level.items, level.conditions);
    }

    /// The numbers of steps or of bars to choose from. With one answer to a question, just 1.
    pub fn lengths(&self) -> &'static [u8] {
        match self.form() {
            Some(form) if !form.is_marked_by_note() => &[1],
            Some(Form::Sung(form)) if !form.is_tune() => &[1],
            Some(Form::Sung(form)) if form.is_read() => &[2, 3, 4, 8],
            Some(Form::Sung(_)) => &[2, 3, 4],
            Some(_) if self.topic == Topic::TWO_PART => &[2, 3, 4],
            Some(_) if self.topic.has_key() => &[2, 4, 8],
            Some(_) => &[1, 2, 3, 4],
            None if self.topic.is_single_step() => &[1],
            None => &[2, 3, 4, 5, 6, 7, Item::LONGEST_PHRASE],
        }
    }

    /// Keeps it to what the custom drill's screen can set.
    pub(crate) fn clamp(&mut self) {
        // Or easy items could pass a hard level.
        self.level = None;
        self.tonics = Vec::from_iter((0..12).filter(|it| self.tonics.contains(it)));
        let style = self.style().map_or(1, |level| level.number);
        self.conditions.style = self.topic.is_in_bars().then_some(style);
        let lengths = self.lengths().iter().copied();
        let nearest = lengths.min_by_key(|it| it.abs_diff(self.conditions.length));
        self.conditions = Conditions {
            length: nearest.unwrap_or(1),
            key: None,
            away_from: None,
            ..self.conditions
        };
    }

    /// How many of its questions take about as long as `usual` ones that are answered by choosing.
    pub fn count_for(&self, usual: usize) -> usize {
        match self.form() {
            Some(form) if form.is_written() => usual.div_ceil(5),
            Some(Form::Sung(form)) if form.is_tune() => usual.div_ceil(4),
            Some(form) if form.is_tapped() || form.is_sung() => usual.div_ceil(2),
            _ => usual,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn any_pieces_that_can_be_set_up_can_be_asked() {
        let mut dice = Dice::new(1);
        let topics = Topic::all().filter(|it| it.is_in_bars());
        for level in topics.flat_map(Topic::levels) {
            let mut recipe = Recipe::custom(level.topic);
            recipe.change_style(level.clone());
            assert!(recipe.lengths().contains(&recipe.conditions.length));
            for count in [2, 2, 2, 2, 2, 2, 3, 3, 5, usize::MAX] {
                recipe.items = level.topic.items();
                dice.shuffle(&mut recipe.items);
                recipe.items.truncate(count);
                recipe.conditions.length = dice.pick(recipe.lengths()).unwrap();
                for exercise in recipe.exercises(2, dice.seed(), 0) {
                    let piece = exercise.question.piece.as_ref().unwrap();
                    assert!(exercise.is_coherent(), "{recipe:?}");
                    assert!(!piece.score.onsets().is_empty(), "{recipe:?}");
                    let patterns = &piece.patterns;
                    let is_new = |at: usize| !patterns[..at].contains(&patterns[at]);
                    assert!((0..patterns.len()).all(is_new), "{recipe:?}");
                }
            }
        }
    }

    #[test]
    fn no_more_than_six_patterns_are_told_apart() {
        let mut recipe = Recipe::custom(Topic::RHYTHMS);
        let all = Topic::RHYTHMS.items();
        all[3..].iter().rev().for_each(|&it| recipe.toggle(it));
        assert_eq!(recipe.choices(), [&all[..3], &all[13..]].concat());
        recipe.items.clone_from(&all);
        assert_eq!(recipe.choices().len(), 6);
        recipe.conditions.style = Some(2);
        assert_eq!(recipe.choices(), all);
    }
}
