//! Setting the class's PIN, and asking for it.

use app::classroom::Classroom;
use egui::{TextEdit, Ui};

use crate::classroom::controls::{FIELD_MARGIN_PX, form, note};
use crate::navigation::entered;
use crate::widgets::{DefaultFocus, centred, main_button, panel};

const PANEL_WIDTH_PX: f32 = 360.0;
const SPACE_ABOVE_PX: f32 = 60.0;

/// Returns whether it stays open.
pub(super) fn change(ui: &Ui, classroom: &mut Classroom, pin: &mut String) -> bool {
    let answer = form(ui, "Teacher's PIN", "Set the PIN", |ui| {
        let words = "It keeps pupils out of these screens on a shared computer. It does not lock \
            the folder itself. Leave it empty for no PIN.";
        note(ui, words);
        pin_field(ui, pin)
    });
    if answer == Some(true) {
        classroom.set_pin(pin.clone());
    }
    answer.is_none()
}

pub(super) fn ask(ui: &mut Ui, classroom: &mut Classroom, pin: &mut String) {
    centred(ui, PANEL_WIDTH_PX, |ui| {
        ui.add_space(SPACE_ABOVE_PX);
        panel(ui, "Teachers only", |ui| {
            if pin_field(ui, pin) | main_button(ui, "Unlock") {
                classroom.unlock(&std::mem::take(pin));
            }
        });
    });
}

/// Returns whether Return was pressed.
fn pin_field(ui: &mut Ui, pin: &mut String) -> bool {
    let field = TextEdit::singleline(pin).password(true).hint_text("PIN");
    let field = ui.add(field.margin(FIELD_MARGIN_PX).desired_width(f32::INFINITY));
    entered(&field.accessible_name("PIN").default_focus())
}
