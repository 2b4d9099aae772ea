//! Classes, assignments and results.
//!
//! A [`Class`] is a folder that any number of computers share without locks; its methods block,
//! for commands. The screens go through [`Classroom`], which does the same on a thread.

mod assignment;
mod assignment_file;
mod class;
mod clerk;
mod copies;
mod credit;
mod decisions;
mod desk;
mod editions;
mod enrolment;
mod error;
mod export;
mod hand_in;
mod jobs;
mod marker;
mod ready;
mod receiving;
mod register;
mod report;
mod room;
mod row;
mod setting;

mod work;

pub use assignment::{Assignment, AssignmentError};
pub use assignment_file::AssignmentFile;
pub use class::Class;
pub use clerk::{Place, Role};
pub use desk::{Desk, Keeping};
pub use enrolment::{Answers, Change, Enrolment};
pub use error::Error;
pub use hand_in::HAND_IN_EXTENSION;
pub use jiff::civil::Date;
pub use receiving::{Outcome, Receipt, Waiting};
pub use register::Pupil;
pub use report::{Confusion, Report};
pub use room::{Classroom, Notice};
pub use row::{Counting, Row, Standing};
pub use setting::{Filed, file_stem};
pub use work::{Record, Sitting, Source};

pub use crate::day::date_today;
