//! Rhythms tapped on every device, and the calibration of their delays.

use std::time::Duration;

use app::{Command, Screen, ShellKind, SoundOutput};
use dsp::Transport;
use egui::{Event, Key, Modifiers};
use game::drill::TapStage;
use game::input::Control;
use game::piece::Form;
use game::tapping::Device;
use game::work::{TapMark, TapMarks};
use support::tour::{calibrate, drill, start_tapping};
use support::{Hand, Rig};

fn marks(rig: &mut Rig) -> TapMarks {
    drill(rig).tapping_view().unwrap().marks.expect("marks")
}

#[track_caller]
fn assert_is_exact(marks: &TapMarks, offset_ms: i32) {
    let is_exact = |it: &(_, _)| matches!(it.1, TapMark::InTime { error_ms: -3..=3 });
    let is_steady = marks.offset_ms.abs_diff(offset_ms) <= 5 && marks.notes.iter().all(is_exact);
    assert!(is_steady && marks.extras.is_empty(), "{marks:?}");
}

fn tap_late(rig: &mut Rig, device: Device, seconds: f64) -> TapMarks {
    start_tapping(rig, Form::TapBack, false);
    let taps = Vec::from_iter(rig.start_take().iter().map(|it| it + seconds));
    rig.tap_out(Hand::on(device), &taps);
    marks(rig)
}

fn plug_in(rig: &mut Rig, name: &str, latency_ms: u64) {
    let (name, latency) = (name.to_owned(), Duration::from_millis(latency_ms));
    rig.shell().sound_output = SoundOutput { name, latency };
    rig.settle();
}

#[test]
fn every_device_is_timed_from_its_events_and_would_fail_by_the_frames() {
    use Device::*;
    let mut rig = Rig::new();
    for device in [Keys, Mouse, Touch, Gamepad, Midi] {
        assert_is_exact(&tap_late(&mut rig, device, 0.0), 0);
        assert!(rig.shows("Every note in time"), "{device:?}");
    }
    start_tapping(&mut rig, Form::TapAtSight, true);
    let (due, device, is_stamped) = (rig.start_take(), Keys, false);
    rig.tap_out(Hand { device, is_stamped }, &due);
    assert!(!marks(&mut rig).is_faultless());
    rig.key(Key::T);
    rig.tap_rhythm();
    assert_is_exact(&marks(&mut rig), 0);
}

#[test]
fn a_held_key_is_one_tap() {
    let mut rig = Rig::new();
    start_tapping(&mut rig, Form::TapAtSight, false);
    rig.key(Key::J);
    rig.wait_until(|rig| rig.tap_stage() == Some(TapStage::Tapping));
    for _ in 0..4 {
        rig.harness.input_mut().events.push(Event::Key {
            key: Key::F,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        rig.settle();
    }
    assert_eq!(drill(&mut rig).tapping_view().unwrap().taps.len(), 1);
}

#[test]
fn a_delay_is_kept_for_its_device_and_its_output() {
    let mut rig = Rig::new();
    plug_in(&mut rig, "Headphones", 60);
    assert_is_exact(&tap_late(&mut rig, Device::Keys, 0.3), 240);
    assert!(rig.shows("try Calibrate"));
    rig.key(Key::C);
    // A late start, a stray tap and a skipped beat, and a hand that goes on after the end.
    let clicks = [3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13].into_iter().zip(0..);
    let taps = clicks.map(|(click, index)| (click, if index == 2 { 0.62 } else { 0.44 }));
    calibrate(&mut rig, Device::Keys, taps);
    assert!(rig.shows("Delays: Keys 380 ms"), "{:?}", rig.labels());
    rig.click("Done");
    assert_eq!(rig.tap_stage(), Some(TapStage::Marked));

    let mut rig = rig.restart();
    plug_in(&mut rig, "Headphones", 60);
    assert_is_exact(&tap_late(&mut rig, Device::Keys, 0.44), 0);
    rig.open(Screen::Settings);
    rig.click("Calibrate");
    calibrate(&mut rig, Device::Midi, (1..=8).map(|click| (click, 0.2)));
    rig.key(Key::Escape);
    assert!(rig.shows("Delays: Keys 380 ms, MIDI 200 ms"));
    assert_is_exact(&tap_late(&mut rig, Device::Midi, 0.2), 0);
    plug_in(&mut rig, "Speakers", 0);
    assert_is_exact(&tap_late(&mut rig, Device::Keys, 0.0), 0);
}

#[test]
fn unsteady_taps_change_nothing() {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    rig.session().run(Command::Calibrate);
    rig.settle();
    let taps = (1..=20).map(|click| (click, f64::from(click * 7 % 10) * 0.06));
    calibrate(&mut rig, Device::Mouse, taps);
    rig.wait_for("too unsteady");
    assert_eq!(rig.session().delays_ms(), []);
}

#[test]
fn a_keyboard_alone_calibrates_taps_and_goes_on() {
    let key = |control| {
        game::input::CONTROLS
            .iter()
            .find(|it| it.1 == control)
            .unwrap()
            .0
    };
    let mut rig = Rig::new();
    start_tapping(&mut rig, Form::TapAtSight, false);
    rig.play(&[key(Control::Count)]);
    rig.play(&[60]);
    let clicks = Vec::from_iter((1..=8).map(|click| rig.time_of(click.into())));
    rig.tap_at(Hand::on(Device::Midi), &clicks);
    assert_eq!(rig.session().delays_ms(), [(Device::Midi, 0)]);
    rig.play(&[key(Control::Back)]);
    rig.play(&[60]);
    assert_eq!(rig.tap_stage(), Some(TapStage::CountingIn));
    let due = rig.start_take();
    rig.tap_out(Hand::on(Device::Midi), &due);
    rig.play(&[key(Control::Confirm)]);
    assert!(rig.shows("Question 2 of") && drill(&mut rig).marked()[0].is_right());
}

#[test]
fn a_rhythm_keeps_up_with_a_host_that_changes_its_tempo() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.session().change_settings(|it| it.follow_host = true);
    let set_tempo = |rig: &mut Rig, tempo_bpm| {
        rig.engine.set_transport(Some(Transport {
            playing: false,
            tempo_bpm,
            position_beats: 0.0,
        }));
    };
    set_tempo(&mut rig, 100.0);
    start_tapping(&mut rig, Form::TapAtSight, false);
    let (due, hand) = (rig.start_take(), Hand::on(Device::Keys));
    rig.tap_at(hand, &due[..3]);
    let now = rig.rendered_seconds;
    set_tempo(&mut rig, 150.0);
    let rest = Vec::from_iter(due[3..].iter().map(|it| now + (it - now) * 100.0 / 150.0));
    rig.tap_out(hand, &rest);
    assert_is_exact(&marks(&mut rig), 0);
}

#[test]
fn a_song_that_starts_in_a_take_pauses_it() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    start_tapping(&mut rig, Form::TapAtSight, false);
    let due = rig.start_take();
    rig.tap_at(Hand::on(Device::Midi), &due[..2]);
    rig.engine.set_transport(Some(Transport {
        playing: true,
        tempo_bpm: 120.0,
        position_beats: 0.0,
    }));
    rig.settle();
    assert!(rig.shows("The song started"));
    rig.click("Resume");
    assert_eq!(rig.tap_stage(), Some(TapStage::Waiting));
}
