use super::tests::{by_ear, guess};
use super::*;
use crate::cue::{Passage, Reveal};
use crate::testing::{passages, send, topic_levels};
use crate::topic::Topic;
use crate::{Kind, TopicLevel};

fn rhythms(level: u8) -> HotAndCold {
    let topic = Topic::RHYTHMS;
    by_ear(ChordSet::Three, Some(TopicLevel { topic, level }), 2)
}

fn seconds(passage: &Passage) -> f32 {
    60.0 * passage.beats() / passage.tempo_bpm.unwrap()
}

#[test]
fn a_guess_is_a_bar_in_the_time_and_tempo_of_the_secret_whatever_cells_it_has() {
    for TopicLevel { level, .. } in topic_levels(|it| it == Topic::RHYTHMS) {
        let mut game = rhythms(level);
        game.secret = [0, 1, 2, 2];
        let secret = game.passage(&game.secret);
        for symbol in 0..game.items.len() {
            let out = guess(&mut game, [symbol; SLOTS]);
            let row = passages(&out)[0];
            assert_eq!(row.tempo_bpm, secret.tempo_bpm);
            assert!((seconds(row) - seconds(&secret)).abs() < 0.001);
            let steps = 0..row.steps.len();
            let mut slots = Vec::from_iter(steps.map(|it| game.view(Some(it)).sounding.unwrap().1));
            slots.dedup();
            assert_eq!(slots, [0, 1, 2, 3]);
        }
    }
}

#[test]
fn a_hidden_bar_is_counted_in_each_time_and_every_passage_has_its_tempo() {
    let (mut game, mut out) = (rhythms(7), Effects::default());
    game.secret = [0, 1, 2, 3];
    game.resume(&mut out);
    game.heard(&mut out);
    let (again, bar) = (
        send(&mut game, &[Action::Replay]),
        game.passage(&game.secret),
    );
    assert_eq!(passages(&again), passages(&out));
    assert_eq!(passages(&out)[0].reveal, Reveal::Nothing);
    assert!((seconds(passages(&out)[0]) - 2.0 * seconds(&bar)).abs() < 0.001);
    out.cues
        .extend(send(&mut game, &[Action::ReplayContext]).cues);
    guess(&mut game, [0; SLOTS]);
    out.cues.extend(guess(&mut game, [0, 1, 2, 3]).cues);
    game.heard(&mut out);
    assert_eq!(passages(&out).len(), 4);
    assert!(
        passages(&out)
            .iter()
            .all(|it| it.tempo_bpm == bar.tempo_bpm)
    );
}

#[test]
fn white_keys_enter_cells_which_are_announced_by_name_as_is_a_hint() {
    let mut game = rhythms(1);
    let mut out = send(&mut game, &[52, 49, 53, 48].map(Action::Note));
    assert_eq!(out.announcements, ["Slot 1: ti-ti.", "Slot 2: ta."]);
    assert_eq!(game.key_legend(50), Some('2'));
    send(&mut game, &[Action::Hint]);
    game.tick(&mut out);
    let names = game
        .guess()
        .unwrap()
        .map(|it| game.items[it].id())
        .join(", ");
    assert_eq!(
        out.announcements[2],
        format!("The hint is {names}. Is that your guess?")
    );
}

#[test]
fn a_topic_that_no_symbol_can_hold_gives_the_original_game_and_no_saved_one() {
    for level in topic_levels(|it| !Kind::HotAndCold.suits(it)) {
        let [mut game, original] = [Some(level), None].map(|it| by_ear(ChordSet::Four, it, 1));
        assert_eq!(
            (game.record_table(), &game.items),
            (original.record_table(), &original.items)
        );
        game.items = vec![level.topic.items()[0]; 4];
        assert!(!game.is_coherent());
    }
}
