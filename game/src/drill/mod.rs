//! Questions one after another: a level, the player's own drill, a set paper, or "Practise now".

mod coach;
mod course;
mod hearing;
mod listening;
mod options;
mod played;
mod recipe;
mod rules;
mod summary;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::learner::{Day, Learner};
use crate::preferences::Habits;
use crate::theory::{Key, Naming};
use crate::time::{TICKS_PER_SECOND, ticks};
use crate::topic::{Experience, Item, Question, Topic};
use coach::Coach;
use course::Course;
pub use course::SESSION;
pub(crate) use hearing::Hearing;
pub use listening::{Sounding, example};
pub use options::Options;
use played::Played;
pub use recipe::{Exercise, Recipe};
pub use summary::{Marked, Summary};

/// The time to name an absolute pitch once it has sounded: too short to work it out.
const DEADLINE: u32 = ticks(3000);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A new item is played and explained.
    Meeting(Item),
    Asking,
    /// The answer is shown.
    Marked,
    Over,
}

/// A drill in progress.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    course: Course,
    phase: Phase,
    /// `None` only in a drill with no questions.
    exercise: Option<Exercise>,
    marked: Vec<Marked>,
    /// The items that need no introduction. `None` introduces nothing.
    met: Option<BTreeSet<Item>>,
    entries: Vec<Option<Item>>,
    slot: usize,
    cursor: usize,
    /// The cursor has moved since the last entry, so confirming chooses and does not hand in.
    is_browsing: bool,
    replay_limit: Option<u32>,
    replays: u32,
    /// Until the deadline, or until the next question.
    countdown: Option<u32>,
    habits: Habits,
    #[serde(skip)]
    naming: Naming,
    #[serde(skip)]
    played: Played,
    /// The cadence is sounding, and notes played along with it are no answer.
    #[serde(skip)]
    is_setting_key: bool,
    /// The question has been played to its end once.
    #[serde(skip)]
    has_sounded: bool,
    #[serde(skip)]
    script: Vec<Sounding>,
    #[serde(skip)]
    other: Option<Question>,
}

impl Drill {
    /// `count` questions from `recipe`. Items that `learner` has never been asked are introduced.
    pub fn new(recipe: Recipe, count: usize, learner: &Learner, dice: Dice) -> Self {
        Self::start(
            Course::Recipe {
                recipe,
                count,
                dice,
            },
            Some(met_by(learner)),
            None,
        )
    }

    /// Exactly these questions, each of which may be heard again `replays` times before answering.
    pub fn fixed(exercises: Vec<Exercise>, replays: Option<u32>) -> Self {
        Self::start(Course::Fixed(exercises), None, replays)
    }

    /// The same, carried on from a sitting in which some questions were `given` an answer.
    pub fn resumed(
        exercises: Vec<Exercise>,
        mut given: impl FnMut(usize) -> Option<Vec<Item>>,
        replays: Option<u32>,
    ) -> Self {
        let (mut marked, mut left) = (Vec::new(), Vec::new());
        for (index, exercise) in exercises.into_iter().enumerate() {
            match given(index) {
                Some(given) => marked.push(Marked {
                    exercise,
                    given,
                    replays: 0,
                }),
                None => left.push(exercise),
            }
        }
        let behind = marked.iter().map(|it| it.exercise.clone());
        let mut drill = Self::fixed(behind.chain(left).collect(), replays);
        drill.marked = marked;
        drill.advance();
        drill
    }

    /// A [`SESSION`] that adapts to `learner`. `experience` counts only if they have never said.
    pub fn practise_now(
        learner: &Learner,
        experience: Experience,
        today: Day,
        key: Option<Key>,
        mut dice: Dice,
    ) -> Self {
        let coach = Box::new(Coach::new(learner, experience, today, key, &mut dice));
        let course = Course::Coached {
            coach,
            spent: Duration::ZERO,
            dice,
        };
        Self::start(course, Some(met_by(learner)), None)
    }

