//! When a game has the microphone, and what of its sound counts.

use std::time::Duration;

use app::{Command, ShellKind};
use egui::Key;
use game::drill::SingStage;
use game::input::Control;
use game::microphone::{Microphone, VoiceRange};
use game::piece::Form;
use game::tapping::Device;
use support::tour::{drill, start_level, start_tapping};
use support::{Hand, Lead, Rig, SAMPLE_RATE};

fn at_a_note(mut rig: Rig) -> Rig {
    rig.frame_rate = 10;
    start_level(&mut rig, "pitch-matching", 3);
    rig
}

fn at_their_turn(shell: ShellKind) -> (Rig, f32) {
    let mut rig = at_a_note(Rig::at_home_screen(shell));
    rig.use_microphone();
    rig.wait_for_stage(SingStage::Singing);
    let note = rig.piece_asked().sung_notes()[0];
    (rig, note.into())
}

fn state(rig: &mut Rig) -> (Microphone, bool) {
    (rig.session().microphone(), rig.session().wants_microphone())
}

const OFF: (Microphone, bool) = (Microphone::Off, false);
const CLOSED: (Microphone, bool) = (Microphone::Opening, false);
const OPEN: (Microphone, bool) = (Microphone::Open, true);

#[test]
fn it_is_switched_by_key_by_gamepad_and_by_its_sign_and_is_open_only_in_play() {
    let mut rig = at_a_note(Rig::new());
    assert_eq!(state(&mut rig), OFF);
    rig.key(Key::M);
    rig.click("Low voice");
    assert!(rig.shows("Microphone: listening"));
    assert!((45..=62).contains(&rig.piece_asked().sung_notes()[0]));
    rig.click("Microphone: listening");
    assert_eq!(state(&mut rig), OFF);

    for control in [Control::Pause, Control::Down, Control::Confirm] {
        rig.pad(control);
    }
    assert_eq!(state(&mut rig), CLOSED);
    rig.pad(Control::Pause);
    assert_eq!(state(&mut rig), OPEN);
    rig.session().run(Command::CloseWindow);
    assert_eq!(state(&mut rig), CLOSED);
    rig.settle();
    rig.click("Resume");
    assert_eq!(state(&mut rig), OPEN);
    rig.key(Key::Escape);
    assert_eq!(state(&mut rig), CLOSED);
}

#[test]
fn whoever_backs_out_of_the_check_goes_on_without_it_and_whoever_skips_is_not_asked_again() {
    let mut rig = at_a_note(Rig::new());
    rig.click("Use the microphone");
    rig.pad(Control::Pause);
    assert!(rig.shows("Sing \"ah\"") && !rig.session().play().unwrap().is_playing());
    rig.key(Key::Escape);
    assert!(state(&mut rig) == OFF && rig.shows("Use the microphone"));
    rig.click("Use the microphone");
    rig.click("Skip");
    start_level(&mut rig, "sing-intervals", 1);
    assert!(state(&mut rig) == OPEN && rig.session().voice_check().is_none());
}

#[test]
fn a_range_that_has_no_name_is_shown_before_it_is_used_and_a_new_profile_starts_with_it_off() {
    let mut rig = Rig::new();
    rig.use_microphone_in(VoiceRange::LOW);
    let mut rig = at_a_note(rig.restart());
    assert_eq!(state(&mut rig), OFF);
    rig.click("Use the microphone");
    assert!(rig.shows("A2 to D4. This range was found last time"));
    rig.click("No, check mine");
    rig.click("Skip");
    assert!(rig.piece_asked().sung_notes()[0] >= 57);

    rig.session().progress.create_profile("Treble");
    rig.session().flush();
    rig.settle();
    assert_eq!(state(&mut rig), OFF);
}

#[test]
fn what_is_sung_during_a_pause_or_unseen_is_no_answer() {
    let (mut rig, note) = at_their_turn(ShellKind::Plugin);
    rig.room.sing(note, 1.5);
    rig.render(2 * SAMPLE_RATE as usize);
    rig.settle();
    rig.click("Resume");
    rig.key(Key::P);
    rig.sing(&[note; 3]);
    rig.key(Key::P);
    rig.wait_for_stage(SingStage::Singing);
    assert!(drill(&mut rig).marked().is_empty());
    rig.sing_the_answer(|_| 0.0);
    assert!(rig.shows("RIGHT!"));
}

#[test]
fn one_that_is_lost_in_the_middle_of_a_take_marks_nothing_and_says_why() {
    let (mut rig, note) = at_their_turn(ShellKind::Desktop);
    rig.room.sing(note + 3.0, 2.0);
    rig.wait(0.3);
    rig.room.microphone = Lead::Unplugged;
    rig.wait(1.3);
    assert_eq!(state(&mut rig), (Microphone::Unavailable, true));
    assert!(rig.shows("Plug it in") && rig.shows("Microphone: no sound"));
    assert!(drill(&mut rig).marked().is_empty());

    rig.shell().sound_input.problem = Some("The microphone was refused.".into());
    rig.settle();
    assert!(rig.shows("The microphone was refused."));
    rig.click("Switch it off");
    assert!(state(&mut rig) == OFF && !rig.shows("refused"));
}

#[test]
fn a_headset_that_restarts_the_sound_as_it_opens_does_not_pause_the_game() {
    let mut rig = at_a_note(Rig::new());
    rig.use_microphone();
    for (seconds, goes_on) in [(0.5, true), (5.0, false)] {
        rig.wait(seconds);
        let (engine, remote) = dsp::engine(SAMPLE_RATE);
        rig.engine = engine;
        rig.session().attach(remote, true);
        rig.settle();
        assert_eq!(state(&mut rig), if goes_on { OPEN } else { CLOSED });
    }
}

#[test]
fn the_latencies_of_the_output_and_the_input_are_taken_off_a_clap() {
    let mut rig = Rig::new();
    rig.shell().sound_output.latency = Duration::from_millis(120);
    rig.shell().sound_input.latency = Duration::from_millis(80);
    rig.use_microphone();
    start_tapping(&mut rig, Form::TapAtSight, false);
    let claps = Vec::from_iter(rig.start_take().iter().map(|it| it + 0.2));
    rig.tap_out(Hand::on(Device::Claps), &claps);
    let marks = drill(&mut rig).tapping_view().unwrap().marks.unwrap();
    assert!(marks.offset_ms.abs() < 15, "{marks:?}");
}

#[test]
fn it_opens_before_the_click_that_calibrates_claps_and_closes_with_the_window() {
    let mut rig = Rig::new();
    rig.session().run(Command::CalibrateClaps(true));
    rig.settle();
    assert!(rig.shows("Microphone: listening") && rig.shows("Start."));
    rig.session().run(Command::CloseWindow);
    assert!(!rig.session().wants_microphone());
}
