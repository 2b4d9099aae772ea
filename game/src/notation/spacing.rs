//! How wide each bar is, and where in it the notes stand.
//!
//! Each gap between columns is a spring, which a line's one `stretch` lengthens, beside a least
//! width that keeps the ink apart.

use std::ops::Range;

use super::frame::{BAR_LINE, FINAL_BAR_LINE};
use super::note::Lines;
use super::symbol::bounds;
use super::written::WrittenPart;
use super::{Glyph, Symbol};
use crate::score::{Bars, Length};

/// A note's room grows with the square root of its length.
const CROTCHET_ROOM: f32 = 3.6;
/// Between one column's ink and the next one's, and before a bar line.
const INK_GAP: f32 = 0.4;
const BAR_LINE_GAP: f32 = 0.7;
/// From a bar line to the first head. A bar to write in has room there for an accidental.
const LEAD: f32 = 1.2;
const LEAD_FOR_WRITING: f32 = 1.8;
/// After a head, or after its dot or flag.
const TIE_ROOM: f32 = 1.0;
/// A stem that goes up, and then one that goes down, stand closer than their heads do.
const FACING_STEMS_ROOM: f32 = 0.35;

/// What starts at one place, in any part.
struct Column {
    place: Length,
    /// How far its ink reaches, from the left of the heads.
    before: f32,
    after: f32,
    spring: f32,
}

pub(super) struct Measure {
    pub(super) span: Range<Length>,
    columns: Vec<Column>,
    lead: f32,
    bar_line: f32,
    /// If it is to be written in: its width before stretching, whatever it holds.
    fixed: Option<f32>,
}

impl Measure {
    /// With `per_crotchet`, x follows time.
    pub(super) fn new(
        span: Range<Length>,
        bars: Bars,
        parts: &[&WrittenPart],
        per_crotchet: Option<f32>,
    ) -> Self {
        let mut columns = columns(&span, bars, parts);
        for index in 0..columns.len() {
            let place = columns[index].place;
            let gap = columns.get(index + 1).map_or(span.end, |it| it.place) - place;
            let notes = parts.iter().flat_map(|part| &part.notes);
            let sounding = notes.filter(|it| (it.start..it.end()).contains(&place));
            let shortest = sounding.map(|it| it.note.value.length()).min();
            columns[index].spring = gap.crotchets()
                * per_crotchet
                    .unwrap_or(CROTCHET_ROOM / shortest.unwrap_or(gap).crotchets().sqrt());
        }
        let lead = per_crotchet.map_or(LEAD, |_| LEAD_FOR_WRITING);
        let bar_line = match span.end == bars.length() {
            true => FINAL_BAR_LINE,
            false => BAR_LINE,
        };
        let crotchets = (span.end - span.start).crotchets().max(0.75);
        Self {
            lead: lead.max(columns[0].before + BAR_LINE_GAP),
            fixed: per_crotchet.map(|it| lead + it * crotchets + bar_line),
            span,
            columns,
            bar_line,
        }
    }

    /// By which lines are broken and filled.
    pub(super) fn planned_width(&self, stretch: f32) -> f32 {
        (self.fixed).map_or_else(|| self.spread_width(stretch), |it| it * stretch)
    }

    /// A bar to write in takes more than was planned only if it is crowded.
    pub(super) fn width(&self, stretch: f32) -> f32 {
        self.planned_width(stretch).max(self.spread_width(0.0))
    }

    /// Each column's place and the x of the left of its heads, in a bar that lies `across`. Last
    /// comes the bar's end.
    pub(super) fn lefts(&self, [left, right]: [f32; 2]) -> Vec<(Length, f32)> {
        let stretch = stretch_to(right - left, &|it| self.spread_width(it));
        let squeeze = (right - left) / self.spread_width(stretch);
        let (mut lefts, mut x) = (Vec::new(), left + self.lead * squeeze);
        for (index, column) in self.columns.iter().enumerate() {
            lefts.push((column.place, x));
            x += self.gap(index, stretch) * squeeze;
        }
        lefts.push((self.span.end, x));
        lefts
    }

    fn spread_width(&self, stretch: f32) -> f32 {
        let gaps = (0..self.columns.len()).map(|index| self.gap(index, stretch));
        self.lead + gaps.sum::<f32>() + self.bar_line
    }

    fn gap(&self, index: usize, stretch: f32) -> f32 {
        let (column, next) = (&self.columns[index], self.columns.get(index + 1));
        let least = column.after + next.map_or(BAR_LINE_GAP, |it| it.before + INK_GAP);
        least.max(column.spring * stretch)
    }
}

/// The stretch at which something that grows with it is so wide, or none if it is always wider.
pub(super) fn stretch_to(width: f32, width_at: &dyn Fn(f32) -> f32) -> f32 {
    let (mut stretch, mut step) = (0.0, 32.0);
    while step > 1e-4 {
        if width_at(stretch + step) <= width {
            stretch += step;
        }
        step /= 2.0;
    }
    stretch
}

/// One for the bar's start, for each note, and for each beat that is still to be written.
fn columns(span: &Range<Length>, bars: Bars, parts: &[&WrittenPart]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    let mut add = |place: Length, ink: &[Symbol], room_after: f32| {
        let index = columns.partition_point(|it| it.place < place);
        if columns.get(index).is_none_or(|it| it.place != place) {
            let column = Column {
                place,
                before: 0.0,
                after: Glyph::BlackHead.width(),
                spring: 0.0,
            };
            columns.insert(index, column);
        }
        let (column, (min, max)) = (&mut columns[index], bounds(ink));
        column.before = column.before.max(-min[0]);
        column.after = column.after.max(max[0] + room_after);
    };
    add(span.start, &[], 0.0);
    for part in parts {
        let notes = Vec::from_iter(part.notes.iter().filter(|it| span.contains(&it.start)));
        for (index, note) in notes.iter().enumerate() {
            let faces_next = (notes.get(index + 1)).is_some_and(|next| {
                note.has_stem() && note.is_stem_up && next.has_stem() && !next.is_stem_up
            });
            let room_after = match (note.starts_tie, faces_next) {
                (true, _) => TIE_ROOM,
                (false, true) => FACING_STEMS_ROOM,
                (false, false) => 0.0,
            };
            add(note.start, &note.symbols(0, Lines::Five), room_after);
        }
        if span.contains(&part.end()) {
            add(part.end(), &part.given_symbols(), 0.0);
        }
        if part.end() < span.end {
            let beats = bars.beats().into_iter().map(|beat| beat.start);
            let unwritten = beats.filter(|it| span.contains(it) && *it > part.end());
            unwritten.for_each(|start| add(start, &[], 0.0));
        }
    }
    columns
}
