//! Which items a seed asks, and in what order. Stored marks and printed answer keys rest on it, so
//! the lines that are kept never change, even where the notes move.

use game::assignment::Task;
use game::drill::Exercise;
use game::quiz::WrittenQuestions;
use game::topic::{Item, Level};

use crate::{digest, levels};

const VARIATIONS: [u64; 3] = [0, 7, 0x0123_4567_89ab_cdef];

fn ids(answers: impl IntoIterator<Item = Vec<Item>>) -> String {
    let phrase = |answer: Vec<Item>| Vec::from_iter(answer.iter().map(|it| it.id())).join(" ");
    Vec::from_iter(answers.into_iter().map(phrase)).join(", ")
}

fn asked(exercises: &[Exercise]) -> String {
    ids(exercises.iter().map(|it| it.question.answer.clone()))
}

fn digest_of_all(texts: impl IntoIterator<Item = String>) -> String {
    digest(&Vec::from_iter(texts).join(";"))
}

/// Every kept line must be given today. What is new, such as an added level, must be kept too.
fn assert_pinned(file: &str, today: impl Iterator<Item = String>) {
    let path = format!("{}/samples/pins/{file}", env!("CARGO_MANIFEST_DIR"));
    let (kept, today) = (
        std::fs::read_to_string(path).unwrap(),
        Vec::from_iter(today),
    );
    for line in kept.lines() {
        let (subject, _) = line.split_once(':').unwrap();
        let now = today
            .iter()
            .find(|it| it.split(':').next() == Some(subject));
        assert_eq!(now.map(String::as_str), Some(line));
    }
    let new = Vec::from_iter(today.into_iter().filter(|it| !kept.contains(it)));
    assert!(
        new.is_empty(),
        "add to tests/samples/pins/{file}:\n{}\n",
        new.join("\n")
    );
}

#[test]
fn a_seed_asks_the_same_items_of_each_level() {
    let line = |level: Level| {
        let recipe = game::drill::Recipe::from(&level);
        let papers = [0, 1, 255].map(|seed| VARIATIONS.map(|it| recipe.exercises(25, seed, it)));
        let all = digest_of_all(papers.iter().flatten().map(|paper| asked(paper)));
        let first = asked(&recipe.exercises(8, 2026, 7));
        format!("{} {}: {first}; {all}", level.topic, level.number)
    };
    assert_pinned("level-items.txt", levels().map(line));
}

#[test]
fn a_board_code_has_the_same_answer_key() {
    let line = |line: &str| {
        let (code, _) = line.split_once(' ').unwrap();
        let task = Task::from_code(code).unwrap();
        assert_eq!(task.code().as_deref(), Some(code));
        let keys = digest_of_all(VARIATIONS.map(|it| ids(task.answer_key(it))));
        let Task {
            topic,
            level,
            count,
            seed,
            pass_percent: pass,
            replays,
            ..
        } = task;
        format!("{code}: {topic} {level} {count} {seed} {pass} {replays:?}; {keys}")
    };
    let codes = include_str!("../../samples/classroom/v1/codes.txt");
    assert_pinned("code-items.txt", codes.lines().map(line));
}

#[test]
fn a_worksheets_seed_asks_the_same_items() {
    let line = |level: Level| {
        let recipe = game::drill::Recipe::from(&level);
        let sheet = |count, seed| asked(WrittenQuestions::new(&recipe, count, seed, 0).exercises());
        let all = digest_of_all([sheet(28, 7), sheet(60, 11), sheet(20, u64::MAX)]);
        format!("{} {}: {}; {all}", level.topic, level.number, sheet(6, 1))
    };
    assert_pinned("worksheet-items.txt", levels().map(line));
}
