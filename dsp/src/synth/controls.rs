//! What all the voices of a synth share during one cell: the patch, smoothed, with the wheels and
//! the slow oscillators.

use std::f32::consts::TAU;

use super::Time;
use super::chord::Chord;
use super::envelope::Rates;
use super::levels::{Levels, Performance, Wheels};
use super::modulation::RunningLfo;
use super::unison::Spread;
use super::wave::Wave;
use crate::cell::{CELL, OVERSAMPLING};
use crate::{ChipMode, ModSlot, ModSource, ModTarget, Patch};

/// The time constant of a smoothed change.
const SMOOTHING_SECONDS: f32 = 0.005;

/// A silent voice's cutoff is no lower, or its filter could hold a charge, and the voice, for hours.
const LOWEST_CUTOFF_HZ: f32 = 10.0;

pub(super) struct Controls {
    pub(super) patch: Patch,
    pub(super) rates: Rates,
    pub(super) levels: Levels,
    pub(super) spread: Spread,
    /// With the sweep, and before a table or a slot adds to it.
    pub(super) width: f32,
    /// At that width.
    pub(super) wave: Wave,
    /// The vibrato's sine, from -1 to 1.
    pub(super) wobble: f32,
    /// With their amounts smoothed; `None` if all are off.
    pub(super) slots: Option<[ModSlot; 4]>,
    pub(super) lfos: [RunningLfo; 2],
    pub(super) has_tables: bool,
    /// The tables' frames in a sample at the voices' rate.
    pub(super) frames_per_sample: f64,
    pub(super) chord: Chord,
    /// Nothing here has moved since the last cell, so a note on its sustain level need not look.
    pub(super) is_still: bool,
    /// Samples a second at the voices' own rate.
    pub(super) voice_rate: f32,
    /// In the units of [`Levels::cutoff`].
    pub(super) lowest_cutoff: f32,
    pub(super) cell_seconds: f32,
    /// The share of the way to its target that a smoothed value goes in a cell.
    pub(super) smoothing: f32,
    targets: Levels,
    is_settled: bool,
    has_vibrato: bool,
    vibrato_phase: f32,
    sweep_phase: f32,
}

impl Controls {
    pub(super) fn new(patch: &Patch, performance: &Performance, sample_rate: f32) -> Self {
        let voice_rate = sample_rate * OVERSAMPLING as f32;
        let cell_seconds = CELL as f32 / sample_rate;
        let levels = Levels::new(patch, performance, voice_rate);
        let width = patch.chip_mode.width(levels.width);
        let mut controls = Self {
            patch: *patch,
            rates: Rates::new(patch),
            levels,
            spread: Spread::new(levels.unison.gains, &levels.unison),
            width,
            wave: Wave::new(patch.chip, patch.waveform, width),
            wobble: 0.0,
            slots: None,
            lfos: Default::default(),
            has_tables: !patch.tables.is_empty(),
            frames_per_sample: 0.0,
            chord: Chord::MIDDLE_C,
            is_still: false,
            voice_rate,
            lowest_cutoff: (LOWEST_CUTOFF_HZ / voice_rate).log2(),
            cell_seconds,
            smoothing: 1.0 - (-cell_seconds / SMOOTHING_SECONDS).exp(),
            targets: levels,
            is_settled: true,
            has_vibrato: false,
            vibrato_phase: 0.0,
            sweep_phase: 0.0,
        };
        controls.follow_levels();
        controls
    }

    pub(super) fn is_chip(&self) -> bool {
        self.patch.chip_mode != ChipMode::Off
    }

    /// Starts gliding to new settings.
    pub(super) fn aim(&mut self, patch: &Patch, performance: &Performance) {
        self.patch = *patch;
        self.rates = Rates::new(patch);
        self.has_tables = !patch.tables.is_empty();
        self.targets = Levels::new(patch, performance, self.voice_rate);
        self.is_settled = false;
    }

    /// Puts a channel's wheels where they are going, with no glide.
    pub(super) fn settle_wheels(&mut self, channel: u8, performance: &Performance) {
        let index = usize::from(channel);
        self.targets.wheels[index] = Wheels::of_each_channel(&self.patch, performance)[index];
        self.levels.wheels[index] = self.targets.wheels[index];
        self.follow_levels();
    }

    fn follow_levels(&mut self) {
        let mut slots = self.patch.mod_slots();
        for (slot, amount) in slots.iter_mut().zip(self.levels.amounts) {
            slot.amount_percent = 100.0 * amount;
        }
        self.slots = slots.iter().any(ModSlot::is_on).then_some(slots);
        let adds_vibrato = |slot: &ModSlot| slot.is_on() && slot.target == ModTarget::Vibrato;
        self.has_vibrato = self.levels.has_vibrato() || slots.iter().any(adds_vibrato);
    }

    #[inline]
    pub(super) fn advance(&mut self, time: Time) {
        let is_sweeping = !self.is_settled || self.levels.width_sweep > 0.0;
        let is_stepping = self.has_tables || self.is_chip() || self.spread.is_moving;
        self.is_still = !(is_sweeping || is_stepping || self.has_vibrato || self.slots.is_some());
        if !self.is_still {
            self.move_on(time, is_sweeping);
        }
    }

    fn move_on(&mut self, time: Time, is_sweeping: bool) {
        let unison = self.levels.unison;
        if !self.is_settled {
            self.levels.approach(&mut self.targets, self.smoothing);
            self.is_settled = self.levels == self.targets;
            self.follow_levels();
        }
        if self.spread.is_moving || is_sweeping && unison != self.levels.unison {
            self.spread = Spread::new(unison.gains, &self.levels.unison);
        }
        if self.has_vibrato {
            self.vibrato_phase =
                (self.vibrato_phase + self.patch.vibrato_hz * self.cell_seconds).fract();
            self.wobble = (TAU * self.vibrato_phase).sin();
        }
        if is_sweeping {
            self.sweep_phase =
                (self.sweep_phase + self.patch.width_sweep_hz * self.cell_seconds).fract();
            let triangle = 1.0 - 4.0 * ((self.sweep_phase + 0.25).fract() - 0.5).abs();
            let width = self.levels.width + self.levels.width_sweep * triangle;
            self.width = self.patch.chip_mode.width(width);
            self.wave = Wave::new(self.patch.chip, self.patch.waveform, self.width);
        }
        if let Some(slots) = &self.slots {
            for (number, source) in [ModSource::Lfo1, ModSource::Lfo2].into_iter().enumerate() {
                if slots.iter().any(|slot| slot.source == source) {
                    let lfo = self.patch.lfos()[number];
                    self.lfos[number].advance(number, lfo, time, self.cell_seconds);
                }
            }
        }
        if self.has_tables {
            self.chord.advance(self.cell_seconds);
            let per_second = self.patch.table_rate.frames_per_second(time.tempo_bpm);
            self.frames_per_sample = per_second / f64::from(self.voice_rate);
        }
    }
}
