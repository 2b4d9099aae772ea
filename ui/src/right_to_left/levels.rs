//! Which parts of a line read from right to left.
//!
//! The screens are in English, so a right-to-left stretch among other words is somebody's name or
//! title. Unicode's algorithm is applied to each alone. Applied to the whole line it would swap two
//! such names in a list, and carry off the number that follows one.

use std::ops::Range;

use unicode_bidi::{
    BidiClass, Direction, Level, ParagraphBidiInfo, bidi_class, get_base_direction,
};

/// Whether egui would shape a text that starts with this from right to left.
pub(super) fn reads_leftwards(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
        || is_arabic_digit(character)
}

/// These belong to a right-to-left script, but a number in them reads from the left.
pub(super) fn is_arabic_digit(character: char) -> bool {
    matches!(character, '٠'..='٬' | '۰'..='۹')
}

pub(super) fn is_mark(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN)
}

/// The embedding level of each byte of `line`.
pub(super) fn levels(line: &str) -> Vec<Level> {
    let mut levels = vec![Level::ltr(); line.len()];
    for stretch in stretches(line) {
        let info = ParagraphBidiInfo::new(&line[stretch.clone()], Some(Level::rtl()));
        levels[stretch].copy_from_slice(&info.levels);
    }
    levels
}

fn reads_rightwards(character: char) -> bool {
    bidi_class(character) == BidiClass::L
}

fn is_all_leftwards(text: &str) -> bool {
    text.chars().any(reads_leftwards) && !text.chars().any(reads_rightwards)
}

/// A title reads as one, whatever stops it holds, both alone and between quotation marks. A later
/// stretch overrules those that it covers.
fn stretches(line: &str) -> Vec<Range<usize>> {
    if is_all_leftwards(line) {
        return std::iter::once(0..line.len()).collect();
    }
    let quotations = line.match_indices('“').filter_map(|(at, mark)| {
        let start = at + mark.len();
        let length = line[start..].find(['“', '”'])?;
        let title = start..start + length;
        (get_base_direction(&line[title.clone()]) == Direction::Rtl).then_some(title)
    });
    names(line).into_iter().chain(quotations).collect()
}

/// The right-to-left words of `line`, parted at stops as the names of a list are.
fn names(line: &str) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    let mut is_open = false;
    for (start, character) in line.char_indices() {
        let end = start + character.len_utf8();
        match stretches.last_mut().filter(|_| is_open) {
            Some(last) if reads_leftwards(character) || is_mark(character) => last.end = end,
            // A bracket that opened inside the stretch closes inside it.
            Some(last) if character == ')' && line[last.clone()].contains('(') => last.end = end,
            Some(_) => is_open = !reads_rightwards(character) && !",:;·•“”".contains(character),
            None if reads_leftwards(character) => {
                stretches.push(start..end);
                is_open = true;
            }
            None => {}
        }
    }
    stretches
}
