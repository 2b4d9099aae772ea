//! Reads, marks and exports a year's work for 30 pupils and for 300, beside merely reading the logs.
//! Makes the term view of a private class, beside that of one which is not sealed.

mod pairs;

use std::fs::{self, File};
use std::process::ExitCode;
use std::time::{Duration, Instant, SystemTime};

use app::classroom::identity::Trust;
use app::classroom::roster::Roster;
use app::classroom::{
    Assignment, Class, Counting, DateSpan, Keyring, TaskSource, Term, WorkRecord,
};
use app::platform::{JobProgress, Location, Platform, Timestamp, on_disk};
use app::store::{self, Id};
use app::table::Writer;
use game::Kind;
use game::assignment::{Answer, Task};

use pairs::{RUNS, exit_code, verdict};

const ASSIGNMENTS: usize = 40;
const MOST_TIMES_A_TENTH: f64 = 12.0;
const MOST_TIMES_READING: f64 = 3.0;
const MOST_TIMES_UNSEALED: f64 = 2.0;
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let [tenth, whole] = &[30, 300].map(|pupils| {
        let folder = on_disk(&scratch).join(pupils.to_string());
        write_class(&folder, pupils);
        folder
    });
    let unsealed = &on_disk(&scratch).join("unsealed");
    write_released_header(unsealed);
    write_class(unsealed, 30);
    assert!(open(tenth).is_private() && !open(unsealed).is_private());
    println!("A report on {ASSIGNMENTS} assignments, the median of {RUNS} pairs of runs");
    let with_reading = || [read(tenth), report(tenth)];
    let with_a_tenth = || [report(tenth), report(whole)];
    let with_unsealed = || [term(unsealed), term(tenth)];
    exit_code(&[
        compare(
            "30 pupils against reading their logs",
            MOST_TIMES_READING,
            with_reading,
        ),
        compare("300 pupils against 30", MOST_TIMES_A_TENTH, with_a_tenth),
        compare(
            "The term view of 30 pupils, sealed against not",
            MOST_TIMES_UNSEALED,
            with_unsealed,
        ),
    ])
}

/// Returns whether the second of a pair takes at `most` so many times as long as the first.
fn compare(what: &str, most: f64, run: impl FnMut() -> [Duration; 2]) -> bool {
    let ratio = |[first, second]: &[Duration; 2]| second.div_duration_f64(*first);
    let median @ [first, second] = pairs::median(run, ratio);
    let what = format!("{what}, {second:.0?} against {first:.0?}");
    verdict(&what, ratio(&median), most)
}

/// Makes `folder` a class of release 0.1, which is not sealed.
fn write_released_header(folder: &Location) {
    let header = format!(r#"{{"version":1,"id":"{}","name":"Music"}}"#, Id::random());
    fs::create_dir_all(folder.path().join("results")).expect("a writable folder");
    fs::write(folder.path().join("class.json"), header).expect("a writable folder");
}

/// Everyone does the ready-made assignments in pitch over and over, faultlessly, in a sitting a week.
fn write_class(folder: &Location, pupils: usize) {
    let rows = String::from_iter((0..pupils).map(|id| format!("{id},Johann Strauss\n")));
    let list = Roster::from_bytes(format!("id,name\n{rows}").as_bytes()).and_then(|it| it.read());
    let mut class =
        Class::open_or_create(folder, "Music", &keyring(folder), &Platform::native().clock)
            .expect("a writable folder");
    (class.enrol(&list.expect("a class list"), Trust::Neither)).expect("a writable folder");
    if class.is_private() {
        (class.issue_codes(&JobProgress::default())).expect("a writable folder");
    }
    let mut ready_made = Assignment::ready_made();
    ready_made.retain(|it| !it.tasks.iter().any(Task::is_marked_by_note));
    for (assignment, week) in ready_made.iter().cycle().zip(1..=ASSIGNMENTS) {
        let mut assignment = Assignment::new(format!("Week {week}"), assignment.tasks.clone());
        assignment.due = "2027-03-19".parse().ok();
        class.assign(assignment, None).expect("a writable folder");
    }
    for pupil in class.pupils() {
        for Assignment { title, tasks, .. } in class.assignments().iter().map(|it| &it.assignment) {
            let records = tasks.iter().flat_map(|it| faultless(title, it, pupil.key));
            (class.add_sitting(pupil.key, Timestamp::now(), records)).expect("a writable folder");
            let_a_week_pass(&class.results_of(pupil.key));
        }
    }
}

/// The next sitting packs only files that are old.
fn let_a_week_pass(log: &Location) {
    for file in store::list(log).expect("a log") {
        let file = File::options().write(true).open(file.path());
        (file.and_then(|it| it.set_modified(SystemTime::now() - WEEK))).expect("a writable folder");
    }
}

fn faultless(title: &str, task: &Task, author: Id) -> Vec<WorkRecord> {
    let attempt = Id::random();
    let key = task.answer_key(attempt.into());
    let answer = |(place, right): (usize, &Vec<_>)| match task.activity {
        Kind::Chordcentration => {
            let twin = key[..place].iter().position(|card| card == right)?;
            Some(Answer::Cards([twin as u8, place as u8]))
        }
        _ => Some(Answer::Items(right.clone())),
    };
    let answers = key.iter().enumerate().filter_map(answer).zip(0..);
    let answers = answers.map(|(answer, number)| WorkRecord::Answered {
        attempt,
        number,
        answer,
    });
    let began = WorkRecord::Began {
        attempt,
        author,
        task: task.clone(),
        source: TaskSource::Assignment(title.to_owned()),
    };
    [began].into_iter().chain(answers).collect()
}

fn read(folder: &Location) -> Duration {
    let class = open(folder);
    let start = Instant::now();
    for pupil in class.pupils() {
        let contents = store::read::<WorkRecord>(&class.results_of(pupil.key));
        assert!(!contents.entries.is_empty());
    }
    start.elapsed()
}

fn report(folder: &Location) -> Duration {
    let start = Instant::now();
    let report = open(folder).report().expect("a report");
    report.write_csv(Writer::plain(Vec::new())).expect("CSV");
    let time = start.elapsed();
    let marks = (report.assignments.iter()).flat_map(|it| report.marks(it, Counting::First));
    let full_marks = marks.filter(|mark| mark.fraction == Some(1.0)).count();
    let all = ASSIGNMENTS * report.results.len();
    assert_eq!(full_marks, all, "every answer is marked");
    time
}

/// From reading the teacher's key to all that the view shows.
fn term(folder: &Location) -> Duration {
    let today = Platform::native().clock.today();
    let start = Instant::now();
    let report = open(folder).report().expect("a report");
    let term = Term::new(&report, DateSpan::default(), Counting::Best, today);
    let needing_a_word = term.stuck().len() + term.not_started().len();
    let time = start.elapsed();
    assert_eq!((term.pupils.len(), needing_a_word), (30, 0));
    for own in &term.pupils {
        assert_eq!((own.done(), own.mean()), (ASSIGNMENTS, Some(100)));
    }
    time
}

fn open(folder: &Location) -> Class {
    Class::open(folder, &keyring(folder), &Platform::native().clock).expect("a class")
}

fn keyring(class: &Location) -> Keyring {
    Keyring::of(&class.parent().join("data"))
}
