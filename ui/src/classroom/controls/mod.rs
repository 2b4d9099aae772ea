//! The small pieces that the classroom's screens share.

mod folding;
mod lines;
mod lists;
mod task_line;
mod text;

use app::classroom::Counting;
use app::{Screen, Slot};
use egui::{Context, Margin, Response, TextEdit, Ui, Vec2, vec2};

pub(super) use folding::{folded, folds, menu};
pub(super) use lines::{
    TOOLBAR_HEIGHT_PX, answers, flowing, from_right, keep_words_whole, line, rest_or,
    tight_toolbar, toolbar, two_deck_line, warning_with,
};
pub(super) use lists::{
    LIST_MARGIN_PX, capped, is_in_whole_page, list, rows, whole_page, whole_page_if, with_side,
};
pub(super) use task_line::{task_line, task_picture};
pub(super) use text::{
    BODY_TEXT_PX, LARGE_TEXT_PX, MEDIUM_TEXT_PX, SMALL_TEXT_PX, first_warning, note, strong,
    tinted, two_line_note, warning,
};

use crate::handheld::{TARGET_PX, is_narrow, is_short, is_touch};
pub(super) use crate::widgets::select;
use crate::widgets::{Button, button, dialog, focus_ring, main_button};

pub(super) const SUBHEADING_HEIGHT_PX: f32 = 16.0;
const FIELD_MARGIN_PX: i8 = 7;
const TOUCHED_FIELD_MARGIN_PX: Margin = Margin::symmetric(FIELD_MARGIN_PX, 12);
pub(super) const LIST_DIALOG_WIDTH_PX: f32 = 640.0;

/// The two ways to teach a whole room, which need no class.
pub(super) const WHOLE_ROOM: [(&str, Screen); 2] = [
    ("Projector", Screen::Menu(Slot::Projector)),
    ("Worksheet", Screen::Worksheet),
];

/// How many times its usual size a picture or a short list is. An upright tablet has room for more.
pub(super) fn growth(ctx: &Context) -> f32 {
    const TALL_PX: f32 = 900.0;
    match is_touch(ctx) && !is_narrow(ctx) && ctx.content_rect().height() >= TALL_PX {
        true => 1.5,
        false => 1.0,
    }
}

/// A setting with its value. Returns whether it was clicked.
pub(super) fn setting_row(ui: &mut Ui, name: &str, value: &str) -> bool {
    const HEIGHT_PX: f32 = 38.0;
    let size = vec2(ui.available_width(), HEIGHT_PX);
    let button = Button::new(name).value(value).min_size(size);
    ui.add(button).clicked()
}

pub(super) fn counting_switch(ui: &mut Ui, counting: &mut Counting) {
    for (it, name) in [(Counting::First, "First"), (Counting::Best, "Best")] {
        let button = ui.add(Button::new(name).selected(*counting == it));
        let name = format!("{name} attempt");
        if button.accessible_name(&name).on_hover_text(name).clicked() {
            *counting = it;
        }
    }
}

pub(super) fn field(ui: &mut Ui, label: &str, text: &mut String, width: f32) -> Response {
    let edit = TextEdit::singleline(text).char_limit(app::classroom::roster::TEXT_LIMIT);
    entry(ui, label, edit.hint_text(label).desired_width(width))
}

/// Adds any kind of field, with a name and with room for a finger.
pub(super) fn entry(ui: &mut Ui, label: &str, edit: TextEdit<'_>) -> Response {
    // By its name, it keeps the focus when a phone's keyboard changes the layout around it.
    let edit = edit.id_salt(label);
    let edit = match is_touch(ui) {
        true => edit
            .margin(TOUCHED_FIELD_MARGIN_PX)
            .min_size(Vec2::splat(TARGET_PX)),
        false => edit.margin(FIELD_MARGIN_PX),
    };
    let response = ui.add(edit).accessible_name(label);
    focus_ring(ui, &response);
    response
}

/// A dialog that ends in a main button and Cancel. `contents` says whether Return was pressed.
/// Returns the answer once there is one.
pub(super) fn form(
    ctx: &Context,
    title: &str,
    action: &str,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> Option<bool> {
    form_with(ctx, title, [action, "Cancel"], contents)
}

/// The same with other words for no.
pub(super) fn form_with(
    ctx: &Context,
    title: &str,
    [action, refusal]: [&str; 2],
    contents: impl FnOnce(&mut Ui) -> bool,
) -> Option<bool> {
    const WIDTH_PX: f32 = 440.0;
    /// Where height is short, so that less must be scrolled.
    const SIDEWAYS_WIDTH_PX: f32 = 640.0;
    const BUTTONS_GAP_PX: f32 = 4.0;
    let width = if is_short(ctx) {
        SIDEWAYS_WIDTH_PX
    } else {
        WIDTH_PX
    };
    let answer = dialog(ctx, title, width, |ui| {
        let entered = contents(ui);
        ui.add_space(BUTTONS_GAP_PX);
        let [yes, no] = answers(ui, |ui| [main_button(ui, action), button(ui, refusal)]);
        (entered || yes || no).then_some(!no)
    });
    answer.unwrap_or(Some(false))
}
