//! The game as set work: by ear, at the slower pace, and over when the given worms are caught.

use super::{HippoTeeth, Mode, Options, Phase, TEETH, Worm};
use crate::Dice;
use crate::activity::Effects;
use crate::cue::{Cue, Jingle};
use crate::pool::{another_tonic, is_of_short_sounds, key_for, tonic_of};
use crate::set_work::{Deal, Marks, TaskRules};
use crate::topic::{Item, Question};

const WORMS_PER_KEY: usize = 5;

pub(crate) const TASK_RULES: TaskRules = TaskRules {
    unit: "worm",
    marking: "A mark for each worm found with the first spray.",
    marks: Marks::StepsNamed,
    suits: is_of_short_sounds,
    least_count: |_| 1,
    usual_count: |_| 12,
    right_answers: |deal| {
        let mut pool = deal.pool(TEETH..=TEETH);
        Dice::new(deal.seed).shuffle(&mut pool);
        let worms = pool.into_iter().cycle().take(deal.count);
        worms.map(|item| vec![item]).collect()
    },
    variation_dice: |_, variation| Dice::new(variation),
};

/// Worms that are heard against a key share it for a while, so that not each needs a cadence.
fn calls(deal: &Deal, pool: &[Item], worms: &[Vec<Item>], dice: &mut Dice) -> Vec<Question> {
    let mut conditions = deal.topic_level.conditions(pool);
    let mut key = key_for(pool, dice.below(12) as u8);
    let mut calls = Vec::new();
    for run in worms.chunks(WORMS_PER_KEY) {
        key = key_for(pool, another_tonic(key, dice));
        conditions.key = tonic_of(pool, key);
        calls.extend(run.iter().map(|it| Question::drawn(it, &conditions, dice)));
    }
    calls
}

impl HippoTeeth {
    /// The game for those of the `worms` that are left, if any.
    pub(crate) fn set_work(
        deal: &Deal,
        worms: &[Vec<Item>],
        is_left: impl Fn(usize) -> bool,
        dice: &mut Dice,
    ) -> Option<Self> {
        let options = Options {
            mode: Mode::ByEar,
            slow: true,
            topic_level: Some(deal.topic_level),
        };
        let items: [Item; TEETH] = deal.pool(TEETH..=TEETH).try_into().ok()?;
        let calls = calls(deal, &items, worms, dice).into_iter().enumerate();
        let calls = Vec::from_iter(calls.filter_map(|(at, call)| is_left(at).then_some(call)));
        let key = calls.first()?.key;
        let mut game = Self {
            items,
            key,
            calls,
            replays: deal.replays,
            ..Self::new(options, &[], Some(key), Dice::new(0))
        };
        game.hatch();
        Some(game)
    }

    /// Brings on the next of the given worms, if there is one.
    pub(super) fn hatch_set_worm(&mut self) -> Option<()> {
        let call = self.calls.get(self.worms_caught as usize)?;
        let tooth = self.items.iter().position(|&item| call.answer == [item])?;
        self.key_is_new |= self.key != call.key;
        (self.key, self.worm) = (call.key, Worm::new(tooth, call.clone()));
        self.replays.refill();
        Some(())
    }

    pub(super) fn end_if_cured(&mut self, out: &mut Effects) {
        if self.is_cured() {
            self.phase = Phase::Over;
            out.cues.push(Cue::Silence);
            out.jingle(Jingle::Win(self.key));
            out.announce("That was the last worm.");
        }
    }

    /// Whether every worm of a set task has been caught.
    pub(super) fn is_cured(&self) -> bool {
        self.worms_left() == Some(0)
    }

    /// `None` unless this is set work.
    pub(super) fn worms_left(&self) -> Option<usize> {
        let left = self.calls.len().saturating_sub(self.worms_caught as usize);
        (!self.calls.is_empty()).then_some(left)
    }
}
