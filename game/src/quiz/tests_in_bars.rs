use dsp::Drum;

use super::*;
use crate::cue::Passage;
use crate::drill::Recipe;
use crate::piece::{Form, Given, Piece};
use crate::score::{Length, Line};
use crate::testing::{asked_in_bars, passages, piece_of, send};
use crate::topic::Topic;

/// A quiz of one question for each level whose form `suits`, and its piece.
fn quizzes(suits: fn(Form) -> bool) -> impl Iterator<Item = (Quiz, Piece)> {
    let levels = asked_in_bars(suits, 0).into_iter().map(|it| it.0);
    levels.filter(|it| it.topic.suits_a_room()).map(|level| {
        let exercises = Recipe::from(&level).exercises(1, level.number.into(), 0);
        let piece = piece_of(&exercises[0].question).clone();
        (
            Quiz::new(exercises, Teams::default(), Naming::default()),
            piece,
        )
    })
}

fn played(quiz: &mut Quiz, action: Action) -> Passage {
    passages(&send(quiz, &[action]))[0].clone()
}

fn stage(quiz: &Quiz, step: usize) -> Stage {
    let view = quiz.view(Naming::default(), Some(step)).unwrap();
    view.piece.unwrap().stage.unwrap()
}

fn strokes(passage: &Passage, drum: Drum) -> usize {
    passage.hits().filter(|hit| hit.drum == drum).count()
}

#[test]
fn a_piece_is_played_at_its_own_tempo_and_followed_only_by_the_bar_until_it_is_revealed() {
    for (mut quiz, piece) in quizzes(|_| true) {
        let passage = played(&mut quiz, Action::Next);
        assert_eq!(passage.tempo_bpm, Some(piece.crotchets_per_minute()));
        assert_eq!(passage.reveal, Reveal::Nothing);
        let measures = piece.score.bars.measures();
        for step in 0..passage.steps.len() {
            let view = quiz.view(Naming::default(), Some(step)).unwrap();
            assert!(
                view.piece.unwrap().revealed.is_none() && view.exercise.sounding_part.is_none()
            );
            if let Stage::Piece(at) | Stage::Original(at) | Stage::Clapping(at) = stage(&quiz, step)
            {
                assert!(measures.iter().any(|it| it.start == at));
                assert!(piece.form != Form::Counted || at == Length::ZERO);
            }
        }
        let passage = played(&mut quiz, Action::Next);
        let lit = Vec::from_iter((0..passage.steps.len()).map(|step| stage(&quiz, step)));
        assert!((piece.score.onsets().iter()).all(|&it| lit.contains(&Stage::Piece(it))));
    }
}

#[test]
fn a_room_claps_to_clicks_after_a_count_in_and_hears_a_rhythm_at_sight_only_afterwards() {
    for (mut quiz, piece) in quizzes(Form::is_tapped) {
        let (bars, notes) = (piece.score.bars, piece.score.onsets().len());
        for action in [Action::Next, Action::ReplaySlowly] {
            let passage = played(&mut quiz, action);
            let heard = if piece.form == Form::TapBack {
                notes
            } else {
                0
            };
            assert_eq!(strokes(&passage, Drum::Snare), heard);
            let stages = Vec::from_iter((0..passage.steps.len()).map(|step| stage(&quiz, step)));
            let start = stages
                .iter()
                .position(|it| matches!(it, Stage::Clapping(_)))
                .unwrap();
            let beat_before = |it: &std::ops::Range<Length>| {
                it.contains(&bars.place_in_bar(Length::of_ticks(-1)))
            };
            let last_count = bars.metre.beats().iter().position(beat_before).unwrap() + 1;
            assert_eq!(stages[start - 1], Stage::CountIn(last_count));
            let clapped = Passage::new(passage.steps[start..].to_vec(), Reveal::Nothing);
            assert_eq!(strokes(&clapped, Drum::Bell), usize::from(bars.count));
        }
        assert_eq!(
            strokes(&played(&mut quiz, Action::Next), Drum::Snare),
            notes
        );
    }
}

#[test]
fn a_room_sings_at_sight_before_the_tune_is_played() {
    for (mut quiz, piece) in quizzes(Form::is_sung) {
        let notes = |passage: Passage| passage.notes().count();
        let (cadence, tune) = (16, piece.sung_notes().len());
        assert_eq!(notes(played(&mut quiz, Action::Next)), cadence + 1);
        assert_eq!(notes(played(&mut quiz, Action::Next)), tune);
    }
}

#[test]
fn the_key_alone_never_plays_the_piece() {
    for (mut quiz, piece) in quizzes(|_| true) {
        let view = quiz.view(Naming::default(), None).unwrap();
        let chords = if view.offers(Action::ReplayContext) {
            // A singer gets the first note too.
            4 + usize::from(piece.form.is_sung())
        } else {
            0
        };
        let out = send(&mut quiz, &[Action::ReplayContext]);
        let steps = passages(&out).into_iter().flat_map(|it| &it.steps);
        assert_eq!(steps.filter(|it| !it.pitches.is_empty()).count(), chords);
        assert_eq!(quiz.question().unwrap().1, Phase::Unheard);
    }
}

#[test]
fn each_pattern_can_be_heard_once_the_answer_is_out() {
    for (mut quiz, piece) in quizzes(|form| form == Form::Pick) {
        assert_eq!(send(&mut quiz, &[Action::Audition(0)]).cues, []);
        let out = send(&mut quiz, &[Action::Next; 2]);
        let letter = Piece::letter(piece.heard_pattern().unwrap());
        assert_eq!(out.announcements, [format!("It was Pattern {letter}.")]);
        for (choice, pattern) in piece.patterns.iter().enumerate() {
            let passage = played(&mut quiz, Action::Audition(choice));
            assert_eq!(strokes(&passage, Drum::Snare), pattern.onsets().len());
        }
    }
}

#[test]
fn the_changed_note_is_found_in_the_bar_that_the_answer_names() {
    for (level, questions) in asked_in_bars(|_| true, 8) {
        for question in questions {
            let (piece, id) = (piece_of(&question), question.answer[0].id());
            let Some(difference) = piece.difference() else {
                assert_ne!(level.topic, Topic::CHANGES);
                continue;
            };
            let (start, _) = piece.score.parts[0]
                .line
                .timed()
                .nth(difference.notes.start)
                .unwrap();
            let words = difference.in_words(Naming::default());
            let kind = if words.contains("in place of") {
                "pitch"
            } else {
                "rhythm"
            };
            assert_eq!(id, format!("{kind}-{}", piece.score.bars.bar_of(start) + 1));
        }
    }
}

/// Sheets and the projector draw an open question from nothing else.
#[test]
fn what_is_given_stays_the_same_whatever_is_played() {
    let is_read = |form| matches!(form, Form::Sung(it) if it.is_read());
    for (level, questions) in asked_in_bars(|form| form != Form::TapAtSight, 4) {
        if level.topic.form(&level.conditions).is_some_and(is_read) {
            continue;
        }
        for pair in questions.windows(2) {
            let (piece, other) = (piece_of(&pair[0]), piece_of(&pair[1]));
            let mut changed = piece.clone();
            for part in &mut changed.score.parts {
                let first = part.line.notes.iter().find(|it| it.head.pitch().is_some());
                part.line = Line {
                    notes: first.into_iter().copied().collect(),
                };
            }
            assert_eq!(changed.given(), piece.given(), "{level:?}");
            match piece.form {
                Form::Counted => assert_eq!(piece.given(), Given::Nothing),
                Form::PlayedTwice => assert_eq!(piece.given(), other.given()),
                _ => {}
            }
        }
    }
}
