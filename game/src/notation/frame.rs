//! What stands around the notes: staff and bar lines, braces, and figures.

use super::{Glyph, Point, Shape};
use crate::score::Metre;

pub(super) const STAFF_LINE: f32 = 0.13;
pub(super) const BAR_LINE: f32 = 0.16;
const THICK_BAR_LINE: f32 = 0.5;
/// Both lines, and the gap between them.
pub(super) const FINAL_BAR_LINE: f32 = BAR_LINE + 0.4 + THICK_BAR_LINE;
/// The room for a grand staff's brace, and from the brace to the staves.
pub(super) const BRACE_INDENT: f32 = 1.4;
const BRACE_GAP: f32 = 0.25;
/// The y of a staff's middle line, which is the only one that a drum has.
pub(super) const MIDDLE: f32 = 2.0;

pub(super) fn staff_line(y: f32, right: f32) -> Shape {
    Shape::across(0.0, right, y, STAFF_LINE)
}

pub(super) fn five_lines(top: f32, right: f32) -> [Shape; 5] {
    [0.0, 1.0, 2.0, 3.0, 4.0].map(|spaces| staff_line(top + spaces, right))
}

/// From one staff line `down` to another.
pub(super) fn bar_line(right: f32, down: [f32; 2]) -> Shape {
    through(right, down, BAR_LINE)
}

pub(super) fn final_bar_line(right: f32, down: [f32; 2]) -> [Shape; 2] {
    let thin = bar_line(right - FINAL_BAR_LINE + BAR_LINE, down);
    [thin, through(right, down, THICK_BAR_LINE)]
}

fn through(right: f32, [top, bottom]: [f32; 2], thickness: f32) -> Shape {
    let down = [top - STAFF_LINE / 2.0, bottom + STAFF_LINE / 2.0];
    Shape::upright(right - thickness, down, thickness)
}

/// With the line that joins the staves, which start at x = 0.
pub(super) fn brace([top, bottom]: [f32; 2]) -> [Shape; 2] {
    let scale = (bottom - top) / -Glyph::Brace.bounds().0[1];
    let x = (-BRACE_GAP - Glyph::Brace.width() * scale).max(-BRACE_INDENT);
    let (glyph, at) = (Glyph::Brace, [x, bottom]);
    let joint = bar_line(BAR_LINE, [top, bottom]);
    [joint, Shape::Glyph { glyph, at, scale }]
}

/// The digits of `value` from an origin, and their width.
pub(super) fn number(value: usize, [left, y]: Point, scale: f32) -> (Vec<Shape>, f32) {
    let (mut shapes, mut width) = (Vec::new(), 0.0);
    for glyph in value.to_string().bytes().map(|it| Glyph::Digit(it - b'0')) {
        let at = [left + width, y];
        shapes.push(Shape::Glyph { glyph, at, scale });
        width += glyph.width() * scale;
    }
    (shapes, width)
}

/// On a staff whose top line is at y = 0.
pub(super) fn time_signature(metre: Metre, left: f32) -> Vec<Shape> {
    let row = |value: u8, at| number(value.into(), at, 1.0);
    let width = |value| row(value, [0.0; 2]).1;
    let widest = width(metre.count()).max(width(metre.unit()));
    let centred = |(value, y)| row(value, [left + (widest - width(value)) / 2.0, y]).0;
    let rows = [(metre.count(), MIDDLE - 1.0), (metre.unit(), MIDDLE + 1.0)];
    rows.into_iter().flat_map(centred).collect()
}
