//! An ear trainer with a SID-style synth and three games.

fn main() {}
