//! Voices and their filters, which run side by side, eight to a set.

use super::controls::Controls;
use super::drawing::Drawing;
use super::filter::Filters;
use super::filter_loop::{self, MOST_SETS, Rows};
use super::registers;
use super::voice::Voice;
use crate::cell::{Mixdown, SPAN, Span};
use crate::lanes::*;

/// The chip's own number of voices.
pub(super) const CHIP_VOICES: usize = 3;

/// The voices' sound on its way to the filters: the left side, or both, and the right.
type Sides = [[Rows; MOST_SETS]; 2];

/// Room to work in, which several banks may share.
pub(super) struct Workspace {
    rows: Sides,
    /// The rows from here on are silent.
    used: usize,
    drawing: Drawing,
}

impl Workspace {
    pub(super) const BLANK: Self = Self {
        rows: [[Aligned([[0.0; SPAN]; _]); _]; _],
        used: 0,
        drawing: Drawing::BLANK,
    };
}

pub(super) struct Bank {
    pub(super) voices: Box<[Voice]>,
    filters: Box<[Filters]>,
    /// No voice from here on is active.
    reach: usize,
    /// How the last cell was filtered.
    has_one_filter: bool,
    has_two_sides: bool,
}

impl Bank {
    /// It has no more than 24 voices.
    pub(super) fn new(voices: usize) -> Self {
        let voices = voices.min(MOST_SETS * LANES);
        Self {
            voices: vec![Voice::new(); voices].into(),
            filters: vec![Filters::default(); voices.div_ceil(LANES)].into(),
            reach: 0,
            has_one_filter: false,
            has_two_sides: false,
        }
    }

    pub(super) fn is_active(&self) -> bool {
        self.reach > 0
    }

    /// The voice at `index`, which is about to be struck.
    pub(super) fn take(&mut self, index: usize) -> &mut Voice {
        self.reach = self.reach.max(index + 1);
        &mut self.voices[index]
    }

    pub(super) fn sounding(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.voices[..self.reach]
            .iter_mut()
            .filter(|it| it.is_active)
    }

    pub(super) fn newest(&self) -> Option<&Voice> {
        let sounding = self.voices[..self.reach].iter().filter(|it| it.is_active);
        sounding.max_by_key(|voice| voice.order)
    }

    pub(super) fn reset(&mut self) {
        self.sounding().for_each(|voice| voice.is_active = false);
        self.filters.iter_mut().for_each(Filters::clear_all);
        self.reach = 0;
    }

    /// Adds a cell to `sum`.
    pub(super) fn render(
        &mut self,
        vectors: Vectors,
        controls: &Controls,
        workspace: &mut Workspace,
        sum: &mut Mixdown,
    ) {
        let (mut is_placed, mut has_silent_voice) = (false, false);
        if controls.is_chip() {
            self.meet_neighbours();
        }
        for (index, voice) in self.voices[..self.reach].iter_mut().enumerate() {
            if voice.is_active {
                if voice.prepare(controls) {
                    self.filters[index / LANES].aim(index % LANES, voice.cutoff, voice.damping);
                }
                is_placed |= voice.is_placed;
                has_silent_voice |= voice.is_silent;
            }
        }
        self.route(controls, is_placed);
        with_vectors!(vectors, simd => self.sound(simd, controls, is_placed, workspace, sum));
        if has_silent_voice {
            self.free_voices(controls);
        }
    }

    /// As on the chip, each voice is synced and ring-modulated by the one before, and the first by
    /// the third. An oscillator runs on when its note has ended.
    fn meet_neighbours(&mut self) {
        if let Some(voices) = self.voices.first_chunk_mut::<CHIP_VOICES>() {
            let pitches = (voices.each_ref()).map(|it| it.heard_pitch.filter(|_| it.is_active));
            for (index, voice) in voices.iter_mut().enumerate() {
                voice.neighbour =
                    pitches[(index + CHIP_VOICES - 1) % CHIP_VOICES].or(voice.neighbour);
            }
        }
    }

    /// Chooses which filters run, and hands on what rings in those that stop.
    fn route(&mut self, controls: &Controls, is_placed: bool) {
        let has_one_filter = controls.is_chip();
        if std::mem::replace(&mut self.has_one_filter, has_one_filter) != has_one_filter {
            let first = self
                .voices
                .iter()
                .position(|it| has_one_filter || it.is_active);
            Filters::gather(&mut self.filters, first.unwrap_or(0));
        }
        let has_two_sides = controls.spread.is_wide || has_one_filter && is_placed;
        if std::mem::replace(&mut self.has_two_sides, has_two_sides) != has_two_sides {
            (self.filters.iter_mut()).for_each(|filters| filters.set_sides(has_two_sides));
        }
        // The newest note sets the one filter, as it would in a player routine.
        if has_one_filter
            && let Some(&Voice {
                cutoff, damping, ..
            }) = self.newest()
        {
            let hz = registers::cutoff(controls.patch.chip, cutoff.exp2() * controls.voice_rate);
            self.filters[0].aim(0, (hz / controls.voice_rate).log2(), damping);
        }
    }

