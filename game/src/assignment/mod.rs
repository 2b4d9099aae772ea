//! Set work: what a task asks, how it is played and marked, and its code for the board.
//!
//! A task's seed decides what is asked. Each attempt has a *variation* that decides the order and
//! the keys, so the task, the variation and the answers are all that marking needs.

mod task;

pub use task::{Format, Task, TaskError};
