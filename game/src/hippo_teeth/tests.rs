use super::*;
use crate::cue::Cue;
use crate::input::Direction::{Left, Right};
use crate::testing::{passages, send, topic_levels};
use crate::topic::{Attempt, Topic};

const JUST_SPRAYED_AT_V: Option<Cloud> = Some(Cloud {
    column: 2,
    height: 0,
});

pub(super) fn new_game(by_ear: bool, key: Option<Key>, seed: u64) -> HippoTeeth {
    let options = Options {
        mode: Mode::by_ear_if(by_ear),
        ..Options::default()
    };
    HippoTeeth::new(options, &[], key, Dice::new(seed))
}

/// A game at the first moment of hunting, with the worm at tooth 0 and the tongue at tooth 2.
fn hunting(by_ear: bool, seed: u64) -> HippoTeeth {
    let mut game = new_game(by_ear, None, seed);
    until_hunting(&mut game);
    (game.worm.tooth, game.tongue) = (0, 2);
    game
}

fn until_hunting(game: &mut HippoTeeth) -> Effects {
    let mut out = Effects::default();
    while game.phase != Phase::Hunting {
        game.tick(&mut out);
        game.heard(&mut out);
    }
    out
}

fn steps(game: &mut HippoTeeth, count: u32) -> Effects {
    let mut out = Effects::default();
    (0..count * game.options.ticks_per_step()).for_each(|_| game.tick(&mut out));
    out
}

/// Sprays a tooth and waits for the cloud to end.
fn spray(game: &mut HippoTeeth, tooth: usize) -> Effects {
    let mut out = send(game, &[Action::Choose(tooth)]);
    while game.cloud.is_some() {
        game.tick(&mut out);
    }
    out
}

fn catch_worm(game: &mut HippoTeeth) -> Effects {
    game.tongue = (game.worm.tooth + 1) % TEETH;
    game.teeth = [Life::WHOLE_TOOTH; TEETH];
    spray(game, game.worm.tooth);
    until_hunting(game)
}

fn lives(game: &HippoTeeth) -> [f32; TEETH] {
    game.teeth.map(Life::points)
}

#[test]
fn nothing_is_eaten_or_sprayed_during_the_intro() {
    let mut game = new_game(false, None, 1);
    send(&mut game, &[Action::Confirm]);
    steps(&mut game, 10);
    assert_eq!(lives(&game), [400.0; 3]);
    assert_eq!(game.cloud, None);
    assert_eq!(game.view().worm, None);
}

#[test]
fn the_vet_has_three_places_and_every_tap_counts_at_once() {
    let mut game = hunting(false, 1);
    let places = [Left, Left, Right, Right, Right].map(|direction| {
        send(&mut game, &[Action::Move(direction)]);
        game.vet
    });
    assert_eq!(places, [0, 0, 1, 2, 2]);
}

#[test]
fn the_worm_eats_two_and_a_half_a_step_six_times_a_second_and_the_game_beeps() {
    let (mut game, mut out) = (hunting(false, 1), Effects::default());
    (0..ticks(1000)).for_each(|_| game.tick(&mut out));
    assert_eq!(lives(&game), [385.0, 400.0, 400.0]);
    assert_eq!(out.cues, vec![Cue::Jingle(Jingle::Beep(Key::C_MAJOR)); 2]);
}

#[test]
fn the_slow_speed_takes_fewer_steps() {
    let (mut game, mut out) = (hunting(false, 1), Effects::default());
    game.options.slow = true;
    (0..ticks(2000)).for_each(|_| game.tick(&mut out));
    assert_eq!(game.steps(), 7);
}

#[test]
fn each_hundred_lost_removes_a_row_and_the_last_ends_the_game() {
    let mut game = hunting(false, 1);
    for rows in [4, 3, 2, 1] {
        steps(&mut game, 39);
        assert_eq!((game.teeth[0].rows(), game.is_over()), (rows, false));
        steps(&mut game, 1);
        assert_eq!(game.teeth[0].rows(), rows - 1);
    }
    assert!(game.is_over());
    assert_eq!(game.view().expression, Expression::Tears);
}

