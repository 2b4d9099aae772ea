//! Buttons for the parameters that are choices.

use dsp::Param;
use egui::{Color32, CursorIcon, Painter, Rect, Role, Sense, Vec2, WidgetInfo, vec2};

use super::panel::Panel;
use crate::pixels::{CENTRE, WHOLE, fitted, framed, nth_span, part};
use crate::theme::palette;
use crate::widgets::focus_ring;

/// Where the buttons stand in a column, under its caption.
const COLUMN_ACROSS: [f32; 2] = [0.06, 0.94];
const COLUMN_DOWN: [f32; 2] = [0.22, 0.98];
const MARGIN_PX: f32 = 1.0;
const BORDER_PX: f32 = 1.0;
const FACE_MARGIN_PX: f32 = 2.0;
const LEAST_WORD_HEIGHT_PX: f32 = 12.0;
/// The most that a word's height may be of its button's width and height.
const WORD_SHARES: Vec2 = vec2(0.3, 0.7);

/// Draws what stands for a choice, given its name.
type Face = fn(&Painter, &str, Rect, Color32);

/// One button for each choice, side by side.
pub(super) fn row(panel: &mut Panel, rect: Rect, param: Param, face: Face) {
    let rect = rect.expand2(vec2(MARGIN_PX, 0.0));
    choices(panel, param, face, |span| part(rect, span, WHOLE));
}

/// One button for each choice, one over another.
pub(super) fn stack(panel: &mut Panel, rect: Rect, param: Param) {
    panel.caption(rect, param.name());
    choices(panel, param, short_name, |span| in_column(rect, span));
}

/// One or two parameters that are on or off, one over the other.
pub(super) fn toggles(panel: &mut Panel, rect: Rect, params: &[Param]) {
    panel.caption(rect, "Mode");
    for (index, &param) in params.iter().enumerate() {
        let (place, is_on) = (in_column(rect, nth_span(index, 2)), panel.get(param) != 0.0);
        let face = |rect, ink| short_name(panel.ui.painter(), param.name(), rect, ink);
        if button(panel, place, Role::CheckBox, param.name(), is_on, face) {
            panel.set(param, (!is_on).into());
        }
    }
}

pub(super) fn short_name(painter: &Painter, name: &str, rect: Rect, ink: Color32) {
    let most = rect.size() * WORD_SHARES;
    let height = most.y.max(LEAST_WORD_HEIGHT_PX).min(most.x);
    let room = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    let word = name.trim_end_matches("-pass");
    fitted(painter, word, room, CENTRE, ink);
}

fn in_column(column: Rect, span: [f32; 2]) -> Rect {
    part(part(column, COLUMN_ACROSS, COLUMN_DOWN), WHOLE, span)
}

fn choices(panel: &mut Panel, param: Param, face: Face, place: impl Fn([f32; 2]) -> Rect) {
    let count = param.scale().bounds().1 as usize + 1;
    for index in 0..count {
        let (value, rect) = (index as f32, place(nth_span(index, count)));
        let (name, is_on) = (param.text(value), panel.get(param) == value);
        let label = format!("{}: {name}", param.name());
        let face = |rect, ink| face(panel.ui.painter(), &name, rect, ink);
        if button(panel, rect, Role::RadioButton, &label, is_on, face) {
            panel.set(param, value);
        }
    }
}

/// When on it is inverted, which shows without colour too. Returns whether it was clicked.
fn button(
    panel: &Panel,
    rect: Rect,
    role: Role,
    label: &str,
    is_on: bool,
    face: impl Fn(Rect, Color32),
) -> bool {
    let (ui, colours, rect) = (&*panel.ui, palette(panel.ui), rect.shrink(MARGIN_PX));
    let response = ui.interact(rect, ui.make_persistent_id(label), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, ui.is_enabled(), is_on, label));
    let (mut edge, fill, ink) = match is_on {
        true => (panel.ink, panel.ink, colours.on_ink),
        false => (colours.outline, colours.raised, colours.text),
    };
    if response.hovered() {
        edge = colours.text;
    }
    framed(ui.painter(), rect, BORDER_PX, edge, fill);
    face(rect.shrink(FACE_MARGIN_PX), ink);
    focus_ring(ui, &response);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response.on_hover_text(label).clicked()
}
