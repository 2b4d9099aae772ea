//! Reading and changing a class's folder, and the files that pass in and out of it.

mod assigning;
pub(super) mod assignment_file;
pub(super) mod class;
mod decisions;
mod export;
pub(super) mod hand_in_file;
mod layout;
mod pupils;
mod reading;
mod receiving;
pub(super) mod report_reader;
