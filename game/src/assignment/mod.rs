//! Set work: what a task asks, how it is played and marked, and its code for the board.
//!
//! A task's seed decides what is asked. Each attempt has a *variation* that decides the order and
//! the keys, so the task, the variation and the answers are all that marking needs.

mod code;
mod marking;
mod paper;

mod task;
#[cfg(test)]
mod tests;

pub use code::CodeError;
pub use marking::{Answer, Answers, Mark, MarkSchemes};

pub use task::{Task, TaskError};
