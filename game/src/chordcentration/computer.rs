//! The computer's play. It is told of cards as they are turned and is never handed the board, so it
//! cannot see the others.

use serde::{Deserialize, Serialize};

use crate::Dice;
use crate::record::Skill;

fn cards_held(skill: Skill) -> usize {
    match skill {
        Skill::Gentle => 2,
        Skill::Easy => 6,
        Skill::Hard => usize::MAX,
    }
}

/// The place and pair of each card that is remembered, the latest last.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory(Vec<(usize, usize)>);

impl Memory {
    /// Takes in a turned card. What it pushes out is forgotten for good.
    pub(super) fn see(&mut self, skill: Skill, place: usize, pair: usize) {
        self.0.retain(|&(seen, _)| seen != place);
        self.0.push((place, pair));
        self.0
            .drain(..self.0.len().saturating_sub(cards_held(skill)));
    }

    pub(super) fn remove(&mut self, pair: usize) {
        self.0.retain(|&(_, seen)| seen != pair);
    }

    /// Picks one of the `face_down` places, given the pair of the card that is already face up.
    pub(super) fn pick(
        &self,
        face_down: &[usize],
        face_up: Option<usize>,
        dice: &mut Dice,
    ) -> Option<usize> {
        let latest = self.0.iter().rev();
        let known: Vec<_> = latest
            .filter(|(place, _)| face_down.contains(place))
            .collect();
        let wanted = |pair: usize| match face_up {
            Some(first) => pair == first,
            None => known.iter().filter(|(_, other)| *other == pair).count() == 2,
        };
        if let Some((place, _)) = known.iter().find(|(_, pair)| wanted(*pair)) {
            return Some(*place);
        }
        let mut unknown = face_down.to_vec();
        unknown.retain(|place| known.iter().all(|(seen, _)| seen != place));
        dice.pick(&unknown).or_else(|| dice.pick(face_down))
    }
}
