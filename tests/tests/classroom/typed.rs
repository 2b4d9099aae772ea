//! Assignment files as teachers type them.

use std::fs;

use app::classroom::AssignmentFile;
use app::platform::on_disk;
use game::Kind;

use super::*;

fn opened(bytes: &[u8]) -> Result<AssignmentFile, String> {
    let scratch = TempDir::new().unwrap();
    fs::write(scratch.path().join("typed.toml"), bytes).unwrap();
    AssignmentFile::open(&on_disk(scratch.path().join("typed.toml"))).map_err(|it| it.to_string())
}

#[test]
fn a_typed_assignment_needs_only_a_title_and_a_topic() {
    let typed = "\u{FEFF}Title = 'Week 1'\r\ndue = '2027-03-19'\r\n[Task]\r\ntopic = 'Triads'\r\n\
        activity = 'Hippo Teeth'\r\nPass = '70%'\r\nlevel = 1.0";
    let utf16 = Vec::from_iter(typed.encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = typed.replace("\r\n", "\r").replace(" =", "\u{A0}=");
    for bytes in [typed.as_bytes(), &utf16, old_mac.as_bytes()] {
        let AssignmentFile {
            assignment, caveat, ..
        } = opened(bytes).unwrap();
        assert_eq!(
            assignment.tasks,
            [Task::new(Kind::HippoTeeth, Topic::TRIADS, 1)]
        );
        assert_eq!((assignment.due, caveat), ("2027-03-19".parse().ok(), None));
    }
}

#[test]
fn a_faulty_task_is_refused_with_its_place_and_what_to_type() {
    for (text, words) in [
        (
            "topic = 'triad'",
            "Task 1: \"triad\" is not a topic; the topics are keys",
        ),
        ("level = 2", "Task 1: it needs a topic"),
        (
            "topic = triads",
            "Line 3 of the assignment: type the topic in quotes",
        ),
        (
            "topic = “triads”",
            "Line 3 of the assignment: type straight quotes",
        ),
        (
            "TRIADS replay = 1",
            "Task 1: there is no setting \"replay\"; they are topic",
        ),
        ("TRIADS due = 2027-03-19", "Task 1: due belongs at the top"),
        (
            "TRIADS topic = 'keys'",
            "Line 4 of the assignment: this is given twice",
        ),
        ("TRIADS level = 9", "Task 1: triads has levels 1 to 5"),
        ("TRIADS level = 1.5", "Task 1: level must be a whole number"),
        (
            "TRIADS questions = 4000",
            "Task 1: the number of questions must be from 1 to 100",
        ),
        (
            "TRIADS questions = ten",
            "Line 4 of the assignment: type a whole number",
        ),
        (
            "TRIADS pass = 101",
            "Task 1: the pass mark must be from 0 to 100",
        ),
        (
            "TRIADS pass = 70%",
            "Line 4 of the assignment: type a whole number",
        ),
        (
            "TRIADS seed = 256",
            "Task 1: the seed must be from 0 to 255",
        ),
        (
            "TRIADS replays = -1",
            "Task 1: replays must be from 0 to 5, or left out",
        ),
        (
            "TRIADS items = ['major', 'major']",
            "Task 1: items must be two or more different",
        ),
        (
            "TRIADS items = major, minor",
            "Line 4 of the assignment: type the items as in",
        ),
        (
            "topic = 'melodies'\nactivity = 'hippo-teeth'",
            "Task 1: Hippo Teeth cannot ask melodies",
        ),
        (
            "topic = 'keys'\nlevel = 5\nactivity = 'chordcentration'\nturns = 11",
            "Task 1: the number of turns must be from 12",
        ),
    ] {
        let text = text.replace("TRIADS ", "topic = 'triads'\n");
        let error = opened(format!("title = 'A'\n[[task]]\n{text}").as_bytes()).unwrap_err();
        assert!(error.starts_with(words), "{text}: {error}");
    }
}

#[test]
fn a_faulty_heading_or_file_is_refused_with_its_cause() {
    for (bytes, words) in [
        (&b"version = 4\nnew = true"[..], "newer Chordcentration"),
        (
            b"title = 'A'\ndue = '01/02/2027'",
            "01/02/2027 is not written as year-month-day",
        ),
        (
            b"title = 'A'\ndue = 19/03/2027",
            "Type it as due = 2027-03-19",
        ),
        (b"title = 'A'\ndue = 19.3.27", "Type it as due = 2027-03-19"),
        (
            b"title = 'A'\ndue = 2027-03-19T23:59:00Z",
            "Type it as due = 2027-03-19",
        ),
        (b"title = 'A'", "from 1 to 20 tasks"),
        (
            b"title = 'A'\ntopic = 'triads'",
            "topic belongs below a line that says [[task]]",
        ),
        (
            b"title = ' '\n[[task]]\ntopic = 'triads'",
            "needs a title, such as",
        ),
        (b"[[task]]\ntopic = 'triads'", "needs a title, such as"),
        (b"title = '\xC9tude'", "Save it again with UTF-8"),
        (b"PK\x03\x04\0\0\xFF", "not an assignment file"),
        (&b"[[task]]\n".repeat(120_000), "limit of 100 kB"),
    ] {
        let error = opened(bytes).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_time_of_day_is_not_dropped_in_silence() {
    for due in [
        "2027-03-19T09:00:00",
        "2027-03-19 09:00",
        "'2027-03-19 09:00'",
    ] {
        let text = format!("title = 'A'\ndue = {due}\n[[task]]\ntopic = 'triads'");
        let note = opened(text.as_bytes()).unwrap().caveat.unwrap();
        assert!(note.ends_with("until the end of 2027-03-19"), "{note}");
    }
}
