//! What can be an id. A row number, a mark or a birthday cannot: it would hand one pupil's results
//! to another as soon as the list is sorted or someone joins it.

use unicode_normalization::UnicodeNormalization;

use super::cell::{is_address, is_code, is_date, is_digits, is_full_year};
use super::sample::Values;
use super::words::rows::NO_ID;

/// The id in a cell, without what systems and spreadsheets put around it.
pub(super) fn cleaned(cell: &str) -> Option<String> {
    let id = String::from_iter(cell.trim_start_matches(['#', '\'']).nfkc());
    if !id.contains(char::is_alphanumeric) || NO_ID.has(&id) {
        return None;
    }
    Some(match id.split_once('.') {
        _ if is_address(&id) => id.to_lowercase(),
        Some((whole, "0" | "00")) if is_digits(whole) => whole.to_owned(),
        _ => id,
    })
}

/// Whether a column holds ids by the look of it. `rows` is the length of the whole list.
pub(super) fn look_like_ids(values: &Values<'_>, rows: usize) -> bool {
    let could_be =
        |cell: &str| is_code(cell) && cell.chars().count() > 2 && !is_date(cell) && !is_phone(cell);
    values.mostly(could_be)
        && values.distinct() * 10 > values.len() * 9
        && !values.all(is_full_year)
        && !are_dates_in_digits(values)
        && !are_counts_or_marks(values, rows)
}

/// Whether nothing but an id is written so: an address, `00417` or `S1042`.
pub(super) fn is_unmistakable(cell: &str) -> bool {
    let is_no_number = cell.starts_with(|c: char| c == '0' || c.is_alphabetic());
    is_address(cell) || (cell.len() > 3 && is_code(cell) && is_no_number)
}

/// Small numbers, in any order and with any gaps, or 001, 002, 003.
pub(super) fn are_counts_or_marks(values: &Values<'_>, rows: usize) -> bool {
    let is_small = |cell: &str| {
        let digits = cell.trim_end_matches(['.', ')']);
        let is_padded = digits.starts_with('0') && digits.len() > 2;
        let most = if is_padded { rows } else { rows.max(100) };
        (digits.len() < 5 || !is_digits(digits))
            && digits.parse().is_ok_and(|it: f64| it <= most as f64)
    };
    let is_fraction = |cell: &str| {
        let parts = cell.split_once(['.', ',', '/', ':']);
        let is_short = |part: &str| is_digits(part) && part.len() <= 3;
        cell.ends_with('%') || parts.is_some_and(|(a, b)| is_short(a) && is_short(b))
    };
    let numbers = Values(values.iter().copied().filter(|it| is_code(it)).collect());
    numbers.mostly(|it| is_small(it) || is_fraction(it))
}

fn is_phone(cell: &str) -> bool {
    let groups = cell.split(['-', '.']).map(str::len);
    cell.starts_with(['+', '('])
        || groups.eq([3, 3, 4])
        || (is_digits(cell) && cell.len() > 9 && cell.starts_with('0'))
}

/// Unlike the ids `24-01-01`, `24-01-02` and `24-01-03`.
pub(super) fn are_dates(values: &Values<'_>) -> bool {
    let count = values.len();
    values.mostly(is_date) && !(count > 2 && values.distinct() == count && begin_alike(values))
}

/// Whether they differ only in their last two digits, as no class's birthdays do.
fn begin_alike(values: &Values<'_>) -> bool {
    let stem = |it: &str| it.get(..it.len().saturating_sub(2)).map(str::to_owned);
    values.all(|it| stem(it) == stem(values[0]))
}

/// `20140307`, `07032014` or `070314`.
fn are_dates_in_digits(values: &Values<'_>) -> bool {
    let is_day = |cell: &str| {
        let reads = |[a, b]: [usize; 2]| is_date(&[&cell[..a], &cell[a..b], &cell[b..]].join("-"));
        let length = if is_digits(cell) { cell.len() } else { 0 };
        (matches!(length, 6 | 8) && reads([2, 4])) || (length == 8 && reads([4, 6]))
    };
    values.all(is_day) && !begin_alike(values)
}
