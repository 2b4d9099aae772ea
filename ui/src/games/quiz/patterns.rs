//! A quiz question's written patterns, each under the letter that the room calls it by.

use egui::{Rect, Ui};
use game::input::Action;
use game::notation::{Layout, in_words};
use game::piece::Piece;
use game::quiz::{PieceView, Stage};
use game::score::Score;

use super::piece_panel::light;
use crate::games::context::PlayContext;
use crate::notation::{INK, ScoreView, paper};
use crate::pixels::{CENTRE, fitted, framed, lettering, part};
use crate::theme::palette;
use crate::widgets::{Room, cells, control, describe};

const GAP_PX: f32 = 4.0;
/// The most of a pattern's width that its letter takes.
const LETTER_SHARE: f32 = 0.13;

/// Once the answer is out, each can be clicked to hear it.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    piece: &PieceView<'_>,
    all: &[Score],
    room: Rect,
) {
    let (painter, colours) = (&ui.painter().clone(), palette(ui));
    let on_a_line = |it: &Score| Layout::of(it).bars_per_line(it.bars.count.into());
    let layouts = Vec::from_iter(all.iter().map(on_a_line));
    let in_columns = |columns: usize| {
        let places = cells(room, all.len(), all.len().div_ceil(columns), GAP_PX);
        let size = music_room(split(places[0])[1]).size();
        let spaces = layouts.iter().map(|it| ScoreView::fitting_space(it, size));
        (spaces.fold(f32::MAX, f32::min), places)
    };
    // All are of one size, so that none stands out.
    let ways = (1..=all.len().min(3)).map(in_columns);
    let Some((space, places)) = ways.max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return;
    };
    let heard = piece.revealed.as_ref().and_then(|it| it.0.heard_pattern());
    for (index, (pattern, place)) in all.iter().zip(places).enumerate() {
        let ([tab, sheet], letter) = (split(place), Piece::letter(index).to_string());
        let (edge, fill, ink) = match heard {
            Some(heard) if heard == index => (colours.good, colours.good, colours.on_ink),
            Some(_) => (colours.outline, colours.ground, colours.muted),
            None => (colours.outline, colours.raised, colours.text),
        };
        framed(painter, tab, 3.0, edge, fill);
        match heard == Some(index) {
            true => fitted(
                painter,
                &format!("✓{letter}"),
                part(tab, [0.08, 0.92], [0.1, 0.9]),
                CENTRE,
                ink,
            ),
            false => lettering(
                painter,
                &letter,
                part(tab, [0.2, 0.8], [0.2, 0.8]),
                CENTRE,
                ink,
            ),
        }
        paper(painter, sheet, edge);
        let layout = layouts[index].clone().justified();
        let music = ScoreView::fit(painter.ctx(), &layout, music_room(sheet), space);
        match piece.stage {
            Some(Stage::Piece(at)) if heard == Some(index) => {
                light(painter, &music, pattern, 0, at);
            }
            Some(Stage::Other { choice, place }) if choice == index => {
                light(painter, &music, pattern, 0, place);
            }
            _ => {}
        }
        music.paint(painter, INK);
        let words = format!("{letter}: {}", in_words(pattern, cx.naming));
        if heard.is_none() {
            describe(ui, place, &format!("Pattern {words}"));
        } else if control(ui, place, &format!("Hear pattern {words}")).clicked() {
            cx.act(Action::Audition(index));
        }
    }
}

/// The places of a pattern's letter and of its paper.
fn split(place: Rect) -> [Rect; 2] {
    let mut room = Room::new(place, 0.0);
    [
        room.left(place.height().min(place.width() * LETTER_SHARE)),
        room.rest,
    ]
}

fn music_room(sheet: Rect) -> Rect {
    part(sheet, [0.03, 0.97], [0.1, 0.9])
}
