//! The small pieces that the classroom's screens share.

use app::{Screen, Slot};
use egui::{
    Align, Color32, ComboBox, Context, Frame, Layout, Margin, Response, RichText, ScrollArea,
    TextEdit, Ui,
};

use crate::navigation::goes_back;
use crate::theme::{bold, palette};
use crate::widgets::{Button, dialog, focus_ring, page_with};

/// A header over `contents`. Returns whether to go back, by its button or by Esc.
pub(super) fn sheet(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    sheet_with(ui, title, |_| {}, contents)
}

/// A [`sheet`] with buttons at the right of its header.
pub(super) fn sheet_with(
    ui: &mut Ui,
    title: &str,
    buttons: impl FnOnce(&mut Ui),
    contents: impl FnOnce(&mut Ui),
) -> bool {
    page_with(ui, title, buttons, contents);
    goes_back(ui.ctx())
}

/// Fills the room, with a margin that keeps focus rings from being cut off.
pub(super) fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new()
            .inner_margin(Margin::same(4))
            .show(ui, contents);
    });
}

/// A line of a given height: `right` from the right, and then `left` in what remains.
pub(super) fn line<R>(
    ui: &mut Ui,
    height: f32,
    right: impl FnOnce(&mut Ui) -> R,
    left: impl FnOnce(&mut Ui),
) -> R {
    let size = egui::vec2(ui.available_width(), height);
    let shown = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let result = right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            left(ui);
        });
        result
    });
    shown.inner
}

pub(super) fn button(ui: &mut Ui, text: &str) -> bool {
    ui.add(Button::new(text)).clicked()
}

pub(super) fn main_button(ui: &mut Ui, text: &str) -> bool {
    ui.add(Button::new(text).primary()).clicked()
}

/// One of several with the same text, which a screen reader tells apart by `subject`.
pub(super) fn button_for(ui: &mut Ui, text: &str, subject: &str) -> bool {
    let response = ui.add(Button::new(text));
    response
        .accessible_name(format!("{text}: {subject}"))
        .clicked()
}

/// The two ways to teach a whole room, which need no class.
pub(super) const WHOLE_ROOM: [(&str, Screen); 2] = [
    ("Projector", Screen::Menu(Slot::Projector)),
    ("Worksheet", Screen::Worksheet),
];

pub(super) fn field(ui: &mut Ui, label: &str, text: &mut String, width: f32) -> Response {
    let edit = TextEdit::singleline(text)
        .hint_text(label)
        .char_limit(app::roster::TEXT_LIMIT);
    let response = ui
        .add(edit.desired_width(width).margin(7))
        .accessible_name(label);
    focus_ring(ui, &response);
    response
}

/// A drop-down list. Returns whether the value changed.
pub(super) fn select<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    let options: Vec<(T, String)> = options
        .into_iter()
        .map(|(it, name)| (it, name.into()))
        .collect();
    let shown = options
        .iter()
        .find(|it| it.0 == *value)
        .map_or("", |it| &it.1);
    let list = ComboBox::from_id_salt(label)
        .selected_text(shown)
        .width(width);
    let before = value.clone();
    ui.allocate_ui(egui::vec2(width, 28.0), |ui| {
        let list = list.truncate().height(420.0).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (option, name) in options {
                ui.selectable_value(value, option, name);
            }
        });
        list.response.accessible_name(label);
    });
    *value != before
}

pub(super) fn strong(ui: &mut Ui, text: impl Into<String>, size: f32) -> Response {
    ui.label(RichText::new(text).font(bold(size)))
}

pub(super) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(
        RichText::new(text)
            .size(13.0)
            .color(palette(ui.ctx()).muted),
    )
}

pub(super) fn tinted(ui: &mut Ui, text: impl Into<String>, colour: Color32) -> Response {
    ui.label(RichText::new(text).size(14.0).color(colour))
}

pub(super) fn warning(ui: &mut Ui, text: impl std::fmt::Display) {
    tinted(ui, format!("⚠ {text}"), palette(ui.ctx()).bad);
}

/// A dialog that ends in a main button and Cancel. `contents` says whether Return was pressed.
/// Returns the answer once there is one.
pub(super) fn form(
    ctx: &Context,
    title: &str,
    action: &str,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> Option<bool> {
    let answer = dialog(ctx, title, 440.0, |ui| {
        let entered = contents(ui);
        ui.add_space(4.0);
        let [yes, no] = ui
            .horizontal(|ui| [main_button(ui, action), button(ui, "Cancel")])
            .inner;
        (entered || yes || no).then_some(!no)
    });
    answer.unwrap_or(Some(false))
}
