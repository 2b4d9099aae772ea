//! The panel for a piece in bars that is answered by choosing: a metre, a pattern or a change.

use egui::{Rect, Ui, vec2};
use game::drill::{MarkedAnswer, Phase, Sounding};
use game::notation::{Layout, in_words};
use game::piece::{Given, Piece};
use game::score::{Length, Score};
use game::topic::Question;

use super::asking::{advice, card, level_line};
use super::headline::headline;
use super::layout::{DrillScreen, shows_patterns};
use super::revealed::verdict_badge;
use crate::canvas::area;
use crate::handheld::is_phone;
use crate::notation::{INK, ScoreView, paper};
use crate::pixels::{CENTRE, LEFT, legible, lettered};
use crate::theme::{c64, palette};
use crate::widgets::{Room, cells, describe};

const LARGEST_STAFF_SPACE_PX: f32 = 13.0;
const LINE_PX: f32 = 16.0;
const BAR_CARD_PX: egui::Vec2 = vec2(84.0, 72.0);

pub(super) fn show(ui: &mut Ui, screen: &DrillScreen<'_>) {
    let view = screen.view;
    match (view.phase, view.marked) {
        (Phase::Introducing(item), _) => {
            let (badge, name) = (("NEW", palette(ui).cool), view.exercise.name(item));
            let page = headline(ui, screen, badge, &name, item.hint());
            if let Some(example) = view.other {
                played(ui, screen, page, "Example", example, Sounding::Other);
            }
        }
        (_, Some(marked)) => answer(ui, screen, marked),
        (_, None) => asking(ui, screen),
    }
}

fn asking(ui: &mut Ui, screen: &DrillScreen<'_>) {
    let (view, canvas, colours) = (screen.view, &screen.panel, palette(ui));
    let (scale, is_low) = (screen.scale, canvas.height() < 220.0);
    let whole = canvas.rect(area(canvas.across(), canvas.down()));
    let mut room = Room::new(
        whole.shrink(if is_low { 7.0 } else { 14.0 } * scale),
        6.0 * scale,
    );
    let prompt = room.top(if is_low { 22.0 } else { 30.0 } * scale);
    lettered(
        ui.painter(),
        view.exercise.prompt,
        prompt,
        CENTRE,
        colours.accent,
    );
    let (level, advice) = (level_line(view), advice(ui, view));
    describe(ui, prompt, &format!("{} {level}", view.exercise.prompt));
    // With room for one line, a test's word on an answer comes before the level's name.
    let has_both = !is_low && !shows_patterns(view);
    let first = if has_both || view.phase != Phase::Taken {
        &level
    } else {
        &advice
    };
    let line = room.top(LINE_PX * scale);
    legible(ui.painter(), first, line, CENTRE, colours.muted);
    let foot = if has_both {
        room.bottom(LINE_PX * scale)
    } else {
        line
    };
    if has_both {
        legible(ui.painter(), &advice, foot, CENTRE, colours.muted);
    }
    describe(ui, foot, &advice);
    match view.exercise.given {
        Given::Score(score) => to_follow(ui, screen, room.rest, score),
        Given::Bars(count) => twice(ui, screen, room.rest, count.into()),
        Given::Patterns(_) => {}
        Given::Nothing | Given::Staves { .. } => {
            let size = room.rest.size().min(vec2(150.0, 120.0) * scale);
            let is_sounding = view.exercise.sounding_part.is_some();
            card(
                ui,
                Rect::from_center_size(room.rest.center(), size),
                "?",
                is_sounding,
                false,
            );
        }
    }
}

/// A row of cards for each playing, one for each bar.
fn twice(ui: &mut Ui, screen: &DrillScreen<'_>, room: Rect, bars: usize) {
    let (exercise, scale) = (&screen.view.exercise, screen.scale);
    let most = (BAR_CARD_PX + vec2(8.0, 12.0)) * vec2(bars as f32 + 1.4, 2.0) * scale;
    let room = Rect::from_center_size(room.center(), room.size().min(most));
    let is_second = matches!(exercise.sounding, Some(Sounding::Asked(_)));
    for (playing, row) in cells(room, 2, 2, 10.0 * scale).into_iter().enumerate() {
        let mut row = Room::new(row, 8.0 * scale);
        let title = row.left(row.rest.width() * 1.4 / (bars as f32 + 1.4));
        let title = Rect::from_center_size(title.center(), vec2(title.width(), LINE_PX * scale));
        legible(
            ui.painter(),
            ["First", "Second"][playing],
            title,
            CENTRE,
            palette(ui).text,
        );
        for (bar, place) in cells(row.rest, bars, 1, 8.0 * scale)
            .into_iter()
            .enumerate()
        {
            let is_sounding = exercise.sounding_bar == Some(bar) && is_second == (playing == 1);
            card(ui, place, &(bar + 1).to_string(), is_sounding, false);
        }
    }
    describe(ui, room, &format!("{bars} bars, played twice"));
}

