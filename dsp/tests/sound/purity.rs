//! Pitch and aliasing, where the voice means to be better than the chip.

use dsp::{FilterMode, Patch, Waveform};
use ears::{Spectrum, hz};

use crate::rig::{CHIPS, ORGAN, Rig};

const C6: u8 = 84;
const C7: u8 = 96;

/// Calls `measure` with the spectrum of each note, held alone.
fn sweep(
    rate: f32,
    patch: Patch,
    notes: impl Iterator<Item = u8>,
    measure: impl Fn(&Spectrum, f64) -> f64,
) -> f64 {
    let mut rig = Rig::at(rate, patch);
    let figures = notes.map(|note| {
        rig.engine.reset();
        // Low notes need a longer look to tell their harmonics apart.
        let length = ((64.0 * f64::from(rate) / hz(note)) as usize).next_power_of_two();
        rig.press([note]).seconds(0.2);
        measure(&Spectrum::of(rate, rig.run(length)), hz(note))
    });
    figures.fold(f64::MIN, f64::max)
}

#[test]
fn every_note_is_in_tune_at_every_rate() {
    for rate in [44_100.0, 48_000.0, 96_000.0] {
        let cents = sweep(rate, ORGAN, 24..=C7, |spectrum, hz| {
            (1200.0 * (spectrum.line(hz).0 / hz).log2()).abs()
        });
        println!("{rate} Hz: within {cents:.4} cent");
        assert!(cents <= 0.1);
    }
}

#[test]
fn plain_waves_do_not_alias() {
    for (rate, target) in [(44_100.0, -90.0), (48_000.0, -100.0), (96_000.0, -100.0)] {
        for (filter, target) in [
            (FilterMode::Off, target),
            (FilterMode::LowPass, target + 10.0),
        ] {
            let mut worst = f64::MIN;
            for (chip, _) in CHIPS {
                for waveform in [Waveform::Triangle, Waveform::Saw, Waveform::Pulse] {
                    let patch = Patch {
                        chip,
                        waveform,
                        filter,
                        pulse_width_percent: 25.0,
                        cutoff_hz: 6000.0,
                        resonance_step: 8,
                        ..ORGAN
                    };
                    let notes = (36..72).step_by(7).chain(72..=C7);
                    worst = worst.max(sweep(rate, patch, notes, |spectrum, hz| {
                        spectrum.between_harmonics(hz) - spectrum.level(hz)
                    }));
                }
            }
            println!("{rate} Hz, {filter:?}: {worst:.1} dB");
            assert!(worst <= target);
        }
    }
}

#[test]
fn the_6581_does_not_alias_at_full_resonance_in_any_mode() {
    use FilterMode::{BandPass, HighPass, LowPass, Notch};
    for filter in [LowPass, BandPass, HighPass, Notch] {
        for cutoff_hz in [2000.0, 6000.0, 18_000.0] {
            let patch = Patch {
                chip: dsp::Chip::Mos6581,
                waveform: Waveform::Pulse,
                pulse_width_percent: 25.0,
                filter,
                cutoff_hz,
                resonance_step: 15,
                ..ORGAN
            };
            let worst = sweep(48_000.0, patch, C6..=C7, |spectrum, hz| {
                spectrum.between_harmonics(hz) - spectrum.strongest()
            });
            println!("{filter:?} at {cutoff_hz} Hz: {worst:.1} dB");
            assert!(worst <= -90.0);
        }
    }
}

#[test]
fn sync_ring_and_combined_waves_do_not_alias() {
    use Waveform::{Pulse, PulseSaw, PulseSawTriangle, PulseTriangle, Saw, SawTriangle, Triangle};
    let mut worst = f64::MIN;
    for (chip, _) in CHIPS {
        for waveform in [
            Triangle,
            Saw,
            Pulse,
            SawTriangle,
            PulseTriangle,
            PulseSaw,
            PulseSawTriangle,
        ] {
            let plain = Patch {
                chip,
                waveform,
                pulse_width_percent: 30.0,
                ..ORGAN
            };
            // An octave keeps the ring's own lines on harmonics, where aliases can be told from them.
            for patch in [
                plain,
                Patch {
                    sync: true,
                    interval_semitones: 14.9,
                    ..plain
                },
                Patch {
                    ring: true,
                    interval_semitones: 12.0,
                    ..plain
                },
            ] {
                for rate in [44_100.0, 48_000.0] {
                    let figure = sweep(
                        rate,
                        patch,
                        [57, 70, 77, 83, C6].into_iter(),
                        |spectrum, hz| spectrum.between_harmonics(hz) - spectrum.strongest(),
                    );
                    assert!(figure <= -70.0, "{figure} dB from {patch:?}");
                    worst = worst.max(figure);
                }
            }
        }
    }
    println!("{worst:.1} dB");
}
