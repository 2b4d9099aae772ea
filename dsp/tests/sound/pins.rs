//! What saved projects rest on: stored names, each parameter's range, and each factory patch's sound.

use dsp::{FACTORY_PATCHES, Param, Patch, TeachingVoice};
use ears::{Spectrum, db, hz, rms};

use crate::rig::{RATE, Rig, difference_db};

const KEPT_SOUNDS: &str = include_str!("../../../tests/samples/pins/factory-sounds.txt");
const RELEASED_SAMPLES: &str = include_str!("../../../tests/samples/pins/released-samples.txt");
const KEPT_PARAMETERS: &str = include_str!("../../../tests/samples/pins/parameters.txt");

/// The levels of both notes, then the level and the brightness in dB of each 0.2 s of a
/// fifth that is held for a second.
fn figures(patch: Patch) -> Vec<f64> {
    let mut rig = Rig::new(patch);
    rig.press([48, 55]).seconds(1.0);
    rig.lift(48).lift(55).seconds(0.8);
    let spectrum = Spectrum::of(RATE, &rig.left[..32_768]);
    let mut figures = Vec::from([48, 55].map(|note| spectrum.level(hz(note)).max(-90.0)));
    for part in rig.left.chunks(9600) {
        let slopes: Vec<f32> = part.windows(2).map(|pair| pair[1] - pair[0]).collect();
        figures.extend([part, &slopes].map(|it| db(rms(it)).max(-90.0)));
    }
    figures
}

#[test]
fn every_factory_patch_sounds_as_it_did() {
    let mut unpinned = String::new();
    for factory in FACTORY_PATCHES {
        let (now, start) = (figures(factory.patch), format!("{}: ", factory.name));
        let Some(then) = KEPT_SOUNDS.lines().find_map(|it| it.strip_prefix(&start)) else {
            let figures = Vec::from_iter(now.iter().map(|it| format!("{it:.2}")));
            unpinned += &format!("{start}{}\n", figures.join(" "));
            continue;
        };
        let then = Vec::from_iter(then.split(' ').map(|it| it.parse::<f64>().unwrap()));
        let is_close = |(now, then): (&f64, &f64)| (now - then).abs() < 0.1;
        assert!(
            now.len() == then.len() && now.iter().zip(&then).all(is_close),
            "{start}{now:.2?}, and was {then:?}"
        );
    }
    assert!(
        unpinned.is_empty(),
        "add to tests/samples/pins/factory-sounds.txt:\n{unpinned}"
    );
    assert_eq!(KEPT_SOUNDS.lines().count(), FACTORY_PATCHES.len());
}

#[test]
fn every_factory_patch_keeps_its_program_number() {
    let kept = include_str!("../../../tests/samples/pins/programs.txt");
    assert!(FACTORY_PATCHES.iter().map(|it| it.name).eq(kept.lines()));
}

/// The pins are every 997th sample that release 0.1 made, left and right by turns, in millionths.
#[test]
fn every_released_patch_gives_the_same_samples_to_within_60_db() {
    for line in RELEASED_SAMPLES.lines() {
        let (name, then) = line.split_once(": ").unwrap();
        let then = Vec::from_iter(then.split(' ').map(|it| it.parse::<f32>().unwrap() / 1e6));
        let factory = FACTORY_PATCHES.iter().find(|it| it.name == name).unwrap();
        let mut rig = Rig::new(factory.patch);
        rig.press([48, 55]).seconds(0.3);
        rig.lift(48).lift(55).seconds(0.2);
        let frames = rig.left.iter().zip(&rig.right);
        let samples = frames.flat_map(|(&left, &right)| [left, right]);
        let now = Vec::from_iter(samples.skip(499).step_by(997));
        assert!(difference_db(&now, &then) < -60.0, "{name}");
    }
    assert_eq!(RELEASED_SAMPLES.lines().count(), 23);
}

#[test]
fn every_parameter_keeps_its_id_range_and_default() {
    let line = |param: &Param| {
        let ((least, most), middle) = (param.scale().bounds(), param.scale().value_at(0.5));
        let (id, default) = (param.id(), param.default_value());
        format!("{id}: {least} to {most}, middle {middle:.2}, default {default}\n")
    };
    let today = String::from_iter(Param::ALL.iter().map(line));
    assert!(today == KEPT_PARAMETERS, "the parameters are now:\n{today}");
}

#[test]
fn a_patch_file_is_written_as_it_was() {
    let file = include_str!("../../../tests/samples/patch-1.json");
    let (_, kept) = file.split_once(r#""patch":"#).unwrap();
    let kept = String::from_iter(
        kept.trim_end()
            .strip_suffix('}')
            .unwrap()
            .split_whitespace(),
    );
    let patch: Patch = serde_json::from_str(&kept).unwrap();
    assert_eq!(serde_json::to_string(&patch).unwrap(), kept);
}

/// A file holds a choice's name, and a DAW project its number.
#[test]
fn every_choice_keeps_its_stored_name_and_number() {
    let names = |param: Param| {
        let name = |number: u8| {
            let mut patch = Patch::PLAIN;
            param.set(&mut patch, number.into());
            let file = serde_json::to_value(patch).unwrap();
            file[param.id()].as_str().unwrap().to_owned()
        };
        let (_, last) = param.scale().bounds();
        Vec::from_iter((0..=last as u8).map(name)).join(" ")
    };
    assert_eq!(names(Param::Chip), "6581 8580");
    assert_eq!(
        names(Param::Waveform),
        "triangle saw pulse noise saw-triangle pulse-triangle pulse-saw pulse-saw-triangle"
    );
    assert_eq!(
        names(Param::Filter),
        "off low-pass band-pass high-pass notch"
    );
    assert_eq!(names(Param::Arpeggio), "off pal ntsc");
}

#[test]
fn every_teaching_voice_keeps_its_stored_name() {
    let kept = ["keys", "flute", "reed", "strings", "brass", "chip", "piano"];
    assert_eq!(TeachingVoice::SID.map(TeachingVoice::id), kept[..6]);
    assert_eq!(TeachingVoice::ALL.map(TeachingVoice::id), kept);
    assert_eq!(
        serde_json::json!(TeachingVoice::ALL),
        serde_json::json!(kept)
    );
}
