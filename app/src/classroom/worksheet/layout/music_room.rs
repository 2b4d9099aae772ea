//! The place on a page for a score, which is made smaller if it would not fit.

use std::ops::Range;

use game::notation::{Engraving, Layout, Point, Role, Symbol};

use super::tick_boxes::polygon;
use crate::classroom::worksheet::style::{RED, TINT};
use crate::print::page::Page;
use crate::print::style::{BLACK, Ink};

/// Between the staff lines of music that is only read.
pub(super) const PRINTED_SPACE: f32 = 5.6;
const STAFF_LINE: f32 = 0.6;
/// An arrow's outline, from its tip.
const ARROW: [Point; 3] = [[0.0, 0.0], [-4.5, -7.0], [4.5, -7.0]];
/// Around a note that is pointed out.
const BAND_MARGIN: f32 = 2.5;

#[derive(Clone, Copy)]
pub(super) struct MusicRoom {
    pub(super) corner: Point,
    pub(super) size: Point,
    /// The most points between staff lines.
    pub(super) space: f32,
}

impl MusicRoom {
    /// With the points between its staff lines.
    pub(super) fn fit(self, layout: &Layout) -> (Engraving, f32) {
        layout.fit(self.size, self.space, &|space| space)
    }

    pub(super) fn put(self, page: &mut Page, layout: &Layout, is_answer: bool) {
        let (music, space) = self.fit(layout);
        page.music(&music, self.corner, space, ink(is_answer));
    }

    /// A tune, with an arrow at one note and those that are tied to it.
    pub(super) fn put_pointing(self, page: &mut Page, layout: &Layout, notes: Range<usize>) {
        let ((music, space), [x, y]) = (self.fit(layout), self.corner);
        if let Some((min, max)) = music.note_bounds(0, notes.start) {
            let system = music.systems.iter().rfind(|it| it.down[0] < max[1]);
            let down = system.map_or([min[1], max[1]], |it| it.down);
            let [top, bottom] = down.map(|it| y + it * space);
            let (left, right) = (
                x + min[0] * space - BAND_MARGIN,
                x + max[0] * space + BAND_MARGIN,
            );
            page.fill([left, top], [right, bottom], TINT);
            polygon(page, &ARROW, [(left + right) / 2.0, top + BAND_MARGIN]);
        }
        page.music(&music, self.corner, space, |it| match it.step {
            Some(note) if notes.contains(&note) && it.role != Role::Link => RED,
            _ => BLACK,
        });
    }

    /// Two staves with nothing on them.
    pub(super) fn rule(self, page: &mut Page) {
        let ([x, y], [width, height]) = (self.corner, self.size);
        for middle in [0.25, 0.75].map(|share| y + share * height) {
            for line in [-2.0, -1.0, 0.0, 1.0, 2.0] {
                page.rule(
                    [x, x + width],
                    middle + line * self.space,
                    STAFF_LINE,
                    BLACK,
                );
            }
        }
    }
}

pub(super) fn ink(is_answer: bool) -> impl Fn(&Symbol) -> Ink {
    move |symbol| match symbol.role {
        Role::Head | Role::Value | Role::Link if is_answer => RED,
        _ => BLACK,
    }
}
