//! The pieces in which sound passes from one stage to the next.

/// Sound is made in cells of this many output samples, on a grid that ignores the host's blocks.
/// Modulation, smoothing and voice freeing move once a cell.
pub(crate) const CELL: usize = 32;

/// Voices run at twice the output rate, which keeps the 6581's saturation from aliasing and the
/// filter's shape true up to the top of the audio band.
pub(crate) const OVERSAMPLING: usize = 2;

/// The length of a cell at the voices' own rate.
pub(crate) const SPAN: usize = CELL * OVERSAMPLING;

/// One cell of sound at the voices' own rate.
pub(crate) type Span = [f32; SPAN];

/// What some voices add up to in one cell. Most sounds have no sides, and never pay for them.
#[repr(align(32))]
pub(crate) struct Mixdown {
    /// Heard on both sides.
    pub(crate) centre: Span,
    /// Left and right.
    pub(crate) sides: Option<[Span; 2]>,
}

impl Mixdown {
    pub(crate) fn silence() -> Self {
        Self {
            centre: [0.0; SPAN],
            sides: None,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.centre = [0.0; SPAN];
        self.sides = None;
    }

    #[inline]
    pub(crate) fn sides(&mut self) -> &mut [Span; 2] {
        self.sides.get_or_insert([[0.0; SPAN]; 2])
    }
}

/// One cell of the left and right channels.
pub(crate) type Stereo = [[f32; CELL]; 2];

/// What is quieter than this (-100 dB) has ended, and gives way to exact zeros.
pub(crate) const INAUDIBLE: f32 = 1e-5;
