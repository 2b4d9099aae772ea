//! A pupil who does not listen, and goes by what is printed or by the first note alone.

use std::collections::BTreeMap;
use std::time::Duration;

use game::Dice;
use game::activity::{Activity, Effects};
use game::drill::{Drill, Exercise, Recipe};
use game::input::Action;
use game::learner::Learner;
use game::notation::Shape;
use game::quiz::{PrintedClue, SheetKeys, WrittenQuestions};
use game::theory::Clef;
use game::topic::{Conditions, Item, Level, Question, Topic};

use crate::levels_of_steps;

const QUESTIONS: usize = 400;
const WIDTH: f32 = 36.0;

/// Something known of a question without listening to it, and its first answer.
type Sign = (String, Item);

/// Points above chance on `fresh`, for giving the answer that most often went with each sign in
/// `learned`. Chance is always giving the commonest answer.
fn advantage([learned, fresh]: [Vec<Sign>; 2]) -> f32 {
    let commonest = |signs: &[Sign], wanted: Option<&String>| {
        let mut counts = BTreeMap::<Item, usize>::new();
        for (_, answer) in signs
            .iter()
            .filter(|it| wanted.is_none_or(|sign| it.0 == *sign))
        {
            *counts.entry(*answer).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(_, count)| count)
    };
    let is_right = |(sign, answer): &&Sign| {
        let guess = commonest(&learned, Some(sign)).or_else(|| commonest(&learned, None));
        guess.unwrap().0 == *answer
    };
    let by_chance = commonest(&fresh, None).unwrap().1;
    100.0 * (fresh.iter().filter(is_right).count() as f32 - by_chance as f32) / fresh.len() as f32
}

/// All that a sheet prints of one question: clef, signature, given note, and a key or root by name.
fn printed(sheet: &WrittenQuestions, question: &Question) -> String {
    let named = match sheet.clue() {
        PrintedClue::Key => question.key.to_string(),
        PrintedClue::Root => question.key.pitch_class().to_string(),
        _ => String::new(),
    };
    let symbols = sheet.blank(question, WIDTH).symbols;
    // The staff lines follow from the clefs, and would only slow the comparison.
    let signs = symbols
        .iter()
        .filter(|it| matches!(it.shape, Shape::Glyph { .. }));
    format!("{named} {:?}", Vec::from_iter(signs))
}

/// The very first note, which is the cadence's or the reference where there is one. An absolute
/// pitch is its own answer, so there it is the octave.
fn heard_first(question: &Question) -> String {
    let step = question.context.iter().chain(&question.steps).next();
    let note = step.unwrap().midi_notes()[0];
    match question.topic() {
        Topic::PITCH => format!("octave {}", note / 12),
        _ => note.to_string(),
    }
}

/// The first note after any cadence. Where that is the answer, [`heard_first`] stands in.
fn asked_first(question: &Question) -> String {
    match question.topic().is_relative() {
        true => question.first_note().unwrap().midi().to_string(),
        false => heard_first(question),
    }
}

fn signs(exercises: &[Exercise], sign: impl Fn(&Question) -> String) -> Vec<Sign> {
    let questions = exercises.iter().map(|it| &it.question);
    questions.map(|it| (sign(it), it.answer[0])).collect()
}

fn assert_fair(mut measured: Vec<(f32, &str, Level)>) {
    measured.sort_by(|a, b| b.0.total_cmp(&a.0));
    let line = |(points, by, level): &(f32, &str, Level)| {
        format!("{points:.1} by {by} in {} {}", level.topic, level.number)
    };
    let worst = Vec::from_iter(measured.iter().take(5).map(line));
    println!("the worst of {}: {worst:?}", measured.len());
    assert!(measured[0].0 <= 10.0, "{worst:?}");
}

