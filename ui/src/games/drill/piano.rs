//! The oscilloscope, and a piano that shows the answer and can be played.

use app::Command;
use egui::Ui;
use game::input::Control;

use super::layout::{DrillScreen, PIANO};
use crate::canvas::area;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::theme::c64;
use crate::widgets::{Piano, control_sign, has_note, key_light, scope};

const SCOPE_WIDTH_PX: f32 = 120.0;
const PIANO_LEFT_PX: f32 = SCOPE_WIDTH_PX + 8.0;
const MIDDLE_C: u8 = 60;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &DrillScreen<'_>) {
    let DrillScreen { view, canvas } = screen;
    let (listening, naming) = (cx.session.sound.listening(), cx.naming);
    let place = |left, width| canvas.rect(area([left, width], PIANO));
    scope(ui.painter(), place(0.0, SCOPE_WIDTH_PX), listening);

    let answer = view.shown_notes();
    let lit = |note| {
        let is_shown = listening.step.is_none() && answer.contains(&note);
        key_light(listening, note)
            .or(view.played.contains(&note).then_some(c64::CYAN))
            .or(is_shown.then_some(c64::LIGHT_GREEN))
    };
    let silent = cx.session.silent_keys();
    let control = |note| Control::of_key(note).filter(|_| has_note(silent, note));
    let legend = |note| match control(note) {
        Some(control) => Some(control_sign(control).to_string()),
        None => (note == MIDDLE_C).then(|| naming.pitch_class(0)),
    };
    let piano = Piano {
        rect: place(PIANO_LEFT_PX, canvas.width() - PIANO_LEFT_PX),
        notes: 36..=96,
    };
    piano.paint(ui.painter(), lit, legend);

    let is_pressing = ui.input(|input| input.pointer.primary_pressed());
    let is_pointing = ui.input(|input| input.pointer.any_released());
    for note in piano.keys() {
        let name = match control(note) {
            Some(control) => format!("Piano key for {}", control.name()),
            None => format!("Piano {} {}", naming.pitch_class(note % 12), note / 12 - 1),
        };
        let key = cell(ui, piano.key_rect(note), &name, false);
        // A key sounds as it goes down, but a screen reader can only click it.
        let is_struck = is_pressing && (key.is_pointer_button_down_on() || key.clicked())
            || key.clicked() && !is_pointing;
        match control(note) {
            Some(control) if is_struck => cx.run(Command::Control(control)),
            None if is_struck => cx.run(Command::TapKey(note)),
            _ => {}
        }
    }
}
