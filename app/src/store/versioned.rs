/// A stored format. Each has a version of its own, so that one can move without the others.
///
/// Raise it when an earlier release would misread the format, keep reading the earlier versions,
/// and add a sample to `tests/samples`.
pub trait Versioned {
    /// What this release writes, and the highest that it reads.
    const VERSION: u32;
}
