use std::collections::HashMap;

use app::{Play, Screen, ShellKind, Slot};
use ears::peak;
use egui::Key;
use game::Kind;
use game::chordcentration::letter;
use support::{Rig, tour};

use crate::{roots, sound_of};

fn type_letter(rig: &mut Rig, place: usize) {
    rig.key(Key::from_name(&letter(place).to_string()).unwrap());
}

#[test]
fn a_game_from_the_title_ends_in_a_hall_of_fame_entry_that_survives_a_restart() {
    let mut rig = Rig::launch(ShellKind::Desktop);
    rig.frame_rate = 10;
    rig.wait_for("Can you hear three chords?");
    assert!(peak(&rig.recording) > 0.1, "the title tune plays");
    rig.click("Yes, let's play");
    rig.key(Key::F7);
    assert!(rig.shows("KNEES CALHOON, 2, EASY"));
    rig.key(Key::Q);
    rig.key(Key::F5);
    rig.key(Key::F1);
    for pair in tour::pairs(&mut rig) {
        pair.into_iter()
            .for_each(|place| type_letter(&mut rig, place));
        rig.wait_for_rest();
    }
    rig.wait_for("A new high score!");
    rig.type_text("Zoë");
    rig.click("K");
    rig.click("Sign");
    assert!(rig.shows("Player 1 wins!") && rig.shows("New record: 12 points!"));

    let mut rig = rig.restart();
    rig.key(Key::Space);
    rig.key(Key::F7);
    assert!(rig.shows("ZoëK, 12, EASY") && rig.shows("Level: EASY"));
}

#[test]
fn clearing_the_hall_of_fame_asks_first_and_lasts() {
    let mut rig = Rig::new();
    rig.key(Key::F8);
    rig.key(Key::N);
    assert_eq!(rig.session().progress.hall_of_fame().champions().len(), 1);
    rig.key(Key::F8);
    rig.key(Key::Y);
    assert!(rig.shows("has been cleared"));

    let mut rig = rig.restart();
    rig.key(Key::Space);
    rig.key(Key::F7);
    assert!(rig.shows("has been cleared") && !rig.shows("KNEES"));
}

#[test]
fn the_function_keys_step_through_the_menu_and_esc_leads_out() {
    let mut rig = Rig::new();
    for (key, rows) in [
        (
            Key::F3,
            &["Opponent: Player 2", "Opponent: Solo", "Opponent: Computer"][..],
        ),
        (
            Key::F4,
            &["Show Chords: Colours and names", "Show Chords: Off"],
        ),
        (Key::F5, &["Level: EASY", "Level: HARD", "Level: GENTLE"]),
        (Key::F6, &["Gamepads: One, shared"]),
    ] {
        for row in rows {
            rig.key(key);
            assert!(rig.shows(row), "{row}");
        }
    }
    rig.key(Key::F1);
    rig.key(Key::Escape);
    assert_eq!(
        rig.session().screen(),
        Screen::Menu(Slot::Own(Kind::Chordcentration))
    );
    rig.key(Key::Escape);
    rig.key(Key::Escape);
    assert!(rig.shows("Quit?"));
}

#[test]
fn a_plugin_cannot_be_quit() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.key(Key::Escape);
    assert!(!rig.shows("Quit") && !rig.shows("Classroom"));
}

/// The player has nothing but the rendered sound, and the computer takes its own turns.
#[test]
fn a_whole_game_can_be_played_by_ear_against_the_computer() {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    rig.session()
        .change_settings(|settings| settings.effects = false);
    for key in [Key::F4, Key::F4, Key::F1] {
        rig.key(key);
    }
    let mut tonics = HashMap::new();
    while rig.session().play().is_some_and(Play::is_playing) {
        let mut first: Option<(usize, u8)> = None;
        for _ in 0..2 {
            let labels = rig.labels();
            let is_down =
                |&place: &usize| labels.contains(&format!("Card {}, face down", letter(place)));
            let down: Vec<_> = (0..24).filter(is_down).collect();
            let heard = |tonic: &u8| {
                down.iter()
                    .filter(|it| tonics.get(it.to_owned()) == Some(tonic))
                    .count()
            };
            let is_wanted = |place: &&usize| {
                tonics
                    .get(*place)
                    .is_some_and(|tonic| first.map_or(heard(tonic) == 2, |it| it.1 == *tonic))
            };
            let unheard = down.iter().find(|place| !tonics.contains_key(*place));
            let place = *down.iter().find(is_wanted).or(unheard).unwrap();
            let chords = roots(&sound_of(&mut rig, |rig| type_letter(rig, place)), 3);
            let tonic = chords[0];
            assert_eq!(chords, [0, 5, 7].map(|above| (tonic + above) % 12));
            tonics.insert(place, tonic);
            if first.is_some_and(|(_, other)| other == tonic) {
                assert!(rig.shows(&format!("Card {}, matched", letter(place))));
            }
            first = Some((place, tonic));
        }
    }
    assert!(rig.shows("Player 1 wins!"), "{:#?}", rig.labels());
}

#[test]
fn the_rules_of_a_solo_game_speak_of_no_other_player() {
    let mut rig = Rig::new();
    rig.key(Key::F1);
    assert!(rig.shows("lowers the other one"));
    for key in [Key::Escape, Key::F3, Key::F3, Key::F1] {
        rig.key(key);
    }
    assert!(rig.shows("as few turns as you can"));
    assert!(!rig.shows("the other") && !rig.shows("go again"));
}
