//! The middle of a quiz: a question mark while the room listens, and then the answer.

use egui::{Painter, Rect, Ui, Vec2, pos2, vec2};
use game::drill::{ExerciseView, Sounding};
use game::quiz::{Phase, View};
use game::topic::Question;

use crate::games::keys::cell;
use crate::handheld::{is_handheld, is_phone};
use crate::notation::{INK, Staff, paper, spelled};
use crate::pixels::{CENTRE, WHOLE, framed, legible, lettering, part};
use crate::theme::palette;

pub(super) fn show(ui: &mut Ui, view: &View<'_>, room: Rect) {
    let exercise = &view.exercise;
    let words = match exercise.revealed {
        Some(question) => answer(ui.painter(), exercise, question, &view.numerals, room),
        None => {
            let (marks, caption) = (
                vec!["?".to_owned(); exercise.parts],
                caption(exercise, view.phase),
            );
            cards(ui.painter(), &marks, exercise.sounding_part, caption, room);
            caption.to_owned()
        }
    };
    // It holds the focus, so that Space goes on whatever was clicked last.
    cell(ui, room, &words, true);
}

/// A card for each of `faces`, of which the one that sounds is `lit`.
pub(super) fn cards(
    painter: &Painter,
    faces: &[String],
    lit: Option<usize>,
    caption: &str,
    room: Rect,
) {
    let colours = palette(painter.ctx());
    framed(painter, room, 3.0, colours.outline, colours.well);
    let row = part(room, [0.03, 0.97], [0.08, 0.68]);
    let count = faces.len() as f32;
    let stride = (row.width() / count).min(row.height());
    for (index, face) in faces.iter().enumerate() {
        let x = row.center().x + stride * (index as f32 + 0.5 - count / 2.0);
        let size = Vec2::splat(stride) * vec2(0.88, 1.0);
        let card = Rect::from_center_size(pos2(x, row.center().y), size);
        let (fill, ink) = match lit == Some(index) {
            true => (colours.accent, colours.on_ink),
            false => (colours.raised, colours.text),
        };
        framed(painter, card, 4.0, colours.text, fill);
        lettering(painter, face, card.shrink(stride * 0.16), CENTRE, ink);
    }
    let place = part(room, [0.05, 0.95], [0.74, 0.92]);
    lettering(painter, caption, place, CENTRE, colours.text);
}

fn caption(view: &ExerciseView<'_>, phase: Phase) -> &'static str {
    match (view.sounding, phase) {
        (Some(Sounding::Context), _) if view.topic.is_relative() => "Here is the key",
        (Some(Sounding::Context), _) => "Here is middle C",
        (Some(_), _) => "Listen",
        (_, Phase::Unheard) => "Ready?",
        _ => "What did you hear?",
    }
}

/// Returns the same in words.
fn answer(
    painter: &Painter,
    view: &ExerciseView<'_>,
    question: &Question,
    numerals: &[String],
    room: Rect,
) -> String {
    let colours = palette(painter.ctx());
    let labels = labels(view, question, numerals);
    // A phrase needs a longer staff.
    let split = if view.parts == 1 { 0.46 } else { 0.22 };
    let staff_bottom = if labels.is_empty() { 0.96 } else { 0.82 };
    let is_stacked = is_phone(painter.ctx()) || room.aspect_ratio() < 1.6;
    let [board, sheet] = match is_stacked {
        true => [[0.0, split * 0.85 - 0.01], [split * 0.85, 1.0]].map(|it| part(room, WHOLE, it)),
        false => [[0.0, split - 0.008], [split, 1.0]].map(|it| part(room, it, WHOLE)),
    };
    framed(painter, board, 3.0, colours.good, colours.well);
    paper(painter, sheet, colours.good);

    let music = part(sheet, [0.03, 0.97], [0.04, staff_bottom]);
    let staff = Staff::new(painter.ctx(), question, music, music.height() / 8.0);
    let sounding = match view.sounding {
        Some(Sounding::Asked(step)) => Some(step),
        _ => None,
    };
    staff.paint(painter, sounding);

    let line = |span| part(board, [0.05, 0.95], span);
    let key = question.key_name(view.naming);
    let names: Vec<String> = question.answer.iter().map(|&it| view.name(it)).collect();
    if let [item] = question.answer[..] {
        let (label, name) = (view.label(item), &names[0]);
        let detail = match question.topic() {
            topic if topic.has_cadence() => format!("in {key}"),
            topic if topic.has_key() => String::new(),
            _ => spelled(question, view.naming),
        };
        legible(painter, &label, line([0.04, 0.54]), CENTRE, colours.good);
        if *name != label {
            legible(painter, name, line([0.55, 0.75]), CENTRE, colours.text);
        }
        legible(painter, &detail, line([0.77, 0.94]), CENTRE, colours.muted);
    } else {
        let down = if is_stacked { [0.2, 0.8] } else { [0.35, 0.65] };
        legible(painter, &key, line(down), CENTRE, colours.text);
    }
    write_under(painter, &staff, &labels, part(sheet, WHOLE, [0.81, 0.98]));
    let (names, notes) = (names.join(", "), spelled(question, view.naming));
    match numerals {
        [] => format!("Answer: {names}. Notes: {notes}"),
        _ => format!(
            "Answer: {names}. Chords: {}. Notes: {notes}",
            numerals.join(", ")
        ),
    }
}

/// What stands under the staff, each with its step: the chords' numerals, or a melody's degrees.
fn labels(
    view: &ExerciseView<'_>,
    question: &Question,
    numerals: &[String],
) -> Vec<(usize, String)> {
    if view.parts == 1 || !numerals.is_empty() {
        return numerals.iter().cloned().enumerate().collect();
    }
    let label = |(index, &item)| (question.part(index).start, view.label(item));
    question.answer.iter().enumerate().map(label).collect()
}

fn write_under(painter: &Painter, staff: &Staff, labels: &[(usize, String)], row: Rect) {
    let columns: Vec<f32> = labels.iter().filter_map(|it| staff.column(it.0)).collect();
    let strides = columns.windows(2).map(|pair| pair[1] - pair[0]);
    let stride = strides.fold(row.width(), f32::min);
    // An upright sheet has far more height for them than width.
    let height = if is_handheld(painter.ctx()) {
        stride * 0.6
    } else {
        f32::MAX
    };
    let size = vec2(stride * 0.95, row.height().min(height));
    for ((_, label), x) in labels.iter().zip(columns) {
        let place = Rect::from_center_size(pos2(x, row.center().y), size);
        legible(painter, label, place, CENTRE, INK);
    }
}
