use std::fs::File;

use app::table::{Cell, Table, Writer};

fn cells(bytes: &[u8]) -> Vec<Vec<String>> {
    let tables = Table::from_bytes(bytes).unwrap();
    let rows = tables[0].rows().iter();
    rows.map(|row| row.cells().to_vec()).collect()
}

fn complaint(bytes: &[u8]) -> String {
    Table::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "\na,b\n\n,\n\"two\nlines\",c\nd,e".replace('\n', end);
        let table = Table::from_bytes(text.as_bytes()).unwrap().remove(0);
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
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.csv");
    File::create(&path).unwrap().set_len(20_000_001).unwrap();
    let complaint = Table::open(&path).unwrap_err().to_string();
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
