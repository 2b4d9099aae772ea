//! The bands of the drill's screen from top to bottom, and what each of them draws from.

use egui::{Painter, Rect};
use game::drill::{Drill, ExerciseView};

use crate::canvas::Canvas;
use crate::pixels::{WHOLE, framed, part};
use crate::theme::{Palette, palette};

pub(super) const STATUS_HEIGHT: f32 = 30.0;
pub(super) const PANEL_TOP: f32 = 38.0;
pub(super) const PANEL_HEIGHT: f32 = 238.0;
pub(super) const TOOLS_TOP: f32 = 284.0;
pub(super) const TOOLS_HEIGHT: f32 = 36.0;
pub(super) const CHOICES_TOP: f32 = 332.0;
pub(super) const CHOICES_HEIGHT: f32 = 118.0;
pub(super) const PIANO_TOP: f32 = 460.0;
pub(super) const HEIGHT: f32 = 534.0;

pub(super) struct DrillScreen<'a> {
    pub(super) drill: &'a Drill,
    pub(super) exercise: ExerciseView<'a>,
    pub(super) canvas: Canvas,
    pub(super) colours: &'a Palette,
}

/// Draws a bar's frame, and returns the `share` of its inside that is to be filled.
pub(super) fn empty_bar(painter: &Painter, rect: Rect, border: f32, gap: f32, share: f32) -> Rect {
    let colours = palette(painter.ctx());
    framed(painter, rect, border, colours.outline, colours.well);
    part(rect.shrink(border + gap), [0.0, share], WHOLE)
}
