//! Excel workbooks, streamed cell by cell so that a stray far-off cell costs nothing.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::{CELL_LIMIT, Error, Row, Source, Table, tidy};

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Table>, Error> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = CELL_LIMIT;
    let mut tables = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            tables.push(Table {
                rows: rows(&mut workbook, &sheet.name, &mut room)?,
                source: Source::Sheet(sheet.name),
            });
        }
    }
    Ok(tables)
}

fn rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    room: &mut usize,
) -> Result<Vec<Row>, Error> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let text = shown(cell.get_value().clone().into(), cells.styles().get(style));
        if text.is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let (number, column) = (row as usize + 1, column as usize);
        let mut row = rows.pop_if(|row| row.number == number).unwrap_or_default();
        // A long text counts as many cells, since a workbook can repeat it at no cost.
        let cost = (column + 1).saturating_sub(row.cells.len()) + text.len() / 32;
        *room = room.checked_sub(cost).ok_or(Error::TooLarge)?;
        row.number = number;
        let width = row.cells.len().max(column + 1);
        row.cells.resize(width, String::new());
        row.cells[column] = text;
        rows.push(row);
    }
    Ok(rows)
}

/// A cell's text, with the zeros that a format such as `00000` puts before an id.
fn shown(value: Data, style: Option<&Style>) -> String {
    let text = tidy(&value.to_string());
    let format = style.and_then(|style| style.number_format.as_ref());
    match format.map(|format| &format.format_code) {
        Some(zeros)
            if matches!(value, Data::Int(_) | Data::Float(_))
                && zeros.len() < 32
                && zeros.bytes().all(|byte| byte == b'0') =>
        {
            format!("{text:0>width$}", width = zeros.len())
        }
        _ => text,
    }
}

fn unreadable(cause: XlsxError) -> Error {
    Error::Workbook(cause.to_string())
}
