//! Hands of known steadiness, and players who do not listen, against every level.

use super::*;
use crate::Dice;
use crate::piece::Form;
use crate::score::{Line, Tone};
use crate::testing::{asked_in_bars, piece_of};
use crate::topic::Question;

/// A hand that is steadily early or late by up to 250 ms, with a spread of 4% of the beat.
fn tap(onsets: &[Length], piece: &Piece, dice: &mut Dice) -> Work {
    let crotchet_ms = 60_000.0 / f64::from(piece.crotchets_per_minute());
    let spread_ms = 0.04 * 60_000.0 / f64::from(piece.beats_per_minute);
    let offset_ms = 500.0 * dice.fraction() - 250.0;
    let mut normal = || (0..12).map(|_| dice.fraction()).sum::<f64>() - 6.0;
    let time =
        |it: &Length| f64::from(it.crotchets()) * crotchet_ms + offset_ms + spread_ms * normal();
    let mut taps_ms = Vec::from_iter(onsets.iter().map(time).map(|it| it.round() as i32));
    taps_ms.sort_unstable();
    Work::Tapped(Take {
        crotchet_us: (crotchet_ms * 1000.0) as u32,
        taps_ms,
    })
}

fn passes(work: &Work, piece: &Piece) -> bool {
    !work.marks(piece).bars.contains(&false)
}

fn percent(questions: &[Question], mut share: impl FnMut(usize, &Piece) -> f32) -> f32 {
    let shares = questions
        .iter()
        .enumerate()
        .map(|(index, it)| share(index, piece_of(it)));
    100.0 * shares.sum::<f32>() / questions.len() as f32
}

/// One note is left out, put in, or moved to the next free place that the metre has for a note.
fn with_one_changed(score: &Score, dice: &mut Dice) -> Vec<Length> {
    let (mut onsets, metre) = (score.onsets(), score.bars.metre);
    let grid = if metre.is_simple() {
        Length::SEMIQUAVER
    } else {
        Length::QUAVER
    };
    let places = (0..score.bars.length().ticks()).step_by(grid.ticks() as usize);
    let free = Vec::from_iter(
        places
            .map(Length::of_ticks)
            .filter(|it| !onsets.contains(it)),
    );
    let note = dice.below(onsets.len());
    let apart = |place: &&Length| (**place - onsets[note]).ticks().abs();
    match dice.below(4) {
        0 => drop(onsets.remove(note)),
        1 => onsets.extend(dice.pick(&free)),
        _ => {
            // Never the next place to a triplet's note, which is nearer than the hand's own spread.
            let others = free.iter().filter(|it| apart(it) >= grid.ticks());
            onsets[note] = *others.min_by_key(apart).unwrap();
        }
    }
    onsets
}

#[test]
fn an_unsteady_late_hand_passes_the_right_rhythm_and_not_one_with_a_note_changed() {
    let dice = &mut Dice::new(16);
    for (level, questions) in asked_in_bars(Form::is_tapped, 300) {
        let right = percent(&questions, |_, piece| {
            passes(&tap(&piece.score.onsets(), piece, dice), piece).into()
        });
        let changed = percent(&questions, |_, piece| {
            let onsets = with_one_changed(&piece.score, dice);
            passes(&tap(&onsets, piece, dice), piece).into()
        });
        let (topic, number) = (level.topic, level.number);
        println!("{topic} {number}: {right:.1}% right, {changed:.1}% changed");
        assert!(right >= 95.0 && changed <= 5.0);
    }
}

/// With no click, the same hand is also up to 10% quick or slow, and gains or loses up to 8% on the way.
fn clap(onsets: &[Length], piece: &Piece, dice: &mut Dice) -> Work {
    let Work::Tapped(mut take) = tap(onsets, piece, dice) else {
        unreachable!()
    };
    let length_ms =
        f64::from(piece.score.bars.length().crotchets() * take.crotchet_us as f32) / 1e3;
    let (slower, slowing) = (0.2 * dice.fraction() - 0.1, 0.16 * dice.fraction() - 0.08);
    for tap in &mut take.taps_ms {
        let ms = f64::from(*tap);
        *tap += (ms * (slower + slowing * (ms / length_ms - 1.0) / 2.0)) as i32;
    }
    Work::Tapped(take.steadied(&piece.score).0)
}

