//! Finds a table's headings, which may stand below titles and take up several rows.

use std::ops::Range;

use itertools::Itertools;

use crate::classroom::roster::cell::{
    is_address, is_code, is_date, is_digits, is_label, is_whole_name, is_wordy,
};
use crate::classroom::roster::sample::Sample;
use crate::classroom::roster::words::rows::{LABELS, PUPILS, STAFF};
use crate::classroom::roster::words::{Meaning, Words, is_about_others, words_of};
use crate::table::Row;

/// Headings are looked for in this many rows.
const TITLE_ROWS: usize = 40;

/// Headings that are also people's names, and so need another beside them.
static ALSO_NAMES: Words = Words::new(
    "First, Last, Given, Family, Child, Ad, Adı, Họ, Tên, Ime, Meno, Nimi, Nama, Paterno, Materno, 성",
);

/// Names that are headings only with their accents: Adı, Họ, Tên and Név.
static NAMES_IF_PLAIN: Words = Words::new("Adi, Ho, Ten, Nev");

#[derive(Debug, Clone)]
pub(crate) struct Header {
    /// Indexes into the table's rows. Empty if it has no headings.
    pub(crate) rows: Range<usize>,
    /// For each column.
    pub(crate) texts: Vec<String>,
    pub(crate) meanings: Vec<Option<Meaning>>,
}

impl Header {
    pub(super) fn none(width: usize) -> Self {
        Self {
            rows: 0..0,
            texts: vec![String::new(); width],
            meanings: vec![None; width],
        }
    }

    pub(super) fn has_text(&self, column: usize) -> bool {
        !self.texts[column].is_empty()
    }

    /// Headings of which one says where the names are.
    pub(super) fn with_names(rows: &[Row], width: usize) -> Option<Self> {
        let top = 0..rows.len().min(TITLE_ROWS);
        let candidates = Vec::from_iter(top.filter_map(|at| Some((at, name_heading(rows, at)?))));
        let sure = (candidates.iter()).find(|&&(at, column)| is_no_title(&rows[at..], column));
        let widest = (candidates.iter().rev()).max_by_key(|it| rows[it.0].filled_count());
        let best = &rows[sure.or(widest)?.0];
        // Where each group has the headings again, the list begins at the first.
        let is_alike = |row: &Row| {
            row.filled_count() == best.filled_count() && identifying(row).eq(identifying(best))
        };
        let &(main, _) = candidates.iter().find(|it| is_alike(&rows[it.0]))?;
        let first = main - usize::from(main > 0 && stands_over(&rows[main - 1], &rows[main]));
        let below = rows[main + 1..].iter().take(2);
        let more = below.take_while(|row| continues_headings(row)).count();
        Some(Self::of(rows, first..main + 1 + more, width))
    }

    /// The first row with several cells, none of which is a number or an address.
    pub(super) fn first_wide_row(rows: &[Row], width: usize) -> Option<Self> {
        let counts = || rows.iter().take(TITLE_ROWS).map(Row::filled_count);
        let most = counts().max()?;
        let at = counts().position(|count| count > 1 && count * 3 > most * 2)?;
        let is_value = |cell: &str| is_digits(cell) || is_date(cell) || is_address(cell);
        (!rows[at].cells().any(is_value)).then(|| Self::of(rows, at..at + 1, width))
    }

    /// Whether these are headings, though none says where the names are: one is known, or is a word
    /// above numbers.
    pub(super) fn is_unlike(&self, body: &Sample<'_>) -> bool {
        (0..self.texts.len()).any(|column| {
            let is_over_numbers = || body.column(column).all(|it| is_code(it) || is_date(it));
            let is_known = |it| matches!(it, Meaning::Id(_) | Meaning::Position);
            self.meanings[column].is_some_and(is_known)
                || (is_wordy(&self.texts[column]) && is_over_numbers())
        })
    }

    fn of(rows: &[Row], range: Range<usize>, width: usize) -> Self {
        let (stacked, mut header) = (&rows[range.clone()], Self::none(width));
        header.rows = range;
        // A heading over a group of columns stands above the first of them.
        let mut group = "";
        for column in 0..width {
            if stacked.len() > 1 && !stacked[0].cell(column).is_empty() {
                group = stacked[0].cell(column);
            }
            let cells = stacked.iter().map(|row| row.cell(column));
            let cells = cells.filter(|it| !it.is_empty()).dedup().collect_vec();
            let lowest = cells.last().copied().unwrap_or_default();
            header.texts[column] = lowest.to_owned();
            header.meanings[column] = match cells[..] {
                [] => None,
                _ if is_about_others(group) => Some(Meaning::Detail),
                [only] => Meaning::of(only),
                // `Student` over `No.`, or `Name` over a word that is not known.
                _ => (Meaning::exactly(&cells.concat()).or_else(|| Meaning::of(lowest)))
                    .or_else(|| Meaning::exactly(cells[0]).filter(|it| it.is_name())),
            };
        }
        header
    }
}

