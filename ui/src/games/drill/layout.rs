//! The bands of the drill's screen from top to bottom, and what each of them draws from.

use egui::{Color32, Painter, Rect};
use game::drill::View;

use crate::canvas::{Band, Canvas};
use crate::pixels::{WHOLE, framed, part};
use crate::theme::palette;

pub(super) const STATUS: Band = [0.0, 30.0];
pub(super) const PANEL_TOP_PX: f32 = 38.0;
pub(super) const PANEL_HEIGHT_PX: f32 = 238.0;
pub(super) const TOOLS: Band = [284.0, 36.0];
pub(super) const CHOICES: Band = [332.0, 118.0];
pub(super) const PIANO: Band = [460.0, 74.0];
pub(super) const HEIGHT_PX: f32 = 534.0;

pub(super) struct DrillScreen<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) canvas: Canvas,
}

/// A bar that is filled to `share`, with a `gap` between that and its border.
pub(super) fn bar(painter: &Painter, rect: Rect, border: f32, gap: f32, share: f32, ink: Color32) {
    let colours = palette(painter.ctx());
    framed(painter, rect, border, colours.outline, colours.well);
    let filled = part(rect.shrink(border + gap), [0.0, share], WHOLE);
    painter.rect_filled(filled, 0.0, ink);
}
