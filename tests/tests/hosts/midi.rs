//! MIDI in and out while a game is open.

use app::platform::{Platform, on_disk};
use app::{Command, NewGame};
use game::Game;
use game::chordcentration::FIRST_CARD_KEY;
use game::drill::{Drill, Phase, Recipe};
use game::input::Action;
use game::topic::Topic;

use crate::rig::{Instance, Song, in_each_format_on_a_display};
use crate::scene::{self, Player, assert_card_notes, assert_card_sound, board};

#[test]
fn switches_leave_a_card_to_midi_alone_or_to_the_sid_alone() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|it| it.mute_sid = true));
        let tonic = player.turn(0);
        let tape = player.record_card();
        assert_card_notes(&tape, tonic);
        assert_eq!(tape.peak(), 0.0);

        player.plugin.load(&board(|it| it.midi_out = false));
        player.resume();
        let tonic = player.turn(0);
        let tape = player.record_card();
        assert_card_sound(&tape, Instance::SAMPLE_RATE, tonic);
        assert!(tape.notes.is_empty());
    });
}

#[test]
fn no_note_hangs_after_a_reset_a_state_load_a_pause_or_leaving() {
    in_each_format_on_a_display(|desk| {
        let slow = board(|it| it.tempo_bpm = 50.0);
        let click = |player: &mut Player, label| {
            let session = player.live_session();
            player.click(session, label);
        };
        let interruptions: [&dyn Fn(&mut Player); 4] = [
            &|player| player.plugin.reset(),
            &|player| player.plugin.load(&slow),
            &|player| click(player, "Pause"),
            &|player| click(player, "Back"),
        ];
        let mut player = Player::at(desk, Instance::new(), 0);
        for interrupt in interruptions {
            player.plugin.load(&slow);
            player.resume();
            player.turn(0);
            player.await_sound();
            interrupt(&mut player);
            let is_released = |it: &mut Instance| it.tape.held().is_empty();
            player
                .editor
                .wait(&mut player.plugin, "note-offs", is_released);
            let tape = player.record(1.3);
            assert_eq!((tape.chords().len(), tape.held()), (1, vec![]));
        }
    });
}

#[test]
fn a_key_turns_a_card_and_the_echo_of_its_chords_turns_none() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|_| {}));
        player.plugin.echoes = true;
        player.plugin.strike(0, FIRST_CARD_KEY + 5, 4000);
        player.await_sound();
        let tape = player.record(3.0);
        let face_up = player.face_up();
        assert_eq!(face_up.len(), 1);
        assert_card_notes(&tape, face_up[0]);
    });
}

#[test]
fn the_tracks_notes_are_only_music_while_paused_closed_or_switched_off() {
    in_each_format_on_a_display(|desk| {
        let assert_only_music = |player: &mut Player| {
            player.plugin.cut();
            player.plugin.strike(0, FIRST_CARD_KEY, 4000);
            let tape = player.record(0.7);
            assert!(tape.peak() > 0.01 && tape.notes.is_empty());
            assert_eq!(player.face_up(), [0; 0]);
        };
        let mut player = Player::resuming(desk, &board(|it| it.midi_answers = false));
        assert_only_music(&mut player);

        player.plugin.load(&board(|_| {}));
        assert_only_music(&mut player);

        player.resume();
        let mut plugin = player.leave();
        plugin.cut();
        plugin.strike(0, FIRST_CARD_KEY, 4000);
        assert!(plugin.render(0.2).peak() > 0.01);
        let mut player = Player::at(desk, plugin, 0);
        player.resume();
        assert!(player.record(0.5).notes.is_empty());
        assert_eq!(player.face_up(), [0; 0]);
    });
}

#[test]
fn a_part_sounds_whole_over_a_game_and_a_key_turns_a_card_once_the_song_stops() {
    in_each_format_on_a_display(|desk| {
        const PART: [u8; 4] = [60, 64, 67, 71];
        let mut player = Player::resuming(desk, &board(|_| {}));
        let song = Song {
            playing: true,
            tempo_bpm: 120.0,
            beats: 0.0,
            loop_beats: None,
        };
        player.plugin.song = Some(song);
        player.plugin.cut();
        for (step, key) in PART.into_iter().enumerate() {
            player.plugin.strike(step * 12_000, key, 11_000);
        }
        let tape = player.record(1.3);
        for (step, key) in tape.left.chunks(12_000).zip(PART) {
            assert!(
                ears::Spectrum::of_notes(Instance::SAMPLE_RATE, step).amplitude(key) > 0.02,
                "{key}"
            );
        }
        assert!(tape.notes.is_empty() && player.face_up().is_empty());

        let playing = false;
        player.plugin.song = Some(Song { playing, ..song });
        player.plugin.strike(0, PART[0], 4000);
        let tape = player.record_card();
        assert_card_notes(&tape, player.face_up()[0]);
    });
}

#[test]
fn a_drill_is_answered_by_playing_back_its_question_and_never_by_the_echo() {
    in_each_format_on_a_display(|desk| {
        fn drill(plugin: &mut Instance) -> Box<Drill> {
            match scene::session(plugin).game() {
                Some(Game::Drill(drill)) => drill.clone(),
                _ => panic!("no drill is showing"),
            }
        }
        let state = scene::state(|session| {
            session.run(Command::Start(NewGame::Drill(Recipe::custom(
                Topic::INTERVALS,
            ))));
            while matches!(session.game(), Some(Game::Drill(it)) if it.phase() != Phase::Asking) {
                session.run(Command::Act(Action::Confirm));
            }
        });
        let mut plugin = Instance::new();
        plugin.load(&state);
        plugin.echoes = true;
        let mut player = Player::at(desk, plugin, 0);
        player.resume();
        let is_asked = |it: &mut Instance| it.tape.notes.len() == 4;
        player
            .editor
            .wait(&mut player.plugin, "the question", is_asked);
        let question = player.record(1.0);
        assert!(drill(&mut player.plugin).marked().is_empty());

        for (step, (_, keys)) in question.chords().into_iter().enumerate() {
            for key in keys {
                player.plugin.strike(step * 9000, key, 8000);
            }
        }
        let is_marked = |it: &mut Instance| !drill(it).marked().is_empty();
        player
            .editor
            .wait(&mut player.plugin, "the mark", is_marked);
        assert!(drill(&mut player.plugin).marked()[0].is_right());

        drop(player.leave());
        let mut person = app::progress::Progress::new(&Platform::native());
        person.open(&on_disk(crate::rig::data_folder()));
        person.flush();
        assert_eq!(person.answers(), 1);
    });
}
