//! CSV in which nobody's text can become a formula.

use std::borrow::Cow;
use std::io::{self, Write};

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// Excel rounds longer numbers, or shows them with an exponent.
const EXCEL_DIGITS: usize = 11;

#[derive(Debug, Clone, Copy)]
pub enum Cell<'a> {
    /// Gets an apostrophe first if it would otherwise be a formula.
    Text(&'a str),
    /// Text whose digits must all stay. For Excel, `00417` is written `="00417"`.
    Id(&'a str),
    Number(f64),
    Empty,
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

pub struct Writer<W: Write> {
    csv: csv::Writer<W>,
    for_excel: bool,
}

impl<W: Write> Writer<W> {
    /// For standard output and scripts: bare UTF-8, lines ending in LF.
    pub fn plain(out: W) -> Self {
        Self {
            csv: csv::Writer::from_writer(out),
            for_excel: false,
        }
    }

    /// For a file that is double-clicked: UTF-8 with the mark that tells Excel so, and CRLF.
    pub fn for_excel(mut out: W) -> io::Result<Self> {
        out.write_all("\u{FEFF}".as_bytes())?;
        let mut builder = csv::WriterBuilder::new();
        Ok(Self {
            csv: builder.terminator(csv::Terminator::CRLF).from_writer(out),
            for_excel: true,
        })
    }

    /// Every row must be as long as the first.
    pub fn row<'a>(
        &mut self,
        cells: impl IntoIterator<Item = impl Into<Cell<'a>>>,
    ) -> io::Result<()> {
        let for_excel = self.for_excel;
        let text = |cell| match cell {
            Cell::Id(id) if for_excel && excel_would_alter(id) => format!("=\"{id}\"").into(),
            Cell::Text(text) | Cell::Id(text) if is_formula(text) => format!("'{text}").into(),
            Cell::Text(text) | Cell::Id(text) => Cow::from(text),
            Cell::Number(number) => number.to_string().into(),
            Cell::Empty => "".into(),
        };
        let texts: Vec<_> = cells.into_iter().map(|cell| text(cell.into())).collect();
        let written = self.csv.write_record(texts.iter().map(|it| it.as_bytes()));
        // Unwrapped, so that a command can tell a closed pipe from a fault.
        written.map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::Error::other("a row differs in length from the first"),
        })
    }

    pub fn finish(self) -> io::Result<W> {
        self.csv.into_inner().map_err(|error| error.into_error())
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(FORMULA_STARTS)
}

fn excel_would_alter(id: &str) -> bool {
    id.bytes().all(|byte| byte.is_ascii_digit())
        && (id.len() > EXCEL_DIGITS || (id.len() > 1 && id.starts_with('0')))
}

/// A cell without the guards above, so that an export can be imported again.
pub(super) fn unguard(cell: &str) -> &str {
    let is_guarded = |text: &&str| is_formula(text) || excel_would_alter(text);
    let quoted = || cell.strip_prefix("=\"")?.strip_suffix('"');
    (cell.strip_prefix('\'').filter(is_guarded))
        .or_else(|| quoted().filter(|text| !text.contains('"')))
        .unwrap_or(cell)
}
