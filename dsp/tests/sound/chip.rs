//! The voice against `reference.json`, which was measured from the reSIDfp emulator's output.

use std::sync::LazyLock;

use dsp::{Chip, FilterMode, Midi, Patch, Waveform};
use ears::{Spectrum, db, hz, is_silence, peak, rms};
use serde_json::Value;

use crate::rig::{CHIPS, ORGAN, RATE, Rig, SOFT};

static REFERENCE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("reference.json")).unwrap());

const A3: u8 = 57;
const LENGTH: usize = 16_384;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn held(patch: Patch, note: u8) -> Vec<f32> {
    Rig::new(patch).press([note]).settled(LENGTH).to_vec()
}

/// Our level less the reference's, for each of harmonics 1 to 10 that is above -30 dB there.
fn harmonic_errors(patch: Patch, reference: &Value) -> Vec<f64> {
    let spectrum = Spectrum::of(RATE, &held(patch, A3));
    let anchor = spectrum.level(220.0 * number(&reference["reference_harmonic"]));
    let theirs = (1..=10).zip(list(&reference["db"]).iter().map(number));
    theirs
        .filter(|&(_, level)| level > -30.0)
        .map(|(k, level)| spectrum.level(220.0 * f64::from(k)) - anchor - level)
        .collect()
}

fn level_over_saw(patch: Patch) -> f64 {
    db(rms(&held(patch, A3)) / rms(&held(ORGAN, A3)))
}

#[test]
fn plain_waves_have_the_chips_harmonics_and_levels() {
    use Waveform::{Pulse, Saw, Triangle};
    for (chip, model) in CHIPS {
        for (name, waveform, pulse_width, tolerance) in [
            ("saw", Saw, 50.0, 1.5),
            ("tri", Triangle, 50.0, 3.0),
            ("pulse50", Pulse, 50.0, 1.5),
            ("pulse25", Pulse, 25.0, 1.5),
            ("pulse12.5", Pulse, 12.5, 1.5),
        ] {
            let patch = Patch {
                chip,
                waveform,
                pulse_width_percent: pulse_width,
                ..ORGAN
            };
            let reference = &REFERENCE["harmonics"][model][name];
            let worst = harmonic_errors(patch, reference)
                .into_iter()
                .map(f64::abs)
                .fold(0.0, f64::max);
            println!("{model} {name}: harmonics within {worst:.2} dB");
            assert!(worst <= tolerance, "{model} {name}");
            assert!(
                (level_over_saw(patch) - number(&reference["rms_db_re_saw"])).abs() < 0.5,
                "{model} {name}"
            );
        }
    }
}

#[test]
fn combined_waves_have_the_chips_harmonics_and_levels() {
    use Waveform::{PulseSaw, PulseSawTriangle, PulseTriangle, SawTriangle};
    for (chip, model) in CHIPS {
        for (name, waveform, pulse_width) in [
            ("saw_tri", SawTriangle, 50.0),
            ("pulse_tri", PulseTriangle, 50.0),
            ("pulse_saw", PulseSaw, 50.0),
            ("pulse_saw_tri", PulseSawTriangle, 50.0),
            ("pulse_tri_pw0", PulseTriangle, 1.0),
            ("pulse_saw_pw0", PulseSaw, 1.0),
            ("pulse_saw_tri_pw0", PulseSawTriangle, 1.0),
        ] {
            let patch = Patch {
                chip,
                waveform,
                pulse_width_percent: pulse_width,
                ..ORGAN
            };
            let reference = &REFERENCE["harmonics"][model][name];
            assert!(!patch.is_silent(), "{model} {name}");
            if reference["db"].is_null() {
                // The chip is silent here. The synth keeps the level of the narrowest width.
                let narrowest = &REFERENCE["harmonics"][model][format!("{name}_pw0")];
                let level = level_over_saw(patch) - number(&narrowest["rms_db_re_saw"]);
                assert!(
                    level.abs() <= 4.0 && !patch.can_teach(),
                    "{model} {name}: {level}"
                );
                continue;
            }
            assert_eq!(
                patch.can_teach(),
                reference["reference_harmonic"] == 1,
                "{model} {name}"
            );
            let errors = harmonic_errors(patch, reference);
            let error = (errors.iter().map(|error| error * error).sum::<f64>()
                / errors.len() as f64)
                .sqrt();
            let level = level_over_saw(patch) - number(&reference["rms_db_re_saw"]);
            println!("{model} {name}: harmonics within {error:.2} dB RMS, level {level:+.2} dB");
            assert!(error <= 3.0 && level.abs() <= 3.0, "{model} {name}");
        }
    }
}

