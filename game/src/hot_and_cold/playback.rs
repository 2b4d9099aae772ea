//! Playing the guesses and the secret.

use super::{GuessRow, HotAndCold, Playback};
use crate::activity::{Activity, Effects};
use crate::cue::{Passage, Reveal};
use crate::topic::Step;

impl HotAndCold {
    /// Plays what belongs to no row.
    pub(super) fn play_aside(&mut self, steps: Vec<Step>, out: &mut Effects) {
        out.play(Passage::new(steps, Reveal::Notes));
        self.sounding = None;
    }

    pub(super) fn play_row(&mut self, row: usize, out: &mut Effects) {
        if let Some(GuessRow { guess, .. }) = self.rows.get(row) {
            out.play(Passage::new(self.question(guess).steps, Reveal::Notes));
            self.sounding = Some(Playback::Row(row));
        }
    }

    pub(super) fn play_secret(&mut self, with_cadence: bool, out: &mut Effects) {
        let mut question = self.question(&self.secret);
        if !with_cadence {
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
        let rest = Step::rest(1.0);
        let guess = self.question(&self.rows[0].guess).steps;
        out.play(Passage::new([rest].into_iter().chain(guess), Reveal::Notes));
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
