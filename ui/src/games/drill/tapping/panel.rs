//! Over the pad: the score or, while that is hidden, its empty bars; and then the marks.

use egui::{Rect, Ui, pos2, vec2};
use game::drill::{TapStage, TappingView};
use game::score::{Length, Score};
use game::work::TapMarks;

use crate::canvas::area;
use crate::games::drill::at_sight;
use crate::games::drill::headline::headline;
use crate::games::drill::layout::DrillScreen;
use crate::handheld::{is_narrow, is_short};
use crate::pixels::{CENTRE, framed, lettered, wrapped};
use crate::tap_marks;
use crate::theme::{bold, palette};
use crate::widgets::{Room, cells, describe};

pub(super) fn show(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    tapping: &TappingView<'_>,
    offers_calibration: bool,
) {
    let (canvas, colours, scale) = (&screen.panel, palette(ui), screen.scale);
    let whole = area(canvas.across(), canvas.down());
    canvas.framed(whole, 3.0, colours.outline, colours.panel);
    if let Some((score, marks)) = tapping.score.zip(tapping.marks.as_ref()) {
        return marked(ui, screen, tapping, score, marks);
    }
    let mut room = Room::new(canvas.rect(whole).shrink(8.0 * scale), 4.0 * scale);
    let prompt = if tapping.is_retry {
        "Again, for no marks"
    } else {
        tapping.prompt
    };
    let line = room.top(if is_short(ui) { 18.0 } else { 26.0 * scale });
    lettered(ui.painter(), prompt, line, CENTRE, colours.accent);
    describe(ui, line, prompt);

    let exercise = &screen.view.exercise;
    let mut words = match exercise.level.and_then(|it| exercise.topic.level(it)) {
        _ if matches!(tapping.stage, TapStage::Waiting | TapStage::Taken) => tapping.advice.clone(),
        Some(level) => format!("Level {}: {}", level.number, level.name),
        None => String::new(),
    };
    if offers_calibration && tapping.stage == TapStage::Waiting {
        words += " Wireless headphones? Calibrate first.";
    }
    let foot = room.bottom(if is_narrow(ui) { 48.0 } else { 32.0 * scale });
    wrapped(
        ui.painter(),
        &words,
        foot,
        bold(14.0 * scale),
        CENTRE,
        colours.text,
    );
    describe(ui, foot, &words);
    match tapping.score {
        Some(score) => at_sight::show(ui, screen, score, tapping.place, room.rest),
        None => empty_bars(ui, tapping, room.rest, scale),
    }
}

fn marked(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    tapping: &TappingView<'_>,
    score: &Score,
    marks: &TapMarks,
) {
    let (colours, total) = (palette(ui), marks.total());
    let share = format!("{} of {}", total.right, total.asked);
    let badge = match total.right {
        _ if marks.is_faultless() => ("Spot on!", colours.good),
        0 => (&*share, colours.bad),
        _ => (&*share, colours.accent),
    };
    let name = match tapping.is_retry {
        true => format!("For no marks: {}", marks.in_words()),
        false => marks.in_words(),
    };
    let rest = headline(ui, screen, badge, &name, &tapping.advice);
    tap_marks::show(ui, rest, score, marks, tapping.place);
}

/// A box for each beat, which lights as it goes by and gathers the taps.
fn empty_bars(ui: &mut Ui, tapping: &TappingView<'_>, room: Rect, scale: f32) {
    let (colours, painter, bars) = (palette(ui), ui.painter(), tapping.bars);
    let beats = bars.beats();
    let rows = if room.width() < 44.0 * beats.len() as f32 {
        2
    } else {
        1
    };
    let height = (rows as f32 * 76.0 * scale).min(room.height());
    let room = Rect::from_center_size(room.center(), vec2(room.width(), height));
    let boxes = cells(room, beats.len(), rows, 4.0 * scale);
    let lit = if tapping.stage == TapStage::Tapping {
        colours.good
    } else {
        colours.cool
    };
    for (index, (beat, rect)) in beats.iter().zip(boxes).enumerate() {
        let span = beat.start.crotchets()..beat.end.crotchets();
        let is_now = tapping.place.is_some_and(|it| span.contains(&it));
        let rect = rect.translate(vec2(0.0, if is_now { -4.0 * scale } else { 0.0 }));
        framed(
            painter,
            rect,
            3.0,
            if is_now { lit } else { colours.outline },
            colours.well,
        );
        if bars.place_in_bar(beat.start) == Length::ZERO {
            painter.rect_filled(
                rect.with_max_x(rect.left() + 5.0 * scale),
                0.0,
                colours.text,
            );
        }
        // A tap that is a little early belongs with the beat that it was meant for.
        let shares = tapping
            .taps
            .iter()
            .map(|it| (it - span.start) / (span.end - span.start) + 0.125);
        let shares = shares.map(|it| if index == 0 { it.max(0.0) } else { it });
        for share in shares.filter(|it| (0.0..1.0).contains(it)) {
            let x = egui::lerp(rect.shrink(9.0 * scale).x_range(), share);
            let radius = (rect.width() / 9.0).min(8.0 * scale);
            painter.circle_filled(pos2(x, rect.center().y), radius, colours.accent);
        }
    }
    let words = format!("{} time. The rhythm is hidden.", bars.metre);
    describe(ui, room, &words);
}
