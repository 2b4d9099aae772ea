//! Several oscillators to a note.

use dsp::{FilterMode, Patch};
use ears::{Spectrum, db, hz, rms, steepest};

use crate::rig::{ORGAN, RATE, Rig, SOFT};

#[test]
fn the_outermost_copies_are_at_the_detune_and_at_the_spreads_edges() {
    let mut rig = Rig::new(Patch {
        unison: 3,
        unison_detune_cents: 50.0,
        unison_spread_percent: 100.0,
        filter: FilterMode::LowPass,
        ..SOFT
    });
    rig.press([81]).run(32_768);
    let heard = |side: &[f32]| {
        let spectrum = Spectrum::of(RATE, side);
        [80.5, 81.0, 81.5].map(|note| {
            let (found, level) = spectrum.line(hz(note));
            level > -70.0 && (found - hz(note)).abs() < 0.05
        })
    };
    assert_eq!(
        [heard(&rig.left), heard(&rig.right)],
        [[true, true, false], [false, true, true]]
    );
}

#[test]
fn any_number_of_copies_is_as_loud_as_one_and_without_spread_is_mono() {
    let one = rms(Rig::new(ORGAN).press([69]).seconds(1.0));
    for unison in 2..=Patch::MOST_UNISON {
        for unison_spread_percent in [0.0, 100.0] {
            let mut rig = Rig::new(Patch {
                unison,
                unison_spread_percent,
                ..ORGAN
            });
            rig.press([69]).seconds(1.0);
            for side in [&rig.left, &rig.right] {
                assert!(db(rms(side) / one).abs() < 1.0, "{unison}");
            }
            assert_eq!(rig.left == rig.right, unison_spread_percent == 0.0);
        }
    }
}

#[test]
fn it_takes_no_voices() {
    let mut rig = Rig::new(Patch {
        unison: 7,
        unison_detune_cents: 1.0,
        volume_db: -9.0,
        ..SOFT
    });
    let spectrum = Spectrum::of(RATE, rig.press(72..96).run(16_384));
    assert!((72..96).all(|note| spectrum.level(hz(note)) > -65.0));
}

#[test]
fn copies_come_and_go_under_a_note_without_a_click() {
    let filtered = Patch {
        filter: FilterMode::LowPass,
        ..SOFT
    };
    let mut rig = Rig::new(filtered);
    let usual = steepest(rig.press([48]).settled(4800));
    for unison in [7, 2, 1] {
        rig.engine.set_patch(&Patch { unison, ..filtered });
        rig.run(9999);
    }
    // Seven that slope together are √7 times as steep.
    assert!(steepest(&rig.left).max(steepest(&rig.right)) < 3.0 * usual);
    assert!(
        (rms(&rig.right[rig.right.len() - 999..]) / rms(&rig.left[rig.left.len() - 999..]) - 1.0)
            .abs()
            < 1e-3
    );
}

#[test]
fn it_does_not_alias() {
    for rate in [44_100.0, 48_000.0] {
        // With one copy on each side, aliases can be told from the other's harmonics.
        let mut rig = Rig::at(
            rate,
            Patch {
                unison: 2,
                unison_detune_cents: 100.0,
                unison_spread_percent: 100.0,
                ..ORGAN
            },
        );
        rig.press([95]).settled(16_384);
        for (side, note) in [(&rig.left, 94), (&rig.right, 96)] {
            let spectrum = Spectrum::of(rate, &side[side.len() - 16_384..]);
            let aliasing = spectrum.between_harmonics(hz(note)) - spectrum.level(hz(note));
            println!("Unison at {rate} Hz: {aliasing:.1} dB");
            assert!(aliasing < -100.0);
        }
    }
}
