//! Compares two pieces of work in one run, and holds the figures against their limits.

use std::process::ExitCode;

pub(crate) const RUNS: usize = 15;

/// The run whose ratio is the median. A machine's speed drifts, so a run does both back to back.
pub(crate) fn median<T>(run: impl FnMut() -> T, ratio: impl Fn(&T) -> f64) -> T {
    let mut runs: Vec<_> = std::iter::repeat_with(run).take(RUNS).collect();
    runs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    runs.swap_remove(RUNS / 2)
}

/// Prints a figure beside its limit, and returns whether it is within it.
pub(crate) fn verdict(what: &str, figure: f64, most: f64) -> bool {
    let word = if figure <= most { "ok" } else { "MISSED" };
    let digits = if most < 1.0 { 4 } else { 1 };
    println!("  {what}: {figure:.digits$} (at most {most}) {word}");
    figure <= most
}

pub(crate) fn exit_code(verdicts: &[bool]) -> ExitCode {
    ExitCode::from(u8::from(verdicts.contains(&false)))
}
