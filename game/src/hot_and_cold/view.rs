//! What a screen may know of the game. The secret leaves here only when the game is over.

use super::symbols::{CodeSymbol, symbols};
use super::{Clue, Code, Cursor, GuessRow, HotAndCold, Playback, SIGNS, SLOTS, TURNS};
use crate::activity::Activity;
use crate::cells::Division;
use crate::pool::tonic_of;
use crate::theory::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View<'a> {
    pub by_ear: bool,
    pub is_set_work: bool,
    /// The key, where the symbols are heard against one.
    pub tonic: Option<Key>,
    /// Where the symbols are cells, which are engraved.
    pub division: Option<Division>,
    pub symbols: Vec<CodeSymbol>,
    pub rows: &'a [GuessRow],
    /// The guess that is being built.
    pub draft: [Option<usize>; SLOTS],
    /// Where the next symbol goes. With none, the guess waits for YES or NO.
    pub next_slot: Option<usize>,
    /// Whether that symbol is known to be the tonic.
    pub tonic_is_next: bool,
    pub cursor: Cursor,
    /// The row, or `None` for the secret, and the slot of the symbol that is playing.
    pub sounding: Option<(Option<usize>, usize)>,
    /// From 1.
    pub turn: usize,
    /// By ear, unless it is set work. Until the end, it is what the next guess would win.
    pub score: Option<u32>,
    /// What the first guess of set work has earned, out of a mark for each slot.
    pub mark: Option<usize>,
    /// How many fit the clues so far, if the player has asked.
    pub possible_secrets: Option<usize>,
    pub offers_hint: bool,
    pub is_seeking_hint: bool,
    pub solution: Option<Solution>,
}

/// What is shown once the game is over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    pub secret: Code,
    pub verdict: String,
    /// Of the guess that counts: the last, or in set work the first.
    pub clue: Clue,
    pub was_hinted: bool,
    /// Whether a replay of the secret goes on to the first guess.
    pub replays_first_guess: bool,
}

impl View<'_> {
    /// Which symbol a digit or a sign stands for.
    pub fn typed(&self, character: char) -> Option<usize> {
        self.symbols.iter().position(|it| {
            SIGNS[it.sign] == character || character.to_digit(10) == Some(it.digit as u32)
        })
    }
}

impl HotAndCold {
    /// `sounding_step` is how far its latest passage has come.
    pub fn view(&self, sounding_step: Option<usize>) -> View<'_> {
        let tonic = tonic_of(&self.items, self.key);
        View {
            by_ear: self.options.by_ear,
            is_set_work: self.is_set_work,
            tonic,
            division: Division::of(&self.items),
            symbols: symbols(&self.items, tonic),
            rows: &self.rows,
            draft: self.draft,
            next_slot: self.next_slot(),
            tonic_is_next: self.options.starts_on_tonic() && self.next_slot() == Some(0),
            cursor: self.cursor,
            sounding: sounding_step.and_then(|step| self.symbol_at(step)),
            turn: (self.rows.len() + usize::from(!self.is_over())).min(TURNS),
            score: (self.options.by_ear && !self.is_set_work).then(|| self.score()),
            mark: self.set_work_mark(),
            possible_secrets: self.possible_secrets(),
            offers_hint: self.offers_hint(),
            is_seeking_hint: self.search.is_some(),
            solution: self.is_over().then(|| self.solution()),
        }
    }

    fn solution(&self) -> Solution {
        let counted = if self.is_set_work { 1 } else { self.rows.len() };
        Solution {
            secret: self.secret,
            verdict: self.verdict(),
            clue: self.rows[counted - 1].clue,
            was_hinted: self.hinted,
            replays_first_guess: self.ends_with_first_guess(),
        }
    }

    fn symbol_at(&self, step: usize) -> Option<(Option<usize>, usize)> {
        let (row, first_step) = match self.sounding? {
            Playback::Row(row) => (Some(row), 0),
            Playback::Secret { first_step } => (None, first_step),
            Playback::SecretBeforeFirstGuess => (None, 0),
            Playback::FirstGuessAfterSecret => (Some(0), 1),
        };
        let code = row.map_or(self.secret, |row| self.rows[row].guess);
        let (question, step) = (self.question(&code), step.checked_sub(first_step)?);
        let slot = (0..SLOTS).find(|&slot| question.part(slot).contains(&step))?;
        Some((row, slot))
    }
}
