//! From a list to a mark with the `class` commands, with files as they really come.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::{TempDir, tempdir};

use crate::complaint;

/// A scratch copy of the files of a case in `tests/cases`.
fn case(name: &str) -> TempDir {
    let (home, cases) = (
        tempdir().unwrap(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases"),
    );
    for file in fs::read_dir(Path::new(cases).join(name)).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

fn command(home: &TempDir, words: &str) -> Command {
    let mut app = crate::app(home.path());
    app.env("CHORDCENTRATION_HOME", home.path().join("data"));
    app.arg("class")
        .args(words.split(' '))
        .args(["--class", "c"]);
    app
}

/// Runs each command, and returns what the last printed and what all of them warned of.
#[track_caller]
fn run(home: &TempDir, commands: &[&str]) -> (String, String) {
    let (mut printed, mut warned) = (String::new(), String::new());
    for words in commands {
        let output = command(home, words).output().unwrap();
        assert!(output.status.success(), "{words}: {output:?}");
        printed = String::from_utf8(output.stdout).unwrap();
        warned += &String::from_utf8(output.stderr).unwrap();
    }
    (printed, warned)
}

const MARKED: [&str; 3] = [
    "import roster.csv",
    "assign triads.toml",
    "receive pupil.handin",
];

fn edit(home: &TempDir, file: &str, from: &str, to: &str) {
    let text = fs::read_to_string(home.path().join(file)).unwrap();
    assert!(text.contains(from), "{from} in {text}");
    fs::write(home.path().join(file), text.replace(from, to)).unwrap();
}

#[test]
fn a_list_that_gains_ids_or_loses_zeros_has_the_same_pupils() {
    for (name, pupils) in [("reimport-sis-id-added", 2), ("reimport-without-zeros", 3)] {
        let home = case(name);
        run(&home, &MARKED);
        let (report, _) = run(&home, &["import second.csv", "report"]);
        assert_eq!(report.lines().count(), 1 + pupils, "{report}");
        assert!(report.contains("\n0041,Ada Tenor,50,50,"), "{report}");
    }
}

#[test]
fn a_straight_apostrophe_finds_a_curly_one() {
    let home = case("handin-apostrophe");
    run(
        &home,
        &[
            "import gradebook.csv",
            "assign triads.toml",
            "receive pupil.handin",
        ],
    );
    let (printed, _) = run(
        &home,
        &["grades gradebook.csv --assignment Triads -o out.csv"],
    );
    assert!(printed.contains("1 written"), "{printed}");
}

#[test]
fn a_renumbered_list_is_refused_until_the_teacher_says_what_counts() {
    let home = case("reimport-without-zeros");
    run(&home, &MARKED);
    fs::write(
        home.path().join("new.csv"),
        "id,name\n42,Ada Tenor\n41,Ben Alto\n",
    )
    .unwrap();
    let said = complaint(command(&home, "import new.csv").output().unwrap(), 1);
    assert!(
        said.contains("Is Ben Alto (41) the class's Ada Tenor (0041)"),
        "{said}"
    );
    assert!(said.contains("--trust names"), "{said}");
    let (report, _) = run(&home, &["import new.csv --trust names", "report"]);
    assert!(report.contains("\n42,Ada Tenor,50,50,"), "{report}");
}

#[test]
fn an_assignments_encoding_time_of_day_and_past_date_are_named() {
    let home = case("assignment-windows-1252");
    run(&home, &["import roster.csv"]);
    assert!(complaint(command(&home, "assign etude.toml").output().unwrap(), 1).contains("UTF-8"));
    let home = case("due-time-dropped");
    edit(&home, "nine.toml", "2027", "2001");
    let (_, warned) = run(&home, &["import roster.csv", "assign nine.toml"]);
    assert!(
        warned.contains("Only the day counts") && warned.contains("has passed"),
        "{warned}"
    );
}

#[test]
fn late_goes_by_the_teachers_time_zone_wherever_it_is_read() {
    const ZONES: [&str; 2] = ["<-08>8", "<+09>-9"];
    for (teacher, is_late) in ZONES.into_iter().zip([false, true]) {
        let home = case("reimport-without-zeros");
        edit(&home, "triads.toml", "title", "due = 2027-03-19\ntitle");
        let mut hand_in: serde_json::Value =
            serde_json::from_slice(&fs::read(home.path().join("pupil.handin")).unwrap()).unwrap();
        for entry in hand_in["entries"].as_array_mut().unwrap() {
            entry["time"] = "2027-03-20T03:00:00Z".into();
        }
        fs::write(home.path().join("pupil.handin"), hand_in.to_string()).unwrap();
        for words in MARKED {
            let done = command(&home, words).env("TZ", teacher).output().unwrap();
            assert!(done.status.success(), "{done:?}");
        }
        for viewer in ZONES {
            let report = command(&home, "report").env("TZ", viewer).output().unwrap();
            let report = String::from_utf8(report.stdout).unwrap();
            assert_eq!(
                report.contains(",late\n"),
                is_late,
                "{teacher} {viewer}: {report}"
            );
        }
    }
}

#[test]
fn a_closed_or_full_output_never_stops_the_work() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    #[cfg(target_os = "linux")]
    let full = || Stdio::from(fs::File::create("/dev/full").unwrap());
    let outputs: &[fn() -> Stdio] = &[
        closed,
        #[cfg(target_os = "linux")]
        full,
    ];
    for output in outputs {
        let home = case("handin-apostrophe");
        for words in [
            "import gradebook.csv",
            "assign triads.toml",
            "receive pupil.handin pupil.handin pupil.handin",
            "grades gradebook.csv --assignment Triads -o out.csv",
        ] {
            let status = command(&home, words)
                .stdout(output())
                .stderr(output())
                .status();
            assert!(status.unwrap().success(), "{words}");
        }
        assert!(
            fs::read_to_string(home.path().join("out.csv"))
                .unwrap()
                .contains(",10")
        );
    }
}

#[test]
fn no_name_or_title_can_steer_the_terminal() {
    let home = case("reimport-without-zeros");
    edit(
        &home,
        "triads.toml",
        "Triads",
        "Tri\\u001b[2Jads\\nerror: \\u202e",
    );
    edit(
        &home,
        "pupil.handin",
        "Ada Tenor",
        "Ada\\u001b]0;x\\u0007\\nerror: \\u009bTenor",
    );
    let mut said = String::new();
    for words in MARKED
        .into_iter()
        .chain(["report", "receive \u{1b}[2J\nerror:"])
    {
        let output = command(&home, words).output().unwrap();
        said += &String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    }
    assert!(
        said.contains("[2Jads error:") && said.contains("\\u{1b}[2J\\nerror:"),
        "{said}"
    );
    assert!(
        !said.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']),
        "{said:?}"
    );
}
