//! The teams' tiles under a quiz.

use egui::{Align2, Painter, Rect, Ui};
use game::input::Action;
use game::teams::Teams;

use super::layout::TEAM_COLOURS;
use crate::games::context::PlayContext;
use crate::pixels::{fitted, framed, lettering, part};
use crate::stage::Stage;
use crate::theme::c64;
use crate::widgets::control;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, teams: &Teams, room: Rect) {
    let count = teams.scores().len() as f32;
    let stride = (room.width() / count).min(room.height() * 3.6);
    let first = room.center().x - stride * count / 2.0;
    for (team, (name, points)) in teams.scores().enumerate() {
        let left = first + stride * team as f32;
        let rect = Rect::from_x_y_ranges(left + 4.0..=left + stride - 4.0, room.y_range());
        tile(ui.painter(), rect, team, name, points);
        // The labels hold no score, so that the focus stays put when it changes.
        if control(ui, rect, &format!("A point for {name}")).clicked() {
            cx.act(Action::GivePoint(team));
        }
        let corner = part(rect, [0.0, 1.0], [0.6, 0.92]);
        let side = corner.height();
        let [minus, key] = [rect.left() + side * 0.25, rect.right() - side * 1.25]
            .map(|x| Rect::from_x_y_ranges(x..=x + side, corner.y_range()));
        for (place, sign) in [(minus, "−"), (key, "+")] {
            framed(ui.painter(), place, 2.0, c64::BLACK, c64::BLACK);
            fitted(ui.painter(), sign, place, Align2::CENTER_CENTER, c64::WHITE);
        }
        if control(ui, minus, &format!("A point off {name}")).clicked() {
            cx.act(Action::TakePoint(team));
        }
    }
}

fn tile(painter: &Painter, rect: Rect, team: usize, name: &str, points: usize) {
    framed(
        painter,
        rect,
        3.0,
        c64::BLACK,
        TEAM_COLOURS[team % Teams::MOST],
    );
    let (middle, ink) = (Align2::CENTER_CENTER, c64::BLACK);
    fitted(
        painter,
        name,
        part(rect, [0.05, 0.95], [0.06, 0.42]),
        middle,
        ink,
    );
    let place = part(rect, [0.3, 0.7], [0.45, 0.93]);
    lettering(painter, &points.to_string(), place, middle, ink);
}

/// The quiz's art, 300 by 200: a screen with a question, and the heads of a class.
pub(super) fn poster(stage: &Stage) {
    stage.rounded([28.0, 6.0, 244.0, 7.0], 3.0, c64::LIGHT_GREY);
    stage.rounded([36.0, 13.0, 228.0, 124.0], 0.0, c64::BLUE);
    stage.lettering("?", [110.0, 22.0, 80.0, 68.0], c64::WHITE);
    for (team, points) in ["3", "5", "4"].into_iter().enumerate() {
        let left = 48.0 + 70.0 * team as f32;
        stage.rounded([left, 98.0, 64.0, 30.0], 3.0, TEAM_COLOURS[team]);
        stage.lettering(points, [left, 102.0, 64.0, 22.0], c64::BLACK);
    }
    let stage = stage.clipped([0.0, 0.0, 300.0, 200.0]);
    for (seat, shirt) in TEAM_COLOURS.into_iter().enumerate() {
        let x = 27.0 + 49.0 * seat as f32;
        if seat % 3 == 1 {
            stage.line(&[[x + 14.0, 192.0], [x + 25.0, 150.0]], 8.0, shirt);
            stage.disc([x + 26.0, 146.0], 5.5, c64::LIGHT_RED);
        }
        stage.ellipse([x, 202.0], [21.0, 20.0], shirt);
        let hair = [c64::BROWN, c64::ORANGE, c64::DARK_GREY, c64::GREY][seat % 4];
        stage.disc([x, 170.0], 14.0, hair);
    }
}
