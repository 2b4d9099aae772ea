//! The microphone in Settings, the first-use check, and whose range is whose.

use std::fs;

use app::{Command, Screen, ShellKind};
use game::input::Control;
use game::microphone::VoiceRange;
use support::tour::hold_notes;
use support::{Lead, Rig};

fn in_settings(shell: ShellKind) -> Rig {
    let mut rig = Rig::at_home_screen(shell);
    rig.frame_rate = 10;
    rig.open(Screen::Settings);
    rig
}

fn is_open(rig: &mut Rig) -> bool {
    let is_wanted = rig.session().wants_microphone();
    let signs = ["listening", "opening", "no sound"].map(|it| format!("Microphone: {it}"));
    assert_eq!(signs.iter().any(|it| rig.shows(it)), is_wanted);
    is_wanted
}

#[test]
fn settings_shows_the_level_only_while_it_is_asked_to_and_in_sight() {
    let mut rig = in_settings(ShellKind::Desktop);
    assert!(!is_open(&mut rig));
    let endings: [fn(&mut Rig); 3] = [
        |rig| rig.click("Test the level"),
        |rig| rig.session().run(Command::CloseWindow),
        |rig| rig.click("Back"),
    ];
    for end in endings {
        rig.click("Test the level");
        assert!(is_open(&mut rig));
        rig.room.coming.extend([0.1, -0.1].repeat(4800));
        rig.wait(0.3);
        // -20 dBFS.
        assert!((rig.session().microphone_level() - 2.0 / 3.0).abs() < 0.01);
        end(&mut rig);
        rig.settle();
        assert!(!is_open(&mut rig));
    }
}

#[test]
fn a_dead_microphone_is_named_with_what_to_do_until_it_comes_back() {
    for (shell, lead, advice) in [
        (ShellKind::Desktop, Lead::Muted, "unmute it"),
        (ShellKind::Desktop, Lead::Unplugged, "Plug it in"),
        (ShellKind::Plugin, Lead::Muted, "sidechain"),
    ] {
        let mut rig = in_settings(shell);
        rig.click("Check my voice");
        assert!(rig.session().is_listening());
        rig.room.microphone = lead;
        rig.wait(4.2);
        assert!(rig.shows(advice) && is_open(&mut rig), "{lead:?}");
        assert!(!rig.session().is_listening());
        rig.room.microphone = Lead::Live;
        rig.settle();
        assert!(rig.session().is_listening() && !rig.shows(advice));
    }
}

#[test]
fn a_noise_gate_leaves_its_singer_time_to_think() {
    let mut rig = in_settings(ShellKind::Desktop);
    rig.click("Check my voice");
    for (lead, seconds) in [(Lead::Muted, 1.0), (Lead::Live, 0.3), (Lead::Muted, 6.0)] {
        rig.room.microphone = lead;
        rig.wait(seconds);
        assert!(rig.session().is_listening());
    }
}

#[test]
fn three_sung_notes_give_a_range_that_is_kept_for_that_profile_alone() {
    let mut rig = in_settings(ShellKind::Desktop);
    rig.session().progress.create_profile("Bass");
    rig.wait_for_rest();
    rig.click("Check my voice");
    hold_notes(&mut rig, &[48.0, 41.0, 60.0]);
    rig.wait_for("F2 to C4");
    rig.pad(Control::Confirm);
    assert!(rig.shows("Your range: F2 to C4") && !is_open(&mut rig));

    let mut rig = rig.restart();
    rig.open(Screen::Settings);
    assert!(rig.shows("Your range: F2 to C4"));
    let bass = rig.session().progress.profile().unwrap().id;
    rig.session().progress.create_profile("Treble");
    rig.wait_for_rest();
    assert!(rig.shows("Your range has not been checked"));
    rig.click("Check my voice");
    rig.click("Child");
    assert_eq!(rig.session().voice_range(), Some(VoiceRange::CHILD));

    let file = rig.data_folder().join("voice-ranges.json");
    let has_bass = || {
        fs::read_to_string(&file)
            .unwrap()
            .contains(&bass.to_string())
    };
    rig.wait_for_rest();
    assert!(has_bass());
    rig.session().progress.delete_profile(bass);
    rig.wait_for_rest();
    rig.wait_for_rest();
    assert!(!has_bass());
}

#[test]
fn a_whistler_gets_questions_that_are_easy_on_the_ear() {
    let mut rig = in_settings(ShellKind::Desktop);
    rig.click("Check my voice");
    for hz in [1175.0, 784.0, 2093.0] {
        let turn = std::f64::consts::TAU * hz / f64::from(support::SAMPLE_RATE);
        rig.room.rest(0.4);
        (rig.room.coming).extend((0..31_200).map(|it| 0.1 * (turn * f64::from(it)).sin() as f32));
    }
    rig.wait_for("G3 to C5");
}

#[test]
fn a_voice_that_is_too_quiet_or_clips_is_told_so_and_may_go_on() {
    for (gain, advice) in [(0.02, "Too quiet"), (20.0, "Too loud")] {
        let mut rig = in_settings(ShellKind::Desktop);
        rig.click("Check my voice");
        rig.room.sing(60.0, 1.5);
        (rig.room.coming.iter_mut()).for_each(|it| *it = (*it * gain).clamp(-1.0, 1.0));
        rig.wait(1.6);
        assert!(rig.shows(advice), "{:?}", rig.labels());
        rig.click("Go on anyway");
        assert!(rig.shows("Now low"));
    }
}

#[test]
fn a_range_that_a_file_holds_is_made_usable_and_goes_into_no_project() {
    let rig = Rig::at_home_screen(ShellKind::Plugin);
    let text = r#"{"version": 1, "unnamed": {"lowest": 255, "highest": 0}}"#;
    fs::write(rig.data_folder().join("voice-ranges.json"), text).unwrap();
    let mut rig = rig.restart();
    let range = rig.session().voice_range().unwrap();
    assert_eq!([range.lowest, range.highest], [53, 81]);
    let before = rig.session().save_project(Default::default());
    rig.use_microphone();
    assert_eq!(rig.session().save_project(Default::default()), before);
}
