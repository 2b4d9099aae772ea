//! Questions to answer on paper, and how much of each may be printed beforehand.

use crate::Dice;
use crate::drill::{Exercise, Recipe, example};
use crate::notation::{Engraving, Staves};
use crate::theory::Key;
use crate::topic::{Conditions, Item, Question, Step};

/// What a pupil is told, so that the notes can be written down without absolute pitch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The key or the note is itself the answer.
    Nothing,
    /// Its name and signature.
    Key,
    /// On the staff: the first note, or a chord's lowest.
    FirstNote,
    /// Its name alone, where a note on the staff would show the inversion.
    Root,
}

/// One recipe's questions on paper.
#[derive(Debug, Clone, PartialEq)]
pub struct Written {
    exercises: Vec<Exercise>,
    clue: Clue,
    /// If one question needs two staves then all get two, lest they single it out.
    is_grand: bool,
    most_steps: usize,
}

impl Written {
    /// `seed` and `variation` are those of [`Recipe::paper`].
    pub fn new(recipe: &Recipe, count: usize, seed: u64, variation: u64) -> Self {
        let (clue, mut recipe) = (clue_for(recipe), recipe.clone());
        if matches!(clue, Clue::FirstNote | Clue::Root) && recipe.tonics.is_empty() {
            recipe.tonics = discreet_roots(&recipe);
        }
        let exercises = recipe.paper(count, seed, variation);
        let steps = || exercises.iter().map(|it| &it.question.steps);
        Self {
            is_grand: clue == Clue::Nothing
                || steps().any(|steps| Staves::suiting(steps) == Staves::Grand),
            most_steps: steps().map(Vec::len).max().unwrap_or(0),
            clue,
            exercises,
        }
    }

    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// The most notes or chords in any question. Every question gets room and time for as many.
    pub fn most_steps(&self) -> usize {
        self.most_steps
    }

    /// The staff to write the answer on, with a column for each of the [most steps](Self::most_steps).
    pub fn blank(&self, question: &Question, width: f32) -> Engraving {
        let mut steps = vec![Step::rest(1.0); self.most_steps];
        let first_note = question.steps.first().and_then(|it| it.pitches.first());
        if let (Clue::FirstNote, Some(step)) = (self.clue, steps.first_mut()) {
            step.pitches.extend(first_note);
        }
        let key = (self.clue == Clue::Key).then_some(question.key);
        Engraving::on(self.staves(question), &steps, key, width)
    }

    /// The same staff with the answer on it.
    pub fn filled(&self, question: &Question, width: f32) -> Engraving {
        let key = question.topic().has_key().then_some(question.key);
        Engraving::on(self.staves(question), &question.steps, key, width)
    }

    fn staves(&self, question: &Question) -> Staves {
        if self.is_grand {
            Staves::Grand
        } else {
            Staves::suiting(&question.steps)
        }
    }
}

fn clue_for(recipe: &Recipe) -> Clue {
    let starts_on_root = |item: Item| {
        let question = example(&[item]);
        question.steps[0].pitches[0].name == question.key.tonic
    };
    if !recipe.topic.is_relative() {
        Clue::Nothing
    } else if recipe.topic.has_key() {
        Clue::Key
    } else if !recipe.conditions.inversions && recipe.choices().into_iter().all(starts_on_root) {
        Clue::FirstNote
    } else {
        Clue::Root
    }
}

/// The roots whose printed name is the same for every answer. C♯ is not one: it would say "minor",
/// since the major triad there is written on D♭.
fn discreet_roots(recipe: &Recipe) -> Vec<u8> {
    // A spelling also depends on direction and voicing, so each item is tried several times.
    const TRIES: usize = 24;
    let (choices, mut dice) = (recipe.choices(), Dice::new(0));
    let is_discreet = |&root: &u8| {
        let conditions = Conditions {
            key: Some(Key::on(root, recipe.mode())),
            ..recipe.conditions
        };
        let tried = choices.iter().cycle().take(TRIES * choices.len());
        let mut names = tried.map(|item| item.ask(&conditions, &mut dice).key.tonic);
        let first = names.next();
        names.all(|name| Some(name) == first)
    };
    (0..12).filter(is_discreet).collect()
}
