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
use crate::pixels::{CENTRE, framed, lettered, wrapped};
use crate::sung_marks;
use crate::theme::{bold, palette};
use crate::widgets::{Button, DefaultFocus, Room, cells, describe, how_many_fit};

/// The least width of a played note's box.
const SLOT_PX: f32 = 52.0;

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
        SingStage::Playing => slots(ui, singing, room.rest, scale),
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

/// A box for each note that is asked, with the name of the one that was played. Where they do not
/// all fit, the last few stand beside a count.
fn slots(ui: &mut Ui, singing: &SingingView<'_>, room: Rect, scale: f32) {
    let (colours, names) = (palette(ui), &singing.played);
    let tally = format!("{} of {}", names.len(), singing.note_count);
    let fitting = |width: f32| how_many_fit(width, SLOT_PX * scale, 0.0);
    let size = vec2(singing.note_count as f32 * 110.0, 84.0) * scale;
    let whole = Rect::from_center_size(room.center(), size.min(room.size()));
    let mut row = Room::new(whole, 4.0 * scale);
    if singing.note_count > fitting(whole.width()) {
        let place = row.right(76.0 * scale);
        wrapped(
            ui.painter(),
            &tally,
            place,
            bold(15.0 * scale),
            CENTRE,
            colours.text,
        );
    }
    let count = singing.note_count.min(fitting(row.rest.width()));
    let shown = &names[names.len().saturating_sub(count)..];
    for (index, rect) in cells(row.rest, count, 1, 4.0 * scale)
        .into_iter()
        .enumerate()
    {
        let (name, edge, ink) = match shown.get(index) {
            Some(name) => (name.as_str(), colours.cool, colours.text),
            None => ("?", colours.outline, colours.muted),
        };
        framed(ui.painter(), rect, 2.0, edge, colours.well);
        let font = bold((0.4 * rect.size().min_elem()).max(13.0).round());
        wrapped(ui.painter(), name, rect.shrink(2.0), font, CENTRE, ink);
    }
    describe(ui, whole, &format!("Played {tally}. {}", names.join(", ")));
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
    let (advice, form) = (
        marks.advice(exercise.naming),
        exercise.revealed.and_then(|it| it.sung_form()),
    );
    let hint = match form.is_some_and(|it| it.is_heard() || it.is_read()) {
        true => advice,
        false => format!("{}. {advice}", singing.instruction),
    };
    let rest = headline(ui, screen, badge, &name, &hint);
    let sounding = match exercise.sounding {
        Some(Sounding::Asked(step)) => exercise.revealed.and_then(|it| it.places().nth(step)),
        _ => None,
    };
    sung_marks::show(ui, rest, marks, singing.traces, exercise.naming, sounding);
}
