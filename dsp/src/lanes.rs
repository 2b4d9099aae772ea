//! Samples seen eight at a time, on whatever vectors the processor has.
//!
//! A function that is generic over [`Simd`] is compiled once for each kind of vector. It only gets
//! their instructions if it is inlined into [`with_vectors!`] or [`Simd::vectorize`], so all such
//! functions are `#[inline(always)]`, and loop by index where an iterator would add a closure.

pub(crate) use fearless_simd::prelude::*;
use fearless_simd::{Level, i32x8};
pub(crate) use fearless_simd::{f32x4, f32x8};

pub(crate) const LANES: usize = 8;

/// The instructions that the engine runs on. Each kind gives the same sound, but for rounding.
#[derive(Debug, Clone, Copy)]
pub struct Vectors(pub(crate) Level);

impl Vectors {
    /// AVX2 with FMA where the processor has them.
    pub fn widest() -> Self {
        Self(Level::new())
    }

    /// What every processor of its family has: SSE2, NEON or WebAssembly's SIMD.
    pub fn baseline() -> Self {
        Self(Level::baseline())
    }

    pub fn is_avx2(self) -> bool {
        cfg_select! {
            target_arch = "x86_64" => self.0.as_avx2().is_some(),
            _ => false,
        }
    }
}

/// Evaluates `$work` with `$simd` as the token of `$vectors`.
#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_vectors {
    ($vectors:expr, $simd:ident => $work:expr) => {
        fearless_simd::dispatch!($vectors.0, $simd => $work)
    };
}

/// `dispatch!` would compile everything twice more, for SSE4.2 and AVX-512.
#[cfg(target_arch = "x86_64")]
macro_rules! with_vectors {
    ($vectors:expr, $simd:ident => $work:expr) => {
        match ($vectors.0.as_avx2(), $vectors.0.as_sse2()) {
            (Some($simd), _) => $simd.vectorize(
                #[inline(always)]
                || $work,
            ),
            (None, Some($simd)) => $crate::lanes::apart(
                $simd,
                #[inline(always)]
                || $work,
            ),
            (None, None) => unreachable!("x86-64 includes SSE2"),
        }
    };
}

pub(crate) use with_vectors;

/// Runs `work` in a function of its own, which keeps its callers small.
#[inline(never)]
pub(crate) fn apart<S: Simd, R>(simd: S, work: impl FnOnce() -> R) -> R {
    simd.vectorize(work)
}

/// Keeps a vector's loads and stores within one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Aligned<T>(pub(crate) T);

/// Where each whole vector of `length` samples starts.
#[inline(always)]
pub(crate) fn eights(length: usize) -> impl Iterator<Item = usize> {
    (0..length / LANES).map(|vector| vector * LANES)
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, samples: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &samples[at..at + LANES])
}

#[inline(always)]
pub(crate) fn store<S: Simd>(samples: &mut [f32], at: usize, eight: f32x8<S>) {
    eight.store_slice(&mut samples[at..at + LANES]);
}

/// A straight line through time.
#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct Ramp {
    pub(crate) start: f32,
    /// In each sample.
    pub(crate) slope: f32,
}

impl Ramp {
    pub(crate) const ONE: Self = Self::between(1.0, 1.0, 1);

    pub(crate) const fn between(from: f32, to: f32, samples: usize) -> Self {
        Self {
            start: from,
            slope: (to - from) / samples as f32,
        }
    }

    /// Counting is exact where adding up the slope would drift, and drift is heard as aliasing.
    #[inline(always)]
    pub(crate) fn at<S: Simd>(self, simd: S, at: usize) -> f32x8<S> {
        count(simd, at).mul_add(self.slope, self.start)
    }

    pub(crate) fn times(self, gain: f32) -> Self {
        Self {
            start: self.start * gain,
            slope: self.slope * gain,
        }
    }
}

/// The eight whole numbers from `first`.
#[inline(always)]
pub(crate) fn count<S: Simd>(simd: S, first: usize) -> f32x8<S> {
    f32x8::load_array(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]) + first as i32 as f32
}

