//! Puts staves one under another, clear of each other's ink, and joins them into systems.

use super::frame::{self, MIDDLE};
use super::note::Lines;
use super::row::Grid;
use super::symbol::reach_between;
use super::system::StaffContents;
use super::written::WrittenPart;
use super::{Engraving, Layout, Shape, Symbol, System};
use crate::score::Length;

/// The least clear height between the ink of two staves, and of two systems.
const STAFF_GAP: f32 = 1.5;
const SYSTEM_GAP: f32 = 2.5;
/// A bar number is upright and small, so that it is not taken for a triplet's figure.
const NUMBER_SCALE: f32 = 0.6;
const NUMBER_GAP: f32 = 0.5;
const EVERYWHERE: [f32; 2] = [f32::MIN, f32::MAX];

impl Layout {
    /// With staves that end at `right`.
    pub(super) fn stack(&self, grids: Vec<Grid>, right: f32) -> Engraving {
        let (mut symbols, mut systems, mut y) = (Vec::new(), Vec::new(), 0.0);
        for grid in grids {
            let system = self.system(&grid, y, &mut symbols);
            y = system.down[1] + self.gap(SYSTEM_GAP);
            systems.push(system);
        }
        let indent = self.indent();
        Engraving {
            size: [indent + right, y - self.gap(SYSTEM_GAP)],
            symbols: (symbols.into_iter().map(|it| it.moved([indent, 0.0]))).collect(),
            columns: Vec::new(),
            systems,
        }
    }

    fn system(&self, grid: &Grid, top: f32, symbols: &mut Vec<Symbol>) -> System {
        let (mut system, mut y) = (System::new(grid, self.indent()), top);
        for score in &self.scores {
            let first = system.staves.len();
            for written in score {
                let part = system.staves.len();
                let ink = self.staff(written, part, grid);
                let reach = reach_between(&ink, EVERYWHERE, self.least_reach(written, part));
                let staff_top = y + self.headroom - reach[0];
                let placed = |it: Symbol| Symbol { part, ..it }.moved([0.0, staff_top]);
                symbols.extend(ink.into_iter().map(placed));
                let lines = written.clef.map_or([MIDDLE; 2], |_| [0.0, 4.0]);
                system.staves.push(lines.map(|it| staff_top + it));
                system.contents.push(StaffContents::of(written));
                y = staff_top + reach[1] + self.gap(STAFF_GAP);
            }
            let lines = self.bar_lines(grid, &system.staves[first..]).into_iter();
            symbols.extend(lines.map(|it| Symbol {
                part: first,
                ..it.of_staff()
            }));
        }
        system.down = [top, y - self.gap(STAFF_GAP)];
        system
    }

    /// Staves to write on have much clear room of their own.
    fn gap(&self, in_print: f32) -> f32 {
        self.per_crotchet.map_or(in_print, |_| in_print * 0.6)
    }

    fn lines(&self, part: &WrittenPart) -> Lines {
        match (self.is_bare, part.clef) {
            (true, _) => Lines::None,
            (false, None) => Lines::One,
            (false, Some(_)) => Lines::Five,
        }
    }

    /// The top and bottom of the room that a staff has whatever is on it, so that it seldom moves.
    fn least_reach(&self, written: &WrittenPart, part: usize) -> [f32; 2] {
        let is_for_writing = self.per_crotchet.is_some();
        let numbers = if self.is_numbered && part == 0 {
            1.7
        } else {
            0.0
        };
        match (self.lines(written), is_for_writing) {
            (Lines::Five, true) => [-3.6 - numbers, 7.6],
            (Lines::Five, false) => [-1.5, 5.5],
            (_, true) => [-3.2 - numbers, 4.2],
            (_, false) => [-1.55, 3.6],
        }
    }

    /// All that is on one staff, whose top line is at y = 0.
    fn staff(&self, written: &WrittenPart, part: usize, grid: &Grid) -> Vec<Symbol> {
        let (lines, right) = (self.lines(written), grid.across[1]);
        let mut ink = match lines {
            Lines::None => Vec::new(),
            Lines::One => vec![frame::staff_line(MIDDLE, right).of_staff()],
            Lines::Five => frame::five_lines(0.0, right).map(Shape::of_staff).to_vec(),
        };
        if !self.is_bare {
            ink.extend(written.heading());
            ink.extend(self.metre_and_left(grid.span.start).0);
        }
        ink.extend(written.row(grid, lines));
        if self.is_numbered && part == 0 {
            let bars = grid.measures.iter();
            for (span, [left, _]) in bars.filter(|it| it.0.start >= self.bars.upbeat) {
                let number = self.bar_number(span.start, *left, &ink, lines);
                ink.extend(number.into_iter().map(Shape::of_staff));
            }
        }
        ink
    }

    /// Over the bar line at `x`, and over any `ink` there.
    fn bar_number(&self, downbeat: Length, x: f32, ink: &[Symbol], lines: Lines) -> Vec<Shape> {
        let value = self.bars.bar_of(downbeat) + 1;
        let number = |at| frame::number(value, at, NUMBER_SCALE);
        let half = number([0.0; 2]).1 / 2.0;
        let least = if lines == Lines::Five { -0.3 } else { 0.0 };
        let [top, _] = reach_between(ink, [x - half - 0.1, x + half + 0.1], [least; 2]);
        number([x - half, top - NUMBER_GAP - NUMBER_SCALE]).0
    }

    /// Through the `staves` of one score, with its brace.
    fn bar_lines(&self, grid: &Grid, staves: &[[f32; 2]]) -> Vec<Shape> {
        let down = match *staves {
            _ if self.is_bare => return Vec::new(),
            [] => return Vec::new(),
            [[top, bottom]] if top == bottom => [top - 1.5, top + 1.5],
            [first, ..] => [first[0], staves[staves.len() - 1][1]],
        };
        let mut shapes = Vec::new();
        for &(ref span, [_, right]) in &grid.measures {
            match span.end == self.bars.length() {
                true => shapes.extend(frame::final_bar_line(right, down)),
                false => shapes.push(frame::bar_line(right, down)),
            }
        }
        if staves.len() > 1 {
            shapes.extend(frame::brace(down));
        }
        shapes
    }
}
