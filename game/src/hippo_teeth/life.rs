use serde::{Deserialize, Serialize};

/// An amount of a tooth's life, counted in halves since the worm eats 2.5 at a time.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(super) struct Life(u16);

impl Life {
    pub(super) const WHOLE_TOOTH: Self = Self::of(400);
    pub(super) const BITE: Self = Self(5);
    pub(super) const BONUS_BITE: Self = Self::of(1);
    pub(super) const WRONG_SPRAY: Self = Self::of(50);
    const ROW: Self = Self::of(100);

    pub(super) const fn of(points: u16) -> Self {
        Self(2 * points)
    }

    /// The rows still standing, of four. A row falls when its last point goes, whether or not the
    /// hundred is hit exactly.
    pub(super) fn rows(self) -> usize {
        self.0.div_ceil(Self::ROW.0).into()
    }

    #[cfg(test)]
    pub(super) fn points(self) -> f32 {
        f32::from(self.0) / 2.0
    }

    pub(super) fn less(self, loss: Self) -> Self {
        Self(self.0.saturating_sub(loss.0))
    }

    pub(super) fn plus(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}