#[test]
fn a_hand_that_drifts_with_no_click_passes_the_right_rhythm_and_not_one_with_a_note_changed() {
    let dice = &mut Dice::new(17);
    for (level, questions) in asked_in_bars(Form::is_tapped, 100) {
        let right = percent(&questions, |_, piece| {
            passes(&clap(&piece.score.onsets(), piece, dice), piece).into()
        });
        let changed = percent(&questions, |_, piece| {
            let onsets = with_one_changed(&piece.score, dice);
            passes(&clap(&onsets, piece, dice), piece).into()
        });
        let (topic, number) = (level.topic, level.number);
        println!("{topic} {number}: drifting, {right:.1}% right, {changed:.1}% changed");
        assert!(right >= 90.0 && changed <= 8.0);
    }
}

fn share(work: &Work, piece: &Piece) -> f32 {
    work.marks(piece).total.share().unwrap()
}

/// Chance is what the answer to another question of the level earns.
#[test]
fn tapping_evenly_or_as_fast_as_possible_never_passes_and_earns_no_more_than_chance() {
    let dice = &mut Dice::new(16);
    for (level, questions) in asked_in_bars(Form::is_tapped, 60) {
        let chance = percent(&questions, |index, piece| {
            let other = piece_of(&questions[(index + 1) % questions.len()]);
            share(&tap(&other.score.onsets(), piece, dice), piece)
        });
        let mut best = 0.0_f32;
        for (ticks, stops_in_time) in [48, 36, 24, 12, 8, 6, 3]
            .map(|it| [(it, false), (it, true)])
            .concat()
        {
            let even = percent(&questions, |_, piece| {
                let Score { bars, .. } = piece.score;
                let last = piece.score.onsets().pop().filter(|_| stops_in_time);
                let pulse = bars.upbeat.ticks() % ticks..=last.unwrap_or(bars.length()).ticks();
                let pulse = Vec::from_iter(pulse.step_by(ticks as usize).map(Length::of_ticks));
                let work = tap(&pulse, piece, dice);
                assert!(!passes(&work, piece), "{}", piece.score.parts[0].line);
                share(&work, piece)
            });
            best = best.max(even);
        }
        let (topic, number) = (level.topic, level.number);
        println!("{topic} {number}: evenly {best:.1}%, chance {chance:.1}%");
        assert!(best < chance + 10.0);
    }
}

/// Notes of one length from the given pitch, which `wander` by so many semitones.
fn written_blind(piece: &Piece, length: Length, wander: &[i32]) -> Work {
    let mut score = piece.blank();
    let (bars, key) = (score.bars, score.key);
    for (part, given) in score.parts.iter_mut().zip(piece.given_pitches()) {
        let starts = (0..bars.length().ticks()).step_by(length.ticks() as usize);
        let tone = |(index, start): (usize, i32)| {
            let pitch = given.zip(key).map(|(given, key)| {
                let above_tonic =
                    (i32::from(given.midi()) - i32::from(key.pitch_class()) + 4) % 12 - 4;
                let tonic = i32::from(given.midi()) - above_tonic;
                match wander {
                    [] => given,
                    _ => key.spell((tonic + wander[index % wander.len()]) as u8),
                }
            });
            let start = Length::of_ticks(start);
            let length = length.min(bars.length() - start);
            Tone {
                start,
                length,
                pitch,
            }
        };
        part.line = Line::spelled(&Vec::from_iter(starts.enumerate().map(tone)), bars);
    }
    Work::Written(score)
}

#[test]
fn writing_without_listening_earns_no_more_than_chance() {
    for (level, questions) in asked_in_bars(Form::is_written, 40) {
        let chance = percent(&questions, |index, piece| {
            let others = questions.iter().cycle().skip(index + 1).map(piece_of);
            let mut others = others.filter(|it| it.score.bars.metre == piece.score.bars.metre);
            let mut other = others.next().unwrap().answer();
            other.bars = piece.score.bars;
            share(&Work::Written(other), piece)
        });
        let lengths = [48, 36, 24, 12, 6].map(Length::of_ticks);
        let tunes: [&[i32]; 4] = [&[], &[0], &[7], &[0, 2, 4, 2]];
        let ways = lengths
            .iter()
            .flat_map(|&length| tunes.map(|tune| (length, tune)));
        let blind = |(length, tune)| {
            percent(&questions, |_, piece| {
                share(&written_blind(piece, length, tune), piece)
            })
        };
        let best = ways.map(blind).fold(0.0, f32::max);
        println!(
            "{} {}: blind {best:.1}%, chance {chance:.1}%",
            level.topic, level.number
        );
        assert!(best < chance + 10.0);
        assert!(
            questions
                .iter()
                .map(piece_of)
                .all(|it| passes(&Work::Written(it.answer()), it))
        );
    }
}
