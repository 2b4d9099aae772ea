use super::*;
use crate::topic::{Level, Topic};

fn levels() -> impl Iterator<Item = Level> {
    Topic::all()
        .filter(|it| it.suits_a_room())
        .flat_map(Topic::levels)
}

fn sheet(level: &Level, keys: &str) -> WrittenQuestions {
    let mut recipe = Recipe::from(level);
    keys.parse::<SheetKeys>().unwrap().restrict(&mut recipe);
    let count = if level.topic.is_in_bars() { 6 } else { 30 };
    WrittenQuestions::new(&recipe, count, 3, 0)
}

#[test]
fn a_sheet_keeps_to_its_keys_and_asks_the_items_of_its_seed_all_the_same() {
    for level in levels() {
        let [any, named, plain] = ["any", "F,Bb", "up-to-0"].map(|it| sheet(&level, it).exercises);
        if !SheetKeys::apply_to(level.topic) {
            assert!(any == named && any == plain);
            continue;
        }
        for ((any, named), plain) in any.into_iter().zip(named).zip(plain) {
            let [any, named, plain] = [any, named, plain].map(|it| it.question);
            assert!(any.answer == named.answer && any.answer == plain.answer);
            assert!([5, 10].contains(&named.key.pitch_class()), "{level:?}");
            assert_eq!(plain.key.signature(), 0, "{level:?}");
        }
    }
}

#[test]
fn a_clef_moves_a_question_by_octaves_onto_its_one_staff() {
    for level in levels().filter(|it| !it.topic.is_in_bars()) {
        let usual = sheet(&level, "any");
        // A thirteenth may go either way from the given note.
        let is_widest = (level.topic, level.number) == (Topic::INTERVALS, 10);
        let most_ledger_lines = if is_widest { 5 } else { 3 };
        for clef in Clef::ALL {
            let sheet = usual.clone().in_clef(clef);
            for (moved, usual) in sheet.exercises.iter().zip(&usual.exercises) {
                let (moved, usual) = (&moved.question, &usual.question);
                let [heard, before] = [moved, usual].map(|it| pitches(&it.steps));
                let by = heard[0] - before[0];
                assert_eq!(by.simple(), Interval::UNISON);
                assert_eq!(heard, Vec::from_iter(before.iter().map(|&it| it + by)));

                let written = pitches(&sheet.written(moved));
                assert!(written == heard || sheet.is_in_any_octave());
                assert_eq!(sheet.staves(moved), Staves::One(clef));
                let is_near = |&it: &Pitch| clef.ledger_lines(it) <= most_ledger_lines;
                assert!(
                    written.iter().all(is_near),
                    "{clef:?} {written:?} {level:?}"
                );
            }
        }
    }
}

#[test]
fn a_clef_moves_a_tune_in_bars_and_leaves_a_drum_and_two_parts_alone() {
    for level in levels().filter(|it| it.topic.is_in_bars()) {
        let usual = sheet(&level, "any");
        for clef in Clef::ALL {
            let sheet = usual.clone().in_clef(clef);
            for (moved, usual) in sheet.exercises.iter().zip(&usual.exercises) {
                let (moved, usual) = (&moved.question, &usual.question);
                let score = &moved.piece.as_ref().unwrap().score;
                if score.key.is_none() || score.parts.len() == 2 {
                    assert_eq!(moved, usual);
                    continue;
                }
                let [heard, before] = [moved, usual].map(|it| pitches(&it.steps));
                let by = heard[0] - before[0];
                assert_eq!(by.simple(), Interval::UNISON);
                assert_eq!(heard, Vec::from_iter(before.iter().map(|&it| it + by)));
                assert_eq!(
                    (score.parts[0].clef, &moved.answer),
                    (Some(clef), &usual.answer)
                );
                let is_near = |&it: &Pitch| clef.ledger_lines(it) <= 3;
                assert!(heard.iter().all(is_near), "{clef:?} {heard:?} {level:?}");
            }
        }
    }
}
