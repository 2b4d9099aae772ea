//! The choice of what questions are played on.

use dsp::TeachingVoice;
use egui::Ui;
use game::Timbre;

use super::select;

const WIDTH_PX: f32 = 146.0;

/// Each voice with its name, the most wanted first.
pub(crate) fn voices() -> impl Iterator<Item = (Option<Timbre>, &'static str)> {
    let first = [Timbre::One(TeachingVoice::Piano), Timbre::Mixed];
    let voices = first.into_iter().chain(TeachingVoice::SID.map(Timbre::One));
    let named = voices.map(|it| (Some(it), it.name()));
    [(None, "Usual voice")].into_iter().chain(named)
}

/// `label` is for a screen reader.
pub(crate) fn voice_list(ui: &mut Ui, label: &str, voice: &mut Option<Timbre>) {
    select(ui, label, WIDTH_PX, voice, voices());
}

/// The same under a caption, as a row of a form.
pub(crate) fn voice_choice(ui: &mut Ui, voice: &mut Option<Timbre>) {
    ui.weak("Voice");
    voice_list(ui, "Voice", voice);
}
