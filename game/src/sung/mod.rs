//! A sung answer: the notes in a pitch track, and their marks.

mod marks;
mod notes;

pub use marks::SungMark;
pub use notes::SungNote;
