use game::piece::Form;
use game::tapping::Device;
use game::topic::Topic;

use super::{Visitor, start_level};
use crate::{Hand, Rig};

/// Starts the first or the last level of rhythms that has this form.
pub fn start_tapping(rig: &mut Rig, form: Form, is_hardest: bool) {
    let mut levels = Topic::RHYTHMS.levels();
    levels.retain(|it| it.topic.form(&it.conditions) == Some(form));
    let level = &levels[if is_hardest { levels.len() - 1 } else { 0 }];
    start_level(rig, "rhythms", level.number);
}

/// Starts the calibration that is on the screen, and taps each of these clicks, counted from 1, so
/// many seconds late.
pub fn calibrate(rig: &mut Rig, device: Device, taps: impl IntoIterator<Item = (u8, f64)>) {
    rig.click("Tap pad");
    let time = |(click, late): (u8, f64)| rig.time_of(click.into()) + late;
    let times = Vec::from_iter(taps.into_iter().map(time));
    rig.tap_at(Hand::on(device), &times);
    rig.settle();
}

pub(super) fn tapping(rig: &mut Rig, visit: Visitor<'_>) {
    let hand = Hand::on(Device::Keys);
    start_tapping(rig, Form::TapBack, false);
    visit("waiting", rig);
    let due = rig.start_take();
    rig.tap_at(hand, &[due[0] - 5.0]);
    visit("listening", rig);
    rig.tap_at(hand, &due[..4]);
    visit("tapping", rig);
    rig.tap_out(hand, &due[4..]);
    visit("spot-on", rig);

    start_tapping(rig, Form::TapAtSight, true);
    let mut taps = rig.start_take();
    rig.wait(1.0);
    visit("at-sight", rig);
    let slips = [0.0, 0.03, -0.02, 0.0, 0.04, -0.03].into_iter().cycle();
    (taps.iter_mut().zip(slips)).for_each(|(tap, slip)| *tap += 0.12 + slip);
    let mut gaps = Vec::from_iter(1..taps.len() - 1);
    gaps.sort_by(|&a, &b| (taps[b + 1] - taps[b]).total_cmp(&(taps[a + 1] - taps[a])));
    taps.push(f64::midpoint(taps[gaps[0]], taps[gaps[0] + 1]));
    (taps[gaps[1]], taps[0]) = (taps[gaps[1]] + 0.19, taps[0] - 0.17);
    taps.remove(gaps[2]);
    taps.sort_by(f64::total_cmp);
    rig.tap_out(hand, &taps);
    visit("marked", rig);
    rig.click("Calibrate");
    visit("calibration", rig);
    calibrate(rig, Device::Keys, (1..=8).map(|click| (click, 0.12)));
    visit("calibrated", rig);
}