fn by_ear(level: &Level, sets: [&[Exercise]; 2]) -> [(f32, &'static str, Level); 2] {
    let by = |name, sign: fn(&Question) -> String| {
        let points = advantage(sets.map(|it| signs(it, sign)));
        (points, name, level.clone())
    };
    [
        by("the note heard first", heard_first),
        by("the note asked first", asked_first),
    ]
}

fn assert_no_repeat(exercises: &[Exercise]) {
    let notes = |it: &Exercise| Vec::from_iter(it.question.steps.iter().map(|it| it.midi_notes()));
    for [last, next] in exercises.array_windows() {
        assert_ne!(notes(last), notes(next), "{:?}", next.question.answer);
    }
}

#[test]
fn no_sheet_hints_at_its_answers_or_asks_the_same_notes_twice_running() {
    let mut measured = Vec::new();
    for level in levels_of_steps() {
        let sheets =
            [11, 7].map(|seed| WrittenQuestions::new(&Recipe::from(&level), QUESTIONS, seed, 0));
        let on_paper = |sheet: &WrittenQuestions| signs(sheet.exercises(), |it| printed(sheet, it));
        measured.push((
            advantage(sheets.each_ref().map(on_paper)),
            "print",
            level.clone(),
        ));
        measured.extend(by_ear(
            &level,
            sheets.each_ref().map(WrittenQuestions::exercises),
        ));
        sheets
            .iter()
            .for_each(|it| assert_no_repeat(it.exercises()));
    }
    assert_fair(measured);
}

/// Tasks and the projector's quiz ask papers.
#[test]
fn no_paper_hints_at_its_answers_or_asks_the_same_notes_twice_running() {
    let measure = |level: Level| {
        let papers = [1, 2].map(|pupil| Recipe::from(&level).exercises(QUESTIONS, 3, pupil));
        papers.iter().for_each(|paper| assert_no_repeat(paper));
        by_ear(&level, papers.each_ref().map(Vec::as_slice))
    };
    assert_fair(levels_of_steps().flat_map(measure).collect());
}

fn drilled(recipe: Recipe, seed: u64) -> Vec<Exercise> {
    let mut drill = Drill::new(recipe, QUESTIONS, &Learner::default(), Dice::new(seed));
    drill.handle(
        Action::SkipIntroductions.at(Duration::ZERO),
        &mut Effects::default(),
    );
    while !drill.is_over() {
        let (exercise, out) = (support::tour::exercise(&drill), &mut Effects::default());
        drill.heard(out);
        for answer in &exercise.question.answer {
            let choice = exercise.choices.iter().position(|it| it == answer);
            drill.handle(Action::Choose(choice.unwrap()).at(Duration::ZERO), out);
        }
        drill.handle(Action::Confirm.at(Duration::ZERO), out);
    }
    drill
        .marked()
        .iter()
        .map(|it| it.exercise.clone())
        .collect()
}

#[test]
fn no_drill_hints_at_its_answers_or_asks_the_same_notes_twice_running() {
    // Phrases are composed as a paper's are, and take long.
    let levels =
        levels_of_steps().filter(|level| level.topic.is_single_step() || level.number == 1);
    let measure = |level: Level| {
        let drills = [1, 2].map(|seed| drilled(Recipe::from(&level), seed));
        drills.iter().for_each(|drill| assert_no_repeat(drill));
        by_ear(&level, drills.each_ref().map(Vec::as_slice))
    };
    assert_fair(levels.flat_map(measure).collect());
}

/// Chordcentration deals, and Hippo Teeth hatches, one item at a time.
fn dealt(level: &Level, conditions: &Conditions) -> [Vec<Sign>; 2] {
    [1, 2].map(Dice::new).map(|mut dice| {
        let items = level.items.iter().cycle().take(QUESTIONS);
        let questions = items.map(|item| item.ask(conditions, &mut dice));
        questions
            .map(|it| (asked_first(&it), it.answer[0]))
            .collect()
    })
}

#[test]
fn no_card_or_worm_hints_at_its_answer() {
    let levels = levels_of_steps().filter(|it| it.topic.is_relative() && it.topic.is_single_step());
    let measure = |it: Level| {
        (
            advantage(dealt(&it, &it.conditions)),
            "the note asked first",
            it,
        )
    };
    assert_fair(levels.map(measure).collect());
}

#[test]
fn the_same_pupil_does_well_when_the_key_stands_still() {
    let level = Topic::DEGREES.level(1).unwrap();
    let conditions = Conditions {
        key: Some(game::theory::Key::C_MAJOR),
        ..level.conditions
    };
    assert!(advantage(dealt(&level, &conditions)) > 60.0);
}

#[test]
fn a_sheet_of_one_question_has_the_clefs_and_the_room_of_any_other() {
    for level in levels_of_steps().filter(|level| level.number == 3) {
        let mut by_clue = BTreeMap::new();
        for seed in 0..12 {
            let sheet = WrittenQuestions::new(&Recipe::from(&level), 1, seed, 0);
            let question = &sheet.exercises()[0].question;
            let given = question
                .first_note()
                .filter(|_| sheet.clue() == PrintedClue::FirstNote);
            let key = (sheet.clue() == PrintedClue::Key).then_some(question.key);
            let shown = (sheet.blank(question, WIDTH), sheet.most_notes());
            let earlier = by_clue
                .entry(format!("{given:?} {key:?}"))
                .or_insert(shown.clone());
            assert_eq!(*earlier, shown, "{}", level.topic);
        }
    }
}

#[test]
fn a_first_sheet_of_progressions_asks_for_the_bass_in_an_easy_key() {
    let level = Topic::find("progressions").unwrap().level(1).unwrap();
    let sheet = WrittenQuestions::new(&Recipe::from(&level), 60, 1, 0);
    assert_eq!(sheet.most_notes(), 3);
    assert!(
        sheet
            .exercises()
            .iter()
            .all(|it| it.question.key.signature().abs() <= 4)
    );
}

fn sheet_in(level: &Level, keys: &str, seed: u64) -> WrittenQuestions {
    let mut recipe = Recipe::from(level);
    keys.parse::<SheetKeys>().unwrap().restrict(&mut recipe);
    WrittenQuestions::new(&recipe, QUESTIONS, seed, 0)
}

/// C sharp or D flat is a root whose spelling would tell.
#[test]
fn no_choice_of_keys_and_clef_makes_the_print_hint_at_an_answer() {
    let mut measured = Vec::new();
    for level in levels_of_steps() {
        for (keys, clef) in [
            ("C", Clef::Bass),
            ("C#,G", Clef::Treble),
            ("up-to-3", Clef::Alto),
        ] {
            let sheets = [11, 7].map(|seed| sheet_in(&level, keys, seed).in_clef(clef));
            let on_paper = sheets.map(|sheet| signs(sheet.exercises(), |it| printed(&sheet, it)));
            measured.push((advantage(on_paper), keys, level.clone()));
        }
    }
    assert_fair(measured);
}
