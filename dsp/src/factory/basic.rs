//! Waveforms with nothing added, to start a sound from.

use super::FactoryPatch;
use crate::Patch;

const KIND: &str = "Basic";

#[rustfmt::skip]
pub(super) const PLAIN_SAW: FactoryPatch = FactoryPatch {
    name: "Plain Saw", kind: KIND, words: "init default sawtooth",
    patch: Patch::PLAIN,
};
