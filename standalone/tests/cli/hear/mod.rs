mod files;
mod takes;

use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};
use takes::{SINGER, Take, Voice};
use tempfile::tempdir;

use crate::app;

fn write(file: &Path, take: &Take, channels: u16, bits_per_sample: u16) {
    let spec = WavSpec {
        channels,
        sample_rate: take.rate,
        bits_per_sample,
        sample_format: if bits_per_sample == 32 {
            SampleFormat::Float
        } else {
            SampleFormat::Int
        },
    };
    let mut writer = WavWriter::create(file, spec).unwrap();
    let full_scale = 2_f32.powi(i32::from(bits_per_sample) - 1) - 1.0;
    for &sample in take
        .samples
        .iter()
        .flat_map(|it| std::iter::repeat_n(it, channels.into()))
    {
        match spec.sample_format {
            SampleFormat::Float => writer.write_sample(sample),
            SampleFormat::Int => {
                writer.write_sample((sample.clamp(-1.0, 1.0) * full_scale).round() as i32)
            }
        }
        .unwrap();
    }
}

/// The rows under the `header`.
fn hear_as(
    take: &Take,
    (channels, bits): (u16, u16),
    arguments: &[&str],
    header: &str,
) -> Vec<String> {
    let folder = tempdir().unwrap();
    write(&folder.path().join("take.wav"), take, channels, bits);
    let output = app(folder.path())
        .arg("hear")
        .args(arguments)
        .arg("take.wav")
        .output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_eq!(text.lines().next(), Some(header));
    text.lines().skip(1).map(str::to_owned).collect()
}

fn notes(take: &Take, expected: &str) -> Vec<String> {
    hear_as(
        take,
        (1, 16),
        &["notes", "--expect", expected],
        "expected,sung,cents,right",
    )
}

fn marks(take: &Take, expected: &str) -> String {
    let rows = notes(take, expected);
    rows.iter()
        .map(|row| if row.ends_with(",yes") { '+' } else { '-' })
        .collect()
}

fn claps(take: &Take) -> Vec<f32> {
    let rows = hear_as(take, (1, 16), &["claps"], "seconds");
    rows.iter().map(|row| row.parse().unwrap()).collect()
}

fn tune(voice: Voice, pitches: &[f32]) -> Take {
    let mut take = Take::new(16_000);
    pitches
        .iter()
        .for_each(|&midi| _ = take.sing(voice, midi, 0.45));
    take.rest(0.2).in_noise(voice.level / 30.0);
    take
}

#[test]
fn a_bass_a_child_and_a_whistle_are_tracked_within_ten_cents_in_any_usual_format() {
    let whistle = Voice {
        harmonics: 1,
        ..SINGER
    };
    for (voice, midi, rate, format) in [
        (SINGER, 36.0, 44_100, (2, 24)),
        (SINGER, 57.3, 8_000, (1, 8)),
        (SINGER, 81.0, 96_000, (1, 32)),
        (whistle, 91.0, 22_050, (1, 16)),
        (whistle, 103.0, 48_000, (2, 16)),
    ] {
        let mut take = Take::new(rate);
        take.sing(voice, midi, 0.3).rest(0.2);
        let rows = hear_as(&take, format, &["pitch"], "seconds,hz");
        assert_eq!(
            (&*rows[0], &*rows[10], &*rows[60]),
            ("0.00,0", "0.10,0", "0.60,0")
        );
        for row in &rows[24..47] {
            let hz: f64 = row.split_once(',').unwrap().1.parse().unwrap();
            assert!(
                (1200.0 * (hz / ears::hz(midi)).log2()).abs() < 10.0,
                "{midi}: {row}"
            );
        }
    }
}

#[test]
fn a_quiet_child_an_octave_up_passes() {
    let child = Voice {
        level: 0.002,
        harmonics: 3,
        ..SINGER
    };
    let rows = notes(&tune(child, &[72.0, 76.0, 78.0]), "c4, E4 Gb4");
    assert_eq!(rows, ["C4,C5,0,yes", "E4,E5,0,yes", "Gb4,Gb5,0,yes"]);
}

#[test]
fn one_wrong_or_missing_note_fails_only_that_note() {
    let wavering = Voice {
        vibrato_cents: 70.0,
        scoop_cents: 200.0,
        ..SINGER
    };
    for voice in [SINGER, wavering] {
        let sung = |pitches: &[f32]| marks(&tune(voice, pitches), "C4 D4 E4 G4 C4");
        assert_eq!(sung(&[60.0, 62.0, 64.0, 67.0, 60.0]), "+++++");
        assert_eq!(sung(&[60.0, 62.0, 65.0, 67.0, 60.0]), "++-++");
        assert_eq!(sung(&[60.0, 62.0, 64.0, 72.0, 60.0]), "+++-+");
        assert_eq!(sung(&[60.0, 64.0, 67.0, 60.0]), "+-+++");
    }
}

#[test]
fn half_a_semitone_out_passes_and_a_whole_one_does_not() {
    let sung = |pitches: &[f32]| marks(&tune(SINGER, pitches), "C3 E3 G3 C3");
    assert_eq!(sung(&[48.0, 52.5, 55.0, 48.0]), "++++");
    assert_eq!(sung(&[47.6, 51.3, 54.6, 47.55]), "++++");
    assert_eq!(sung(&[47.0, 51.0, 54.0, 47.0]), "----");
}

