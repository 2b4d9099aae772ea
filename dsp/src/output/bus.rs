//! The sum of every synth for one cell, at the voices' rate.

use crate::cell::{Mixdown, SPAN, Span};
use crate::lanes::*;

/// The shares of a sound that go to the effects.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub(crate) struct Sends {
    pub(crate) room: f32,
    pub(crate) delay: f32,
}

/// `None` is silence.
pub(crate) struct Bus {
    pub(crate) vectors: Vectors,
    /// Half the sum of left and right, and half their difference.
    pub(super) mid: Option<Aligned<Span>>,
    pub(super) side: Option<Aligned<Span>>,
    pub(super) to_room: Option<Aligned<Span>>,
    pub(super) to_delay: Option<Aligned<Span>>,
}

impl Bus {
    pub(crate) fn new(vectors: Vectors) -> Self {
        Self {
            vectors,
            mid: None,
            side: None,
            to_room: None,
            to_delay: None,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.mid = None;
        self.side = None;
        self.to_room = None;
        self.to_delay = None;
    }

    /// Adds `sound` at a gain that moves from `from` to `to`.
    pub(crate) fn add(&mut self, sound: &mut Mixdown, from: f32, to: f32, sends: Sends) {
        let gain = |share: f32| Ramp::between(share * from, share * to, SPAN);
        with_vectors!(self.vectors, simd => {
            if let Some([left, right]) = &sound.sides {
                let mut difference = *left;
                mix(simd, &mut difference, right, Ramp::between(-1.0, -1.0, SPAN));
                if peak(simd, &difference) > 0.0 {
                    send(simd, &mut self.side, &difference, gain(0.5));
                }
                mix(simd, &mut sound.centre, left, Ramp::between(0.5, 0.5, SPAN));
                mix(simd, &mut sound.centre, right, Ramp::between(0.5, 0.5, SPAN));
            }
            send(simd, &mut self.mid, &sound.centre, gain(1.0));
            if sends.room > 0.0 {
                send(simd, &mut self.to_room, &sound.centre, gain(sends.room));
            }
            if sends.delay > 0.0 {
                send(simd, &mut self.to_delay, &sound.centre, gain(sends.delay));
            }
        });
    }
}

#[inline(always)]
fn send<S: Simd>(simd: S, sum: &mut Option<Aligned<Span>>, sound: &Span, gain: Ramp) {
    if let Some(sum) = sum {
        return mix(simd, &mut sum.0, sound, gain);
    }
    let mut first = [0.0; SPAN];
    for at in eights(SPAN) {
        store(&mut first, at, load(simd, sound, at) * gain.at(simd, at));
    }
    *sum = Some(Aligned(first));
}
