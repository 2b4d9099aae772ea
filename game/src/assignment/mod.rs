//! Set work: what a task asks, how it is played and marked, and its code for the board.
//!
//! A task's seed decides what is asked. Each attempt has a *variation* that decides the order and
//! the keys, so the task, the variation and the answers are all that marking needs.

mod answers;
mod code;
#[cfg(test)]
mod code_tests;
mod dealing;
mod marking;
mod stored;
mod task;
#[cfg(test)]
mod tests;

pub use answers::{Answer, Answers};
pub use code::CodeError;
pub use marking::{Mark, MarkSchemes};
pub use task::{Task, TaskError};
