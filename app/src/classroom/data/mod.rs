//! What a class holds, as plain values.

pub(super) mod assignment;
pub(super) mod attempt;
pub(super) mod contents;
pub(super) mod hand_in;
pub(super) mod known_class;
pub(super) mod pupil;
pub(super) mod register;
mod stored;