/// The cells of a row that would head names or ids.
pub(in crate::classroom::roster) fn identifying(
    row: &Row,
) -> impl Iterator<Item = (usize, Meaning)> {
    let meaning = |(column, cell)| Some((column, Meaning::of(cell).filter(|it| it.identifies())?));
    row.filled().take(200).filter_map(meaning)
}

/// The column in which a row heads names, if it does.
fn name_heading(rows: &[Row], at: usize) -> Option<usize> {
    let (row, found) = (&rows[at], Vec::from_iter(identifying(&rows[at])));
    if row.cells().any(is_address) {
        return None;
    }
    let &(column, _) = found.iter().find(|it| it.1.is_name())?;
    let (cell, is_alone) = (row.cell(column), found.len() == 1);
    let has_value = row.filled().any(|(_, it)| !it.ends_with(':'));
    // As on a cover sheet, where Name, Teacher and Room each have a value beside them.
    let is_entry = |row: &Row| row.filled_count() == 2 && LABELS.has(row.cell(column));
    let is_among_labels = row.filled_count() == 2 && rows.get(at + 1).is_some_and(is_entry);
    // As `Student` is in a column of roles, or `Participant 311` in one of ids.
    let is_like = |other: &Row| {
        let [own, other] =
            [row, other].map(|it| it.cell(column).trim_end_matches(char::is_numeric));
        let is_role = own == cell && STAFF.has(other) && PUPILS.has(own);
        (own == other || is_role) && (own != cell || row.filled_count() > 1)
    };
    let below = rows[at + 1..].iter().take(4);
    let is_repeated = || below.clone().filter(|it| is_like(it)).count() * 2 >= below.len().max(1);
    let is_in_list =
        || is_among_labels || is_repeated() || is_among_pupils(&rows[..at], row, column);
    let is_no_heading = (cell.ends_with(':') && has_value) || (is_alone && is_in_list());
    (!is_no_heading).then_some(column)
}

/// A title such as `Pupils` heads names too, but real headings say more or have names below.
fn is_no_title(from_heading: &[Row], column: usize) -> bool {
    let (row, below) = (&from_heading[0], &from_heading[1..]);
    let has_name = |it: &Row| is_wordy(it.cell(column)) && Meaning::of(it.cell(column)).is_none();
    (row.cells().filter_map(Meaning::exactly)).contains(&Meaning::Position)
        || identifying(row).count() > 1
        || below.get(..3).is_some_and(|it| it.iter().all(has_name))
        || begin_with_names(below, column, 2)
}

/// Whether a heading that has no other beside it is more likely to be part of the list.
fn is_among_pupils(above: &[Row], row: &Row, column: usize) -> bool {
    let cell = row.cell(column);
    let is_set_phrase = words_of(cell).count() > 1 && Meaning::exactly(cell).is_some();
    let is_name =
        !is_set_phrase && words_of(cell).any(|it| it.is_ascii() && NAMES_IF_PLAIN.has(it));
    let before = above.last().map_or("", |it| it.cell(column));
    let follows_name = is_wordy(before) && !is_label(before);
    let is_role = PUPILS.has(cell) && before == cell && !row.continues(column);
    // As `Students` does, after some of them.
    let heads_group = LABELS.has(cell) && begin_with_names(above, column, 3);
    is_name || (ALSO_NAMES.has(cell) && follows_name) || is_role || heads_group
}

fn begin_with_names(rows: &[Row], column: usize, count: usize) -> bool {
    let is_name =
        |cell: &str| is_whole_name(cell) && !is_label(cell) && Meaning::of(cell).is_none();
    (rows.get(..count)).is_some_and(|first| first.iter().all(|row| is_name(row.cell(column))))
}

fn stands_over(upper: &Row, main: &Row) -> bool {
    let says_more = |(column, cell): (usize, &str)| {
        let is_group = column > 0 && is_about_others(cell) && !main.cell(column).is_empty();
        let fills_gap = main.cell(column).is_empty() || main.continues(column);
        let meaning = Meaning::exactly(cell);
        is_group || meaning.is_some_and(|it| it.identifies() || fills_gap)
    };
    upper.number + 1 == main.number
        && !upper.cells().any(|it| it.ends_with(':'))
        && upper.filled().any(says_more)
}

/// Whether the row below some headings holds more of them.
fn continues_headings(row: &Row) -> bool {
    let headings = (row.cells().filter(|it| Meaning::heads_name_or_id(it))).count();
    let has_value = row.cells().any(|it| is_digits(it) || it.contains('@'));
    row.filled().any(|(column, _)| row.continues(column))
        || (!has_value && (headings > 1 || headings == row.filled_count()))
}
