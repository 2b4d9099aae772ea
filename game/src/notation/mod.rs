//! Lays out notes on a staff, for any renderer to draw.
//!
//! Everything is a filled shape measured in staff spaces, with y downwards from the top left
//! corner. As in a theory book, pitches are whole notes and rhythm is left out.

mod glyph;
mod staff;

pub use glyph::{Glyph, Outline, Point, Segment};
use staff::{Clef, Staff};

use crate::theory::{Key, Pitch};
use crate::topic::{Question, Step};

const STAFF_LINE: f32 = 0.13;
const BAR_LINE: f32 = 0.16;
/// The least room between one step's notes and the next one's accidentals.
const STEP_GAP: f32 = 1.4;
/// Stretched further than this, steps no longer read as one phrase.
const WIDEST_STEP_GAP: f32 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    /// The glyph's [outline](Glyph::outline), scaled about its origin and put at `origin`.
    Glyph {
        glyph: Glyph,
        origin: Point,
        scale: f32,
    },
    /// A staff, ledger or bar line.
    Rule { min: Point, max: Point },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    /// The step it belongs to. The marks of no step make an empty staff to write an answer on.
    pub step: Option<usize>,
}

/// One system of music.
#[derive(Debug, Clone, PartialEq)]
pub struct Engraving {
    pub size: Point,
    /// In drawing order.
    pub marks: Vec<Mark>,
    /// The x of the middle of each step's notes.
    pub columns: Vec<f32>,
}

/// What a system is written on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Staves {
    Treble,
    Bass,
    Grand,
}

impl Staves {
    /// The fewest on which `steps` are easy to read.
    pub(crate) fn suiting(steps: &[Step]) -> Self {
        let whole: Vec<Vec<Pitch>> = steps.iter().map(|step| step.pitches.clone()).collect();
        let [treble, bass] = [Clef::Treble, Clef::Bass].map(|clef| most_ledgers(clef, &whole));
        let is_high = whole.iter().flatten().all(|pitch| pitch.staff_steps() >= 0);
        let is_low = whole.iter().flatten().all(|pitch| pitch.staff_steps() < 0);
        match is_high || is_low || !is_four_part(&whole) && treble.min(bass) <= 2 {
            // Around middle C, more people read the treble clef.
            true if treble <= bass || treble <= 2 && bass > 0 => Self::Treble,
            true => Self::Bass,
            false => Self::Grand,
        }
    }
}

impl Engraving {
    /// What a question asks, without its cadence, spread to `width` if it needs less.
    pub fn of(question: &Question, width: f32) -> Self {
        let key = question.topic().has_key().then_some(question.key);
        Self::new(&question.steps, key, width)
    }

    /// `steps` under the signature of `key`, spread to `width` if they need less.
    pub fn new(steps: &[Step], key: Option<Key>, width: f32) -> Self {
        Self::on(Staves::suiting(steps), steps, key, width)
    }

    pub(crate) fn on(staves: Staves, steps: &[Step], key: Option<Key>, width: f32) -> Self {
        let mut staves = share_out(staves, steps, key.map_or(0, Key::signature));
        let is_grand = staves.len() > 1;
        let mut marks = Vec::new();
        let fixed = |shape| Mark { shape, step: None };
        marks.extend(
            staves
                .iter()
                .flat_map(|(staff, _)| staff.heading())
                .map(fixed),
        );

        let chords: Vec<Vec<Mark>> = (0..steps.len())
            .map(|step| {
                let on_staves = staves.iter_mut();
                on_staves
                    .flat_map(|(staff, chords)| staff.chord(&chords[step], step))
                    .collect()
            })
            .collect();
        let extents: Vec<(Point, Point)> = chords.iter().map(|chord| bounds(chord)).collect();
        let start = bounds(&marks).1[0];
        let ink: f32 = extents.iter().map(|(min, max)| max[0] - min[0]).sum();
        let (indent, gaps) = (if is_grand { 1.4 } else { 0.0 }, steps.len() as f32 + 1.0);
        let room = width - indent - start - ink;
        let gap = (room / gaps).clamp(STEP_GAP, WIDEST_STEP_GAP);

        let (mut x, mut columns) = (start + gap, Vec::new());
        for (chord, (min, max)) in chords.into_iter().zip(extents) {
            let left = x - min[0];
            columns.push(indent + left + Glyph::WholeNote.width() / 2.0);
            marks.extend(chord.into_iter().map(|mark| mark.moved([left, 0.0])));
            x = left + max[0] + gap;
        }

        let tops: Vec<f32> = staves.iter().map(|(staff, _)| staff.top).collect();
        marks.splice(
            0..0,
            frame(&tops, x.max(width - indent)).into_iter().map(fixed),
        );
        let (min, max) = bounds(&marks);
        let marks = marks
            .into_iter()
            .map(|mark| mark.moved([indent, -min[1]]))
            .collect();
        Self {
            size: [indent + max[0], max[1] - min[1]],
            marks,
            columns,
        }
    }
}

fn most_ledgers(clef: Clef, chords: &[Vec<Pitch>]) -> i16 {
    let pitches = chords.iter().flatten();
    let ledgers = pitches.map(|&pitch| clef.ledger_lines(pitch));
    ledgers.max().unwrap_or(0)
}

