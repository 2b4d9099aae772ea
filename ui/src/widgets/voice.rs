//! The choice of what questions are played on.

use egui::Ui;
use game::Timbre;

use super::choice;

/// Each voice with its name, after none.
pub(crate) fn voices() -> impl Iterator<Item = (Option<Timbre>, &'static str)> {
    let voices = Timbre::ALL.map(|it| (Some(it), it.name()));
    [(None, "Usual voice")].into_iter().chain(voices)
}

pub(crate) fn voice_choice(ui: &mut Ui, voice: &mut Option<Timbre>) {
    choice(ui, "Voice", voice, voices());
}
