//! How a parameter's values lie along a knob.

/// The range of a parameter, and how it is spread over a knob's travel from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scale {
    /// One of these labels, numbered from 0.
    Choice(&'static [&'static str]),
    /// Whole numbers.
    Steps {
        min: u8,
        max: u8,
    },
    Linear {
        min: f32,
        max: f32,
    },
    /// Equal travel for equal ratios.
    Logarithmic {
        min: f32,
        max: f32,
    },
    /// From zero, with more travel for small values.
    Squared {
        max: f32,
    },
}

impl Scale {
    /// The lowest and highest values.
    pub fn bounds(self) -> (f32, f32) {
        match self {
            Self::Choice(labels) => (0.0, labels.len().saturating_sub(1) as f32),
            Self::Steps { min, max } => (min.into(), max.into()),
            Self::Linear { min, max } | Self::Logarithmic { min, max } => (min, max),
            Self::Squared { max } => (0.0, max),
        }
    }

    /// Whether it takes whole numbers only.
    pub fn is_stepped(self) -> bool {
        matches!(self, Self::Choice(_) | Self::Steps { .. })
    }

    /// Where `value` lies on the knob, from 0 to 1.
    pub fn position(self, value: f32) -> f32 {
        let (min, max) = self.bounds();
        let value = self.nearest(value);
        match self {
            Self::Logarithmic { .. } => (value / min).ln() / (max / min).ln(),
            Self::Squared { .. } => (value / max).sqrt(),
            _ => (value - min) / (max - min),
        }
    }

    /// The value at `position` on the knob.
    pub fn value_at(self, position: f32) -> f32 {
        let (min, max) = self.bounds();
        let position = position.clamp(0.0, 1.0);
        self.nearest(match self {
            Self::Logarithmic { .. } => min * (max / min).powf(position),
            Self::Squared { .. } => max * position * position,
            _ => min + (max - min) * position,
        })
    }

    pub(super) fn nearest(self, value: f32) -> f32 {
        let (min, max) = self.bounds();
        let value = value.clamp(min, max);
        if self.is_stepped() {
            value.round()
        } else {
            value
        }
    }
}
