//! Dictation as set work.

use egui::Key;
use game::editor::Edit;

use super::*;

fn dictation() -> Task {
    Task {
        count: 2,
        replays: Some(1),
        ..Task::new(Kind::Drill, Topic::DICTATION, 2)
    }
}

#[test]
fn a_dictation_is_written_stopped_resumed_and_marked_by_note() {
    let (_scratch, class) = class_with(|it| it.tasks = vec![dictation()]);
    let mut lab = seated(&class, "Amy Beach");
    lab.press("Start");
    let marks_of = |lab: &mut Rig| 2 * lab.piece_asked().score.onsets().len() - 1;
    let mut out_of = marks_of(&mut lab);
    lab.write_the_answer();
    lab.sees("RIGHT!");
    lab.press("Finish");

    let mut lab = seated(&class, "Amy Beach");
    lab.press("Continue");
    lab.sees("Question 2 of 2");
    out_of += marks_of(&mut lab);
    let answer = lab.piece_asked().answer();
    lab.write(&answer);
    lab.press("Yours");
    lab.sees("Replay (1)");
    lab.key(Key::End);
    lab.edit(Edit::Step(1));
    lab.press("Hand in");
    lab.sees("wrong pitch");
    lab.press("Next");
    let percent = usize::from(mark(&class, 0).0.unwrap());
    assert!(
        percent < 100 && percent.abs_diff(100 * (out_of - 1) / out_of) <= 1,
        "{percent}"
    );
}

#[test]
fn a_test_shows_neither_the_marks_nor_the_right_notes() {
    let (_scratch, class) = class_with(|it| (it.tasks, it.is_test) = (vec![dictation()], true));
    let mut lab = seated(&class, "Amy Beach");
    lab.press("Start");
    lab.key(Key::Space);
    lab.press("Hand in");
    lab.press("Hand in");
    lab.sees("Answer taken");
    lacks(
        &lab,
        &[
            "Pitch",
            "right one",
            "Right one",
            "NOT QUITE",
            "missing",
            "Both",
        ],
    );
    lab.press("Next");
    lab.sees("Question 2 of 2  ·  Test");
}

#[test]
fn leaving_a_task_keeps_its_staff_and_the_replays_that_were_spent() {
    let (_scratch, class) = class_with(|it| it.tasks = vec![dictation()]);
    let mut lab = seated(&class, "Amy Beach");
    lab.press("Start");
    let answer = lab.piece_asked().answer();
    lab.write(&answer);
    lab.press("Replay (1)");
    lab.key(Key::Escape);
    lab.press(if lab.shows("Continue") {
        "Continue"
    } else {
        "Start"
    });
    lab.sees("Replay (0)");
    lab.press("Hand in");
    lab.sees("RIGHT!");
}