#[test]
fn a_wave_is_called_silent_or_faint_whenever_it_is() {
    let (mut silent, mut faint) = (0, 0);
    for ((chip, _), waveform) in CHIPS
        .into_iter()
        .flat_map(|it| (4..8).map(move |wave| (it, wave)))
    {
        for pulse_width in [1.0, 49.0, 50.0, 75.0, 99.0] {
            let mut patch = Patch {
                chip,
                pulse_width_percent: pulse_width,
                ..ORGAN
            };
            dsp::Param::Waveform.set(&mut patch, waveform as f32);
            assert_eq!(is_silence(&held(patch, A3)), patch.is_silent(), "{patch:?}");
            let level = level_over_saw(patch);
            assert!(level > -30.0 || patch.is_faint(), "{level}: {patch:?}");
            silent += usize::from(patch.is_silent());
            faint += usize::from(patch.is_faint());
        }
    }
    assert!(silent > 0 && faint > silent);
}

/// The envelope, read off a fast square wave at the middle of each half cycle.
struct Trace {
    levels: Vec<f32>,
    ms_per_level: f64,
}

impl Trace {
    /// Slow envelopes are traced at a low sample rate, which keeps the test quick.
    fn new(patch: Patch, expected_ms: f64, play: impl FnOnce(&mut Rig, f32)) -> Self {
        const STRIDE: usize = 16;
        let octaves_down = (expected_ms / 25.0).log2().clamp(0.0, 6.0) as u8;
        let rate = 225_280.0 / f32::from(1u8 << octaves_down);
        let mut rig = Rig::at(
            rate,
            Patch {
                waveform: Waveform::Pulse,
                ..patch
            },
        );
        rig.press([117 - 12 * octaves_down]);
        play(&mut rig, (expected_ms * 1.2e-3) as f32);
        let halves: Vec<f32> = rig.left[rig.latency() + STRIDE / 2..]
            .iter()
            .copied()
            .step_by(STRIDE)
            .collect();
        let swings: Vec<f32> = halves
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).abs())
            .collect();
        let top = peak(&swings);
        Self {
            levels: swings.iter().map(|swing| 255.0 * swing / top).collect(),
            ms_per_level: 1e3 * STRIDE as f64 / f64::from(rate),
        }
    }

    /// Milliseconds from when it last stood at `from` until it last stood at `to`.
    fn fall_ms(&self, from: f32, to: f32) -> f64 {
        let last = |level| {
            self.levels
                .iter()
                .rposition(|&other| other >= level)
                .unwrap()
        };
        (last(to) - last(from)) as f64 * self.ms_per_level
    }

    fn rise_ms(&self, from: f32, to: f32) -> f64 {
        let first = |level| {
            let index = self
                .levels
                .iter()
                .position(|&other| other >= level)
                .unwrap();
            index as f64
                - f64::from(
                    (self.levels[index] - level) / (self.levels[index] - self.levels[index - 1]),
                )
        };
        (first(to) - first(from)) * self.ms_per_level
    }
}

