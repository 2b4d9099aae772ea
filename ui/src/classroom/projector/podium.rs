//! The end of a game: who won, as a bar for each team.

use app::Command;
use egui::{Align2, Response, Ui};
use game::teams::Standing;

use super::layout::TEAM_COLOURS;
use crate::games::context::PlayContext;
use crate::pixels::{fitted, framed};
use crate::stage::Stage;
use crate::theme::{c64, palette};
use crate::widgets::{Button, describe};

/// Leaves the stage free from 400 down.
pub(super) fn show(ui: &mut Ui, stage: &Stage, width: f32, standings: &[Standing<'_>]) {
    let colours = palette(ui.ctx());
    let verdict = Standing::verdict(standings);
    let top = if standings.is_empty() { 190.0 } else { 16.0 };
    let banner = [20.0, top, width - 40.0, 76.0];
    stage.lettering(&verdict, banner, colours.accent);
    describe(ui, stage.rect(banner), &verdict);

    let best = standings.first().map_or(0, |first| first.points).max(1);
    let stride = (300.0 / standings.len() as f32).min(110.0);
    let first = 255.0 - stride * standings.len() as f32 / 2.0;
    for (row, standing) in standings.iter().enumerate() {
        let (top, height) = (first + stride * row as f32, stride - 10.0);
        let words = height.min(56.0);
        let middle = top + (height - words) / 2.0;
        let (rank, points) = (standing.rank.to_string(), standing.points.to_string());
        stage.lettering(&rank, [10.0, middle, 60.0, words], colours.muted);
        let name = stage.rect([80.0, middle, width * 0.32, words]);
        let painter = &stage.painter;
        fitted(
            painter,
            standing.name,
            name,
            Align2::LEFT_CENTER,
            colours.text,
        );
        let left = 95.0 + width * 0.32;
        let length = 10.0 + (width - left - 140.0) * standing.points as f32 / best as f32;
        let (bar, fill) = (
            [left, top, length, height],
            TEAM_COLOURS[standing.team % TEAM_COLOURS.len()],
        );
        framed(painter, stage.rect(bar), 3.0, c64::BLACK, fill);
        let place = [left + length + 8.0, middle, 110.0, words];
        stage.lettering(&points, place, colours.text);
        let line = format!("Place {rank}: {}, {points}", standing.name);
        describe(ui, stage.rect([0.0, top, width, height]), &line);
    }
}

/// Draws Leave and Play again, and returns the latter.
pub(super) fn buttons(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    stage: &Stage,
    width: f32,
) -> Response {
    let at = |left: f32| stage.rect([width / 2.0 + left, 498.0, 230.0, 42.0]);
    let again = Button::new("Play again").primary().show_at(ui, at(-240.0));
    if Button::new("Leave").show_at(ui, at(10.0)).clicked() {
        cx.run(Command::Back);
    }
    again
}
