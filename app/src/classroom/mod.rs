//! Classes, assignments and results.

mod assignment;

pub use assignment::{Assignment, AssignmentError};
