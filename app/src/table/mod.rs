//! Tables as people save them: CSV or TSV in any encoding, workbooks, and pasted text.
//!
//! A file's first bytes say whether it is a `workbook`. If not, its `encoding` is found, it is
//! refused if it is one of the `other_formats`, and it is split as `separated` text. Either way
//! the result is [`Row`]s of cells as a person sees them. The [`Writer`] goes the other way.

mod encoding;
mod error;
mod other_formats;
mod row;
mod separated;
mod spelling;
mod workbook;
mod writer;

pub(crate) use encoding::Certainty;
pub use encoding::Encoding;
pub use error::Error;
pub(crate) use error::LIMIT_MEGABYTES;
pub(crate) use row::is_error;
pub use row::{Row, column_letters};
pub(crate) use separated::SeparatedText;
use workbook::Sheet;
pub use writer::{Cell, Writer};

/// The rows of one sheet or text file; never empty.
#[derive(Debug, Clone)]
pub struct Table {
    rows: Vec<Row>,
    /// What the rows were read from: one of the two.
    pub(crate) text: Option<SeparatedText>,
    pub(crate) sheet: Option<Sheet>,
}

impl Table {
    /// The tables in a file's contents or in pasted text: one, or a workbook's visible sheets.
    /// Without an `encoding`, that of a text is guessed.
    pub fn read(bytes: &[u8], encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        if bytes.len() as u64 > LIMIT_MEGABYTES * 1_000_000 {
            return Err(Error::TooLarge);
        }
        let mut tables = match workbook::sheets(bytes) {
            Some(sheets) => sheets?.into_iter().map(Self::of_sheet).collect(),
            None => vec![Self::of_text(SeparatedText::decode(bytes, encoding)?)?],
        };
        tables.retain(|table| !table.rows.is_empty());
        if tables.is_empty() {
            return Err(Error::Empty);
        }
        Ok(tables)
    }

    fn of_sheet((sheet, rows): (Sheet, Vec<Row>)) -> Self {
        let (sheet, text) = (Some(sheet), None);
        Self { rows, text, sheet }
    }

    fn of_text(text: SeparatedText) -> Result<Self, Error> {
        let (rows, text, sheet) = (text.rows()?, Some(text), None);
        Ok(Self { rows, text, sheet })
    }

    /// Empty rows are left out.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The number of columns, up to the last that has anything in it.
    pub(crate) fn width(&self) -> usize {
        let last = self.rows.iter().filter_map(|row| row.filled().next_back());
        last.map(|(column, _)| column + 1).max().unwrap_or(0)
    }

    pub(crate) fn hides_column(&self, column: usize) -> bool {
        (self.sheet.as_ref()).is_some_and(|it| it.hidden_columns.get(column) == Some(&true))
    }

    /// The same text with each line as one cell, if its commas read as punctuation: a space follows
    /// every one, as in `Schumann, Clara`.
    pub(crate) fn as_lines(&self) -> Option<Self> {
        Self::of_text(self.text.as_ref()?.as_lines()?).ok()
    }
}
