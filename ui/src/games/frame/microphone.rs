//! The microphone's switch and its troubles, wherever a game could listen.

use app::Command;
use egui::accesskit::Live;
use egui::{Frame, Key, Label, Panel, Rect, Response, RichText, Ui};
use game::microphone::{Listen, Microphone};

use crate::games::context::PlayContext;
use crate::handheld::is_phone;
use crate::microphone::Sign;
use crate::navigation::pressed;
use crate::theme::palette;
use crate::widgets::{Button, banner, button};

pub(in crate::games) const MICROPHONE_KEY: Key = Key::M;
pub(super) const GUIDE: &str = "Its switch is beside Pause, on the M key, and in the pause menu. \
    It is open only while its sign is red, and nothing is recorded.";

pub(in crate::games) fn listens_for(cx: &PlayContext<'_>) -> Option<Listen> {
    cx.play.game.activity().listens_for()
}

pub(in crate::games) fn toggle_microphone(cx: &mut PlayContext<'_>) {
    let is_on = Sign::of(cx.session).is_on();
    cx.run(Command::UseMicrophone(!is_on));
}

/// Returns whether it was clicked.
pub(super) fn switch(ui: &Ui, cx: &PlayContext<'_>, rect: Rect) -> bool {
    Sign::of(cx.session).switch(ui, rect, MICROPHONE_KEY.name())
}

/// A big button for a screen that waits for the microphone, which it switches on or tries again.
pub(in crate::games) fn microphone_button(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    rect: Rect,
) -> Response {
    let button = match cx.session.microphone() {
        Microphone::Off => Button::new("Use the microphone").key(MICROPHONE_KEY.name()),
        Microphone::Unavailable => Button::new("Try the microphone again"),
        Microphone::Opening => Button::new("Opening the microphone"),
        Microphone::Open => Button::new("The microphone is on"),
    };
    let response = button.primary().show_at(ui, rect);
    if response.clicked() {
        cx.run(Command::UseMicrophone(true));
    }
    response
}

/// Under the header, while the microphone is wanted and gives nothing.
pub(super) fn trouble(ui: &mut Ui, cx: &mut PlayContext<'_>) {
    let Some(trouble) = cx.session.microphone_trouble() else {
        return;
    };
    let (colours, edge) = (palette(ui), Panel::top("microphone's trouble"));
    if is_phone(ui) {
        let words = Label::new(RichText::new(trouble).size(11.0).color(colours.on_ink));
        let note = edge.frame(Frame::new().fill(colours.bad).inner_margin(3));
        let shown = note.resizable(false).show(ui, |ui| ui.add(words.wrap()));
        ui.accesskit_node_builder(shown.inner.id, |node| node.set_live(Live::Polite));
    } else if banner(ui, edge, colours.bad, trouble, "Switch it off") {
        cx.run(Command::UseMicrophone(false));
    }
}

/// For the pause menu, which is where a gamepad can reach.
pub(super) fn menu(ui: &mut Ui, cx: &mut PlayContext<'_>) {
    let Some(listen) = listens_for(cx) else {
        return;
    };
    let is_on = Sign::of(cx.session).is_on();
    let switch = Button::new("Use the microphone").key(MICROPHONE_KEY.name());
    if ui.add(switch.selected(is_on)).clicked() || pressed(ui, MICROPHONE_KEY) {
        toggle_microphone(cx);
    }
    if is_on && listen == Listen::ToVoice && button(ui, "Check my voice") {
        cx.run(Command::CheckVoice);
    }
}
