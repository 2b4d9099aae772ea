//! The answers on offer.

use egui::{Align2, Color32, StrokeKind, Ui, vec2};
use game::drill::Phase;
use game::input::Action;
use game::topic::Item;

use super::View;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::pixels::{fitted, framed, part};
use crate::theme::{bold, palette};

const TOP: f32 = 332.0;
const HEIGHT: f32 = 118.0;
const GAP: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    let (
        colours,
        View {
            drill,
            exercise,
            stage,
            width,
            ..
        },
    ) = (palette(ui.ctx()), view);
    let count = exercise.choices.len();
    let rows = match count {
        ..=7 => 1,
        8..=16 => 2,
        _ => 3,
    };
    let columns = count.div_ceil(rows);
    let stride = vec2(
        ((width + GAP) / columns as f32).min(220.0),
        ((HEIGHT + GAP) / rows as f32).min(100.0),
    );
    let top = TOP + (HEIGHT + GAP - stride.y * rows as f32) / 2.0;
    let given = drill
        .marked()
        .last()
        .map_or(&[][..], |marked| &marked.given);

    let keys = keys(&exercise.choices);
    // One size for all, which the longest label decides.
    let width_of = |&item: &Item| {
        ui.painter()
            .layout_no_wrap(view.label(item), bold(17.0), colours.text)
            .size()
            .x
    };
    let widest = exercise.choices.iter().map(width_of).fold(1.0, f32::max);
    let text_height = (20.0 * (stride.x - GAP) * 0.78 / widest).min(32.0);

    for (index, &item) in exercise.choices.iter().enumerate() {
        let (row, column) = (index / columns, index % columns);
        let left = (width + GAP - stride.x * columns.min(count - row * columns) as f32) / 2.0;
        let rect = stage.rect([
            left + column as f32 * stride.x,
            top + row as f32 * stride.y,
            stride.x - GAP,
            stride.y - GAP,
        ]);
        let (fill, sign, state) = match drill.phase() {
            Phase::Marked if exercise.question.answer == [item] => {
                (Some(colours.good), "✓", ", the right answer")
            }
            Phase::Marked if given == [item] => (Some(colours.bad), "✗", ", your answer"),
            Phase::Meeting(met) if met == item => (Some(colours.cool), "♪", ", being introduced"),
            Phase::Asking if drill.entries() == [Some(item)] => {
                (Some(colours.cool), "●", ", chosen")
            }
            _ => (None, "", ""),
        };
        let is_live = !matches!(drill.phase(), Phase::Meeting(_));
        let at_cursor = drill.phase() == Phase::Asking && index == drill.cursor();
        let response = cell(ui, rect, &format!("{}{state}", view.name(item)), at_cursor);
        let (ink, key_ink) = match fill {
            Some(_) => (colours.on_ink, colours.on_ink),
            None if is_live => (colours.text, colours.accent),
            None => (colours.muted, colours.muted),
        };
        let fill = fill.unwrap_or(if is_live {
            colours.raised
        } else {
            colours.panel
        });
        let edge = if response.hovered() && is_live {
            colours.text
        } else {
            colours.outline
        };

        let (painter, unit) = (ui.painter(), stage.scale());
        let base = fill.lerp_to_gamma(Color32::BLACK, 0.5);
        framed(painter, rect, 2.0, base, base);
        let cap = rect.with_max_y(rect.bottom() - 4.0 * unit);
        framed(painter, cap, 2.0, edge, fill);
        let text = egui::Rect::from_center_size(
            cap.center(),
            vec2(
                cap.width() * 0.8,
                (cap.height() * 0.5).min(text_height * unit),
            ),
        );
        fitted(painter, &view.label(item), text, Align2::CENTER_CENTER, ink);
        let corners = cap.shrink2(vec2(6.0, 4.0) * unit);
        let corners = corners.with_max_y(corners.top() + 14.0 * unit);
        let key = &keys[index].map(String::from).unwrap_or_default();
        fitted(
            painter,
            key,
            part(corners, [0.0, 0.5], [0.0, 0.9]),
            Align2::LEFT_CENTER,
            key_ink,
        );
        fitted(
            painter,
            sign,
            part(corners, [0.5, 1.0], [0.0, 1.4]),
            Align2::RIGHT_CENTER,
            ink,
        );
        if at_cursor {
            painter.rect_stroke(
                rect.expand(1.0),
                4.0,
                (2.5, colours.cool),
                StrokeKind::Outside,
            );
        }
        if response.clicked() {
            cx.act(Action::Choose(index));
        }
    }
}

/// The key that gives each choice: along the top row, except that scale degree 5 is always on 5.
pub(super) fn keys(choices: &[Item]) -> Vec<Option<char>> {
    let number = |item: &Item| {
        let digit = item
            .id()
            .trim_start_matches(['b', '#'])
            .parse::<char>()
            .ok();
        digit.filter(char::is_ascii_digit)
    };
    let are_degrees = choices.iter().all(|item| number(item).is_some());
    let mut spare = if are_degrees { "890-=" } else { "1234567890-=" }.chars();
    let key = |item: &Item| {
        let has_rival = choices
            .iter()
            .any(|other| other != item && number(other) == number(item));
        let owns_it = are_degrees && (item.id().len() == 1 || !has_rival);
        number(item).filter(|_| owns_it).or_else(|| spare.next())
    };
    choices.iter().map(key).collect()
}
