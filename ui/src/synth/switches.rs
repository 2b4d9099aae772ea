//! Buttons for the parameters that are choices.

use dsp::Param;
use egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo};

use super::editor::Editor;
use crate::pixels::{fitted, framed, part};
use crate::theme::palette;
use crate::widgets::focus_ring;

/// Draws what stands for one value of a parameter, in a rectangle and a colour.
pub(super) type Face<'a> = &'a dyn Fn(f32, Rect, Color32);

/// One button for each value, side by side.
pub(super) fn row(
    ui: &Ui,
    rect: Rect,
    param: Param,
    ink: Color32,
    editor: &mut Editor,
    face: Face,
) {
    for (value, share) in shares(param) {
        option(
            ui,
            part(rect, share, [0.0, 1.0]),
            param,
            value,
            ink,
            editor,
            face,
        );
    }
}

/// One button for each value, one over another, with its name.
pub(super) fn stack(ui: &Ui, rect: Rect, param: Param, ink: Color32, editor: &mut Editor) {
    let face = |value, rect, ink| word(ui, &param.text(value), rect, ink);
    for (value, share) in shares(param) {
        option(
            ui,
            part(rect, [0.0, 1.0], share),
            param,
            value,
            ink,
            editor,
            &face,
        );
    }
}

/// A parameter that is on or off.
pub(super) fn toggle(ui: &Ui, rect: Rect, param: Param, ink: Color32, editor: &mut Editor) {
    let is_on = editor.get(param) != 0.0;
    let face = |rect, ink| word(ui, param.name(), rect, ink);
    if button(ui, rect, Role::CheckBox, param.name(), is_on, ink, face) {
        editor.set(param, if is_on { 0.0 } else { 1.0 });
    }
}

pub(super) fn word(ui: &Ui, text: &str, rect: Rect, ink: Color32) {
    let height = (rect.height() * 0.7).max(12.0).min(rect.width() * 0.3);
    let room = Rect::from_center_size(rect.center(), egui::vec2(rect.width(), height));
    fitted(ui.painter(), text, room, Align2::CENTER_CENTER, ink);
}

/// Each value, with its stretch of a row or a stack.
fn shares(param: Param) -> impl Iterator<Item = (f32, [f32; 2])> {
    let count = param.scale().bounds().1 + 1.0;
    (0..count as u8)
        .map(f32::from)
        .map(move |value| (value, [value / count, (value + 1.0) / count]))
}

fn option(
    ui: &Ui,
    rect: Rect,
    param: Param,
    value: f32,
    ink: Color32,
    editor: &mut Editor,
    face: Face,
) {
    let label = format!("{}: {}", param.name(), param.text(value));
    let is_on = editor.get(param) == value;
    if button(
        ui,
        rect,
        Role::RadioButton,
        &label,
        is_on,
        ink,
        |rect, ink| face(value, rect, ink),
    ) {
        editor.set(param, value);
    }
}

/// When on it is inverted, which shows without colour too. Returns whether it was clicked.
fn button(
    ui: &Ui,
    rect: Rect,
    role: Role,
    label: &str,
    is_on: bool,
    ink: Color32,
    face: impl Fn(Rect, Color32),
) -> bool {
    let (colours, rect) = (palette(ui.ctx()), rect.shrink(1.0));
    let response = ui.interact(rect, ui.make_persistent_id(label), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_on, label));
    let (edge, fill, ink) = if is_on {
        (ink, ink, colours.on_ink)
    } else {
        (colours.outline, colours.raised, colours.text)
    };
    framed(
        ui.painter(),
        rect,
        1.0,
        if response.hovered() {
            colours.text
        } else {
            edge
        },
        fill,
    );
    face(rect.shrink(2.0), ink);
    focus_ring(ui, &response);
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(label)
        .clicked()
}
