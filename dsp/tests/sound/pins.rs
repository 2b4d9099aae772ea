//! What saved projects rest on: each parameter's id and range, and each factory patch's sound.

use dsp::{FACTORY_PATCHES, Param, Patch};

use crate::listen::{Spectrum, db, hz, rms};
use crate::rig::Rig;

const KEPT_SOUNDS: &str = include_str!("../../../tests/samples/pins/factory-sounds.txt");
const KEPT_PARAMETERS: &str = include_str!("../../../tests/samples/pins/parameters.txt");

/// The levels of both notes, then the level and the brightness in dB of each 0.2 s of a
/// fifth that is held for a second.
fn figures(patch: Patch) -> Vec<f64> {
    let mut rig = Rig::new(patch);
    rig.press([48, 55]).seconds(1.0);
    rig.lift(48).lift(55).seconds(0.8);
    let spectrum = Spectrum::of(&rig.left[..32_768]);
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
fn every_parameter_keeps_its_id_range_and_default() {
    let line = |param: &Param| {
        let ((least, most), middle) = (param.scale().bounds(), param.scale().value_at(0.5));
        let (id, default) = (param.id(), param.default_value());
        format!("{id}: {least} to {most}, middle {middle:.2}, default {default}\n")
    };
    let today = String::from_iter(Param::ALL.iter().map(line));
    assert!(today == KEPT_PARAMETERS, "the parameters are now:\n{today}");
}