#[test]
fn a_row_falls_after_a_bonus_stage_although_the_hundred_is_missed() {
    let mut game = hunting(false, 1);
    game.bonus_ticks = 11;
    steps(&mut game, 40);
    assert_eq!((lives(&game)[0], game.teeth[0].rows()), (301.5, 4));
    let out = steps(&mut game, 1);
    assert_eq!((lives(&game)[0], game.teeth[0].rows()), (299.0, 3));
    assert!(out.cues.contains(&Cue::Jingle(Jingle::Bite)));
    assert_eq!(game.view().expression, Expression::Wince);
}

#[test]
fn one_cloud_at_a_time_rises_four_steps_in_the_column_where_it_was_sprayed() {
    let mut game = hunting(false, 1);
    send(&mut game, &[Action::Choose(1)]);
    for height in 0..4 {
        send(&mut game, &[Action::Choose(0)]);
        assert_eq!(game.cloud, Some(Cloud { column: 1, height }));
        steps(&mut game, 1);
    }
    assert_eq!((game.cloud, game.score, lives(&game)[1]), (None, 0, 400.0));
}

#[test]
fn the_tongue_stops_a_cloud_and_stays() {
    for seed in 0..10 {
        let mut game = hunting(false, seed);
        game.tongue = 0;
        send(&mut game, &[Action::Choose(0)]);
        send(&mut game, &[Action::Point(2)]);
        steps(&mut game, 4);
        assert_eq!((game.score, game.view().tongue), (0, Some(0)));
    }
}

#[test]
fn two_times_in_three_the_tongue_moves_to_where_the_vet_is_now() {
    let mut ends_at = [0; TEETH];
    for seed in 0..3000 {
        let mut game = hunting(false, seed);
        send(&mut game, &[Action::Choose(1)]);
        steps(&mut game, 3);
        send(&mut game, &[Action::Point(0)]);
        steps(&mut game, 1);
        ends_at[game.tongue] += 1;
    }
    let [at_vet, at_cloud, _] = ends_at;
    assert!(
        (1920..2080).contains(&at_vet) && at_cloud == 0,
        "{ends_at:?}"
    );
}

#[test]
fn a_worm_scores_a_point_and_the_next_appears_at_any_tooth() {
    let (mut game, mut appeared) = (hunting(false, 1), [0; TEETH]);
    for _ in 0..300 {
        catch_worm(&mut game);
        appeared[game.view().worm.unwrap()] += 1;
    }
    assert_eq!(game.score, 300);
    assert_eq!(game.view().expression, Expression::Grin);
    assert!(appeared.iter().all(|&count| count > 70), "{appeared:?}");
}

#[test]
fn every_fifteenth_worm_brings_seventeen_seconds_of_slow_eating() {
    let mut game = hunting(false, 1);
    for _ in 0..2 {
        for to_go in (1..=WORMS_PER_BONUS).rev() {
            assert_eq!(game.view().bonus, Bonus::WormsToGo(to_go));
            catch_worm(&mut game);
        }
        assert_eq!(game.view().bonus, Bonus::SecondsLeft(17));
        game.teeth = [Life::WHOLE_TOOTH; TEETH];
        steps(&mut game, 17 * 6 - 1);
        assert_eq!(lives(&game)[game.worm.tooth], 299.0);
        assert!(game.is_bonus());
        steps(&mut game, 1);
    }
}

#[test]
fn the_teeth_ring_as_tonic_subdominant_and_dominant() {
    for (tooth, root) in [0, 5, 7].into_iter().enumerate() {
        let mut game = hunting(false, 1);
        game.tongue = (tooth + 1) % TEETH;
        let out = spray(&mut game, tooth);
        assert_eq!(passages(&out)[0].steps[0].pitches[0].midi() % 12, root);
        assert!(out.attempts.is_empty());
    }
}

#[test]
fn a_chord_played_on_midi_sprays_its_tooth() {
    let mut game = hunting(false, 1);
    assert!(game.take_chord(&Chord::from(&[59, 62, 67][..]), &mut Effects::default()));
    assert_eq!(game.cloud, JUST_SPRAYED_AT_V);
}

