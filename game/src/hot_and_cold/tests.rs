use super::*;
use crate::TopicLevel;
use crate::input::Action::{Choose, Erase, EraseAt};
use crate::input::Direction::{Down, Right, Up};
use crate::pool::{of_chords, tonic_of};
use crate::set_work::Deal;
use crate::testing::{act, passages, send, topic_levels};
use crate::topic::{Step, Topic};

fn with_secret(by_ear: bool, secret: Code) -> HotAndCold {
    let options = Options {
        by_ear,
        chords: ChordSet::Six,
        topic_level: None,
    };
    let game = HotAndCold::new(options, Some(Key::C_MAJOR), Dice::new(1));
    HotAndCold { secret, ..game }
}

pub(super) fn by_ear(chords: ChordSet, topic_level: Option<TopicLevel>, seed: u64) -> HotAndCold {
    let options = Options {
        by_ear: true,
        chords,
        topic_level,
    };
    HotAndCold::new(options, None, Dice::new(seed))
}

fn take_hint(game: &mut HotAndCold) {
    let mut out = send(game, &[Action::Hint]);
    while game.is_running() {
        game.tick(&mut out);
    }
}

pub(super) fn guess(game: &mut HotAndCold, code: Code) -> Effects {
    send(game, &code.map(Choose));
    send(game, &[Action::Submit])
}

/// The bass line of each passage, as pitch classes.
fn basses(out: &Effects) -> Vec<Vec<u8>> {
    let bass = |step: &Step| Some(step.pitches.first()?.midi() % 12);
    let lines = passages(out).into_iter().map(|it| it.steps.iter());
    lines.map(|it| it.filter_map(bass).collect()).collect()
}

#[test]
fn a_guess_can_be_changed_until_it_is_confirmed() {
    let mut game = with_secret(false, [0; 4]);
    send(&mut game, &[0, 1, 2, 3].map(Choose));
    send(&mut game, &[EraseAt(1), Choose(5), Erase, Choose(4)]);
    assert_eq!((game.guess(), game.rows.len()), (Some([0, 5, 2, 4]), 0));
    send(&mut game, &[Action::EraseAll]);
    assert_eq!((game.next_slot(), game.rows.len()), (Some(0), 0));
}

#[test]
fn the_cursor_alone_builds_changes_confirms_and_replays() {
    let mut game = with_secret(false, [0; 4]);
    let (go, ok) = (Action::Move, Action::Confirm);
    send(&mut game, &[ok, go(Right), ok, ok, ok]);
    send(&mut game, &[go(Up), go(Right), ok, go(Right), ok, ok]);
    assert_eq!(game.rows[0].guess, [0, 2, 1, 1]);
    let replay = send(&mut game, &[go(Up), go(Up), ok, go(Down), go(Down)]);
    assert_eq!(basses(&replay), [[0, 4, 2, 2]]);
    assert_eq!(game.cursor, Cursor::Symbol(0));
}

#[test]
fn each_guess_sounds_as_its_chords() {
    let mut game = with_secret(false, [0; 4]);
    assert_eq!(basses(&guess(&mut game, [0, 5, 3, 4])), [[0, 9, 5, 7]]);
}

#[test]
fn the_secret_is_shown_only_after_ten_misses() {
    let mut game = with_secret(false, [1, 0, 2, 5]);
    for _ in 0..TURNS {
        assert_eq!(game.view(None).solution, None);
        guess(&mut game, [4; 4]);
    }
    guess(&mut game, [1, 0, 2, 5]);
    assert_eq!(game.view(None).solution.unwrap().secret, [1, 0, 2, 5]);
    assert_eq!(game.rows.len(), TURNS);
    assert_eq!((game.result(), game.score()), (None, 0));
}

#[test]
fn the_original_never_plays_its_secret_early() {
    let (mut game, mut out) = (with_secret(false, [1, 0, 2, 5]), Effects::default());
    game.resume(&mut out);
    act(&mut game, Action::Replay, &mut out);
    assert!(out.cues.is_empty());
}

#[test]
fn the_first_two_levels_use_their_chords_and_start_on_the_tonic() {
    for (level, chords, secrets) in [
        (ChordSet::Three, "I IV V", 27),
        (ChordSet::Four, "I IV V vi", 64),
        (ChordSet::Six, "I ii iii IV V vi", 1296),
    ] {
        for seed in 0..20 {
            let game = by_ear(level, None, seed);
            let ids: Vec<_> = game.items.iter().map(|item| item.id()).collect();
            assert_eq!(ids.join(" "), chords);
            assert_eq!(game.possible().count(), secrets);
            assert!(game.is_coherent());
        }
    }
}

#[test]
fn by_ear_a_cadence_comes_first_and_each_further_listen_costs_two() {
    let (mut game, mut out) = (with_secret(true, [0, 5, 3, 4]), Effects::default());
    game.resume(&mut out);
    let opening = &basses(&out)[0];
    assert!(opening.len() > SLOTS && opening.ends_with(&[0, 9, 5, 7]));
    for _ in 0..2 {
        game.heard(&mut out);
        send(&mut game, &[Action::Replay, Action::Replay]);
    }
    game.resume(&mut out);
    guess(&mut game, [0; 4]);
    send(&mut game, &[Action::ReplayContext, Action::ReplayPart(0)]);
    guess(&mut game, [0, 5, 3, 4]);
    assert_eq!(game.result(), Some(10 * (11 - 2) - 2 * 2));
}

