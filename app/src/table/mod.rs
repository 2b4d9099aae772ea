//! Tables as people save them: CSV or TSV in any encoding, workbooks, and pasted text.

mod encoding;
mod error;
mod other_formats;
mod row;
mod spelling;
mod text;
mod workbook;
mod writer;

pub use encoding::{Certainty, Encoding};
pub use error::Error;
pub(crate) use error::LIMIT_MEGABYTES;
pub(crate) use row::is_error;
pub use row::{Row, column_letters};
use text::Text;
use workbook::Sheet;
pub use writer::{Cell, Writer};

/// The rows of one sheet or text file; never empty.
#[derive(Debug, Clone)]
pub struct Table {
    rows: Vec<Row>,
    source: Source,
}

#[derive(Debug, Clone)]
enum Source {
    Text(Text),
    Sheet {
        name: String,
        hidden_columns: Vec<bool>,
    },
}

impl Table {
    /// The tables in a file's contents or in pasted text: one, or a workbook's visible sheets.
    pub fn from_bytes(bytes: &[u8]) -> Result<Vec<Self>, Error> {
        Self::decode(bytes, None)
    }

    /// Like [`from_bytes`](Self::from_bytes), with the encoding of a text file if it is known.
    pub fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<Vec<Self>, Error> {
        if bytes.len() as u64 > LIMIT_MEGABYTES * 1_000_000 {
            return Err(Error::TooLarge);
        }
        let mut tables = match workbook::sheets(bytes) {
            Some(sheets) => sheets?.into_iter().map(Self::of_sheet).collect(),
            None => vec![Self::of_text(Text::decode(bytes, encoding)?)?],
        };
        tables.retain(|table| !table.rows.is_empty());
        if tables.is_empty() {
            return Err(Error::Empty);
        }
        Ok(tables)
    }

    fn of_sheet(sheet: Sheet) -> Self {
        Self {
            rows: sheet.rows,
            source: Source::Sheet {
                name: sheet.name,
                hidden_columns: sheet.hidden_columns,
            },
        }
    }

    fn of_text(text: Text) -> Result<Self, Error> {
        Ok(Self {
            rows: text.rows()?,
            source: Source::Text(text),
        })
    }

    /// Empty rows are left out.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The number of columns, up to the last that has anything in it.
    pub fn width(&self) -> usize {
        let width = |row: &Row| (0..row.width()).rfind(|&it| !row.cell(it).is_empty());
        self.rows
            .iter()
            .filter_map(width)
            .max()
            .map_or(0, |it| it + 1)
    }

    /// The sheet's name, if this came from a workbook.
    pub fn sheet(&self) -> Option<&str> {
        match &self.source {
            Source::Sheet { name, .. } => Some(name),
            Source::Text(_) => None,
        }
    }

    pub fn hides_column(&self, column: usize) -> bool {
        match &self.source {
            Source::Sheet { hidden_columns, .. } => hidden_columns.get(column) == Some(&true),
            Source::Text(_) => false,
        }
    }

    /// How a text file was read.
    pub fn encoding(&self) -> Option<(Encoding, Certainty)> {
        self.text().map(|text| (text.encoding, text.certainty))
    }

    /// As text is separated where the comma is the decimal sign.
    pub(crate) fn has_semicolons(&self) -> bool {
        self.text().is_some_and(|text| text.separator == b';')
    }

    fn text(&self) -> Option<&Text> {
        match &self.source {
            Source::Text(text) => Some(text),
            Source::Sheet { .. } => None,
        }
    }

    /// The same text with each line as one cell, if its commas read as punctuation: a space follows
    /// every one, as in `Schumann, Clara`.
    pub(crate) fn as_lines(&self) -> Option<Self> {
        Self::of_text(self.text()?.as_lines()?).ok()
    }

    /// The file again, byte for byte, but for new values in one column of some rows, given in order.
    pub(crate) fn with_column<'a>(
        &self,
        column: usize,
        values: impl IntoIterator<Item = (&'a Row, &'a str)>,
    ) -> Result<Vec<u8>, Error> {
        let text = self.text().ok_or(Error::NotEditable)?;
        text.with_column(column, values)
    }
}
