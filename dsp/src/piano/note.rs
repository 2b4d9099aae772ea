//! One blow on one key, until it has died away.

use wide::f32x4;

use super::modes::{CUT_DECAY, HIGHEST, Mode, Modes, Touch};
use super::voicing::Blow;
use crate::cell::{CELL, OVERSAMPLING, Span};

type Strings = Modes<8>;
type Knock = Modes<2>;

/// What the patch and the controllers do to a note.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    /// Tuning and pitch bend.
    pub(crate) detune_semitones: f32,
    /// Left and right.
    pub(crate) gains: [f32; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// The damper is off the strings.
    Open,
    Damped,
    /// On its way to silence, whatever the keys and pedals do.
    Cut,
    Silent,
}

#[derive(Clone)]
pub(super) struct Note {
    pub(super) channel: u8,
    pub(super) blow: Blow,
    pub(super) state: State,
    /// The sum of its modes' squared amplitudes.
    pub(super) power: f32,
    strings: Strings,
    knock: Knock,
    detune_semitones: f32,
    /// From 0 to 1 as the sound sets in, and what a sample adds to that.
    risen: f32,
    rise: f32,
    /// At the end of the last cell.
    gains: Option<[f32; 2]>,
    /// The cell that is being gathered, and how many of its samples are done.
    cell: [f32; CELL],
    elapsed: usize,
    sample_rate: f32,
}

impl Note {
    pub(super) fn silent(sample_rate: f32) -> Self {
        Self {
            channel: 0,
            blow: Blow {
                note: 0,
                velocity: 0.0,
                is_soft: false,
            },
            state: State::Silent,
            power: 0.0,
            strings: Modes::silent(),
            knock: Modes::silent(),
            detune_semitones: 0.0,
            risen: 0.0,
            rise: 0.0,
            gains: None,
            cell: [0.0; _],
            elapsed: 0,
            sample_rate,
        }
    }

    /// Starts `offset` samples into the cell, with no less than `least_power`.
    pub(super) fn strike(
        &mut self,
        blow: Blow,
        detune_semitones: f32,
        least_power: f32,
        offset: usize,
    ) {
        (self.blow, self.detune_semitones) = (blow, detune_semitones);
        (self.state, self.elapsed) = (State::Open, offset);
        (self.cell, self.gains) = ([0.0; _], None);
        (self.risen, self.rise) = (0.0, (blow.rise_seconds() * self.sample_rate).recip());
        let (touch, highest_hz) = (self.touch(), HIGHEST * self.sample_rate);

        let mut modes = [Mode::default(); Strings::MOST];
        let strings = blow.strings(highest_hz / touch.ratio, &mut modes);
        let power: f32 = strings.iter().map(|it| it.amplitude.powi(2)).sum();
        if 0.0 < power && power < least_power {
            let gain = least_power.sqrt() / power.sqrt();
            strings.iter_mut().for_each(|it| it.amplitude *= gain);
        }
        self.power = power.max(least_power);
        self.strings.start(strings, touch, self.sample_rate);

        let knock = &mut modes[..Knock::MOST];
        blow.knock(highest_hz, knock);
        self.knock.start(knock, Touch::NONE, self.sample_rate);
    }

    /// Whether keys and pedals still have a say.
    pub(super) fn is_ringing(&self) -> bool {
        matches!(self.state, State::Open | State::Damped)
    }

    /// Goes into `state`, `offset` samples into the cell.
    pub(super) fn turn(&mut self, state: State, offset: usize) {
        if self.is_ringing() && state != self.state {
            self.catch_up(offset);
            self.state = state;
            self.strings.tune(self.touch(), self.sample_rate);
            if state == State::Cut {
                let cut = Touch {
                    damping: CUT_DECAY,
                    ..Touch::NONE
                };
                self.knock.tune(cut, self.sample_rate);
            }
        }
    }

    fn touch(&self) -> Touch {
        Touch {
            ratio: (self.detune_semitones / 12.0).exp2(),
            damping: match self.state {
                State::Open => 0.0,
                State::Damped => self.blow.damping(),
                State::Cut | State::Silent => CUT_DECAY,
            },
        }
    }

    /// Adds the cell to both sides of `sum`.
    ///
    /// Sine waves need no oversampling, so only every other sample is written, at twice its size.
    /// The decimator lets just those through unchanged.
    pub(super) fn render(&mut self, place: Place, sum: &mut [Span; 2]) {
        if place.detune_semitones != self.detune_semitones {
            self.detune_semitones = place.detune_semitones;
            self.strings.tune(self.touch(), self.sample_rate);
        }
        self.catch_up(CELL);
        self.elapsed = 0;
        let before = self.gains.replace(place.gains).unwrap_or(place.gains);
        for (side, (from, to)) in sum.iter_mut().zip(before.into_iter().zip(place.gains)) {
            let slope = (to - from) / CELL as f32;
            let samples = side.as_chunks_mut::<OVERSAMPLING>().0.iter_mut();
            for (index, ([sum, _], sound)) in samples.zip(self.cell).enumerate() {
                *sum += OVERSAMPLING as f32 * sound * (from + slope * index as f32);
            }
        }
        self.power = self.strings.settle();
        if self.power + self.knock.settle() == 0.0 {
            self.state = State::Silent;
        }
    }

    fn catch_up(&mut self, offset: usize) {
        let start = self.elapsed;
        self.elapsed = offset.max(start);
        let out = &mut self.cell[start..self.elapsed];
        let lanes = &mut [f32x4::ZERO; CELL][..out.len()];
        self.strings.run(lanes);
        self.knock.run(lanes);
        for (out, lanes) in out.iter_mut().zip(lanes) {
            let [a, b, c, d] = lanes.to_array();
            *out = (a + c) + (b + d);
        }
        if self.risen < 1.0 {
            for sample in out {
                self.risen = (self.risen + self.rise).min(1.0);
                *sample *= self.risen * self.risen * (3.0 - 2.0 * self.risen);
            }
        }
    }
}
