//! What a screen may know of the game. The secret leaves here only when the game is over.

use super::{Code, Cursor, HotAndCold, Options, Row, SLOTS, TURNS};
use crate::activity::Activity;
use crate::subject::tonic_of;
use crate::theory::Key;
use crate::topic::Item;

/// What the passage that is playing belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sounding {
    Row(usize),
    /// The secret, after a cadence of this many steps.
    Secret {
        first_step: usize,
    },
    SecretBeforeFirstGuess,
    FirstGuessAfterSecret,
}

impl HotAndCold {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The key, where the symbols are heard against one.
    pub fn tonic(&self) -> Option<Key> {
        tonic_of(&self.items, self.key)
    }

    /// What each symbol in play sounds as.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn starts_on_tonic(&self) -> bool {
        self.options.starts_on_tonic()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn draft(&self) -> [Option<usize>; SLOTS] {
        self.draft
    }

    /// The slot that the next symbol goes into.
    pub fn next_slot(&self) -> Option<usize> {
        self.draft.iter().position(Option::is_none)
    }

    /// The draft, once it is full and waits for YES or NO.
    pub fn guess(&self) -> Option<Code> {
        let [a, b, c, d] = self.draft;
        Some([a?, b?, c?, d?])
    }

    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub fn secret(&self) -> Option<Code> {
        self.is_over().then_some(self.secret)
    }

    /// Which row, or `None` for the secret, and which of its slots sound at `step` of the passage.
    pub fn lit(&self, step: usize) -> Option<(Option<usize>, usize)> {
        let (row, first_step) = match self.sounding? {
            Sounding::Row(row) => (Some(row), 0),
            Sounding::Secret { first_step } => (None, first_step),
            Sounding::SecretBeforeFirstGuess => (None, 0),
            Sounding::FirstGuessAfterSecret => (Some(0), 1),
        };
        let code = row.map_or(self.secret, |row| self.rows[row].guess);
        let (question, step) = (self.question(&code), step.checked_sub(first_step)?);
        let slot = (0..SLOTS).find(|&slot| question.part(slot).contains(&step))?;
        Some((row, slot))
    }

    /// How many secrets fit the marks so far, if the player has asked.
    pub fn possible_secrets(&self) -> Option<usize> {
        self.counting.then(|| self.possible().count())
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub(crate) fn is_won(&self) -> bool {
        self.rows.last().is_some_and(|row| row.mark.hot == SLOTS)
    }

    /// The by-ear score: final once the game is over, and until then what the next guess would win.
    pub fn score(&self) -> u32 {
        let turns = self.rows.len() + usize::from(!self.is_won());
        let earned = 10 * (TURNS + 1).saturating_sub(turns) as u32;
        earned.saturating_sub(self.listens.saturating_mul(2))
    }

    pub fn verdict(&self) -> String {
        if let Some(mark) = self.set_work_mark() {
            return format!("Your mark: {mark} of {SLOTS}");
        }
        match self.rows.len() {
            _ if !self.is_won() => "Out of turns!".to_owned(),
            1 => "First try!".to_owned(),
            turns => format!("Solved in {turns} turns!"),
        }
    }
}
