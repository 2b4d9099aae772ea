//! Buttons and lists for the parameters that are choices.

use dsp::Param;
use egui::{Color32, CursorIcon, Rect, Response, Role, Sense, UiBuilder, WidgetInfo, vec2};

use super::dialogs::Dialog;
use super::knob;
use super::panel::{BUTTON_MARGIN_PX, CAPTION_SPAN, FINGER_PX, Panel};
use super::setting::Setting;
use crate::handheld::is_handheld;
use crate::pixels::{CENTRE, WHOLE, framed, part, wrapped};
use crate::theme::palette;
use crate::widgets::{cells, focus_ring, select};

/// Where the buttons stand in a column, under its caption.
const COLUMN_ACROSS: [f32; 2] = [0.06, 0.94];
const COLUMN_DOWN: [f32; 2] = [CAPTION_SPAN[1] + 0.03, 1.0];
const BORDER_PX: f32 = 1.0;
const FACE_MARGIN_PX: f32 = 2.0;
const BETWEEN_GROUPS_PX: f32 = 10.0;

/// Draws what stands for a choice, given its name.
type Face = fn(&Panel, &str, Rect, Color32);

/// When on it is inverted, which shows without colour too.
pub(super) struct Switch<'a> {
    pub(super) role: Role,
    /// For a screen reader.
    pub(super) label: &'a str,
    pub(super) name: &'a str,
    pub(super) is_on: bool,
    pub(super) is_in_use: bool,
}

impl Switch<'_> {
    pub(super) fn show(&self, panel: &Panel, rect: Rect, face: Face) -> Response {
        let (ui, colours, rect) = (&*panel.ui, palette(panel.ui), rect.shrink(BUTTON_MARGIN_PX));
        let response = ui.interact(rect, ui.make_persistent_id(self.label), Sense::click());
        response.widget_info(|| match self.role {
            Role::Button => WidgetInfo::labeled(self.role, ui.is_enabled(), self.label),
            role => WidgetInfo::selected(role, ui.is_enabled(), self.is_on, self.label),
        });
        let (edge, fill, ink) = match (self.is_on, self.is_in_use) {
            (true, true) => (panel.ink, panel.ink, colours.on_ink),
            (true, false) => (colours.muted, colours.muted, colours.on_ink),
            (false, true) => (colours.outline, colours.raised, colours.text),
            (false, false) => (colours.outline, colours.panel, colours.muted),
        };
        let edge = if response.hovered() {
            colours.text
        } else {
            edge
        };
        framed(ui.painter(), rect, BORDER_PX, edge, fill);
        face(panel, self.name, rect.shrink(FACE_MARGIN_PX), ink);
        focus_ring(ui, &response);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        response.on_hover_text(self.label)
    }
}

/// How many choices `param` has.
pub(super) fn count(param: Param) -> usize {
    param.scale().bounds().1 as usize + 1
}

/// Each of them, with its name.
pub(super) fn choices(param: Param) -> impl Iterator<Item = (f32, String)> {
    (0..count(param)).map(move |index| (index as f32, param.text(index as f32)))
}

/// One button for each choice, in these places.
pub(super) fn grid(panel: &mut Panel, places: &[Rect], param: Param, face: Face) {
    for ((value, name), &rect) in choices(param).zip(places) {
        let switch = Switch {
            role: Role::RadioButton,
            label: &format!("{}: {name}", param.name()),
            name: &name,
            is_on: panel.get(param) == value,
            is_in_use: panel.edits.patch.responds_to(param),
        };
        let response = switch.show(panel, rect, face);
        follow(panel, &response, param, value, switch.is_on);
    }
}

/// One button for each choice, side by side.
pub(super) fn row(panel: &mut Panel, rect: Rect, param: Param) {
    let places = cells(rect.expand(BUTTON_MARGIN_PX), count(param), 1, 0.0);
    grid(panel, &places, param, word);
}

/// One button for each choice, under a caption.
pub(super) fn stack(panel: &mut Panel, rect: Rect, param: Param, caption: &str) {
    panel.caption(rect, caption);
    let places = under_caption(panel, rect, count(param));
    grid(panel, &places, param, word);
}

/// One or two parameters that are on or off, under a caption.
pub(super) fn toggles(panel: &mut Panel, rect: Rect, params: &[Param], caption: &str) {
    panel.caption(rect, caption);
    let count = if is_handheld(panel.ui) {
        params.len()
    } else {
        2
    };
    for (&param, place) in params.iter().zip(under_caption(panel, rect, count)) {
        let switch = Switch {
            role: Role::CheckBox,
            label: param.name(),
            // The caption has the rest of a longer name.
            name: param.name().split(' ').next().unwrap_or_default(),
            is_on: panel.get(param) != 0.0,
            is_in_use: panel.edits.patch.responds_to(param),
        };
        let response = switch.show(panel, place, word);
        follow(panel, &response, param, (!switch.is_on).into(), true);
    }
}

/// A right click has a switch learn a controller, as it has a knob.
fn follow(panel: &mut Panel, response: &Response, param: Param, value: f32, has_tag: bool) {
    if response.clicked() {
        panel.set(param, value);
    } else if response.secondary_clicked() {
        panel.edits.dialog = Some(Dialog::Value(Setting::Param(param)));
    }
    if has_tag {
        knob::controller_tag(panel, response, response.rect.right_top(), param);
    }
}

/// A list that drops down.
pub(super) fn list(panel: &mut Panel, rect: Rect, param: Param) {
    let (mut value, mut ui) = (
        panel.get(param),
        panel.ui.new_child(UiBuilder::new().max_rect(rect)),
    );
    ui.style_mut().override_font_id = Some(panel.bold());
    // Four lists share a row, and the longest name must fit each.
    let spacing = ui.spacing_mut();
    (
        spacing.button_padding.x,
        spacing.icon_width,
        spacing.icon_spacing,
    ) = (5.0, 12.0, 2.0);
    select(
        &mut ui,
        param.name(),
        rect.width(),
        &mut value,
        choices(param),
    );
    panel.set(param, value);
}

pub(super) fn word(panel: &Panel, name: &str, rect: Rect, ink: Color32) {
    let word = name.trim_end_matches("-pass");
    wrapped(panel.ui.painter(), word, rect, panel.bold(), CENTRE, ink);
}

/// One over another, or for a finger side by side.
fn under_caption(panel: &Panel, rect: Rect, count: usize) -> Vec<Rect> {
    if !is_handheld(panel.ui) {
        return cells(part(rect, COLUMN_ACROSS, COLUMN_DOWN), count, count, 0.0);
    }
    let row = part(rect, WHOLE, COLUMN_DOWN);
    let least = count as f32 * FINGER_PX;
    let width = (row.width() - BETWEEN_GROUPS_PX).clamp(least, 1.5 * least);
    let size = vec2(width.min(row.width()), FINGER_PX);
    cells(Rect::from_center_size(row.center(), size), count, 1, 0.0)
}
