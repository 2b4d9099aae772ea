//! Gathers a sheet's cells into rows, within limits, since a small file can hold any number.

use std::fmt::Display;
use std::ops::Range;

use crate::table::error::{CELL_BYTES, CELL_LIMIT, COLUMN_LIMIT, Error, ROW_LIMIT};
use crate::table::row::{Row, tidy};

pub(super) const FILLED_LIMIT: usize = 1_000_000;
pub(super) const SHEET_LIMIT: usize = 256;

pub(in crate::table) struct Sheet {
    pub(in crate::table) name: String,
    pub(in crate::table) rows: Vec<Row>,
    pub(in crate::table) hidden_columns: Vec<bool>,
}

/// What is left of a limit.
pub(super) struct Allowance(pub(super) usize);

impl Allowance {
    pub(super) fn spend(&mut self, amount: usize) -> Result<(), Error> {
        self.0 = self.0.checked_sub(amount).ok_or(Error::LargeWorkbook)?;
        Ok(())
    }
}

pub(super) fn unreadable(cause: impl Display) -> Error {
    Error::Workbook(cause.to_string())
}

/// A cell's text, and the whole number behind it if a format shows that as something else.
#[derive(Default)]
pub(super) struct Shown {
    pub(super) text: String,
    pub(super) unformatted: Option<u64>,
}

impl From<String> for Shown {
    fn from(text: String) -> Self {
        Self {
            text,
            unformatted: None,
        }
    }
}

#[derive(Clone)]
struct Cell {
    /// Row and column, from 0.
    place: (u32, u32),
    text: Range<u32>,
    unformatted: Option<u64>,
    is_continued: bool,
}

/// The sheets of one workbook, taken in one after another. Rows and columns count from 0.
pub(super) struct Grid {
    text: String,
    cells: Vec<Cell>,
    /// Each merged cell's place, and its last row.
    merged: Vec<((u32, u32), u32)>,
    hidden_rows: Vec<Range<u32>>,
    hidden_columns: Vec<bool>,
    sheets: Vec<Sheet>,
    filled_left: Allowance,
    cells_left: Allowance,
    bytes_left: Allowance,
    rows_left: Allowance,
}

impl Grid {
    pub(super) fn new() -> Self {
        Self {
            text: String::new(),
            cells: Vec::new(),
            merged: Vec::new(),
            hidden_rows: Vec::new(),
            hidden_columns: Vec::new(),
            sheets: Vec::new(),
            filled_left: Allowance(FILLED_LIMIT),
            cells_left: Allowance(CELL_LIMIT),
            bytes_left: Allowance(20_000_000),
            rows_left: Allowance(ROW_LIMIT),
        }
    }

    pub(super) fn put(&mut self, (row, column): (u32, u32), shown: &Shown) -> Result<(), Error> {
        let (rows, columns) = (row..row.saturating_add(1), column..column.saturating_add(1));
        self.fill(rows, columns, shown)
    }

    /// Puts the same in every cell of a rectangle.
    pub(super) fn fill(
        &mut self,
        rows: Range<u32>,
        columns: Range<u32>,
        shown: &Shown,
    ) -> Result<(), Error> {
        if shown.text.is_empty() {
            return Ok(());
        }
        if shown.text.len() > CELL_BYTES || columns.end as usize > COLUMN_LIMIT {
            let row = rows.start as usize + 1;
            return Err(Error::LongRow { row });
        }
        let count = rows.len().saturating_mul(columns.len()).max(1);
        self.filled_left.spend(count)?;
        self.bytes_left
            .spend(count.saturating_mul(shown.text.len()))?;
        let start = self.text.len() as u32;
        self.text += &tidy(&shown.text);
        let text = start..self.text.len() as u32;
        let cell = |place| Cell {
            place,
            text: text.clone(),
            unformatted: shown.unformatted,
            is_continued: false,
        };
        if !text.is_empty() && !columns.is_empty() {
            let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
            self.cells.extend(places.map(cell));
        }
        Ok(())
    }

