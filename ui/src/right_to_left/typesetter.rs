//! Sets a text in rows, with the words of each row in the order in which they are seen.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::FontsView;
use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextFormat, TextWrapping};
use egui::{FontId, Galley};
use unicode_bidi::{BidiInfo, Level};

use super::fonts::{is_built_in, system_face};
use super::levels::{is_arabic_digit, is_mark, levels, reads_leftwards};

pub(super) struct Typesetter<'a, 'f> {
    fonts: &'a mut FontsView<'f>,
    job: &'a LayoutJob,
    /// Of each byte.
    levels: Vec<Level>,
}

/// What egui can be left to shape: a word in one direction, or a single other character.
#[derive(Clone)]
struct Piece {
    text: String,
    level: Level,
    format: TextFormat,
}

impl<'a, 'f> Typesetter<'a, 'f> {
    pub(super) fn new(fonts: &'a mut FontsView<'f>, job: &'a LayoutJob) -> Self {
        let levels = job.text.split_inclusive('\n').flat_map(levels).collect();
        Self { fonts, job, levels }
    }

    /// The text as it should look, within the same width and number of rows, and each row's bytes.
    pub(super) fn set(&mut self) -> (Arc<Galley>, Vec<Range<usize>>) {
        let job = self.job;
        let mut set = LayoutJob {
            text: String::new(),
            sections: Vec::new(),
            wrap: TextWrapping::no_max_width(),
            break_on_newline: true,
            ..job.clone()
        };
        // A label that carries on a line of other widgets starts part of the way along it.
        let indent = job.sections.first().map_or(0.0, |it| it.leading_space);
        let (mut rows, mut start) = (Vec::new(), 0);
        for row in 1..=job.wrap.max_rows {
            let room = job.wrap.max_width - if row == 1 { indent } else { 0.0 };
            let is_last = row == job.wrap.max_rows;
            let end = self.row_end(start, room, is_last);
            let rest = job.text[end..].trim_start_matches(' ');
            let ellipsis = (job.wrap.overflow_character).filter(|_| is_last && !rest.is_empty());
            self.append(&mut set, start..end, ellipsis);
            rows.push(start..end);
            if is_last || rest.is_empty() {
                break;
            }
            push(&mut set, "\n", self.format(end));
            start = job.text.len() - rest.strip_prefix('\n').unwrap_or(rest).len();
        }
        if let Some(first) = set.sections.first_mut() {
            first.leading_space = indent;
        }
        (self.fonts.layout_job(set), rows)
    }

    /// How far from the left of `row` each of its characters begins and ends, as they are read.
    pub(super) fn edges(&mut self, row: Range<usize>) -> Vec<[f32; 2]> {
        let pieces = self.pieces(row, None);
        let (mut spans, mut left) = (vec![(0.0, 0.0); pieces.len()], 0.0);
        for index in seen_order(&pieces) {
            let width = self.advance(&pieces[index].text, &pieces[index].format);
            spans[index] = (left, width);
            left += width;
        }
        let mut edges = Vec::new();
        for (piece, (left, width)) in pieces.iter().zip(spans) {
            let is_rtl = piece.level.is_rtl();
            let place = |read| left + if is_rtl { width - read } else { read };
            let mut before = 0.0;
            for (at, character) in piece.text.char_indices() {
                let so_far = &piece.text[..at + character.len_utf8()];
                let after = self.advance(so_far, &piece.format).min(width);
                edges.push([before, after].map(place));
                before = after;
            }
        }
        edges
    }

    /// Where the row that begins at `start` ends: after a word if it can, and the last row anywhere.
    fn row_end(&mut self, start: usize, room: f32, is_last: bool) -> usize {
        let job = self.job;
        let line = job.text[start..].split('\n').next().unwrap_or_default();
        let end = start + line.len();
        if room.is_infinite() {
            return end;
        }
        let word_ends = line.match_indices(' ').map(|(at, _)| start + at);
        let word_ends = word_ends.chain([end]).filter(|&at| at > start);
        let fitting = word_ends.take_while(|&at| self.width(start..at, None) <= room + 0.5);
        let after_word = fitting.last();
        if let Some(at) = after_word.filter(|&at| at == end || !is_last) {
            return at;
        }
        let from = after_word.unwrap_or(start);
        let ellipsis = job.wrap.overflow_character.filter(|_| is_last);
        let letters = job.text[from..end].char_indices();
        let mut ends = letters.map(|(at, letter)| from + at + letter.len_utf8());
        // Even the narrowest row takes a letter.
        let least = after_word.or_else(|| ends.next()).unwrap_or(end);
        let fitting = ends.take_while(|&at| self.width(start..at, ellipsis) <= room);
        fitting.last().unwrap_or(least)
    }