/// With a line under the bar that is sounding.
fn to_follow(ui: &mut Ui, screen: &DrillScreen<'_>, sheet: Rect, score: &Score) {
    let (painter, exercise) = (ui.painter(), &screen.view.exercise);
    paper(painter, sheet, palette(ui).well);
    let view = fit(ui, screen, &Layout::of(score).numbered(), sheet.shrink(6.0));
    let bars = view.measure_rects();
    if let Some(bar) = exercise.sounding_bar.and_then(|it| bars.get(it)) {
        painter.rect_filled(*bar, 4.0, c64::YELLOW);
    }
    view.paint(painter, INK);
    describe(
        ui,
        sheet,
        &format!("The score: {}", in_words(score, exercise.naming)),
    );
}

fn answer(ui: &mut Ui, screen: &DrillScreen<'_>, marked: &MarkedAnswer) {
    let (view, question) = (screen.view, &marked.exercise.question);
    let (Some(piece), Some(&item)) = (question.piece.as_deref(), question.answer.first()) else {
        return;
    };
    let difference = piece
        .difference()
        .map(|it| it.in_words(view.exercise.naming));
    let hint = difference.map_or(item.hint().to_owned(), |it| format!("You heard: {it}."));
    let (badge, name) = (verdict_badge(ui, marked), view.exercise.name(item));
    let page = headline(ui, screen, badge, &name, &hint);
    let is_other = matches!(view.exercise.sounding, Some(Sounding::Other(_)));
    match view.other.filter(|_| is_other) {
        _ if shows_patterns(view) => {}
        _ if piece.original.is_some() => changed(ui, screen, page, question, piece),
        Some(other) => played(ui, screen, page, "Compare", other, Sounding::Other),
        None => played(ui, screen, page, "You heard", question, Sounding::Asked),
    }
}

/// A piece on a sheet of paper, with its sounding note lit.
fn played(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    sheet: Rect,
    title: &str,
    question: &Question,
    sounds_as: fn(usize) -> Sounding,
) {
    let Some(Piece { score, .. }) = question.piece.as_deref() else {
        return;
    };
    let view = fit(
        ui,
        screen,
        &Layout::of(score),
        titled(ui, screen, sheet, title),
    );
    if let Some(place) = sounding_place(screen, question, sounds_as) {
        view.highlight_at(ui.painter(), 0, &score.parts[0].line, place);
    }
    view.paint(ui.painter(), INK);
    let words = in_words(score, screen.view.exercise.naming);
    describe(ui, sheet, &format!("{title}: {words}"));
}

/// The original over what was heard, with the note that differs coloured and pointed at.
fn changed(ui: &mut Ui, screen: &DrillScreen<'_>, sheet: Rect, question: &Question, piece: &Piece) {
    let (Some(original), Some(before), Some(difference)) =
        (&piece.original, question.original(), piece.difference())
    else {
        return;
    };
    let room = titled(ui, screen, sheet, "As it was, over what you heard");
    let layout = Layout::of(original).above(&piece.score).numbered();
    let (view, painter) = (fit(ui, screen, &layout, room), ui.painter());
    let places = [
        (original, sounding_place(screen, &before, Sounding::Other)),
        (
            &piece.score,
            sounding_place(screen, question, Sounding::Asked),
        ),
    ];
    for (part, (score, place)) in places.into_iter().enumerate() {
        place
            .into_iter()
            .for_each(|it| view.highlight_at(painter, part, &score.parts[0].line, it));
    }
    view.paint_difference(painter, &difference);
    let [was, is] = [original, &piece.score].map(|it| in_words(it, screen.view.exercise.naming));
    describe(ui, sheet, &format!("As it was: {was} You heard: {is}"));
}

/// Paints the paper, and returns the room for its music. A phone has none for the title.
fn titled(ui: &Ui, screen: &DrillScreen<'_>, sheet: Rect, title: &str) -> Rect {
    paper(ui.painter(), sheet, palette(ui).well);
    let mut room = Room::new(sheet.shrink(6.0 * screen.scale), 0.0);
    if !is_phone(ui) {
        legible(
            ui.painter(),
            title,
            room.top(LINE_PX * screen.scale),
            LEFT,
            INK,
        );
    }
    room.rest
}

fn fit(ui: &Ui, screen: &DrillScreen<'_>, layout: &Layout, room: Rect) -> ScoreView {
    ScoreView::fit(ui, layout, room, LARGEST_STAFF_SPACE_PX * screen.scale)
}

fn sounding_place(
    screen: &DrillScreen<'_>,
    question: &Question,
    sounds_as: fn(usize) -> Sounding,
) -> Option<Length> {
    let mut places = question.places().enumerate();
    let found = places.find(|&(step, _)| screen.view.exercise.sounding == Some(sounds_as(step)));
    found.map(|(_, place)| place)
}
