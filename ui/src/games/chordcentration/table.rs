//! The cards, laid out between the players.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use egui::{Context, Id, LayerId, Order, Rect, Ui, Vec2, vec2};
use game::chordcentration::View;
use game::input::Action;

use super::card::{CardPicture, Side};
use super::cover::{GUIDE, rules};
use super::{hall_of_fame, meters};
use crate::canvas::Posture;
use crate::games::context::PlayContext;
use crate::games::frame::{self, game_over};
use crate::games::keys::{cell, cursor_ring, read_keys};
use crate::handheld::{is_handheld, is_phone, is_touch};
use crate::pixels::{Pixels, WHOLE, part};
use crate::theme::{c64, motion};

/// From one card to the next.
const LEAST_STRIDE_PX: Vec2 = Vec2::splat(12.0);
const MOST_STRIDE_PX: Vec2 = Vec2::splat(230.0);
const FLIP_SECONDS: f32 = 0.26;
const SPARKLE_SECONDS: f32 = 0.75;
const SPARKS: usize = 16;

#[derive(Default)]
pub(crate) struct CardTable {
    /// The face that each card last showed, for the first half of its turn back.
    faces: BTreeMap<usize, CardPicture>,
    winner_name: String,
}

impl CardTable {
    pub(in crate::games) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PlayContext<'_>,
        view: &View<'_>,
    ) {
        read_keys(ui, cx, |key| view.place_of(key).map(Action::Choose));
        let rules = rules(ui, view);
        frame::show(ui, cx, &GUIDE, rules, |ui, cx, room| {
            self.board(ui, cx, view, room);
        });
        if let Some((ending, verdict)) = cx.play.ending().zip(view.verdict.as_ref()) {
            match ending.unsigned_win {
                Some(win) => hall_of_fame::sign(ui, cx, win, &mut self.winner_name),
                None => game_over(ui, cx, verdict, &view.standing),
            }
        }
    }

    /// The cards between the two meters, or under them on an upright screen.
    pub(super) fn board(
        &mut self,
        ui: &mut Ui,
        cx: &mut PlayContext<'_>,
        view: &View<'_>,
        room: Rect,
    ) {
        if Posture::of(ui) == Posture::Upright {
            let height = meters::bars_height(ui, view, room.height());
            let (top, rest) = room.split_top_bottom_at_y(room.top() + height);
            self.cards(ui, cx, view, rest.with_min_y(rest.top() + 4.0));
            let sides = [[0.0, 0.485], [0.515, 1.0]].map(|across| part(top, across, WHOLE));
            return meters::show(ui, view, sides);
        }
        let side = match is_phone(ui) {
            true => room.width() * 0.125,
            false => (room.height() * 0.24).min(room.width() * 0.14),
        };
        let free = room.shrink2(vec2(side + 8.0, 0.0));
        let board = self.cards(
            ui,
            cx,
            view,
            free.with_max_y(room.bottom() - meters::beam_room(ui)),
        );
        let gap = ((free.width() - board.width()) / 4.0).max(0.0) + 6.0;
        let sides = [board.left() - gap - side, board.right() + gap]
            .map(|left| Rect::from_x_y_ranges(left..=left + side, room.y_range()));
        meters::show(ui, view, sides);
    }

    /// The cards alone, in the middle of `room`. Returns what they cover.
    pub(super) fn cards(
        &mut self,
        ui: &mut Ui,
        cx: &mut PlayContext<'_>,
        view: &View<'_>,
        room: Rect,
    ) -> Rect {
        let mut columns = view.columns;
        // Arrows step by the game's own columns, but a finger can have the board stood on end.
        if is_touch(ui) && Posture::of(ui) == Posture::Upright {
            columns = view.cards.len().div_ceil(columns);
        }
        let rows = view.cards.len().div_ceil(columns);
        let grid = vec2(columns as f32, rows as f32);
        let stride = (room.size() / grid)
            .min(MOST_STRIDE_PX)
            .max(LEAST_STRIDE_PX);
        let widest = if is_handheld(ui) { 1.35 } else { 1.1 };
        let stride = stride.min(vec2(stride.y * widest, stride.x * 1.2));
        let board = Rect::from_center_size(room.center(), stride * grid);
        for place in 0..view.cards.len() {
            let corner = vec2((place % columns) as f32, (place / columns) as f32) * stride;
            let rect = Rect::from_min_size(board.min + corner, stride).shrink(stride.x * 0.045);
            let mut picture = CardPicture::of(view, place, cx.naming);
            let response = cell(ui, rect, &picture.spoken(), place == view.cursor);
            if response.clicked() {
                cx.act(Action::Choose(place));
            }
            let invites = response.hovered() && !view.computer_is_up;
            picture.raised = picture.side == Side::Back && (invites || view.waiting == Some(place));
            picture.hopping = view.sounding.filter(|it| it.0 == place).map(|it| it.1);
            let is_matching = view.shows_match && matches!(picture.side, Side::Face(_));
            self.turning(ui, picture).paint(ui.painter(), rect);
            sparkle(ui, rect, place, is_matching);
            let shows_cursor = place == view.cursor && !is_touch(ui);
            if shows_cursor && !view.computer_is_up && cx.play.is_playing() {
                cursor_ring(ui, rect);
            }
        }
        board
    }

    /// The picture part of the way through its flip.
    fn turning(&mut self, ctx: &Context, mut picture: CardPicture) -> CardPicture {
        let (place, is_up) = (picture.place, picture.side != Side::Back);
        let seconds = motion(ctx, FLIP_SECONDS);
        let turned = ctx.animate_bool_with_time(Id::unique(("flip", place)), is_up, seconds);
        if is_up {
            self.faces.insert(place, picture.clone());
        }
        match self.faces.get(&place).filter(|_| turned > 0.5) {
            Some(face) => picture = face.clone(),
            None => (picture.side, picture.name) = (Side::Back, None),
        }
        picture.width = (turned * PI).cos().abs();
        picture
    }
}

/// Sparks that fly from a card as it is matched.
fn sparkle(ctx: &Context, rect: Rect, place: usize, is_matching: bool) {
    let seconds = motion(ctx, if is_matching { SPARKLE_SECONDS } else { 0.0 });
    let age = ctx.animate_bool_with_time(Id::unique(("sparkle", place)), is_matching, seconds);
    if !is_matching || age >= 1.0 {
        return;
    }
    let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::unique("sparks")));
    let mut pixels = Pixels::new(&painter);
    for spark in 0..SPARKS {
        let reach = rect.width() * (0.4 + age.sqrt() * [0.55, 0.3][spark % 2]);
        let centre = rect.center() + Vec2::angled(spark as f32 * TAU / SPARKS as f32) * reach;
        let star = Rect::from_center_size(centre, Vec2::splat(rect.width() * 0.24 * (1.0 - age)));
        let colour = [c64::YELLOW, c64::WHITE, c64::CYAN, c64::LIGHT_RED][spark % 4];
        pixels.rect(part(star, WHOLE, [0.35, 0.65]), colour);
        pixels.rect(part(star, [0.35, 0.65], WHOLE), colour);
    }
    pixels.paint(&painter);
}