fn is_four_part(chords: &[Vec<Pitch>]) -> bool {
    chords
        .iter()
        .all(|chord| matches!(chord[..], [bass, _, _, soprano] if (soprano - bass).steps() >= 7))
}

/// The staves to write on, each with its share of every step.
fn share_out(staves: Staves, steps: &[Step], signature: i8) -> Vec<(Staff, Vec<Vec<Pitch>>)> {
    let whole: Vec<Vec<Pitch>> = steps.iter().map(|step| step.pitches.clone()).collect();
    match staves {
        Staves::Treble => return vec![(Staff::new(Clef::Treble, 0.0, signature), whole)],
        Staves::Bass => return vec![(Staff::new(Clef::Bass, 0.0, signature), whole)],
        Staves::Grand => {}
    }

    let split = |lower_count: &dyn Fn(&[Pitch]) -> usize| -> (Vec<Vec<Pitch>>, Vec<Vec<Pitch>>) {
        let halves = whole
            .iter()
            .map(|chord| chord.split_at(lower_count(chord).min(chord.len())));
        halves
            .map(|(lower, upper)| (lower.to_vec(), upper.to_vec()))
            .unzip()
    };
    let fits = |(lower, upper): &(Vec<Vec<Pitch>>, Vec<Vec<Pitch>>)| {
        is_four_part(&whole)
            && most_ledgers(Clef::Bass, lower) <= 2
            && most_ledgers(Clef::Treble, upper) <= 2
    };
    // Two voices a staff as in a hymn book, else bass and right hand, else parted at middle C.
    let (lower, upper) = [split(&|_| 2), split(&|_| 1)]
        .into_iter()
        .find(fits)
        .unwrap_or_else(|| {
            split(&|chord| chord.iter().filter(|pitch| pitch.staff_steps() < 0).count())
        });
    let below = upper
        .iter()
        .flatten()
        .map(|&pitch| Clef::Treble.place(pitch) - 8)
        .max();
    let above = lower
        .iter()
        .flatten()
        .map(|&pitch| -Clef::Bass.place(pitch))
        .max();
    let reach = below.unwrap_or(0).max(0) + above.unwrap_or(0).max(0);
    let between = ((reach + 1) / 2 + 3).max(5);
    vec![
        (Staff::new(Clef::Treble, 0.0, signature), upper),
        (
            Staff::new(Clef::Bass, f32::from(4 + between), signature),
            lower,
        ),
    ]
}

/// Staff lines, the closing double bar, and a grand staff's brace.
fn frame(tops: &[f32], right: f32) -> Vec<Shape> {
    let lines = tops
        .iter()
        .flat_map(|top| (0..5_u8).map(move |line| top + f32::from(line)));
    let mut shapes: Vec<Shape> = lines
        .map(|y| Shape::across(0.0, right, y, STAFF_LINE))
        .collect();
    let bottom = tops.last().map_or(0.0, |top| top + 4.0);
    let bar = |x: f32| Shape::Rule {
        min: [x, -STAFF_LINE / 2.0],
        max: [x + BAR_LINE, bottom + STAFF_LINE / 2.0],
    };
    shapes.extend([bar(right - BAR_LINE - 0.55), bar(right - BAR_LINE)]);
    if tops.len() > 1 {
        let scale = bottom / -Glyph::Brace.outline().min[1];
        let origin = [(-0.25 - Glyph::Brace.width() * scale).max(-1.4), bottom];
        shapes.extend([
            bar(0.0),
            Shape::Glyph {
                glyph: Glyph::Brace,
                origin,
                scale,
            },
        ]);
    }
    shapes
}

fn bounds(marks: &[Mark]) -> (Point, Point) {
    let boxes = marks.iter().map(|mark| mark.shape.bounds());
    let union = boxes.reduce(|(a, b), (c, d)| {
        (
            [a[0].min(c[0]), a[1].min(c[1])],
            [b[0].max(d[0]), b[1].max(d[1])],
        )
    });
    union.unwrap_or_default()
}

impl Shape {
    /// The top left and bottom right corners of its ink.
    pub fn bounds(&self) -> (Point, Point) {
        match *self {
            Self::Rule { min, max } => (min, max),
            Self::Glyph {
                glyph,
                origin,
                scale,
            } => {
                let place = |[x, y]: Point| [origin[0] + x * scale, origin[1] + y * scale];
                (place(glyph.outline().min), place(glyph.outline().max))
            }
        }
    }

    fn across(left: f32, right: f32, y: f32, thickness: f32) -> Self {
        Self::Rule {
            min: [left, y - thickness / 2.0],
            max: [right, y + thickness / 2.0],
        }
    }
}

impl Mark {
    fn moved(mut self, [right, down]: Point) -> Self {
        let shift = |point: &mut Point| *point = [point[0] + right, point[1] + down];
        match &mut self.shape {
            Shape::Glyph { origin, .. } => shift(origin),
            Shape::Rule { min, max } => [min, max].into_iter().for_each(shift),
        }
        self
    }
}

#[cfg(test)]
mod tests;