#[test]
fn all_sixteen_rates_take_as_long_as_on_the_chip() {
    let mut worst: [f64; 3] = [0.0; 3];
    for (rate, row) in (0..).zip(list(&REFERENCE["envelope"]["8580"]["rates"])) {
        let [attack, decay, release] =
            ["attack_ms", "decay_ms", "release_ms"].map(|key| number(&row[key]));
        let hold = |rig: &mut Rig, seconds| _ = rig.seconds(seconds + 0.005);
        let let_go = |rig: &mut Rig, seconds| {
            rig.seconds(0.01 + seconds / 20.0);
            rig.midi(Midi::AllNotesOff).seconds(seconds);
        };
        let measured = [
            Trace::new(
                Patch {
                    attack_step: rate,
                    ..ORGAN
                },
                attack,
                hold,
            )
            .rise_ms(51.0, 204.0)
                / 0.6
                / attack,
            Trace::new(
                Patch {
                    decay_step: rate,
                    sustain_step: 0,
                    ..ORGAN
                },
                decay,
                hold,
            )
            .fall_ms(250.0, 0.2)
                / decay,
            Trace::new(
                Patch {
                    release_step: rate,
                    ..ORGAN
                },
                release,
                let_go,
            )
            .fall_ms(250.0, 0.2)
                / release,
        ];
        for (worst, ratio) in worst.iter_mut().zip(measured) {
            assert!((ratio - 1.0).abs() <= 0.05, "rate {rate}: {measured:?}");
            *worst = worst.max((ratio - 1.0).abs());
        }
    }
    println!("attack, decay and release within {worst:.3?}");
}

#[test]
fn the_fall_slows_down_where_the_chips_does() {
    let envelope = &REFERENCE["envelope"]["8580"];
    let step_ms =
        1e3 * number(&envelope["rates"][9]["cycles_per_step"]) / number(&REFERENCE["clock_hz"]);
    let trace = Trace::new(
        Patch {
            decay_step: 9,
            sustain_step: 0,
            ..ORGAN
        },
        100.0,
        |rig, _| _ = rig.seconds(0.8),
    );
    for (level, periods) in envelope["falling_periods_per_step"].as_object().unwrap() {
        let level: f32 = level.parse().unwrap();
        let steps = level / 3.0;
        let measured = trace.fall_ms(level - 1.0, level - 1.0 - steps) / f64::from(steps) / step_ms;
        assert!(
            (measured / number(periods) - 1.0).abs() < 0.05,
            "below {level}: {measured}"
        );
    }
}

#[test]
fn sustain_rests_on_the_chips_levels() {
    let full = rms(&held(ORGAN, A3));
    for (sustain, level) in (0..).zip(list(&REFERENCE["envelope"]["8580"]["sustain_env3"])) {
        let measured = 255.0
            * rms(&held(
                Patch {
                    sustain_step: sustain,
                    ..ORGAN
                },
                A3,
            ))
            / full;
        assert!(
            (measured - number(level)).abs() < 0.5,
            "{sustain}: {measured}"
        );
    }
}

/// The filter's gain at each harmonic of a quiet, low saw.
fn response(patch: Patch) -> Vec<(f64, f64)> {
    const A2: u8 = 45;
    let quiet = Patch {
        sustain_step: 4,
        ..patch
    };
    let [filtered, plain] = [
        quiet,
        Patch {
            filter: FilterMode::Off,
            ..quiet
        },
    ]
    .map(|patch| Spectrum::of(RATE, &held(patch, A2)));
    (1..100)
        .map(|k| hz(A2) * f64::from(k))
        .map(|hz| (hz, filtered.level(hz) - plain.level(hz)))
        .collect()
}

#[test]
fn the_low_pass_peaks_as_each_chips_does() {
    for (chip, model) in CHIPS {
        let mut worst: f64 = 0.0;
        for (resonance, row) in (0..).zip(list(
            &REFERENCE["filters"][model]["resonance_at_cutoff_640"]["lp"],
        )) {
            let gains = response(Patch {
                chip,
                resonance_step: resonance,
                filter: FilterMode::LowPass,
                cutoff_hz: number(&row["f0_hz"]) as f32,
                ..ORGAN
            });
            let (passband, top) = (
                gains[0].1,
                gains.iter().map(|&(_, gain)| gain).fold(f64::MIN, f64::max),
            );
            worst = worst
                .max((top - passband - (number(&row["peak_db"]) - number(&row["gain_db"]))).abs());
            assert!(
                (passband - number(&row["gain_db"])).abs() < 0.5,
                "{model} {resonance}: {passband}"
            );
        }
        println!("{model}: peak over passband within {worst:.2} dB");
        assert!(worst <= 1.5);
    }
}

