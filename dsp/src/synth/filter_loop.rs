//! The filters' inner loop. Each sample waits on the one before, so the time that it takes is that
//! of its longest chain of sums, and further sets of voices run almost free in the gaps.

use super::filter::Filters;
use super::tone::Tone;
use crate::cell::{SPAN, Span};
use crate::lanes::*;

/// The 6581 loses resonance as it is driven: this much damping at a band-pass level of 1.
const DRIVEN_DAMPING: f32 = 0.12;

/// The 6581's low-pass output bends by these multiples of its square and cube.
const BEND: (f32, f32) = (0.03, 0.035);

/// The level at which that bend has gone flat, and past which it is held.
const BEND_LIMIT: f32 = 2.8;

/// The most sets that [`add`] takes.
pub(super) const MOST_SETS: usize = 3;

/// The sound of eight voices.
pub(super) type Rows = Aligned<[Span; LANES]>;

/// Four samples in turn, each of eight voices.
type Four<S> = [f32x8<S>; 4];

/// One side of [`Filters`] and a [`Tone`], in the form that the loop wants.
#[derive(Clone, Copy)]
struct Running<S: Simd> {
    band: f32x8<S>,
    low: f32x8<S>,
    weights: [f32x8<S>; 3],
    /// For two samples at once: what the band-pass state keeps of itself, how each state moves the
    /// other, and how the input moves the low-pass.
    leap: [f32x8<S>; 3],
    /// The shares of the input, and of twice the band-pass and twice the low-pass.
    shares: [f32x8<S>; 3],
    /// The saturation's weights, negated.
    driven_damping: f32x8<S>,
    square: f32x8<S>,
    cube: f32x8<S>,
}

impl<S: Simd> Running<S> {
    #[inline(always)]
    fn new(simd: S, filters: &Filters, side: usize, tone: &Tone) -> Self {
        let drive = load(simd, &filters.heat, 0) * -tone.drive;
        let weights = filters.weights.as_flattened();
        let kept = load(simd, weights, 0);
        let (first, second) = (load(simd, weights, LANES), load(simd, weights, 2 * LANES));
        Self {
            band: load(simd, &filters.band[side], 0),
            low: load(simd, &filters.low[side], 0),
            weights: [kept, first, second],
            leap: [
                kept * kept - first * first,
                first * (kept + 1.0 - second),
                first * first - second * (second - 2.0),
            ],
            // The high-pass is what is left of the input without the other two outputs.
            shares: [
                f32x8::splat(simd, tone.dry + tone.high),
                load(simd, &filters.dampings, 0).mul_add(-tone.high / 2.0, tone.band / 2.0),
                f32x8::splat(simd, (tone.low - tone.high) / 2.0),
            ],
            driven_damping: drive * DRIVEN_DAMPING,
            square: drive * (tone.low * BEND.0 / 4.0),
            cube: drive * (tone.low * BEND.1 / 8.0),
        }
    }

    /// Filters the four samples from `at`, and adds each one's outputs to its sum.
    #[inline(always)]
    fn four<const DRIVEN: bool, const LOW_PASS: bool>(
        &mut self,
        rows: &Rows,
        at: usize,
        sums: &mut Four<S>,
    ) {
        // A row holds one voice's samples, and the filter wants one sample of each voice.
        let (simd, mut pairs) = (self.low.simd, *sums);
        for (voice, pair) in pairs.iter_mut().enumerate() {
            let low = f32x4::from_slice(simd, &rows.0[voice][at..at + 4]);
            *pair = low.combine(f32x4::from_slice(simd, &rows.0[voice + 4][at..at + 4]));
        }
        let [a, b, c, d] = transpose(pairs);
        if DRIVEN {
            self.driven::<LOW_PASS>(a, &mut sums[0]);
            self.driven::<LOW_PASS>(b, &mut sums[1]);
            self.driven::<LOW_PASS>(c, &mut sums[2]);
            self.driven::<LOW_PASS>(d, &mut sums[3]);
        } else {
            [sums[0], sums[1]] = self.clean::<LOW_PASS>([a, b], [sums[0], sums[1]]);
            [sums[2], sums[3]] = self.clean::<LOW_PASS>([c, d], [sums[2], sums[3]]);
        }
    }

    /// The states after one sample, whose input is `difference` above the low-pass's.
    #[inline(always)]
    fn step(&self, difference: f32x8<S>) -> [f32x8<S>; 2] {
        let [kept, first, second] = self.weights;
        [
            first.mul_add(difference, kept * self.band),
            second.mul_add(difference, first.mul_add(self.band, self.low)),
        ]
    }

    /// Moves to the next states, and returns `sum` with the outputs on the way there.
    #[inline(always)]
    fn output<const LOW_PASS: bool>(
        &mut self,
        input: f32x8<S>,
        [band, low]: [f32x8<S>; 2],
        mut sum: f32x8<S>,
    ) -> f32x8<S> {
        // Each output lies halfway between its states.
        if !LOW_PASS {
            sum = (self.band + band).mul_add(self.shares[1], input.mul_add(self.shares[0], sum));
        }
        sum = (self.low + low).mul_add(self.shares[2], sum);
        (self.band, self.low) = (band, low);
        sum
    }

