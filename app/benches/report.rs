//! Reads, marks and exports a term's work for 300 pupils, and for 30.

mod pairs;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use app::classroom::{Assignment, Class, Counting, Record};
use app::roster::Roster;
use app::store::{self, Id};
use app::table::Writer;
use game::assignment::{Answer, Format, Task};

use pairs::{MOST_TIMES_A_TENTH, RUNS};

const SIZES: [usize; 2] = [30, 300];
const ATTEMPTS: usize = 2;

fn main() -> ExitCode {
    let classes = SIZES.map(|pupils| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        write_class(folder.path(), pupils);
        (folder, pupils)
    });
    let run = || {
        classes
            .each_ref()
            .map(|(folder, pupils)| report(folder.path(), *pupils))
    };
    let ratio = |[tenth, whole]: &[Duration; 2]| whole.div_duration_f64(*tenth);
    let median = pairs::median(run, ratio);
    println!("A class's report, the median of {RUNS} runs");
    for (pupils, time) in SIZES.into_iter().zip(median) {
        println!("  {pupils:>3} pupils: {time:.0?}");
    }
    let ratio = ratio(&median);
    let is_met = ratio <= MOST_TIMES_A_TENTH;
    let verdict = if is_met { "ok" } else { "MISSED" };
    println!("  time against a tenth: {ratio:.1} (at most {MOST_TIMES_A_TENTH}) {verdict}");
    if is_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Everyone does every ready-made assignment faultlessly, with a file for each.
fn write_class(folder: &Path, pupils: usize) {
    let rows: String = (0..pupils)
        .map(|id| format!("{id},Johann Strauss\n"))
        .collect();
    let list = Roster::from_bytes(format!("id,name\n{rows}").as_bytes()).and_then(|it| it.read());
    let mut class = Class::open_or_create(folder, "Music").expect("a writable folder");
    class
        .enrol(&list.expect("a class list"), app::identity::Trust::Neither)
        .expect("a writable folder");
    for assignment in Assignment::ready_made() {
        class.assign(assignment, None).expect("a writable folder");
    }
    for pupil in class.pupils() {
        for filed in class.assignments() {
            let tasks = (0..ATTEMPTS).flat_map(|_| &filed.assignment.tasks);
            let records = tasks.flat_map(|task| faultless(task, pupil.key));
            store::append(&class.results_of(pupil.key), records).expect("a writable folder");
        }
    }
}

fn faultless(task: &Task, desk: Id) -> Vec<Record> {
    let sitting = Id::random();
    let key = task.answer_key(sitting.into());
    let answer = |(place, right): (usize, &Vec<_>)| match task.format {
        Format::Chordcentration => {
            let twin = key[..place].iter().position(|card| card == right)?;
            Some(Answer::Cards([twin as u8, place as u8]))
        }
        _ => Some(Answer::Items(right.clone())),
    };
    let answers = key.iter().enumerate().filter_map(answer).zip(0..);
    let answers = answers.map(|(answer, number)| Record::Answered {
        sitting,
        number,
        answer,
    });
    let began = Record::Began {
        sitting,
        desk,
        task: task.clone(),
    };
    [began].into_iter().chain(answers).collect()
}

fn report(folder: &Path, pupils: usize) -> Duration {
    let start = Instant::now();
    let report = Class::open(folder)
        .and_then(|class| class.report())
        .expect("a report");
    let confusions: usize = report
        .assignments
        .iter()
        .map(|it| report.confusions(it).len())
        .sum();
    report.write_csv(Writer::plain(Vec::new())).expect("CSV");
    let time = start.elapsed();
    let marks = report
        .assignments
        .iter()
        .flat_map(|it| report.marks(it, Counting::First));
    let full_marks = marks.filter(|mark| mark.fraction == Some(1.0)).count();
    assert_eq!(
        (full_marks, confusions),
        (8 * pupils, 0),
        "every answer is marked"
    );
    time
}
