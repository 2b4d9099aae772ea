//! A game's title, with Back, Pause, Controls and the microphone. On a phone they are signs in one
//! slim bar, which stands at the left when the phone is on its side, to leave the game all of the
//! height.

use std::f32::consts::FRAC_PI_2;

use app::{Command, Pause};
use egui::epaint::TextShape;
use egui::{Frame, Label, Panel, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::microphone;
use crate::canvas::Posture;
use crate::games::context::PlayContext;
use crate::handheld::{TARGET_PX, is_phone};
use crate::microphone::Sign;
use crate::navigation::click_back;
use crate::pixels::{CENTRE, lettered};
use crate::theme::{bold, palette};
use crate::widgets::{Button, button, header};

const MARGIN_PX: f32 = 3.0;
const THICKNESS_PX: f32 = TARGET_PX + 2.0 * MARGIN_PX;
const STRIDE_PX: f32 = TARGET_PX + 4.0;
const TITLE_HEIGHT_PX: f32 = 16.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, title: &str) {
    let [pauses, asks, switches] = match is_phone(ui) {
        true => slim(ui, cx, title),
        false => roomy(ui, cx, title),
    };
    if pauses || asks {
        cx.run(Command::Pause(Pause::Asked));
    }
    *cx.shows_controls |= asks;
    if switches {
        microphone::toggle_microphone(cx);
    }
    microphone::trouble(ui, cx);
}

/// Returns whether Pause, Controls and the microphone were clicked.
fn roomy(ui: &mut Ui, cx: &PlayContext<'_>, title: &str) -> [bool; 3] {
    let mut clicked = [false; 3];
    header(ui, title, |ui| {
        let pause = ui.add_enabled(cx.play.is_playing(), Button::new("Pause"));
        let asks = button(ui, "Controls");
        let switches = microphone::listens_for(cx).is_some() && {
            let (_, rect) = ui.allocate_space(Sign::size(ui));
            microphone::switch(ui, cx, rect)
        };
        clicked = [pause.clicked(), asks, switches];
        if let Some(why) = cx.session.why_midi_does_not_answer() {
            let words = RichText::new(why).size(13.0).color(palette(ui).text);
            ui.allocate_ui(vec2(140.0, 40.0), |ui| ui.add(Label::new(words).wrap()));
        }
    });
    clicked
}

fn slim(ui: &mut Ui, cx: &PlayContext<'_>, title: &str) -> [bool; 3] {
    let frame = Frame::new().fill(palette(ui).well).inner_margin(MARGIN_PX);
    let (panel, along) = match Posture::of(ui) {
        Posture::Upright => (Panel::top("bar"), Vec2::RIGHT),
        Posture::Desk | Posture::Sideways => (Panel::left("rail"), Vec2::DOWN),
    };
    let panel = panel.frame(frame).exact_size(THICKNESS_PX).resizable(false);
    let shown = panel.show(ui, |ui| {
        let (room, size) = (ui.max_rect(), Vec2::splat(TARGET_PX));
        let first = Rect::from_min_size(room.min, size);
        let last = first.translate(along * (room.size() - size));
        let before_last = last.translate(-along * STRIDE_PX);
        let switch = microphone::listens_for(cx).map(|_| before_last.translate(-along * STRIDE_PX));
        if sign(ui, first, "←", "Back") {
            click_back(ui);
        }
        let ends = [
            first.min + along * STRIDE_PX,
            switch.unwrap_or(before_last).max - along * STRIDE_PX,
        ];
        name(ui, Rect::from_min_max(ends[0], ends[1].max(ends[0])), title);
        let pause = |ui: &mut Ui| sign(ui, last, "❚❚", "Pause");
        let pauses = ui.add_enabled_ui(cx.play.is_playing(), pause).inner;
        let asks = sign(ui, before_last, "?", "Controls");
        let switches = switch.is_some_and(|rect| microphone::switch(ui, cx, rect));
        [pauses, asks, switches]
    });
    if let Some(why) = cx.session.why_midi_does_not_answer() {
        let note = Panel::top("about MIDI").frame(frame).resizable(false);
        note.show(ui, |ui| ui.vertical_centered(|ui| ui.small(why)));
    }
    shown.inner
}

/// Returns whether it was clicked.
fn sign(ui: &mut Ui, rect: Rect, sign: &str, label: &str) -> bool {
    let button = Button::new(sign).show_at(ui, rect);
    button.accessible_name(label).clicked()
}

/// At the side it reads upwards, as on the spine of a box, if there is room.
fn name(ui: &Ui, room: Rect, title: &str) {
    let (painter, ink) = (ui.painter(), palette(ui).accent);
    let heading = ui.interact(room, ui.make_persistent_id("title"), Sense::hover());
    heading.widget_info(|| WidgetInfo::labeled(Role::Heading, true, title));
    if Posture::of(ui) == Posture::Upright {
        let line = Rect::from_center_size(room.center(), vec2(room.width(), TITLE_HEIGHT_PX));
        return lettered(painter, title, line, CENTRE, ink);
    }
    let words = painter.layout_no_wrap(title.to_owned(), bold(14.0), ink);
    if words.size().x <= room.height() {
        let corner = room.center() + vec2(-words.size().y, words.size().x) / 2.0;
        painter.add(TextShape::new(corner, words, ink).with_angle(-FRAC_PI_2));
    }
}
