//! The header's buttons, which choose and save patches.

use app::Session;
use egui::{Ui, Vec2, vec2};

use super::dialogs::{Dialog, SynthDialogs};
use crate::pixels::{WHOLE, part};
use crate::widgets::Button;

const SIZE_PX: Vec2 = vec2(490.0, 34.0);
const BUTTON_MARGIN_PX: Vec2 = vec2(2.0, 0.0);
const PREVIOUS_ACROSS: [f32; 2] = [0.0, 0.09];
const NAME_ACROSS: [f32; 2] = [0.09, 0.73];
const NEXT_ACROSS: [f32; 2] = [0.73, 0.82];
const SAVE_ACROSS: [f32; 2] = [0.84, 1.0];

pub(super) fn show(ui: &mut Ui, session: &mut Session, dialogs: &mut SynthDialogs) {
    let list = session.synth.list();
    let title = match (&session.synth.origin, list.current()) {
        (_, Some(current)) => current.name.clone(),
        (Some(origin), None) => format!("{origin} (edited)"),
        (None, None) => "Unsaved sound".to_owned(),
    };
    let (_, bar) = ui.allocate_space(SIZE_PX);
    let place = |across| part(bar, across, WHOLE).shrink2(BUTTON_MARGIN_PX);
    let mut show = |button: Button, across| button.show_at(ui, place(across));

    let previous = show(Button::new("◀"), PREVIOUS_ACROSS);
    if previous.accessible_name("Previous patch").clicked() {
        dialogs.load(list.neighbour(-1), session);
    }
    if show(Button::new("Patch").value(title), NAME_ACROSS).clicked() {
        session.synth.library.refresh();
        dialogs.open(Dialog::Patches);
    }
    let next = show(Button::new("▶"), NEXT_ACROSS);
    if next.accessible_name("Next patch").clicked() {
        dialogs.load(list.neighbour(1), session);
    }
    if show(Button::new("Save"), SAVE_ACROSS).clicked() {
        dialogs.ask_for_name(list.own_name().unwrap_or(""), session.synth.patch());
    }
}
