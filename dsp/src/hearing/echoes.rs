//! Tells the engine's own strokes from claps. Each stroke comes back after the same delay and as much
//! softer as those before it, so the first of a count-in shows where the others will be heard.

use super::bleed::LONGEST_DELAY;
use super::filter::ClapBand;
use super::played::Played;
use super::slots::{self, Slots};

// In slots.
/// The dates of the two clocks may slip by this much.
const SLIP: i64 = 3;
/// From a little early to the longest delay and a wall's echo after it.
const LAGS: usize = 2 * LONGEST_DELAY + 24;
const EARLIEST_LAG: i64 = -SLIP - 1;
/// The volume may have been changed in a longer pause.
const LONGEST_PAUSE: i64 = 2 * slots::PER_SECOND;
const MOST_COMPARED: usize = 8;

// As ratios of power.
const INAUDIBLE: f32 = 1e-8;
const LEAP: f32 = 3.0;
const MARGIN: f32 = 6.0;
/// After the first arrival and its slip, an echo is softer by 9 dB for each 100 ms.
const ECHO_KEEPS: f32 = 0.9;
const FIRST_ARRIVAL: usize = 4 * SLIP as usize;

pub(super) struct Echoes {
    band: ClapBand,
    /// The microphone's energy in the band.
    heard: Slots<f32>,
}

impl Echoes {
    pub(super) fn new(rate: f64) -> Self {
        Self {
            band: ClapBand::new(rate),
            heard: Slots::new(),
        }
    }

    /// `sample` has been through the click's notches.
    pub(super) fn push(&mut self, sample: f64, slot: i64) {
        *self.heard.entry(slot) += self.band.run(sample).powi(2) as f32;
    }

    /// Whether a stroke may be all that was heard at `slot`.
    pub(super) fn may_explain(&self, slot: i64, played: &Played) -> bool {
        let heard = self.loudest(slot, slot + 2).unwrap_or(0.0);
        let explains = |lag: usize| {
            let start = slot - EARLIEST_LAG - lag as i64;
            stroke(played, start).is_some_and(|power| {
                let gain = self.gain(start, lag, played);
                heard <= MARGIN * gain * power
            })
        };
        (0..LAGS).any(explains)
    }

    /// The most of a stroke that may be heard at a lag, by the strokes of its kind before it.
    fn gain(&self, start: i64, lag: usize, played: &Played) -> f32 {
        let mut gains = [f32::INFINITY; LAGS];
        let (mut later, mut compared) = (start, 0);
        for earlier in (start - slots::KEPT..start).rev() {
            if later - earlier > LONGEST_PAUSE || compared == MOST_COMPARED {
                break;
            }
            let is_alike = played.is_click(earlier) == played.is_click(start);
            let Some(power) = stroke(played, earlier).filter(|_| is_alike) else {
                continue;
            };
            (later, compared) = (earlier, compared + 1);
            for (at, gain) in (earlier + EARLIEST_LAG..).zip(&mut gains) {
                if let Some(heard) = self.loudest(at - SLIP, at + SLIP + 2) {
                    *gain = gain.min(heard / power);
                }
            }
        }
        // In even strokes the next one's arrival looks like an echo, and would hide a clap on the beat.
        let most = gains[..=lag].iter().copied().fold(0.0, f32::max);
        let first = gains.iter().position(|&it| it >= most / MARGIN);
        let fading = lag.saturating_sub(first.unwrap_or(lag) + FIRST_ARRIVAL);
        gains[lag].min(most * ECHO_KEEPS.powi(fading as i32))
    }

    /// `None` unless the microphone was heard at both ends.
    fn loudest(&self, from: i64, to: i64) -> Option<f32> {
        let ends = self.heard.get(from)?.max(self.heard.get(to)?);
        Some(
            (from..to)
                .filter_map(|it| self.heard.get(it))
                .fold(ends, f32::max),
        )
    }
}

/// The power of a sound that starts at `slot`.
fn stroke(played: &Played, slot: i64) -> Option<f32> {
    let loudest = |from: i64, to: i64| {
        let powers = (slot + from..slot + to).map(|it| played.at(it).clap_like);
        powers.fold(INAUDIBLE, f32::max)
    };
    let (before, first, power) = (loudest(-4, 0), loudest(0, 1), loudest(0, 4));
    (first > LEAP * before && first > power / 100.0).then_some(power)
}