    fn width(&mut self, row: Range<usize>, ellipsis: Option<char>) -> f32 {
        let pieces = self.pieces(row, ellipsis).into_iter();
        pieces.map(|it| self.advance(&it.text, &it.format)).sum()
    }

    fn advance(&mut self, text: &str, format: &TextFormat) -> f32 {
        let job = LayoutJob {
            round_output_to_gui: false,
            ..LayoutJob::single_section(text.to_owned(), format.clone())
        };
        self.fonts.layout_job(job).size().x
    }

    fn append(&mut self, set: &mut LayoutJob, row: Range<usize>, ellipsis: Option<char>) {
        let pieces = self.pieces(row, ellipsis);
        for index in seen_order(&pieces) {
            push(set, &pieces[index].text, pieces[index].format.clone());
        }
    }

    /// In the order in which they are read.
    fn pieces(&mut self, row: Range<usize>, ellipsis: Option<char>) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut is_in_word = false;
        for (offset, character) in self.job.text[row.clone()].char_indices() {
            let byte = row.start + offset;
            let (level, format) = (self.levels[byte], self.format(byte));
            let is_letter = match reads_leftwards(character) {
                true => !is_arabic_digit(character) && self.can_show(character),
                false => level.is_ltr() && character != ' ',
            };
            let word = pieces.last_mut();
            match word.filter(|word| word.level == level && word.format == format) {
                Some(word) if is_in_word && is_letter || is_mark(character) => {
                    word.text.push(character);
                }
                _ => {
                    let text = mirrored(character, level).into();
                    pieces.push(Piece {
                        text,
                        level,
                        format,
                    });
                    is_in_word = is_letter;
                }
            }
        }
        // egui would put the parts of a word in two fonts side by side from the left, unjoined.
        for piece in pieces.iter_mut().filter(|piece| piece.level.is_rtl()) {
            if (piece.text).contains(|it| reads_leftwards(it) && !is_built_in(it)) {
                piece.format.font_id = system_face(piece.format.font_id.size);
            }
        }
        if let (Some(ellipsis), Some(last)) = (ellipsis, pieces.last()) {
            let text = ellipsis.into();
            pieces.push(Piece {
                text,
                ..last.clone()
            });
        }
        pieces
    }

    fn can_show(&mut self, letter: char) -> bool {
        let face = system_face(FontId::default().size);
        is_built_in(letter) || self.fonts.has_glyph(&face, letter)
    }

    fn format(&self, byte: usize) -> TextFormat {
        let mut sections = self.job.sections.iter();
        let section = sections.rfind(|it| it.byte_range.start <= ByteIndex(byte));
        section.map(|it| it.format.clone()).unwrap_or_default()
    }
}

fn seen_order(pieces: &[Piece]) -> Vec<usize> {
    let levels: Vec<Level> = pieces.iter().map(|piece| piece.level).collect();
    BidiInfo::reorder_visual(&levels)
}

/// [`LayoutJob::append`] would merge the section with the one before, and shape them as one.
fn push(job: &mut LayoutJob, text: &str, format: TextFormat) {
    let start = ByteIndex(job.text.len());
    job.text.push_str(text);
    job.sections.push(LayoutSection {
        leading_space: 0.0,
        byte_range: start..ByteIndex(job.text.len()),
        format,
    });
}

/// A bracket faces the other way in right-to-left text.
fn mirrored(character: char, level: Level) -> char {
    let pairs = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    let pair = pairs
        .iter()
        .find(|pair| level.is_rtl() && pair.contains(&character));
    pair.map_or(character, |pair| pair[usize::from(pair[0] == character)])
}
