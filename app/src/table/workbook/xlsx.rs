//! Excel workbooks. `calamine` gives the cells; what is hidden or merged is read beside it.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::BytesStart;

use super::grid::{Allowance, FILLED_LIMIT, Grid, SHEET_LIMIT, Sheet, unreadable};
use super::number;
use super::package::{Package, attribute, count};
use crate::table::error::Error;

pub(super) fn sheets(bytes: &[u8], package: &mut Package<'_>) -> Result<Vec<Sheet>, Error> {
    let parts = sheet_parts(package)?;
    check_shared_parts(package)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut grid = Grid::new();
    for (sheet, part) in workbook.sheets_metadata().to_vec().into_iter().zip(parts) {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let part = part.ok_or_else(|| unreadable("a sheet is missing"))?;
        read_arrangement(package, part, &mut grid)?;
        let mut cells = (workbook.worksheet_cells_reader(&sheet.name)).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = (cells.styles().get(style)).and_then(|it| it.number_format.as_ref());
            let format = format.map(|it| it.format_code.as_str());
            let shown = number::of_excel(cell.get_value().clone().into(), format);
            grid.put(cell.get_position(), &shown)?;
        }
        grid.end_sheet(&sheet.name)?;
    }
    Ok(grid.into_sheets())
}

/// The part that holds each sheet, in the workbook's order.
fn sheet_parts(package: &mut Package<'_>) -> Result<Vec<Option<usize>>, Error> {
    let found = package
        .find("workbook.xml")
        .zip(package.find("workbook.xml.rels"));
    let (workbook, relations) = found.ok_or(Error::NotATable)?;
    let (mut targets, mut ids) = (HashMap::new(), Vec::new());
    let mut tags_left = Allowance(100_000);
    package.tags(relations, |_, tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        tags_left.spend(1)
    })?;
    package.tags(workbook, |name, tag| {
        ids.extend((name == "sheet").then(|| attribute(tag, "id")));
        tags_left.spend(1)
    })?;
    Allowance(SHEET_LIMIT).spend(ids.len())?;
    let part = |id: Option<String>| package.find(targets.get(&id?)?);
    Ok(ids.into_iter().map(part).collect())
}

/// `calamine` loads these whole, and gives each style a copy of its font and format.
fn check_shared_parts(package: &mut Package<'_>) -> Result<(), Error> {
    const STYLE_BYTES: usize = 500;
    for part in package.find_all("sharedStrings.xml") {
        let mut strings_left = Allowance(FILLED_LIMIT);
        package.tags(part, |name, _| {
            strings_left.spend(usize::from(name == "si"))
        })?;
    }
    for part in package.find_all("styles.xml") {
        let (mut styles, mut longest) = (0_usize, 0);
        package.tags(part, |name, tag| {
            styles += usize::from(matches!(name, "xf" | "font" | "fill" | "border" | "numFmt"));
            if matches!(name, "numFmt" | "name") {
                longest = longest.max(tag.len());
            }
            Allowance(100_000_000).spend(styles.saturating_mul(STYLE_BYTES + 2 * longest))
        })?;
    }
    Ok(())
}

fn read_arrangement(package: &mut Package<'_>, part: usize, grid: &mut Grid) -> Result<(), Error> {
    let is_hidden =
        |tag: &BytesStart<'_>| matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
    let (mut row, mut values_left) = (0_u32, Allowance(FILLED_LIMIT));
    package.tags(part, |name, tag| {
        match name {
            "row" => {
                row = count(tag, "r").unwrap_or(row.saturating_add(1));
                if is_hidden(tag) {
                    grid.hide_rows(row.saturating_sub(1)..row);
                }
            }
            "v" | "is" => values_left.spend(1)?,
            "col" if is_hidden(tag) => {
                let [first, last] = ["min", "max"].map(|it| count(tag, it).unwrap_or(0));
                grid.hide_columns(first.saturating_sub(1)..last)?;
            }
            "mergeCell" => {
                let area = attribute(tag, "ref").unwrap_or_default();
                let corners = area
                    .split_once(':')
                    .and_then(|(a, b)| place(a).zip(place(b)));
                corners.inspect(|&(first, last)| grid.merge(first, last.0));
            }
            _ => {}
        }
        Ok(())
    })
}

/// `B3` is row 2 and column 1.
fn place(reference: &str) -> Option<(u32, u32)> {
    let (letters, digits) = reference.split_at(reference.find(|c: char| c.is_ascii_digit())?);
    let add = |column: u32, letter: char| {
        column
            .checked_mul(26)?
            .checked_add(letter.to_digit(36)? - 9)
    };
    let (row, column) = (
        digits.parse::<u32>().ok()?,
        letters.chars().try_fold(0, add)?,
    );
    row.checked_sub(1).zip(column.checked_sub(1))
}
