//! The handheld's display.

use egui::Ui;
use game::hippo_teeth::{CLOUD_HEIGHTS, Incident, STEPS_PER_BEAT, TEETH, View};
use game::input::Action;
use game::topic::Item;

use super::figures::{self, burst};
use super::hippo::{self, COLUMNS, INK};
use super::layout::Layout;
use super::{pulse, singing};
use crate::canvas::{Band, Canvas, area, bands, inside, share};
use crate::games::context::PlayContext;
use crate::games::frame::{again_buttons, record_line};
use crate::games::item_names::ItemNames;
use crate::games::keys::cell;
use crate::stamps::strikes;
use crate::theme::{c64, motion};

const UPPER_LIP: Band = [118.0, 27.0];
const LOWER_LIP: Band = [398.0, 16.0];
const MOUTH: Band = [110.0, 300.0];
const BELOW_TOOTH_Y_PX: f32 = 240.0;
const BELOW_TONGUE_Y_PX: f32 = 300.0;

const AGAIN_HEIGHT_PX: f32 = 46.0;

pub(super) fn scene(ui: &Ui, display: &Canvas, view: &View, names: ItemNames) {
    let moves = motion(ui, 1.0) > 0.0;
    let beat = 2 + if moves { view.steps } else { 0 };
    let waggles_ears = match view.pulse {
        Some(_) => moves && view.steps.is_multiple_of(STEPS_PER_BEAT),
        None => beat % 12 < 2,
    };
    hippo::scenery(display);
    hippo::head(display, view.expression, waggles_ears);
    for column in 0..TEETH {
        hippo::tooth(display, column, view.rows[column]);
        figures::vet(display, column, view.vet == column);
        figures::tongue(display, column, false);
        (0..CLOUD_HEIGHTS - 1).for_each(|height| figures::cloud(display, column, height, false));
    }
    if let Some(pulse) = view.pulse {
        pulse::plaques(display, view, pulse);
        pulse::lamps(display, view);
    }
    if let Some(singing) = &view.singing {
        singing::plaques(display, view, singing, names);
        singing::gauge(display, singing);
    }
    if let Some(column) = view.tongue {
        figures::tongue(display, column, true);
    }
    match view.incident {
        Some(Incident::Caught { tooth }) => {
            burst(display, tooth, BELOW_TOOTH_Y_PX, "ZAP!", c64::YELLOW);
        }
        Some(Incident::Hurt { tooth }) if view.tongue.is_none() => {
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
}

pub(super) fn status(layout: &Layout, view: &View) {
    if !view.status.is_empty() && !view.is_over {
        let [across, down] = bands(layout.status());
        layout.case.rounded(layout.status(), 8.0, INK);
        let words = area(inside(across, 6.0), share(down, [0.17, 0.83]));
        layout.case.legible(view.status, words, c64::WHITE);
    }
}

/// Each tooth's name and notes on the lips, and its column as something to strike.
pub(super) fn teeth(ui: &mut Ui, cx: &mut PlayContext<'_>, display: &Canvas, view: &View) {
    let names = ItemNames::new(cx, view.tonic);
    for (tooth, item) in view.items.into_iter().enumerate() {
        let column = |width: f32| [COLUMNS[tooth] - width / 2.0, width];
        let name = names.label(item);
        let mut label = format!("Tooth {}: {name}, {} rows", tooth + 1, view.rows[tooth]);
        label.extend((view.worm == Some(tooth)).then_some(", the worm"));
        label.extend((view.tongue == Some(tooth)).then_some(", the tongue"));
        if view.singing.is_some() {
            display.describe(ui, area(column(110.0), MOUTH), &label);
            continue;
        }
        let lip = view.pulse.map_or(UPPER_LIP, |_| LOWER_LIP);
        display.legible(&name, area(column(92.0), lip), INK);
        if let Some(notes) = names.notes(item) {
            display.legible(&notes, area(column(100.0), LOWER_LIP), INK);
        }
        let rect = display.rect(area(column(110.0), MOUTH));
        let at_cursor = view.vet == tooth && cx.play.is_playing();
        if cx.play.ending().is_none() {
            for stamp in strikes(&cell(ui, rect, &label, at_cursor)) {
                cx.act_at(Action::Choose(tooth), stamp);
            }
        }
    }
}

/// The result shows at once. Its buttons come when the player has stopped spraying.
pub(super) fn result(ui: &mut Ui, cx: &mut PlayContext<'_>, layout: &Layout, view: &View) {
    let (case, names) = (&layout.case, ItemNames::new(cx, view.tonic));
    let [across, down @ [top, height]] = bands(layout.result());
    case.rounded(layout.result(), 12.0, INK);
    case.headline(
        ui,
        view.status,
        area(across, share(down, [0.07, 0.265])),
        c64::YELLOW,
    );
    let miss = |&(item, count): &(Item, u32)| format!("{} ×{count}", names.label(item));
    let misses = Vec::from_iter(view.misses.iter().map(miss));
    let misses = (!misses.is_empty()).then(|| format!("Missed: {}", misses.join(", ")));
    let rows = [[0.313, 0.434], [0.458, 0.579]].map(|it| share(down, it));
    for (line, row) in misses.into_iter().chain(record_line(cx)).zip(rows) {
        case.label(ui, &line, area(inside(across, 10.0), row), c64::WHITE);
    }
    if cx.play.ending().is_some() {
        let row = [top + 0.916 * height - AGAIN_HEIGHT_PX, AGAIN_HEIGHT_PX];
        again_buttons(ui, cx, case.rect(area(inside(across, 18.0), row)));
    }
}
