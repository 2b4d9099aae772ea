//! Files and codes as earlier releases wrote them, and as people type them.

use std::fs;

use app::platform::on_disk;
use game::Kind;

use super::*;

fn described(task: &Task) -> String {
    let Task {
        topic,
        level,
        activity: format,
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
    let assignment = Assignment::open(&on_disk(sample("classroom/v1/assignment.toml"))).unwrap();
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
    for name in ["class", "class-of-games", "class-set-twice"] {
        let class = sample("classroom/v1").join(name);
        let then = fs::read_to_string(class.with_extension("csv")).unwrap();
        assert_eq!(csv(&class), then);
    }
}

#[test]
fn all_fourteen_ready_made_assignments_are_sound_and_use_every_game() {
    let ready = Assignment::ready_made();
    assert_eq!(ready.len(), 14);
    let tasks = || ready.iter().flat_map(|it| &it.tasks);
    assert!(
        Kind::FOR_TASKS
            .iter()
            .all(|format| tasks().any(|task| task.activity == *format))
    );
    assert!(tasks().all(|task| task.code().is_some()));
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
        Assignment::open(&on_disk(&path)).unwrap_err().to_string(),
        class.receive(&on_disk(&path)).unwrap_err().to_string(),
    ];
    assert!(
        errors[0].contains("limit of 100 kB") && errors[1].contains("limit of 20 MB"),
        "{errors:?}"
    );
}
