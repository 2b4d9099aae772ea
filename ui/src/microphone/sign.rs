//! Says whether the microphone is open, and how loud it is. In red, as over a studio's door.

use app::Session;
use egui::{CursorIcon, FontId, Painter, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use game::microphone::Microphone;

use crate::handheld::{is_touch, target};
use crate::pixels::{CENTRE, LEFT, Pixels, Sprite, framed, lettering, sprite, wrapped};
use crate::theme::{bold, c64, palette};
use crate::widgets::{Room, cells, describe, focus_ring};

const MICROPHONE: &Sprite = &[
    "..###..", "..###..", "..###..", "#.###.#", "#.###.#", "#.....#", ".#####.", "...#...",
    ".#####.",
];
const SEGMENT_PX: f32 = 6.0;

#[derive(Clone, Copy)]
pub(crate) struct Sign {
    is_on: bool,
    /// Whether a shell may have the device open.
    is_lit: bool,
    word: &'static str,
    level: f32,
}

impl Sign {
    pub(crate) fn of(session: &Session) -> Self {
        let is_lit = session.wants_microphone();
        let is_on = is_lit || session.microphone() != Microphone::Off;
        let word = match () {
            () if session.is_listening() => "Listening",
            () if session.microphone_trouble().is_some() => "No sound",
            () if is_lit => "Opening",
            () if is_on => "Mic ready",
            () => "Mic off",
        };
        Self {
            is_on,
            is_lit,
            word,
            level: session.microphone_level(),
        }
    }

    pub(crate) fn is_on(self) -> bool {
        self.is_on
    }

    pub(crate) fn is_lit(self) -> bool {
        self.is_lit
    }

    /// With room for its word.
    pub(crate) fn size(ui: &Ui) -> Vec2 {
        vec2(132.0, target(ui, 36.0))
    }

    pub(crate) fn add(self, ui: &mut Ui) {
        let (_, rect) = ui.allocate_space(Self::size(ui));
        self.show(ui, rect);
    }

    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) {
        self.paint(ui, rect, false);
        describe(ui, rect, &self.label());
    }

    /// Returns whether it was clicked.
    pub(crate) fn switch(self, ui: &Ui, rect: Rect, key: &str) -> bool {
        let response = ui.interact(rect, ui.make_persistent_id("microphone"), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_on, self.label()));
        self.paint(ui, rect, response.hovered());
        if !is_touch(ui) && rect.aspect_ratio() > 2.0 {
            let ink = match self.is_lit {
                true => c64::YELLOW,
                false => palette(ui).accent,
            };
            let at = rect.right_top() + vec2(-12.0, 13.0);
            (ui.painter()).text(at, CENTRE, key, FontId::proportional(11.0), ink);
        }
        focus_ring(ui, &response);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    fn label(self) -> String {
        let state = self.word.trim_start_matches("Mic ").to_lowercase();
        format!("Microphone: {state}")
    }

    fn paint(self, ui: &Ui, rect: Rect, is_hovered: bool) {
        let (colours, painter) = (palette(ui), ui.painter());
        let (edge, fill, ink) = match self.is_lit {
            true => (c64::RED, c64::BLACK, c64::WHITE),
            false => (colours.outline, colours.raised, colours.text),
        };
        let edge = if is_hovered { colours.text } else { edge };
        framed(painter, rect, 2.0, edge, fill);
        let tint = if self.is_lit { c64::LIGHT_RED } else { ink };
        let mut room = Room::new(rect.shrink(4.0), 3.0);
        if rect.aspect_ratio() < 2.0 {
            sprite(painter, MICROPHONE, room.top(19.0), tint);
            if self.is_lit {
                meter(painter, room.bottom(4.0), self.level);
            }
            let word = if self.is_on { "ON" } else { "OFF" };
            return lettering(painter, word, room.top(10.0), CENTRE, ink);
        }
        sprite(painter, MICROPHONE, room.left(24.0), tint);
        room.right(0.0);
        if self.is_lit {
            meter(painter, room.bottom(6.0), self.level);
        }
        wrapped(painter, self.word, room.rest, bold(14.0), LEFT, ink);
    }
}

/// A row of lamps, of which `level` are lit. The last are a warning.
pub(super) fn meter(painter: &Painter, rect: Rect, level: f32) {
    let count = (rect.width() / SEGMENT_PX.max(rect.height())) as usize;
    let mut pixels = Pixels::new(painter);
    for (index, lamp) in cells(rect, count, 1, 1.5).into_iter().enumerate() {
        let share = (index as f32 + 0.5) / count as f32;
        let colour = match share {
            _ if share > level => c64::DARK_GREY,
            0.95.. => c64::RED,
            0.8.. => c64::YELLOW,
            _ => c64::LIGHT_GREEN,
        };
        pixels.rect(lamp, colour);
    }
    pixels.paint(painter);
}
