//! What the display adds in a game by voice: each tooth's note, the singer's pitch, and the way to a
//! microphone.

use egui::Ui;
use game::hippo_teeth::{Singing, View};
use game::microphone::Microphone;

use super::hippo::{COLUMNS, DARK_SKIN, GUM_Y_PX, INK, LCD, slab};
use super::layout::Layout;
use crate::canvas::{Canvas, area, bands, inside, share};
use crate::games::context::PlayContext;
use crate::games::frame::microphone_button;
use crate::games::item_names::ItemNames;
use crate::theme::c64;
use crate::widgets::DefaultFocus;

const PLAQUE_HEIGHT_PX: f32 = 42.0;
const GAUGE_Y_PX: f32 = 405.0;
/// In hundredths of the way from tooth to tooth.
const SEGMENT: i32 = 10;
const GAUGE_ENDS: [i32; 2] = [-40, 240];
const BUTTON_HEIGHT_PX: f32 = 46.0;

/// Each tooth's name over its root. It lights while its note is played, and fills while it is held.
pub(super) fn plaques(display: &Canvas, view: &View, singing: &Singing, names: ItemNames) {
    for (tooth, item) in view.items.into_iter().enumerate() {
        let across = [COLUMNS[tooth] - 39.0, 78.0];
        let down = [GUM_Y_PX - PLAQUE_HEIGHT_PX - 3.0, PLAQUE_HEIGHT_PX];
        let is_lit = singing.sounding == Some(tooth);
        let fill = if is_lit { c64::YELLOW } else { LCD };
        slab(display, area(across, down), 6.0, fill);
        let charge = f32::from(singing.charges[tooth]) / 100.0;
        let charged = area(across, share(down, [1.0 - charge, 1.0]));
        (display.clipped(charged)).rounded(area(across, down), 6.0, c64::CYAN);
        let (name, note) = (names.label(item), names.notes(item));
        let words = match note.filter(|it| *it != name) {
            Some(note) => format!("{name} · {note}"),
            None => name,
        };
        display.legible(&words, area(inside(across, 4.0), inside(down, 8.0)), INK);
    }
}

/// A row of segments on the lower lip, from low to high. They stand taller where a note sprays.
pub(super) fn gauge(display: &Canvas, singing: &Singing) {
    let [lowest, highest] = GAUGE_ENDS;
    let x = |place: i32| COLUMNS[0] + (COLUMNS[1] - COLUMNS[0]) * place as f32 / 100.0;
    let is_in_tune = |place: i32| singing.zones.iter().any(|it| it.contains(&place));
    let segment =
        |place: i32, height: f32| [x(place) - 4.0, GAUGE_Y_PX - height / 2.0, 8.0, height];
    for place in (lowest..=highest).step_by(SEGMENT as usize) {
        match is_in_tune(place) {
            true => display.rounded(segment(place, 14.0), 2.0, INK),
            false => display.rounded(segment(place, 6.0), 2.0, DARK_SKIN),
        }
    }
    if let Some(place) = singing.place {
        let nearest = (place + SEGMENT / 2).div_euclid(SEGMENT) * SEGMENT;
        let fill = match is_in_tune(place) {
            true => c64::LIGHT_GREEN,
            false => c64::YELLOW,
        };
        let [left, top, width, height] = segment(nearest.clamp(lowest, highest), 26.0);
        slab(display, [left, top - 7.0, width, height], 3.0, fill);
    }
}

/// While the game stands still for want of a microphone.
pub(super) fn request(ui: &mut Ui, cx: &mut PlayContext<'_>, layout: &Layout, singing: &Singing) {
    let advice = match singing.microphone {
        Microphone::Off => "This game listens. Nothing is recorded.",
        Microphone::Unavailable => "Nothing is coming from the microphone.",
        Microphone::Opening | Microphone::Open => return,
    };
    let (case, [across, down @ [top, height]]) = (&layout.case, bands(layout.result()));
    case.rounded(layout.result(), 12.0, INK);
    let title = area(across, share(down, [0.07, 0.265]));
    case.headline(ui, "Sing to play", title, c64::YELLOW);
    let line = area(inside(across, 10.0), share(down, [0.35, 0.5]));
    case.label(ui, advice, line, c64::WHITE);
    let row = [top + 0.916 * height - BUTTON_HEIGHT_PX, BUTTON_HEIGHT_PX];
    microphone_button(ui, cx, case.rect(area(inside(across, 18.0), row))).default_focus();
}
