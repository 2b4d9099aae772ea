use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::Dice;
use crate::drill::Recipe;
use crate::score::{Head, Length, Tone};
use crate::testing::{asked_in_bars, piece_of};
use crate::topic::{Question, Topic};

fn assert_adds_up(question: &Question) {
    let piece = piece_of(question);
    let scores = [&piece.score]
        .into_iter()
        .chain(&piece.original)
        .chain(&piece.patterns);
    for (score, part) in scores.flat_map(|it| it.parts.iter().map(move |part| (it, part))) {
        let ends = part
            .line
            .timed()
            .map(|(start, note)| start + note.value.length());
        let (ends, measures) = (BTreeSet::from_iter(ends), score.bars.measures());
        assert!(
            measures.iter().all(|it| ends.contains(&it.end)),
            "{score:?}"
        );
        assert_eq!(ends.last(), Some(&score.bars.length()), "{score:?}");
        assert_ne!(part.line.notes[0].head, Head::Rest);
    }
    let played: Length = question.steps.iter().map(|it| Length::near(it.beats)).sum();
    assert_eq!(played, piece.score.bars.length());
    assert!(question.is_coherent(), "{} notes", question.note_count());
}

#[test]
fn every_bar_of_every_level_adds_up() {
    for (_, questions) in asked_in_bars(|_| true, 60) {
        questions.iter().for_each(assert_adds_up);
    }
}

#[test]
fn any_items_that_a_teacher_picks_give_whole_bars_in_any_level() {
    let mut dice = Dice::new(16);
    for (level, _) in asked_in_bars(|_| true, 0) {
        for seed in 0..12 {
            let mut recipe = Recipe::from(&level);
            recipe.items = level.topic.items();
            dice.shuffle(&mut recipe.items);
            recipe.items.truncate(2 + dice.below(4));
            recipe.conditions.length = 1 + dice.below(8) as u8;
            for exercise in recipe.exercises(2, seed, seed) {
                assert_adds_up(&exercise.question);
                assert!(exercise.is_coherent());
            }
        }
    }
}

#[test]
fn rests_dots_ties_upbeats_and_triplets_come_as_the_levels_rise() {
    for topic in [Topic::RHYTHM_DICTATION, Topic::DICTATION] {
        let features = |number| {
            let exercises = Recipe::from(&topic.level(number).unwrap()).exercises(40, 1, 1);
            let scores = Vec::from_iter(exercises.iter().map(|it| &piece_of(&it.question).score));
            let notes = Vec::from_iter(scores.iter().flat_map(|it| &it.parts[0].line.notes));
            [
                notes
                    .iter()
                    .any(|it| it.value.is_dotted && it.value.length() < Length::CROTCHET),
                notes.iter().any(|it| it.is_tied),
                notes.iter().any(|it| it.value.is_triplet),
                scores.iter().any(|it| it.bars.upbeat > Length::ZERO),
            ]
        };
        assert_eq!(features(1), [false; 4], "{topic}");
        assert_eq!(
            features(if topic == Topic::DICTATION { 8 } else { 7 }),
            [true; 4],
            "{topic}"
        );
    }
}

fn midi(tone: &Tone) -> i32 {
    tone.pitch.unwrap().midi().into()
}

#[test]
fn a_tune_moves_mostly_by_step_lies_on_its_staff_and_ends_at_home() {
    for (level, questions) in asked_in_bars(Form::is_written, 60) {
        let scores = questions.iter().map(|it| &piece_of(it).score);
        let (mut steps, mut moves, mut tunes) = (0, 0, BTreeSet::new());
        for (score, key) in scores.filter_map(|it| Some((it, it.key?))) {
            for part in &score.parts {
                let (tones, clef) = (part.line.tones(), part.clef.unwrap());
                assert_eq!(
                    tones.last().unwrap().pitch.unwrap().name,
                    key.tonic,
                    "{}",
                    part.line
                );
                assert!(
                    part.line.pitches().all(|it| clef.ledger_lines(it) <= 3),
                    "{}",
                    part.line
                );
            }
            let tune = score.parts[0].line.tones();
            let leaps = Vec::from_iter(tune.windows(2).map(|it| midi(&it[1]) - midi(&it[0])));
            assert!(leaps.iter().all(|it| it.abs() <= 12 && it.abs() != 6));
            steps += leaps.iter().filter(|it| matches!(it.abs(), 1 | 2)).count();
            moves += leaps.len();
            tunes.insert((leaps, score.onsets()));
        }
        let name = format!("{} {}", level.topic, level.number);
        assert!(2 * steps >= moves, "{name}: {steps} steps in {moves}");
        assert!(
            moves == 0 || tunes.len() >= 54,
            "{name}: {} tunes",
            tunes.len()
        );
    }
}

