//! What cells look like, one by one and as a column.

use std::collections::HashSet;

use super::words::rows::{POINTS, SUMMARIES, TOTALS};
use crate::table::{Row, is_error};

/// This many rows show what a column holds.
pub(super) const SAMPLE_ROWS: usize = 300;

/// Some rows that may be pupils'.
pub(super) struct Sample<'a>(pub(super) Vec<&'a Row>);

impl<'a> Sample<'a> {
    pub(super) fn of(rows: &'a [Row]) -> Self {
        let visible = rows.iter().filter(|row| !row.is_hidden).take(SAMPLE_ROWS);
        let may_be_pupil = |row: &&Row| {
            let mut cells = row.filled().map(|it| it.1);
            !cells.next().is_some_and(is_summary) && !cells.last().is_some_and(|it| POINTS.has(it))
        };
        Self(visible.filter(may_be_pupil).collect())
    }

    pub(super) fn column(&self, column: usize) -> Values<'a> {
        let cells = self.0.iter().map(|row| row.cell(column));
        Values(cells.filter(|it| !it.is_empty() && !is_error(it)).collect())
    }
}

/// The cells of a column that have something in them.
pub(super) struct Values<'a>(pub(super) Vec<&'a str>);

impl Values<'_> {
    pub(super) fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().filter(|it| test(it)).count() * 2 > self.0.len()
    }

    /// False if there are none.
    pub(super) fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.0.is_empty() && self.0.iter().all(|it| test(it))
    }

    pub(super) fn distinct(&self) -> usize {
        HashSet::<_>::from_iter(&self.0).len()
    }

    /// Whether they could be names, or parts of names, and are not a few words over and over.
    pub(super) fn are_names(&self) -> bool {
        let distinct = self.distinct();
        self.mostly(is_wordy) && (distinct * 2 > self.0.len() || distinct >= 20 || self.0.len() < 4)
    }
}

/// Whether this labels a row of points, dates or totals, such as `Total: 28`.
pub(crate) fn is_summary(label: &str) -> bool {
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic());
    [&POINTS, &TOTALS, &SUMMARIES]
        .iter()
        .any(|it| it.has(label))
}

/// Whether a cell looks like a number, a login or an address.
pub(super) fn is_code(cell: &str) -> bool {
    !cell.contains(' ')
        && !cell.starts_with(['=', '@'])
        && cell.contains(|c: char| c.is_numeric() || c == '@')
}

pub(super) fn is_address(cell: &str) -> bool {
    is_code(cell) && cell.contains('@')
}

pub(super) fn is_digits(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Letters and no digits, and more than the `F` of a gender or the `B+` of a mark.
pub(crate) fn is_wordy(cell: &str) -> bool {
    let mut letters = cell.chars().filter(|c| c.is_alphabetic());
    let is_word = letters
        .next()
        .is_some_and(|it| !it.is_ascii() || letters.next().is_some());
    is_word && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

/// Several words, or a name in a script that needs no space.
pub(super) fn is_several_words(cell: &str) -> bool {
    cell.contains([' ', ',']) || is_east_asian(cell)
}

/// In Chinese, Japanese or Korean script.
pub(super) fn is_east_asian(cell: &str) -> bool {
    cell.starts_with(|c| matches!(c, '\u{2E80}'..='\u{D7FF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF66}'..='\u{FFDC}' | '\u{20000}'..))
}

/// Such as `Clara Schumann` or `Schumann, Clara`, and unlike `needs a stand`.
pub(super) fn is_whole_name(cell: &str) -> bool {
    let is_capitalised =
        |word: Option<&str>| word.is_some_and(|it| !it.starts_with(char::is_lowercase));
    let mut words = cell.split(' ');
    is_wordy(cell) && is_capitalised(words.next()) && is_capitalised(words.next_back())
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
