//! The classroom behind the screens. Whatever touches a class's folder is a job.

mod class_store;
pub(super) mod classroom;
pub(super) mod dropped;
pub(super) mod notice;
mod pupil;
pub(super) mod sign_in;
mod teacher;
