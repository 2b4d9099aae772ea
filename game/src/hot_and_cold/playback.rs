//! Playing the guesses and the secret.

use super::{GuessRow, HotAndCold, Playback};
use crate::activity::{Activity, Effects};
use crate::cue::{Passage, Reveal};
use crate::topic::Step;

impl HotAndCold {
    /// The symbols with nothing before them.
    pub(super) fn passage(&self, symbols: &[usize]) -> Passage {
        let mut question = self.question(symbols);
        question.context.clear();
        Passage::whole(&question, Reveal::Notes)
    }

    /// Plays what belongs to no row.
    pub(super) fn play_aside(&mut self, passage: Passage, out: &mut Effects) {
        out.play(passage);
        self.sounding = None;
    }

    /// The cadence, or the count-in.
    pub(super) fn play_context(&mut self, out: &mut Effects) {
        let mut question = self.question(&[0]);
        question.steps.clear();
        self.play_aside(Passage::whole(&question, Reveal::Notes), out);
    }

    pub(super) fn play_row(&mut self, row: usize, out: &mut Effects) {
        if let Some(GuessRow { guess, .. }) = self.rows.get(row) {
            out.play(self.passage(guess));
            self.sounding = Some(Playback::Row(row));
        }
    }

    pub(super) fn play_secret(&mut self, with_cadence: bool, out: &mut Effects) {
        let mut question = self.question(&self.secret);
        // A key stays in the ear, but a hidden rhythm needs its count-in each time.
        if !with_cadence && (question.piece.is_none() || self.is_over()) {
            question.context.clear();
        }
        let reveal = match self.is_over() {
            true => Reveal::Notes,
            false => Reveal::Nothing,
        };
        let first_step = question.context.len();
        out.play(Passage::whole(&question, reveal));
        self.sounding = Some(Playback::Secret { first_step });
    }

    /// The first guess follows the secret, so that the ear can tell where it went astray.
    pub(super) fn ends_with_first_guess(&self) -> bool {
        self.options.by_ear && self.rows[0].guess != self.secret
    }

    pub(super) fn play_ending(&mut self, out: &mut Effects) {
        self.play_secret(false, out);
        if self.ends_with_first_guess() {
            self.sounding = Some(Playback::SecretBeforeFirstGuess);
        }
    }

    pub(super) fn play_first_guess(&mut self, out: &mut Effects) {
        let mut guess = self.passage(&self.rows[0].guess);
        guess.steps.insert(0, Step::rest(1.0));
        out.play(guess);
        self.sounding = Some(Playback::FirstGuessAfterSecret);
    }

    pub(super) fn replay(&mut self, out: &mut Effects) {
        if self.is_over() {
            self.play_ending(out);
        } else if !self.options.by_ear {
            self.play_row(self.rows.len().saturating_sub(1), out);
        } else if !matches!(self.sounding, Some(Playback::Secret { .. })) && self.replays.take() {
            self.listens = self.listens.saturating_add(1);
            self.play_secret(false, out);
        }
    }
}
