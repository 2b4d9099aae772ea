//! What one answer does to the ratings, and what passes a level.

use std::time::Duration;

use game::Dice;
use game::activity::{Activity, Effects, Surroundings};
use game::drill::{Drill, Recipe};
use game::input::Action;
use game::learner::{Day, Learner};
use game::topic::{Attempt, Experience, Level, Topic};

use crate::levels;

fn attempt(level: &Level, is_right: bool) -> Attempt {
    let choices = Recipe::from(level).choices();
    let mut attempt = Attempt::new(choices[0], choices[usize::from(!is_right)], choices.len());
    attempt.level = Some(level.number);
    attempt
}

/// `marks` has a 1 for each right answer and a 0 for each miss.
fn answer(learner: &mut Learner, level: &Level, marks: &str, day: Day) {
    for mark in marks.chars() {
        learner.record(&attempt(level, mark == '1'), day);
    }
}

/// Someone who said "Some", got four of eight right in two topics, and stopped.
fn newcomer() -> Learner {
    let (mut learner, triads) = (Learner::default(), Topic::TRIADS.level(2).unwrap());
    let mut first = attempt(&triads, true);
    first.experience = Some(Experience::Some);
    learner.record(&first, 0);
    answer(&mut learner, &triads, "010", 0);
    answer(&mut learner, &Topic::DEGREES.level(2).unwrap(), "0110", 0);
    learner
}

#[test]
fn each_level_is_stated_to_be_harder_than_the_last() {
    for topic in Topic::all() {
        let stated = Vec::from_iter(topic.levels().iter().map(|it| it.difficulty));
        assert!(stated.is_sorted_by(|a, b| a < b), "{topic}: {stated:?}");
    }
}

#[test]
fn whoever_gets_four_in_five_right_comes_to_be_rated_at_the_levels_difficulty() {
    for level in levels().filter(|level| level.number <= 3) {
        let mut learner = Learner::default();
        let rounds = 150 * usize::from(level.conditions.length);
        answer(&mut learner, &level, &"11011".repeat(rounds), 0);
        let off = learner.rating(level.topic).points() - i32::from(level.difficulty);
        assert!(off.abs() <= 15, "{} {}: {off}", level.topic, level.number);
    }
}

#[test]
fn one_question_moves_its_own_topic_a_little_and_no_other_that_has_been_practised() {
    let mut most = [0; 2];
    for (level, mark) in levels().flat_map(|it| [(it.clone(), "0"), (it, "1")]) {
        let (before, mut after) = (newcomer(), newcomer());
        answer(
            &mut after,
            &level,
            &mark.repeat(level.conditions.length.into()),
            0,
        );
        for topic in Topic::all() {
            let moved = (after.rating(topic).points() - before.rating(topic).points()).abs();
            let index = usize::from(topic != level.topic);
            most[index] = most[index].max(moved);
            if topic != level.topic && before.tally(topic).asked > 0 {
                assert_eq!(moved, 0, "{topic}");
            }
            assert_eq!(after.level(topic), 1, "{topic}");
        }
    }
    println!("the most that a question moves its topic, and an untried one: {most:?}");
    assert!((20..=40).contains(&most[0]) && most[1] <= 10, "{most:?}");
}

#[test]
fn a_level_is_passed_by_a_long_run_and_stays_passed() {
    let (mut learner, level) = (Learner::default(), Topic::DEGREES.level(1).unwrap());
    answer(&mut learner, &level, "001", 0);
    assert_eq!(learner.level(Topic::DEGREES), 1);
    answer(&mut learner, &level, "1111111", 0);
    assert!(!learner.has_passed(Topic::DEGREES, 1), "eight of ten");
    answer(&mut learner, &level, "1", 0);
    assert_eq!(learner.level(Topic::DEGREES), 2);
    answer(&mut learner, &level, &"0".repeat(100), 1);
    assert_eq!(learner.level(Topic::DEGREES), 2);
}

#[test]
fn only_a_levels_own_answers_pass_it() {
    let (mut learner, level) = (Learner::default(), Topic::INTERVALS.level(4).unwrap());
    let mut on_a_pair = attempt(&level, true);
    on_a_pair.choices = 2;
    (0..40).for_each(|_| learner.record(&on_a_pair, 0));
    assert_eq!(learner.level(Topic::INTERVALS), 1);
    answer(&mut learner, &level, "1111111111", 0);
    let passed = (1..=10).filter(|&number| learner.has_passed(Topic::INTERVALS, number));
    assert_eq!(
        (Vec::from_iter(passed), learner.level(Topic::INTERVALS)),
        (vec![4], 5)
    );
}

#[test]
fn a_drill_of_guesses_hardly_ever_passes() {
    let (mut dice, level) = (Dice::new(1), Topic::TRIADS.level(1).unwrap());
    let passes = (0..1000).filter(|_| {
        let mut learner = Learner::default();
        (0..20).for_each(|_| learner.record(&attempt(&level, dice.chance(1, 2)), 0));
        learner.has_passed(Topic::TRIADS, 1)
    });
    let passes = passes.count();
    println!("of 1000 drills of 20 guesses between two answers, {passes} pass");
    assert!(passes <= 20, "{passes}");
}

#[test]
fn the_chart_ends_at_the_rating_whatever_the_order_of_the_days() {
    let (mut learner, mut dice) = (newcomer(), Dice::new(2));
    let levels = Vec::from_iter(levels());
    for _ in 0..300 {
        let level = &levels[dice.below(levels.len())];
        learner.record(&attempt(level, dice.chance(2, 3)), dice.below(9) as Day);
        for topic in learner.topics() {
            assert_eq!(
                learner.history(topic).last().unwrap().1,
                learner.rating(topic)
            );
        }
    }
}

/// "Practise now" after 3 questions and a level after 2, as a DAW project of the first release holds them.
#[test]
fn a_drill_saved_by_the_first_release_plays_on_to_its_end() {
    let saved = include_str!("../../samples/drills-v1.jsonl").lines();
    for (line, answered) in saved.zip([3, 2]) {
        let mut drill: Drill = serde_json::from_str(line).unwrap();
        assert!(drill.is_coherent());
        assert_eq!(drill.marked().len(), answered);
        let out = &mut Effects::default();
        drill.resume(out);
        while !drill.is_over() {
            drill.heard(out);
            drill.follow(&Surroundings {
                elapsed: Duration::from_secs(10),
                ..Surroundings::default()
            });
            drill.handle(Action::Confirm.at(Duration::ZERO), out);
        }
        assert!(drill.marked().len() >= 10);
    }
}
