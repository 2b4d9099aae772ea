//! The teams' tiles under a quiz.

use egui::{Painter, Rect, Ui};
use game::input::Action;
use game::teams::Teams;

use crate::games::context::PlayContext;
use crate::games::projector::TEAM_COLOURS;
use crate::pixels::{CENTRE, WHOLE, fitted, framed, lettering, part};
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
        let corner = part(rect, WHOLE, [0.6, 0.92]);
        let side = corner.height();
        let [minus, plus] = [rect.left() + side * 0.25, rect.right() - side * 1.25]
            .map(|x| Rect::from_x_y_ranges(x..=x + side, corner.y_range()));
        for (place, sign) in [(minus, "−"), (plus, "+")] {
            framed(ui.painter(), place, 2.0, c64::BLACK, c64::BLACK);
            fitted(ui.painter(), sign, place, CENTRE, c64::WHITE);
        }
        if control(ui, minus, &format!("A point off {name}")).clicked() {
            cx.act(Action::TakePoint(team));
        }
    }
}

fn tile(painter: &Painter, rect: Rect, team: usize, name: &str, points: usize) {
    let fill = TEAM_COLOURS[team % Teams::MOST];
    framed(painter, rect, 3.0, c64::BLACK, fill);
    let title = part(rect, [0.05, 0.95], [0.06, 0.42]);
    fitted(painter, name, title, CENTRE, c64::BLACK);
    let place = part(rect, [0.3, 0.7], [0.45, 0.93]);
    lettering(painter, &points.to_string(), place, CENTRE, c64::BLACK);
}
