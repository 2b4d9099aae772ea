//! The voice as it sings: a line that runs to the left, with a word for what to do.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use game::drill::{Guidance, SingStage, SingingView, Trace};

use crate::pixels::{CENTRE, framed, lettered};
use crate::theme::palette;
use crate::widgets::{Room, beat_lamps, describe};

/// From the middle of the picture to its edge.
const GUIDED_SEMITONES: f32 = 6.5;
const FREE_SEMITONES: f32 = 10.0;
/// How far the band of what is in tune reaches on either side.
const BAND_SEMITONES: f32 = 0.6;
/// A greater jump between moments is no slide, and is not joined up.
const JUMP_SEMITONES: f32 = 3.0;
/// How far across the latest moment is.
const NOW: f32 = 0.82;
/// In a lower picture the word stands beside the line, and not over it.
const TALL_PX: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, singing: &SingingView<'_>, rect: Rect, scale: f32) {
    let (colours, trace) = (palette(ui), &singing.trace);
    let (word, colour) = match (singing.stage, trace.guidance) {
        (SingStage::Singing, Some(Guidance::Hold)) => (Guidance::Hold.words(), colours.good),
        (SingStage::Singing, Some(way)) => (way.words(), colours.accent),
        (SingStage::Singing, None) => ("Sing!", colours.good),
        (SingStage::Reading, _) => ("Read it", colours.accent),
        (SingStage::CountingIn, _) => ("Get ready", colours.accent),
        (SingStage::Taken, _) => ("Taken", colours.muted),
        _ => ("Listen", colours.cool),
    };
    framed(ui.painter(), rect, 3.0, colour, colours.well);
    let margin = (0.08 * rect.height()).clamp(4.0, 10.0 * scale);
    let mut room = Room::new(rect.shrink(margin), margin);
    let is_tall = rect.height() >= TALL_PX * scale;
    let sign = match is_tall {
        true => room.top((0.16 * rect.height()).min(44.0 * scale)),
        false => room.left(0.26 * rect.width()),
    };
    let size = vec2(sign.width() - 2.0 * margin, sign.height().min(40.0 * scale));
    lettered(
        ui.painter(),
        word,
        Rect::from_center_size(sign.center(), size),
        CENTRE,
        colour,
    );
    if let Some(bars) = singing.bars.filter(|_| !singing.uses_keys) {
        let lit = Vec::from_iter((0..bars.metre.beats().len()).map(|it| Some(it) == singing.beat));
        let row = room.left(0.5 * room.rest.width());
        let size = row.size().min(vec2(f32::MAX, 44.0 * scale));
        beat_lamps(
            ui,
            Rect::from_center_size(row.center(), size),
            &lit,
            scale.min(size.y / 36.0),
        );
    }
    plot(ui, trace, room.rest, scale);
    describe(ui, rect, word);
}

fn plot(ui: &Ui, trace: &Trace, rect: Rect, scale: f32) {
    let (colours, painter) = (palette(ui), ui.painter().with_clip_rect(rect.expand(3.0)));
    let reach = if trace.is_guided {
        GUIDED_SEMITONES
    } else {
        FREE_SEMITONES
    };
    let y = |height: f32| rect.center().y - (height / reach).clamp(-1.0, 1.0) * rect.height() / 2.0;
    let now = egui::lerp(rect.x_range(), NOW);
    painter.vline(now, rect.y_range(), (1.0, colours.outline));
    if trace.is_guided {
        let band = Rect::from_x_y_ranges(rect.x_range(), y(BAND_SEMITONES)..=y(-BAND_SEMITONES));
        painter.rect_filled(band, 0.0, colours.good.gamma_multiply(0.3));
        painter.hline(band.x_range(), band.top(), (2.0, colours.good));
        painter.hline(band.x_range(), band.bottom(), (2.0, colours.good));
    }
    let stride = (now - rect.left()) / Trace::MOMENTS as f32;
    let point =
        |(ago, height): (usize, &Option<f32>)| height.map(|it| (now - ago as f32 * stride, it));
    let points = Vec::from_iter(trace.heights.iter().rev().enumerate().map(point));
    let is_joined = |a: &Option<(f32, f32)>, b: &Option<(f32, f32)>| {
        a.zip(*b)
            .is_some_and(|(a, b)| (a.1 - b.1).abs() < JUMP_SEMITONES)
    };
    let width = (rect.height() / 50.0).clamp(2.0, 5.0 * scale);
    for run in points.chunk_by(is_joined).filter(|it| it.len() > 2) {
        let line = run
            .iter()
            .flatten()
            .step_by(2)
            .map(|&(x, height)| pos2(x, y(height)));
        painter.line(line.collect(), Stroke::new(width, colours.cool));
    }
    if let Some(&Some((x, height))) = points.first() {
        let head = pos2(x, y(height));
        painter.circle_filled(head, 1.8 * width, colours.text);
        let beside = pos2((now + rect.right()) / 2.0, head.y);
        let way = match trace.guidance {
            Some(Guidance::Higher | Guidance::ALittleHigher) => -1.0,
            Some(Guidance::Lower | Guidance::ALittleLower) => 1.0,
            Some(Guidance::Hold) | None => return,
        };
        arrow(&painter, beside, way * 4.0 * width, colours.accent);
    }
}

/// It points down if `length` is positive.
fn arrow(painter: &Painter, middle: Pos2, length: f32, ink: Color32) {
    let corners = [(0.0, 1.0), (-1.0, -0.6), (1.0, -0.6)];
    let corners = corners.map(|(x, y)| middle + length * vec2(x, y));
    painter.add(Shape::convex_polygon(corners.to_vec(), ink, Stroke::NONE));
}
