//! Games in the embedded editor, and all that a host can do to them.

use app::{Command, NewGame};
use game::Kind;

use crate::rig::{Instance, Song, in_each_format_on_a_display};
use crate::scene::{self, Player, assert_card_notes, assert_card_sound, board};

const RATE: f64 = Instance::SAMPLE_RATE;

#[test]
fn a_click_on_a_card_gives_its_chords_as_sound_and_as_midi() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|_| {}));
        let tonic = player.turn(7);
        let tape = player.record_card();
        assert_card_sound(&tape, RATE, tonic);
        let starts = assert_card_notes(&tape, tonic);
        assert_eq!(starts, [0, 24_000, 48_000].map(|it| it + starts[0]));
        let lag = tape.first_sound().unwrap() - starts[0];
        assert!(lag <= player.plugin.latency(), "{lag} samples apart");
    });
}

#[test]
fn opening_the_editor_makes_no_sound() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::at(desk, Instance::new(), 0);
        assert!(player.record(2.0).is_blank());

        let mut plugin = player.leave();
        plugin.load(&scene::state(|session| {
            session.run(Command::Start(NewGame::Own(Kind::HippoTeeth)));
        }));
        assert!(Player::at(desk, plugin, 0).record(1.0).is_blank());
    });
}

#[test]
fn a_game_survives_closing_and_reopening_the_editor() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|_| {}));
        let tonic = player.turn(3);
        player.await_sound();
        let mut plugin = player.leave();
        assert_eq!(plugin.render(0.1).held(), [0; 0]);
        plugin.render(0.2);

        let mut player = Player::at(desk, plugin, 0);
        assert!(player.record(1.2).is_blank());
        assert_eq!(player.face_up(), [tonic]);
        player.resume();
        let replay = player.record_card();
        assert_card_notes(&replay, tonic);
        assert_card_sound(&replay, RATE, tonic);
    });
}

#[test]
fn a_game_stops_when_the_host_only_hides_its_window() {
    in_each_format_on_a_display(|desk| {
        let hippo =
            scene::state(|session| session.run(Command::Start(NewGame::Own(Kind::HippoTeeth))));
        let mut player = Player::resuming(desk, &hippo);
        player.await_sound();
        desk.set_shown(player.editor.frame, false);
        player.record(1.5);
        assert!(player.record(2.5).is_blank());

        desk.set_shown(player.editor.frame, true);
        player.resume();
        player.await_sound();
    });
}

#[test]
fn a_new_sample_rate_and_block_size_in_mid_card_are_harmless() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|_| {}));
        let tonic = player.turn(0);
        player.await_sound();
        player.plugin.set_up(44_100.0, 558);
        assert_eq!(player.record(0.1).held(), [0; 0]);

        player.resume();
        let replay = player.record_card();
        assert_card_sound(&replay, 44_100.0, tonic);
        let starts = assert_card_notes(&replay, tonic);
        assert_eq!(starts[2] - starts[0], 44_100);
    });
}

#[test]
fn a_bounce_in_mid_card_is_clean_and_leaves_the_game_playable() {
    in_each_format_on_a_display(|desk| {
        // Some hosts set the plugin up again for a bounce, and some only say that it is one.
        for set_offline in [Instance::set_offline, Instance::switch_mode] {
            let bounce = |plugin: &mut Instance| {
                set_offline(plugin, true);
                plugin.strike(1000, 48, 30_000);
                plugin.render(5.0)
            };
            let mut player = Player::resuming(desk, &board(|_| {}));
            let tonic = player.turn(0);
            player.await_sound();
            let held = player.plugin.cut().held();

            let bounced = bounce(&mut player.plugin);
            let synth_alone = bounce(&mut Instance::new());
            assert_eq!(bounced.first_difference(&synth_alone), None);
            assert!(bounced.chords().is_empty());
            assert_eq!(bounced.notes.len(), held.len());

            set_offline(&mut player.plugin, false);
            player.resume();
            assert_card_sound(&player.record_card(), RATE, tonic);
            drop(player.leave());
        }
    });
}

#[test]
fn a_game_that_is_resumed_during_a_slow_bounce_stays_out_of_it() {
    in_each_format_on_a_display(|desk| {
        let hippo =
            scene::state(|session| session.run(Command::Start(NewGame::Own(Kind::HippoTeeth))));
        let mut player = Player::resuming(desk, &hippo);
        player.await_sound();
        player.plugin.set_offline(true);
        player.plugin.cut();
        player.settle();
        let paused = scene::session(&mut player.plugin);
        player.click(paused, "Resume");
        assert!(player.record(2.0).is_blank());
    });
}

#[test]
fn a_bounce_that_the_host_does_not_announce_stops_a_running_game() {
    in_each_format_on_a_display(|desk| {
        let hippo =
            scene::state(|session| session.run(Command::Start(NewGame::Own(Kind::HippoTeeth))));
        let mut player = Player::resuming(desk, &hippo);
        player.await_sound();
        assert!(
            player.record(1.0).notes.is_empty(),
            "effects went out as MIDI"
        );

        player.plugin.render(3.0);
        // Frames come between these blocks, and would go on playing the game if they could.
        for _ in 0..50 {
            assert!(player.plugin.render(1.0).is_blank());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(player.record(2.2).is_blank());
        player.resume();
        player.await_sound();
    });
}

#[test]
fn a_card_takes_the_hosts_tempo_and_starts_on_its_next_beat() {
    in_each_format_on_a_display(|desk| {
        const BEAT: usize = 18_000;
        let mut player = Player::resuming(desk, &board(|it| it.follow_host = true));
        player.plugin.cut();
        // The loop ends on a block's edge, as it would in a host that splits its blocks there.
        let loop_beats = Some(128.0);
        player.plugin.song = Some(Song {
            playing: true,
            tempo_bpm: 160.0,
            beats: 126.5,
            loop_beats,
        });
        let tonic = player.turn(0);
        let starts = assert_card_notes(&player.record_card(), tonic);
        assert_eq!(starts[0] % BEAT, BEAT / 2);
        assert_eq!(starts, [0, BEAT, 2 * BEAT].map(|it| it + starts[0]));
    });
}

#[test]
fn a_card_plays_on_through_a_jump_and_a_tempo_change_and_with_no_transport() {
    in_each_format_on_a_display(|desk| {
        let song = |playing, tempo_bpm, beats| {
            Some(Song {
                playing,
                tempo_bpm,
                beats,
                loop_beats: None,
            })
        };
        let mut player = Player::resuming(desk, &board(|it| it.follow_host = true));
        player.plugin.song = song(false, 60.0, 8.3);
        let tonic = player.turn(0);
        player.await_sound();
        player.plugin.song = song(true, 240.0, 1.7);
        let starts = assert_card_notes(&player.record(1.5), tonic);
        assert_eq!(starts[2] - starts[1], 12_000);

        player.plugin.song = None;
        let tonic = player.turn(1);
        let starts = assert_card_notes(&player.record_card(), tonic);
        assert_eq!(starts[2] - starts[1], 24_000);
    });
}
