//! Compares a job with a tenth of it.

pub(crate) const RUNS: usize = 15;
pub(crate) const MOST_TIMES_A_TENTH: f64 = 15.0;

/// The run whose ratio is the median. A machine's speed drifts, so a run does both sizes back to back.
pub(crate) fn median<T>(run: impl FnMut() -> T, ratio: impl Fn(&T) -> f64) -> T {
    let mut runs: Vec<_> = std::iter::repeat_with(run).take(RUNS).collect();
    runs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    runs.swap_remove(RUNS / 2)
}
