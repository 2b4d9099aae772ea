//! Set work in the topics in bars, and above all what is tapped or written.

use std::fs;

use app::classroom::{Counting, TaskChange, WorkRecord};
use game::assignment::TaskError;
use game::work::Work;
use serde_json::Value;
use support::tour::sit_by_note;

use super::*;
use crate::person::{Person, computer, seated, teaching};

fn drill(topic: Topic, level: u8) -> Task {
    Task::new(Kind::Drill, topic, level)
}

/// Amy has made no slip, and Erik one in each of two questions.
fn class_that_has_done(tasks: &[Task]) -> (TempDir, Class) {
    let (scratch, mut class) = class_of("id,name\n1,Amy Beach\n2,Erik Satie");
    class
        .assign(Assignment::new("Bars", tasks.to_vec()), None)
        .unwrap();
    support::code_of(&class, "Amy Beach");
    let class = open_class(class.folder()).unwrap();
    for (task, number) in tasks.iter().zip(0..) {
        for (pupil, slips) in class.pupils().iter().zip([0, 2]) {
            let attempt = 100 + 10 * number + u64::from(slips);
            sit_by_note(&class, pupil.key, task, attempt.into(), slips);
        }
    }
    (scratch, class)
}

#[test]
fn a_typed_file_names_metres_and_is_written_so_that_an_earlier_release_asks_for_an_update() {
    let file = |task: &str| Assignment::from_toml(&format!("title = 'Bars'\n[[task]]\n{task}"));
    let assignment = file("topic = 'metres'\nitems = ['6/8', '2/4']").unwrap();
    assert_eq!(
        assignment.tasks[0].title(Default::default()),
        "Metres: 2/4, 6/8"
    );
    assert!(assignment.to_toml().contains("version = 3\n"));
    assert_eq!(
        Assignment::from_toml(&assignment.to_toml()).unwrap(),
        assignment
    );

    let count = |task| file(task).unwrap().tasks[0].count;
    assert_eq!(count("topic = 'rhythms'\nlevel = 2"), 6);
    assert_eq!(count("topic = 'dictation'\nlevel = 8"), 2);
    let seven = "['ta', 'rest', 'ti-ti', 'tim-ka', 'ka-tim', 'ti-tika', 'tika-ti']";
    for (task, advice) in [
        (
            "topic = 'metres'\nitems = [2/4, 6/8]",
            "type the items as in",
        ),
        (
            "topic = 'metres'\nitems = ['2/4', '3/8']",
            "it has 2/4, 3/4",
        ),
        (
            &format!("topic = 'rhythms'\nitems = {seven}"),
            "choose at most 6",
        ),
        (
            "topic = 'dictation'\nactivity = 'hippo-teeth'",
            "cannot ask dictation",
        ),
    ] {
        let error = file(task).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn the_editor_keeps_to_six_patterns() {
    let mut task = drill(Topic::RHYTHMS, 1);
    for &item in &Topic::RHYTHMS.items()[3..] {
        TaskChange::Toggle(item).apply(&mut task);
    }
    assert_eq!((task.items.len(), task.check()), (6, Ok(())));
    task.items = Topic::RHYTHMS.items();
    assert_eq!(task.check(), Err(TaskError::ManyItems { most: 6 }));
    TaskChange::Format(Kind::Drill).apply(&mut task);
    assert_eq!(task.check(), Ok(()));
}

#[test]
fn a_slip_costs_a_few_marks_and_is_no_confusion() {
    let tasks = [
        (Topic::RHYTHMS, 6),
        (Topic::RHYTHM_DICTATION, 4),
        (Topic::TWO_PART, 7),
    ];
    let tasks = tasks.map(|(topic, level)| drill(topic, level));
    let (_scratch, class) = class_that_has_done(&tasks);
    let (report, assignment) = (class.report().unwrap(), class.assignment("Bars").unwrap());
    assert!(report.problems.is_empty() && report.confusions(assignment).is_empty());
    for task in &tasks {
        let [amy, erik] = [0, 1].map(|pupil| {
            let results = report.results[pupil].at(assignment, task);
            results.result(Counting::Best).unwrap()
        });
        assert_eq!(
            (amy.mark.percent(), amy.mark.out_of),
            (100, erik.mark.out_of)
        );
        let lost = erik.mark.out_of - erik.mark.right;
        assert!((2..=6).contains(&lost), "{lost} of {task:?}");
        // What the teacher is shown, in the pupil's own keys, adds up to the mark.
        let shown = erik.work().into_iter();
        let shown = shown.map(|(_, piece, work)| work.marks(&piece).total.right);
        assert_eq!(shown.sum::<u32>(), erik.mark.right);
    }
}

#[test]
fn a_teacher_sees_each_piece_that_a_pupil_tapped_or_wrote() {
    let (_scratch, class) =
        class_that_has_done(&[drill(Topic::RHYTHMS, 3), drill(Topic::DICTATION, 3)]);
    let mut teacher = teaching(&class);
    teacher.press("Results");
    teacher.sees("see what they wrote, tapped or sang");
    teacher.press("Erik Satie");
    teacher.sees(" marks");
    let is_whole = |rig: &support::Rig| {
        let line = rig
            .labels()
            .into_iter()
            .find(|it| it.starts_with("Question ") && it.ends_with(" marks"));
        let words = Vec::from_iter(line.as_ref().expect("a mark").split(' '));
        words[2] == words[4]
    };
    for task in 1..=2 {
        teacher.press(&format!("See: attempt 1 at task {task}"));
        assert!(!is_whole(&teacher));
        teacher.press("Question 3");
        assert!(is_whole(&teacher));
        teacher.press("Close");
    }
}

#[test]
fn a_long_code_starts_its_task_and_neither_kind_of_code_is_taken_for_the_other() {
    let (_scratch, class) = class_of("Amy Beach");
    let task = Task {
        pass_percent: 67,
        ..drill(Topic::METRES, 3)
    };
    let (board, own) = (task.code().unwrap(), support::code_of(&class, "Amy Beach"));
    let mut lab = computer();
    lab.choose("Open my class", class.folder().path());
    lab.sign_in(&board);
    lab.sees("That is a task's code");
    lab.sign_in(&own);
    lab.fill("Code from the board", &own);
    lab.press("Go");
    lab.sees("only for signing in");

    let mut lab = seated(&class, "Amy Beach");
    lab.fill("Code from the board", &board.to_lowercase());
    lab.press("Go");
    let asked = support::tour::exercise(&support::tour::drill(&mut lab));
    assert_eq!(asked.choices, task.asked_items());
}

#[test]
fn saved_long_codes_give_the_same_tasks() {
    let saved = fs::read_to_string(sample("classroom/v3/codes.txt")).unwrap();
    assert!(saved.lines().count() > 100);
    for (code, then) in saved.lines().map(|line| line.split_once(' ').unwrap()) {
        let task = Task::from_code(code).unwrap();
        assert_eq!(serde_json::to_string(&task).unwrap(), then);
        assert_eq!(task.code().as_deref(), Some(code));
    }
}

#[test]
fn a_saved_hand_in_gives_the_same_taps_and_notes() {
    let [file, hand_in] =
        ["assignment.toml", "amy-beach.handin"].map(|it| sample("classroom/v3").join(it));
    let assignment = Assignment::open(&on_disk(&file)).unwrap();
    assert_eq!(assignment.to_toml(), fs::read_to_string(file).unwrap());
    let (_scratch, mut class) = class_of("Amy Beach");
    class.assign(assignment.clone(), None).unwrap();
    class.receive(&on_disk(&hand_in)).unwrap();
    let report = class.report().unwrap();
    assert_eq!(report.problems, [""; 0]);
    let attempt = |task| report.results[0].at(&assignment, task).attempts[0];
    let attempts = Vec::from_iter(assignment.tasks.iter().map(attempt));
    assert!(attempts.iter().map(|it| it.mark.done).eq([1, 2, 1, 1]));

    let described = |(_, _, work)| match work {
        Work::Tapped(take) => format!("{} {:?}", take.crotchet_us, take.taps_ms),
        Work::Sung(rendition) => format!("{rendition:?}"),
        Work::Written(score) => {
            let lines = Vec::from_iter(score.parts.iter().map(|it| it.line.to_string()));
            format!("{} {}", score.bars.metre, lines.join(" / "))
        }
    };
    let read = Vec::from_iter(attempts.iter().flat_map(|it| it.work()).map(described));
    let then = [
        "750000 [-31, 722, 1104, 1489, 2971, 3740]",
        "731707 []",
        "3/4 x:4 x:8t x:8t x:8t x:8. x:16~ x:4 r:2",
        "6/8 B4:4 C#5:8 D5:4. A#4:2. / B2:2. F#2:4.",
    ];
    assert_eq!(read, then);

    let saved: Value = serde_json::from_slice(&fs::read(hand_in).unwrap()).unwrap();
    for record in saved["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["record"])
    {
        let read: WorkRecord = serde_json::from_value(record.clone()).unwrap();
        assert_eq!(&serde_json::to_value(read).unwrap(), record);
    }
}
