//! A few bars at a time, where all of a score would be too small to read.

use egui::{Context, Rect, Vec2};
use game::notation::Layout;
use game::score::{Bars, Length};

use super::ScoreView;

/// How many bars a page may have, where they do not all fit.
const BARS_TO_A_PAGE: [usize; 3] = [4, 2, 1];

impl ScoreView {
    /// The page that holds the first of `places`, moved on to hold the second too if it can.
    /// `spaces` are the least and the most points to a staff space. The pages are those of `model`.
    pub(crate) fn page(
        ctx: &Context,
        [model, layout]: [&Layout; 2],
        bars: Bars,
        places: [Length; 2],
        rect: Rect,
        [least, largest]: [f32; 2],
    ) -> Self {
        let (length, space) = Self::bars_to_a_page(model, bars, rect.size(), least);
        let [bar, next] = places.map(|place| bars.bar_of(place));
        let first = if next / length > bar / length {
            bar
        } else {
            bar - bar % length
        };
        let first = first.min(usize::from(bars.count) - length);
        Self::fit(
            ctx,
            &showing(layout, bars, first, length),
            rect,
            space.min(largest),
        )
    }

    /// The most that leave the `least` points to a staff space, and how many points that leaves.
    pub(crate) fn bars_to_a_page(
        layout: &Layout,
        bars: Bars,
        room: Vec2,
        least: f32,
    ) -> (usize, f32) {
        let page = |length| {
            (
                length,
                Self::fitting_space(&showing(layout, bars, 0, length), room),
            )
        };
        let mut best = page(bars.count.into());
        for length in BARS_TO_A_PAGE {
            // Where the height is what is short, fewer bars are no larger.
            if length < best.0 && best.1 < least {
                best = Some(page(length))
                    .filter(|it| it.1 > 1.1 * best.1)
                    .unwrap_or(best);
            }
        }
        best
    }

    /// Whether `place` is in a bar that is shown.
    pub(crate) fn shows(&self, place: Length) -> bool {
        self.engraving
            .systems
            .iter()
            .any(|system| system.span.contains(&place))
    }

    /// Each bar that is shown, by where it starts. An upbeat is one.
    pub(crate) fn bars(&self) -> Vec<(Length, Rect)> {
        let measures = self.engraving.systems.iter().flat_map(|it| &it.measures);
        measures
            .map(|it| it.0.start)
            .zip(self.measure_rects())
            .collect()
    }
}

/// So many bars from the `first`. An upbeat goes with the very first.
fn showing(layout: &Layout, bars: Bars, first: usize, count: usize) -> Layout {
    let upbeats = usize::from(bars.upbeat > Length::ZERO);
    let start = if first == 0 { 0 } else { first + upbeats };
    layout.clone().showing(start..first + count + upbeats)
}
