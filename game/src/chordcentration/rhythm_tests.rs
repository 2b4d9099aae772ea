use std::collections::BTreeSet;

use dsp::Drum;

use super::tests::{game, partner, pick, play_out};
use super::*;
use crate::assignment::{Answers, Task};
use crate::drill::Feedback;
use crate::testing::{passages, send, topic_levels};
use crate::topic::Item;
use crate::{Game, Kind, TopicLevel, cells};

fn dealt(topic: Topic, level: u8, seed: u64) -> Chordcentration {
    game(seed, |options| {
        options.topic_level = Some(TopicLevel { topic, level });
    })
}

fn sound(game: &Chordcentration, place: usize) -> Passage {
    passages(&send(&mut game.clone(), &[Action::Choose(place)]))[0].clone()
}

/// Where the snare is struck, in twenty-fourths of a crotchet.
fn snare(passage: &Passage) -> Vec<i32> {
    let hits = passage.hits().filter(|hit| hit.drum == Drum::Snare);
    Vec::from_iter(hits.map(|hit| (24.0 * hit.start_beats).round() as i32))
}

#[test]
fn every_level_fills_the_board_with_pairs_that_sound_like_each_other_and_like_no_other() {
    for (TopicLevel { topic, level }, seed) in topic_levels(|it| it == Topic::RHYTHMS).zip(0..) {
        let game = dealt(topic, level, seed);
        assert!(game.cards.len() == 24 && game.is_coherent());
        let sounds = Vec::from_iter((0..24).map(|place| sound(&game, place)));
        assert_eq!(BTreeSet::from_iter(sounds.iter().map(snare)).len(), 12);
        for (place, card) in sounds.iter().enumerate() {
            assert_eq!(*card, sounds[partner(&game, place)]);
            assert!(card.tempo_bpm.is_some() && card.tempo_bpm == sounds[0].tempo_bpm);
            assert!((card.beats() - sounds[0].beats()).abs() < 0.001);
            assert_eq!(snare(card)[0], 0);
        }
    }
}

#[test]
fn at_higher_levels_more_cards_differ_from_another_in_one_beat_only() {
    let near_misses = |level: u8| {
        let is_near = |a: &[Item], b: &[Item]| a.iter().zip(b).filter(|(a, b)| a != b).count() == 1;
        let on_board = |seed| {
            let cards = game(seed, |options| {
                let topic = Topic::RHYTHMS;
                (options.pairs, options.topic_level) = (6, Some(TopicLevel { topic, level }));
            })
            .cards;
            let patterns = || cards.iter().map(|card| &card.question.answer);
            patterns()
                .filter(|a| patterns().any(|b| is_near(a, b)))
                .count()
        };
        (0..20).map(on_board).sum::<usize>() * 100 / (20 * 12)
    };
    let percent = [4, 5, 12].map(near_misses);
    assert!(
        percent[0] + 15 < percent[1] && percent[1] < percent[2],
        "{percent:?}"
    );
    assert_eq!(percent[2], 100);
}

#[test]
fn any_two_chosen_cells_make_a_board_of_set_work() {
    let cells = Topic::RHYTHMS.items();
    for (index, &one) in cells.iter().enumerate() {
        for (&other, level) in cells[..index].iter().zip([1, 12].into_iter().cycle()) {
            let task = Task {
                items: vec![other, one],
                ..Task::new(Kind::Chordcentration, Topic::RHYTHMS, level)
            };
            assert_eq!(task.check(), Ok(()));
            let Some(Game::Chordcentration(game)) =
                task.round(Feedback::Given, 1, &Answers::default())
            else {
                panic!("no game")
            };
            let sounds = BTreeSet::from_iter((0..12).map(|place| snare(&sound(&game, place))));
            assert_eq!((sounds.len(), game.is_coherent()), (6, true), "{task:?}");
        }
    }
}

#[test]
fn a_face_shows_its_cells_unless_faces_are_off_and_moves_only_with_the_beat() {
    for (faces, tells) in [
        (Faces::Blank, (false, false)),
        (Faces::Colours, (true, false)),
        (Faces::ColoursAndNames, (true, true)),
    ] {
        let mut game = dealt(Topic::RHYTHMS, 12, 1);
        game.options.faces = faces;
        let steps = passages(&send(&mut game, &[Action::Choose(0)]))[0]
            .steps
            .len();
        let view = game.view(None);
        let CardView::FaceUp { items, .. } = view.cards[0] else {
            panic!("the card did not turn")
        };
        assert_eq!((items.is_some(), view.names_items), tells);
        let mut beats =
            Vec::from_iter((0..steps).map(|it| game.view(Some(it)).sounding.unwrap().1));
        beats.dedup();
        assert_eq!(beats, [0, 1, 2, 3]);
    }
}

#[test]
fn a_rhythm_is_counted_in_only_on_request_and_a_metre_never() {
    for (topic, is_counted_in) in [(Topic::RHYTHMS, true), (Topic::METRES, false)] {
        let mut game = dealt(topic, 1, 1);
        assert_eq!(sound(&game, 0).steps, game.cards[0].question.steps);
        game.options.reference_c = true;
        let lead_in = game.lead_in(0);
        assert_eq!(!lead_in.is_empty(), is_counted_in);
        assert!(lead_in.iter().all(|step| step.pitches.is_empty()));
    }
}

#[test]
fn two_short_tunes_in_one_metre_are_a_pair() {
    for (TopicLevel { topic, level }, seed) in topic_levels(|it| it == Topic::METRES).zip(0..) {
        let mut game = dealt(topic, level, seed);
        assert!(game.is_coherent());
        assert_eq!(
            game.cards.len(),
            2 * topic.level(level).unwrap().items.len()
        );
        for place in 0..game.cards.len() {
            let card = sound(&game, place);
            assert_ne!(card.steps, sound(&game, partner(&game, place)).steps);
            assert!(60.0 * card.beats() / card.tempo_bpm.unwrap() < 10.0);
        }
        let other = partner(&game, 0);
        pick(&mut game, 0);
        pick(&mut game, other);
        assert!(game.cards[0].matched);
    }
}

#[test]
fn the_computer_clears_a_board_of_rhythms_and_each_set_of_cells_has_one_record() {
    let mut solo = dealt(Topic::RHYTHMS, 12, 1);
    solo.options.opponent = Opponent::Nobody;
    assert!(play_out(solo, [Skill::Hard; 2]).result().unwrap() < 24);
    let table = |it: TopicLevel| dealt(it.topic, it.level, 1).record_table().unwrap().id;
    let tables = BTreeSet::from_iter(topic_levels(|it| it == Topic::RHYTHMS).map(table));
    assert_eq!(tables.len(), cells::sets().len());
}

#[test]
fn a_topic_that_no_card_can_hold_gives_the_original_game() {
    let unsuited = Vec::from_iter(topic_levels(|it| !Kind::Chordcentration.suits(it)));
    assert!(!unsuited.is_empty());
    for TopicLevel { topic, level } in unsuited {
        let (dealt, original) = (dealt(topic, level, 1), game(1, |_| {}));
        assert_eq!(
            (dealt.record_table(), &dealt.cards),
            (original.record_table(), &original.cards)
        );
    }
}
