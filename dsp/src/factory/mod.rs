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
    basic::PLAIN_SAW, basic::PLAIN_PULSE, basic::PLAIN_CHIP,
    lead::BREADBIN_LEAD, lead::SYNC_SCREAM, lead::LOADER_WHISTLE, lead::NASAL_HERO,
    lead::TITLE_SCREEN, lead::SEVEN_SAWS, lead::ECHO_CAVERN, lead::WHEEL_SYNC, lead::OCTAVE_TRILL,
    lead::FUZZ_CARTRIDGE, lead::BAMBOO_BYTE, lead::TALKING_SPRITE,
    bass::RUBBER_BASS, bass::ACID_CARTRIDGE, bass::SUB_TRIANGLE, bass::GRAVEL_BASS,
    bass::NOISE_TICK_BASS, bass::OCTAVE_SLAP, bass::KICK_AND_BASS, bass::TEMPO_WOBBLE,
    bass::DETUNED_DUNGEON, bass::BOUNCING_OCTAVES, bass::SYNC_GROWL,
    keys::GRAND_PIANO, keys::DISTANT_PIANO, keys::PIXEL_PIANO, keys::TIN_HARPSICHORD,
    keys::RASTER_ORGAN, keys::SPRITE_PLUCK, keys::FLOPPY_CLAV, keys::TREMOLO_TINES,
    keys::BRASS_STAB,
    bell::RING_BELL, bell::MUSIC_BOX, bell::WOODEN_BARS, bell::CASTLE_CHIME,
    pad::SCROLLER_STRINGS, pad::WARM_BOOT, pad::HOLLOW_BORDER, pad::STARFIELD, pad::COLOUR_CYCLE,
    pad::GLASS_CHOIR, pad::THREE_VOICE_HYMN,
    arpeggio::PAL_CHORDS, arpeggio::NTSC_BUBBLES, arpeggio::MAJOR_FLICKER, arpeggio::MINOR_FLICKER,
    arpeggio::HIGH_SCORE, arpeggio::SIXTEENTH_STAIRS, arpeggio::TRIPLET_RAIN,
    arpeggio::WAVE_SHUFFLE, arpeggio::DOUBLE_SPEED,
    drum::KICK_DRUM, drum::SNARE_DRUM, drum::TABLE_SNARE, drum::SPACE_TOM,
    effect::LASER_ZAP, effect::TAPE_WIND, effect::EXTRA_LIFE, effect::BIG_EXPLOSION,
    effect::LOADING_ERROR,
    DRUM_KIT,
];
