//! From the sum of the voices to the speakers: decimation, DC blocker, room and limiter.

mod decimator;
mod limiter;
mod room;

use decimator::Decimator;
use fundsp::prelude32::{An, DCBlock, dcblock_hz};
pub(crate) use limiter::Limiter;
use room::Room;

use crate::cell::{CELL, INAUDIBLE, SPAN, Span, Stereo};
use crate::lanes::{add, fours, fours_mut, peak, ramp};

/// Output samples by which this stage delays the sound.
pub(crate) const LATENCY: usize = decimator::LATENCY;

const DC_CUTOFF_HZ: f32 = 10.0;

/// The sum of every synth for one cell.
pub(crate) struct Bus {
    dry: Option<Span>,
    to_room: Option<Span>,
}

impl Bus {
    pub(crate) const EMPTY: Self = Self {
        dry: None,
        to_room: None,
    };

    /// Adds `sound` at a gain that moves from `from` to `to`, and sends a share of it to the room.
    pub(crate) fn add(&mut self, sound: &Span, from: f32, to: f32, room: f32) {
        let mix = |bus: &mut Option<Span>, share: f32| {
            let gains = ramp(share * from, share * (to - from) / SPAN as f32);
            for ((four, sound), gain) in fours_mut(bus.get_or_insert([0.0; SPAN]))
                .zip(fours(sound))
                .zip(gains)
            {
                add(four, sound * gain);
            }
        };
        mix(&mut self.dry, 1.0);
        if room > 0.0 {
            mix(&mut self.to_room, room);
        }
    }
}

pub(crate) struct Output {
    decimator: Decimator,
    dc_blocker: An<DCBlock<f32>>,
    room: Room,
    limiter: Limiter,
    /// Whether the decimator and the DC blocker have anything left to say.
    has_tail: bool,
}

impl Output {
    pub(crate) fn new(sample_rate: f32) -> Self {
        let mut dc_blocker = dcblock_hz(DC_CUTOFF_HZ);
        dc_blocker.set_sample_rate(sample_rate.into());
        Self {
            decimator: Decimator::new(),
            dc_blocker,
            room: Room::new(sample_rate),
            limiter: Limiter::new(sample_rate),
            has_tail: false,
        }
    }

    /// Whether an empty bus would give exact zeros.
    pub(crate) fn is_idle(&self) -> bool {
        !self.has_tail && self.room.is_idle()
    }

    pub(crate) fn reset(&mut self) {
        self.decimator.reset();
        self.dc_blocker.reset();
        self.room.reset();
        self.limiter.reset();
        self.has_tail = false;
    }

    pub(crate) fn render(&mut self, bus: &Bus, out: &mut Stereo) {
        let mut dry = [0.0; CELL];
        if self.has_tail || bus.dry.is_some() {
            dry = self.decimator.run(bus.dry.as_ref());
            for sample in &mut dry {
                *sample = self.dc_blocker.filter_mono(*sample);
            }
            self.has_tail = !self.decimator.is_empty() || peak(&dry) > INAUDIBLE;
            if !self.has_tail {
                self.dc_blocker.reset();
            }
        }
        *out = [dry; 2];
        self.room.add(bus.to_room.as_ref(), out);
        self.limiter.run(out);
        if self.is_idle() {
            self.limiter.reset();
        }
    }
}
