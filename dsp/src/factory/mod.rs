//! The patches that come with the synthesiser, a file for each kind.

mod arpeggio;
mod basic;
mod bass;
mod bell;
mod drum;
mod effect;
mod keys;
mod kit;
mod lead;
mod pad;
#[allow(dead_code)]
mod tables;

pub(crate) use drum::DRUM_KIT;
pub use kit::KIT;

use crate::Patch;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FactoryPatch {
    pub name: &'static str,
    /// Such as `Lead` or `Bass`.
    pub kind: &'static str,
    /// What else a search finds it by, in lower case.
    pub words: &'static str,
    pub patch: Patch,
}

/// The first is the default patch. A patch's place is its program number, which songs hold, so new
/// ones go at the end.
#[rustfmt::skip]
pub const FACTORY_PATCHES: &[FactoryPatch] = &[
    basic::PLAIN_SAW,
    lead::BREADBIN_LEAD, lead::SYNC_SCREAM, lead::LOADER_WHISTLE, lead::NASAL_HERO,
    bass::RUBBER_BASS, bass::ACID_CARTRIDGE, bass::SUB_TRIANGLE, bass::GRAVEL_BASS,
    keys::GRAND_PIANO, keys::PIXEL_PIANO, keys::TIN_HARPSICHORD, keys::RASTER_ORGAN,
    keys::SPRITE_PLUCK,
    bell::RING_BELL,
    pad::SCROLLER_STRINGS, pad::WARM_BOOT, pad::HOLLOW_BORDER,
    arpeggio::PAL_CHORDS, arpeggio::NTSC_BUBBLES,
    drum::KICK_DRUM, drum::SNARE_DRUM,
    effect::LASER_ZAP, effect::TAPE_WIND,
];
