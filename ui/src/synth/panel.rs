//! A titled box of controls, with the patch that they edit.

use dsp::{Param, Patch};
use egui::{Color32, FontId, Rect, Ui, Vec2, vec2};

use crate::pixels::{CENTRE, LEFT, RIGHT, WHOLE, fitted, framed, lettering, lettering_width, part};
use crate::theme::palette;
use crate::widgets::describe;

const BORDER_PX: f32 = 1.5;
const MARGIN_PX: Vec2 = vec2(6.0, 3.0);
const TITLE_HEIGHT_PX: f32 = 20.0;
const TITLE_LETTERS_SPAN: [f32; 2] = [0.05, 0.87];
const BEFORE_REMARK_PX: f32 = 8.0;
const BUTTON_HEIGHT_PX: f32 = 28.0;
const KNOB_HEIGHT_PX: f32 = 76.0;
const ABOVE_KNOBS_PX: f32 = 4.0;
const CAPTION_SPAN: [f32; 2] = [0.0, 0.2];
const CAPTION_LETTERS_SHARE: f32 = 0.76;

/// What the controls have done in this frame.
pub(super) struct Edits {
    pub(super) patch: Patch,
    /// The knob whose value the person has asked to type.
    pub(super) to_type: Option<Param>,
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
    pub(super) fn titled(self, title: &str, remark: &str) -> Self {
        let (painter, colours) = (self.ui.painter(), palette(self.ui));
        let (edge, fill) = (colours.outline, colours.panel);
        framed(painter, self.rect, BORDER_PX, edge, fill);
        let (top, _) = self.title_and_body();
        let line = part(top, WHOLE, TITLE_LETTERS_SPAN);
        lettering(painter, title, line, LEFT, self.ink);
        let title_end = line.left() + lettering_width(title, line.height());
        let rest = line.with_min_x(title_end + BEFORE_REMARK_PX);
        fitted(painter, remark, rest, RIGHT, colours.text);
        describe(self.ui, top, &format!("{title} {remark}"));
        self
    }

    pub(super) fn get(&self, param: Param) -> f32 {
        param.get(&self.edits.patch)
    }

    pub(super) fn set(&mut self, param: Param, value: f32) {
        param.set(&mut self.edits.patch, value);
    }

    fn title_and_body(&self) -> (Rect, Rect) {
        let inside = self.rect.shrink2(MARGIN_PX * self.scale);
        // Pixel lettering comes in steps of 8 points, and 8 is too small to read.
        inside.split_top_bottom_at_y(inside.top() + TITLE_HEIGHT_PX * self.scale.max(1.0))
    }

    pub(super) fn body(&self) -> Rect {
        self.title_and_body().1
    }

    pub(super) fn knob_row(&self) -> Rect {
        let body = self.body();
        body.with_min_y((body.bottom() - KNOB_HEIGHT_PX * self.scale).max(body.top()))
    }

    pub(super) fn above_knobs(&self) -> Rect {
        let bottom = self.knob_row().top() - ABOVE_KNOBS_PX * self.scale;
        self.body().with_max_y(bottom)
    }

    /// The room over the knobs, cut into a plot and a row of buttons.
    pub(super) fn plot_and_buttons(&self) -> (Rect, Rect) {
        let room = self.above_knobs();
        let (plot, buttons) =
            room.split_top_bottom_at_y(room.bottom() - BUTTON_HEIGHT_PX * self.scale);
        (self.with_margin_below(plot), buttons)
    }

    pub(super) fn with_margin_below(&self, rect: Rect) -> Rect {
        rect.with_max_y(rect.bottom() - MARGIN_PX.y * self.scale)
    }

    /// The name over a control that fills `rect`.
    pub(super) fn caption(&self, rect: Rect, text: &str) {
        let (room, ink) = (part(rect, WHOLE, CAPTION_SPAN), palette(self.ui).muted);
        let font = FontId::proportional((room.height() * CAPTION_LETTERS_SHARE).round().max(1.0));
        (self.ui.painter()).text(room.center(), CENTRE, text, font, ink);
    }
}
