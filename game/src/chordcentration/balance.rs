use serde::{Deserialize, Serialize};

/// Player 1 sits on the left; player 2 or the computer on the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Seat {
    Left,
    Right,
}

impl Seat {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// The two score meters, joined like a balance.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Balance([u8; 2]);

impl Balance {
    pub(super) fn meter(self, seat: Seat) -> u8 {
        self.0[seat as usize]
    }

    /// The seat with the higher meter, unless they are level.
    pub(super) fn leader(self) -> Option<Seat> {
        let leads = |&seat: &Seat| self.meter(seat) > self.meter(seat.other());
        Seat::BOTH.into_iter().find(leads)
    }

    pub(super) fn tip(&mut self, scorer: Seat) {
        let [own, other] = [scorer, scorer.other()].map(|seat| seat as usize);
        self.0[own] = self.0[own].saturating_add(1);
        self.0[other] = self.0[other].saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::Seat::{Left, Right};
    use super::*;

    fn after(runs: &[(Seat, usize)]) -> Balance {
        let mut balance = Balance::default();
        for &(seat, matches) in runs {
            (0..matches).for_each(|_| balance.tip(seat));
        }
        balance
    }

    #[test]
    fn a_meter_never_falls_below_zero() {
        assert_eq!(after(&[(Left, 3)]), Balance([3, 0]));
    }

    #[test]
    fn a_late_run_beats_an_early_lead() {
        let balance = after(&[(Left, 7), (Right, 5)]);
        assert_eq!((balance, balance.leader()), (Balance([2, 5]), Some(Right)));
    }

    #[test]
    fn level_meters_are_a_draw() {
        assert_eq!(after(&[(Left, 8), (Right, 4)]).leader(), None);
    }
}
