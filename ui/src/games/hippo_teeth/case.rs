//! The handheld's case, with its readouts and buttons.

use egui::{Color32, Ui, Vec2, vec2};
use game::hippo_teeth::{Bonus, View};
use game::input::{Action, Direction};

use super::hippo::{self, INK, LCD};
use crate::canvas::{Area, Band, Canvas, area, grown, inside};
use crate::games::context::PlayContext;
use crate::games::item_names::ItemNames;
use crate::games::keys::cell;
use crate::theme::{c64, rgb};
use crate::widgets::Button;

pub(super) const SIZE_PX: Vec2 = vec2(788.0, 444.0);
const THICKNESS_PX: f32 = 6.0;
const DISPLAY: Area = [134.0, 14.0, hippo::SIZE_PX.x, hippo::SIZE_PX.y];
const BEZEL: Area = [127.0, 7.0, hippo::SIZE_PX.x + 14.0, hippo::SIZE_PX.y + 12.0];
/// The columns on either side of the display.
const LEFT: Band = [16.0, 100.0];
const RIGHT: Band = [672.0, 100.0];
const UPPER_READOUT: Band = [30.0, 63.0];
const LOWER_READOUT: Band = [104.0, 63.0];
const REPLAY_BUTTONS: Band = [214.0, 38.0];
const ROUND_BUTTONS_Y_PX: f32 = 340.0;
const BUTTON_TRAVEL_PX: f32 = 4.0;

const PLASTIC: Color32 = rgb(0xffc933);
const SHADE: Color32 = rgb(0xd6931c);
const RED: Color32 = rgb(0xcc2b2b);

/// Paints the bare case, and returns its display.
pub(super) fn shell(canvas: &Canvas) -> Canvas {
    canvas.rounded(
        [0.0, THICKNESS_PX, SIZE_PX.x, SIZE_PX.y - THICKNESS_PX],
        46.0,
        SHADE,
    );
    canvas.rounded(
        [0.0, 0.0, SIZE_PX.x, SIZE_PX.y - THICKNESS_PX],
        46.0,
        PLASTIC,
    );
    canvas.rounded(BEZEL, 14.0, INK);
    canvas.inset(DISPLAY)
}

pub(super) fn readouts(ui: &mut Ui, cx: &PlayContext<'_>, canvas: &Canvas, view: &View) {
    let mut figure = |column, row: Band, name, value: String| {
        readout(ui, canvas, area(column, row), name, &value);
        let window = area(inside(column, 6.0), [row[0] + 29.0, 24.0]);
        canvas.lettering(&value, window, INK);
    };
    let key_row = if let Some(left) = view.worms_left {
        figure(LEFT, UPPER_READOUT, "Worms left", left.to_string());
        UPPER_READOUT
    } else {
        let table = cx.play.record_table();
        let record = table.and_then(|table| cx.session.progress.record(&table));
        let best = record.unwrap_or(0).max(view.score);
        figure(LEFT, UPPER_READOUT, "Score", view.score.to_string());
        figure(LEFT, LOWER_READOUT, "High score", best.to_string());
        match view.bonus {
            Bonus::SecondsLeft(left) => figure(RIGHT, UPPER_READOUT, "Bonus!", format!("{left} s")),
            Bonus::WormsToGo(worms) => figure(RIGHT, UPPER_READOUT, "Bonus in", worms.to_string()),
        }
        LOWER_READOUT
    };
    if let Some(key) = ItemNames::new(cx, view.tonic).key() {
        readout(ui, canvas, area(RIGHT, key_row), "Key", &key);
        let window = area(inside(RIGHT, 7.0), [key_row[0] + 30.0, 22.0]);
        canvas.text(&key, window, INK);
    }
}

/// A caption over an empty window, for `value` to be written in.
fn readout(ui: &mut Ui, canvas: &Canvas, place: Area, name: &str, value: &str) {
    let [left, top, width, height] = place;
    let window = [left, top + 19.0, width, height - 19.0];
    canvas.text(name, [left, top, width, 17.0], INK);
    canvas.rounded(window, 8.0, INK);
    canvas.rounded(grown(window, -3.0), 5.0, LCD);
    canvas.describe(ui, place, &format!("{name}: {value}"));
}

pub(super) fn buttons(ui: &mut Ui, cx: &mut PlayContext<'_>, canvas: &Canvas, view: &View) {
    let [left, right] = [Direction::Left, Direction::Right].map(Action::Move);
    for (name, sign, action, x, radius, fill) in [
        ("Left", "◀", left, 36.0, 26.0, c64::BLUE),
        ("Right", "▶", right, 94.0, 26.0, c64::BLUE),
        ("Spray", "Spray", Action::Confirm, 724.0, 44.0, RED),
    ] {
        let square = grown([x, ROUND_BUTTONS_Y_PX, 0.0, 0.0], radius);
        let response = cell(ui, canvas.rect(square), name, false);
        let is_down = response.is_pointer_button_down_on();
        let y = ROUND_BUTTONS_Y_PX + if is_down { BUTTON_TRAVEL_PX } else { 0.0 };
        canvas.disc(
            [x, ROUND_BUTTONS_Y_PX + BUTTON_TRAVEL_PX],
            radius + 2.0,
            INK,
        );
        canvas.disc([x, y], radius, fill);
        let cap = area(inside([x - radius, 2.0 * radius], 6.0), [y - 13.0, 26.0]);
        canvas.text(sign, cap, c64::WHITE);
        if response.clicked() {
            cx.act(action);
        }
    }
    if !view.by_ear {
        for slit in (0..5).map(|it| [200.0 + 13.0 * it as f32, 5.0]) {
            canvas.rounded(area(inside(LEFT, 14.0), slit), 2.5, SHADE);
            canvas.rounded(area(inside(RIGHT, 14.0), slit), 2.5, SHADE);
        }
        return;
    }
    let mut button = |text, key, column| {
        canvas.button(ui, Button::new(text).key(key), area(column, REPLAY_BUTTONS))
    };
    if view.tonic.is_some() && button("The key", "K", RIGHT) {
        cx.act(Action::ReplayContext);
    }
    if button("Replay", "R", LEFT) {
        cx.act(Action::Replay);
    }
}
