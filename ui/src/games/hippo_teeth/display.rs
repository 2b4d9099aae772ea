//! The handheld's display.

use egui::Ui;
use game::hippo_teeth::{CLOUD_HEIGHTS, Incident, TEETH, View};
use game::input::Action;
use game::topic::Item;

use super::figures::{self, burst};
use super::hippo::{self, COLUMNS, INK};
use crate::canvas::{Area, Band, Canvas, area};
use crate::games::context::PlayContext;
use crate::games::frame::{again_buttons, record_line};
use crate::games::item_names::ItemNames;
use crate::games::keys::cell;
use crate::theme::{c64, motion};

const STATUS_PLATE: Area = [6.0, 8.0, 122.0, 28.0];
const STATUS: Area = [12.0, 13.0, 110.0, 18.0];
const UPPER_LIP: Band = [118.0, 27.0];
const LOWER_LIP: Band = [398.0, 16.0];
const MOUTH: Band = [110.0, 300.0];
const BELOW_TOOTH_Y_PX: f32 = 240.0;
const BELOW_TONGUE_Y_PX: f32 = 300.0;

const RESULT_PLATE: Area = [90.0, 226.0, 340.0, 166.0];
const VERDICT: Area = [90.0, 238.0, 340.0, 32.0];
const RESULT_LINES: [Area; 2] = [[100.0, 278.0, 320.0, 20.0], [100.0, 302.0, 320.0, 20.0]];
const AGAIN: Area = [108.0, 332.0, 304.0, 46.0];

pub(super) fn scene(ui: &Ui, display: &Canvas, view: &View) {
    let moves = motion(ui, 1.0) > 0.0;
    let beat = 2 + if moves { view.steps } else { 0 };
    hippo::scenery(display);
    hippo::head(display, view.expression, beat);
    for column in 0..TEETH {
        hippo::tooth(display, column, view.rows[column]);
        figures::vet(display, column, view.vet == column);
        figures::tongue(display, column, false);
        (0..CLOUD_HEIGHTS - 1).for_each(|height| figures::cloud(display, column, height, false));
    }
    if let Some(column) = view.tongue {
        figures::tongue(display, column, true);
    }
    match view.incident {
        Some(Incident::Caught { tooth }) => {
            burst(display, tooth, BELOW_TOOTH_Y_PX, "ZAP!", c64::YELLOW);
        }
        Some(Incident::Hurt { tooth }) if view.by_ear => {
            burst(display, tooth, BELOW_TOOTH_Y_PX, "OW!", c64::LIGHT_RED);
        }
        Some(Incident::Blocked { column }) => {
            burst(display, column, BELOW_TONGUE_Y_PX, "PFFT", c64::WHITE);
        }
        Some(Incident::Hurt { .. }) | None => {}
    }
    if let Some(column) = view.worm {
        figures::worm(display, column, view.rows[column], beat);
    }
    if let Some(cloud) = view.cloud {
        figures::cloud(display, cloud.column, cloud.height, true);
    }
    if !view.status.is_empty() && !view.is_over {
        display.rounded(STATUS_PLATE, 8.0, INK);
        display.text(view.status, STATUS, c64::WHITE);
    }
}

/// Each tooth's name and notes on the lips, and its column as something to click.
pub(super) fn teeth(ui: &mut Ui, cx: &mut PlayContext<'_>, display: &Canvas, view: &View) {
    let names = ItemNames::new(cx, view.tonic);
    for (tooth, item) in view.items.into_iter().enumerate() {
        let column = |width: f32| [COLUMNS[tooth] - width / 2.0, width];
        let name = names.label(item);
        display.text(&name, area(column(92.0), UPPER_LIP), INK);
        if let Some(notes) = names.notes(item) {
            display.text(&notes, area(column(100.0), LOWER_LIP), INK);
        }

        let mut label = format!("Tooth {}: {name}, {} rows", tooth + 1, view.rows[tooth]);
        label.extend((view.worm == Some(tooth)).then_some(", the worm"));
        label.extend((view.tongue == Some(tooth)).then_some(", the tongue"));
        let rect = display.rect(area(column(110.0), MOUTH));
        let at_cursor = view.vet == tooth && cx.play.is_playing();
        if cx.play.ending().is_none() && cell(ui, rect, &label, at_cursor).clicked() {
            cx.act(Action::Choose(tooth));
        }
    }
}

/// The result shows at once. Its buttons come when the player has stopped spraying.
pub(super) fn result(ui: &mut Ui, cx: &mut PlayContext<'_>, display: &Canvas, view: &View) {
    let names = ItemNames::new(cx, view.tonic);
    display.rounded(RESULT_PLATE, 12.0, INK);
    display.headline(ui, view.status, VERDICT, c64::YELLOW);
    let miss = |&(item, count): &(Item, u32)| format!("{} ×{count}", names.label(item));
    let misses = Vec::from_iter(view.misses.iter().map(miss));
    let misses = (!misses.is_empty()).then(|| format!("Missed: {}", misses.join(", ")));
    for (line, place) in misses.into_iter().chain(record_line(cx)).zip(RESULT_LINES) {
        display.label(ui, &line, place, c64::WHITE);
    }
    if cx.play.ending().is_some() {
        again_buttons(ui, cx, display.rect(AGAIN));
    }
}
