//! Assignments and their codes must give the same questions in every release.

use std::fmt::Write;

use game::drill::Recipe;

use crate::levels;

const KEPT: &str = include_str!("../../samples/questions-v1.txt");

fn papers() -> Vec<String> {
    let paper = |level: game::topic::Level| {
        let mut line = format!("{} {}", level.topic, level.number);
        let ids: Vec<&str> = level.items.iter().map(|item| item.id()).collect();
        write!(line, " [{}]", ids.join(" ")).unwrap();
        for exercise in Recipe::from(&level).paper(3, 2026, 7) {
            let question = exercise.question;
            let answer: Vec<&str> = question.answer.iter().map(|item| item.id()).collect();
            let chord = |step: &game::topic::Step| {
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
    levels().map(paper).collect()
}

/// New topics and levels may be added; the lines that are kept never change.
#[test]
fn a_seed_gives_the_questions_it_always_gave() {
    let today = papers();
    for kept in KEPT.lines() {
        let level = &kept[..kept.find('[').unwrap()];
        assert_eq!(
            today
                .iter()
                .find(|line| line.starts_with(level))
                .map(String::as_str),
            Some(kept)
        );
    }
    let unpinned: Vec<&str> = today
        .iter()
        .map(String::as_str)
        .filter(|line| !KEPT.contains(line))
        .collect();
    assert!(
        unpinned.is_empty(),
        "add to tests/samples/questions-v1.txt:\n{}\n",
        unpinned.join("\n")
    );
}
