//! How a score is to be engraved, and where its lines break.

use std::ops::Range;

use super::frame::{self, BRACE_INDENT};
use super::row::Grid;
use super::spacing::{Measure, stretch_to};
use super::symbol::bounds;
use super::written::WrittenPart;
use super::{Engraving, Glyph, Point, Symbol};
use crate::score::{Bars, Length, Score};
use crate::theory::Pitch;

/// The least and the most by which notes are spread, if there is a choice.
const TIGHTEST: f32 = 0.85;
const LOOSEST: f32 = 1.9;
const LOOSEST_BARE: f32 = 1.1;
/// Before a time signature, and after the last of the signatures.
const METRE_GAP: f32 = 0.9;
const HEADING_GAP: f32 = 0.7;
/// Another line must make the notes so much larger to be worth it.
const WORTH_A_LINE: f32 = 1.12;

/// A score, and how to engrave it. Any part may stop short.
#[derive(Debug, Clone)]
pub struct Layout {
    pub(super) bars: Bars,
    /// The parts of each score that is drawn, from the top.
    pub(super) scores: Vec<Vec<WrittenPart>>,
    pub(super) is_numbered: bool,
    pub(super) is_bare: bool,
    pub(super) per_crotchet: Option<f32>,
    pub(super) headroom: f32,
    is_justified: bool,
    bars_per_line: Option<usize>,
    shown: Range<usize>,
}

impl Layout {
    /// Spaces to a crotchet, [for writing](Self::for_writing).
    pub const ROOM_FOR_QUAVERS: f32 = 5.0;

    pub fn of(score: &Score) -> Self {
        Self {
            bars: score.bars,
            scores: vec![WrittenPart::all_of(score)],
            is_numbered: false,
            is_bare: false,
            per_crotchet: None,
            headroom: 0.0,
            is_justified: false,
            bars_per_line: None,
            shown: 0..usize::MAX,
        }
    }

    /// With a number over every bar.
    pub fn numbered(mut self) -> Self {
        self.is_numbered = true;
        self
    }

    /// With x following time, and room for three ledger lines. Bar lines and line breaks then do
    /// not depend on the notes, except that a crowded bar takes room from those beside it, and a
    /// crowded line grows.
    pub fn for_writing(mut self, spaces_per_crotchet: f32) -> Self {
        self.per_crotchet = Some(spaces_per_crotchet);
        self
    }

    /// With a head for each part's first pitch, until a pitch is written there.
    pub fn given(mut self, pitches: &[Option<Pitch>]) -> Self {
        for (part, pitch) in self.scores[0].iter_mut().zip(pitches) {
            let has_none = part.notes.iter().all(|it| it.note.head.pitch().is_none());
            part.given = pitch.filter(|_| has_none);
        }
        self
    }

    /// With another score of the same bars under it in every system. Its parts are numbered on.
    pub fn above(mut self, other: &Score) -> Self {
        self.scores.push(WrittenPart::all_of(other));
        self
    }

    /// The notes alone, with no clef, signatures or lines.
    pub fn bare(mut self) -> Self {
        self.is_bare = true;
        self
    }

    /// As wide as it may be, however few its notes.
    pub fn justified(mut self) -> Self {
        self.is_justified = true;
        self
    }

    /// At most, and beside any upbeat.
    pub fn bars_per_line(mut self, count: usize) -> Self {
        self.bars_per_line = Some(count.max(1));
        self
    }

    /// With so many spaces clear over each staff's notes, for marks.
    pub fn with_headroom(mut self, spaces: f32) -> Self {
        self.headroom = spaces;
        self
    }

    /// Only these of its [measures](Bars::measures).
    pub fn showing(mut self, measures: Range<usize>) -> Self {
        self.shown = measures;
        self
    }

    /// On the fewest lines that fit `width`. It is narrower if its notes would be too far apart,
    /// and wider if its lines cannot be so short.
    pub fn engrave(&self, width: f32) -> Engraving {
        let measures = self.measures();
        let mut choices = self.ways_to_break(&measures);
        let fitting = (choices.iter()).position(|it| self.width_at(it, TIGHTEST) <= width);
        let lines = choices.swap_remove(fitting.unwrap_or(choices.len() - 1));
        self.engrave_lines(&lines, width)
    }

    /// Broken so that it is as large as can be in `room`, with the size of a space there. That is
    /// at most `largest`, and is `rounded` down.
    pub fn fit(&self, room: Point, largest: f32, rounded: &dyn Fn(f32) -> f32) -> (Engraving, f32) {
        let measures = self.measures();
        let (choices, mut best) = (self.ways_to_break(&measures), (0, 0.0));
        for (index, lines) in choices.iter().enumerate() {
            let [width, height] = self.engrave_lines(lines, 0.0).size;
            let most = (room[1] / height).min(largest);
            let space = most.min(room[0] / width);
            if space > best.1 * WORTH_A_LINE {
                best = (index, space);
            }
            if most <= space * WORTH_A_LINE {
                break;
            }
        }
        let space = rounded(best.1);
        (self.engrave_lines(&choices[best.0], room[0] / space), space)
    }

