//! From a task to the activity that asks it. The dealing itself is in each one's `set_work.rs`.

use super::{Answer, Answers, Task};
use crate::chordcentration::{self, Chordcentration};
use crate::drill::{self, Drill, Recipe};
use crate::hippo_teeth::{self, HippoTeeth};
use crate::hot_and_cold::{self, HotAndCold};
use crate::set_work::TaskRules;
use crate::topic::{Item, Topic};
use crate::{Dice, Game, Kind};

impl Kind {
    pub(super) fn task_rules(self) -> TaskRules {
        match self {
            Self::Chordcentration => chordcentration::TASK_RULES,
            Self::HotAndCold => hot_and_cold::TASK_RULES,
            Self::HippoTeeth => hippo_teeth::TASK_RULES,
            Self::Drill => drill::TASK_RULES,
            Self::Quiz => TaskRules {
                suits: |_| false,
                ..drill::TASK_RULES
            },
        }
    }

    /// What a task's count counts.
    pub fn unit(self) -> &'static str {
        self.task_rules().unit
    }

    /// What earns a mark, in a line.
    pub fn marking(self) -> &'static str {
        self.task_rules().marking
    }

    /// Whether `topic` can be asked this way.
    pub fn suits(self, topic: Topic) -> bool {
        (self.task_rules().suits)(topic)
    }
}

impl Task {
    /// What to play next, or `None` once the attempt is finished. Hot and Cold takes a round for
    /// each secret, and Hippo Teeth another whenever a tooth is lost.
    pub fn round(&self, variation: u64, answers: &Answers) -> Option<Game> {
        if self.mark(variation, answers).is_finished {
            return None;
        }
        let (deal, dice) = (&self.deal(), &mut self.variation_dice(variation));
        let mut asked = self.right_answers();
        dice.shuffle(&mut asked);
        let given = |number| answers.get(number as u8);
        let next = answers.next_number().into();
        match self.activity {
            Kind::Chordcentration => {
                let turns = (0..next).map(|number| given(number).and_then(Answer::cards));
                let game = Chordcentration::set_work(deal, &asked, turns, dice);
                Some(Game::Chordcentration(game))
            }
            Kind::HotAndCold => {
                HotAndCold::set_work(deal, &asked, next, dice).map(Game::HotAndCold)
            }
            Kind::HippoTeeth => {
                let is_left = |number| given(number).is_none();
                HippoTeeth::set_work(deal, &asked, is_left, dice).map(Game::HippoTeeth)
            }
            Kind::Drill => {
                let given = |number| Some(given(number)?.items().to_vec());
                let drill = Drill::resumed(self.exercises(variation), given, deal.replays.limit);
                Some(Game::Drill(Box::new(drill)))
            }
            Kind::Quiz => None,
        }
    }

    /// The right answer to each question, or in Chordcentration what each card is.
    pub fn answer_key(&self, variation: u64) -> Vec<Vec<Item>> {
        let mut answers = self.right_answers();
        self.variation_dice(variation).shuffle(&mut answers);
        answers
    }

    /// What every attempt is asked, before it is shuffled.
    pub(super) fn right_answers(&self) -> Vec<Vec<Item>> {
        (self.activity.task_rules().right_answers)(&self.deal())
    }

    /// The dice that shuffle an attempt. A drill has the order of the worksheet printed from it.
    pub(super) fn variation_dice(&self, variation: u64) -> Dice {
        match self.activity {
            Kind::Drill | Kind::Quiz => Recipe::variation_dice(self.seed.into(), variation),
            Kind::Chordcentration | Kind::HotAndCold | Kind::HippoTeeth => Dice::new(variation),
        }
    }
}
