//! The oscilloscope, and a piano that shows the answer and can be played.

use app::Command;
use egui::{Event, Rect, TouchPhase, Ui};
use game::drill::View;
use game::input::Control;
use game::tapping::Device;

use super::layout::DrillScreen;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::games::voice;
use crate::handheld::{TARGET_PX, is_handheld, is_phone};
use crate::stamps;
use crate::theme::c64;
use crate::widgets::{Piano, Room, control_sign, has_note, is_under_dialog, key_light};

const SCOPE_WIDTH_PX: f32 = 120.0;
const GAP_PX: f32 = 8.0;
const MIDDLE_C: u8 = 60;
/// Two octaves, which hold the widest interval.
const LEAST_WHITE_KEYS: usize = 14;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &DrillScreen<'_>, rect: Rect) {
    let mut room = Room::new(rect, GAP_PX * screen.scale);
    if !is_phone(ui) {
        let spare = rect.width() - LEAST_WHITE_KEYS as f32 * TARGET_PX - GAP_PX * screen.scale;
        let most = if is_handheld(ui) { spare } else { f32::MAX };
        let place = room.left((SCOPE_WIDTH_PX * screen.scale).min(most.floor()));
        voice::sign_or_scope(ui.painter(), place, cx.session);
    }
    let (rect, notes) = (room.rest, 36..=96);
    if !is_handheld(ui) {
        return keys(ui, cx, screen.view, &Piano { rect, notes });
    }
    // So few keys must move to where the answer is.
    let lowest = screen.view.shown_notes().into_iter().min();
    let first_c = lowest.map_or(MIDDLE_C, |note| (note - note % 12).min(84));
    let is_low = rect.height() < 2.0 * Piano::FINGER_HEIGHT_PX;
    let has_one_row =
        !is_phone(ui) || is_low || rect.width() >= LEAST_WHITE_KEYS as f32 * TARGET_PX;
    for piano in Piano::for_fingers(rect, first_c, if has_one_row { 1 } else { 2 }) {
        keys(ui, cx, screen.view, &piano);
    }
}

fn keys(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>, piano: &Piano) {
    let (listening, naming, answer) = (cx.session.sound.listening(), cx.naming, view.shown_notes());
    let lit = |note| {
        let is_shown = listening.step.is_none() && answer.contains(&note);
        key_light(listening, note)
            .or(view.played.contains(&note).then_some(c64::CYAN))
            .or(voice::key_light(view.sung.as_ref(), piano, note))
            .or(is_shown.then_some(c64::LIGHT_GREEN))
    };
    let (silent, is_handheld) = (cx.session.silent_keys(), is_handheld(ui));
    let control = |note| Control::of_key(note).filter(|_| has_note(silent, note) && !is_handheld);
    let legend = |note: u8| match control(note) {
        Some(control) => Some(control_sign(control).to_string()),
        None if is_handheld => note.is_multiple_of(12).then(|| naming.pitch_class(0)),
        None => (note == MIDDLE_C).then(|| naming.pitch_class(0)),
    };
    piano.paint(ui.painter(), lit, legend);

    let is_pressing = ui.input(|input| input.pointer.primary_pressed());
    let is_pointing = ui.input(|input| input.pointer.any_released());
    for note in piano.keys() {
        let name = match control(note) {
            Some(control) => format!("Piano key for {}", control.name()),
            None => format!("Piano {} {}", naming.pitch_class(note % 12), note / 12 - 1),
        };
        let place = match is_handheld {
            true => piano.finger_rect(note),
            false => piano.key_rect(note),
        };
        let key = cell(ui, place, &name, false);
        // A key sounds as it goes down, but a screen reader can only click it.
        let is_struck = is_pressing && (key.is_pointer_button_down_on() || key.clicked())
            || key.clicked() && !is_pointing
            || is_handheld && is_touched(ui, place);
        match control(note) {
            Some(control) if is_struck => {
                cx.run(Command::Control(control, stamps::now(ui, Device::Mouse)));
            }
            None if is_struck => cx.run(Command::TapKey(note)),
            _ => {}
        }
    }
}

/// Whether any finger has just come down in `rect`. Only the first of a chord is the pointer.
fn is_touched(ui: &Ui, rect: Rect) -> bool {
    let is_there = |event: &Event| match *event {
        Event::Touch { phase, pos, .. } => phase == TouchPhase::Start && rect.contains(pos),
        _ => false,
    };
    !is_under_dialog(ui) && ui.input(|input| input.events.iter().any(is_there))
}
