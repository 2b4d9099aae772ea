//! Every factory patch, and every drum of the kit.

use std::collections::HashSet;

use dsp::{FACTORY_PATCHES, FactoryPatch, Instrument, KIT, Midi, Patch};
use ears::{is_silence, loudness, peak, spread, steepest};

use crate::rig::{CEILING, Rig};

/// The middle of the patches of release 0.1, which lie up to 3.5 LU from it and cannot be changed.
const USUAL_LUFS: f64 = -16.6;

const RELEASED: &str = include_str!("../../../tests/samples/pins/released-samples.txt");

const MILLISECOND: usize = 48;
const LATENCY: usize = 63;

/// What one would play to try it.
fn usual_notes(factory: &FactoryPatch) -> &'static [u8] {
    match (factory.patch.instrument, factory.kind) {
        (Instrument::Kit, _) => &[36, 38, 42],
        (_, "Bass") => &[36],
        (_, "Lead" | "Drum" | "Effect") => &[60],
        _ => &[55, 60, 64],
    }
}

fn keyboard(patch: &Patch) -> Vec<u8> {
    match patch.instrument {
        Instrument::Kit => KIT.iter().map(|drum| drum.key).collect(),
        // Both ends of a piano, and no pitch class twice.
        Instrument::Sid | Instrument::Piano => vec![21, 32, 43, 54, 65, 76, 86, 97, 108],
    }
}

fn strike_afresh(rig: &mut Rig, note: u8) -> &mut Rig {
    rig.engine.reset();
    (rig.left, rig.right) = Default::default();
    rig.press([note])
}

#[test]
fn each_has_a_name_of_its_own_and_settings_in_range() {
    let names = HashSet::<_>::from_iter(FACTORY_PATCHES.iter().map(|it| it.name));
    assert_eq!(names.len(), FACTORY_PATCHES.len());
    for factory in FACTORY_PATCHES {
        assert_eq!(factory.patch, factory.patch.clamped(), "{}", factory.name);
        assert_eq!(factory.words, factory.words.to_lowercase());
    }
    assert!(KIT.iter().map(|drum| drum.key).eq(35..=81));
    assert!(KIT.iter().all(|it| it.patch == it.patch.clamped()));
}

#[test]
fn all_are_equally_loud_unclipped_and_end_in_exact_silence() {
    let mut misfits = Vec::new();
    for factory in FACTORY_PATCHES {
        let mut rig = Rig::new(factory.patch);
        rig.press(usual_notes(factory).iter().copied()).seconds(1.5);
        let (level, top) = (loudness(&rig.left, &rig.right), peak(&rig.left));
        println!("{}: {level:.1} LUFS, peak {top:.2}", factory.name);
        let is_released = RELEASED.contains(&format!("{}: ", factory.name));
        let leeway = if is_released { 3.5 } else { 0.5 };
        rig.midi(Midi::AllNotesOff);
        let ends = (0..40).any(|_| is_silence(rig.seconds(0.2)) && rig.remote.monitor().silent);
        if (level - USUAL_LUFS).abs() > leeway || top.max(peak(&rig.right)) > CEILING || !ends {
            misfits.push((factory.name, level, top, ends));
        }
    }
    assert!(misfits.is_empty(), "{misfits:?}");
}

/// A wave may have edges of its own, so a click is a step that the note would not have made anyway.
#[test]
fn across_the_keyboard_none_is_silent_clipped_or_uneven_and_none_clicks() {
    let mut faults = Vec::new();
    let mut widest: f64 = 0.0;
    for factory in FACTORY_PATCHES {
        // An echo or the room would hide the end of a note.
        let dry = Patch {
            room_percent: 0.0,
            delay_percent: 0.0,
            ..factory.patch
        };
        let (mut rig, mut levels) = (Rig::new(dry), Vec::new());
        for note in keyboard(&dry) {
            let held = strike_afresh(&mut rig, note).run(400 * MILLISECOND);
            let (top, start) = (peak(held), peak(&held[..LATENCY + 4]));
            let steps = steepest(&held[..160 * MILLISECOND]);
            let level = loudness(&rig.left, &rig.right);
            strike_afresh(&mut rig, note).run(100 * MILLISECOND);
            let release = steepest(rig.lift(note).run(40 * MILLISECOND));
            let cut = rig.midi(Midi::AllSoundOff).run(250 * MILLISECOND);
            let last = cut.iter().rposition(|&it| it != 0.0).unwrap_or(0);
            for (fault, is_found) in [
                ("silent", level < -36.0),
                ("clipped", top > CEILING),
                ("clicks at its start", start > 0.2 * top),
                ("clicks at its release", release > 1.3 * steps),
                ("clicks when it is cut", steepest(cut) > 1.3 * steps),
                ("clicks at its end", cut[last].abs() > 1e-4),
            ] {
                faults.extend(is_found.then(|| format!("{} {fault} on {note}", factory.name)));
            }
            levels.push(level);
        }
        let range = spread(levels);
        widest = widest.max(range);
        faults.extend((range > 18.0).then(|| format!("{} spans {range} LU", factory.name)));
    }
    println!("at most {widest:.1} LU from the quietest key to the loudest");
    assert!(faults.is_empty(), "{faults:#?}");
}
