//! Rhythms in a song.

use app::{Command, NewGame};
use game::Game;
use game::drill::{Drill, Recipe};
use game::input::Action;
use game::score::Length;
use game::topic::{Question, Topic};
use game::work::{Take, Work};
use support::crotchets_to_first_bar;
use support::display::Desk;
use support::tour::exercise;

use crate::rig::{Instance, Song, in_each_format_on_a_display};
use crate::scene::{self, Player};

/// A drum pad's snare, which makes no sound here.
const SNARE: u8 = 38;

fn drill(player: &mut Player) -> Drill {
    match scene::session(&mut player.plugin).game() {
        Some(Game::Drill(drill)) => Drill::clone(drill),
        other => panic!("not a drill: {other:?}"),
    }
}

/// Starts the song, and then a take. Returns the sample of the tape at which its passage began.
fn start(desk: &Desk, level: u8, tempo_bpm: f64) -> (Player<'_>, Question, usize) {
    const FIRST_BEAT: f64 = 0.37;
    let state = scene::state(|session| {
        session.change_settings(|it| (it.follow_host, it.midi_answers_during_song) = (true, true));
        let recipe = Recipe::from(&Topic::RHYTHMS.level(level).unwrap());
        session.run(Command::Start(NewGame::Drill(recipe)));
        session.run(Command::Act(Action::SkipIntroductions));
    });
    let mut player = Player::resuming(desk, &state);
    let question = exercise(&drill(&mut player)).question;
    player.plugin.cut();
    player.plugin.song = Some(Song {
        playing: true,
        tempo_bpm,
        beats: FIRST_BEAT,
        loop_beats: None,
    });
    player.plugin.strike(2000, SNARE, 100);
    player.await_sound();
    let sound = player.plugin.tape.first_sound().unwrap() as f64;
    let crotchet = Instance::SAMPLE_RATE * 60.0 / tempo_bpm;
    let beat = ((FIRST_BEAT + sound / crotchet).round() - FIRST_BEAT) * crotchet;
    let lag = sound - beat.round();
    assert!(
        (0.0..=player.plugin.latency() as f64).contains(&lag),
        "{lag}"
    );
    (player, question, beat.round() as usize)
}

fn await_take(player: &mut Player) -> Take {
    for _ in 0..40 {
        player.record(0.3);
        if let Some(Work::Tapped(take)) = drill(player)
            .marked()
            .first()
            .and_then(|it| it.work.clone())
        {
            return take;
        }
    }
    panic!("nothing was marked");
}

#[test]
fn a_rhythm_is_drummed_and_tapped_back_on_the_songs_beats() {
    in_each_format_on_a_display(|desk| {
        const CROTCHET: f64 = 16_000.0;
        let (mut player, question, began) = start(desk, 2, 180.0);
        let score = &question.piece.as_ref().unwrap().score;
        let [heard, tapped] = [false, true].map(|it| crotchets_to_first_bar(&question, it));
        let sample = |start: f64, place: Length| {
            began + ((start + f64::from(place.crotchets())) * CROTCHET) as usize
        };
        let now = player.plugin.tape.left.len();
        for onset in score.onsets() {
            player
                .plugin
                .strike(sample(tapped, onset) - now, SNARE, 100);
        }
        let tape = player.record(tapped * CROTCHET / Instance::SAMPLE_RATE);

        let latency = player.plugin.latency();
        let semiquavers = (0..score.bars.length().ticks())
            .step_by(6)
            .map(Length::of_ticks);
        let is_struck = |&place: &Length| {
            let at = sample(heard, place);
            let [before, after] = [at - 240, at + latency];
            let [before, after] = [before, after].map(|it| ears::rms(&tape.left[it..][..240]));
            after > 0.01 && after > 3.0 * before
        };
        assert_eq!(
            Vec::from_iter(semiquavers.filter(is_struck)),
            score.onsets()
        );

        let take = await_take(&mut player);
        let marks = take.marks(score);
        assert_eq!(take.crotchet_us, 333_333);
        assert!(
            marks.is_faultless() && marks.offset_ms.abs() <= 1,
            "{marks:?}"
        );
    });
}

// Only X11 repeats a key by letting it up and pressing it again.
#[cfg(target_os = "linux")]
#[test]
fn a_held_key_is_one_tap() {
    in_each_format_on_a_display(|desk| {
        let (mut player, question, _) = start(desk, 3, 240.0);
        player.record((crotchets_to_first_bar(&question, false) + 1.0) / 4.0);
        desk.hold('f', true);
        let take = await_take(&mut player);
        desk.hold('f', false);
        assert_eq!(take.taps_ms.len(), 1, "{take:?}");
    });
}
