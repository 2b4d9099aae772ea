//! The things that music is written with, each in its place.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::glyph::{Glyph, Point};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    /// The glyph's [outline](Glyph::outline), scaled about its origin, which is put `at` a point.
    Glyph { glyph: Glyph, at: Point, scale: f32 },
    /// A staff, ledger or bar line.
    Rule { min: Point, max: Point },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Symbol {
    pub shape: Shape,
    /// The step it belongs to. Those of no step make an empty staff to write an answer on.
    pub step: Option<usize>,
}

impl Shape {
    pub(super) fn across(left: f32, right: f32, y: f32, thickness: f32) -> Self {
        Self::Rule {
            min: [left, y - thickness / 2.0],
            max: [right, y + thickness / 2.0],
        }
    }

    /// The top left and bottom right corners of its ink.
    pub fn bounds(&self) -> (Point, Point) {
        match *self {
            Self::Rule { min, max } => (min, max),
            Self::Glyph { glyph, at, scale } => {
                let place = |[x, y]: Point| [at[0] + x * scale, at[1] + y * scale];
                (place(glyph.bounds().0), place(glyph.bounds().1))
            }
        }
    }

    /// In its place, to be filled by the non-zero rule.
    pub fn outline(&self) -> BezPath {
        let point = |[x, y]: Point| kurbo::Point::from((x, y));
        match *self {
            Self::Rule { min, max } => Rect::from_points(point(min), point(max)).to_path(0.0),
            Self::Glyph { glyph, at, scale } => {
                let moved = Affine::translate(point(at).to_vec2());
                moved.pre_scale(scale.into()) * glyph.outline()
            }
        }
    }
}

impl Symbol {
    pub(super) fn moved(mut self, [right, down]: Point) -> Self {
        let shift = |point: &mut Point| *point = [point[0] + right, point[1] + down];
        match &mut self.shape {
            Shape::Glyph { at, .. } => shift(at),
            Shape::Rule { min, max } => [min, max].into_iter().for_each(shift),
        }
        self
    }
}

/// The corners of the ink of all of them.
pub(super) fn bounds(symbols: &[Symbol]) -> (Point, Point) {
    let union = |(min, max): (Point, Point), (other_min, other_max): (Point, Point)| {
        let min = [0, 1].map(|axis| min[axis].min(other_min[axis]));
        (min, [0, 1].map(|axis| max[axis].max(other_max[axis])))
    };
    let boxes = symbols.iter().map(|symbol| symbol.shape.bounds());
    boxes.reduce(union).unwrap_or_default()
}
