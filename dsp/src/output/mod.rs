//! From the sum of the voices to the speakers: decimation, DC blocker, delay, room and limiter.

mod bus;
mod decimator;
mod delay;
mod downsampler;
mod limiter;
mod one_pole;
mod room;

pub(crate) use bus::{Bus, Sends};
use delay::Delay;
use downsampler::Downsampler;
pub(crate) use limiter::Limiter;
use room::Room;

use crate::Patch;
use crate::cell::{CELL, Stereo};
use crate::lanes::*;

/// Output samples by which this stage delays the sound.
pub(crate) const LATENCY: usize = decimator::LATENCY;

pub(crate) struct Output {
    mid: Downsampler,
    side: Downsampler,
    delay: Delay,
    room: Room,
    limiter: Limiter,
}

impl Output {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self {
            mid: Downsampler::new(sample_rate),
            side: Downsampler::new(sample_rate),
            delay: Delay::new(sample_rate),
            room: Room::new(sample_rate),
            limiter: Limiter::new(sample_rate),
        }
    }

    /// Whether an empty bus would give exact zeros.
    pub(crate) fn is_idle(&self) -> bool {
        self.mid.is_idle() && self.side.is_idle() && self.delay.is_idle() && self.room.is_idle()
    }

    pub(crate) fn reset(&mut self) {
        self.mid.reset();
        self.side.reset();
        self.delay.reset();
        self.room.reset();
        self.limiter.reset();
    }

    /// Ends the delay's echoes quickly, without a click.
    pub(crate) fn end_echoes(&mut self) {
        self.delay.fade_out();
    }

    /// The delay takes its settings from `patch`.
    pub(crate) fn render(&mut self, bus: &Bus, patch: &Patch, tempo_bpm: f64, out: &mut Stereo) {
        with_vectors!(bus.vectors, simd => {
            let [left, right] = &mut *out;
            if !self.mid.run(simd, bus.mid.as_ref(), left) {
                *left = [0.0; CELL];
            }
            if self.side.run(simd, bus.side.as_ref(), right) {
                for at in eights(CELL) {
                    let (mid, side) = (load(simd, left, at), load(simd, right, at));
                    store(left, at, mid + side);
                    store(right, at, mid - side);
                }
            } else {
                *right = *left;
            }
            self.delay.add(simd, bus.to_delay.as_ref(), patch, tempo_bpm, out);
            self.room.add(simd, bus.to_room.as_ref(), out);
            self.limiter.run(out);
        });
        if self.is_idle() {
            self.limiter.reset();
        }
    }
}
