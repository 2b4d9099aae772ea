//! Classes, assignments and results.
//!
//! A [`Class`] is a folder that any number of computers share without locks; its methods block,
//! for commands. The screens go through [`Classroom`], which does the same in jobs.

mod assignment;
mod assignment_file;
mod class;
mod class_store;
mod copies;
mod credit;
mod decisions;
mod editions;
mod enrolment;
mod error;
mod export;
mod hand_in;
mod marker;
mod notice;
mod pupil_jobs;
mod ready;
mod receiving;
mod register;
mod report;
mod row;
mod setting;
mod sign_in;
mod state;
mod teacher_jobs;

mod work;

pub use assignment::{Assignment, AssignmentError};
pub use assignment_file::AssignmentFile;
pub use class::Class;
pub use class_store::{KnownClass, Role};
pub use enrolment::{Answers, Change, Enrolment};
pub use error::Error;
pub use hand_in::HAND_IN_EXTENSION;
pub use jiff::civil::Date;
pub use notice::Notice;
pub use receiving::{Outcome, Receipt, Waiting};
pub use register::Pupil;
pub use report::{Confusion, Report};
pub use row::{Counting, Row, Standing};
pub use setting::Filed;
pub use sign_in::{SaveState, SignIn};
pub use state::Classroom;
pub use work::{Record, Sitting, Source};
