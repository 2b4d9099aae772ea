//! The window in which a setting is typed or chosen, reset, or given a MIDI controller.

use app::Session;
use app::synth::SynthEdit;
use dsp::{Param, Scale};
use egui::Ui;

use super::dialogs::Form;
use super::edits::Edits;
use super::knob::nudged;
use super::setting::Setting;
use super::switches::choices;
use crate::Shell;
use crate::widgets::{Button, button, closing_button, switches};

pub(super) fn show(
    ui: &mut Ui,
    form: &mut Form,
    setting: Setting,
    edits: &mut Edits,
    session: &mut Session,
    shell: &mut dyn Shell,
) {
    if form.is_learning {
        ui.label("Move a knob, a slider or a pedal on your MIDI controller.");
        form.is_done = closing_button(ui, "Cancel") || session.synth.learning.is_none();
        return;
    }
    let chosen = match (setting, setting.scale(edits)) {
        (Setting::Param(param), Scale::Choice(_)) => choice(ui, param, edits),
        _ => number(ui, form, setting, edits),
    };
    let usual = setting.default_value();
    let row = ui.horizontal_wrapped(|ui| {
        // It stands for a double click on the knob.
        let resets = ui
            .add(Button::new("Reset").value(setting.text(usual)))
            .clicked();
        if let Some(param) = setting.param() {
            learning_buttons(ui, form, param, edits, session, shell);
        }
        resets.then_some(usual)
    });
    if matches!(setting.scale(edits), Scale::Choice(_)) {
        form.is_done |= closing_button(ui, "Close");
    }
    if let Some(value) = chosen.or(row.inner) {
        setting.set(edits, value);
        form.is_done = true;
    }
}

fn choice(ui: &mut Ui, param: Param, edits: &Edits) -> Option<f32> {
    let now = param.get(&edits.patch);
    let row = ui.horizontal_wrapped(|ui| switches(ui, choices(param), |&it| it == now));
    ui.separator();
    row.inner
}

fn number(ui: &mut Ui, form: &mut Form, setting: Setting, edits: &mut Edits) -> Option<f32> {
    let (scale, now) = (setting.scale(edits), setting.get(edits));
    let (min, max) = scale.bounds();
    ui.horizontal_wrapped(|ui| {
        // A gamepad can neither drag nor type.
        for (sign, name, steps) in [("−", "Less", -1.0), ("+", "More", 1.0)] {
            let button = ui.add(Button::new(sign)).accessible_name(name);
            if button.clicked() {
                setting.set(edits, nudged(scale, now, steps, false));
                edits.nudged = Some(button.id);
            }
        }
        ui.weak(format!(
            "From {} to {}",
            setting.text(min),
            setting.text(max)
        ));
    });
    let is_entered = form.field(ui, "Value", &setting.text(now));
    let is_set = form.foot(ui, "Set") || is_entered;
    ui.separator();
    let typed = match form.typed().trim() {
        _ if !is_set => return None,
        "" => Some(now),
        text => setting.parse(text),
    };
    form.problem = typed
        .is_none()
        .then(|| format!("Type a number, such as {}", setting.text(max)));
    typed
}

fn learning_buttons(
    ui: &mut Ui,
    form: &mut Form,
    param: Param,
    edits: &mut Edits,
    session: &mut Session,
    shell: &mut dyn Shell,
) {
    if button(ui, "MIDI learn") {
        (session.synth.learning, form.is_learning) = (Some(param), true);
        if shell.must_ask_for_midi() {
            shell.ask_for_midi();
        }
    }
    let learned = edits.controllers.learned.controller(param);
    if learned.is_some_and(|number| button(ui, &format!("Forget CC {number}"))) {
        edits.of_controllers = Some(SynthEdit::Forget(Some(param)));
        form.is_done = true;
    }
}
