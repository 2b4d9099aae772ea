//! A titled box of controls, with the patch that they edit.

use dsp::Param;
use egui::{Color32, FontId, Rect, Ui, Vec2, vec2};

use super::edits::Edits;
use super::setting::Setting;
use super::{knob, switches};
use crate::handheld::{TARGET_PX, is_handheld};
use crate::pixels::{
    CENTRE, LEFT, RIGHT, WHOLE, framed, lettering, lettering_width, part, wrapped,
};
use crate::theme::{bold, palette};
use crate::widgets::{Room, cells, describe, how_many_fit};

const BORDER_PX: f32 = 1.5;
const MARGIN_PX: Vec2 = vec2(6.0, 4.0);
const TITLE_HEIGHT_PX: f32 = 22.0;
const TITLE_LETTERS_SPAN: [f32; 2] = [0.05, 0.8];
const BEFORE_REMARK_PX: f32 = 8.0;
const BUTTON_HEIGHT_PX: f32 = 30.0;
const KNOB_PX: Vec2 = vec2(68.0, 90.0);
/// Between a button and the edges of its place.
pub(super) const BUTTON_MARGIN_PX: f32 = 1.0;
/// The place of a button for a finger.
pub(super) const FINGER_PX: f32 = TARGET_PX + 2.0 * BUTTON_MARGIN_PX;
const GAP_PX: f32 = 4.0;
/// With less room than this over its knobs, a panel has them at its side.
const LEAST_PLOT_HEIGHT_PX: f32 = 48.0;
const WORDS_PX: f32 = 13.0;
pub(super) const CAPTION_SPAN: [f32; 2] = [0.0, 0.19];

/// What stands in one column of a row of controls.
#[derive(Clone, Copy)]
pub(super) enum Control {
    Knob(Param, &'static str),
    Stack(Param, &'static str),
    Toggles(&'static [Param], &'static str),
}

pub(super) struct Parts {
    pub(super) plot: Rect,
    pub(super) buttons: Vec<Rect>,
    pub(super) knobs: Rect,
}

pub(super) struct Panel<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) edits: &'a mut Edits,
    pub(super) rect: Rect,
    /// How much larger than designed everything is drawn.
    pub(super) scale: f32,
    pub(super) ink: Color32,
}

impl Panel<'_> {
    /// Paints the box. `remark` is shown beside the title.
    pub(super) fn title(&mut self, title: &str, remark: &str) {
        let (painter, colours) = (self.ui.painter(), palette(self.ui));
        framed(
            painter,
            self.rect,
            BORDER_PX,
            colours.outline,
            colours.panel,
        );
        let (top, _) = self.title_and_body();
        let line = part(top, WHOLE, TITLE_LETTERS_SPAN);
        lettering(painter, title, line, LEFT, self.ink);
        let title_width = lettering_width(title, (line.height() / 8.0).floor() * 8.0);
        let rest = line.with_min_x(line.left() + title_width + BEFORE_REMARK_PX);
        wrapped(painter, remark, rest, self.bold(), RIGHT, colours.text);
        describe(self.ui, top, format!("{title} {remark}").trim_end());
    }

    pub(super) fn get(&self, param: Param) -> f32 {
        param.get(&self.edits.patch)
    }

    pub(super) fn set(&mut self, param: Param, value: f32) {
        param.set(&mut self.edits.patch, value);
    }

    pub(super) fn text(&self, param: Param) -> String {
        param.text(self.get(param))
    }

    pub(super) fn font(&self) -> FontId {
        FontId::proportional((WORDS_PX * self.scale).round())
    }

    pub(super) fn bold(&self) -> FontId {
        bold(self.font().size)
    }

    fn title_and_body(&self) -> (Rect, Rect) {
        let inside = self.rect.shrink2(MARGIN_PX * self.scale);
        // Pixel lettering comes in steps of 8 points, and 8 is too small to read.
        inside.split_top_bottom_at_y(inside.top() + TITLE_HEIGHT_PX * self.scale.max(1.0))
    }

    pub(super) fn body(&self) -> Rect {
        self.title_and_body().1
    }

    /// `rect` to cut strips from.
    pub(super) fn room(&self, rect: Rect) -> Room {
        Room::new(rect, GAP_PX * self.scale)
    }

    pub(super) fn knob_size(&self) -> Vec2 {
        KNOB_PX * self.scale
    }

    pub(super) fn button_height(&self) -> f32 {
        match is_handheld(self.ui) {
            true => FINGER_PX,
            false => BUTTON_HEIGHT_PX * self.scale,
        }
    }

    /// A plot over so many `buttons`, with the `knobs` below them, or on a flat panel beside them.
    pub(super) fn parts(&self, buttons: usize, knobs: usize) -> Parts {
        let (mut room, knob) = (self.room(self.body()), self.knob_size());
        let buttons_height = buttons.min(1) as f32 * self.button_height();
        let plot_height = room.rest.height() - knob.y - buttons_height;
        let knobs = match plot_height < LEAST_PLOT_HEIGHT_PX * self.scale
            && room.rest.aspect_ratio() > 2.0
        {
            true => room.right(knobs as f32 * (knob.x * 0.8).max(FINGER_PX)),
            false => room.bottom(knob.y),
        };
        let columns = how_many_fit(room.rest.width() + 2.0 * BUTTON_MARGIN_PX, FINGER_PX, 0.0);
        let rows = buttons.div_ceil(if is_handheld(self.ui) {
            columns
        } else {
            buttons.max(1)
        });
        let place = room.bottom(rows as f32 * self.button_height());
        Parts {
            buttons: cells(
                place.expand2(vec2(BUTTON_MARGIN_PX, 0.0)),
                buttons,
                rows,
                0.0,
            ),
            plot: room.rest,
            knobs,
        }
    }

    /// The name over a control that fills `rect`.
    pub(super) fn caption(&self, rect: Rect, text: &str) {
        let (room, ink) = (part(rect, WHOLE, CAPTION_SPAN), palette(self.ui).muted);
        wrapped(self.ui.painter(), text, room, self.font(), CENTRE, ink);
    }

    /// As much of `rect` as a row of knobs can use.
    pub(super) fn knob_row(&self, rect: Rect) -> Rect {
        let spare = rect.height() - self.knob_size().y * 1.15;
        rect.shrink2(vec2(0.0, spare.max(0.0) / 2.0))
    }

    pub(super) fn controls(&mut self, rect: Rect, controls: &[Control]) {
        // A finger needs each switch to have a column of its own.
        let (is_spread, row) = (is_handheld(self.ui), self.knob_row(rect));
        let columns = |control: &Control| match control {
            Control::Stack(param, _) if is_spread => switches::count(*param) as f32,
            Control::Toggles(params, _) if is_spread => params.len() as f32,
            _ => 1.0,
        };
        let (all, mut done) = (controls.iter().map(columns).sum::<f32>(), 0.0);
        for control in controls {
            let rect = part(row, [done / all, (done + columns(control)) / all], WHOLE);
            done += columns(control);
            match *control {
                Control::Knob(param, caption) => {
                    knob::show(self, rect, Setting::Param(param), caption);
                }
                Control::Stack(param, caption) => switches::stack(self, rect, param, caption),
                Control::Toggles(params, caption) => switches::toggles(self, rect, params, caption),
            }
        }
    }
}