    fn start(course: Course, met: Option<BTreeSet<Item>>, replay_limit: Option<u32>) -> Self {
        let mut drill = Self {
            course,
            phase: Phase::Over,
            exercise: None,
            marked: Vec::new(),
            met,
            entries: Vec::new(),
            slot: 0,
            cursor: 0,
            is_browsing: false,
            replay_limit,
            replays: 0,
            countdown: None,
            habits: Habits::default(),
            naming: Naming::default(),
            played: Played::default(),
            is_setting_key: false,
            has_sounded: false,
            script: Vec::new(),
            other: None,
        };
        drill.advance();
        drill
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The question being asked, or last asked. A screen must not show its answer while asking.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Every question answered so far, in order.
    pub fn marked(&self) -> &[Marked] {
        &self.marked
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.marked)
    }

    /// What has been entered for each step of the question.
    pub fn entries(&self) -> &[Option<Item>] {
        &self.entries
    }

    /// The step that the next choice fills.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// The choice that confirming acts on.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Whether an answer counts only once it is submitted. Against a deadline it never waits.
    pub fn needs_checking(&self) -> bool {
        self.entries.len() > 1 || self.habits.try_first && !self.is_timed()
    }

    /// Whether the question is still to begin, after its cadence. Until then no answer is taken.
    pub fn is_too_soon(&self) -> bool {
        self.phase == Phase::Asking && self.is_setting_key && !self.has_sounded
    }

    pub fn can_check(&self) -> bool {
        self.phase == Phase::Asking && self.entries.iter().all(Option::is_some)
    }

    /// Whether answers have a deadline.
    pub fn is_timed(&self) -> bool {
        self.exercise()
            .is_some_and(|exercise| exercise.question.topic().is_opt_in())
    }

    /// The seconds left to answer in, and the seconds there were.
    pub fn deadline(&self) -> Option<(f32, f32)> {
        let seconds = |ticks: u32| ticks as f32 / TICKS_PER_SECOND as f32;
        let left = self.countdown.unwrap_or(DEADLINE);
        (self.phase == Phase::Asking && self.is_timed()).then(|| (seconds(left), seconds(DEADLINE)))
    }

    /// How many questions there are, unless the clock decides.
    pub fn length(&self) -> Option<usize> {
        self.course.length()
    }

    /// How much is behind, from 0 to 1.
    pub fn done(&self) -> f32 {
        self.course.done(self.marked.len())
    }

    /// The settings it was made from, unless it is a set paper or "Practise now".
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.course {
            Course::Recipe { recipe, .. } => Some(recipe),
            _ => None,
        }
    }

    /// What the player of "Practise now" said of themselves.
    pub fn experience(&self) -> Experience {
        match &self.course {
            Course::Coached { coach, .. } => coach.learner.experience().unwrap_or_default(),
            _ => Experience::default(),
        }
    }

    /// Whether "Practise now" has stopped to work on two items that get confused.
    pub fn is_on_a_pair(&self) -> bool {
        matches!(&self.course, Course::Coached { coach, .. } if coach.is_on_a_pair)
    }

    /// The notes played so far towards an answer.
    pub fn played(&self) -> &[u8] {
        &self.played.notes
    }

    /// Whether the last notes played were none of the answers.
    pub fn played_a_stray(&self) -> bool {
        self.played.was_stray
    }

    /// What step `step` of the latest passage is.
    pub fn sounding(&self, step: usize) -> Option<Sounding> {
        self.script.get(step).copied()
    }

    /// What is heard beside the question: the item being met, a wrong answer, or a choice tried.
    pub fn other(&self) -> Option<&Question> {
        self.other.as_ref()
    }

    /// The items still to be introduced before this question.
    pub fn unmet(&self) -> impl Iterator<Item = Item> {
        let choices = self
            .exercise()
            .into_iter()
            .flat_map(|exercise| &exercise.choices)
            .copied();
        let is_new = |item: &Item| self.met.as_ref().is_some_and(|met| !met.contains(item));
        choices
            .filter(is_new)
            .filter(|&item| Some(item) != item.topic().outsider())
    }
}

fn met_by(learner: &Learner) -> BTreeSet<Item> {
    Topic::all()
        .flat_map(Topic::items)
        .filter(|&item| learner.has_met(item))
        .collect()
}

#[cfg(test)]
mod tests;
