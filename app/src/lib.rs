//! The session that ties games, sound and files together.

pub mod store;
