//! What the display adds in a game of rhythm: the beat, the teeth's cells, and how a press was timed.

use egui::{Color32, Ui};
use game::hippo_teeth::{Pulse, STEPS_PER_BEAT, Timing, Verdict, View};

use super::hippo::{COLUMNS, DARK_SKIN, GUM_Y_PX, INK, slab};
use super::layout::Layout;
use crate::canvas::{Canvas, area, bands, inside, nth_band, share};
use crate::games::cells;
use crate::theme::c64;

const PLAQUE_HEIGHT_PX: f32 = 42.0;
const LAMPS_Y_PX: f32 = 93.0;
/// Five of the gauge's segments span the window, and two lie beyond it on each side.
const SEGMENTS: usize = 9;
const SEGMENT_PERCENT: f32 = 40.0;

/// Each tooth's cell over its root, where the worm cannot eat it.
pub(super) fn plaques(display: &Canvas, view: &View, pulse: Pulse) {
    for (tooth, cell) in view.items.into_iter().enumerate() {
        let top = GUM_Y_PX - PLAQUE_HEIGHT_PX - 3.0;
        let plaque = [COLUMNS[tooth] - 39.0, top, 78.0, PLAQUE_HEIGHT_PX];
        let is_lit = pulse.echo == Some(tooth);
        slab(
            display,
            plaque,
            6.0,
            if is_lit { c64::YELLOW } else { c64::WHITE },
        );
        cells::paint(
            &display.painter,
            cell,
            pulse.division,
            display.rect(plaque).shrink(3.0 * display.scale()),
            INK,
        );
    }
}

/// Two lights close in on a third, which flashes on the beat, so that it can be seen coming.
pub(super) fn lamps(display: &Canvas, view: &View) {
    let to_go = (STEPS_PER_BEAT - view.steps % STEPS_PER_BEAT) % STEPS_PER_BEAT;
    let furthest = STEPS_PER_BEAT as i32 - 1;
    for place in -furthest..=furthest {
        let out = place.signum() as f32 * 5.0 + place as f32 * 13.0;
        let (centre, radius) = (
            [COLUMNS[1] + out, LAMPS_Y_PX],
            if place == 0 { 8.0 } else { 4.0 },
        );
        if place.unsigned_abs() == to_go && !view.is_over {
            display.disc(centre, radius + 2.5, INK);
            display.disc(centre, radius, c64::YELLOW);
        } else {
            display.disc(centre, radius - 1.0, DARK_SKIN);
        }
    }
}

/// The verdict on the latest press, over a gauge from early to late.
pub(super) fn gauge(ui: &mut Ui, layout: &Layout, timing: Timing) {
    let (case, plate) = (&layout.case, layout.timing());
    let [across, down] = bands(plate);
    let ink = match timing.verdict {
        Verdict::OnTheBeat => c64::LIGHT_GREEN,
        Verdict::Early | Verdict::Late | Verdict::Jammed => c64::LIGHT_RED,
    };
    case.rounded(plate, 8.0, INK);
    let across = inside(across, 6.0);
    case.label(
        ui,
        timing.verdict.word(),
        area(across, share(down, [0.08, 0.56])),
        ink,
    );
    let middle = SEGMENTS / 2;
    let lit = (middle as f32 + timing.error_percent as f32 / SEGMENT_PERCENT).round();
    for segment in 0..SEGMENTS {
        let is_in_window = segment.abs_diff(middle) as f32 * SEGMENT_PERCENT < 100.0;
        let (fill, height) = match segment == (lit as usize).min(SEGMENTS - 1) {
            true => (ink, [0.58, 0.92]),
            false if is_in_window => (c64::GREY, [0.65, 0.85]),
            false => (Color32::from_white_alpha(50), [0.7, 0.8]),
        };
        let column = nth_band(across, segment, SEGMENTS, 2.0);
        case.rounded(area(column, share(down, height)), 1.0, fill);
    }
}
