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
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 38.0, width_sweep_percent: 24.0,
        width_sweep_hz: 0.9, decay_step: 9, sustain_step: 11, release_step: 7, filter: LowPass,
        cutoff_hz: 5200.0, resonance_step: 6, key_tracking_percent: 40.0, vibrato_cents: 24.0,
        vibrato_hz: 6.0, vibrato_delay_ms: 450.0, mono: true, glide_ms: 45.0, room_percent: 14.0,
        volume_db: 5.0, ..Patch::PLAIN
    }),
    patch("Sync Scream", "Lead", Patch {
        sync: true, interval_semitones: 5.0, interval_envelope_semitones: 19.0, decay_step: 11,
        sustain_step: 7, release_step: 7, vibrato_cents: 18.0, vibrato_delay_ms: 500.0, mono: true,
        glide_ms: 60.0, room_percent: 18.0, volume_db: 7.0, ..Patch::PLAIN
    }),
    patch("Loader Whistle", "Lead", Patch {
        waveform: Triangle, attack_step: 3, sustain_step: 13, release_step: 8, vibrato_cents: 35.0,
        vibrato_hz: 6.2, vibrato_delay_ms: 350.0, pitch_sweep_semitones: -1.0, pitch_sweep_ms: 50.0,
        mono: true, glide_ms: 70.0, room_percent: 28.0, volume_db: 6.0, ..Patch::PLAIN
    }),
    patch("Nasal Hero", "Lead", Patch {
        waveform: PulseSaw, pulse_width_percent: 45.0, width_sweep_percent: 25.0,
        width_sweep_hz: 0.5, sustain_step: 12, release_step: 6, vibrato_cents: 20.0,
        vibrato_delay_ms: 300.0, mono: true, glide_ms: 30.0, room_percent: 12.0, volume_db: 5.0,
        ..Patch::PLAIN
    }),
    patch("Rubber Bass", "Bass", Patch {
        chip: Mos6581, waveform: Pulse, pulse_width_percent: 40.0, width_sweep_percent: 10.0,
        width_sweep_hz: 1.6, decay_step: 8, sustain_step: 7, release_step: 3, filter: LowPass,
        cutoff_hz: 170.0, resonance_step: 13, key_tracking_percent: 30.0,
        filter_envelope_octaves: 3.6, mono: true, volume_db: 7.0, ..Patch::PLAIN
    }),
    patch("Acid Cartridge", "Bass", Patch {
        decay_step: 9, sustain_step: 6, release_step: 3, filter: LowPass, cutoff_hz: 200.0,
        resonance_step: 15, key_tracking_percent: 40.0, filter_envelope_octaves: 4.4, mono: true,
        glide_ms: 70.0, volume_db: 8.0, ..Patch::PLAIN
    }),
    patch("Sub Triangle", "Bass", Patch {
        waveform: Triangle, sustain_step: 13, release_step: 4, pitch_sweep_semitones: 12.0,
        pitch_sweep_ms: 14.0, mono: true, velocity_sensitivity_percent: 30.0, volume_db: 7.0,
        ..Patch::PLAIN
    }),
    patch("Gravel Bass", "Bass", Patch {
        waveform: PulseTriangle, pulse_width_percent: 30.0, width_sweep_percent: 18.0,
        width_sweep_hz: 0.4, decay_step: 9, sustain_step: 10, release_step: 3, filter: LowPass,
        cutoff_hz: 500.0, resonance_step: 9, filter_envelope_octaves: 2.5, mono: true,
        volume_db: 5.0, ..Patch::PLAIN
    }),
    patch("Pixel Piano", "Keys", Patch {
        waveform: Pulse, pulse_width_percent: 30.0, width_sweep_percent: 8.0, width_sweep_hz: 0.6,
        decay_step: 12, sustain_step: 0, release_step: 8, filter: LowPass, cutoff_hz: 500.0,
        resonance_step: 3, key_tracking_percent: 70.0, filter_envelope_octaves: 3.0,
        velocity_sensitivity_percent: 85.0, room_percent: 16.0, ..Patch::PLAIN
    }),
    patch("Tin Harpsichord", "Keys", Patch {
        waveform: SawTriangle, decay_step: 11, sustain_step: 0, release_step: 7, filter: HighPass,
        cutoff_hz: 180.0, resonance_step: 4, velocity_sensitivity_percent: 30.0, room_percent: 20.0,
        volume_db: 3.0, ..Patch::PLAIN
    }),
    patch("Raster Organ", "Keys", Patch {
        waveform: Triangle, sync: true, interval_semitones: 19.0, sustain_step: 13, decay_step: 4,
        release_step: 3, vibrato_cents: 9.0, vibrato_hz: 6.6, velocity_sensitivity_percent: 0.0,
        room_percent: 24.0, ..Patch::PLAIN
    }),
    patch("Ring Bell", "Keys", Patch {
        waveform: Triangle, ring: true, interval_semitones: 24.0, decay_step: 12, sustain_step: 0,
        release_step: 12, filter: LowPass, cutoff_hz: 1500.0, key_tracking_percent: 100.0,
        filter_envelope_octaves: 2.0, room_percent: 35.0, volume_db: 2.0, ..Patch::PLAIN
    }),
    patch("Sprite Pluck", "Keys", Patch {
        decay_step: 9, sustain_step: 0, release_step: 9, filter: LowPass, cutoff_hz: 350.0,
        resonance_step: 10, key_tracking_percent: 80.0, filter_envelope_octaves: 4.2,
        room_percent: 26.0, volume_db: 3.0, ..Patch::PLAIN
    }),
    patch("Scroller Strings", "Pad", Patch {
        waveform: Pulse, width_sweep_percent: 34.0, width_sweep_hz: 0.7, attack_step: 9,
        sustain_step: 14, release_step: 10, filter: LowPass, cutoff_hz: 3600.0, resonance_step: 2,
        key_tracking_percent: 50.0, vibrato_cents: 7.0, vibrato_hz: 5.0, room_percent: 45.0,
        volume_db: -5.0, ..Patch::PLAIN
    }),
    patch("Warm Boot", "Pad", Patch {
        chip: Mos6581, attack_step: 10, decay_step: 12, sustain_step: 11, release_step: 11,
        filter: LowPass, cutoff_hz: 300.0, resonance_step: 11, key_tracking_percent: 60.0,
        filter_envelope_octaves: 2.6, vibrato_cents: 6.0, vibrato_hz: 4.2, room_percent: 50.0,
        volume_db: 2.0, ..Patch::PLAIN
    }),
    patch("Hollow Border", "Pad", Patch {
        waveform: Pulse, pulse_width_percent: 35.0, width_sweep_percent: 22.0, width_sweep_hz: 0.25,
        attack_step: 10, decay_step: 13, sustain_step: 10, release_step: 11, filter: Notch,
        cutoff_hz: 260.0, key_tracking_percent: 60.0, filter_envelope_octaves: 3.4,
        room_percent: 55.0, volume_db: -3.0, ..Patch::PLAIN
    }),
    patch("PAL Chords", "Arpeggio", Patch {
        waveform: Pulse, pulse_width_percent: 35.0, width_sweep_percent: 20.0, decay_step: 10,
        sustain_step: 9, release_step: 6, arpeggio: Arpeggio::Pal, room_percent: 12.0,
        volume_db: 3.0, ..Patch::PLAIN
    }),
    patch("NTSC Bubbles", "Arpeggio", Patch {
        decay_step: 11, sustain_step: 8, release_step: 8, filter: BandPass, cutoff_hz: 500.0,
        resonance_step: 14, key_tracking_percent: 50.0, filter_envelope_octaves: 2.4,
        arpeggio: Arpeggio::Ntsc, arpeggio_frames: 3, room_percent: 30.0, volume_db: 11.0,
        ..Patch::PLAIN
    }),
    patch("Kick Drum", "Drum", Patch {
        waveform: Triangle, decay_step: 8, sustain_step: 0, release_step: 8,
        pitch_sweep_semitones: 30.0, pitch_sweep_ms: 45.0, mono: true, volume_db: 11.0,
        ..Patch::PLAIN
    }),
    patch("Snare Drum", "Drum", Patch {
        waveform: Noise, decay_step: 8, sustain_step: 0, release_step: 8, filter: HighPass,
        cutoff_hz: 220.0, resonance_step: 9, pitch_sweep_semitones: -14.0, pitch_sweep_ms: 25.0,
        room_percent: 14.0, volume_db: 10.0, ..Patch::PLAIN
    }),
    patch("Laser Zap", "Effect", Patch {
        waveform: Pulse, pulse_width_percent: 25.0, decay_step: 9, sustain_step: 0, release_step: 9,
        pitch_sweep_semitones: 36.0, pitch_sweep_ms: 220.0, room_percent: 22.0, volume_db: 4.0,
        ..Patch::PLAIN
    }),
    patch("Tape Wind", "Effect", Patch {
        waveform: Noise, attack_step: 11, decay_step: 12, sustain_step: 9, release_step: 12,
        filter: BandPass, cutoff_hz: 250.0, resonance_step: 15, key_tracking_percent: 100.0,
        filter_envelope_octaves: 2.5, room_percent: 50.0, volume_db: 6.0, ..Patch::PLAIN
    }),
];

const fn patch(name: &'static str, kind: &'static str, patch: Patch) -> FactoryPatch {
    FactoryPatch { name, kind, patch }
}
