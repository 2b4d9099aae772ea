//! Slices of samples seen four at a time.

use wide::f32x4;

pub(crate) const LANES: usize = 4;

/// The number of each lane, for making ramps.
const COUNT: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

/// Any samples past the last whole four are left out.
#[inline]
pub(crate) fn fours(samples: &[f32]) -> impl Iterator<Item = f32x4> {
    samples
        .as_chunks()
        .0
        .iter()
        .map(|&four| f32x4::from_array(four))
}

#[inline]
pub(crate) fn fours_mut(samples: &mut [f32]) -> impl Iterator<Item = &mut [f32; LANES]> {
    samples.as_chunks_mut().0.iter_mut()
}

#[inline]
pub(crate) fn add(four: &mut [f32; LANES], more: f32x4) {
    *four = (f32x4::from_array(*four) + more).to_array();
}

/// `start`, `start + slope` and so on for ever.
#[inline]
pub(crate) fn ramp(start: f32, slope: f32) -> impl Iterator<Item = f32x4> {
    // Counting is exact where adding up the slope would drift, and the drift is heard as aliasing.
    let mut count = COUNT - LANES as f32;
    std::iter::repeat_with(move || {
        count += f32x4::splat(LANES as f32);
        count * slope + start
    })
}

#[inline]
pub(crate) fn peak(samples: &[f32]) -> f32 {
    let peaks = fours(samples).fold(f32x4::ZERO, |peak, four| peak.fast_max(four.abs()));
    peaks.to_array().into_iter().fold(0.0, f32::max)
}
