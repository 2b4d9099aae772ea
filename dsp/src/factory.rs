//! The patches that come with the synthesiser.

use crate::Chip::Mos6581;
use crate::FilterMode::{BandPass, HighPass, LowPass, Notch};
use crate::Waveform::{Noise, Pulse, PulseSaw, PulseTriangle, SawTriangle, Triangle};
use crate::{Arpeggio, Patch};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FactoryPatch {
    pub name: &'static str,
    /// Such as `Lead` or `Bass`.
    pub kind: &'static str,
    pub patch: Patch,
}

/// Those of a kind stand together. The first is the default patch.
#[rustfmt::skip]
pub const FACTORY_PATCHES: &[FactoryPatch] = &[
    patch("Plain Saw", "Basic", Patch::PLAIN),
    patch("Breadbin Lead", "Lead", Patch {
        chip: Mos6581, waveform: Pulse, pulse_width: 38.0, width_sweep: 24.0, width_sweep_hz: 0.9,
        decay: 9, sustain: 11, release: 7, filter: LowPass, cutoff_hz: 5200.0, resonance: 6,
        key_tracking: 40.0, vibrato_cents: 24.0, vibrato_hz: 6.0, vibrato_delay_ms: 450.0,
        mono: true, glide_ms: 45.0, room: 14.0, volume_db: 5.0, ..Patch::PLAIN
    }),
    patch("Sync Scream", "Lead", Patch {
        sync: true, interval: 5.0, interval_envelope: 19.0, decay: 11, sustain: 7, release: 7,
        vibrato_cents: 18.0, vibrato_delay_ms: 500.0, mono: true, glide_ms: 60.0, room: 18.0,
        volume_db: 7.0, ..Patch::PLAIN
    }),
    patch("Loader Whistle", "Lead", Patch {
        waveform: Triangle, attack: 3, sustain: 13, release: 8, vibrato_cents: 35.0,
        vibrato_hz: 6.2, vibrato_delay_ms: 350.0, pitch_sweep: -1.0, pitch_sweep_ms: 50.0,
        mono: true, glide_ms: 70.0, room: 28.0, volume_db: 6.0, ..Patch::PLAIN
    }),
    patch("Nasal Hero", "Lead", Patch {
        waveform: PulseSaw, pulse_width: 45.0, width_sweep: 25.0, width_sweep_hz: 0.5,
        sustain: 12, release: 6, vibrato_cents: 20.0, vibrato_delay_ms: 300.0, mono: true,
        glide_ms: 30.0, room: 12.0, volume_db: 5.0, ..Patch::PLAIN
    }),
    patch("Rubber Bass", "Bass", Patch {
        chip: Mos6581, waveform: Pulse, pulse_width: 40.0, width_sweep: 10.0, width_sweep_hz: 1.6,
        decay: 8, sustain: 7, release: 3, filter: LowPass, cutoff_hz: 170.0, resonance: 13,
        key_tracking: 30.0, filter_envelope: 3.6, mono: true, volume_db: 7.0, ..Patch::PLAIN
    }),
    patch("Acid Cartridge", "Bass", Patch {
        decay: 9, sustain: 6, release: 3, filter: LowPass, cutoff_hz: 200.0, resonance: 15,
        key_tracking: 40.0, filter_envelope: 4.4, mono: true, glide_ms: 70.0, volume_db: 8.0,
        ..Patch::PLAIN
    }),
    patch("Sub Triangle", "Bass", Patch {
        waveform: Triangle, sustain: 13, release: 4, pitch_sweep: 12.0, pitch_sweep_ms: 14.0,
        mono: true, velocity_sensitivity: 30.0, volume_db: 7.0, ..Patch::PLAIN
    }),
    patch("Gravel Bass", "Bass", Patch {
        waveform: PulseTriangle, pulse_width: 30.0, width_sweep: 18.0, width_sweep_hz: 0.4,
        decay: 9, sustain: 10, release: 3, filter: LowPass, cutoff_hz: 500.0, resonance: 9,
        filter_envelope: 2.5, mono: true, volume_db: 5.0, ..Patch::PLAIN
    }),
    patch("Pixel Piano", "Keys", Patch {
        waveform: Pulse, pulse_width: 30.0, width_sweep: 8.0, width_sweep_hz: 0.6, decay: 12,
        sustain: 0, release: 8, filter: LowPass, cutoff_hz: 500.0, resonance: 3,
        key_tracking: 70.0, filter_envelope: 3.0, velocity_sensitivity: 85.0, room: 16.0,
        ..Patch::PLAIN
    }),
    patch("Tin Harpsichord", "Keys", Patch {
        waveform: SawTriangle, decay: 11, sustain: 0, release: 7, filter: HighPass,
        cutoff_hz: 180.0, resonance: 4, velocity_sensitivity: 30.0, room: 20.0, volume_db: 3.0,
        ..Patch::PLAIN
    }),
    patch("Raster Organ", "Keys", Patch {
        waveform: Triangle, sync: true, interval: 19.0, sustain: 13, decay: 4, release: 3,
        vibrato_cents: 9.0, vibrato_hz: 6.6, velocity_sensitivity: 0.0, room: 24.0, ..Patch::PLAIN
    }),
    patch("Ring Bell", "Keys", Patch {
        waveform: Triangle, ring: true, interval: 24.0, decay: 12, sustain: 0, release: 12,
        filter: LowPass, cutoff_hz: 1500.0, key_tracking: 100.0, filter_envelope: 2.0, room: 35.0,
        volume_db: 2.0, ..Patch::PLAIN
    }),
    patch("Sprite Pluck", "Keys", Patch {
        decay: 9, sustain: 0, release: 9, filter: LowPass, cutoff_hz: 350.0, resonance: 10,
        key_tracking: 80.0, filter_envelope: 4.2, room: 26.0, volume_db: 3.0, ..Patch::PLAIN
    }),
    patch("Scroller Strings", "Pad", Patch {
        waveform: Pulse, width_sweep: 34.0, width_sweep_hz: 0.7, attack: 9, sustain: 14,
        release: 10, filter: LowPass, cutoff_hz: 3600.0, resonance: 2, key_tracking: 50.0,
        vibrato_cents: 7.0, vibrato_hz: 5.0, room: 45.0, volume_db: -5.0, ..Patch::PLAIN
    }),
    patch("Warm Boot", "Pad", Patch {
        chip: Mos6581, attack: 10, decay: 12, sustain: 11, release: 11, filter: LowPass,
        cutoff_hz: 300.0, resonance: 11, key_tracking: 60.0, filter_envelope: 2.6,
        vibrato_cents: 6.0, vibrato_hz: 4.2, room: 50.0, volume_db: 2.0, ..Patch::PLAIN
    }),
    patch("Hollow Border", "Pad", Patch {
        waveform: Pulse, pulse_width: 35.0, width_sweep: 22.0, width_sweep_hz: 0.25, attack: 10,
        decay: 13, sustain: 10, release: 11, filter: Notch, cutoff_hz: 260.0, key_tracking: 60.0,
        filter_envelope: 3.4, room: 55.0, volume_db: -3.0, ..Patch::PLAIN
    }),
    patch("PAL Chords", "Arpeggio", Patch {
        waveform: Pulse, pulse_width: 35.0, width_sweep: 20.0, decay: 10, sustain: 9, release: 6,
        arpeggio: Arpeggio::Pal, room: 12.0, volume_db: 3.0, ..Patch::PLAIN
    }),
    patch("NTSC Bubbles", "Arpeggio", Patch {
        decay: 11, sustain: 8, release: 8, filter: BandPass, cutoff_hz: 500.0, resonance: 14,
        key_tracking: 50.0, filter_envelope: 2.4, arpeggio: Arpeggio::Ntsc, arpeggio_frames: 3,
        room: 30.0, volume_db: 11.0, ..Patch::PLAIN
    }),
    patch("Kick Drum", "Drum", Patch {
        waveform: Triangle, decay: 8, sustain: 0, release: 8, pitch_sweep: 30.0,
        pitch_sweep_ms: 45.0, mono: true, volume_db: 11.0, ..Patch::PLAIN
    }),
    patch("Snare Drum", "Drum", Patch {
        waveform: Noise, decay: 8, sustain: 0, release: 8, filter: HighPass, cutoff_hz: 220.0,
        resonance: 9, pitch_sweep: -14.0, pitch_sweep_ms: 25.0, room: 14.0, volume_db: 10.0,
        ..Patch::PLAIN
    }),
    patch("Laser Zap", "Effect", Patch {
        waveform: Pulse, pulse_width: 25.0, decay: 9, sustain: 0, release: 9, pitch_sweep: 36.0,
        pitch_sweep_ms: 220.0, room: 22.0, volume_db: 4.0, ..Patch::PLAIN
    }),
    patch("Tape Wind", "Effect", Patch {
        waveform: Noise, attack: 11, decay: 12, sustain: 9, release: 12, filter: BandPass,
        cutoff_hz: 250.0, resonance: 15, key_tracking: 100.0, filter_envelope: 2.5, room: 50.0,
        volume_db: 6.0, ..Patch::PLAIN
    }),
];

const fn patch(name: &'static str, kind: &'static str, patch: Patch) -> FactoryPatch {
    FactoryPatch { name, kind, patch }
}
