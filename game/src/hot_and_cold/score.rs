//! What a game earns.

use super::{HotAndCold, SLOTS, TURNS};

const POINTS_PER_TURN_LEFT: u32 = 10;
const POINTS_PER_LISTEN: u32 = 2;

impl HotAndCold {
    pub(crate) fn is_won(&self) -> bool {
        self.rows.last().is_some_and(|row| row.clue.hot == SLOTS)
    }

    pub(super) fn score(&self) -> u32 {
        let turns = self.rows.len() + usize::from(!self.is_won());
        let earned = POINTS_PER_TURN_LEFT * (TURNS + 1).saturating_sub(turns) as u32;
        earned.saturating_sub(self.listens.saturating_mul(POINTS_PER_LISTEN))
    }

    pub(super) fn set_work_mark(&self) -> Option<usize> {
        Some(self.rows.first().filter(|_| self.is_set_work)?.clue.hot)
    }

    pub(super) fn verdict(&self) -> String {
        match (self.set_work_mark(), self.rows.len()) {
            (Some(mark), _) => format!("Your mark: {mark} of {SLOTS}"),
            _ if !self.is_won() => "Out of turns!".to_owned(),
            (_, 1) => "First try!".to_owned(),
            (_, turns) => format!("Solved in {turns} turns!"),
        }
    }
}
