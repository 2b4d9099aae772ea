//! Workbooks of Excel 97 to 2003. `calamine` gives the cells; their formats and what is hidden are
//! read beside it, from the records that [MS-XLS] section 2.4 describes.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsOptions};

use super::builder::{Builder, Place, Sheets};
use super::limits::{Allowance, FILLED_LIMIT, LOADED_BYTES, SHEET_LIMIT, at_most};
use super::shown::Shown;
use crate::table::error::{Error, unreadable};

const FORMULA: u16 = 0x06;
const END: u16 = 0x0A;
const PASSWORD: u16 = 0x2F;
const CONTINUE: u16 = 0x3C;
const COLUMNS: u16 = 0x7D;
const SHEET: u16 = 0x85;
const NUMBERS: u16 = 0xBD;
const STYLE: u16 = 0xE0;
const STRINGS: u16 = 0xFC;
const STRING_CELL: u16 = 0xFD;
const NUMBER: u16 = 0x203;
const ROW: u16 = 0x208;
const SHORT_NUMBER: u16 = 0x27E;
const FORMAT: u16 = 0x41E;
const BEGIN: u16 = 0x809;

pub(super) fn sheets(bytes: &[u8]) -> Result<Sheets, Error> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    if file.exists("EncryptedPackage") {
        return Err(unreadable("it has a password"));
    }
    let mut stream = file.open_stream("Workbook").or(Err(Error::NotATable))?;
    let mut data = Vec::new();
    stream.read_to_end(&mut data).map_err(unreadable)?;
    let globals = Globals::read(&data)?;
    globals.check_size(&data)?;
    let mut options = XlsOptions::default();
    options.max_cells = FILLED_LIMIT;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unreadable)?;
    let (mut builder, sheets) = (Builder::default(), workbook.sheets_metadata().to_vec());
    for (sheet, &start) in sheets.iter().zip(&globals.sheets) {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let styles = read_arrangement(records(&data, start), &mut builder)?;
        let cells = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            let place = (top + row as u32, left + column as u32);
            let format = styles.get(&place).and_then(|&style| globals.format(style));
            builder.put(place, &Shown::of_excel(value.clone(), format))?;
        }
        for area in (workbook.merge_cells_by_sheet_name(&sheet.name)).map_err(unreadable)? {
            builder.merge(area.start, area.end.0);
        }
        builder.end_sheet(&sheet.name)?;
    }
    Ok(builder.finished)
}

/// The little-endian number of `size` bytes at `at`; zero beyond the end.
fn field(data: &[u8], at: usize, size: usize) -> u32 {
    let bytes = data.get(at..at + size).unwrap_or_default();
    (bytes.iter().rev()).fold(0, |sum, &byte| sum << 8 | u32::from(byte))
}

/// The kind and data of each record in the part that begins at `start`, with any charts in it.
fn records(data: &[u8], start: usize) -> impl Iterator<Item = (u16, &[u8])> {
    let (mut rest, mut depth) = (data.get(start..).unwrap_or_default(), 0);
    std::iter::from_fn(move || {
        let (kind, size) = (field(rest, 0, 2) as u16, field(rest, 2, 2) as usize);
        let record;
        (record, rest) = rest.get(4..)?.split_at_checked(size)?;
        depth += i32::from(kind == BEGIN) - i32::from(kind == END);
        (kind != END || depth > 0).then_some((kind, record))
    })
}

#[derive(Default)]
struct Globals {
    /// Where each begins.
    sheets: Vec<usize>,
    /// Each style's number format.
    styles: Vec<u32>,
    formats: HashMap<u32, String>,
    string_lengths: Vec<usize>,
}

