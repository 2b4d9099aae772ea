//! The closing list: every question with its answer, a page at a time, to be heard again.

use std::ops::Range;

use super::{OpenList, Phase, Quiz};
use crate::activity::Effects;
use crate::cue::Cue;
use crate::drill::Excerpt;
use crate::input::Action;

/// As many as can be read from the back of a room.
pub const LIST_ROWS: usize = 10;

impl Quiz {
    /// A written rhythm needs the height of two.
    pub(super) fn rows_to_a_page(&self) -> usize {
        let mut pieces = self
            .questions
            .iter()
            .filter_map(|it| it.0.question.piece.as_ref());
        match pieces.any(|it| it.score.key.is_none()) {
            true => LIST_ROWS / 2,
            false => LIST_ROWS,
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.questions.len().div_ceil(self.rows_to_a_page())
    }

    pub(super) fn questions_on(&self, page: usize) -> Range<usize> {
        let rows = self.rows_to_a_page();
        page * rows..self.questions.len().min((page + 1) * rows)
    }

    pub(super) fn work_list(&mut self, list: OpenList, action: Action, out: &mut Effects) {
        match action {
            Action::Next if list.page + 1 < self.page_count() => self.turn_to(list.page + 1, out),
            Action::Previous if list.page > 0 => self.turn_to(list.page - 1, out),
            Action::Next | Action::Previous | Action::Review => {
                self.list = None;
                out.cues.push(Cue::Silence);
                out.announce(self.teams.verdict());
            }
            Action::ReplayPart(row) => {
                if let played @ Some(question) = self.questions_on(list.page).nth(row) {
                    self.list = Some(OpenList { played, ..list });
                    if self.questions[question].0.question.piece.is_some() {
                        return self.replay_piece(question, out);
                    }
                    let excerpts = [Excerpt::Context, Excerpt::Asked];
                    self.play_question(question, &excerpts, Phase::Revealed, out);
                }
            }
            _ => {}
        }
    }

    pub(super) fn turn_to(&mut self, page: usize, out: &mut Effects) {
        self.list = Some(OpenList { page, played: None });
        let (number, count) = (page + 1, self.page_count());
        out.announce(format!("The questions, page {number} of {count}."));
    }
}
