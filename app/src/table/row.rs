//! A row of cells, each as a person sees it.

use std::ops::Range;

use super::writer::unguard;
use crate::text::tidied;

/// A row with something in it.
#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Where a spreadsheet shows it, counting from 1.
    pub number: usize,
    /// Hidden in its workbook, by hand or by a filter.
    pub(crate) is_hidden: bool,
    /// All the cells end to end, which takes a fraction of the memory of a string for each.
    text: String,
    ends: Vec<u32>,
    /// Where each cell stands in a text file, with its quotes.
    pub(super) spans: Vec<Range<u32>>,
    /// The columns in which a merged cell reaches down from a row above.
    pub(super) continued: Vec<usize>,
    /// Whole numbers that a format shows as something else, such as 101 as `S00101`.
    pub(super) unformatted: Vec<(usize, u64)>,
}

impl Row {
    /// Adds a cell that is [`as_seen`].
    pub(super) fn push(&mut self, cell: &str) {
        self.text += cell;
        self.ends.push(self.text.len() as u32);
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.ends.shrink_to_fit();
        self.spans.shrink_to_fit();
    }

    /// The number of cells, with any empty ones at the end.
    pub(crate) fn width(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// Empty beyond the row's end.
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column.checked_sub(1).map_or(0, |it| self.ends[it]);
        &self.text[start as usize..end as usize]
    }

    /// The cells that are not empty, each with its column.
    pub(crate) fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        self.filled_in(0..self.width())
    }

    pub(crate) fn filled_in(
        &self,
        columns: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        let cells = (columns.start..columns.end.min(self.width())).map(|it| (it, self.cell(it)));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    pub(crate) fn filled_count(&self) -> usize {
        self.filled().count()
    }

    /// Whether the cell is the lower part of a merged one, whose text it repeats.
    pub(crate) fn continues(&self, column: usize) -> bool {
        self.continued.binary_search(&column).is_ok()
    }

    /// The whole number behind a cell, if its format shows something else.
    pub(crate) fn unformatted(&self, column: usize) -> Option<u64> {
        let found = self.unformatted.binary_search_by_key(&column, |it| it.0);
        found.ok().map(|index| self.unformatted[index].1)
    }
}

/// What a person sees in a cell: tidied, and without a guard against formulas.
pub(super) fn as_seen(cell: &str) -> String {
    // Nearly every cell needs no tidying, and a table has millions.
    let is_plain = |c| matches!(c, ' '..='~' | 'À'..='ɏ' | 'Ѐ'..='џ');
    if cell.chars().all(is_plain) && !cell.contains("  ") {
        return unguard(cell.trim()).to_owned();
    }
    // Soft hyphens, spaces of no width, and the marks of direction that spreadsheets add.
    let is_unseen = |c| {
        matches!(c, '\u{AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}')
            || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}')
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    unguard(&tidied(&cell.replace(is_unseen, ""))).to_owned()
}

/// Whether a cell shows a spreadsheet's error in some language, such as `#REF!`, `#N/A` or `Err:502`.
pub(crate) fn is_error(cell: &str) -> bool {
    const UNPUNCTUATED: &str = "NV YOK BRAK PUUTTUU HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA";
    if let Some((word, code)) = cell.split_once(':') {
        let is_code = matches!(code.trim().parse(), Ok(501..600_u16));
        return is_code && word.trim().chars().all(char::is_alphabetic);
    }
    cell.strip_prefix('#').is_some_and(|word| {
        let has_slash = word.contains('/') && !word.contains(|c: char| c.is_ascii_digit());
        !word.contains(char::is_lowercase)
            && (word.ends_with(['!', '?', '#'])
                || has_slash
                || UNPUNCTUATED.split(' ').any(|it| it == word))
    })
}

/// As a spreadsheet heads it: `A` for 0, `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters);
    let last = char::from(b'A' + (column % 26) as u8);
    format!("{}{last}", before.unwrap_or_default())
}
