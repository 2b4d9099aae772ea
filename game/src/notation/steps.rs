//! A question's steps on one system. As in a theory book, they are whole notes with no rhythm.

use super::frame::{self, BAR_LINE, BRACE_INDENT, STAFF_LINE};
use super::symbol::bounds;
use super::{Engraving, Glyph, Point, Shape, Staves};
use crate::theory::Key;
use crate::topic::{Question, Step};

const DOUBLE_BAR_GAP: f32 = 0.55;
/// The least room between one step's notes and the next one's accidentals.
const STEP_GAP: f32 = 1.4;
/// Stretched further than this, steps no longer read as one phrase.
const WIDEST_STEP_GAP: f32 = 7.0;

impl Engraving {
    /// What a question asks, without its cadence, spread to `width` if it needs less.
    pub fn of(question: &Question, width: f32) -> Self {
        let steps = &question.steps;
        let key = question.topic().has_key().then_some(question.key);
        Self::on(Staves::suiting(steps), steps, key, width)
    }

    /// `steps` under the signature of `key`, spread to `width` if they need less.
    pub(crate) fn on(staves: Staves, steps: &[Step], key: Option<Key>, width: f32) -> Self {
        let is_grand = staves == Staves::Grand;
        let indent = if is_grand { BRACE_INDENT } else { 0.0 };
        let (mut symbols, mut tops) = (Vec::new(), Vec::new());
        let mut chords = vec![Vec::new(); steps.len()];
        for (mut staff, share) in staves.share_out(steps, key.map_or(0, Key::signature)) {
            tops.push(staff.top);
            symbols.extend(staff.heading().map(Shape::of_staff));
            for (index, pitches) in share.iter().enumerate() {
                chords[index].extend(staff.chord(pitches, index));
            }
        }

        let extents: Vec<(Point, Point)> = chords.iter().map(|chord| bounds(chord)).collect();
        let start = bounds(&symbols).1[0];
        let ink: f32 = extents.iter().map(|(min, max)| max[0] - min[0]).sum();
        let room = width - indent - start - ink;
        let gap = (room / (steps.len() as f32 + 1.0)).clamp(STEP_GAP, WIDEST_STEP_GAP);
        let (mut x, mut columns) = (start + gap, Vec::new());
        for (chord, (min, max)) in chords.into_iter().zip(extents) {
            let left = x - min[0];
            columns.push(indent + left + Glyph::WholeNote.width() / 2.0);
            symbols.extend(chord.into_iter().map(|it| it.moved([left, 0.0])));
            x = left + max[0] + gap;
        }

        let frame = lines(&tops, x.max(width - indent));
        symbols.splice(0..0, frame.into_iter().map(Shape::of_staff));
        let (min, max) = bounds(&symbols);
        let placed = symbols.into_iter().map(|it| it.moved([indent, -min[1]]));
        Self {
            size: [indent + max[0], max[1] - min[1]],
            symbols: placed.collect(),
            columns,
            systems: Vec::new(),
        }
    }
}

/// Staff lines, the closing double bar, and a grand staff's brace.
fn lines(tops: &[f32], right: f32) -> Vec<Shape> {
    let staff = |&top: &f32| frame::five_lines(top, right);
    let mut shapes: Vec<Shape> = tops.iter().flat_map(staff).collect();
    let down = [0.0, tops.last().map_or(0.0, |top| top + 4.0)];
    let through = [-STAFF_LINE / 2.0, down[1] + STAFF_LINE / 2.0];
    let lefts = [right - BAR_LINE - DOUBLE_BAR_GAP, right - BAR_LINE];
    shapes.extend(lefts.map(|left| Shape::upright(left, through, BAR_LINE)));
    if tops.len() > 1 {
        shapes.extend(frame::brace(down));
    }
    shapes
}