#[test]
fn each_mode_passes_its_own_band_as_the_drawn_curve_says() {
    use FilterMode::{BandPass, HighPass, LowPass, Notch};
    for (filter, passes) in [
        (LowPass, [true, true, false]),
        (BandPass, [false, true, false]),
        (HighPass, [false, true, true]),
        (Notch, [true, false, true]),
    ] {
        for (chip, _) in CHIPS {
            let patch = Patch {
                chip,
                filter,
                cutoff_hz: 1100.0,
                resonance_step: 8,
                ..ORGAN
            };
            let gains = response(patch);
            assert_eq!(
                [0, 9, 90].map(|index| gains[index].1 > -10.0),
                passes,
                "{filter:?}"
            );
            for &(hz, gain) in gains.iter().filter(|&&(_, gain)| gain > -30.0) {
                assert!(
                    (gain - f64::from(patch.filter_gain_db(hz as f32, 0.0))).abs() < 1.0,
                    "{filter:?} at {hz}"
                );
            }
        }
    }
}

#[test]
fn only_the_6581_saturates() {
    let second_harmonic = |chip, sustain| {
        let patch = Patch {
            chip,
            sustain_step: sustain,
            waveform: Waveform::Pulse,
            filter: FilterMode::LowPass,
            cutoff_hz: 220.0,
            resonance_step: 15,
            ..ORGAN
        };
        let spectrum = Spectrum::of(RATE, &held(patch, A3));
        spectrum.level(440.0) - spectrum.level(220.0)
    };
    assert!(second_harmonic(Chip::Mos8580, 15) < -100.0);
    assert!(second_harmonic(Chip::Mos6581, 15) > -35.0);
    assert!(second_harmonic(Chip::Mos6581, 1) < -45.0);
}

fn semitones(ratio: f32) -> f32 {
    12.0 * ratio.log2()
}

#[test]
fn sync_has_the_chips_lines() {
    for (chip, model) in CHIPS {
        let spectrum = Spectrum::of(
            RATE,
            &held(
                Patch {
                    chip,
                    sync: true,
                    interval_semitones: semitones(521.0 / 220.0),
                    ..ORGAN
                },
                A3,
            ),
        );
        for (k, level) in (1..).zip(list(&REFERENCE["modulation"][model]["sync_db"])) {
            let ours = spectrum.level(220.0 * f64::from(k)) - spectrum.level(440.0);
            assert!(
                (ours - number(level)).abs() < 1.5,
                "{model} harmonic {k}: {ours}"
            );
        }
    }
}

#[test]
fn ring_modulation_has_the_chips_lines() {
    for (chip, model) in CHIPS {
        let spectrum = Spectrum::of(
            RATE,
            &held(
                Patch {
                    chip,
                    ring: true,
                    interval_semitones: semitones(170.0 / 440.0),
                    ..SOFT
                },
                69,
            ),
        );
        for line in list(&REFERENCE["modulation"][model]["ring_lines"]) {
            let (hz, level) = spectrum.line(number(&line[0]));
            assert!((hz - number(&line[0])).abs() < 0.5, "{model} {line}: {hz}");
            assert!(
                (level - spectrum.level(610.0) - number(&line[1])).abs() < 1.0,
                "{model} {line}: {level}"
            );
        }
    }
}

#[test]
fn noise_is_clocked_by_pitch_and_has_the_chips_spectrum() {
    for note in [59, 71] {
        let mut rig = Rig::new(Patch {
            waveform: Waveform::Noise,
            ..ORGAN
        });
        let pieces: Vec<_> = rig
            .press([note])
            .settled(8 * RATE as usize)
            .chunks_exact(8192)
            .map(|part| Spectrum::of(RATE, part))
            .collect();
        let at = |ratio: f64| {
            let band = |piece: &Spectrum| {
                piece.density(
                    (ratio - 0.01) * 16.0 * hz(note),
                    (ratio + 0.01) * 16.0 * hz(note),
                )
            };
            10.0 * pieces
                .iter()
                .map(|piece| 10f64.powf(band(piece) / 10.0))
                .sum::<f64>()
                .log10()
        };
        let shape = REFERENCE["noise"]["8580"]["shape_db"].as_object().unwrap();
        let errors: Vec<f64> = shape
            .iter()
            .map(|(ratio, level)| at(ratio.parse().unwrap()) - number(level))
            .collect();
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        assert!(
            errors.iter().all(|error| (error - mean).abs() < 2.5),
            "{errors:.1?}"
        );
    }
}
