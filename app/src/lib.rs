//! The session that ties games, sound and files together.

pub mod gradebook;
pub mod progress;
pub mod roster;
pub mod store;
pub mod table;
