//! Builds, tests and packages Chordcentration.

fn main() {}
