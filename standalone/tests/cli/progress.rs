//! The `progress` commands.

use std::fs;
use std::path::Path;
use std::process::Output;

use tempfile::tempdir;

const BACKUP: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../tests/samples/backup-1.json"
);

fn run(home: &Path, arguments: &[&str]) -> Output {
    crate::app(home)
        .arg("progress")
        .args(arguments)
        .output()
        .unwrap()
}

#[track_caller]
fn progress(home: &Path, arguments: &[&str]) -> String {
    let output = run(home, arguments);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn progress_travels_by_backup_and_comes_out_as_csv() {
    let (one, other) = (tempdir().unwrap(), tempdir().unwrap());
    assert_eq!(progress(one.path(), &["export"]).lines().count(), 1);
    assert!(progress(one.path(), &["restore", BACKUP]).starts_with("Restored 1 profile"));
    assert!(progress(one.path(), &["restore", BACKUP]).contains("here already"));
    progress(one.path(), &["backup", "copy.json"]);
    let copy = one.path().join("copy.json");
    progress(other.path(), &["restore", copy.to_str().unwrap()]);

    let csv = progress(other.path(), &["export", "--profile", "clara"]);
    assert_eq!(csv, progress(one.path(), &["export"]));
    let miss = csv.lines().nth(2).unwrap();
    assert!(miss.starts_with("Clara,2026-09-0") && miss.ends_with(",0,3,functions/IV,functions/V"));
    progress(one.path(), &["export", "-o", "answers.csv"]);
    let for_excel = fs::read_to_string(one.path().join("answers.csv")).unwrap();
    assert_eq!(for_excel, format!("\u{FEFF}{}", csv.replace('\n', "\r\n")));
}

#[test]
fn a_bad_path_or_name_is_explained() {
    let home = tempdir().unwrap();
    for (arguments, expected) in [
        (
            &["restore", "missing.json"][..],
            "Could not read missing.json",
        ),
        (
            &["backup", "-o", "no/such.json"],
            "Could not write to no/such.json",
        ),
        (
            &["export", "--profile", "Ann"],
            "No profile is called “Ann”",
        ),
    ] {
        let output = run(home.path(), arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.contains(expected),
            "{said}"
        );
    }
}
