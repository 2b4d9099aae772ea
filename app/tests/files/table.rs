use std::fs::File;

use app::classroom::roster::Roster;
use app::table::{Cell, Table, Writer};

use crate::support::{sample, scratch};

fn cells(bytes: &[u8]) -> Vec<Vec<String>> {
    let tables = Table::read(bytes, None).unwrap();
    let rows = tables[0].rows().iter();
    rows.map(|row| row.cells().map(str::to_owned).collect())
        .collect()
}

fn complaint(bytes: &[u8]) -> String {
    Table::read(bytes, None).unwrap_err().to_string()
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\na,b\n\n,\n\"two\nlines\",c\nd,e".replace('\n', end);
        let table = Table::read(text.as_bytes(), None).unwrap().remove(0);
        let rows = table.rows().iter().map(|row| (row.number, row.cell(0)));
        assert_eq!(Vec::from_iter(rows), [(2, "a"), (5, "two lines"), (6, "d")]);
    }
}

#[test]
fn older_encodings_of_other_alphabets_are_read() {
    let lists = [
        (encoding_rs::WINDOWS_1251, "Пётр Чайковский"),
        (encoding_rs::WINDOWS_1253, "Μίκης Θεοδωράκης"),
        (encoding_rs::WINDOWS_1250, "Antonín Dvořák"),
        (encoding_rs::SHIFT_JIS, "滝 れんたろう"),
    ];
    for (encoding, name) in lists {
        let text = format!("id;name\n1;{name}\n2;{name}\n");
        assert_eq!(cells(&encoding.encode(&text).0)[1], ["1", name]);
    }
}

#[test]
fn what_is_no_table_is_named() {
    assert!(complaint(b"").contains("empty"));
    assert!(complaint(b" \n,,\n").contains("empty"));
    assert!(complaint(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("Save it as CSV"));
    assert!(complaint(b"PK\x03\x04 cut short").contains("workbook"));
    assert!(complaint(b"id,name,note\n1,Ann,\"oops\n2,Ben,\n").starts_with("Row 2:"));
}

#[test]
fn a_file_over_twenty_megabytes_is_refused_unread() {
    let folder = scratch();
    let file = folder.join("huge.csv");
    File::create(&file).unwrap().set_len(20_000_001).unwrap();
    let complaint = Roster::open(&file).unwrap_err().to_string();
    assert!(complaint.contains("20 MB"), "{complaint}");
}

#[test]
fn an_export_holds_no_formula_and_reads_back_the_same() {
    let names = ["=1+1", "+Ann", "-Ben", "@Cy", "O'Neil, \"Di\"", "Ève"];
    let mut writer = Writer::for_excel(Vec::new()).unwrap();
    for name in names {
        let row = [Cell::Id("00417"), name.into(), Cell::Number(-0.5)];
        writer.row(row).unwrap();
    }
    let bytes = writer.finish().unwrap();
    let start = "\u{FEFF}\"=\"\"00417\"\"\",'=1+1,-0.5\r\n";
    assert!(bytes.starts_with(start.as_bytes()));
    for record in csv::Reader::from_reader(&bytes[..]).records() {
        assert!(!record.unwrap()[1].starts_with(['=', '+', '-', '@']));
    }
    assert_eq!(cells(&bytes), names.map(|name| ["00417", name, "-0.5"]));
}

#[test]
fn plain_output_keeps_ids_bare() {
    let mut writer = Writer::plain(Vec::new());
    writer.row([Cell::Id("00417"), Cell::Id("=x")]).unwrap();
    assert_eq!(writer.finish().unwrap(), b"00417,'=x\n");
}

#[test]
fn documents_and_the_programs_own_files_are_no_tables() {
    for (file, what) in [
        (
            "classroom/v1/class/assignments/Quiz-30e4d8.toml",
            "an assignment",
        ),
        ("classroom/v1/amy-beach.handin", "a hand-in"),
        ("patch-1.json", "a patch"),
    ] {
        let complaint = Roster::open(&sample(file)).unwrap_err().to_string();
        assert!(complaint.contains(what), "{complaint}");
    }
    for (text, what) in [
        ("# Homework\ntitle = \"Triads\"\n", "an assignment"),
        ("\u{FEFF}\n<!DOCTYPE html>\n<p>Ada Tenor", "a web page"),
        ("<div>\nAda Tenor\n</div>\n", "a web page"),
        ("<?xml version=\"1.0\"?>\n<Workbook/>", "XML"),
        ("{\\rtf1\\ansi\nAda Tenor\\par\n}\0", "RTF"),
        ("[\n {\"name\": \"Ada Tenor\"}\n]", "JSON"),
        ("BEGIN:VCARD\nFN:Ada Tenor", "address card"),
    ] {
        assert!(complaint(text.as_bytes()).contains(what), "{text}");
    }
    assert_eq!(cells(b"sep=;\n<b>Ada</b>;1").len(), 2);
}

#[test]
fn a_cell_keeps_no_control_character() {
    let text = "\"Ada\u{1B}[31m\r\nTe\u{AD}nor\u{7}\",\u{202E}Ben\u{9B}\tAlto\na,b";
    assert_eq!(
        cells(text.as_bytes())[0],
        ["Ada\u{FFFD}[31m Tenor\u{FFFD}", "Ben\u{FFFD} Alto"]
    );
}

#[test]
fn a_quoted_cell_may_follow_a_space() {
    assert_eq!(cells(b"7, \"Lee, Ann\", 8B"), [["7", "Lee, Ann", "8B"]]);
}

#[test]
fn too_many_rows_or_too_long_a_line_is_refused_where_it_passes_the_limit() {
    assert!(complaint(&b"A\n".repeat(30_001)).contains("30,000 rows"));
    for line in ["é".repeat(60_000), "a,".repeat(20_000)] {
        assert!(complaint(format!("Name\n{line}").as_bytes()).starts_with("Row 2 is over"));
    }
}
