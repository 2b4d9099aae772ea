//! A score that is tapped or sung from.

use egui::{Rect, Ui};
use game::notation::{Layout, in_words};
use game::score::{Length, Score};

use super::layout::DrillScreen;
use crate::notation::{INK, ScoreView, paper};
use crate::theme::{c64, palette};
use crate::widgets::describe;

/// Only the bar at `place` is lit. A line that ran along the notes would do the reading.
pub(super) fn show(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    score: &Score,
    place: Option<f32>,
    rect: Rect,
) {
    let painter = ui.painter();
    paper(painter, rect, palette(ui).outline);
    let view = ScoreView::fit(
        ui,
        &Layout::of(score),
        rect.shrink(8.0),
        16.0 * screen.scale,
    );
    let is_reached = |start: Length| place.is_some_and(|it| it >= start.crotchets());
    let bars = score.bars.measures().into_iter().zip(view.measure_rects());
    if let Some((_, bar)) = bars.rev().find(|it| is_reached(it.0.start)) {
        painter.rect_filled(bar.intersect(rect.shrink(4.0)), 4.0, c64::YELLOW);
    }
    view.paint(painter, INK);
    describe(ui, rect, &in_words(score, screen.view.exercise.naming));
}
