//! Classes, assignments and results.
//!
//! A [`Class`] is a folder that any number of computers share without locks; its methods block,
//! for commands. The screens go through [`Classroom`], which does the same on a thread.

mod assignment;
mod class;
mod clerk;
mod desk;
mod enrolment;
mod error;
mod export;
mod hand_in;
mod jobs;
mod ready;
mod register;
mod report;
mod room;
mod setting;
mod tasks;
mod work;

pub use assignment::{Assignment, AssignmentError};
pub use class::Class;
pub use clerk::{Place, Role};
pub use desk::{Desk, Keeping};
pub use enrolment::{Change, Enrolment};
pub use error::Error;
pub use hand_in::{HAND_IN_EXTENSION, Receipt, Waiting};
pub use jiff::civil::Date;
pub use register::Pupil;
pub use report::{Confusion, Counting, Report, Row};
pub use room::{Classroom, Notice};
pub use setting::{Filed, file_stem};
pub use work::{Record, Sitting};

pub use crate::day::date_today;
