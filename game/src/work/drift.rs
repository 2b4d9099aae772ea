//! Takes the drift of tempo out of a rhythm that had no click to keep to, as an examiner allows for it.
//! It is done before the take is stored, so that every take is marked alike.

use super::Take;
use super::tapped::{OFFSETS_MS, WINDOW_PERCENT};
use crate::score::Score;

/// Against the count-in: over the whole take, and from its start to its end.
const MOST_SLOWER: f32 = 0.16;
const MOST_SLOWING: f32 = 0.12;
/// What a drift of a tenth costs, where a note out of time costs 1. So the steadiest reading wins.
const COST_OF_A_TENTH: f32 = 0.3;

/// How the taps lie against the score.
#[derive(Debug, Default, Clone, Copy)]
struct Drift {
    offset_ms: f32,
    /// The share of the taps' time that is over the score's.
    slower: f32,
    /// By how much that share grows from the start to the end.
    slowing: f32,
}

impl Drift {
    /// Where in a score of this length a tap belongs.
    fn undone(self, tap_ms: f32, length_ms: f32) -> f32 {
        let since = tap_ms - self.offset_ms;
        let slower = self.slower + self.slowing * (since / length_ms - 1.0) / 2.0;
        since - since.max(0.0) * slower
    }

    /// Those within so many `steps` of it, which are of these sizes.
    fn around(self, steps: [i32; 3], sizes: [f32; 3]) -> impl Iterator<Item = Self> {
        let along =
            move |axis: usize| (-steps[axis]..=steps[axis]).map(move |it| it as f32 * sizes[axis]);
        along(0).flat_map(move |offset_ms| {
            along(1).flat_map(move |slower| {
                along(2).map(move |slowing| Self {
                    offset_ms: self.offset_ms + offset_ms,
                    slower: self.slower + slower,
                    slowing: self.slowing + slowing,
                })
            })
        })
    }
}

impl Take {
    /// The slowest take that is allowed for is so many times as long as its score.
    pub(crate) const LONGEST_DRIFT: f64 = 1.2;

    /// The same at a steady tempo, and by how many percent it was slower.
    pub(crate) fn steadied(&self, score: &Score) -> (Self, i32) {
        let crotchet_ms = self.crotchet_us as f32 / 1000.0;
        let length_ms = score.bars.length().crotchets() * crotchet_ms;
        let beat_ms = score.bars.metre.beat().crotchets() * crotchet_ms;
        let window_ms = beat_ms * WINDOW_PERCENT as f32 / 100.0;
        let onsets = Vec::from_iter(score.onsets().iter().map(|it| it.crotchets() * crotchet_ms));
        // A note costs no more for being further out of time, so a wrong one bends nothing towards it.
        let cost = |drift: Drift| {
            let taps = self.taps_ms.iter();
            let mut taps = taps
                .map(|&it| drift.undone(it as f32, length_ms))
                .peekable();
            let mut sum = 10.0 * COST_OF_A_TENTH * (drift.slower.abs() + drift.slowing.abs());
            for &onset in &onsets {
                while taps.next_if(|&it| it < onset - window_ms).is_some() {}
                sum += taps
                    .peek()
                    .map_or(1.0, |it| ((it - onset).abs() / window_ms).min(1.0));
            }
            sum
        };
        let best = |drifts: &mut dyn Iterator<Item = Drift>| {
            let costs = drifts.map(|it| (cost(it), it));
            costs
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default()
                .1
        };
        let (earliest, latest) = OFFSETS_MS.into_inner();
        let middle = Drift {
            offset_ms: (earliest + latest) as f32 / 2.0,
            ..Drift::default()
        };
        let reach = [(latest - earliest) as f32 / 2.0, MOST_SLOWER, MOST_SLOWING];
        let steps = [7, 16, 2];
        let sizes: [f32; 3] = std::array::from_fn(|axis| reach[axis] / steps[axis] as f32);
        let rough = best(&mut middle.around(steps, sizes));
        let drift = best(&mut rough.around([2; 3], sizes.map(|it| it / 4.0)));

        let steady = |&tap: &i32| drift.undone(tap as f32, length_ms) + drift.offset_ms;
        let take = Self {
            crotchet_us: self.crotchet_us,
            taps_ms: (self.taps_ms.iter().map(steady).map(|it| it.round() as i32)).collect(),
        };
        (
            take,
            (100.0 * drift.slower / (1.0 - drift.slower)).round() as i32,
        )
    }
}
