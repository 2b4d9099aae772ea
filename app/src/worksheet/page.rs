//! A page as a list of marks, in points from its top left corner.

use game::notation::{self, Engraving, Point, Segment, Shape};

use super::text::Line;

/// Red, green and blue.
pub(super) type Ink = [u8; 3];

pub(super) const BLACK: Ink = [0, 0, 0];
/// Dark enough to survive a photocopier.
pub(super) const GREY: Ink = [90, 90, 90];
/// The answers in the key, which are bold as well.
pub(super) const RED: Ink = [176, 16, 32];

#[derive(Debug, Clone)]
pub(super) enum Mark {
    /// It starts at the left end of its baseline.
    Text(Line, Point),
    Fill(Vec<Segment>),
}

#[derive(Debug, Default, Clone)]
pub(super) struct Page {
    pub(super) marks: Vec<(Mark, Ink)>,
}

impl Page {
    /// Returns where the text ends.
    pub(super) fn text(&mut self, line: Line, [x, y]: Point, ink: Ink) -> f32 {
        let end = x + line.width();
        self.marks.push((Mark::Text(line, [x, y]), ink));
        end
    }

    /// Returns where the text starts.
    pub(super) fn text_ending(&mut self, line: Line, [right, y]: Point, ink: Ink) -> f32 {
        let x = right - line.width();
        self.text(line, [x, y], ink);
        x
    }

    pub(super) fn text_centred(&mut self, line: Line, [middle, y]: Point, ink: Ink) {
        let x = middle - line.width() / 2.0;
        self.text(line, [x, y], ink);
    }

    pub(super) fn rule(&mut self, [left, right]: [f32; 2], y: f32, thickness: f32, ink: Ink) {
        let outline = rectangle([left, y], [right, y + thickness]);
        self.marks.push((Mark::Fill(outline), ink));
    }

    /// A box to write in.
    pub(super) fn frame(&mut self, [left, top]: Point, [right, bottom]: Point, ink: Ink) {
        const EDGE: f32 = 0.6;
        let mut outline = rectangle([left, top], [right, bottom]);
        // Drawn the other way round, it is a hole.
        outline.extend(rectangle(
            [right - EDGE, top + EDGE],
            [left + EDGE, bottom - EDGE],
        ));
        self.marks.push((Mark::Fill(outline), ink));
    }

    /// Puts music at `corner`, with `space` points between its staff lines.
    pub(super) fn music(
        &mut self,
        engraving: &Engraving,
        corner: Point,
        space: f32,
        ink: impl Fn(&notation::Mark) -> Ink,
    ) {
        let at = |[x, y]: Point| [corner[0] + x * space, corner[1] + y * space];
        for mark in &engraving.marks {
            let outline = match mark.shape {
                Shape::Rule { min, max } => rectangle(at(min), at(max)),
                Shape::Glyph {
                    glyph,
                    origin,
                    scale,
                } => {
                    let at = |[x, y]: Point| at([origin[0] + x * scale, origin[1] + y * scale]);
                    let placed = |segment: &Segment| match *segment {
                        Segment::Move(to) => Segment::Move(at(to)),
                        Segment::Line(to) => Segment::Line(at(to)),
                        Segment::Curve(a, b, to) => Segment::Curve(at(a), at(b), at(to)),
                        Segment::Close => Segment::Close,
                    };
                    glyph.outline().segments.iter().map(placed).collect()
                }
            };
            self.marks.push((Mark::Fill(outline), ink(mark)));
        }
    }
}

fn rectangle([left, top]: Point, [right, bottom]: Point) -> Vec<Segment> {
    vec![
        Segment::Move([left, top]),
        Segment::Line([right, top]),
        Segment::Line([right, bottom]),
        Segment::Line([left, bottom]),
        Segment::Close,
    ]
}
