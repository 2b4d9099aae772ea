//! The things that music is written with, each in its place.

use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::glyph::{Glyph, Point};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    /// The glyph's [outline](Glyph::outline), scaled about its origin, which is put `at` a point.
    Glyph { glyph: Glyph, at: Point, scale: f32 },
    /// A stem, or a staff, ledger or bar line.
    Rule { min: Point, max: Point },
    /// The ends of its middle line. They are cut upright.
    Beam { from: Point, to: Point },
    /// Its middle lies `arch` below its ends, or above them if that is negative.
    Tie { from: Point, to: Point, arch: f32 },
}

/// What a symbol tells a reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Lines, clefs, signatures and bar numbers.
    Staff,
    /// A note head or its accidental, or a rest.
    Head,
    /// A stem, flag or dot.
    Value,
    Ledger,
    /// A beam, tie or triplet. It is counted to its first note.
    Link,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Symbol {
    pub shape: Shape,
    /// The step it belongs to, or in a score the note of its part. Those of none make an empty
    /// staff to write an answer on.
    pub step: Option<usize>,
    /// Of a score, from the top.
    pub part: usize,
    pub role: Role,
}

impl Shape {
    pub const STEM_THICKNESS: f32 = 0.12;
    pub const BEAM_THICKNESS: f32 = 0.5;
    /// At its ends. It is twice that in the middle.
    pub const TIE_THICKNESS: f32 = 0.11;

    pub(super) fn glyph(glyph: Glyph, at: Point) -> Self {
        let scale = 1.0;
        Self::Glyph { glyph, at, scale }
    }

    pub(super) fn across(left: f32, right: f32, y: f32, thickness: f32) -> Self {
        Self::Rule {
            min: [left, y - thickness / 2.0],
            max: [right, y + thickness / 2.0],
        }
    }

    pub(super) fn upright(left: f32, [one_end, other]: [f32; 2], thickness: f32) -> Self {
        Self::Rule {
            min: [left, one_end.min(other)],
            max: [left + thickness, one_end.max(other)],
        }
    }

    pub(super) fn of_staff(self) -> Symbol {
        Symbol {
            shape: self,
            step: None,
            part: 0,
            role: Role::Staff,
        }
    }

    pub(super) fn of_note(self, index: usize, role: Role) -> Symbol {
        Symbol {
            step: Some(index),
            role,
            ..self.of_staff()
        }
    }

    /// The top left and bottom right corners of its ink.
    pub fn bounds(&self) -> (Point, Point) {
        let between = |from: Point, to: Point, [above, below]: [f32; 2]| {
            let (top, bottom) = (from[1].min(to[1]), from[1].max(to[1]));
            ([from[0], top - above], [to[0], bottom + below])
        };
        match *self {
            Self::Rule { min, max } => (min, max),
            Self::Glyph { glyph, at, scale } => {
                let place = |[x, y]: Point| [at[0] + x * scale, at[1] + y * scale];
                (place(glyph.bounds().0), place(glyph.bounds().1))
            }
            Self::Beam { from, to } => between(from, to, [Self::BEAM_THICKNESS / 2.0; 2]),
            Self::Tie { from, to, arch } => {
                let reach = [-arch, arch].map(|it| it.max(0.0) + Self::TIE_THICKNESS);
                between(from, to, reach)
            }
        }
    }

    /// In its place, to be filled by the non-zero rule.
    pub fn outline(&self) -> BezPath {
        let point = |[x, y]: Point| kurbo::Point::from((x, y));
        let mut path = BezPath::new();
        match *self {
            Self::Rule { min, max } => {
                return Rect::from_points(point(min), point(max)).to_path(0.0);
            }
            Self::Glyph { glyph, at, scale } => {
                let moved = Affine::translate(point(at).to_vec2());
                return moved.pre_scale(scale.into()) * glyph.outline();
            }
            Self::Beam { from, to } => {
                let [first, others @ ..] = Self::beam_corners(from, to).map(point);
                path.move_to(first);
                others.into_iter().for_each(|corner| path.line_to(corner));
            }
            Self::Tie { from, to, arch } => {
                let [upper, lower] = Self::tie_strokes(from, to, arch);
                let edge = Self::TIE_THICKNESS / 2.0;
                let upper = upper.map(|[x, y]| point([x, y - edge]));
                let lower = lower.map(|[x, y]| point([x, y + edge]));
                path.move_to(upper[0]);
                path.curve_to(upper[1], upper[2], upper[3]);
                path.line_to(lower[3]);
                path.curve_to(lower[2], lower[1], lower[0]);
            }
        }
        path.close_path();
        path
    }

    /// Clockwise.
    pub fn beam_corners(from: Point, to: Point) -> [Point; 4] {
        let corners = [(from, -0.5), (to, -0.5), (to, 0.5), (from, 0.5)];
        corners.map(|([x, y], side)| [x, y + side * Self::BEAM_THICKNESS])
    }

    /// The upper and lower cubic curve that make a tie, when drawn with a pen of its thickness.
    pub fn tie_strokes(from: Point, to: Point, arch: f32) -> [[Point; 4]; 2] {
        let shoulder = ((to[0] - from[0]) / 4.0).min(2.0);
        [-0.5, 0.5].map(|side| {
            // A cubic curve goes three quarters of the way to its control points.
            let pull = (arch + side * Self::TIE_THICKNESS) / 0.75;
            let first = [from[0] + shoulder, from[1] + pull];
            [from, first, [to[0] - shoulder, to[1] + pull], to]
        })
    }
}

impl Symbol {
    pub(super) fn moved(mut self, [right, down]: Point) -> Self {
        let shift = |point: &mut Point| *point = [point[0] + right, point[1] + down];
        match &mut self.shape {
            Shape::Glyph { at, .. } => shift(at),
            Shape::Rule { min: from, max: to }
            | Shape::Beam { from, to }
            | Shape::Tie { from, to, .. } => [from, to].into_iter().for_each(shift),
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

/// The top and bottom of the ink between two x, or of `least` if that reaches further.
pub(super) fn reach_between(
    symbols: &[Symbol],
    [left, right]: [f32; 2],
    least: [f32; 2],
) -> [f32; 2] {
    let boxes = symbols.iter().map(|symbol| symbol.shape.bounds());
    let between = boxes.filter(|(min, max)| min[0] < right && max[0] > left);
    between.fold(least, |[top, bottom], (min, max)| {
        [top.min(min[1]), bottom.max(max[1])]
    })
}
