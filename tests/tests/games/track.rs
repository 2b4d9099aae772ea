//! In a plugin, the notes of the track's own part.

use app::{Command, NewGame, Screen, ShellKind};
use dsp::{Midi, Transport};
use game::Kind;
use game::chordcentration::FIRST_CARD_KEY;
use game::drill::{Phase, Recipe};
use game::input::Action;
use game::theory::Naming;
use game::topic::Topic;
use support::Rig;

const WHY: &str = "Stop the song to answer with MIDI";

/// Control keys, cards' keys, chords and single notes.
const PART: [&[u8]; 8] = [
    &[43],
    &[60],
    &[64],
    &[39],
    &[60, 64, 67],
    &[53, 57, 60],
    &[72],
    &[37],
];

fn set_song(rig: &mut Rig, playing: bool) {
    rig.engine.set_transport(Some(Transport {
        playing,
        tempo_bpm: 120.0,
        position_beats: 0.0,
    }));
}

fn plugin() -> Rig {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.session().change_settings(|settings| {
        (settings.question_volume, settings.effects) = (0.0, false);
        settings.games.set_by_ear(Kind::HotAndCold, true);
        settings.games.set_by_ear(Kind::HippoTeeth, true);
    });
    rig
}

fn ask_a_question(rig: &mut Rig) {
    rig.session()
        .run(Command::Start(NewGame::Drill(Recipe::custom(
            Topic::INTERVALS,
        ))));
    while matches!(rig.session().game(), Some(game::Game::Drill(it)) if it.phase() != Phase::Asking)
    {
        rig.session().run(Command::Act(Action::Confirm));
    }
}

#[test]
fn a_part_sounds_whole_and_changes_nothing_on_any_screen() {
    type Open = fn(&mut Rig);
    let places: [Open; 5] = [
        |rig| rig.session().run(Command::Open(Screen::Home)),
        |rig| {
            rig.session()
                .run(Command::Start(NewGame::Own(Kind::Chordcentration)));
        },
        |rig| {
            rig.session()
                .run(Command::Start(NewGame::Own(Kind::HotAndCold)));
        },
        |rig| {
            rig.session()
                .run(Command::Start(NewGame::Own(Kind::HippoTeeth)));
        },
        ask_a_question,
    ];
    let play = |open: Open, part: [&[u8]; 8]| {
        let mut rig = plugin();
        open(&mut rig);
        rig.wait(6.0);
        rig.engine.reset();
        rig.recording.clear();
        set_song(&mut rig, true);
        part.into_iter().for_each(|notes| rig.play(notes));
        set_song(&mut rig, false);
        rig.wait(0.5);
        assert_eq!(rig.session().progress.answers(), 0);
        let session = rig.session();
        let state = (
            session.screen(),
            session.play().and_then(|it| it.pause),
            session.game().cloned(),
        );
        (state, rig.recording)
    };
    let (_, whole) = play(places[0], PART);
    assert!(ears::peak(&whole) > 0.1);
    for open in places {
        let (state, sound) = play(open, PART);
        assert_eq!(state, play(open, [&[]; 8]).0);
        assert!(sound == whole, "{:?}", state.0);
    }
}

#[test]
fn a_keyboard_answers_once_the_song_stops_and_until_then_the_screen_says_why_not() {
    let mut rig = plugin();
    rig.click("Play Chordcentration");
    set_song(&mut rig, true);
    rig.play(&[FIRST_CARD_KEY]);
    assert!(rig.shows(WHY) && !rig.shows("face up"));

    // Nor does a note count that the song began and that ends after it has stopped.
    let (note, velocity) = (43, 1.0);
    rig.engine.midi(Midi::NoteOn { note, velocity });
    set_song(&mut rig, false);
    rig.engine.midi(Midi::NoteOff { note });
    rig.play(&[FIRST_CARD_KEY + 1]);
    assert!(!rig.shows(WHY) && rig.shows("Card B, face up") && rig.shows("Card A, face down"));
}

#[test]
fn a_switch_lets_a_keyboard_answer_over_the_song() {
    let mut rig = plugin();
    set_song(&mut rig, true);
    rig.click("Settings");
    rig.click("Even while the song plays");
    rig.click("Back");
    rig.click("Play Chordcentration");
    rig.play(&[FIRST_CARD_KEY]);
    assert!(!rig.shows(WHY) && rig.shows("Card A, face up"));
}

#[test]
fn a_note_played_with_answering_switched_off_is_told_so() {
    let mut rig = plugin();
    rig.session()
        .change_settings(|settings| settings.midi_answers = false);
    ask_a_question(&mut rig);
    rig.settle();
    assert!(!rig.shows("MIDI is off"));
    rig.play(&[60]);
    assert!(rig.shows("Answer with MIDI is off in Settings"));
}

#[test]
fn while_a_song_plays_the_lowest_keys_on_the_screen_are_notes() {
    let mut rig = plugin();
    ask_a_question(&mut rig);
    set_song(&mut rig, true);
    rig.wait(0.3);
    let screen = rig.session().screen();
    rig.click(&format!("Piano {} 2", Naming::default().pitch_class(1)));
    assert_eq!(rig.session().screen(), screen);
    let drill = support::tour::drill(&mut rig);
    assert_eq!(drill.view(Naming::default(), None).unwrap().played, [37]);
}
