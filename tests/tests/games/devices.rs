//! Each device alone plays all three games from the home screen, and starts the next round.

use std::time::Duration;

use app::{Command, Play, Screen, ShellKind, Slot};
use dsp::Midi;
use ears::peak;
use egui::Key;
use game::Kind;
use game::chordcentration::{FIRST_CARD_KEY, Opponent, letter};
use game::input::{CONTROLS, Control};
use support::{Rig, tour};

use crate::{hippo, sound_of};

fn small_games() -> Rig {
    let mut rig = Rig::new();
    rig.frame_rate = 15;
    rig.session().change_settings(|settings| {
        settings.games.chordcentration.pairs = 4;
        settings.tempo_bpm = 200.0;
    });
    rig
}

fn expect_next_round(rig: &mut Rig, start: impl FnOnce(&mut Rig)) {
    rig.wait_for("Play again");
    rig.settle();
    start(rig);
    assert!(rig.session().play().is_some_and(Play::is_playing));
}

/// Plays with nothing but arrows, fire and back.
fn play_all_three(press: fn(&mut Rig, Control)) {
    let mut rig = small_games();
    let rig = &mut rig;
    let enter = |rig: &mut Rig, tiles_along: usize, slot| {
        while rig.session().screen() != Screen::Home {
            press(rig, Control::Back);
        }
        rig.settle();
        (0..tiles_along).for_each(|_| press(rig, Control::Right));
        press(rig, Control::Confirm);
        assert_eq!(rig.session().screen(), Screen::Play(slot));
    };

    enter(rig, 0, Slot::Own(Kind::Chordcentration));
    let mut cursor = 0;
    for place in tour::pairs(rig).into_iter().flatten() {
        (0..(place + 8 - cursor) % 8).for_each(|_| press(rig, Control::Right));
        cursor = place;
        press(rig, Control::Confirm);
        rig.wait_for_rest();
    }
    assert!(rig.shows("Player 1 wins!"));
    expect_next_round(rig, |rig| press(rig, Control::Confirm));

    enter(rig, 1, Slot::Own(Kind::HotAndCold));
    while rig.session().play().is_some_and(Play::is_playing) {
        press(rig, Control::Hint);
        rig.wait_for("Is that your guess?");
        press(rig, Control::Confirm);
    }
    assert!(rig.shows("Solved in"));
    expect_next_round(rig, |rig| press(rig, Control::Confirm));
    [Control::Right, Control::Confirm]
        .into_iter()
        .for_each(|it| press(rig, it));
    assert!(rig.shows("Slot 1: plus ii"));

    enter(rig, 2, Slot::Own(Kind::HippoTeeth));
    catch_a_worm(rig, |rig, tooth| {
        while hippo(rig).view().vet != tooth {
            let way = if hippo(rig).view().vet < tooth {
                Control::Right
            } else {
                Control::Left
            };
            press(rig, way);
        }
        press(rig, Control::Confirm);
    });
    expect_next_round(rig, |rig| press(rig, Control::Confirm));
}

fn catch_a_worm(rig: &mut Rig, spray: impl Fn(&mut Rig, usize)) {
    rig.wait_until(|rig| hippo(rig).view().worm.is_some());
    while hippo(rig).view().score == 0 {
        let (worm, tongue) = (
            hippo(rig).view().worm.unwrap(),
            hippo(rig).view().tongue.unwrap(),
        );
        assert!(rig.session().play().is_some_and(Play::is_playing));
        spray(rig, if worm == tongue { (worm + 1) % 3 } else { worm });
        rig.wait_until(|rig| hippo(rig).view().cloud.is_none());
    }
}

#[test]
fn keyboard_alone() {
    play_all_three(|rig, control| {
        rig.key(match control {
            Control::Left => Key::ArrowLeft,
            Control::Right => Key::ArrowRight,
            Control::Confirm => Key::Enter,
            Control::Hint => Key::H,
            _ => Key::Escape,
        });
    });
}

#[test]
fn gamepad_alone() {
    play_all_three(Rig::pad);
}

fn tap(rig: &mut Rig, control: Control) {
    rig.play(&[CONTROLS.iter().find(|(_, it)| *it == control).unwrap().0]);
}

#[test]
fn midi_keyboard_alone() {
    play_all_three(tap);
}