    /// The cell at `place` reaches down to `last_row`.
    pub(super) fn merge(&mut self, place: (u32, u32), last_row: u32) {
        if last_row > place.0 {
            self.merged.push((place, last_row));
        }
    }

    pub(super) fn hide_rows(&mut self, rows: Range<u32>) {
        self.hidden_rows.push(rows);
    }

    pub(super) fn hide_columns(&mut self, columns: Range<u32>) -> Result<(), Error> {
        let [start, end] = [columns.start, columns.end].map(|it| COLUMN_LIMIT.min(it as usize));
        if start < end {
            self.cells_left.spend((end - start) / 64)?;
            self.hidden_columns.resize(COLUMN_LIMIT, false);
            self.hidden_columns[start..end].fill(true);
        }
        Ok(())
    }

    /// Ends the sheet that has been put in since the last.
    pub(super) fn end_sheet(&mut self, name: &str) -> Result<(), Error> {
        if self.sheets.len() == SHEET_LIMIT {
            return Err(Error::LargeWorkbook);
        }
        self.cells.sort_by_key(|cell| cell.place);
        self.repeat_merged_cells()?;
        self.hidden_rows.sort_by_key(|rows| rows.start);
        let mut rows = Vec::new();
        for cells in self.cells.chunk_by(|a, b| a.place.0 == b.place.0) {
            let (index, last_column) = cells[cells.len() - 1].place;
            self.rows_left.spend(1).or(Err(Error::TooManyRows))?;
            self.cells_left.spend(last_column as usize + 1)?;
            let hidden = self.hidden_rows.partition_point(|it| it.start <= index);
            let mut row = self.row(index, cells);
            row.is_hidden =
                (self.hidden_rows[..hidden].last()).is_some_and(|it| it.contains(&index));
            rows.push(row);
        }
        self.sheets.push(Sheet {
            name: tidy(&name[..name.floor_char_boundary(200)]),
            rows,
            hidden_columns: std::mem::take(&mut self.hidden_columns),
        });
        self.text.clear();
        self.cells.clear();
        self.hidden_rows.clear();
        Ok(())
    }

    /// Gives each row that has anything in it the text of the merged cells that reach down into it.
    fn repeat_merged_cells(&mut self) -> Result<(), Error> {
        let mut rows = Vec::from_iter(self.cells.iter().map(|cell| cell.place.0));
        rows.dedup();
        let mut repeats = Vec::new();
        for (place, last_row) in std::mem::take(&mut self.merged) {
            let Ok(index) = self.cells.binary_search_by_key(&place, |cell| cell.place) else {
                continue;
            };
            let [first, end] = [place.0, last_row].map(|row| rows.partition_point(|&it| it <= row));
            let cell = &self.cells[index];
            self.filled_left.spend(end - first)?;
            self.bytes_left
                .spend((end - first).saturating_mul(cell.text.len()))?;
            repeats.extend(rows[first..end].iter().map(|&row| Cell {
                place: (row, place.1),
                is_continued: true,
                ..cell.clone()
            }));
        }
        // First, so that they cover whatever a merged cell has left beneath it.
        self.cells.splice(..0, repeats);
        self.cells.sort_by_key(|cell| cell.place);
        self.cells.dedup_by_key(|cell| cell.place);
        Ok(())
    }

    fn row(&self, index: u32, cells: &[Cell]) -> Row {
        let mut row = Row::numbered(index as usize + 1);
        for cell in cells {
            let column = cell.place.1 as usize;
            (row.width()..column).for_each(|_| row.push(""));
            row.push(&self.text[cell.text.start as usize..cell.text.end as usize]);
            row.continued.extend(cell.is_continued.then_some(column));
            row.unformatted
                .extend(cell.unformatted.map(|it| (column, it)));
        }
        row
    }

    pub(super) fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }
}
