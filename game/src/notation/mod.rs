//! Lays out notes on a staff, for any renderer to draw.
//!
//! Everything is a filled shape measured in staff spaces, with y downwards from the top left
//! corner. [`Engraving::of`] writes a question's steps as whole notes, and a [`Layout`] engraves a
//! score in bars.

mod beam;
mod frame;
mod glyph;
mod grouping;
mod layout;
mod music_xml;
mod note;
mod row;
mod signs;
mod spacing;
mod stack;
mod staff;
mod staves;
mod steps;
mod symbol;
mod system;
#[cfg(test)]
mod tests;
mod tie;
mod words;
mod written;

pub use glyph::{Glyph, Point};
pub use layout::Layout;
pub use music_xml::music_xml;
pub(crate) use staff::in_signature;
pub(crate) use staves::Staves;
pub use symbol::{Role, Shape, Symbol};
pub use system::{Spot, System};
pub(crate) use words::{bar_name, pitch_in_words};
pub use words::{in_words, note_in_words};

/// Music, ready to draw.
#[derive(Debug, Clone, PartialEq)]
pub struct Engraving {
    pub size: Point,
    /// In drawing order.
    pub symbols: Vec<Symbol>,
    /// Of a question's steps: the x of the middle of each one's notes.
    pub columns: Vec<f32>,
    /// Of a score: its lines, from the top.
    pub systems: Vec<System>,
}
