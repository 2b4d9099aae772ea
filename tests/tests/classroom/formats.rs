//! Files and codes as earlier releases wrote them, and as people type them.

use std::fs;

use super::*;

fn described(task: &Task) -> String {
    let Task {
        topic,
        level,
        format,
        count,
        ..
    } = task;
    format!("{topic} {level} {format:?} {count}")
}

/// A sample's line ends in a digest of the notes, which have moved since. The music tests pin the
/// answers as they were and the notes as they are.
fn without_notes(line: &str) -> &str {
    line.rsplit_once(' ').unwrap().0
}

#[test]
fn saved_codes_give_the_same_tasks() {
    let saved = fs::read_to_string(sample("classroom/v1/codes.txt")).unwrap();
    assert!(saved.lines().count() > 300);
    for (code, then) in saved.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(
            described(&Task::from_code(code).unwrap()),
            without_notes(then),
            "{code}"
        );
    }
}

#[test]
fn a_saved_assignment_gives_the_same_tasks() {
    let assignment = Assignment::open(&sample("classroom/v1/assignment.toml")).unwrap();
    assert_eq!(assignment.due.unwrap().to_string(), "2027-03-19");
    let then = fs::read_to_string(sample("classroom/v1/assignment-questions.txt")).unwrap();
    assert_eq!(
        Vec::from_iter(assignment.tasks.iter().map(described)),
        Vec::from_iter(then.lines().map(without_notes))
    );
    assert_eq!(
        Assignment::from_toml(&assignment.to_toml()).unwrap(),
        assignment
    );
}

#[test]
fn a_saved_class_gives_the_same_marks() {
    for class in ["classroom/v1/class", "classroom/v1/class-of-games"].map(sample) {
        let then = fs::read_to_string(class.with_extension("csv")).unwrap();
        assert_eq!(csv(&class), then);
    }
}

#[test]
fn all_eight_ready_made_assignments_are_sound_and_use_every_game() {
    let ready = Assignment::ready_made();
    assert_eq!(ready.len(), 8);
    let tasks = || ready.iter().flat_map(|it| &it.tasks);
    assert!(
        Format::ALL
            .iter()
            .all(|format| tasks().any(|task| task.format == *format))
    );
    assert!(tasks().all(|task| task.code().is_some()));
}

#[test]
fn a_typed_assignment_needs_only_a_title_and_a_topic() {
    let typed = "\u{FEFF}title = 'Week 1'\r\ndue = '2027-03-19'\r\n[[task]]\r\ntopic = 'Triads'\r\nactivity = 'Hippo Teeth'";
    let assignment = Assignment::from_toml(typed).unwrap();
    assert_eq!(
        assignment.tasks,
        [Task::new(Format::HippoTeeth, Topic::TRIADS, 1)]
    );
}

#[test]
fn a_faulty_assignment_is_refused_with_its_place_and_cause() {
    for (text, words) in [
        (
            "topic = 'triad'",
            "Line 3 of the assignment: \"triad\" is not a topic; the topics are keys",
        ),
        (
            "topic = 'triads'\nreplay = 1",
            "Line 4 of the assignment: unknown field `replay`",
        ),
        (
            "topic = 'triads'\nlevel = 9",
            "Task 1: triads has levels 1 to 5",
        ),
        (
            "topic = 'triads'\nquestions = 4000",
            "Task 1: the number of questions must be from 1 to 100",
        ),
        (
            "topic = 'triads'\npass = 101",
            "Task 1: the pass mark must be from 0 to 100",
        ),
        (
            "topic = 'triads'\nitems = ['major', 'major']",
            "Task 1: items must be two or more different",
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
        let error = Assignment::from_toml(&format!("title = 'A'\n[[task]]\n{text}")).unwrap_err();
        assert!(error.to_string().starts_with(words), "{error}");
    }
    for (text, words) in [
        ("version = 2\nnew = true", "newer Chordcentration"),
        (
            "title = 'A'\ndue = '01/02/2027'",
            "01/02/2027 is not written as year-month-day",
        ),
        ("title = 'A'", "from 1 to 20 tasks"),
    ] {
        let error = Assignment::from_toml(text).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let (scratch, mut class) = class_of("Amy Beach");
    let path = scratch.path().join("huge");
    fs::File::create(&path)
        .unwrap()
        .set_len(20_000_001)
        .unwrap();
    let errors = [
        Assignment::open(&path).unwrap_err().to_string(),
        class.receive(&path).unwrap_err().to_string(),
    ];
    assert!(
        errors.iter().all(|it| it.contains("limit of 20 MB")),
        "{errors:?}"
    );
}
