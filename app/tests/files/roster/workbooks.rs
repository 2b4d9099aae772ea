//! Workbooks, read as their sheets look.

use std::io::{Cursor, Write};

use super::*;

const NAMES: [&str; 4] = ["Ada Tenor", "Ben Alto", "Cleo Bass", "Dev Treble"];

#[test]
fn sheets_that_are_laid_out_for_people_give_all_their_pupils() {
    let by_name = NAMES.map(|name| format!("{name},{name}"));
    for file in [
        "birthdays-as-ids/roster.xlsx",
        "cover-sheet/roster.xlsx",
        "side-by-side/roster.xlsx",
        "two-row-heading/roster.xlsx",
        "workbook-formats/birthdays.xlsx",
        "workbook-formats/birthdays.ods",
        "workbook-formats/birthdays.xls",
    ] {
        assert_eq!(clean_case(file), by_name, "{file}");
    }
    for (file, prefix) in [
        ("two-row-heading-id/roster.xlsx", ""),
        ("id-number-format/roster.xlsx", "S00"),
        ("id-number-format/again.csv", "S00"),
    ] {
        let expected = (101..)
            .zip(NAMES)
            .map(|(id, name)| format!("{prefix}{id},{name}"));
        assert_eq!(clean_case(file), Vec::from_iter(expected), "{file}");
    }
}

#[test]
fn filtered_rows_are_left_out_and_named() {
    let reading = import(&case("filtered-rows/roster.xlsx")).unwrap();
    assert_eq!(lines(&reading), ["101,Ada Tenor", "103,Cleo Bass"]);
    assert!(reading.notes()[1].starts_with("Row 5 is hidden or filtered out: 104, Dev"));
}

#[test]
fn an_error_cell_is_refused_by_its_row() {
    for (file, row) in [
        ("error-cells/again.xlsx", 2),
        ("workbook-formats/broken.ods", 3),
        ("workbook-formats/broken.xls", 3),
    ] {
        let error = import(&case(file)).unwrap_err();
        assert!(
            error.row() == Some(row) && error.to_string().contains("the error #"),
            "{error}"
        );
    }
}

/// A cover, a hidden sheet, and a list with merged headings, parents, a hidden row and column,
/// group headings, sisters under one merged family name, three number formats and a total.
#[test]
fn one_workbook_reads_the_same_in_each_format() {
    for format in ["xlsx", "ods", "xls"] {
        let reading = import(&case(&format!("workbook-formats/school.{format}"))).expect(format);
        let expected = [
            "S00101,Ada Tenor",
            "S00102,Zoë Tenor",
            "12-3456,Dev Dvořák",
            "000007,Ben O'Alto & Co",
        ];
        assert_eq!(lines(&reading), expected, "{format}");
        assert_eq!(reading.pupils[0].other_ids, ["101"], "{format}");
        let skipped = Vec::from_iter(reading.skipped.iter().map(|it| it.row));
        assert_eq!(skipped, [1, 4, 7, 8, 12], "{format}");
        assert_eq!(reading.notes()[0], "No class list was found on Cover");
    }
}

fn ods(rows: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("content.xml", options).unwrap();
    write!(
        zip,
        "<spreadsheet><table name='7B'>{rows}</table></spreadsheet>"
    )
    .unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        ods(&format!(
            "<table-row number-rows-repeated='{rows}'>\
             <table-cell number-columns-repeated='{columns}'><p>{text}</p></table-cell></table-row>"
        ))
    };
    let small = Roster::from_bytes(&repeated(3, 1, "Ada")).unwrap();
    assert_eq!(small.read().unwrap().pupils.len(), 3);
    for bytes in [
        repeated(u32::MAX, 16_000, "Ada"),
        repeated(1_000, 1, &"a".repeat(30_000)),
        ods(&"<a>".repeat(2_000)),
        fs::read(case("workbook-formats/packed.xlsx")).unwrap(),
    ] {
        let complaint = Roster::from_bytes(&bytes).unwrap_err().to_string();
        assert!(complaint.contains("unpacks to more"), "{complaint}");
    }
}

#[test]
fn a_damaged_workbook_gives_pupils_or_a_message() {
    let mut dice = game::Dice::new(11);
    let whole = fs::read(case("workbook-formats/school.xls")).unwrap();
    let damaged = |_| {
        let mut bytes = whole.clone();
        (0..8).for_each(|_| bytes[dice.below(whole.len())] = dice.below(256) as u8);
        Roster::from_bytes(&bytes).and_then(|it| it.read()).is_ok()
    };
    let outcomes = Vec::from_iter((0..200).map(damaged));
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}
