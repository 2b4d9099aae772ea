//! What the check hears: a voice's trace rising from a keyboard, or a lamp for each clap.

use std::ops::RangeInclusive;

use egui::{Painter, Rect, Ui, Vec2, lerp, pos2, vec2};
use game::microphone::{CheckStage, Listen, VoiceCheck};

use super::sign::meter;
use crate::pixels::{CENTRE, Pixels, framed, lettering};
use crate::theme::{c64, motion, palette};
use crate::widgets::{Piano, Room, cells};

const KEYS: RangeInclusive<u8> = 36..=88;

pub(super) fn paint(ui: &Ui, rect: Rect, check: &VoiceCheck, level: f32, scale: f32) {
    let painter = ui.painter();
    framed(painter, rect, 3.0, palette(ui).outline, c64::BLACK);
    let mut room = Room::new(rect.shrink(8.0 * scale), 5.0 * scale);
    meter(painter, room.top(10.0 * scale), level);
    if check.listens_for() == Listen::ForClaps {
        return claps(painter, room.rest, check);
    }
    let piano = Piano {
        rect: room.bottom((room.rest.height() * 0.35).min(64.0 * scale)),
        notes: KEYS,
    };
    let sung = check.trace().next().flatten().map(on_keyboard);
    let low = check.low_note().map(on_keyboard);
    let light = |note: u8| {
        let is_at = |pitch: Option<f32>| pitch.is_some_and(|it| it.round() as u8 == note);
        let is_end = (check.range()).is_some_and(|it| it.lowest == note || it.highest == note);
        let found = (is_end || is_at(low)).then_some(c64::LIGHT_GREEN);
        is_at(sung).then_some(c64::YELLOW).or(found)
    };
    piano.paint(painter, light, |_| None);

    let x_of = |pitch: f32| {
        let centre = |note: f32| piano.key_rect(note as u8).center().x;
        lerp(centre(pitch.floor())..=centre(pitch.ceil()), pitch.fract())
    };
    let (sky, dot) = (room.rest, 5.0 * scale);
    let mut pixels = Pixels::new(painter);
    if let Some(range) = check.range() {
        let [low, high] = [range.lowest, range.highest].map(|it| piano.key_rect(it));
        let band = Rect::from_x_y_ranges(low.left()..=high.right(), sky.y_range());
        pixels.rect(band, c64::GREEN.lerp_to_gamma(c64::BLACK, 0.7));
        pixels.rect(band.with_min_y(band.bottom() - dot), c64::LIGHT_GREEN);
    }
    let moments = (motion(ui, 1.0) * VoiceCheck::TRACE_MOMENTS as f32) as usize;
    for (age, pitch) in check.trace().take(moments).enumerate() {
        if let Some(pitch) = pitch {
            let y = lerp(
                sky.bottom() - dot..=sky.top() + dot,
                age as f32 / moments as f32,
            );
            let centre = pos2(x_of(on_keyboard(pitch)), y);
            pixels.rect(Rect::from_center_size(centre, Vec2::splat(dot)), c64::CYAN);
        }
    }
    if let Some(pitch) = sung.filter(|_| check.stage() != CheckStage::Done) {
        // A gauge over the note fills as it is held.
        let size = vec2(64.0, 14.0) * scale;
        let x = x_of(pitch).clamp(sky.left() + size.x / 2.0, sky.right() - size.x / 2.0);
        let gauge = Rect::from_center_size(pos2(x, sky.bottom() - size.y / 2.0), size);
        let inside = gauge.shrink(2.0 * scale);
        pixels.plate(gauge, 2.0, c64::YELLOW);
        let filled = lerp(inside.x_range(), check.progress());
        pixels.rect(inside.with_min_x(filled), c64::BLACK);
    }
    pixels.paint(painter);
}

/// A whistle is shown some octaves down.
fn on_keyboard(pitch: f32) -> f32 {
    let [lowest, highest] = [*KEYS.start(), *KEYS.end()].map(f32::from);
    (pitch - 12.0 * ((pitch - highest) / 12.0).ceil().max(0.0)).max(lowest)
}

fn claps(painter: &Painter, room: Rect, check: &VoiceCheck) {
    let side = (room.height() * 0.7).min(room.width() / 4.0);
    let row = Rect::from_center_size(room.center(), vec2(3.4 * side, side));
    for (lamp, number) in cells(row, VoiceCheck::CLAPS, 1, 0.2 * side)
        .into_iter()
        .zip(1..)
    {
        let (fill, ink) = match number <= check.claps() || check.stage() == CheckStage::Done {
            true => (c64::LIGHT_GREEN, c64::BLACK),
            false => (c64::BLACK, c64::LIGHT_GREY),
        };
        framed(painter, lamp, 3.0, c64::LIGHT_GREY, fill);
        let face = lamp.shrink(side / 4.0);
        lettering(painter, &number.to_string(), face, CENTRE, ink);
    }
}
