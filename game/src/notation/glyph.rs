//! Symbols from Bravura, © Steinberg Media Technologies GmbH, under the SIL Open Font License.

use std::sync::OnceLock;

use kurbo::{Affine, BezPath, Rect, Shape};

// `GLYPH_COUNT`, and each glyph's `index_and_svg_path`. Paths have y upwards.
include!(concat!(env!("OUT_DIR"), "/bravura.rs"));

const UNITS_PER_STAFF_SPACE: f64 = 250.0;

/// `[x, y]` in staff spaces, with y downwards.
pub type Point = [f32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Glyph {
    Brace,
    TrebleClef,
    AltoClef,
    BassClef,
    DrumClef,
    WholeNote,
    HollowHead,
    BlackHead,
    Dot,
    FlagUp,
    FlagDown,
    TwoFlagsUp,
    TwoFlagsDown,
    SemibreveRest,
    MinimRest,
    CrotchetRest,
    QuaverRest,
    SemiquaverRest,
    Flat,
    Natural,
    Sharp,
    DoubleSharp,
    DoubleFlat,
    TripletFigure,
    /// Of a time signature or a bar number, with its origin at half its height.
    Digit(u8),
}

impl Glyph {
    /// Its shape about its origin, to be filled by the non-zero rule.
    pub fn outline(self) -> &'static BezPath {
        &self.parsed().0
    }

    /// Whether its origin is the end of a stem.
    pub fn is_flag(self) -> bool {
        matches!(
            self,
            Self::FlagUp | Self::FlagDown | Self::TwoFlagsUp | Self::TwoFlagsDown
        )
    }

    /// The top left and bottom right corners of its ink.
    pub(super) fn bounds(self) -> (Point, Point) {
        let Rect { x0, y0, x1, y1 } = self.parsed().1;
        ([x0 as f32, y0 as f32], [x1 as f32, y1 as f32])
    }

    fn parsed(self) -> &'static (BezPath, Rect) {
        static ALL: [OnceLock<(BezPath, Rect)>; GLYPH_COUNT] = [const { OnceLock::new() }; _];
        let (index, svg_path) = index_and_svg_path(self);
        ALL[index].get_or_init(|| {
            let path = BezPath::from_svg(svg_path).expect("Bravura's paths are well formed");
            let path = Affine::FLIP_Y.then_scale(1.0 / UNITS_PER_STAFF_SPACE) * path;
            let bounds = path.bounding_box();
            (path, bounds)
        })
    }

    pub(super) fn width(self) -> f32 {
        self.bounds().1[0]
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
