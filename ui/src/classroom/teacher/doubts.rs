//! Asks what counts, where a file's ids and names disagree with the class's.

use app::identity::Trust;
use egui::Ui;

use crate::classroom::parts::{note, select, warning};

/// Shows nothing while there is no question and none was answered. Returns whether `trust` changed.
pub(super) fn ask(ui: &mut Ui, questions: &[String], trust: &mut Trust) -> bool {
    match questions {
        [] if *trust == Trust::Neither => return false,
        [] => {}
        [only] => warning(ui, only),
        [first, rest @ ..] => warning(ui, format!("{first} And {} more.", rest.len())),
    }
    let answers = [
        (Trust::Neither, "Choose what counts…"),
        (
            Trust::Ids,
            "Go by ids: a name has changed, or is a newcomer's",
        ),
        (Trust::Names, "Go by names: the ids are new"),
    ];
    let width = ui.available_width().min(440.0);
    let is_changed = select(ui, "What counts", width, trust, answers);
    if !questions.is_empty() && *trust != Trust::Neither {
        note(
            ui,
            "To tell namesakes apart, give each their id under Pupils.",
        );
    }
    is_changed
}
