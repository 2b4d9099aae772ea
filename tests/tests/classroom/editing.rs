//! The rules behind the classroom's screens.

use app::classroom::{AssignmentEdit, Date, TaskChange, TeacherDrop};
use app::platform::in_memory;

use super::*;
use crate::person::{Person, computer, rest, seated};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn changed(mut task: Task, change: TaskChange) -> Task {
    change.apply(&mut task);
    task
}

#[test]
fn a_new_assignment_is_due_in_a_week_unless_it_has_a_date_to_come() {
    for (due, replacing, expected) in [
        (None, None, Some("2027-03-05")),
        (Some("2027-02-25"), None, Some("2027-03-05")),
        (Some("2027-02-26"), None, Some("2027-02-26")),
        (Some("2027-02-25"), Some("Quiz.toml"), Some("2027-02-25")),
        (None, Some("Quiz.toml"), None),
    ] {
        let mut assignment = Assignment::untitled();
        assignment.due = due.map(date);
        let edit = AssignmentEdit::new(assignment, replacing.map(Into::into), date("2027-02-26"));
        assert_eq!(edit.assignment.due, expected.map(date));
        assert!(!edit.is_changed());
    }
}

#[test]
fn a_new_topic_starts_at_its_first_level_in_an_activity_that_suits_it() {
    let unsuited = Topic::all()
        .find(|&it| !Kind::HippoTeeth.suits(it))
        .unwrap();
    let mut hippo = Task::new(Kind::HippoTeeth, Topic::INTERVALS, 3);
    (hippo.items, hippo.count) = (Topic::INTERVALS.items()[..2].to_vec(), 7);
    let topic = |it| changed(hippo.clone(), TaskChange::Topic(it));
    assert_eq!(topic(unsuited), Task::new(Kind::Drill, unsuited, 1));
    let triads = topic(Topic::TRIADS);
    assert_eq!(
        (triads.activity, triads.level, triads.count),
        (Kind::HippoTeeth, 1, 7)
    );
    assert_eq!(triads.items, []);
}

#[test]
fn a_tasks_length_is_the_usual_one_unless_it_was_chosen_for_this_activity() {
    let cards = |level| Task::new(Kind::Chordcentration, Topic::INTERVALS, level);
    let last = Topic::INTERVALS.level_count();
    assert_ne!(cards(1).count, cards(last).count);
    assert_eq!(changed(cards(1), TaskChange::Level(last)), cards(last));
    assert_eq!(changed(task(), TaskChange::Level(2)).count, 4);
    assert_eq!(
        changed(task(), TaskChange::Format(Kind::HotAndCold)).count,
        3
    );
}

#[test]
fn an_added_task_goes_up_a_level_while_there_is_one_and_there_is_room() {
    let mut edit = AssignmentEdit::new(Assignment::untitled(), None, date("2027-02-26"));
    while let Some(task) = edit.next_task() {
        edit.assignment.tasks.push(task);
    }
    let expected = (1..=20).map(|level: u8| level.min(Topic::INTERVALS.level_count()));
    let levels = edit.assignment.tasks.iter().map(|it| it.level);
    assert_eq!(Vec::from_iter(levels), Vec::from_iter(expected));
}

#[test]
fn only_a_change_to_the_questions_of_a_begun_task_restarts_work() {
    let (_scratch, class) = class_of("Amy Beach");
    let set = class.assignments()[0].clone();
    let mut edit = AssignmentEdit::new(set.assignment, Some(set.file_name), date("2027-02-26"));
    let untouched = class.report().unwrap();
    score(&class, 0, 1);
    let begun = class.report().unwrap();
    edit.assignment.tasks[0].pass_percent = 90;
    assert!(!edit.restarts_work_in(&begun));
    edit.assignment.tasks[0].count = 5;
    assert!(edit.restarts_work_in(&begun) && !edit.restarts_work_in(&untouched));
}

#[test]
fn a_teachers_dropped_file_is_known_by_its_ending() {
    let [toml, list, hand_in] = ["a.TOML", "a.xlsx", "a.handin"].map(|it| in_memory().join(it));
    let of = |file: &app::platform::Location| TeacherDrop::of(vec![file.clone()]).unwrap();
    assert_eq!(of(&toml), TeacherDrop::Assignment(toml.clone()));
    assert_eq!(of(&list), TeacherDrop::ClassList(list.clone()));
    assert_eq!(of(&hand_in), TeacherDrop::HandIns(vec![hand_in.clone()]));
    let several = vec![list, hand_in];
    assert_eq!(
        TeacherDrop::of(several.clone()),
        Some(TeacherDrop::HandIns(several))
    );
    assert_eq!(TeacherDrop::of(Vec::new()), None);
}

#[test]
fn a_name_typed_at_home_is_one_pupil_however_it_is_spelt_out() {
    let mut home = computer();
    home.press("Homework, or a code");
    for name in ["Be\u{301}la  Barto\u{301}k", "béla bartók"] {
        home.session().classroom.sign_in_as(name);
        home.session().classroom.sign_in_as(name);
        rest(&mut home);
        let classroom = &home.session().classroom;
        let sign_in = classroom.signed_in().unwrap();
        assert_eq!(sign_in.results.pupil.name, "Béla Bartók");
        assert_eq!(classroom.class().unwrap().1.pupils().len(), 1);
        home.press("Finish");
    }
    home.session().classroom.sign_in_as(" ");
    home.sees("A name or id needs");
    assert!(home.session().classroom.signed_in().is_none());
}

#[test]
fn only_work_that_does_not_reach_the_class_by_itself_is_handed_in_and_between_tasks() {
    let can_hand_in =
        |rig: &mut support::Rig| rig.session().classroom.signed_in().unwrap().can_hand_in();
    let (_scratch, class) = class_of("Amy Beach");
    assert!(!can_hand_in(&mut seated(&class, "Amy Beach")));

    let mut home = computer();
    home.drop_file(&sample("classroom/v1/class/assignments/Quiz-30e4d8.toml"));
    home.fill("Your name", "Amy Beach");
    home.press("That's me");
    assert!(can_hand_in(&mut home));
    home.press("Start: ");
    assert!(!can_hand_in(&mut home));
}

#[test]
fn a_worksheet_takes_an_assignment_from_a_file_and_names_a_bad_one() {
    let mut teacher = computer();
    for control in ["Worksheet", "Ask"] {
        teacher.click(control);
    }
    for (file, words) in [
        ("class.csv", "Line 1"),
        ("class/assignments/Quiz-30e4d8.toml", "Ask: Quiz"),
    ] {
        teacher.choose("Open a file", &sample("classroom/v1").join(file));
        teacher.wait_for(words);
    }
}