/// Adds `sound` to `sum` at a moving gain.
#[inline(always)]
pub(crate) fn mix<S: Simd, const N: usize>(
    simd: S,
    sum: &mut [f32; N],
    sound: &[f32; N],
    gain: Ramp,
) {
    for at in eights(N) {
        let mixed = load(simd, sound, at).mul_add(gain.at(simd, at), load(simd, sum, at));
        store(sum, at, mixed);
    }
}

#[inline(always)]
pub(crate) fn add<S: Simd, const N: usize>(simd: S, sum: &mut [f32; N], sound: &[f32; N]) {
    for at in eights(N) {
        let added = load(simd, sum, at) + load(simd, sound, at);
        store(sum, at, added);
    }
}

#[inline(always)]
pub(crate) fn peak<S: Simd>(simd: S, samples: &[f32]) -> f32 {
    let mut peaks = f32x8::splat(simd, 0.0);
    for at in eights(samples.len()) {
        peaks = peaks.max(load(simd, samples, at).abs());
    }
    peaks.reduce_max()
}

/// Each lane, held to no more than `limit` either way.
#[inline(always)]
pub(crate) fn within<S: Simd>(eight: f32x8<S>, limit: f32) -> f32x8<S> {
    let (low, high) = (
        f32x8::splat(eight.simd, -limit),
        f32x8::splat(eight.simd, limit),
    );
    if cfg!(target_family = "wasm") {
        // Its `min` and `max` take care over NaN, which costs a browser many instructions.
        let raised = eight.simd_lt(low).select(low, eight);
        high.simd_lt(raised).select(high, raised)
    } else {
        eight.max(low).min(high)
    }
}

/// Two to the power of each lane, to seven figures. The powers lie within ±126.
#[inline(always)]
pub(crate) fn exp2<S: Simd>(simd: S, powers: f32x8<S>) -> f32x8<S> {
    let whole = (powers + 127.5).to_int::<i32x8<S>>();
    let rest = (powers - (whole - 127).to_float::<f32x8<S>>()) * std::f32::consts::LN_2;
    let mut series = f32x8::splat(simd, 1.0 / 720.0);
    for factorial in [120.0f32, 24.0, 6.0, 2.0, 1.0, 1.0] {
        series = series.mul_add(rest, factorial.recip());
    }
    series * (whole << 23u32).bitcast::<f32x8<S>>()
}

/// Shuffles together the first halves and then the second halves of each four lanes.
#[inline(always)]
fn zip<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> [f32x8<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [early, late] = zip_at_once(avx2, a.to_array(), b.to_array());
        return [early.simd_into(a.simd), late.simd_into(a.simd)];
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    [
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
    ]
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// The compiler does not see that AVX does both fours in one instruction.
    #[inline(always)]
    fn zip_at_once(avx2: Avx2, a: [f32; LANES], b: [f32; LANES]) -> [[f32; LANES]; 2] {
        use std::arch::x86_64::{_mm256_unpackhi_ps, _mm256_unpacklo_ps};
        let (a, b) = (
            f32x8::load_array(avx2, a).into(),
            f32x8::load_array(avx2, b).into(),
        );
        let early: f32x8<_> = _mm256_unpacklo_ps(a, b).simd_into(avx2);
        let late: f32x8<_> = _mm256_unpackhi_ps(a, b).simd_into(avx2);
        [early.to_array(), late.to_array()]
    }
);

/// Swaps rows and columns in the two squares, of four lanes each, that stand side by side.
#[inline(always)]
pub(crate) fn transpose<S: Simd>([a, b, c, d]: [f32x8<S>; 4]) -> [f32x8<S>; 4] {
    let ([early_ac, late_ac], [early_bd, late_bd]) = (zip(a, c), zip(b, d));
    let ([first, second], [third, fourth]) = (zip(early_ac, early_bd), zip(late_ac, late_bd));
    [first, second, third, fourth]
}

/// The sum of each vector's lanes.
#[inline(always)]
pub(crate) fn totals<S: Simd>([a, b, c, d]: [f32x8<S>; 4]) -> f32x4<S> {
    let ([early_ac, late_ac], [early_bd, late_bd]) = (zip(a, c), zip(b, d));
    let [even, odd] = zip(early_ac + late_ac, early_bd + late_bd);
    let (low, high) = (even + odd).split();
    low + high
}
