//! Tables as people save them: CSV or TSV in any encoding, Excel workbooks, and pasted text.

mod text;
mod workbook;
mod writer;

use std::ops::Range;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use text::Text;
pub use writer::{Cell, Writer};

use crate::store;

/// The largest file that is imported.
pub(crate) const LIMIT_MEGABYTES: u64 = 20;
/// Keeps a small file of nothing but separators, or a packed workbook, from filling the memory.
const CELL_LIMIT: usize = 3_000_000;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    File(#[from] store::Error),
    #[error("The table is over the limit of {LIMIT_MEGABYTES} MB or {CELL_LIMIT} cells")]
    TooLarge,
    #[error("The table is empty")]
    Empty,
    #[error("This is neither a text table nor an Excel workbook. Save it as CSV UTF-8 or as .xlsx")]
    NotATable,
    #[error("This workbook cannot be read ({0}). Save it as CSV UTF-8 or as .xlsx")]
    Workbook(String),
    #[error("Row {row}: a quotation mark is opened and never closed")]
    OpenQuote { row: usize },
    #[error("Only a CSV or TSV file can be copied exactly. Export it as CSV UTF-8")]
    NotEditable,
}

/// A row with something in it.
#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Where a spreadsheet shows it, counting from 1.
    pub number: usize,
    cells: Vec<String>,
    /// Where each cell stands in the text, with its quotes. Empty for a workbook.
    spans: Vec<Range<usize>>,
}

impl Row {
    /// Tidied: single spaces, composed accents, and no guards against formulas.
    pub fn cells(&self) -> &[String] {
        &self.cells
    }

    /// Empty beyond the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }
}

/// The rows of one sheet or text file; never empty.
#[derive(Debug, Clone)]
pub struct Table {
    rows: Vec<Row>,
    source: Source,
}

#[derive(Debug, Clone)]
enum Source {
    Text(Text),
    Sheet(String),
}

impl Table {
    /// The tables in a file, whatever it is called: one, or a workbook's visible sheets. Never none.
    pub fn open(path: &Path) -> Result<Vec<Self>, Error> {
        Self::from_bytes(&store::read_limited(path, LIMIT_MEGABYTES)?)
    }

    /// Like [`open`](Self::open), for a file's contents or pasted text.
    pub fn from_bytes(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        if bytes.len() as u64 > LIMIT_MEGABYTES * 1_000_000 {
            return Err(Error::TooLarge);
        }
        let mut tables = if bytes.starts_with(b"PK\x03\x04") {
            workbook::sheets(bytes)?
        } else {
            vec![Text::decode(bytes)?.into_table()?]
        };
        tables.retain(|table| !table.rows.is_empty());
        if tables.is_empty() {
            return Err(Error::Empty);
        }
        Ok(tables)
    }

    /// Empty rows are left out.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The number of columns, up to the last that has anything in it.
    pub fn width(&self) -> usize {
        let last = |row: &Row| Some(row.filled().last()?.0 + 1);
        self.rows.iter().filter_map(last).max().unwrap_or(0)
    }

    /// The sheet's name, if this came from a workbook.
    pub fn sheet(&self) -> Option<&str> {
        match &self.source {
            Source::Sheet(name) => Some(name),
            Source::Text(_) => None,
        }
    }

    /// The same text with each line as one cell, if its commas read as punctuation: a space follows
    /// every one, as in `Schumann, Clara`.
    pub(crate) fn as_lines(&self) -> Option<Self> {
        match &self.source {
            Source::Text(text) => text.as_lines(),
            Source::Sheet(_) => None,
        }
    }

    /// The file again, byte for byte, but for new values in one column of some rows, given in order.
    pub(crate) fn with_column<'a>(
        &self,
        column: usize,
        values: impl IntoIterator<Item = (&'a Row, &'a str)>,
    ) -> Result<Vec<u8>, Error> {
        match &self.source {
            Source::Text(text) => text.with_column(column, values),
            Source::Sheet(_) => Err(Error::NotEditable),
        }
    }
}

/// What a person sees in the cell.
fn tidy(cell: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{200E}' | '\u{200F}');
    let visible: String = cell.nfc().filter(|c| !is_invisible(c)).collect();
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    writer::unguard(&spaced).to_owned()
}