    #[inline(always)]
    fn sound<S: Simd>(
        &mut self,
        simd: S,
        controls: &Controls,
        is_placed: bool,
        workspace: &mut Workspace,
        sum: &mut Mixdown,
    ) {
        let Workspace {
            rows,
            used,
            drawing,
        } = workspace;
        let [left, right] = rows;
        let written = self.reach.max(std::mem::replace(used, self.reach));
        for index in 0..written.min(MOST_SETS * LANES) {
            let (set, lane) = (index / LANES, index % LANES);
            let (left, right) = (&mut left[set].0[lane], &mut right[set].0[lane]);
            match self.voices.get_mut(index) {
                Some(voice) if voice.is_active => {
                    voice.render(simd, drawing, controls, left, right);
                }
                _ => (*left, *right) = ([0.0; SPAN], [0.0; SPAN]),
            }
        }

        let (tone, sides) = (&controls.levels.tone, 1 + usize::from(self.has_two_sides));
        let (mut sets, mut count) = (self.reach.div_ceil(LANES), self.reach);
        if self.has_one_filter {
            let mut together = [[0.0; SPAN]; 2];
            self.place(simd, rows, controls.spread.is_wide, &mut together);
            for (rows, together) in rows.iter_mut().zip(together) {
                rows[0].0[..count.min(LANES)].fill([0.0; SPAN]);
                rows[0].0[0] = together;
            }
            (sets, count) = (1, 1);
        }
        let filters = &mut self.filters[..sets];
        for filters in &mut *filters {
            match tone.is_bypassed() {
                true => filters.clear_all(),
                false => filters.tune(simd, controls.voice_rate),
            }
        }
        if is_placed && !self.has_one_filter {
            for side in 0..if tone.is_bypassed() { 0 } else { sides } {
                for (filters, rows) in filters.iter_mut().zip(&mut rows[side]) {
                    filter_loop::replace(simd, filters, side, tone, rows);
                }
            }
            return self.place(simd, rows, self.has_two_sides, sum.sides());
        }
        for (side, rows) in rows[..sides].iter().enumerate() {
            let sum = if sides == 1 {
                &mut sum.centre
            } else {
                &mut sum.sides()[side]
            };
            if tone.is_bypassed() {
                let mut total = *sum;
                for index in 0..count {
                    add(simd, &mut total, &rows[index / LANES].0[index % LANES]);
                }
                *sum = total;
            } else {
                filter_loop::add(simd, filters, side, tone, rows, sum);
            }
        }
    }

    /// Adds each voice to the left and right of `sum`, at its own gains.
    #[inline(always)]
    fn place<S: Simd>(&self, simd: S, rows: &Sides, is_wide: bool, sum: &mut [Span; 2]) {
        for (side, sum) in sum.iter_mut().enumerate() {
            let (rows, mut total) = (&rows[if is_wide { side } else { 0 }], *sum);
            for (index, voice) in self.voices[..self.reach].iter().enumerate() {
                if voice.is_active {
                    let gain = Ramp::between(voice.gains[0][side], voice.gains[1][side], SPAN);
                    mix(
                        simd,
                        &mut total,
                        &rows[index / LANES].0[index % LANES],
                        gain,
                    );
                }
            }
            *sum = total;
        }
    }

    /// A voice is free once its envelope has ended and its filter has stopped ringing.
    fn free_voices(&mut self, controls: &Controls) {
        let shares_with_sound = self.has_one_filter && self.sounding().any(|it| !it.is_silent);
        for (index, voice) in self.voices[..self.reach].iter_mut().enumerate() {
            if !(voice.is_active && voice.is_silent) {
                continue;
            }
            let index = if self.has_one_filter { 0 } else { index };
            let (filters, lane) = (&mut self.filters[index / LANES], index % LANES);
            if !shares_with_sound {
                if filters.is_ringing(lane) {
                    continue;
                }
                filters.clear(lane);
            }
            voice.is_active = !voice.has_ended(controls);
        }
        let last = self.voices[..self.reach]
            .iter()
            .rposition(|it| it.is_active);
        self.reach = last.map_or(0, |index| index + 1);
    }
}
