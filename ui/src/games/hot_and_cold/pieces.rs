//! Symbol tiles and the pegs that mark them.

use egui::{Align2, Color32, Painter, Rect};
use game::hot_and_cold::{SLOTS, SYMBOLS};

use crate::pixels::{Pixels, Sprite, fitted, framed, lettering, part};
use crate::stage::Stage;
use crate::theme::{c64, palette};

const TINTS: [Color32; SYMBOLS.len()] = [
    c64::YELLOW,
    c64::LIGHT_GREEN,
    c64::LIGHT_RED,
    c64::CYAN,
    c64::ORANGE,
    c64::LIGHT_BLUE,
];

pub(super) const NAMES: [&str; SYMBOLS.len()] = ["star", "plus", "bang", "dollar", "hash", "arrow"];

#[rustfmt::skip]
pub(super) const FLAME: &Sprite = &[
    "...r...", "..rr...", "..rrr.r", ".rrorrr", "rrooorr", "rroyorr", "royyyor", ".ryyyr.",
];

#[rustfmt::skip]
pub(super) const STEAM: &Sprite = &[
    ".o..o..", "o..o..o", "o..o..o", ".o..o..", "..o..o.", "..o..o.", ".o..o..", "o..o...",
];

#[rustfmt::skip]
const ICE: &Sprite = &[
    ".......", ".......", "...b...", "..bbb..", "...b...", ".......", ".......", ".......",
];

/// A symbol, with what it sounds as beside it in a wide tile and below it in a tall one.
pub(crate) fn tile(painter: &Painter, rect: Rect, symbol: usize, label: Option<&str>) {
    let unit = (rect.height() / 16.0).round().clamp(2.0, 5.0);
    let mut pixels = Pixels::new(painter);
    pixels.plate(rect, unit, TINTS[symbol].lerp_to_gamma(c64::BLACK, 0.45));
    let cap = rect.with_max_y(rect.bottom() - unit);
    pixels.plate(cap, unit, TINTS[symbol]);
    pixels.paint(painter);
    let (sign, caption) = match label {
        None => (part(cap, [0.1, 0.9], [0.12, 0.88]), Rect::NOTHING),
        Some(_) if rect.aspect_ratio() > 1.7 => (
            part(cap, [0.03, 0.42], [0.08, 0.92]),
            part(cap, [0.42, 0.96], [0.2, 0.8]),
        ),
        Some(_) => (
            part(cap, [0.1, 0.9], [0.07, 0.64]),
            part(cap, [0.05, 0.95], [0.65, 0.95]),
        ),
    };
    lettering(
        painter,
        &SYMBOLS[symbol].to_string(),
        sign,
        Align2::CENTER_CENTER,
        c64::BLACK,
    );
    if let Some(label) = label {
        fitted(painter, label, caption, Align2::CENTER_CENTER, c64::BLACK);
    }
}

/// A place for a tile.
pub(crate) fn blank(painter: &Painter, rect: Rect, sign: &str, lit: bool) {
    let colours = palette(painter.ctx());
    framed(
        painter,
        rect,
        2.0,
        if lit { colours.accent } else { colours.outline },
        colours.well,
    );
    if !sign.is_empty() {
        let place = part(rect, [0.1, 0.9], [0.15, 0.85]);
        lettering(painter, sign, place, Align2::CENTER_CENTER, colours.accent);
    }
}

/// A flame for each hot symbol, steam for each warm one, and ice for the rest.
pub(crate) fn pegs(stage: &Stage, [left, top, width, height]: [f32; 4], hot: usize, warm: usize) {
    let stride = width / SLOTS as f32;
    for peg in 0..SLOTS {
        let picture = match peg {
            _ if peg < hot => FLAME,
            _ if peg < hot + warm => STEAM,
            _ => ICE,
        };
        stage.sprite(
            picture,
            [left + stride * peg as f32, top, stride, height],
            c64::WHITE,
        );
    }
}