#[test]
fn by_ear_eating_and_spraying_wait_for_the_cadence_and_the_chord() {
    let (mut game, mut out) = (hunting(true, 1), Effects::default());
    game.resume(&mut out);
    for _ in ["cadence", "chord"] {
        send(&mut game, &[Action::Choose(2)]);
        steps(&mut game, 30);
        assert_eq!(game.cloud, None);
        assert_eq!(game.worm.unseen_damage, Life::default());
        game.heard(&mut out);
    }
    let lengths: Vec<_> = passages(&out).iter().map(|it| it.steps.len()).collect();
    assert!(matches!(lengths[..], [5, 1]), "{lengths:?}");
    assert_eq!(game.cloud, JUST_SPRAYED_AT_V);
}

#[test]
fn by_ear_the_damage_shows_only_when_the_worm_is_found() {
    let mut game = hunting(true, 1);
    let out = steps(&mut game, 56);
    assert_eq!(lives(&game), [400.0; 3]);
    assert_eq!(game.view().worm, None);
    assert_eq!(game.view().tongue, None);
    assert_eq!(game.view().expression, Expression::Calm);
    assert!(!out.cues.contains(&Cue::Jingle(Jingle::Bite)));
    spray(&mut game, 0);
    assert_eq!((lives(&game), game.score), ([250.0, 400.0, 400.0], 1));
}

#[test]
fn by_ear_a_hidden_worm_can_finish_a_tooth() {
    let mut game = hunting(true, 1);
    steps(&mut game, 160);
    assert!(game.is_over());
    assert_eq!(game.view().worm, Some(0));
    assert_eq!(lives(&game)[0], 0.0);
}

#[test]
fn by_ear_a_wrong_spray_costs_fifty_and_only_the_first_spray_counts() {
    let mut game = hunting(true, 1);
    let wrong = spray(&mut game, 2);
    let attempt = Attempt::new(game.items[0], game.items[2], 3);
    assert_eq!(wrong.attempts, [attempt]);
    assert_eq!(lives(&game), [400.0, 400.0, 350.0]);
    assert!(spray(&mut game, 0).attempts.is_empty());
    assert_eq!((game.worms_caught, game.score), (1, 0));
}

#[test]
fn by_ear_the_worm_eats_on_through_a_replay() {
    let mut game = hunting(true, 1);
    for input in [Action::Replay, Action::ReplayContext] {
        assert_eq!(passages(&send(&mut game, &[input])).len(), 1);
        steps(&mut game, 2);
    }
    assert_eq!(game.worm.unseen_damage, Life::of(10));
}

#[test]
fn by_ear_keys_and_voicings_vary_as_the_score_grows_but_never_to_a_six_four() {
    let mut game = hunting(true, 1);
    let (mut keys, mut inverted) = (0, 0);
    for _ in 0..200 {
        let before = game.key;
        let cadences = passages(&catch_worm(&mut game)).len() - 1;
        assert_eq!(cadences, usize::from(game.key != before));
        keys += cadences;
        let root = game.key.pitch_class() + [0, 5, 7][game.worm.tooth];
        let above_root = (game.worm.call.steps[0].pitches[0].midi() - root) % 12;
        assert!(above_root == 0 || above_root == 4 && game.score >= 10);
        inverted += usize::from(above_root == 4);
    }
    assert!(keys == 40 && inverted > 30, "{keys} {inverted}");
}

#[test]
fn a_fixed_key_never_changes() {
    let mut game = new_game(true, Some(Key::MAJORS[3]), 1);
    until_hunting(&mut game);
    (0..12).for_each(|_| drop(catch_worm(&mut game)));
    assert_eq!(game.worm.call.key, Key::MAJORS[3]);
}

#[test]
fn a_topics_teeth_are_the_three_most_confused_items() {
    for topic_level in topic_levels(|it| pool::is_of_short_sounds(it) && it != Topic::RHYTHMS) {
        let options = Options {
            mode: Mode::ByEar,
            slow: false,
            topic_level: Some(topic_level),
        };
        let confused: Vec<_> = topic_level.level().items.into_iter().rev().collect();
        let mut game = HippoTeeth::new(options, &confused, None, Dice::new(1));
        let [a, b, c] = game.items;
        assert!(a != b && b != c && a != c, "{topic_level:?}");
        assert!(confused.iter().take(3).all(|item| [a, b, c].contains(item)));
        until_hunting(&mut game);
        catch_worm(&mut game);
        assert_eq!(game.worm.call.answer, [game.items[game.worm.tooth]]);
    }
}
