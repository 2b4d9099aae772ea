//! A sung answer: the notes in a pitch track, and their marks.

mod marks;
mod notes;
mod pairing;
mod take;
#[cfg(test)]
mod tests;
mod verdict;

pub use marks::SungMark;
pub use notes::SungNote;
pub(crate) use notes::median;
pub use take::SungTake;
pub use verdict::SungVerdict;
