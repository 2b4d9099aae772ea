use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Rect, Response, Role, Sense, Ui, Vec2, Widget,
    WidgetInfo, vec2,
};

use super::focus_ring;
use crate::pixels::{self, Pixels};
use crate::theme::{bold, palette};

const TEXT_SIZE: f32 = 14.0;
const PADDING: f32 = 12.0;
const HEIGHT: f32 = 34.0;
/// How far the cap stands above its base.
const DEPTH: f32 = 3.0;

/// A chunky key cap. Place it with `ui.add`, or with [`Button::show_at`].
#[must_use]
#[derive(Default)]
pub(crate) struct Button {
    text: String,
    value: Option<String>,
    key: Option<&'static str>,
    primary: bool,
    selected: Option<bool>,
    min_size: Vec2,
    text_size: Option<f32>,
}

impl Button {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// The one that most people want.
    pub(crate) fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }

    /// One of a set, or a switch. It is marked as well as coloured when on.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self {
            selected: Some(selected),
            ..self
        }
    }

    /// Shows a setting's value at the right, as in a menu.
    pub(crate) fn value(self, value: impl Into<String>) -> Self {
        Self {
            value: Some(value.into()),
            ..self
        }
    }

    /// Shows the key that does the same.
    pub(crate) fn key(self, key: &'static str) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }

    pub(crate) fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    /// Puts the button at exactly `rect`, with its text scaled to suit.
    pub(crate) fn show_at(self, ui: &mut Ui, rect: Rect) -> Response {
        let text_size = Some((rect.height() * 0.42).clamp(11.0, 28.0).floor());
        let button = Self { text_size, ..self };
        let id = ui.make_persistent_id(button.key.unwrap_or(&button.text));
        let response = ui.interact(rect, id, Sense::click());
        button.finish(ui, response)
    }

    fn finish(self, ui: &Ui, response: Response) -> Response {
        let label = match &self.value {
            Some(value) if !value.is_empty() => format!("{}: {value}", self.text),
            _ => self.text.clone(),
        };
        response.widget_info(|| match self.selected {
            Some(on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), on, &label),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label),
        });
        if ui.is_rect_visible(response.rect) {
            self.paint(ui, &response);
        }
        focus_ring(ui, &response);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (colours, painter) = (palette(ui.ctx()), ui.painter());
        let on = self.selected == Some(true);
        let (fill, ink, second_ink) = match (on, self.primary) {
            (true, _) => (colours.cool, colours.on_ink, colours.on_ink),
            (_, true) => (colours.accent, colours.on_ink, colours.on_ink),
            _ => (colours.raised, colours.text, colours.accent),
        };
        let edge = match response.hovered() {
            true => colours.text,
            false if fill == colours.raised => colours.outline,
            false => fill,
        };
        let sunk = if on || response.is_pointer_button_down_on() {
            DEPTH
        } else {
            0.0
        };
        let base = response.rect.with_min_y(response.rect.top() + DEPTH);
        let cap = base.translate(vec2(0.0, sunk - DEPTH));

        let mut plates = Pixels::new(painter);
        plates.plate(base, 2.0, fill.lerp_to_gamma(Color32::BLACK, 0.5));
        plates.plate(cap, 2.0, edge);
        plates.plate(cap.shrink(1.5), 2.0, fill);
        if on {
            let mark = pixels::part(cap, [0.3, 0.7], [1.0, 1.0]).translate(vec2(0.0, -3.5));
            plates.rect(mark.expand2(vec2(0.0, 1.0)), ink);
        }
        plates.paint(painter);

        let size = self.text_size.unwrap_or(TEXT_SIZE);
        let mut room = Rect::from_center_size(cap.center(), vec2(cap.width(), size / 0.85 + 0.1));
        room = room.shrink2(vec2(PADDING / 2.0, 0.0));
        if let Some(key) = self.key {
            let font = FontId::proportional((size * 0.8).floor());
            let at = room.left_center() + vec2(3.0, 0.0);
            painter.text(at, Align2::LEFT_CENTER, key, font, second_ink);
            room.min.x += key_width(key, size);
        }
        let Some(value) = &self.value else {
            return pixels::fitted(painter, &self.text, room, Align2::CENTER_CENTER, ink);
        };
        room = room.shrink2(vec2(PADDING / 2.0, 0.0));
        let font = FontId::proportional(size);
        let name = painter.text(
            room.left_center(),
            Align2::LEFT_CENTER,
            &self.text,
            font,
            ink,
        );
        let room = room.with_min_x(name.right() + PADDING);
        pixels::fitted(
            painter,
            value,
            room,
            Align2([Align::Max, Align::Center]),
            second_ink,
        );
    }
}

fn key_width(key: &str, text_size: f32) -> f32 {
    text_size * (0.4 + 0.55 * key.chars().count() as f32)
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let width_of = |text: &str| {
            let galley = ui
                .painter()
                .layout_no_wrap(text.into(), bold(TEXT_SIZE), Color32::WHITE);
            galley.size().x + 2.0 * PADDING
        };
        let width = width_of(&self.text)
            + self.value.as_deref().map_or(0.0, width_of)
            + self.key.map_or(0.0, |key| key_width(key, TEXT_SIZE));
        let size = vec2(width.min(ui.max_rect().width()), HEIGHT).max(self.min_size);
        let (_, response) = ui.allocate_at_least(size, Sense::click());
        self.finish(ui, response)
    }
}

/// A caption, and a button for each of a setting's few values. Returns whether one was clicked.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    caption: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    let caption = ui.weak(caption);
    let row = ui.horizontal_wrapped(|ui| {
        let mut clicked = false;
        for (option, name) in options {
            let response = ui.add(Button::new(name).selected(*value == option));
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.push_described_by(caption.id.accesskit_id());
            });
            if response.clicked() {
                (*value, clicked) = (option, true);
            }
        }
        clicked
    });
    row.inner
}
