//! A question's written patterns, each with its letter and a box to tick.

use game::notation::Layout;
use game::piece::Piece;
use game::score::Score;

use super::answer_space::AnswerSpace;
use super::music_room::{PRINTED_SPACE, ink};
use super::tick_boxes::TICK_BOX;
use crate::classroom::worksheet::sheet::Side;
use crate::print::page::Page;

const ROW_HEIGHT: f32 = 40.0;
/// From the top of a row to its staff line. The stems go up.
const LINE_DROP: f32 = 24.0;
/// For a pattern's box and letter, and after its music.
const MARGINS: [f32; 2] = [30.0, 14.0];

pub(super) fn height(patterns: &[Score]) -> f32 {
    ROW_HEIGHT * patterns.len().div_ceil(columns(patterns)) as f32
}

fn columns(patterns: &[Score]) -> usize {
    match patterns {
        [first, _, _] if first.bars.count == 1 => 3,
        _ => 2,
    }
}

/// All are of one size, so that none stands out.
pub(super) fn draw(page: &mut Page, space: &AnswerSpace<'_>, piece: &Piece, top: f32) {
    let ([start, end], [before, after]) = (space.across, MARGINS);
    let columns = columns(&piece.patterns);
    let stride = (end - start + after) / columns as f32;
    let room = [stride - before - after, ROW_HEIGHT];
    let on_a_line = |it: &Score| Layout::of(it).bars_per_line(it.bars.count.into());
    let layouts = Vec::from_iter(piece.patterns.iter().map(on_a_line));
    let fitting = |it: &Layout| it.fit(room, PRINTED_SPACE, &|it| it).1;
    let size = layouts.iter().map(fitting).fold(PRINTED_SPACE, f32::min);
    for (index, layout) in layouts.into_iter().enumerate() {
        let left = start + stride * (index % columns) as f32;
        let line = top + ROW_HEIGHT * (index / columns) as f32 + LINE_DROP;
        let is_answer = space.side == Side::Answers && piece.heard_pattern() == Some(index);
        let letter = Piece::letter(index).to_string();
        space.tick_box(page, &letter, [left, line - TICK_BOX / 2.0], is_answer);
        let music = layout.justified().engrave(room[0] / size);
        let corner = [left + before, line - music.systems[0].staves[0][0] * size];
        page.music(&music, corner, size, ink(is_answer));
    }
}
