//! The curve between two notes that sound as one.

use super::Shape;
use super::note::Lines;
use super::written::WrittenNote;

/// From the middle of a head to the end of a tie, over or under it.
const CLEARANCE: f32 = 0.72;
/// From a stem or a dot that is in the way.
const GAP: f32 = 0.2;
/// Of a tie to a note that is not written yet.
pub(super) const LOOSE_LENGTH: f32 = 2.2;

#[derive(Clone, Copy)]
pub(super) enum End<'a> {
    /// With the x of the left of its head.
    Note(&'a WrittenNote, f32),
    /// An x, where the note is on another line.
    Loose(f32),
}

/// The tie that leads on from `first`. It curves away from the stems, and over them if they differ.
pub(super) fn tie(first: &WrittenNote, is_over: bool, ends: [End<'_>; 2], lines: Lines) -> Shape {
    let side = if is_over { -1.0 } else { 1.0 };
    let y = |note: &WrittenNote| note.y() + side * CLEARANCE;
    let from = match ends[0] {
        End::Loose(x) => [x, y(first)],
        End::Note(note, left) => {
            let width = note.head().width();
            let mut x = width / 2.0 + GAP;
            if is_over && note.is_stem_up && note.has_stem() {
                x = width + note.flag().map_or(0.0, |it| it.width()) + GAP;
            }
            if is_over && note.note.value.is_dotted && note.place % 2 == 0 {
                x = x.max(note.dot().bounds().1[0] + GAP);
            }
            [left + x, y(note)]
        }
    };
    let to = match ends[1] {
        End::Loose(x) => [x, y(first)],
        End::Note(note, left) => [left + note.head().width() / 2.0 - GAP, y(note)],
    };
    let mut height = (0.2 + 0.08 * (to[0] - from[0])).clamp(0.35, 0.9);
    // Its crown must not lie along a staff line.
    let crown = from[1] + side * height;
    let past_line = (crown - crown.round()) * side;
    if lines == Lines::Five && (0.0..=4.0).contains(&crown.round()) && past_line.abs() < 0.27 {
        height += 0.27_f32.copysign(if height > 0.65 { -1.0 } else { 1.0 }) - past_line;
    }
    let arch = side * height;
    Shape::Tie { from, to, arch }
}
