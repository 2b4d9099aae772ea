//! The oscilloscope and the keyboard at the foot of a game.

use app::Session;
use egui::{Frame, Panel, Ui};
use game::input::Control;

use crate::games::voice;
use crate::handheld::{is_handheld, is_phone};
use crate::theme::palette;
use crate::widgets::{Piano, control_sign, has_note, key_light};

const MOST_PIANO_WIDTH_PX: f32 = 760.0;

pub(super) fn height(ui: &Ui) -> f32 {
    if is_phone(ui) { 28.0 } else { 54.0 }
}

pub(super) fn show(ui: &mut Ui, session: &Session) {
    let margin = if is_phone(ui) { 3 } else { 6 };
    let frame = Frame::new().fill(palette(ui).well).inner_margin(margin);
    let panel = Panel::bottom("strip").frame(frame).exact_size(height(ui));
    panel.resizable(false).show(ui, |ui| {
        let (room, listening) = (ui.available_rect_before_wrap(), session.sound.listening());
        let rect = room.with_min_x(room.right() - (room.width() * 0.72).min(MOST_PIANO_WIDTH_PX));
        voice::sign_or_scope(ui.painter(), room.with_max_x(rect.left() - 8.0), session);
        let is_slim = is_handheld(ui) && rect.width() < MOST_PIANO_WIDTH_PX;
        // What a key does in place of sounding. A slim key has no room to say.
        let sign = |note| match Control::of_key(note) {
            _ if is_slim || !has_note(session.silent_keys(), note) => None,
            Some(control) => Some(control_sign(control)),
            None => session.game()?.activity().key_legend(note),
        };
        let (notes, legend) = (36..=84, |note| sign(note).map(String::from));
        let (piano, sung) = (Piano { rect, notes }, voice::view(session));
        let lit =
            |note| key_light(listening, note).or(voice::key_light(sung.as_ref(), &piano, note));
        piano.paint(ui.painter(), lit, legend);
    });
}
