//! Compares two jobs in one run.

pub(crate) const RUNS: usize = 15;

/// The run whose ratio is the median. A machine's speed drifts, so a run does both back to back.
pub(crate) fn median<T>(run: impl FnMut() -> T, ratio: impl Fn(&T) -> f64) -> T {
    let mut runs: Vec<_> = std::iter::repeat_with(run).take(RUNS).collect();
    runs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    runs.swap_remove(RUNS / 2)
}
