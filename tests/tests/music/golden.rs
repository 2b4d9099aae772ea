//! The notes that a seed gives. They move only to make a question fairer, and then go in a new
//! sample. Its answers never move.

use std::fmt::Write;

use app::classroom::Assignment;
use game::Game;
use game::assignment::{Answers, Task};
use game::drill::Feedback;
use game::drill::Recipe;
use game::topic::Step;
use serde_json::Value;

use crate::{digest, levels_of_steps};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");

fn papers() -> Vec<String> {
    let paper = |level: game::topic::Level| {
        let mut line = format!("{} {}", level.topic, level.number);
        let ids: Vec<&str> = level.items.iter().map(|item| item.id()).collect();
        write!(line, " [{}]", ids.join(" ")).unwrap();
        for exercise in Recipe::from(&level).exercises(3, 2026, 7) {
            let question = exercise.question;
            let answer: Vec<&str> = question.answer.iter().map(|item| item.id()).collect();
            let chord = |step: &Step| {
                step.pitches
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let notes: Vec<String> = question.steps.iter().map(chord).collect();
            write!(
                line,
                "; {} in {}: {}",
                answer.join(" "),
                question.key,
                notes.join("|")
            )
            .unwrap();
        }
        line
    };
    levels_of_steps().map(paper).collect()
}

/// Every note that the first round holds, and the whole answer key.
fn fingerprint(task: &Task) -> String {
    fn notes(value: &Value, text: &mut String) {
        match value {
            Value::Object(fields) if fields.contains_key("pitches") => {
                let step: Step = serde_json::from_value(value.clone()).unwrap();
                write!(text, "{:?}", step.midi_notes()).unwrap();
            }
            Value::Object(fields) => fields.values().for_each(|it| notes(it, text)),
            Value::Array(values) => values.iter().for_each(|it| notes(it, text)),
            _ => {}
        }
    }
    const VARIATION: u64 = 0x0123_4567_89ab_cdef;
    let mut text = format!("{:?}", task.answer_key(VARIATION));
    let held = match task
        .round(Feedback::Given, VARIATION, &Answers::default())
        .unwrap()
    {
        Game::Drill(_) => serde_json::to_value(task.exercises(VARIATION)),
        Game::Chordcentration(game) => serde_json::to_value(game),
        Game::HotAndCold(game) => serde_json::to_value(game.view(None).tonic.map(Step::cadence)),
        Game::HippoTeeth(game) => serde_json::to_value(game),
        other => panic!("nothing is pinned of a {} task", other.kind()),
    };
    notes(&held.unwrap(), &mut text);
    digest(&text)
}

/// New topics and levels may be added; the lines that are kept never change.
fn assert_kept(file: &str, today: &[String]) {
    let kept = std::fs::read_to_string(format!("{SAMPLES}/{file}")).unwrap();
    let subject = |line: &str| line.split([':', '[']).next().map(str::to_owned);
    for line in kept.lines() {
        let now = today.iter().find(|it| subject(it) == subject(line));
        assert_eq!(now.map(String::as_str), Some(line));
    }
    let new = today.iter().map(String::as_str);
    let new = Vec::from_iter(new.filter(|line| !kept.contains(line))).join("\n");
    assert!(new.is_empty(), "add to tests/samples/{file}:\n{new}\n");
}

#[test]
fn a_seed_gives_the_answers_of_the_first_release() {
    let without_notes = |line: &str| {
        let answers = line.split("; ").map(|it| it.split(" in ").next().unwrap());
        Vec::from_iter(answers).join("; ")
    };
    let today = Vec::from_iter(papers().iter().map(|line| without_notes(line)));
    for line in include_str!("../../samples/questions-v1.txt").lines() {
        assert!(today.contains(&without_notes(line)), "{line}");
    }
}

#[test]
fn a_seed_gives_the_same_notes() {
    assert_kept("questions-v2.txt", &papers());
}

#[test]
fn a_code_or_an_assignment_gives_the_same_notes() {
    let codes = include_str!("../../samples/classroom/v1/codes.txt").lines();
    let codes = codes.map(|line| line.split(' ').next().unwrap());
    let coded = codes.map(|code| (code.to_owned(), Task::from_code(code).unwrap()));
    let assignment = format!("{SAMPLES}/classroom/v1/assignment.toml");
    let tasks = Assignment::open(&app::platform::on_disk(assignment))
        .unwrap()
        .tasks;
    let written = (1..).map(|number| format!("task {number}")).zip(tasks);
    let line = |(name, task)| format!("{name}: {}", fingerprint(&task));
    assert_kept(
        "task-notes-v2.txt",
        &Vec::from_iter(coded.chain(written).map(line)),
    );
}
