//! The latest output, kept for the oscilloscope.

use super::remote::SCOPE_SAMPLES;
use crate::cell::CELL;

const CELLS: usize = SCOPE_SAMPLES / CELL;

pub(super) struct Scope {
    ring: [[f32; CELL]; CELLS],
    oldest: usize,
    /// Cells of silence that would leave it flat.
    cells_to_flat: usize,
}

impl Scope {
    pub(super) const FLAT: Self = Self {
        ring: [[0.0; CELL]; CELLS],
        oldest: 0,
        cells_to_flat: 0,
    };

    pub(super) fn push(&mut self, cell: &[f32; CELL], is_silence: bool) {
        self.ring[self.oldest] = *cell;
        self.oldest = (self.oldest + 1) % CELLS;
        self.cells_to_flat = if is_silence {
            self.cells_to_flat.saturating_sub(1)
        } else {
            CELLS
        };
    }

    pub(super) fn is_flat(&self) -> bool {
        self.cells_to_flat == 0
    }

    pub(super) fn copy_to(&self, out: &mut [f32; SCOPE_SAMPLES]) {
        let (newer, older) = self.ring.as_flattened().split_at(self.oldest * CELL);
        let (first, second) = out.split_at_mut(older.len());
        first.copy_from_slice(older);
        second.copy_from_slice(newer);
    }
}
