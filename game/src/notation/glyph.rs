//! Symbols from Bravura, © Steinberg Media Technologies GmbH, under the SIL Open Font License.

#![allow(
    clippy::approx_constant,
    reason = "some of the font's coordinates resemble constants"
)]

/// `[x, y]` in staff spaces, with y downwards.
pub type Point = [f32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Glyph {
    Brace,
    TrebleClef,
    BassClef,
    WholeNote,
    Flat,
    Natural,
    Sharp,
    DoubleSharp,
    DoubleFlat,
}

/// A glyph's shape about its origin, to be filled by the non-zero rule.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outline {
    pub min: Point,
    pub max: Point,
    pub segments: &'static [Segment],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

include!(concat!(env!("OUT_DIR"), "/bravura.rs"));

impl Glyph {
    pub fn outline(self) -> Outline {
        match self {
            Self::Brace => BRACE,
            Self::TrebleClef => TREBLE_CLEF,
            Self::BassClef => BASS_CLEF,
            Self::WholeNote => WHOLE_NOTE,
            Self::Flat => FLAT,
            Self::Natural => NATURAL,
            Self::Sharp => SHARP,
            Self::DoubleSharp => DOUBLE_SHARP,
            Self::DoubleFlat => DOUBLE_FLAT,
        }
    }

    pub(super) fn width(self) -> f32 {
        self.outline().max[0]
    }

    pub(super) fn accidental(sharps: i8) -> Self {
        match sharps {
            ..=-2 => Self::DoubleFlat,
            -1 => Self::Flat,
            0 => Self::Natural,
            1 => Self::Sharp,
            2.. => Self::DoubleSharp,
        }
    }
}
