//! Waveforms with nothing added, to start a sound from.

use super::FactoryPatch;
use crate::Chip::Mos6581;
use crate::FilterMode::LowPass;
use crate::Waveform::Pulse;
use crate::{ChipMode, Patch};

const KIND: &str = "Basic";

#[rustfmt::skip]
pub(super) const PLAIN_SAW: FactoryPatch = FactoryPatch {
    name: "Plain Saw", kind: KIND, words: "init default sawtooth",
    patch: Patch::PLAIN,
};

#[rustfmt::skip]
pub(super) const PLAIN_PULSE: FactoryPatch = FactoryPatch {
    name: "Plain Pulse", kind: KIND, words: "init square",
    patch: Patch {
        waveform: Pulse, volume_db: -4.0, ..Patch::PLAIN
    },
};

/// Three voices through the one filter, as on the machine.
#[rustfmt::skip]
pub(super) const PLAIN_CHIP: FactoryPatch = FactoryPatch {
    name: "Plain Chip", kind: KIND, words: "init 6581 pal three voices authentic",
    patch: Patch {
        chip: Mos6581, chip_mode: ChipMode::Pal, waveform: Pulse, pulse_width_percent: 40.0,
        filter: LowPass, cutoff_hz: 4000.0, resonance_step: 4, hard_restart: true, ..Patch::PLAIN
    },
};
