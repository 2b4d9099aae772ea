//! What every game on the projector is drawn on.

use egui::{Color32, Ui};
use game::teams::Teams;

use crate::canvas::{Band, Canvas};
use crate::theme::c64;

/// Of the drawing, whatever the screen's.
pub(super) const HEIGHT_PX: f32 = 540.0;
pub(super) const BUTTONS: Band = [498.0, 42.0];
const MARGIN_PX: f32 = 10.0;

/// Black reads well on each. The first two are those of Chordcentration's meters.
pub(crate) const TEAM_COLOURS: [Color32; Teams::MOST] = [
    c64::YELLOW,
    c64::LIGHT_BLUE,
    c64::LIGHT_GREEN,
    c64::LIGHT_RED,
    c64::CYAN,
    c64::ORANGE,
];

/// A drawing that fills the room that is left.
pub(super) fn canvas(ui: &Ui) -> Canvas {
    let room = ui.available_rect_before_wrap().shrink(MARGIN_PX);
    Canvas::widening(ui.painter(), room, HEIGHT_PX, 760.0..=1100.0)
}
