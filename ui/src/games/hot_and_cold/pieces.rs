//! Symbol tiles and the pegs that mark them.

use egui::{Color32, Rect};
use game::cells::Division;
use game::hot_and_cold::{Clue, CodeSymbol, SIGNS, SLOTS};

use crate::canvas::{Area, Canvas};
use crate::games::cells;
use crate::handheld::{TARGET_PX, is_handheld};
use crate::pixels::{CENTRE, Pixels, Sprite, fitted, is_legible, legible, lettering, part};
use crate::theme::{c64, palette};

const TINTS: [Color32; SIGNS.len()] = [
    c64::YELLOW,
    c64::LIGHT_GREEN,
    c64::LIGHT_RED,
    c64::CYAN,
    c64::ORANGE,
    c64::LIGHT_BLUE,
];

pub(super) const NAMES: [&str; SIGNS.len()] = ["star", "plus", "bang", "dollar", "hash", "arrow"];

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

/// Paints a tile with nothing on it, and returns its top.
fn bare_tile(canvas: &Canvas, area: Area, sign: usize) -> Rect {
    let (painter, rect) = (&canvas.painter, canvas.rect(area));
    let unit = (rect.height() / 16.0).round().clamp(2.0, 5.0);
    let mut pixels = Pixels::new(painter);
    pixels.plate(rect, unit, TINTS[sign].lerp_to_gamma(c64::BLACK, 0.45));
    let cap = rect.with_max_y(rect.bottom() - unit);
    pixels.plate(cap, unit, TINTS[sign]);
    pixels.paint(painter);
    cap
}

/// An engraved cell, with its name below if there is room.
pub(super) fn cell_tile(
    canvas: &Canvas,
    area: Area,
    symbol: CodeSymbol,
    division: Division,
    name: &str,
) {
    let (painter, cap) = (&canvas.painter, bare_tile(canvas, area, symbol.sign));
    let caption = part(cap, [0.04, 0.96], [0.72, 0.97]);
    let is_named = is_legible(painter, name, caption) && area[3] > TARGET_PX;
    if is_named {
        fitted(painter, name, caption, CENTRE, c64::BLACK);
    }
    let notes = part(cap, [0.05, 0.95], [0.1, if is_named { 0.7 } else { 0.92 }]);
    cells::paint(painter, symbol.item, division, notes, c64::BLACK);
}

/// A symbol, with what it sounds as beside it in a wide tile and below it in a tall one.
pub(super) fn tile(canvas: &Canvas, area: Area, sign: usize, label: Option<&str>) {
    let (painter, rect) = (&canvas.painter, canvas.rect(area));
    let cap = bare_tile(canvas, area, sign);
    let is_handheld = is_handheld(painter.ctx());
    let low_caption = part(cap, [0.04, 0.96], [0.6, 0.98]);
    // A small tile has only its sign, unless the name is short.
    let is_small = is_handheld && rect.width() < TARGET_PX;
    let label = label.filter(|it| !is_small || is_legible(painter, it, low_caption));
    let (face, caption) = match label {
        None => (part(cap, [0.1, 0.9], [0.12, 0.88]), Rect::NOTHING),
        Some(_) if rect.aspect_ratio() > 1.7 => (
            part(cap, [0.03, 0.42], [0.08, 0.92]),
            part(cap, [0.42, 0.96], [0.2, 0.8]),
        ),
        Some(_) if is_handheld => (part(cap, [0.1, 0.9], [0.06, 0.6]), low_caption),
        Some(_) => (
            part(cap, [0.1, 0.9], [0.07, 0.64]),
            part(cap, [0.05, 0.95], [0.65, 0.95]),
        ),
    };
    lettering(painter, &SIGNS[sign].to_string(), face, CENTRE, c64::BLACK);
    if let Some(label) = label {
        let write = if is_handheld { legible } else { fitted };
        write(painter, label, caption, CENTRE, c64::BLACK);
    }
}

/// A place for a tile.
pub(super) fn blank(canvas: &Canvas, area: Area, sign: &str, lit: bool) {
    let colours = palette(canvas.painter.ctx());
    let edge = if lit { colours.accent } else { colours.outline };
    canvas.framed(area, 2.0, edge, colours.well);
    if !sign.is_empty() {
        let place = part(canvas.rect(area), [0.1, 0.9], [0.15, 0.85]);
        lettering(&canvas.painter, sign, place, CENTRE, colours.accent);
    }
}

/// A flame for each hot symbol, steam for each warm one, and ice for the rest.
pub(super) fn pegs(canvas: &Canvas, [left, top, width, height]: Area, clue: Clue) {
    let stride = width / SLOTS as f32;
    for peg in 0..SLOTS {
        let picture = match peg {
            _ if peg < clue.hot => FLAME,
            _ if peg < clue.hot + clue.warm => STEAM,
            _ => ICE,
        };
        let place = [left + stride * peg as f32, top, stride, height];
        canvas.sprite(picture, place, c64::WHITE);
    }
}