    fn parts(&self) -> impl Iterator<Item = &WrittenPart> {
        self.scores.iter().flatten()
    }

    /// The room on the left for a brace.
    pub(super) fn indent(&self) -> f32 {
        let has_brace = !self.is_bare && self.scores.iter().any(|it| it.len() > 1);
        if has_brace { BRACE_INDENT } else { 0.0 }
    }

    /// The time signature of a line that starts at `start`, and the x at which its bars begin.
    pub(super) fn metre_and_left(&self, start: Length) -> (Vec<Symbol>, f32) {
        if self.is_bare {
            return (Vec::new(), 0.0);
        }
        let keys = Vec::from_iter(self.parts().flat_map(WrittenPart::heading));
        let right = bounds(&keys).1[0];
        if start > Length::ZERO {
            return (Vec::new(), right + HEADING_GAP);
        }
        let metre = frame::time_signature(self.bars.metre, right + METRE_GAP);
        let metre = Vec::from_iter(metre.into_iter().map(|it| it.of_staff()));
        let left = bounds(&metre).1[0] + HEADING_GAP;
        (metre, left)
    }

    fn measures(&self) -> Vec<Measure> {
        let parts = Vec::from_iter(self.parts());
        let spans = self.bars.measures();
        let first = self.shown.start.min(spans.len().saturating_sub(1));
        let shown = spans
            .into_iter()
            .take(self.shown.end.max(first + 1))
            .skip(first);
        let measure = |span| Measure::new(span, self.bars, &parts, self.per_crotchet);
        shown.map(measure).collect()
    }

    /// From the fewest lines to the most. Lines have equal numbers of bars, as near as can be, and
    /// an upbeat stays with the bar that it leads to.
    fn ways_to_break<'a>(&self, measures: &'a [Measure]) -> Vec<Vec<&'a [Measure]>> {
        let upbeats = usize::from(measures.len() > 1 && measures[0].span.end == self.bars.upbeat);
        let count = measures.len() - upbeats;
        let longest = self.bars_per_line.map_or(1..=count.max(1), |it| it..=it);
        let mut line_counts = Vec::from_iter(longest.rev().map(|it| count.div_ceil(it)));
        line_counts.dedup();
        let broken = |lines: usize| {
            let edge = |line: usize| match line {
                0 => 0,
                _ => upbeats + (count * line).div_ceil(lines),
            };
            Vec::from_iter((0..lines).map(|line| &measures[edge(line)..edge(line + 1)]))
        };
        line_counts.into_iter().map(broken).collect()
    }

    /// That of the widest line.
    fn width_at(&self, lines: &[&[Measure]], stretch: f32) -> f32 {
        let stretch = self.per_crotchet.map_or(stretch, |_| stretch.max(1.0));
        self.widest(lines, &|it| it.planned_width(stretch))
    }

    fn widest(&self, lines: &[&[Measure]], of_measure: &dyn Fn(&Measure) -> f32) -> f32 {
        let width = |line: &&[Measure]| {
            let bars: f32 = line.iter().map(of_measure).sum();
            self.indent() + self.metre_and_left(line[0].span.start).1 + bars
        };
        lines.iter().map(width).fold(0.0, f32::max)
    }

    fn engrave_lines(&self, lines: &[&[Measure]], width: f32) -> Engraving {
        let width = match (self.is_justified, self.is_bare) {
            (true, _) => width,
            (false, true) => width.min(self.width_at(lines, LOOSEST_BARE)),
            (false, false) => width.min(self.width_at(lines, LOOSEST)),
        };
        let for_ink = self.widest(lines, &|it| it.width(0.0));
        let right = width.max(self.width_at(lines, TIGHTEST)).max(for_ink) - self.indent();
        let grids = Vec::from_iter(lines.iter().map(|line| self.grid(line, right)));
        self.stack(grids, right)
    }

    fn grid(&self, line: &[Measure], right: f32) -> Grid {
        let span = line[0].span.start..line[line.len() - 1].span.end;
        let left = self.metre_and_left(span.start).1;
        let total = |stretch| line.iter().map(|it| it.width(stretch)).sum::<f32>();
        let stretch = stretch_to(right - left, &total);
        let squeeze = (right - left) / total(stretch);
        let mut grid = Grid {
            span,
            lefts: Vec::new(),
            measures: Vec::new(),
            across: [left, right],
            centres_rests: self.per_crotchet.is_none(),
        };
        let mut x = left;
        for measure in line {
            let across = [x, x + measure.width(stretch) * squeeze];
            let mut lefts = measure.lefts(across);
            // In a bar to write in, x follows time right up to the bar line.
            if let Some((end, x)) = lefts.pop().filter(|_| self.per_crotchet.is_some()) {
                lefts.push((
                    end - Length::of_ticks(1),
                    x - Glyph::BlackHead.width() / 2.0,
                ));
            }
            grid.lefts.extend(lefts);
            grid.measures.push((measure.span.clone(), across));
            x = across[1];
        }
        grid
    }
}
