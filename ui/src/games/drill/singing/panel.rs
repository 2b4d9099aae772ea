//! What to sing, and under it the voice or the notes that are played; and then the marks.

use egui::{Rect, Ui, vec2};
use game::drill::{SingStage, SingingView, Sounding};
use game::input::Action;
use game::work::RenditionMarks;

use super::trace;
use crate::canvas::area;
use crate::games::context::PlayContext;
use crate::games::drill::at_sight;
use crate::games::drill::headline::headline;
use crate::games::drill::layout::DrillScreen;
use crate::games::frame::microphone_button;
use crate::games::keys::hold_focus;
use crate::handheld::{TARGET_PX, is_narrow, is_short};
use crate::pixels::{CENTRE, fitted, framed, lettered, wrapped};
use crate::sung_marks;
use crate::theme::{bold, palette};
use crate::widgets::{Button, DefaultFocus, Room, cells, describe};

/// Of the notes that were played, only so many of the last are shown.
const MOST_SLOTS: usize = 8;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    screen: &DrillScreen<'_>,
    singing: &SingingView<'_>,
) {
    let (canvas, colours, scale) = (&screen.panel, palette(ui), screen.scale);
    let whole = area(canvas.across(), canvas.down());
    canvas.framed(whole, 3.0, colours.outline, colours.panel);
    if singing.stage != SingStage::Choosing {
        // Its name stays the same, or a screen reader would speak into the microphone.
        hold_focus(ui, canvas.rect(whole), "The question");
    }
    if let Some(marks) = &singing.marks {
        return marked(ui, screen, singing, marks);
    }
    let mut room = Room::new(canvas.rect(whole).shrink(8.0 * scale), 4.0 * scale);
    let instruction = match singing.is_retry {
        true => format!("For no marks: {}", singing.instruction),
        false => singing.instruction.clone(),
    };
    let line = room.top(if is_short(ui) { 18.0 } else { 30.0 * scale });
    lettered(ui.painter(), &instruction, line, CENTRE, colours.accent);
    describe(ui, line, &instruction);

    let is_cramped = singing.score.is_some() && room.rest.height() < 200.0;
    if !is_cramped || singing.was_not_heard {
        let foot = room.bottom(match is_narrow(ui) {
            true => 36.0,
            false if is_short(ui) => 18.0,
            false => 26.0 * scale,
        });
        let ink = if singing.was_not_heard {
            colours.accent
        } else {
            colours.text
        };
        wrapped(
            ui.painter(),
            singing.advice,
            foot,
            bold(15.0 * scale),
            CENTRE,
            ink,
        );
        describe(ui, foot, singing.advice);
    }
    if let Some(score) = singing.score {
        let strip = room.bottom((room.rest.height() * 0.27).clamp(24.0, 96.0 * scale));
        let place = singing
            .place
            .filter(|&it| it < score.bars.length().crotchets());
        at_sight::show(
            ui,
            screen,
            score,
            place,
            std::mem::replace(&mut room.rest, strip),
        );
    }
    match singing.stage {
        SingStage::Choosing => choice(ui, cx, room.rest, scale),
        SingStage::Playing => slots(ui, screen, singing, room.rest),
        _ => trace::show(ui, singing, room.rest, scale),
    }
}

fn choice(ui: &mut Ui, cx: &mut PlayContext<'_>, room: Rect, scale: f32) {
    let height = (2.0 * 64.0 * scale)
        .min(room.height())
        .max(2.0 * TARGET_PX + 10.0);
    let size = vec2((340.0 * scale).min(room.width()), height);
    let places = cells(Rect::from_center_size(room.center(), size), 2, 2, 10.0);
    microphone_button(ui, cx, places[0]).default_focus();
    if Button::new("Play the notes")
        .show_at(ui, places[1])
        .clicked()
    {
        cx.act(Action::Confirm);
    }
}

/// A box for each note that is asked, with the name of the one that was played.
fn slots(ui: &mut Ui, screen: &DrillScreen<'_>, singing: &SingingView<'_>, room: Rect) {
    let (colours, naming, scale) = (palette(ui), screen.view.exercise.naming, screen.scale);
    let names = Vec::from_iter(singing.played.iter().map(|it| naming.pitch_class(it % 12)));
    let (count, played) = (singing.note_count.min(MOST_SLOTS), names.len());
    let tally = format!("{played} of {}", singing.note_count);
    let has_tally = singing.note_count > MOST_SLOTS;
    let boxes = count + usize::from(has_tally);
    let size = vec2(boxes as f32 * 110.0, 84.0) * scale;
    let row = Rect::from_center_size(room.center(), size.min(room.size()));
    let shown = &names[played.saturating_sub(count)..];
    for (index, rect) in cells(row, boxes, 1, 4.0 * scale).into_iter().enumerate() {
        let inner = rect.shrink2(rect.size() * vec2(0.1, 0.26));
        if index == count {
            fitted(ui.painter(), &tally, inner, CENTRE, colours.text);
            continue;
        }
        let name = shown.get(index);
        let edge = name.map_or(colours.outline, |_| colours.cool);
        framed(ui.painter(), rect, 2.0, edge, colours.well);
        // A narrow box has room for one of a black key's names.
        let name = name.map(|it| {
            if rect.width() < 70.0 {
                it.split('/').next().unwrap_or(it)
            } else {
                it
            }
        });
        fitted(
            ui.painter(),
            name.unwrap_or("?"),
            inner,
            CENTRE,
            name.map_or(colours.muted, |_| colours.text),
        );
    }
    describe(ui, row, &format!("Played {tally}. {}", names.join(", ")));
}

fn marked(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    singing: &SingingView<'_>,
    marks: &RenditionMarks,
) {
    let (colours, total, exercise) = (palette(ui), marks.total(), &screen.view.exercise);
    let share = format!("{} of {}", total.right, total.asked);
    let badge = match (total.right, total.asked) {
        _ if marks.is_faultless() => ("RIGHT!", colours.good),
        (_, 1) => ("NOT QUITE", colours.bad),
        (0, _) => (&*share, colours.bad),
        _ => (&*share, colours.accent),
    };
    let name = match singing.is_retry {
        true => format!("For no marks: {}", marks.in_words(exercise.naming)),
        false => marks.in_words(exercise.naming),
    };
    let hint = match marks.advice(exercise.naming) {
        advice if advice.is_empty() || total.asked == 1 => {
            format!("{}. {advice}", singing.instruction)
        }
        advice => advice,
    };
    let rest = headline(ui, screen, badge, &name, &hint);
    let sounding = match exercise.sounding {
        Some(Sounding::Asked(step)) => exercise.revealed.and_then(|it| it.places().nth(step)),
        _ => None,
    };
    sung_marks::show(ui, rest, marks, singing.traces, exercise.naming, sounding);
}