impl Globals {
    fn read(data: &[u8]) -> Result<Self, Error> {
        let (mut globals, mut records) = (Self::default(), records(data, 0).peekable());
        while let Some((kind, record)) = records.next() {
            match kind {
                PASSWORD => return Err(unreadable("it has a password")),
                SHEET => globals.sheets.push(field(record, 0, 4) as usize),
                STYLE => globals.styles.push(field(record, 2, 2)),
                FORMAT => {
                    let size = 1 + (field(record, 4, 1) & 1) as usize;
                    let units = record.get(5..).unwrap_or_default().chunks_exact(size);
                    let code = units.filter_map(|it| char::from_u32(field(it, 0, size)));
                    globals.formats.insert(field(record, 0, 2), code.collect());
                }
                STRINGS => {
                    let more = std::iter::from_fn(|| records.next_if(|it| it.0 == CONTINUE));
                    let first = record.get(8..).unwrap_or_default();
                    globals.string_lengths = string_lengths(first, more.map(|it| it.1));
                }
                _ => {}
            }
        }
        Ok(globals)
    }

    fn format(&self, style: u32) -> Option<&str> {
        let id = *self.styles.get(style as usize)?;
        (self.formats.get(&id).map(String::as_str)).or_else(|| ssfmt::format_code_from_id(id))
    }

    /// `calamine` loads every sheet at once, and gives each cell a copy of its string.
    fn check_size(&self, data: &[u8]) -> Result<(), Error> {
        at_most(SHEET_LIMIT, self.sheets.len())?;
        at_most(FILLED_LIMIT, self.string_lengths.len())?;
        let mut bytes = Allowance::<LOADED_BYTES>::default();
        for (kind, record) in self.sheets.iter().flat_map(|&start| records(data, start)) {
            let string = self.string_lengths.get(field(record, 6, 4) as usize);
            let string = string.filter(|_| kind == STRING_CELL).unwrap_or(&0);
            // A cell takes about this much more in memory than in the file.
            bytes.spend(12 * (4 + record.len()) + 6 * string)?;
        }
        Ok(())
    }
}

/// The number of characters in each shared string. One may go on in the next record, which then
/// says again whether a character takes one byte or two.
fn string_lengths<'a>(mut data: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let next = || {
        while data.is_empty() {
            data = more.next()?;
        }
        let (length, flags) = (field(data, 0, 2) as usize, field(data, 2, 1));
        let [runs_size, extra_size] =
            [(8, 2), (4, 4)].map(|(bit, size)| if flags & bit == 0 { 0 } else { size });
        let extra = field(data, 3 + runs_size, extra_size) as usize;
        let mut after = extra.saturating_add(4 * field(data, 3, runs_size) as usize);
        data = data.get(3 + runs_size + extra_size..)?;
        let (mut left, mut size) = (length, 1 + (flags & 1) as usize);
        while left * size > data.len() {
            left -= data.len() / size;
            let (flags, rest) = more.next()?.split_first()?;
            (size, data) = (1 + usize::from(flags & 1), rest);
        }
        data = &data[left * size..];
        while after > data.len() {
            after -= data.len();
            data = more.next()?;
        }
        data = &data[after..];
        Some(length)
    };
    std::iter::from_fn(next).take(FILLED_LIMIT + 1).collect()
}

/// Notes what is hidden, and returns the style of each cell that may hold a number.
fn read_arrangement<'a>(
    records: impl Iterator<Item = (u16, &'a [u8])>,
    builder: &mut Builder,
) -> Result<HashMap<Place, u32>, Error> {
    let mut styles = HashMap::new();
    for (kind, record) in records {
        let [first, second, third] = [0, 2, 4].map(|at| field(record, at, 2));
        match kind {
            ROW if field(record, 12, 1) & 0x20 != 0 => builder.hidden_rows.push(first..first + 1),
            COLUMNS if field(record, 8, 1) & 1 != 0 => builder.hide_columns(first..second + 1)?,
            // A chart, which comes later, numbers its own values in the same way.
            NUMBER | SHORT_NUMBER | FORMULA => drop(styles.entry((first, second)).or_insert(third)),
            NUMBERS => {
                let cells = record.get(4..).unwrap_or_default().chunks_exact(6);
                let places = (second..).map(|column| (first, column));
                styles.extend(places.zip(cells.map(|cell| field(cell, 0, 2))));
            }
            _ => {}
        }
    }
    Ok(styles)
}
