//! One part's share of one system, on a staff whose top line is at y = 0.

use std::ops::Range;

use super::beam::beam;
use super::frame::{self, MIDDLE};
use super::note::Lines;
use super::staff::{CLEF_LEFT, Staff};
use super::symbol::reach_between;
use super::tie::{End, LOOSE_LENGTH, tie};
use super::written::{WrittenNote, WrittenPart};
use super::{Glyph, Role, Shape, Symbol};
use crate::score::{Head, Length};

const FIGURE_SCALE: f32 = 0.85;
/// Between a triplet's figure and the notes, and between it and its bracket.
const FIGURE_GAP: f32 = 0.35;
const BRACKET_HOOK: f32 = 0.55;

/// Where a system's notes stand, in every part.
pub(super) struct Grid {
    pub(super) span: Range<Length>,
    /// The x of the left of the heads at each place that has any.
    pub(super) lefts: Vec<(Length, f32)>,
    /// What lies between bar lines, and from which x to which.
    pub(super) measures: Vec<(Range<Length>, [f32; 2])>,
    /// Where the clefs and signatures end, and where the staves do.
    pub(super) across: [f32; 2],
    /// Whether a rest that fills a bar stands in its middle.
    pub(super) centres_rests: bool,
}

impl Grid {
    fn left(&self, place: Length) -> f32 {
        let found = self.lefts.iter().find(|it| it.0 >= place);
        found.map_or(self.across[1], |it| it.1)
    }

    fn left_of(&self, note: &WrittenNote) -> f32 {
        let is_centred = self.centres_rests && note.head() == Glyph::SemibreveRest;
        let filled = |it: &&(Range<Length>, _)| is_centred && it.0 == (note.start..note.end());
        match self.measures.iter().find(filled) {
            Some((_, [left, right])) => (left + right - note.head().width()) / 2.0,
            None => self.left(note.start),
        }
    }
}

impl WrittenPart {
    /// The clef and key signature.
    pub(super) fn heading(&self) -> Vec<Symbol> {
        let Some(clef) = self.clef else {
            return vec![Shape::glyph(Glyph::DrumClef, [CLEF_LEFT, MIDDLE]).of_staff()];
        };
        let staff = Staff::new(clef, 0.0, self.signature);
        staff.heading().map(Shape::of_staff).collect()
    }

    /// Its notes, and all that joins them.
    pub(super) fn row(&self, grid: &Grid, lines: Lines) -> Vec<Symbol> {
        let index_at = |place: Length| self.notes.partition_point(|it| it.start < place);
        let shown = index_at(grid.span.start)..index_at(grid.span.end);
        let is_shown = |it: &&Range<usize>| shown.start <= it.start && it.end <= shown.end;
        let mut symbols = Vec::new();
        for index in shown.clone() {
            let note = &self.notes[index];
            let (alone, left) = (note.symbols(index, lines), grid.left_of(note));
            symbols.extend(alone.into_iter().map(|it| it.moved([left, 0.0])));
            if note.ends_tie && index == shown.start {
                let ends = [End::Loose(grid.across[0] - 0.6), End::Note(note, left)];
                symbols.push(self.tie(index - 1, ends, lines));
            }
            if note.starts_tie {
                let to = match self.notes.get(index + 1) {
                    Some(next) if index + 1 < shown.end => End::Note(next, grid.left_of(next)),
                    Some(_) => End::Loose(grid.across[1] - 0.3),
                    None => End::Loose(grid.across[1].min(left + 1.5 + LOOSE_LENGTH)),
                };
                symbols.push(self.tie(index, [End::Note(note, left), to], lines));
            }
        }
        for group in self.beamed.iter().filter(is_shown) {
            let notes = &self.notes[group.clone()];
            let lefts = Vec::from_iter(notes.iter().map(|it| grid.left(it.start)));
            symbols.extend(beam(notes, &lefts, group.start, lines));
        }
        for group in self.triplets.iter().filter(is_shown) {
            let shapes = self.triplet(group, grid, &symbols, lines).into_iter();
            symbols.extend(shapes.map(|it| it.of_note(group.start, Role::Link)));
        }
        if grid.span.contains(&self.end()) {
            let (given, left) = (self.given_symbols(), grid.left(self.end()));
            symbols.extend(given.into_iter().map(|it| it.moved([left, 0.0])));
        }
        symbols
    }

    fn tie(&self, first: usize, ends: [End<'_>; 2], lines: Lines) -> Symbol {
        let is_over = self.notes[first..].iter().take(2).any(|it| !it.is_stem_up);
        tie(&self.notes[first], is_over, ends, lines).of_note(first, Role::Link)
    }

    /// A figure on the side of the stems and outside the staff, in a bracket unless one beam joins
    /// just these notes.
    fn triplet(
        &self,
        group: &Range<usize>,
        grid: &Grid,
        ink: &[Symbol],
        lines: Lines,
    ) -> Vec<Shape> {
        let notes = &self.notes[group.clone()];
        let (first, last) = (&notes[0], &notes[notes.len() - 1]);
        let struck = notes.iter().filter(|it| it.note.head != Head::Rest);
        let is_over = struck.map(WrittenNote::stemwards).sum::<f32>() <= 0.0;
        let is_beamed = self.beamed.contains(group);
        let [left, right] = match is_beamed {
            true => [first, last].map(|it| grid.left(it.start) + it.stem_left()),
            false => [
                grid.left(first.start),
                grid.left(last.start) + last.head().width(),
            ],
        };
        let glyph = Glyph::TripletFigure;
        let half = [glyph.width(), -glyph.bounds().0[1]].map(|it| it * FIGURE_SCALE / 2.0);
        let staff = if lines == Lines::Five {
            [0.0, 4.0]
        } else {
            [MIDDLE; 2]
        };
        let [top, bottom] = reach_between(ink, [left - 0.1, right + 0.1], staff);
        let (edge, side) = if is_over { (top, -1.0) } else { (bottom, 1.0) };
        let (x, y) = ((left + right) / 2.0, edge + side * (FIGURE_GAP + half[1]));
        let (at, scale) = ([x - half[0], y + half[1]], FIGURE_SCALE);
        let mut shapes = vec![Shape::Glyph { glyph, at, scale }];
        let (opening, line) = (half[0] + FIGURE_GAP, frame::STAFF_LINE);
        if !is_beamed && x - opening > left {
            let hook = [y + side * line / 2.0, y - side * BRACKET_HOOK];
            shapes.extend([
                Shape::across(left, x - opening, y, line),
                Shape::across(x + opening, right, y, line),
                Shape::upright(left, hook, line),
                Shape::upright(right - line, hook, line),
            ]);
        }
        shapes
    }
}
