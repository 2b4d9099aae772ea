//! The players and the score, in words.

use super::{Chordcentration, Opponent, Seat};

impl Chordcentration {
    pub(super) fn player(&self, seat: Seat) -> &str {
        if let Some(teams) = &self.teams {
            return &teams[seat as usize];
        }
        match (seat, self.options.opponent) {
            (Seat::Left, _) => "Player 1",
            (Seat::Right, Opponent::Computer) => "Computer",
            (Seat::Right, _) => "Player 2",
        }
    }

    /// The meters in words.
    pub(super) fn standing(&self) -> String {
        let [left, right] = Seat::BOTH.map(|seat| self.balance.meter(seat));
        match self.options.opponent {
            Opponent::Nobody => format!("{left} of {} pairs.", self.cards.len() / 2),
            _ => {
                let [one, other] = Seat::BOTH.map(|seat| self.player(seat));
                format!("{one}: {left}, {other}: {right}.")
            }
        }
    }

    /// How the game ended.
    pub(crate) fn verdict(&self) -> String {
        match (self.options.opponent, self.balance.leader()) {
            _ if !self.is_cleared() => "Out of turns!".to_owned(),
            _ if self.turn_limit.is_some() => "Cleared!".to_owned(),
            (Opponent::Nobody, _) => format!("Cleared in {} turns!", self.turns),
            (_, Some(winner)) if self.teams.is_some() => {
                format!("Winner: {}!", self.player(winner))
            }
            (_, Some(winner)) => format!("{} wins!", self.player(winner)),
            (_, None) => "It's a draw!".to_owned(),
        }
    }
}
