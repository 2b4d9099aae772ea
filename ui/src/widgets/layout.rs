//! The furniture that screens share.

use app::Session;
use egui::{
    Align, Align2, Frame, Layout, Margin, Panel, Rect, Response, Role, Sense, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::Button;
use crate::pixels::{lettering, lettering_width};
use crate::theme::palette;

/// Pixel lettering in the accent colour. It is sharpest at a multiple of 8 points.
pub(crate) fn heading(ui: &mut Ui, text: &str, height: f32) -> Response {
    let width = lettering_width(text, height)
        .min(ui.available_width())
        .max(0.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, height + 2.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, text));
    lettering(
        ui.painter(),
        text,
        rect,
        Align2::LEFT_CENTER,
        palette(ui.ctx()).accent,
    );
    response
}

/// The bar at the top, with a title and whatever `buttons` adds from the right. Returns whether
/// Back was clicked.
pub(crate) fn header(ui: &mut Ui, title: &str, buttons: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::new()
        .fill(palette(ui.ctx()).well)
        .inner_margin(Margin::symmetric(12, 0));
    let bar = Panel::top("header")
        .frame(frame)
        .exact_size(50.0)
        .resizable(false);
    let shown = bar.show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let back = ui.add(Button::new("Back").key("Esc")).clicked();
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                buttons(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(6.0);
                    heading(ui, title, 24.0);
                });
            });
            back
        })
    });
    shown.inner.inner
}

/// A screen with a [`header`] whose Back button goes up a screen, as Esc does. To use Esc for
/// something else, take it with [`pressed`](super::pressed).
pub(crate) fn page<R>(
    ui: &mut Ui,
    session: &mut Session,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Session) -> R,
) -> R {
    let back = header(ui, title, |_| {});
    let room = UiBuilder::new().max_rect(ui.available_rect_before_wrap().shrink(12.0));
    let shown = ui.scope_builder(room, |ui| contents(ui, session)).inner;
    if back {
        session.back();
    }
    shown
}

/// A box as wide as its room, with a heading unless `title` is empty.
pub(crate) fn panel<R>(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui.ctx());
    let frame = Frame::new()
        .fill(colours.panel)
        .stroke((1.5, colours.outline));
    let shown = frame.corner_radius(4).inner_margin(12).show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.set_width(ui.available_width());
            if !title.is_empty() {
                heading(ui, title, 16.0);
            }
            contents(ui)
        })
    });
    shown.inner.inner
}

/// A column of at most `width` points in the middle of the room.
pub(crate) fn centred<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let column =
        Rect::from_center_size(room.center(), vec2(width.min(room.width()), room.height()));
    ui.scope_builder(UiBuilder::new().max_rect(column), contents)
        .inner
}
