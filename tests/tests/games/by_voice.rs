//! Answers that are sung at a laptop, whose microphone hears its speakers too.

use app::{Command, NewGame, Screen, Slot};
use egui::Key;
use game::drill::Phase;
use game::hippo_teeth::{Mode, VoiceLevel};
use game::topic::{Item, Question};
use game::{Game, Invitation, Kind};
use support::tour::{
    drill, exercise, note_of_worm, start_level, start_teeth_by_voice, teeth, view, wait_to_sing,
};
use support::{Lead, Rig};

fn at_a_laptop() -> Rig {
    let mut rig = Rig::new();
    (rig.frame_rate, rig.room.bleed) = (10, 0.5);
    rig.use_microphone();
    rig
}

/// Its different notes from the bass up, 35 cents flat and in a man's octave.
fn arpeggio(item: Item, key: game::theory::Key) -> Vec<f32> {
    let notes = Question::sequence(&[item], key).steps[0].midi_notes();
    let above = notes.iter().map(|it| (it - notes[0]) % 12);
    let above = std::collections::BTreeSet::from_iter(above).into_iter();
    (above.map(|it| f32::from(45 + (notes[0] + 3) % 12 + it) - 0.35)).collect()
}

#[test]
fn a_drill_hears_neither_itself_nor_half_a_chord_and_waits_to_be_checked() {
    let mut rig = at_a_laptop();
    start_level(&mut rig, "degrees", 1);
    wait_to_sing(&mut rig);
    rig.wait(3.0);
    assert_eq!(view(&drill(&mut rig)).entries, [None]);

    start_level(&mut rig, "functions", 2);
    wait_to_sing(&mut rig);
    let question = exercise(&drill(&mut rig)).question;
    let notes = arpeggio(question.answer[0], question.key);
    rig.sing(&notes[..2]);
    rig.wait_for("Not heard as an answer");
    assert_eq!(view(&drill(&mut rig)).entries, [None]);
    rig.sing(&notes);
    rig.wait_for("Check it, or sing again");
    rig.wait(3.0);
    assert_eq!(drill(&mut rig).phase(), Phase::Asking);
    rig.key(Key::Enter);
    assert!(drill(&mut rig).marked()[0].is_right());
    assert!(rig.session().progress.learner().has_met(question.answer[0]));
}

#[test]
fn a_guess_is_sung_chord_by_chord_and_waits_for_yes() {
    let mut rig = at_a_laptop();
    rig.session()
        .run(Command::Start(NewGame::Own(Kind::HotAndCold)));
    wait_to_sing(&mut rig);
    rig.sing(&[60.0, 64.0, 67.0, 53.0, 57.0, 60.0]);
    rig.wait(1.0);
    rig.sing(&[55.3, 59.3, 62.3, 57.3, 60.3, 64.3]);
    rig.wait_for("Is that your guess?");
    let Some(Game::HotAndCold(game)) = rig.session().game() else {
        panic!("Hot and Cold is not on the screen");
    };
    assert_eq!(game.view(None).draft, [0, 3, 4, 5].map(Some));
    assert!(game.view(None).rows.is_empty());
}

#[test]
fn by_ear_a_sung_chord_takes_the_vet_to_its_tooth() {
    let mut rig = at_a_laptop();
    (rig.session()).change_settings(|it| it.games.set_by_ear(Kind::HippoTeeth, true));
    rig.session()
        .run(Command::Start(NewGame::Own(Kind::HippoTeeth)));
    wait_to_sing(&mut rig);
    let view = teeth(&mut rig);
    rig.sing(&arpeggio(view.items[2], view.tonic.unwrap()));
    rig.wait_until(|rig| teeth(rig).status == "Now spray!");
    assert_eq!((teeth(&mut rig).vet, teeth(&mut rig).cloud), (2, None));
}

#[test]
fn teeth_are_sprayed_by_a_voice_and_never_by_the_games_own_notes() {
    let mut rig = Rig::new();
    (rig.frame_rate, rig.room.bleed) = (10, 0.5);
    start_teeth_by_voice(&mut rig, &mut |_, _| {});
    rig.wait(3.0);
    assert!(rig.shows("Use the microphone") && !rig.session().wants_microphone());
    rig.use_microphone();
    for score in 0..2 {
        rig.wait_until(|rig| teeth(rig).status == "Sing!");
        rig.key(Key::R);
        for _ in 0..20 {
            rig.step();
            assert_eq!(
                (teeth(&mut rig).cloud, teeth(&mut rig).score),
                (None, score)
            );
        }
        let note = note_of_worm(&mut rig);
        rig.room.sing(note - 0.4, 1.2);
        rig.wait_until(|rig| teeth(rig).score > score);
    }

    rig.room.microphone = Lead::Unplugged;
    rig.wait_for("Try the microphone again");
    let steps = teeth(&mut rig).steps;
    rig.wait(2.0);
    assert_eq!(teeth(&mut rig).steps, steps);

    rig.open(Screen::Home);
    let mut rig = rig.restart();
    let stored = std::fs::read_to_string(rig.data_folder().join("settings.json")).unwrap();
    assert!(stored.contains(r#""version": 2"#));
    rig.open(Screen::Play(Slot::Own(Kind::HippoTeeth)));
    let view = teeth(&mut rig);
    assert_eq!(
        (view.score, view.singing.unwrap().level),
        (2, VoiceLevel::EchoLeaps)
    );
}

#[test]
fn a_game_by_voice_has_a_link_and_records_of_its_own() {
    const LINKED: &str = r#"{"hippo-teeth":{"by_ear":"echo-steps","slow":true,"subject":null}}"#;
    let invitation: Invitation = serde_json::from_str(LINKED).unwrap();
    assert_eq!(serde_json::to_string(&invitation).unwrap(), LINKED);
    assert_eq!(
        invitation.terms(Default::default()),
        "By voice · Echo steps · Slow"
    );
    let Invitation::HippoTeeth(options) = invitation else {
        panic!("{invitation:?}");
    };
    assert_eq!(options.mode, Mode::ByVoice(VoiceLevel::EchoSteps));
    assert_eq!(
        options.record_table().unwrap().id,
        "hippo-teeth/by-voice/slow/2"
    );
}
