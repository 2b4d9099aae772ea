//! Loads 200,000 answers from 5,000 files, and a tenth of that, while frames go on.

mod pairs;

use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use app::platform::{Platform, on_disk};
use app::progress::Progress;
use app::store::{Entry, Stamp};
use game::Dice;
use game::topic::{Attempt, Topic};
use jiff::Timestamp;
use peak_alloc::PeakAlloc;

use pairs::{RUNS, exit_code, verdict};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const FILES: u64 = 5_000;
const ANSWERS_PER_FILE: u64 = 40;

const MOST_TIMES_A_TENTH: f64 = 15.0;
const MOST_MEGABYTES: f64 = 100.0;
/// A frame that waited for any real part of the load would pass this share of it.
const MOST_FRAME_SHARE: f64 = 0.02;

#[derive(Clone, Copy)]
struct Cost {
    load: Duration,
    longest_frame: Duration,
    peak_bytes: usize,
}

fn main() -> ExitCode {
    let homes = [FILES / 10, FILES].map(|files| {
        let home = tempfile::tempdir().expect("a scratch folder");
        write_answers(home.path(), files);
        (home, files * ANSWERS_PER_FILE)
    });
    let mut peak_bytes = 0;
    let run = || {
        let costs = homes.each_ref().map(|(home, all)| load(home.path(), *all));
        peak_bytes = costs[1].peak_bytes.max(peak_bytes);
        costs
    };
    let ratio = |[tenth, whole]: &[Cost; 2]| whole.load.div_duration_f64(tenth.load);
    let [tenth, whole] = pairs::median(run, ratio);

    println!("Loading progress, the median of {RUNS} runs");
    for ((_, answers), cost) in homes.iter().zip([tenth, whole]) {
        let (load, frame) = (cost.load, cost.longest_frame);
        println!("  {answers:>7} answers: {load:.0?}, longest frame {frame:.2?}");
    }
    let (times, megabytes) = (ratio(&[tenth, whole]), peak_bytes as f64 / 1e6);
    let share = whole.longest_frame.div_duration_f64(whole.load);
    exit_code(&[
        verdict("time against a tenth", times, MOST_TIMES_A_TENTH),
        verdict("peak MB added", megabytes, MOST_MEGABYTES),
        verdict("longest frame against the load", share, MOST_FRAME_SHARE),
    ])
}

/// A file for each run of the app, three runs a day.
fn write_answers(home: &Path, files: u64) {
    let folder = home.join("profiles/unnamed");
    fs::create_dir_all(&folder).expect("a writable folder");
    let topics: Vec<_> = Topic::all().map(Topic::items).collect();
    let mut dice = Dice::new(files);
    for file in 0..files {
        let writer = (dice.below(usize::MAX) as u64).into();
        let time = Timestamp::from_second(1_600_000_000 + file as i64 * 8 * 3600).expect("a time");
        let mut lines = String::new();
        for sequence in 1..=ANSWERS_PER_FILE {
            let items = &topics[dice.below(topics.len())];
            let [asked, other] = [(); 2].map(|()| items[dice.below(items.len())]);
            let answered = if dice.chance(4, 5) { asked } else { other };
            let record =
                serde_json::json!({ "answer": Attempt::new(asked, answered, items.len()) });
            let counter = file * ANSWERS_PER_FILE + sequence;
            let entry = Entry::new(Stamp { writer, sequence }, counter, time, record);
            lines += &(serde_json::to_string(&entry).expect("JSON") + "\n");
        }
        fs::write(folder.join(format!("{writer}.jsonl")), lines).expect("a writable folder");
    }
}

fn load(home: &Path, answers: u64) -> Cost {
    let mut progress = Progress::new(&Platform::native());
    HEAP.reset_peak_usage();
    let (heap_before, start) = (HEAP.current_usage(), Instant::now());
    progress.open(&on_disk(home));
    let mut longest_frame = start.elapsed();
    while progress.is_loading() {
        sleep(Duration::from_micros(500));
        let frame = Instant::now();
        progress.poll();
        longest_frame = longest_frame.max(frame.elapsed());
    }
    let (load, peak_bytes) = (start.elapsed(), HEAP.peak_usage() - heap_before);
    let days = progress.learner().days();
    let learned = days.map(|(_, tally)| u64::from(tally.asked));
    assert_eq!(learned.sum::<u64>(), answers, "every answer is loaded");
    Cost {
        load,
        longest_frame,
        peak_bytes,
    }
}
