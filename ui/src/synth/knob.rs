//! A rotary knob, worked by pointer, wheel, keys or a screen reader.

use std::f32::consts::PI;

use dsp::{Param, Scale};
use egui::accesskit::{Action, ActionData};
use egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, FontId, Key, Painter, Rect, Response, Sense,
    Ui, Vec2, WidgetInfo, lerp,
};

use super::dialogs::Dialog;
use super::editor::Editor;
use crate::claims::claim_keys;
use crate::pixels::{fitted, part};
use crate::theme::palette;
use crate::widgets::focus_ring;

/// Points of dragging for the whole range.
const TRAVEL: f32 = 200.0;
/// With Shift, everything moves this much less.
const FINE: f32 = 0.1;
/// Each side of straight up.
const SWING: f32 = 0.75 * PI;

pub(super) struct Knob {
    pub(super) param: Param,
    pub(super) caption: &'static str,
    /// Whether it changes the sound as the rest of the patch stands.
    pub(super) matters: bool,
}

impl Knob {
    pub(super) fn show(&self, ui: &Ui, rect: Rect, ink: Color32, editor: &mut Editor) {
        let param = self.param;
        let response = ui.interact(
            rect,
            ui.make_persistent_id(param.id()),
            Sense::click_and_drag(),
        );
        self.follow_pointer(ui, &response, editor);
        self.follow_keys(ui, &response, editor);

        let value = editor.get(param);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value.into(), param.name()));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let (min, max) = param.scale().bounds();
            node.set_min_numeric_value(min.into());
            node.set_max_numeric_value(max.into());
            node.set_value(param.text(value));
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        });
        self.paint(ui.painter(), &response, value, ink);
        focus_ring(ui, &response);
        response.on_hover_cursor(CursorIcon::ResizeVertical);
    }

    fn follow_pointer(&self, ui: &Ui, response: &Response, editor: &mut Editor) {
        let (param, scale) = (self.param, self.param.scale());
        let is_fine = ui.input(|input| input.modifiers.shift);
        if response.drag_started() {
            response.request_focus();
            ui.data_mut(|data| data.insert_temp(response.id, scale.position(editor.get(param))));
        }
        let moved = response.drag_delta().x - response.drag_delta().y;
        if moved != 0.0 {
            // Kept apart from the value, which snaps, and which a host hands back only later.
            let position = ui.data_mut(|data| {
                let position = data.get_temp_mut_or_default::<f32>(response.id);
                *position =
                    (*position + moved / TRAVEL * if is_fine { FINE } else { 1.0 }).clamp(0.0, 1.0);
                *position
            });
            editor.set(param, snapped(scale, scale.value_at(position), is_fine));
        }

        let on_readout = response
            .interact_pointer_pos()
            .is_some_and(|at| readout(response.rect).contains(at));
        if response.double_clicked() {
            editor.set(param, param.default_value());
        } else if response.secondary_clicked()
            || response.clicked() && (on_readout || response.interact_pointer_pos().is_none())
        {
            *editor.dialog = Some(Dialog::value(param));
        } else if response.clicked() {
            response.request_focus();
        }
    }

    fn follow_keys(&self, ui: &Ui, response: &Response, editor: &mut Editor) {
        let (param, scale) = (self.param, self.param.scale());
        let (has_focus, is_hovered) = (response.has_focus(), response.hovered());
        if has_focus {
            use Key::*;
            claim_keys(ui.ctx(), [PageUp, PageDown, Home, End, Delete, Backspace]);
        }
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let (min, max) = scale.bounds();
        for event in ui.input(|input| input.events.clone()) {
            let value = editor.get(param);
            let value = match event {
                Event::Key {
                    key,
                    pressed: true,
                    modifiers,
                    ..
                } if has_focus => match key {
                    Key::ArrowUp | Key::ArrowRight => nudged(scale, value, 1.0, modifiers.shift),
                    Key::ArrowDown | Key::ArrowLeft => nudged(scale, value, -1.0, modifiers.shift),
                    Key::PageUp => nudged(scale, value, 6.0, false),
                    Key::PageDown => nudged(scale, value, -6.0, false),
                    Key::Home => min,
                    Key::End => max,
                    Key::Delete | Key::Backspace => param.default_value(),
                    _ => continue,
                },
                Event::MouseWheel {
                    delta, modifiers, ..
                } if is_hovered && delta.y != 0.0 => {
                    nudged(scale, value, delta.y.signum(), modifiers.shift)
                }
                Event::AccessKitActionRequest(request)
                    if request.target_node == response.id.accesskit_id() =>
                {
                    match (request.action, request.data) {
                        (Action::Increment, _) => nudged(scale, value, 1.0, false),
                        (Action::Decrement, _) => nudged(scale, value, -1.0, false),
                        (Action::SetValue, Some(ActionData::NumericValue(value))) => value as f32,
                        (Action::SetValue, Some(ActionData::Value(text))) => {
                            param.parse(&text).unwrap_or(value)
                        }
                        _ => continue,
                    }
                }
                _ => continue,
            };
            editor.set(param, value);
        }
    }

    fn paint(&self, painter: &Painter, response: &Response, value: f32, ink: Color32) {
        let (colours, rect, scale) = (palette(painter.ctx()), response.rect, self.param.scale());
        let (ink, text) = if self.matters {
            (ink, colours.text)
        } else {
            (colours.outline, colours.muted)
        };
        caption(painter, rect, self.caption);
        fitted(
            painter,
            &self.param.text(value),
            readout(rect),
            Align2::CENTER_CENTER,
            text,
        );

        let dial = part(rect, [0.0, 1.0], [0.22, 0.84]);
        let radius = dial.size().min_elem() * 0.45;
        let at = |position: f32, reach: f32| {
            dial.center() + radius * reach * Vec2::angled(lerp(-SWING..=SWING, position) - PI / 2.0)
        };
        let arc = |from: f32, to: f32| {
            (0..=32u8)
                .map(|step| at(lerp(from..=to, f32::from(step) / 32.0), 1.0))
                .collect()
        };
        // A knob that goes both ways lights up from its zero.
        let (zero, position) = (scale.position(0.0), scale.position(value));
        painter.line(arc(0.0, 1.0), (radius * 0.2, colours.well));
        if position != zero {
            painter.line(arc(zero, position), (radius * 0.2, ink));
        }
        let rim = if response.hovered() || response.dragged() {
            colours.text
        } else {
            colours.outline
        };
        painter.circle(dial.center(), radius * 0.7, colours.raised, (1.2, rim));
        painter.line_segment(
            [at(position, 0.2), at(position, 0.7)],
            (radius * 0.16, text),
        );
    }
}

