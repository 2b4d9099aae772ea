//! Finding one's way in an engraved score: from time to place on the page, and back.

use std::ops::Range;

use super::frame::MIDDLE;
use super::row::Grid;
use super::staff::in_signature;
use super::symbol::bounds;
use super::written::{self, WrittenNote, WrittenPart};
use super::{Engraving, Glyph, Point, Role};
use crate::score::Length;
use crate::theory::{Clef, Letter, NoteName, Pitch};

/// The highest and lowest line or space that can be pointed at: three ledger lines out.
const POINTED_PLACES: [f32; 2] = [-6.0, 14.0];
/// A note is meant from so far before the middle of its head.
const NOTE_MARGIN: f32 = 0.9;
/// Before a system's first note time goes on for a quaver, at this many spaces a crotchet.
const RUN_UP: f32 = 4.0;

/// One line of a score.
#[derive(Debug, Clone, PartialEq)]
pub struct System {
    pub span: Range<Length>,
    /// The top and bottom of its room.
    pub down: [f32; 2],
    /// The y of each part's top and bottom line, which for a drum are one.
    pub staves: Vec<[f32; 2]>,
    /// What lies between bar lines, and from which x to which.
    pub measures: Vec<(Range<Length>, [f32; 2])>,
    pub(super) contents: Vec<StaffContents>,
    /// Crotchets from the score's start, and the x of the middle of the heads there.
    anchors: Vec<[f32; 2]>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct StaffContents {
    clef: Option<Clef>,
    signature: i8,
    /// Of all of the part's notes.
    ends: Vec<Length>,
}

/// What a point in a score means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub system: usize,
    pub part: usize,
    /// To the tick, and within the bar that is pointed at.
    pub place: Length,
    /// `None` past what is written.
    pub note: Option<usize>,
    /// Of that line or space, by the key signature. `None` for a drum.
    pub pitch: Option<Pitch>,
}

impl StaffContents {
    pub(super) fn of(part: &WrittenPart) -> Self {
        Self {
            clef: part.clef,
            signature: part.signature,
            ends: part.notes.iter().map(WrittenNote::end).collect(),
        }
    }

    fn pitch_at(&self, place: i16) -> Option<Pitch> {
        let steps = self.clef?.place(Pitch::MIDDLE_C) - place;
        let letter = Letter::ALL[steps.rem_euclid(7) as usize];
        let name = NoteName::new(letter, in_signature(letter, self.signature));
        Some(name.in_octave(4 + steps.div_euclid(7) as i8))
    }
}

impl System {
    /// With no staves yet.
    pub(super) fn new(grid: &Grid, indent: f32) -> Self {
        let to_middle = indent + Glyph::BlackHead.width() / 2.0;
        let anchor = |&(place, left): &(Length, f32)| [place.crotchets(), left + to_middle];
        let mut anchors = Vec::from_iter(grid.lefts.iter().map(anchor));
        let [start, x] = anchors[0];
        anchors.insert(0, [start - 0.5, x - 0.5 * RUN_UP]);
        anchors.push([grid.span.end.crotchets(), indent + grid.across[1]]);
        let measures = grid.measures.iter().cloned();
        Self {
            span: grid.span.clone(),
            down: [0.0; 2],
            staves: Vec::new(),
            measures: (measures.map(|(span, xs)| (span, xs.map(|x| x + indent)))).collect(),
            contents: Vec::new(),
            anchors,
        }
    }

    /// The x at which a note would stand, so many crotchets from the start of the score. It runs
    /// on a little before the first note.
    pub fn x(&self, crotchets: f32) -> f32 {
        self.interpolate(crotchets, 0)
    }

    /// From one `axis` of the anchors to the other.
    fn interpolate(&self, value: f32, axis: usize) -> f32 {
        let next = self.anchors.partition_point(|it| it[axis] <= value);
        let next = next.clamp(1, self.anchors.len() - 1);
        let (from, to) = (self.anchors[next - 1], self.anchors[next]);
        let share = (value - from[axis]) / (to[axis] - from[axis]).max(f32::EPSILON);
        from[1 - axis] + share.clamp(0.0, 1.0) * (to[1 - axis] - from[1 - axis])
    }

    fn middle_of(&self, part: usize) -> f32 {
        self.staves
            .get(part)
            .map_or(self.down[0], |it| (it[0] + it[1]) / 2.0)
    }
}

impl Engraving {
    /// The system and the x of a time, in crotchets from the start of the score.
    pub fn locate(&self, crotchets: f32) -> (usize, f32) {
        let begun = (self.systems).partition_point(|it| it.span.start.crotchets() <= crotchets);
        let index = begun.saturating_sub(1);
        (
            index,
            (self.systems.get(index)).map_or(0.0, |it| it.x(crotchets)),
        )
    }

    /// Where the middle of a note's head would be. With no pitch, it is on the middle line.
    pub fn point(&self, part: usize, place: Length, pitch: Option<Pitch>) -> Point {
        let (index, x) = self.locate(place.crotchets());
        let y = |system: &System| {
            let clef = system.contents.get(part).and_then(|it| it.clef);
            system.middle_of(part) - MIDDLE + f32::from(written::place(clef, pitch)) / 2.0
        };
        [x, self.systems.get(index).map_or(0.0, y)]
    }

    /// The corners of a note's ink, without what joins it to others.
    pub fn note_bounds(&self, part: usize, note: usize) -> Option<(Point, Point)> {
        let own = (self.symbols.iter().copied())
            .filter(|it| it.part == part && it.step == Some(note) && it.role != Role::Link);
        let own = Vec::from_iter(own);
        (!own.is_empty()).then(|| bounds(&own))
    }

    /// What is at a point, or nearest to it.
    pub fn spot(&self, [x, y]: Point) -> Option<Spot> {
        let begun = self.systems.partition_point(|it| it.down[0] <= y);
        let index = begun.saturating_sub(1);
        let system = self.systems.get(index)?;
        let distance = |part: &usize| (system.middle_of(*part) - y).abs();
        let part = (0..system.staves.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let begun = system.measures.partition_point(|it| it.1[0] <= x);
        let (span, _) = &system.measures[begun.saturating_sub(1)];
        let in_bar = |place: Length| place.clamp(span.start, span.end - Length::of_ticks(1));
        let ticks = system.interpolate(x + NOTE_MARGIN, 1) * Length::TICKS_PER_CROTCHET as f32;
        let (meant, staff) = (
            in_bar(Length::of_ticks(ticks as i32)),
            &system.contents[part],
        );
        let place = (y - system.middle_of(part) + MIDDLE) * 2.0;
        let place = place.clamp(POINTED_PLACES[0], POINTED_PLACES[1]).round();
        Some(Spot {
            system: index,
            part,
            place: in_bar(Length::near(system.interpolate(x, 1))),
            note: staff.ends.iter().position(|&end| meant < end),
            pitch: staff.pitch_at(place as i16),
        })
    }
}
