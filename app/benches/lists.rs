//! Reads a list of 5,000 namesakes and one of 500, and refuses lists that are past a limit.

mod pairs;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use app::classroom::roster::Roster;
use peak_alloc::PeakAlloc;

use pairs::{RUNS, exit_code, verdict};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MOST_TIMES_A_TENTH: f64 = 15.0;
const MOST_MEGABYTES: f64 = 200.0;
const LARGE_BYTES: usize = 19_000_000;

fn main() -> ExitCode {
    let ratio = |[tenth, whole]: &[Duration; 2]| whole.div_duration_f64(*tenth);
    let median @ [_, whole] = pairs::median(|| [500, 5_000].map(read_namesakes), ratio);
    println!("5,000 namesakes, the median of {RUNS} runs: {whole:.0?}");
    let mut is_met = verdict("time against a tenth", ratio(&median), MOST_TIMES_A_TENTH);
    let wide_row = format!("Ada Tenor{}\n", ",1".repeat(600));
    for (what, piece) in [
        ("names", "Béla Bartók\n"),
        ("one name", "a"),
        ("one line", "Ada Tenor,"),
        ("wide rows", &wide_row),
    ] {
        let list = piece.repeat(LARGE_BYTES / piece.len());
        HEAP.reset_peak_usage();
        let start = Instant::now();
        let outcome = Roster::from_bytes(list.as_bytes()).and_then(|it| it.read_if_sure());
        let refusal = outcome.expect_err("a list past a limit");
        println!("19 MB of {what}, in {:.0?}: {refusal}", start.elapsed());
        is_met &= verdict("MB of heap", HEAP.peak_usage() as f64 / 1e6, MOST_MEGABYTES);
    }
    exit_code(&[is_met])
}

fn read_namesakes(count: usize) -> Duration {
    let list = "Johann Strauss\n".repeat(count);
    let start = Instant::now();
    let reading = Roster::from_bytes(list.as_bytes()).and_then(|it| it.read_if_sure());
    assert_eq!(reading.expect("a class list").pupils.len(), count);
    start.elapsed()
}