/// The name over a control that fills `rect`.
pub(super) fn caption(painter: &Painter, rect: Rect, text: &str) {
    let room = part(rect, [0.0, 1.0], [0.0, 0.2]);
    let font = FontId::proportional((room.height() * 0.76).round().max(1.0));
    painter.text(
        room.center(),
        Align2::CENTER_CENTER,
        text,
        font,
        palette(painter.ctx()).muted,
    );
}

fn readout(rect: Rect) -> Rect {
    part(rect, [0.02, 0.98], [0.815, 0.99])
}

/// The size of the round steps that a linear knob moves in, such as whole semitones.
fn detent(scale: Scale, is_fine: bool) -> Option<f32> {
    let Scale::Linear { min, max } = scale else {
        return scale.is_stepped().then_some(1.0);
    };
    let coarse = if max - min > 20.0 { 1.0 } else { 0.1 };
    Some(if is_fine { coarse * FINE } else { coarse })
}

fn snapped(scale: Scale, value: f32, is_fine: bool) -> f32 {
    detent(scale, is_fine).map_or(value, |step| (value / step).round() * step)
}

fn nudged(scale: Scale, value: f32, steps: f32, is_fine: bool) -> f32 {
    match detent(scale, is_fine) {
        Some(step) => snapped(scale, value + steps * step, is_fine),
        None => {
            scale.value_at(scale.position(value) + steps * 0.02 * if is_fine { FINE } else { 1.0 })
        }
    }
}
