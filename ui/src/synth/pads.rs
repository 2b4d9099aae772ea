//! The drum kit's pads, which say where each drum lies and play it.

use dsp::{KIT, KitDrum, PitchStep};
use egui::{Color32, Rect, Role, UiBuilder, vec2};

use super::panel::{FINGER_PX, Panel};
use super::switches::Switch;
use crate::handheld::is_touch;
use crate::pixels::{CENTRE, wrapped};
use crate::widgets::{cells, has_note, how_many_fit, scrolling};

const LEAST_WIDTH_PX: f32 = 92.0;
const MARGIN_PX: f32 = 3.0;

pub(super) fn show(panel: &mut Panel, rect: Rect) {
    let (scale, ink) = (panel.scale, panel.ink);
    let mut ui = panel.ui.new_child(UiBuilder::new().max_rect(rect));
    scrolling(&mut ui, MARGIN_PX, |ui| {
        let columns = how_many_fit(ui.available_width(), LEAST_WIDTH_PX * scale, 0.0);
        let filling = (rect.height() - 2.0 * MARGIN_PX) / KIT.len().div_ceil(columns) as f32;
        let least = if is_touch(ui) {
            FINGER_PX
        } else {
            0.7 * FINGER_PX * scale
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        for drums in KIT.chunks(columns) {
            let (_, rect) =
                ui.allocate_space(vec2(ui.available_width(), filling.floor().max(least)));
            let mut row = Panel {
                ui,
                edits: panel.edits,
                rect,
                scale,
                ink,
            };
            for (drum, place) in drums.iter().zip(cells(rect, columns, 1, 0.0)) {
                pad(&mut row, place, drum);
            }
        }
    });
}

fn pad(panel: &mut Panel, place: Rect, drum: &KitDrum) {
    let key = PitchStep::Absolute(drum.key);
    let pad = Switch {
        role: Role::Button,
        label: &format!("{}, on {key}", drum.name),
        name: &format!("{}\n{key}", drum.name),
        is_on: has_note(panel.edits.listening.played_notes, drum.key),
        is_in_use: true,
    };
    let response = pad.show(panel, place, face);
    // A click with no pointer is a key or a gamepad.
    let is_pressed =
        panel.ui.input(|input| input.pointer.primary_pressed()) && response.contains_pointer();
    if is_pressed || response.clicked() && response.interact_pointer_pos().is_none() {
        panel.edits.struck = Some(drum.key);
    }
}

fn face(panel: &Panel, name: &str, rect: Rect, ink: Color32) {
    let (drum, key) = name.split_once('\n').unwrap_or_default();
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.55);
    wrapped(panel.ui.painter(), drum, upper, panel.bold(), CENTRE, ink);
    wrapped(panel.ui.painter(), key, lower, panel.font(), CENTRE, ink);
}
