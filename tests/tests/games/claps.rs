//! Rhythms that are clapped at a laptop, whose microphone hears its speakers too.

use egui::Key;
use game::drill::TapStage;
use game::piece::Form;
use game::tapping::Device;
use game::work::TapMarks;
use support::tour::{calibrate, drill, start_level, start_tapping};
use support::{Hand, Lead, Rig};

fn at_a_laptop() -> Rig {
    let mut rig = Rig::new();
    rig.room.bleed = 0.5;
    rig.use_microphone();
    start_tapping(&mut rig, Form::TapAtSight, false);
    rig
}

fn marks(rig: &mut Rig) -> Option<TapMarks> {
    drill(rig).tapping_view().unwrap().marks
}

#[test]
fn claps_that_slow_down_pass_but_not_with_a_note_a_quaver_late() {
    let mut rig = Rig::new();
    rig.room.bleed = 0.5;
    start_level(&mut rig, "clapping", 2);
    assert!(rig.shows("To clap, switch the microphone on"));
    rig.use_microphone();
    let slowly = |due: Vec<f64>| Vec::from_iter(due.iter().map(|it| it + 0.12 * (it - due[0])));
    let claps = slowly(rig.start_take());
    rig.tap_out(Hand::on(Device::Claps), &claps);
    assert!(drill(&mut rig).marked()[0].is_right());
    assert!(rig.shows("12% slower"), "{:?}", rig.labels());

    rig.key(Key::T);
    let mut claps = slowly(rig.start_take());
    *claps.last_mut().unwrap() += 0.42;
    rig.tap_out(Hand::on(Device::Claps), &claps);
    let total = marks(&mut rig).unwrap().total();
    assert_eq!(total.right + 1, total.asked);
}

#[test]
fn the_count_in_a_knock_and_a_microphone_that_goes_are_not_heard() {
    let mut rig = at_a_laptop();
    let hand = Hand::on(Device::Claps);
    for claps in [0, 1] {
        let due = rig.start_take();
        rig.tap_out(hand, &due[2..2 + claps]);
        assert!(rig.shows("Not heard"), "{:?}", rig.labels());
    }
    let due = rig.start_take();
    rig.tap_at(hand, &due[..due.len() * 2 / 3]);
    rig.room.microphone = Lead::Unplugged;
    rig.tap_out(hand, &[]);
    assert_eq!(rig.tap_stage(), Some(TapStage::Waiting));
    assert!(drill(&mut rig).marked().is_empty());

    rig.tap_rhythm();
    assert!(drill(&mut rig).marked()[0].is_right());
}

#[test]
fn a_keys_click_is_not_a_second_tap() {
    let mut rig = at_a_laptop();
    for time in rig.start_take() {
        rig.tap_briskly(Hand::on(Device::Claps), time - 0.06);
        rig.tap_briskly(Hand::on(Device::Keys), time);
    }
    rig.tap_out(Hand::on(Device::Keys), &[]);
    let marks = marks(&mut rig).unwrap();
    assert!(
        marks.is_faultless() && marks.offset_ms.abs() < 10,
        "{marks:?}"
    );
}

#[test]
fn claps_have_a_delay_of_their_own_which_the_click_cannot_set() {
    let mut rig = at_a_laptop();
    rig.frame_rate = 5;
    rig.key(Key::C);
    rig.click("Tap pad");
    assert!(rig.shows("Microphone: listening"), "{:?}", rig.labels());
    rig.wait_for("Too few claps");
    assert!(rig.session().delays_ms().is_empty() && !rig.session().wants_microphone());

    rig.click("Again");
    let beats = (5..=8).chain(13..=17);
    calibrate(&mut rig, Device::Claps, beats.map(|beat| (beat, 0.4)));
    let [(Device::Claps, 390..=410)] = rig.session().delays_ms()[..] else {
        panic!("{:?}", rig.labels());
    };
    rig.click("Done");
    let claps = Vec::from_iter(rig.start_take().iter().map(|it| it + 0.4));
    rig.tap_out(Hand::on(Device::Claps), &claps);
    let marks = marks(&mut rig).unwrap();
    assert!(
        marks.is_faultless() && marks.offset_ms.abs() < 15,
        "{marks:?}"
    );
}