    /// With no saturation, the states after two samples need not wait for those after one. A
    /// low-pass then gives its bare states, from whose total the output can be had just as well.
    #[inline(always)]
    fn clean<const LOW_PASS: bool>(
        &mut self,
        inputs: [f32x8<S>; 2],
        sums: [f32x8<S>; 2],
    ) -> [f32x8<S>; 2] {
        let ([_, first, second], [kept, across, to_low]) = (self.weights, self.leap);
        let (difference, rise) = (inputs[0] - self.low, inputs[1] - inputs[0]);
        let after_two = [
            across.mul_add(difference, kept.mul_add(self.band, first * rise)),
            to_low.mul_add(
                difference,
                self.low + across.mul_add(self.band, second * rise),
            ),
        ];
        let after_one = self.step(difference);
        if LOW_PASS {
            [self.band, self.low] = after_two;
            return [sums[0] + after_one[1], sums[1] + after_two[1]];
        }
        [
            self.output::<false>(inputs[0], after_one, sums[0]),
            self.output::<false>(inputs[1], after_two, sums[1]),
        ]
    }

    #[inline(always)]
    fn driven<const LOW_PASS: bool>(&mut self, input: f32x8<S>, sum: &mut f32x8<S>) {
        let band = within(self.band, BEND_LIMIT);
        let (square, scaled) = (band * band, band * self.driven_damping);
        let next = self.step(square.mul_add(scaled, input - self.low));
        let low = within(self.low + next[1], 2.0 * BEND_LIMIT);
        let bent = (low * low).mul_add(self.cube.mul_add(low, self.square), *sum);
        *sum = self.output::<LOW_PASS>(square.mul_add(scaled, input), next, bent);
    }

    #[inline(always)]
    fn keep(&self, filters: &mut Filters, side: usize) {
        store(&mut filters.band[side], 0, self.band);
        store(&mut filters.low[side], 0, self.low);
    }
}

/// Filters one side of each set's voices, and adds them all to `sum`.
#[inline(always)]
pub(super) fn add<S: Simd>(
    simd: S,
    sets: &mut [Filters],
    side: usize,
    tone: &Tone,
    rows: &[Rows; MOST_SETS],
    sum: &mut Span,
) {
    let is_low_pass = tone.dry == 0.0 && tone.band == 0.0 && tone.high == 0.0;
    macro_rules! add_sets {
        ($sets:literal) => {
            match (tone.drive > 0.0, is_low_pass) {
                (true, true) => add_as::<S, $sets, true, true>,
                (true, false) => add_as::<S, $sets, true, false>,
                (false, true) => add_as::<S, $sets, false, true>,
                (false, false) => add_as::<S, $sets, false, false>,
            }
        };
    }
    let add = match sets.len() {
        1 => add_sets!(1),
        2 => add_sets!(2),
        _ => add_sets!(3),
    };
    add(simd, sets, side, tone, rows, sum);
}

/// Compiled apart for each case, so that none pays for what it does not use.
fn add_as<S: Simd, const SETS: usize, const DRIVEN: bool, const LOW_PASS: bool>(
    simd: S,
    sets: &mut [Filters],
    side: usize,
    tone: &Tone,
    rows: &[Rows; MOST_SETS],
    sum: &mut Span,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut running = [Running::new(simd, &sets[0], side, tone); SETS];
            for set in 1..SETS {
                running[set] = Running::new(simd, &sets[set], side, tone);
            }
            let mut before = f32x4::splat(simd, 0.0);
            for running in &running {
                before += running.low.reduce_sum();
            }
            let share = (tone.low - tone.high) / 2.0;
            for at in (0..SPAN / 4).map(|four| 4 * four) {
                // Adding to negative zero changes nothing, so the compiler leaves the first sum out.
                let mut outputs = [f32x8::splat(simd, -0.0); 4];
                // A loop this long would not be unrolled.
                running[0].four::<DRIVEN, LOW_PASS>(&rows[0], at, &mut outputs);
                if let Some(second) = running.get_mut(1) {
                    second.four::<DRIVEN, LOW_PASS>(&rows[1], at, &mut outputs);
                }
                if let Some(third) = running.get_mut(2) {
                    third.four::<DRIVEN, LOW_PASS>(&rows[2], at, &mut outputs);
                }
                let sum = &mut sum[at..at + 4];
                let (earlier, totals) = (f32x4::from_slice(simd, sum), totals(outputs));
                let added = match LOW_PASS && !DRIVEN {
                    true => (before.slide::<3>(totals) + totals).mul_add(share, earlier),
                    false => earlier + totals,
                };
                added.store_slice(sum);
                before = totals;
            }
            for set in 0..SETS {
                running[set].keep(&mut sets[set], side);
            }
        },
    );
}

/// Filters one side of eight voices and leaves each where it was, to be given a level of its own.
#[inline(always)]
pub(super) fn replace<S: Simd>(
    simd: S,
    filters: &mut Filters,
    side: usize,
    tone: &Tone,
    rows: &mut Rows,
) {
    apart(
        simd,
        #[inline(always)]
        || {
            let mut running = Running::new(simd, filters, side, tone);
            for at in (0..SPAN / 4).map(|four| 4 * four) {
                let mut outputs = [f32x8::splat(simd, -0.0); 4];
                match tone.drive > 0.0 {
                    true => running.four::<true, false>(rows, at, &mut outputs),
                    false => running.four::<false, false>(rows, at, &mut outputs),
                }
                for (voice, pair) in transpose(outputs).iter().enumerate() {
                    let (low, high) = pair.split();
                    low.store_slice(&mut rows.0[voice][at..at + 4]);
                    high.store_slice(&mut rows.0[voice + 4][at..at + 4]);
                }
            }
            running.keep(filters, side);
        },
    );
}