#[test]
fn two_parts_agree_where_they_strike_together_and_never_cross_or_move_in_fifths_or_octaves() {
    for level in Topic::TWO_PART.levels() {
        for exercise in Recipe::from(&level).exercises(80, 5, 5) {
            let parts = &piece_of(&exercise.question).score.parts;
            let [tune, bass] = [0, 1].map(|part| parts[part].line.tones());
            let over = |low: &Tone| tune.iter().rfind(|it| it.start <= low.start).unwrap();
            let apart = |low: &Tone| midi(over(low)) - midi(low);
            let text = format!("{} over {}", parts[0].line, parts[1].line);
            for low in &bass {
                assert!(
                    apart(low) >= 0 && [0, 3, 4, 7, 8, 9].contains(&(apart(low) % 12)),
                    "{text}"
                );
            }
            for pair in bass.windows(2) {
                let [from, to] = [0, 1].map(|it| apart(&pair[it]) % 12);
                let moves = (midi(&pair[1]) - midi(&pair[0])) % 12 != 0;
                assert!(!(moves && from == to && matches!(to, 0 | 7)), "{text}");
            }
        }
    }
}

#[test]
fn a_change_is_of_one_note_and_is_what_and_where_its_answer_says() {
    let is_changed = |form| matches!(form, Form::PlayedTwice | Form::AgainstScore);
    for question in asked_in_bars(is_changed, 48).iter().flat_map(|it| &it.1) {
        let Piece {
            score, original, ..
        } = piece_of(question);
        let [now, before] = [score, original.as_ref().unwrap()].map(|it| it.parts[0].line.tones());
        assert_eq!(now.len(), before.len());
        let differences = now.iter().zip(&before).filter_map(|(now, before)| {
            let what = match (now.start == before.start, midi(now) == midi(before)) {
                (true, true) => return None,
                (true, false) => "pitch",
                (false, true) => "rhythm",
                (false, false) => "both",
            };
            Some(format!("{what}-{}", score.bars.bar_of(now.start) + 1))
        });
        assert_eq!(Vec::from_iter(differences), [question.answer[0].id()]);
    }
}

#[test]
fn only_the_right_pattern_has_the_onsets_that_are_played() {
    for (level, questions) in asked_in_bars(|form| form == Form::Pick, 48) {
        let choices = Recipe::from(&level).choices();
        for question in &questions {
            let Piece {
                score, patterns, ..
            } = piece_of(question);
            let fitting = choices
                .iter()
                .zip(patterns)
                .filter(|it| it.1.onsets() == score.onsets());
            assert_eq!(Vec::from_iter(fitting.map(|it| *it.0)), question.answer);
        }
    }
}

/// By how many points a guesser beats chance, who has learnt which answer goes with each `sign`.
fn advantage(questions: &[Question], choices: usize, sign: &dyn Fn(&Question) -> String) -> f32 {
    let (learnt, fresh) = questions.split_at(questions.len() / 2);
    let mut seen = BTreeMap::<String, BTreeMap<_, usize>>::new();
    for question in learnt {
        *(seen
            .entry(sign(question))
            .or_default()
            .entry(question.answer[0]))
        .or_default() += 1;
    }
    let score = |question: &Question| match seen.get(&sign(question)) {
        Some(answers) => {
            let commonest = answers.iter().max_by_key(|it| it.1).unwrap();
            f32::from(*commonest.0 == question.answer[0])
        }
        None => 1.0 / choices as f32,
    };
    100.0 * (fresh.iter().map(score).sum::<f32>() / fresh.len() as f32 - 1.0 / choices as f32)
}

#[test]
fn neither_the_length_the_speed_the_key_nor_what_is_printed_tells_the_answer() {
    let seconds = |it: &Question| {
        let crotchets: f32 = it.context.iter().chain(&it.steps).map(|it| it.beats).sum();
        (crotchets * 60.0 / it.crotchets_per_minute().unwrap())
            .round()
            .to_string()
    };
    let speed = |it: &Question| (piece_of(it).beats_per_minute / 4).to_string();
    let key = |it: &Question| it.key.to_string();
    let busiest_bar = |it: &Question| {
        let piece = piece_of(it);
        let Some(printed) = piece.original.as_ref().or(piece.patterns.first()) else {
            return String::new();
        };
        let mut counts = [0; 4];
        printed
            .onsets()
            .iter()
            .for_each(|&it| counts[printed.bars.bar_of(it)] += 1);
        format!("{:?}", (0..4).max_by_key(|&bar| counts[bar]))
    };
    let signs: [&dyn Fn(&Question) -> String; 4] = [&seconds, &speed, &key, &busiest_bar];
    let mut worst = 0.0_f32;
    for (level, questions) in asked_in_bars(|form| !form.is_marked_by_note(), 600) {
        for (index, sign) in signs.iter().enumerate() {
            let points = advantage(&questions, level.items.len(), sign);
            assert!(
                points < 10.0,
                "{} {}, sign {index}: {points}",
                level.topic,
                level.number
            );
            worst = worst.max(points);
        }
    }
    println!("at most {worst:.1} points above chance");
}

#[test]
fn a_short_paper_repeats_no_piece_and_shares_none_with_another_level() {
    let scores = |topic: Topic, level, seed| {
        let pieces = Recipe::from(&topic.level(level).unwrap()).pieces(4, seed);
        Vec::from_iter(
            pieces
                .unwrap()
                .iter()
                .map(|it| format!("{:?}", it.piece.score)),
        )
    };
    for seed in 0..20 {
        assert_eq!(
            BTreeSet::from_iter(scores(Topic::RHYTHM_DICTATION, 1, seed)).len(),
            4
        );
        let [upper, lower] = [1, 3].map(|level| scores(Topic::TWO_PART, level, seed));
        assert_ne!(upper[0], lower[0]);
    }
}
