//! The closing list: a row for each question, with its answer. A click plays it again.

use egui::{Rect, Ui, vec2};
use game::input::Action;
use game::notation::{Layout, in_words};
use game::quiz::{ListView, Place, View};

use crate::canvas::{Canvas, Posture, area, inside};
use crate::games::context::PlayContext;
use crate::games::projector::{button_places, foot};
use crate::handheld::{TARGET_PX, is_handheld, is_phone};
use crate::notation::{INK, PAPER, ScoreView, spelled};
use crate::pixels::{CENTRE, LEFT, RIGHT, framed, legible, lettering, part};
use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, cells, control, scrolling, within};

const HEADING_HEIGHT_PX: f32 = 40.0;
const ROW_GAP_PX: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, canvas: &Canvas, list: &ListView<'_>) {
    let (colours, (page, pages)) = (palette(ui), list.page);
    let height = if is_phone(ui) {
        24.0
    } else {
        HEADING_HEIGHT_PX
    };
    let heading = area(canvas.across(), [0.0, height]);
    let middle = area(
        inside(canvas.across(), 0.16 * canvas.width()),
        [0.0, height],
    );
    canvas.headline(ui, "The questions", middle, colours.accent);
    if pages > 1 {
        let corner = part(canvas.rect(heading), [0.8, 1.0], [0.16, 0.84]);
        let words = format!("{page}/{pages}");
        lettering(ui.painter(), &words, corner, RIGHT, colours.muted);
    }
    let down = [height + 6.0, foot(canvas, 3)[0] - height - 14.0];
    let room = canvas.rect(area(canvas.across(), down));
    let gap = ROW_GAP_PX * canvas.scale();
    let mut rows = |ui: &mut Ui, room| {
        let places = cells(room, list.most_rows, list.most_rows, gap);
        for (index, (view, place)) in list.rows.iter().zip(places).enumerate() {
            if row(ui, view, place) {
                cx.act(Action::ReplayPart(index));
            }
        }
    };
    let least = list.most_rows as f32 * (TARGET_PX + gap) - gap;
    if is_handheld(ui) && room.height() < least {
        let all = |ui: &mut Ui| {
            let height = list.rows.len() as f32 * (TARGET_PX + gap);
            let (_, used) = ui.allocate_space(vec2(ui.available_width(), height));
            rows(ui, used.with_max_y(used.top() + least));
        };
        within(ui, room, |ui| scrolling(ui, 0.0, all));
    } else {
        rows(ui, room);
    }
    let [previous, next, back] = button_places(canvas);
    let turns = [
        ("Previous page", previous, page > 1, Action::Previous),
        ("Next page", next, page < pages, Action::Next),
    ];
    for (label, place, is_offered, action) in turns.into_iter().filter(|_| pages > 1) {
        let shown = ui.add_enabled_ui(is_offered, |ui| Button::new(label).show_at(ui, place));
        if shown.inner.clicked() {
            cx.act(action);
        }
    }
    let standings = Button::new("Standings").key("Q").primary();
    if standings.show_at(ui, back).default_focus().clicked() {
        cx.act(Action::Review);
    }
}

/// Returns whether it was clicked.
fn row(ui: &Ui, view: &View<'_>, rect: Rect) -> bool {
    let (colours, painter, exercise) = (palette(ui), ui.painter(), &view.exercise);
    let Some(question) = exercise.revealed else {
        return false;
    };
    let piece = view.piece.as_ref().and_then(|it| it.revealed.as_ref());
    let key = question.key_name(exercise.naming);
    let answer = match (piece, &question.answer[..]) {
        (Some((_, words)), _) => words.clone(),
        (_, &[item]) => exercise.name(item),
        (_, items) => Vec::from_iter(items.iter().map(|&it| exercise.label(it))).join("  "),
    };
    let rhythm = piece.map(|it| &it.0.score).filter(|it| it.key.is_none());
    let detail = match (rhythm, question.answer.len(), view.numerals.len()) {
        (Some(score), ..) => in_words(score, exercise.naming),
        _ if piece.is_some() => format!("in {}", exercise.naming.key(question.key)),
        _ if !question.topic().has_key() => spelled(question, exercise.naming),
        (_, 1, 2..) => format!("{} in {key}", view.numerals.join(" ")),
        _ => format!("in {key}"),
    };
    let response = control(ui, rect, &format!("{}: {answer}, {detail}", view.place));
    let edge = match exercise.sounding.is_some() || response.hovered() {
        true => colours.accent,
        false => colours.outline,
    };
    framed(painter, rect, 2.0, edge, colours.panel);
    let number = match (exercise.sounding, view.place) {
        (Some(_), _) => "♪".to_owned(),
        (_, Place::Question { number, .. }) => number.to_string(),
        (_, Place::TieBreak { .. }) => "Tie".to_owned(),
    };
    let column = |across| part(rect, across, [0.16, 0.84]);
    let [first, middle, aside] = match Posture::of(ui) {
        Posture::Upright => [
            part(rect, [0.02, 0.14], [0.25, 0.75]),
            part(rect, [0.16, 0.98], [0.1, 0.55]),
            part(rect, [0.16, 0.98], [0.56, 0.9]),
        ],
        _ => [
            column([0.01, 0.09]),
            column([0.11, 0.58]),
            part(rect, [0.6, 0.985], [0.22, 0.78]),
        ],
    };
    lettering(painter, &number, first, CENTRE, colours.accent);
    if let Some(score) = rhythm {
        let sheet = rect.shrink(2.0).with_min_x(middle.left());
        painter.rect_filled(sheet, 0.0, PAPER);
        let layout = Layout::of(score);
        let room = part(sheet, [0.01, 0.99], [0.04, 0.96]);
        ScoreView::fit(ui.ctx(), &layout, room, room.height() / 7.0).paint(painter, INK);
        return response.clicked();
    }
    // A change takes many words.
    let [middle, aside] = match piece.is_some() && Posture::of(ui) != Posture::Upright {
        true => [
            middle.with_max_x(aside.center().x),
            aside.with_min_x(aside.center().x + 4.0),
        ],
        false => [middle, aside],
    };
    legible(painter, &answer, middle, LEFT, colours.text);
    legible(painter, &detail, aside, RIGHT, colours.muted);
    response.clicked()
}
