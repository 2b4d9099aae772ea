//! Asks who is who, where a file's ids and names disagree with the class's.

use app::classroom::{Answers, Change, Enrolment};
use app::identity::Trust;
use egui::Ui;

use crate::classroom::parts::{button, note, select, warning};

/// Asks about one pupil of a list at a time, or what counts for all. Returns whether it was answered.
pub(super) fn ask_each(ui: &mut Ui, enrolment: &Enrolment, answers: &mut Answers) -> bool {
    question(ui, &Vec::from_iter(enrolment.questions()));
    let mut pupils = enrolment.pupils.iter().enumerate();
    let first = pupils.find_map(|(place, (_, change))| match change {
        Change::Unsure(known) => Some((place, known)),
        _ => None,
    });
    let mut answer = None;
    if let Some((place, known)) = first {
        ui.horizontal_wrapped(|ui| {
            let same = known.iter().map(|it| (format!("Yes, {it}"), Some(it.key)));
            for (text, key) in same.chain([("No, a newcomer".to_owned(), None)]) {
                answer = button(ui, &text).then_some((place, key)).or(answer);
            }
        });
    }
    answers.same_as.extend(answer);
    what_counts(ui, first.is_some(), &mut answers.trust) || answer.is_some()
}

/// Asks what counts in a gradebook. Returns whether `trust` changed.
pub(super) fn ask(ui: &mut Ui, questions: &[String], trust: &mut Trust) -> bool {
    question(ui, questions);
    let is_changed = what_counts(ui, !questions.is_empty(), trust);
    if !questions.is_empty() && *trust != Trust::Neither {
        note(
            ui,
            "To tell namesakes apart, give each their id under Pupils.",
        );
    }
    is_changed
}

fn question(ui: &mut Ui, questions: &[String]) {
    match questions {
        [] => {}
        [only] => warning(ui, only),
        [first, rest @ ..] => warning(ui, format!("{first} And {} more.", rest.len())),
    }
}

/// Shows nothing while nobody is in doubt and nothing was chosen.
fn what_counts(ui: &mut Ui, is_in_doubt: bool, trust: &mut Trust) -> bool {
    let answers = [
        (Trust::Neither, "Choose what counts for all…"),
        (
            Trust::Ids,
            "Go by ids: a name has changed, or is a newcomer's",
        ),
        (Trust::Names, "Go by names: the ids are new"),
    ];
    let width = ui.available_width().min(440.0);
    (is_in_doubt || *trust != Trust::Neither) && select(ui, "What counts", width, trust, answers)
}
