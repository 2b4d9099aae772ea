//! The answers on offer.

use egui::{Color32, Rect, StrokeKind, Ui, Vec2, vec2};
use game::drill::{ChoiceState, Phase, View};
use game::input::Action;
use game::topic::Item;

use super::layout::DrillScreen;
use crate::games::choice_grid::{HANDHELD_GAP_PX, face_share, rows, widest};
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::handheld::{is_handheld, is_phone, is_touch};
use crate::pixels::{CENTRE, LEFT, RIGHT, fitted, framed, legible, part, wrapped};
use crate::theme::{bold, palette};
use crate::widgets::cells;

const GAP_PX: f32 = 8.0;
const HANDHELD_ROW_PX: f32 = 68.0;
const LARGEST_STRIDE_PX: Vec2 = vec2(220.0, 100.0);
const LARGEST_TEXT_PX: f32 = 32.0;
const LARGEST_PHONE_TEXT_PX: f32 = 21.0;
/// How far a key's cap stands above its base.
const DEPTH_PX: f32 = 4.0;
/// The strip along the top of a cap that holds its key and its sign.
const CORNERS_MARGIN_PX: Vec2 = vec2(6.0, 4.0);
const CORNERS_HEIGHT_PX: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &DrillScreen<'_>, room: Rect) {
    let (exercise, scale) = (&screen.view.exercise, screen.scale);
    let (count, rows) = (exercise.choices.len(), rows(ui, exercise, room.size()));
    let (gap, largest) = match is_handheld(ui) {
        true => (HANDHELD_GAP_PX, LARGEST_STRIDE_PX * vec2(1.5, 1.2)),
        false => (GAP_PX * scale, LARGEST_STRIDE_PX * scale),
    };
    let most = largest * vec2(count.div_ceil(rows) as f32, rows as f32) - Vec2::splat(gap);
    let room = Rect::from_center_size(room.center(), room.size().min(most));
    let places = cells(room, count, rows, gap);

    // One size for all, which the longest label decides.
    let width = places.first().map_or(0.0, Rect::width);
    let text_height = 20.0 * width * face_share(ui) / widest(ui, exercise, 17.0);
    let text_height = text_height.min(LARGEST_TEXT_PX * scale);
    for (index, (key, rect)) in keys(exercise.choices).into_iter().zip(places).enumerate() {
        let key = key.filter(|_| !is_touch(ui));
        if choice(ui, screen, rect, index, key, text_height) {
            cx.act(Action::Choose(index));
        }
    }
}

/// How much of `room`'s height they can use on a handheld.
pub(super) fn height(ui: &Ui, view: &View<'_>, room: Vec2) -> f32 {
    let rows = rows(ui, &view.exercise, room) as f32;
    (rows * HANDHELD_ROW_PX + 30.0).min(room.y)
}

/// Returns whether it was clicked.
fn choice(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    rect: Rect,
    index: usize,
    key: Option<char>,
    text_height: f32,
) -> bool {
    let (view, colours) = (screen.view, palette(ui));
    let (item, at_cursor) = (view.exercise.choices[index], view.cursor == Some(index));
    let (fill, sign, state) = marking(ui, view, item);
    let response = cell(ui, rect, &(view.exercise.name(item) + state), at_cursor);
    let is_live = !matches!(view.phase, Phase::Introducing(_) | Phase::Taken);
    let (fill, ink, key_ink) = match fill {
        Some(fill) => (fill, colours.on_ink, colours.on_ink),
        None if is_live => (colours.raised, colours.text, colours.accent),
        None => (colours.panel, colours.muted, colours.muted),
    };
    let edge = match response.hovered() && is_live {
        true => colours.text,
        false => colours.outline,
    };

    let (painter, scale) = (ui.painter(), screen.scale);
    let base = fill.lerp_to_gamma(Color32::BLACK, 0.5);
    framed(painter, rect, 2.0, base, base);
    let cap = rect.with_max_y(rect.bottom() - DEPTH_PX * scale);
    framed(painter, cap, 2.0, edge, fill);
    let text_height = (cap.height() * 0.5).min(text_height);
    let label = view.exercise.label(item);
    if is_phone(ui) {
        let font = bold((text_height * 0.85).min(LARGEST_PHONE_TEXT_PX));
        wrapped(painter, &label, cap.shrink(3.0), font, CENTRE, ink);
    } else {
        let middle = Rect::from_center_size(cap.center(), vec2(cap.width() * 0.8, text_height));
        fitted(painter, &label, middle, CENTRE, ink);
    }
    let (margin, height) = match is_handheld(ui) && cap.height() < HANDHELD_ROW_PX {
        true => (vec2(3.0, 0.0), 10.0),
        false => (CORNERS_MARGIN_PX * scale, CORNERS_HEIGHT_PX * scale),
    };
    let corners = cap.shrink2(margin);
    let corners = corners.with_max_y(corners.top() + height);
    let key_box = part(corners, [0.0, 0.5], [0.0, 0.9]);
    let sign_box = part(corners, [0.5, 1.0], [0.0, 1.4]);
    legible(painter, &String::from_iter(key), key_box, LEFT, key_ink);
    fitted(painter, sign, sign_box, RIGHT, ink);
    // To a finger, a cursor that has not been moved would look like a hint.
    if at_cursor && !(is_touch(ui) && index == 0) {
        let ring = (2.5, colours.cool);
        painter.rect_stroke(rect.expand(1.0), 4.0, ring, StrokeKind::Outside);
    }
    response.clicked()
}

/// How a choice stands out, if it does: its colour, its sign, and the words after its name.
pub(super) fn marking(
    ui: &Ui,
    view: &View<'_>,
    item: Item,
) -> (Option<Color32>, &'static str, &'static str) {
    let colours = palette(ui);
    match view.choice_state(item) {
        Some(ChoiceState::Right) => (Some(colours.good), "✓", ", the right answer"),
        Some(ChoiceState::GivenWrongly) => (Some(colours.bad), "✗", ", your answer"),
        Some(ChoiceState::Introduced) => (Some(colours.cool), "♪", ", being introduced"),
        Some(ChoiceState::Chosen) => (Some(colours.cool), "●", ", chosen"),
        None => (None, "", ""),
    }
}

/// The key that gives each choice: along the top row, except that scale degree 5 is always on 5.
pub(super) fn keys(choices: &[Item]) -> Vec<Option<char>> {
    let number = |item: &Item| {
        let unaltered = item.id().trim_start_matches(['b', '#']);
        unaltered.parse().ok().filter(char::is_ascii_digit)
    };
    let are_degrees = choices.iter().all(|item| number(item).is_some());
    let mut spare = if are_degrees { "890-=" } else { "1234567890-=" }.chars();
    let key = |item: &Item| {
        let is_rival = |other: &Item| other != item && number(other) == number(item);
        let owns_it = are_degrees && (item.id().len() == 1 || !choices.iter().any(is_rival));
        number(item).filter(|_| owns_it).or_else(|| spare.next())
    };
    choices.iter().map(key).collect()
}
