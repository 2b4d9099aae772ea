//! A rhythm task, from a pupil's taps to the gradebook.

use game::drill::TapStage;
use game::tapping::Device;
use support::Hand;
use support::tour::drill;

use super::person::{Person, seated};
use super::*;

#[test]
fn a_task_is_tapped_and_one_missed_tap_costs_one_note() {
    let scratch = TempDir::new().unwrap();
    let mut class = open_or_create_class(scratch.path().join("class"), "8B").unwrap();
    class
        .enrol(&list("Name\nAmy Beach"), Trust::Neither)
        .unwrap();
    let mut task = Task::new(Kind::Drill, Topic::RHYTHMS, 2);
    task.count = 2;
    class
        .assign(Assignment::new("Echoes", vec![task]), None)
        .unwrap();

    let mut rig = seated(&class, "Amy Beach");
    rig.press("Start: Rhythms");
    let (first, hand) = (rig.start_take(), Hand::on(Device::Touch));
    rig.tap_out(hand, &first);
    assert!(drill(&mut rig).marked()[0].is_right());
    rig.click("Next");
    assert_eq!(rig.tap_stage(), Some(TapStage::Listening));
    let second = rig.start_take();
    rig.tap_out(hand, &second[..second.len() - 1]);
    rig.sees("1 missed");
    rig.press("Next");

    let notes = (first.len() + second.len()) as f64;
    let total = totals(&class).remove(0);
    let percent: f64 = total.rsplit(',').next().unwrap().parse().unwrap();
    assert!(
        (percent - 100.0 * (notes - 1.0) / notes).abs() < 1.0,
        "{total} of {notes}"
    );
}