#[test]
fn mouse_alone() {
    let mut rig = small_games();
    let rig = &mut rig;
    let leave = |rig: &mut Rig| {
        expect_next_round(rig, |rig| rig.click("Play again"));
        rig.click("Back");
        rig.click("Back");
    };
    rig.click("Play Chordcentration");
    for place in tour::pairs(rig).into_iter().flatten() {
        rig.click(&format!("Card {}", letter(place)));
        rig.wait_for_rest();
    }
    leave(rig);
    rig.click("Play Hot and Cold");
    while rig.session().play().is_some_and(Play::is_playing) {
        ["Symbol 1", "Symbol 2", "Symbol 3", "Symbol 4", "YES"]
            .into_iter()
            .for_each(|it| rig.click(it));
    }
    assert!(rig.shows("Out of turns!") && rig.shows("The secret was"));
    leave(rig);
    rig.click("Play Hippo Teeth");
    catch_a_worm(rig, |rig, tooth| rig.click(&format!("Tooth {}", tooth + 1)));
    leave(rig);
}

#[test]
fn a_gamepad_can_set_options_and_sign_the_hall_of_fame() {
    let mut rig = small_games();
    rig.session()
        .change_settings(|settings| settings.games.chordcentration.pairs = 12);
    for control in [
        Control::Down,
        Control::Confirm,
        Control::Down,
        Control::Down,
        Control::Down,
        Control::Down,
        Control::Confirm,
    ] {
        rig.pad(control);
        rig.step();
    }
    assert!(rig.shows("Level: EASY"));
    rig.key(Key::F1);
    for place in tour::pairs(&mut rig).into_iter().flatten() {
        rig.play(&[FIRST_CARD_KEY + place as u8]);
        rig.wait_for_rest();
    }
    rig.settle();
    rig.pad(Control::Down);
    let letter = rig.focus().unwrap();
    for control in [
        Control::Confirm,
        Control::Down,
        Control::Down,
        Control::Down,
        Control::Confirm,
    ] {
        rig.pad(control);
    }
    assert_eq!(
        rig.session().progress.hall_of_fame().champions()[0].name,
        letter
    );
}

#[test]
fn two_gamepads_take_turns() {
    let mut rig = small_games();
    rig.session().change_settings(|settings| {
        settings.games.chordcentration.opponent = Opponent::SecondPlayer;
    });
    rig.key(Key::F1);
    rig.session().run(Command::Press {
        pad: 1,
        control: Control::Confirm,
        ago: Duration::ZERO,
    });
    rig.settle();
    assert!(!rig.shows("face up"));
    rig.pad(Control::Confirm);
    assert!(rig.shows("Card A, face up"));
}

#[test]
fn midi_chords_choose_their_symbol_and_sound_while_control_keys_are_silent() {
    let mut rig = small_games();
    rig.click("Play Hot and Cold");
    assert!(rig.shows("Key: C major"));
    assert!(peak(&sound_of(&mut rig, |rig| rig.play(&[57, 60, 65]))) > 0.05);
    assert!(rig.shows("Slot 1: dollar IV"));
    assert_eq!(sound_of(&mut rig, |rig| tap(rig, Control::Erase)), [0.0; 0]);
    assert!(rig.shows("Slot 1: empty"));
}

#[test]
fn in_a_plugin_the_tracks_notes_start_nothing_and_a_switch_keeps_them_out_of_games() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    assert!(peak(&sound_of(&mut rig, |rig| tap(rig, Control::Confirm))) > 0.05);
    assert_eq!(rig.session().screen(), Screen::Home);
    rig.session()
        .change_settings(|settings| settings.midi_answers = false);
    rig.click("Play Chordcentration");
    assert!(peak(&sound_of(&mut rig, |rig| rig.play(&[FIRST_CARD_KEY]))) > 0.05);
    assert!(!rig.shows("face up"));
}

#[test]
fn a_short_chord_answers_though_the_keyboard_ends_it_with_all_notes_off() {
    for end in [Midi::AllNotesOff, Midi::AllSoundOff] {
        let (mut rig, velocity) = (Rig::new(), 0.8);
        tour::start_level(&mut rig, "triads", 1);
        rig.wait_for_rest();
        let question = tour::exercise(&tour::drill(&mut rig)).question;
        for note in question.steps[0].midi_notes().iter().map(|it| 72 + it % 12) {
            rig.engine.midi(Midi::NoteOn { note, velocity });
        }
        rig.wait(0.1);
        rig.engine.midi(end);
        rig.wait(0.5);
        assert!(rig.shows("RIGHT!"), "{end:?}");
    }
}
