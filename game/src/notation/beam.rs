//! The stems and beams of a group of notes.

use super::frame::MIDDLE;
use super::grouping::Beaming;
use super::note::{Lines, STEM_LENGTH};
use super::written::WrittenNote;
use super::{Role, Shape, Symbol};

/// From one beam's middle to the next one's.
const BEAM_STRIDE: f32 = 0.75;
const STUB_LENGTH: f32 = 1.15;
/// Under one beam and under two.
const SHORTEST_STEMS: [f32; 2] = [3.0, 3.25];
/// A flat is tall enough to reach a second beam over it.
const ROOM_FOR_FLAT: f32 = 0.5;
const STEEPEST: f32 = 0.25;
/// Beams start and end on quarters of a space.
const QUARTER: f32 = 0.25;

/// For `notes`, from index `first` of their part, with their heads at `lefts`.
pub(super) fn beam(
    notes: &[WrittenNote],
    lefts: &[f32],
    first: usize,
    lines: Lines,
) -> Vec<Symbol> {
    let stems = Vec::from_iter(notes.iter().zip(lefts).map(|(it, x)| x + it.stem_left()));
    let (outwards, last) = (notes[0].stemwards(), notes.len() - 1);
    let [start, end] = match lines {
        Lines::Five => outer_edge(notes, &stems),
        Lines::One | Lines::None => [STEM_LENGTH; 2].map(|it| it - MIDDLE),
    };
    let run = stems[last] + Shape::STEM_THICKNESS - stems[0];
    let middle = |x: f32, level: usize| {
        let edge = start + (end - start) * (x - stems[0]) / run;
        let inset = Shape::BEAM_THICKNESS / 2.0 + BEAM_STRIDE * level as f32;
        [x, (edge - inset) * outwards]
    };
    let mut symbols = Vec::new();
    for (index, note) in notes.iter().enumerate() {
        let (left, right) = (stems[index], stems[index] + Shape::STEM_THICKNESS);
        let stem = note.stem_to(middle(left, 0)[1]);
        symbols.push((stem.of_note(first + index, Role::Value)).moved([lefts[index], 0.0]));
        let stub = |neighbour: usize| STUB_LENGTH.min((stems[neighbour] - left).abs() * 0.6);
        for (level, beaming) in note.beams.iter().enumerate() {
            let ends_at = |it: &usize| notes[*it].beams.get(level) == Some(&Beaming::Ends);
            let across = match beaming {
                Beaming::Begins => {
                    let end = (index..last).find(ends_at).unwrap_or(last);
                    [left, stems[end] + Shape::STEM_THICKNESS]
                }
                Beaming::StubToRight => [left, left + stub(index + 1)],
                Beaming::StubToLeft => [right - stub(index - 1), right],
                Beaming::Continues | Beaming::Ends => continue,
            };
            let [from, to] = across.map(|x| middle(x, level));
            symbols.push(Shape::Beam { from, to }.of_note(first + index, Role::Link));
        }
    }
    symbols
}

/// Where the far edge of the first beam starts and ends. Here heights are y times the direction of
/// the stems, so that more is always further from the heads.
fn outer_edge(notes: &[WrittenNote], stems: &[f32]) -> [f32; 2] {
    let (outwards, last) = (notes[0].stemwards(), notes.len() - 1);
    let heads = Vec::from_iter(notes.iter().map(|it| it.y() * outwards));
    let beams = notes.iter().map(|it| it.beams.len()).max().unwrap_or(1);
    let run = stems[last] - stems[0];
    let shortest_stem = |[start, end]: [f32; 2]| {
        let edge = |x: f32| start + (end - start) * (x - stems[0]) / run;
        let length = |index: usize| {
            let is_under_beams = index > 0 && beams > 1 && notes[0].is_stem_up;
            let has_flat = is_under_beams && notes[index].accidental.is_some_and(|it| it < 0);
            edge(stems[index]) - heads[index] - if has_flat { ROOM_FOR_FLAT } else { 0.0 }
        };
        (0..notes.len()).map(length).fold(f32::MAX, f32::min)
    };
    // A beam that ends within a space leaves a wedge of white beside a staff line.
    let is_on_a_line = |edge: f32| {
        (0..beams).all(|level| {
            let middle = edge - Shape::BEAM_THICKNESS / 2.0 - BEAM_STRIDE * level as f32;
            let y = middle * outwards;
            !(0.0..4.0).contains(&y) || (y.fract() - 0.5).abs() > 0.1
        })
    };
    let (wanted, mut best) = (slant(&heads, run), (f32::MAX, [0.0; 2]));
    let most = (wanted.abs() / QUARTER) as u8;
    for quarters in most.min(1)..=most {
        let rise = (f32::from(quarters) * QUARTER).copysign(wanted);
        let for_stems = SHORTEST_STEMS[beams - 1] - shortest_stem([0.0, rise]);
        let for_middle_line = MIDDLE * outwards - rise.min(0.0);
        let least = (for_stems.max(for_middle_line) / QUARTER - 0.01).ceil() * QUARTER;
        for start in (0..5_u8).map(|it| least + f32::from(it) * QUARTER) {
            let edge = [start, start + rise];
            let wedges = edge.iter().filter(|&&it| !is_on_a_line(it)).count();
            let off_length = (shortest_stem(edge) - (STEM_LENGTH - 0.1)).abs();
            let cost = wedges as f32 + off_length + 1.5 * (wanted - rise).abs();
            if cost < best.0 {
                best = (cost, edge);
            }
        }
    }
    best.1
}

/// A quarter of a space for each step from the first note to the last, up to a space. It is level
/// if a note between them is nearest to it.
fn slant(heads: &[f32], run: f32) -> f32 {
    let (first, last) = (heads[0], heads[heads.len() - 1]);
    if heads.iter().any(|&it| it > first.max(last)) {
        return 0.0;
    }
    let most = ((run * STEEPEST / QUARTER).floor() * QUARTER).clamp(QUARTER, 1.0);
    ((last - first) / 2.0).clamp(-most, most)
}
