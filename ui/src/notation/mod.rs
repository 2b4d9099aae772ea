//! A staff on a sheet of paper.

mod lanes;
mod paging;
mod score_view;
mod shapes;

use egui::{Color32, Context, Painter, Rect, Vec2};
use game::notation::Engraving;
use game::theory::{Naming, Pitch};
use game::topic::{Question, Step};
pub(crate) use score_view::{ScoreView, paint_sign};

use crate::pixels::framed;
use crate::theme::{c64, rgb};

/// Music is dark on light in every theme.
pub(crate) const PAPER: Color32 = rgb(0xfffaeb);
pub(crate) const INK: Color32 = c64::BLACK;
/// Marks that read on paper.
pub(crate) const RIGHT_INK: Color32 = rgb(0x145e1c);
pub(crate) const WRONG_INK: Color32 = rgb(0xa3171c);
pub(crate) const OUT_INK: Color32 = rgb(0xa85400);
pub(crate) const SELECTED_INK: Color32 = rgb(0x2a34c8);
pub(crate) const HIGHLIGHT: Color32 = c64::YELLOW;

pub(crate) fn paper(painter: &Painter, rect: Rect, edge: Color32) {
    framed(painter, rect, 3.0, edge, PAPER);
}

/// What a question asks, laid out to fill a rectangle.
pub(crate) struct Staff {
    view: ScoreView,
    rect: Rect,
}

impl Staff {
    /// The most points to a staff space at which `question` fits `room`.
    pub(crate) fn fitting_space(question: &Question, room: Vec2) -> f32 {
        (room / Vec2::from(Engraving::of(question, 0.0).size)).min_elem()
    }

    /// `largest` is the most points to a staff space.
    pub(crate) fn new(ctx: &Context, question: &Question, rect: Rect, largest: f32) -> Self {
        let tightest = Vec2::from(Engraving::of(question, 0.0).size);
        let fitting = (rect.size() / tightest).min_elem().min(largest);
        let space = shapes::in_whole_pixels(ctx, fitting);
        // A lone chord is not left at one end of a long empty staff.
        let enough = tightest.x + 4.0 * (question.steps.len() + 1) as f32;
        let engraving = Engraving::of(question, (rect.width() / space).min(enough));
        let view = ScoreView::centred(engraving, rect, space);
        Self { view, rect }
    }

    /// Paints it, with a band behind the step that is `sounding`.
    pub(crate) fn paint(&self, painter: &Painter, sounding: Option<usize>) {
        if let Some(notes) = sounding.and_then(|step| self.view.note_rect(0, step)) {
            let across = notes.x_range().expand(self.view.space / 2.0);
            let band = Rect::from_x_y_ranges(across, self.rect.y_range());
            painter.rect_filled(band, 4.0, HIGHLIGHT);
        }
        self.view.paint(painter, INK);
    }

    /// The x of the middle of a step's notes.
    pub(crate) fn column(&self, step: usize) -> Option<f32> {
        Some(
            self.view
                .at([*self.view.engraving.columns.get(step)?, 0.0])
                .x,
        )
    }
}

/// The notes of a question in words: for a caption, and for those who cannot see the staff.
pub(crate) fn spelled(question: &Question, naming: Naming) -> String {
    let name = |pitch: &Pitch| match question.topic().is_relative() && question.topic().has_key() {
        true => naming.note(pitch.name, question.key),
        false => naming.absolute(pitch.name),
    };
    let chord = |step: &Step| Vec::from_iter(step.pitches.iter().map(name)).join(" ");
    Vec::from_iter(question.steps.iter().map(chord)).join(", ")
}
