//! Gathers a workbook's cells into rows, within limits, since a small file can hold any number.

use std::ops::Range;

use super::limits::{Allowance, FILLED_LIMIT, SHEET_LIMIT, TEXT_BYTES};
use super::shown::Shown;
use crate::table::error::{CELL_BYTES, CELL_LIMIT, COLUMN_LIMIT, Error, ROW_LIMIT};
use crate::table::row::{Row, as_seen};

#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) hidden_columns: Vec<bool>,
}

pub(in crate::table) type Sheets = Vec<(Sheet, Vec<Row>)>;

/// A row and a column, from 0.
pub(super) type Place = (u32, u32);

#[derive(Clone)]
struct Cell {
    place: Place,
    text: Range<u32>,
    unformatted: Option<u64>,
    is_continued: bool,
}

/// Takes in the sheets of one workbook, one after another.
#[derive(Default)]
pub(super) struct Builder {
    pub(super) finished: Sheets,
    /// That of all the sheet's cells, end to end.
    text: String,
    cells: Vec<Cell>,
    /// Each merged cell's place, and its last row.
    merged: Vec<(Place, u32)>,
    pub(super) hidden_rows: Vec<Range<u32>>,
    hidden_columns: Vec<bool>,
    filled_cells: Allowance<FILLED_LIMIT>,
    all_cells: Allowance<CELL_LIMIT>,
    bytes: Allowance<TEXT_BYTES>,
    rows: Allowance<ROW_LIMIT>,
}

impl Builder {
    pub(super) fn put(&mut self, (row, column): Place, shown: &Shown) -> Result<(), Error> {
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
        self.spend(count, shown.text.len())?;
        let start = self.text.len() as u32;
        self.text += &as_seen(&shown.text);
        let text = start..self.text.len() as u32;
        if !text.is_empty() && !columns.is_empty() {
            let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
            self.cells.extend(places.map(|place| Cell {
                place,
                text: text.clone(),
                unformatted: shown.unformatted,
                is_continued: false,
            }));
        }
        Ok(())
    }

    /// The cell at `place` reaches down to `last_row`.
    pub(super) fn merge(&mut self, place: Place, last_row: u32) {
        if last_row > place.0 {
            self.merged.push((place, last_row));
        }
    }

    fn spend(&mut self, cells: usize, bytes_each: usize) -> Result<(), Error> {
        self.filled_cells.spend(cells)?;
        self.bytes.spend(cells.saturating_mul(bytes_each))
    }

    pub(super) fn hide_columns(&mut self, columns: Range<u32>) -> Result<(), Error> {
        let [start, end] = [columns.start, columns.end].map(|it| COLUMN_LIMIT.min(it as usize));
        if start < end {
            self.all_cells.spend((end - start) / 64)?;
            self.hidden_columns.resize(COLUMN_LIMIT, false);
            self.hidden_columns[start..end].fill(true);
        }
        Ok(())
    }

    /// Ends the sheet that has been put in since the last.
    pub(super) fn end_sheet(&mut self, name: &str) -> Result<(), Error> {
        if self.finished.len() == SHEET_LIMIT {
            return Err(Error::LargeWorkbook);
        }
        self.cells.sort_by_key(|cell| cell.place);
        self.repeat_merged_cells()?;
        self.hidden_rows.sort_by_key(|rows| rows.start);
        let mut rows = Vec::new();
        for cells in self.cells.chunk_by(|a, b| a.place.0 == b.place.0) {
            let (index, last_column) = cells[cells.len() - 1].place;
            self.rows.spend(1).or(Err(Error::TooManyRows))?;
            self.all_cells.spend(last_column as usize + 1)?;
            rows.push(self.row(index, cells));
        }
        let sheet = Sheet {
            name: as_seen(&name[..name.floor_char_boundary(200)]),
            hidden_columns: std::mem::take(&mut self.hidden_columns),
        };
        self.finished.push((sheet, rows));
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
            self.spend(end - first, self.cells[index].text.len())?;
            repeats.extend(rows[first..end].iter().map(|&row| Cell {
                place: (row, place.1),
                is_continued: true,
                ..self.cells[index].clone()
            }));
        }
        // First, so that they cover whatever a merged cell has left beneath it.
        self.cells.splice(..0, repeats);
        self.cells.sort_by_key(|cell| cell.place);
        self.cells.dedup_by_key(|cell| cell.place);
        Ok(())
    }

    fn row(&self, index: u32, cells: &[Cell]) -> Row {
        let mut row = Row::default();
        let begun = &self.hidden_rows[..self.hidden_rows.partition_point(|it| it.start <= index)];
        row.is_hidden = begun.last().is_some_and(|it| it.contains(&index));
        row.number = index as usize + 1;
        for cell in cells {
            let column = cell.place.1 as usize;
            (row.width()..column).for_each(|_| row.push(""));
            row.push(&self.text[cell.text.start as usize..cell.text.end as usize]);
            row.continued.extend(cell.is_continued.then_some(column));
            let number = cell.unformatted.map(|it| (column, it));
            row.unformatted.extend(number);
        }
        row
    }
}
