//! What a pupil tapped, wrote or sang in one attempt, a question at a time, against the right answer.

use app::classroom::TaskAttempt;
use egui::{Ui, vec2};
use game::learner::Tally;
use game::score::Score;
use game::theory::Naming;
use game::work::{Comparison, RenditionMarks, TapMarks, Work};

use crate::classroom::controls::{SMALL_TEXT_PX, keep_words_whole, note, strong};
use crate::notation::paper;
use crate::theme::palette;
use crate::widgets::{Button, closable_dialog};
use crate::{comparison, sung_marks, tap_marks};

const WIDTH_PX: f32 = 900.0;
/// What a bar and a staff are given, so that a long piece scrolls and does not shrink.
const BAR_WIDTH_PX: f32 = 150.0;
const STAFF_HEIGHT_PX: f32 = 78.0;
const MARGINS_PX: f32 = 70.0;

pub(super) struct WorkDialog {
    title: String,
    answers: Vec<ShownAnswer>,
    shown: usize,
}

/// Marked once, as the dialog opens.
struct ShownAnswer {
    /// Counted from 1.
    number: u8,
    marks: Tally,
    picture: Picture,
}

enum Picture {
    Taps(Score, TapMarks),
    Notes(Comparison),
    Sung(RenditionMarks),
}

impl WorkDialog {
    pub(super) fn of(pupil: &str, attempt: &TaskAttempt) -> Self {
        let answers = attempt
            .work()
            .into_iter()
            .map(|(number, piece, work)| ShownAnswer {
                number: number + 1,
                marks: work.marks(&piece).total,
                picture: match &work {
                    Work::Tapped(take) => {
                        Picture::Taps(piece.score.clone(), take.marks(&piece.score))
                    }
                    Work::Sung(rendition) => Picture::Sung(rendition.marks(&piece)),
                    Work::Written(score) => {
                        let mut comparison = Comparison::of(&piece, score);
                        comparison.writer = "Pupil";
                        Picture::Notes(comparison)
                    }
                },
            });
        Self {
            title: format!("Work of {pupil}"),
            answers: answers.collect(),
            shown: 0,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &Ui, naming: Naming) -> bool {
        closable_dialog(ui, &self.title, WIDTH_PX, "Close", |ui| {
            ui.horizontal_wrapped(|ui| {
                for (place, answer) in self.answers.iter().enumerate() {
                    let ShownAnswer { number, marks, .. } = answer;
                    let tick = if marks.right == marks.asked {
                        " ✓"
                    } else {
                        ""
                    };
                    let button =
                        Button::new(format!("{number}{tick}")).selected(place == self.shown);
                    if ui
                        .add(button)
                        .accessible_name(format!("Question {number}"))
                        .clicked()
                    {
                        self.shown = place;
                    }
                }
            });
            keep_words_whole(ui);
            match self.answers.get(self.shown) {
                Some(answer) => answer.show(ui, naming),
                None => note(ui, "Nothing was tapped, written or sung."),
            }
        })
    }
}

impl ShownAnswer {
    fn show(&self, ui: &mut Ui, naming: Naming) {
        let (number, Tally { right, asked }) = (self.number, self.marks);
        strong(
            ui,
            format!("Question {number}: {right} of {asked} marks"),
            SMALL_TEXT_PX,
        );
        let (summary, bars, staves) = match &self.picture {
            Picture::Taps(score, marks) => (marks.in_words(), score.bars, 1),
            Picture::Notes(it) => (it.summary(), it.below.bars, it.staves.len()),
            Picture::Sung(it) => {
                let manner = if it.is_played { "Played" } else { "Sung" };
                (
                    format!("{manner}. {}.", it.in_words(naming)),
                    it.score.bars,
                    2,
                )
            }
        };
        note(ui, summary);
        let width = ui.available_width();
        let lines = usize::from(bars.count).div_ceil(((width / BAR_WIDTH_PX) as usize).max(1));
        let height = (lines * staves) as f32 * STAFF_HEIGHT_PX + MARGINS_PX;
        let (_, sheet) = ui.allocate_space(vec2(width, height));
        match &self.picture {
            Picture::Taps(score, marks) => tap_marks::show(ui, sheet, score, marks, None),
            Picture::Sung(marks) => sung_marks::show(ui, sheet, marks, &[], naming, None),
            Picture::Notes(notes) => {
                paper(ui.painter(), sheet, palette(ui).well);
                comparison::show(ui, sheet.shrink(8.0), notes, naming, None);
                note(ui, comparison::legend(notes));
            }
        }
    }
}
