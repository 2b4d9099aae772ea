//! The last few seconds, 5 ms at a time, by the engine's clock.

pub(super) const PER_SECOND: i64 = 200;
pub(super) const KEPT: i64 = 1024;

/// The slot that a time in seconds falls in.
pub(super) fn at(seconds: f64) -> i64 {
    (seconds * PER_SECOND as f64).floor() as i64
}

/// A slot that is never written costs nothing.
pub(super) struct Slots<T>([(i64, T); KEPT as usize]);

impl<T: Copy + Default> Slots<T> {
    pub(super) fn new() -> Self {
        Self([(i64::MIN, T::default()); _])
    }

    pub(super) fn get(&self, slot: i64) -> Option<T> {
        let (kept, value) = self.0[slot.rem_euclid(KEPT) as usize];
        (kept == slot).then_some(value)
    }

    pub(super) fn entry(&mut self, slot: i64) -> &mut T {
        let entry = &mut self.0[slot.rem_euclid(KEPT) as usize];
        if entry.0 != slot {
            *entry = (slot, T::default());
        }
        &mut entry.1
    }
}