#[test]
fn only_the_first_guess_is_ear_practice_and_it_is_played_against_the_secret() {
    let mut game = with_secret(true, [0, 5, 3, 4]);
    let attempt = |asked: usize, said: usize| Attempt::new(game.items[asked], game.items[said], 6);
    let expected = [attempt(0, 0), attempt(5, 2), attempt(3, 3), attempt(4, 4)];
    assert_eq!(guess(&mut game, [0, 2, 3, 4]).attempts, expected);
    let mut ending = guess(&mut game, [0, 5, 3, 4]);
    game.heard(&mut ending);
    assert!(ending.attempts.is_empty());
    assert_eq!(basses(&ending), [[0, 9, 5, 7], [0, 4, 5, 7]]);
    let classic = guess(&mut with_secret(false, [0; 4]), [1; 4]);
    assert!(classic.attempts.is_empty());
}

#[test]
fn hints_solve_the_game_but_set_no_record() {
    let mut game = with_secret(true, [2, 5, 2, 1]);
    while !game.is_over() {
        take_hint(&mut game);
        assert!(send(&mut game, &[Action::Confirm]).attempts.is_empty());
    }
    assert!(game.is_won() && game.rows.len() <= 5);
    assert_eq!(game.result(), None);
}

#[test]
fn the_count_of_possible_secrets_is_given_on_request() {
    let mut game = with_secret(false, [2, 3, 4, 5]);
    guess(&mut game, [0, 0, 1, 1]);
    assert_eq!(game.possible_secrets(), None);
    send(&mut game, &[Action::Count]);
    assert_eq!(game.possible_secrets(), Some(256));
}

#[test]
fn a_chord_played_in_any_inversion_is_its_symbol() {
    let (mut game, mut out) = (with_secret(true, [0; 4]), Effects::default());
    assert!(!game.take_chord(&Chord::from(&[60, 62, 67][..]), &mut out));
    for chord in [[64, 67, 72], [60, 64, 69], [48, 69, 77], [62, 67, 71]] {
        assert!(game.take_chord(&Chord::from(&chord[..]), &mut out));
    }
    assert_eq!(game.guess(), Some([0, 5, 3, 4]));
}

#[test]
fn any_topic_of_short_sounds_gives_up_to_six_symbols() {
    for topic_level in topic_levels(pool::is_of_short_sounds) {
        let mut game = by_ear(ChordSet::Three, Some(topic_level), 2);
        assert!(game.is_coherent() && game.items[0].topic() == topic_level.topic);
        let secret = game.secret;
        assert_eq!(guess(&mut game, secret).attempts.len(), SLOTS);
        assert_eq!(game.result(), Some(100));
    }
}

#[test]
fn where_the_secret_starts_on_the_tonic_so_does_every_hint() {
    for (level, seed) in (0..30).flat_map(|it| [(ChordSet::Three, it), (ChordSet::Four, it)]) {
        let mut game = by_ear(level, None, seed);
        while !game.is_over() {
            take_hint(&mut game);
            assert_eq!(game.draft[0], Some(0));
            send(&mut game, &[Action::Confirm]);
        }
        assert!(game.is_won() && game.rows.len() <= 4);
    }
}

fn signs_of(topic: Topic, ids: &str) -> String {
    let item = |id| topic.item(id).unwrap();
    let items: Vec<_> = ids.split(' ').map(item).collect();
    let symbols = symbols::symbols(&items, tonic_of(&items, key_for(&items, 6)));
    let text = |it: &CodeSymbol| format!("{}{}", it.digit, SIGNS[it.sign]);
    Vec::from_iter(symbols.iter().map(text)).join(" ")
}

#[test]
fn a_chord_keeps_its_symbol_and_its_digit_is_its_degree() {
    for (ids, signs) in [
        ("I ii iii IV V vi", "1* 2+ 3! 4$ 5# 6>"),
        ("I IV V", "1* 4$ 5#"),
        ("I IV V vi", "1* 4$ 5# 6>"),
        ("i iv V VII", "1* 4$ 5# 7+"),
        ("I V V7 vi", "1* 5# 2+ 6>"),
    ] {
        assert_eq!(signs_of(Topic::FUNCTIONS, ids), signs);
    }
    assert_eq!(signs_of(Topic::DEGREES, "1 3 5"), "1* 3! 5#");
    assert_eq!(signs_of(Topic::INTERVALS, "M3 P5 P8"), "1* 2+ 3!");
}

#[test]
fn at_every_level_each_sound_can_be_typed_by_its_digit_and_its_symbol() {
    for (topic_level, seed) in
        topic_levels(pool::is_of_short_sounds).flat_map(|it| [(it, 1), (it, 2)])
    {
        let options = Options {
            topic_level: Some(topic_level),
            ..Options::default()
        };
        let game = HotAndCold::new(options, None, Dice::new(seed));
        let view = game.view(None);
        assert_eq!(view.symbols.len(), game.items.len());
        for (item, symbol) in view.symbols.iter().enumerate() {
            let digit = char::from_digit(symbol.digit as u32, 10).unwrap();
            let typed = [digit, SIGNS[symbol.sign]].map(|it| view.typed(it));
            assert_eq!(typed, [Some(item); 2]);
        }
    }
}

#[test]
fn set_work_ends_with_the_mark_of_its_first_guess() {
    let (topic, level) = (Topic::FUNCTIONS, 1);
    let deal = Deal {
        topic_level: TopicLevel { topic, level },
        chosen: of_chords(&["I", "IV", "V"]),
        count: 1,
        replays: Replays::default(),
        seed: 0,
    };
    let secret = of_chords(&["I", "IV", "V", "I"]);
    let mut game = HotAndCold::set_work(&deal, &[secret], 0, &mut Dice::new(0)).unwrap();
    guess(&mut game, [0, 2, 1, 0]);
    guess(&mut game, [0, 1, 2, 0]);
    assert_eq!(game.verdict(), "Your mark: 2 of 4");
}
