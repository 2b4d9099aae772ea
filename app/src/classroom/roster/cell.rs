//! What a cell looks like.

use super::words::rows::{GROUPS, LABELS, LABELS_AND_NAMES, POINTS, SUMMARIES, TOTALS};
use super::words::words_of;

/// Such as `Teacher: Mr Reed`, `Printed in May`, `Girls` or `Group B`.
pub(super) fn is_label(text: &str) -> bool {
    let is_short = |word: &str| word.chars().count() == 1 || word.starts_with(char::is_numeric);
    let is_group = GROUPS.is_in(text) && words_of(text).all(|it| GROUPS.has(it) || is_short(it));
    let may_be_name = is_whole_name(text) && !words_of(text).any(is_short);
    let is_label_word = |word| LABELS.has(word) && !(may_be_name && LABELS_AND_NAMES.has(word));
    text.ends_with([':', '：'])
        || text.contains(": ")
        || ["# ", "```", "sep="].iter().any(|it| text.starts_with(it))
        || words_of(text).any(is_label_word)
        || is_group
}

/// Whether this labels a row of points, dates or totals, such as `Total: 28`.
pub(crate) fn is_summary(label: &str) -> bool {
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic());
    POINTS.has(label) || TOTALS.has(label) || SUMMARIES.has(label)
}

/// Whether a cell looks like a number, a login or an address.
pub(super) fn is_code(cell: &str) -> bool {
    !cell.contains(' ') && !cell.starts_with(['=', '@']) && (has_digit(cell) || cell.contains('@'))
}

pub(super) fn is_address(cell: &str) -> bool {
    is_code(cell) && cell.contains('@')
}

pub(super) fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

pub(super) fn is_digits(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters and no digits, and more than the `F` of a gender or the `B+` of a mark.
pub(crate) fn is_wordy(cell: &str) -> bool {
    let mut letters = cell.chars().filter(|c| c.is_alphabetic());
    let is_word = (letters.next()).is_some_and(|it| !it.is_ascii() || letters.next().is_some());
    is_word && !has_digit(cell) && !cell.contains('@')
}

/// Several words, or a name in a script that needs no space.
pub(super) fn is_several_words(cell: &str) -> bool {
    cell.contains([' ', ',']) || is_east_asian(cell)
}

/// In Chinese, Japanese or Korean script.
pub(super) fn is_east_asian(cell: &str) -> bool {
    cell.starts_with(|c| matches!(c, '\u{2E80}'..='\u{D7FF}' | '\u{F900}'..='\u{FAFF}'))
        || cell.starts_with(|c| matches!(c, '\u{FF66}'..='\u{FFDC}' | '\u{20000}'..))
}

/// Such as `Clara Schumann` or `Schumann, Clara`, and unlike `needs a stand`.
pub(super) fn is_whole_name(cell: &str) -> bool {
    let is_capitalised = |word: &str| !word.starts_with(char::is_lowercase);
    let last_word = cell.rsplit_once(' ').map(|it| it.1);
    is_wordy(cell) && is_capitalised(cell) && last_word.is_some_and(is_capitalised)
}

/// Such as `2014-03-07`, `7.3.14`, `15-ene-2027` or `2014年3月7日`, with or without a time.
pub(super) fn is_date(cell: &str) -> bool {
    let parts = cell.split(|c: char| "-/., 年月日T".contains(c));
    let parts = Vec::from_iter(parts.filter(|it| !it.is_empty()).take(5));
    let within = |part: &str, most| {
        part.len() <= 2 && part.parse().is_ok_and(|it: u8| (1..=most).contains(&it))
    };
    let is_month = |part: &str| within(part, 12) || (part.len() > 2 && is_wordy(part));
    let is_year = |part: &str| is_digits(part) && (part.len() == 2 || is_full_year(part));
    let is_day = |[a, b, c]: [&str; 3]| {
        let is_day_and_month = |a, b| within(a, 31) && is_month(b);
        (is_year(c) && (is_day_and_month(a, b) || is_day_and_month(b, a)))
            || (is_full_year(a) && is_day_and_month(c, b))
    };
    match parts[..] {
        [a, b, c] => is_day([a, b, c]),
        [a, b, c, time, ..] => is_day([a, b, c]) && time.contains(':'),
        _ => false,
    }
}

pub(super) fn is_full_year(cell: &str) -> bool {
    cell.len() == 4 && matches!(cell.parse(), Ok(1900..2100_u16))
}