#[test]
fn a_consonant_or_a_bad_frame_breaks_no_note_and_a_repeated_one_is_heard_twice() {
    let mut take = Take::new(16_000);
    take.sing(SINGER, 57.0, 0.3)
        .hiss(0.06, 0.1)
        .sing(SINGER, 57.0, 0.3);
    take.sing(SINGER, 60.0, 0.2)
        .sing(SINGER, 67.0, 0.02)
        .sing(SINGER, 60.0, 0.2);
    let softly = Voice {
        level: 0.04,
        ..SINGER
    };
    take.sing(SINGER, 64.0, 0.3)
        .sing(softly, 64.0, 0.06)
        .sing(SINGER, 64.0, 0.3);
    assert_eq!(marks(&take, "A3 C4 E4 E4"), "++++");
    assert_eq!(marks(&take, "A3 C4 E4 E4 E4").matches('-').count(), 1);
}

#[test]
fn silence_noise_and_a_siren_are_no_notes_and_no_claps() {
    let (mut silence, mut noise, mut siren) =
        (Take::new(16_000), Take::new(16_000), Take::new(16_000));
    silence.rest(1.0);
    noise.hiss(3.0, 0.3).samples.drain(..3200);
    (0..200).for_each(|step| _ = siren.sing(SINGER, 55.0 + step as f32 * 0.12, 0.01));
    for take in [&silence, &noise, &siren] {
        assert_eq!(notes(take, "C4 E4"), ["C4,,,no", "E4,,,no"]);
    }
    for take in [&silence, &noise, &tune(SINGER, &[60.0, 64.0])] {
        assert_eq!(claps(take), [0.0_f32; 0]);
    }
}

#[test]
fn claps_110_ms_apart_in_a_ringing_room_are_found_within_10_ms() {
    let uneven = [
        (0.3, 1.0),
        (0.41, 0.7),
        (0.52, 1.0),
        (0.63, 0.6),
        (0.74, 0.9),
        (1.5, 0.2),
    ];
    for (rate, level) in [(48_000, 0.8), (16_000, 0.02)] {
        let mut take = Take::new(rate);
        take.clap(&uneven.map(|(at, share)| (at, level * share)))
            .in_noise(level / 100.0);
        let heard = claps(&take);
        assert_eq!(heard.len(), uneven.len(), "{heard:?}");
        assert!(
            heard
                .iter()
                .zip(uneven)
                .all(|(heard, (at, _))| (heard - at).abs() <= 0.01),
            "{heard:?}"
        );
    }
}

#[test]
fn a_rest_in_a_noisy_room_is_no_wrong_note() {
    let mut take = Take::new(16_000);
    take.sing(SINGER, 60.0, 0.4).rest(1.0);
    take.sing(SINGER, 64.0, 0.4).rest(0.5).in_noise(0.05);
    assert_eq!(marks(&take, "C4 E4"), "++");
}

#[test]
fn mains_hum_and_a_fans_whine_are_no_notes_and_hide_none() {
    for (midi, level, nearest) in [(43.35, 0.1, "G2"), (46.5, 0.01, "B2"), (72.0, 0.01, "C5")] {
        let mut hum = Take::new(16_000);
        hum.sing(Voice { level, ..SINGER }, midi, 2.0);
        hum.in_noise(level / 10.0).samples.drain(..3200);
        assert_eq!(notes(&hum, nearest), [format!("{nearest},,,no")]);
        let singer = Voice {
            level: 6.0 * level,
            harmonics: 2,
            ..SINGER
        };
        let sung = tune(singer, &[62.0, 65.0]).samples;
        (hum.samples.iter_mut().zip(sung)).for_each(|(sum, sample)| *sum += sample);
        assert_eq!(marks(&hum, &format!("D4 F4 {nearest}")), "++-");
    }
}

#[test]
fn in_any_key_a_transposed_take_passes() {
    let rows = hear_as(
        &tune(SINGER, &[57.0, 61.0, 63.0]),
        (1, 16),
        &["notes", "--any-key", "--expect", "C4 E4 G4"],
        "expected,sung,cents,right",
    );
    assert_eq!(rows, ["C4,A3,0,yes", "E4,Db4,0,yes", "G4,Eb4,-100,no"]);
}

#[test]
fn a_hard_consonant_before_its_vowel_is_no_clap() {
    let mut take = Take::new(16_000);
    for silence in [0.02, 0.04, 0.055] {
        take.hiss(0.008, 0.15)
            .rest(silence)
            .sing(SINGER, 55.0, 0.2)
            .rest(0.15);
    }
    assert_eq!(claps(take.in_noise(0.001)), [0.0_f32; 0]);
}

#[test]
fn the_verdict_tells_silence_from_a_wrong_note() {
    let arguments = ["notes", "--verdict", "--expect", "C4"];
    for (pitches, verdict) in [
        (&[60.0][..], "passed"),
        (&[61.0], "failed"),
        (&[], "not heard"),
    ] {
        let rows = hear_as(&tune(SINGER, pitches), (1, 16), &arguments, "verdict");
        assert_eq!(rows, [verdict]);
    }
}
