//! Names and titles, as they are kept.

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// On one line, with single spaces, in Unicode's usual form, and with � for each control code.
pub fn tidied(text: &str) -> String {
    // Nearly every cell of a table is, and composing accents is slow.
    let is_plain = |it| matches!(it, ' '..='~' | 'À'..='ɏ' | 'Ѐ'..='џ');
    if text.chars().all(is_plain) && !text.contains("  ") {
        return text.trim().to_owned();
    }
    let line = text.split_whitespace().join(" ");
    let line = line.replace(is_control, "\u{FFFD}");
    if is_nfc(&line) {
        line
    } else {
        line.nfc().collect()
    }
}

/// A title as it is compared.
pub(crate) fn folded(text: &str) -> String {
    tidied(text).to_lowercase()
}

/// Whether a character is an order to a terminal or a screen, such as an escape, a line break or
/// a change of direction that lasts beyond the text.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
