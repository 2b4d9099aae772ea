//! The oscillators of one note, at its level: one, or several in unison.

use super::drawing::Drawing;
use super::oscillator::{Earlier, Oscillator, Setting};
use super::unison::{COPIES, Spread};
use crate::cell::{SPAN, Span};
use crate::lanes::*;

/// Multiples of this lie well apart round a cycle, however many are taken.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

#[derive(Clone)]
pub(super) struct Stack {
    pub(super) setting: Setting,
    earlier: Option<Earlier>,
    /// Where in this cell the note starts, at the voices' rate.
    onset: Option<usize>,
    gain: Ramp,
    /// At the end of this cell.
    pub(super) level: f32,
    oscillators: [Oscillator; COPIES],
}

impl Stack {
    pub(super) fn new(note: u8, onset: Option<usize>) -> Self {
        // Copies that began in phase would make every note begin with a thump.
        let oscillator = |copy: usize| {
            let phase = (copy * (copy + usize::from(note))) as f64 * GOLDEN_RATIO;
            Oscillator::new(u32::from(note) + 128 * copy as u32, phase.fract())
        };
        Self {
            setting: Setting::STOPPED,
            earlier: None,
            onset,
            gain: Ramp::default(),
            level: 0.0,
            oscillators: std::array::from_fn(oscillator),
        }
    }

    /// Keeps the present setting until only `left` samples remain of the next cell.
    pub(super) fn hold_setting(&mut self, left: f64) {
        let setting = self.setting;
        self.earlier = self.onset.is_none().then_some(Earlier { setting, left });
    }

    /// Aims the next cell at `level`.
    pub(super) fn fade_to(&mut self, level: f32) {
        self.gain = match self.onset {
            Some(onset) => {
                let slope = level / (SPAN - onset) as f32;
                let start = -slope * onset as f32;
                Ramp { start, slope }
            }
            None => Ramp::between(self.level, level, SPAN),
        };
        self.level = level;
    }

    /// Whether the next cell could be just like this one.
    pub(super) fn is_steady(&self) -> bool {
        self.gain.slope == 0.0 && self.onset.is_none() && self.earlier.is_none()
    }

    /// Writes the cell to `left`, and to `right` too if the spread is wide.
    #[inline(always)]
    pub(super) fn render<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        spread: &Spread,
        left: &mut Span,
        right: &mut Span,
    ) {
        if spread.is_on || self.onset.is_some() || self.earlier.is_some() {
            (*left, *right) = ([0.0; SPAN], [0.0; SPAN]);
            self.add(simd, drawing, spread, left, right);
        } else {
            self.oscillators[0].render(simd, drawing, None, &self.setting, self.gain, left);
        }
    }

    /// The same, but added to what is there.
    #[inline(always)]
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        drawing: &mut Drawing,
        spread: &Spread,
        left: &mut Span,
        right: &mut Span,
    ) {
        apart(
            simd,
            #[inline(always)]
            || {
                let (onset, earlier) = (self.onset.take(), self.earlier.take());
                let mut sound = Aligned([0.0; SPAN]);
                for (copy, oscillator) in self.oscillators[..spread.count].iter_mut().enumerate() {
                    let setting = self.setting.faster_by(spread.ratios[copy]);
                    let earlier = earlier.as_ref().map(|it| Earlier {
                        setting: it.setting.faster_by(spread.ratios[copy]),
                        left: it.left,
                    });
                    if let Some(onset) = onset {
                        oscillator.prime(simd, drawing, &setting, onset);
                    }
                    oscillator.render(
                        simd,
                        drawing,
                        earlier.as_ref(),
                        &setting,
                        self.gain,
                        &mut sound.0,
                    );
                    if let Some(onset) = onset {
                        sound.0[..onset].fill(0.0);
                    }
                    let (from, to) = (spread.from[copy], spread.to[copy]);
                    mix(simd, left, &sound.0, Ramp::between(from[0], to[0], SPAN));
                    if spread.is_wide {
                        mix(simd, right, &sound.0, Ramp::between(from[1], to[1], SPAN));
                    }
                }
            },
        );
    }
}
