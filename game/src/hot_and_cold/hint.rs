//! Knuth's rule: the guess whose worst clue leaves the fewest secrets. Ties go to a guess that may
//! itself be the secret, then to the lowest.

use super::code::{Clue, Code, SLOTS};

/// The whole search takes up to 1.7 million markings, so it is spread over ticks.
const MARKINGS_PER_TICK: usize = 40_000;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Search {
    possible: Vec<Code>,
    untried: Vec<Code>,
    /// The worst case, whether the guess is ruled out as the secret, and the guess: least is best.
    best: Option<(usize, bool, Code)>,
}

impl Search {
    pub(super) fn new(guesses: Vec<Code>, possible: Vec<Code>) -> Self {
        Self {
            possible,
            untried: guesses,
            best: None,
        }
    }

    /// Does one tick's work, and returns the guess once all have been tried.
    pub(super) fn advance(&mut self) -> Option<Code> {
        let batch = MARKINGS_PER_TICK / self.possible.len().max(1);
        let rest = self.untried.len().saturating_sub(batch);
        let tried = self.untried.drain(rest..).map(|guess| {
            let mut left = [[0; SLOTS + 1]; SLOTS + 1];
            for &secret in &self.possible {
                let clue = Clue::of(guess, secret);
                left[clue.hot][clue.warm] += 1;
            }
            let worst = left.as_flattened().iter().copied().max().unwrap_or(0);
            (worst, left[SLOTS][0] == 0, guess)
        });
        self.best = tried.chain(self.best).min();
        let (_, _, guess) = self.best.filter(|_| self.untried.is_empty())?;
        Some(guess)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::code;
    use super::*;

    fn best_guess(possible: &[Code]) -> Code {
        let mut search = Search::new(code::all(6).collect(), possible.to_vec());
        (0..).find_map(|_| search.advance()).unwrap()
    }

    /// Follows the rule against every possible secret, counting how many each turn solves.
    fn solve(possible: &[Code], turn: usize, solved: &mut [usize; 10]) {
        let guess = best_guess(possible);
        let mut left = BTreeMap::<_, Vec<_>>::new();
        for &secret in possible {
            let clue = Clue::of(guess, secret);
            left.entry((clue.hot, clue.warm)).or_default().push(secret);
        }
        solved[turn] += usize::from(left.remove(&(SLOTS, 0)).is_some());
        left.values().for_each(|rest| solve(rest, turn + 1, solved));
    }

    #[test]
    fn the_rule_opens_1122_and_solves_every_secret_in_5801_guesses() {
        let secrets: Vec<_> = code::all(6).collect();
        assert_eq!(best_guess(&secrets), [0, 0, 1, 1]);
        let mut solved = [0; 10];
        solve(&secrets, 0, &mut solved);
        assert_eq!(solved, [1, 6, 62, 533, 694, 0, 0, 0, 0, 0]);
        let guesses = solved.iter().zip(1..).map(|(count, turns)| count * turns);
        assert_eq!(guesses.sum::<usize>(), 5801);
    }

    #[test]
    fn no_tick_does_more_than_its_share_of_the_longest_search() {
        let mut search = Search::new(code::all(6).collect(), code::all(6).collect());
        while !search.untried.is_empty() {
            let before = search.untried.len();
            search.advance();
            assert!((before - search.untried.len()) * 1296 <= MARKINGS_PER_TICK);
        }
    }
}
