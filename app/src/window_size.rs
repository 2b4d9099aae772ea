use serde::{Deserialize, Serialize};

/// A window's size in logical pixels, which is always one that the screens fit in.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 2]")]
pub struct WindowSize([f32; 2]);

impl WindowSize {
    pub const SMALLEST: Self = Self([800.0, 600.0]);
    pub const LARGEST: Self = Self([3840.0, 2400.0]);

    pub fn width(self) -> f32 {
        self.0[0]
    }

    pub fn height(self) -> f32 {
        self.0[1]
    }
}

impl Default for WindowSize {
    /// Fits a 1366x768 laptop, with its title bar and task bar.
    fn default() -> Self {
        Self([1000.0, 680.0])
    }
}

impl From<[f32; 2]> for WindowSize {
    /// The nearest size in range.
    fn from(size: [f32; 2]) -> Self {
        let [min, max] = [Self::SMALLEST.0, Self::LARGEST.0];
        Self([0, 1].map(|axis| size[axis].max(min[axis]).min(max[axis])))
    }
}
