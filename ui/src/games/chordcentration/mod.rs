//! Chordcentration's table.

mod card;
mod hall_of_fame;
mod menu;
mod meters;

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

use egui::{Id, Rect, StrokeKind, Ui, Vec2, vec2};
use game::chordcentration::{CardName, Chordcentration, Opponent, letter};
use game::input::Action;

pub(crate) use super::poster::chordcentration as poster;
pub(super) use card::CardPicture;
pub(super) use hall_of_fame::Window as HallWindow;
pub(super) use menu::menu;
pub(crate) use menu::menu_keys;

use super::frame::{Guide, PlayFrame, game_over};
use super::keys::{cell, read_keys};
use crate::games::context::PlayContext;
use crate::pixels::{Pixels, part};
use crate::theme::{c64, motion, palette};
use card::Side;

const GUIDE: Guide<'_> = Guide {
    title: super::CHORDCENTRATION.name,
    lines: [
        "Turn a card and listen. Click it again to hear it again.",
        "Turn a second. If they sound the same, you go again.",
        "A pair lifts your meter and lowers the other one.",
    ],
    keyboard: "Type a card's letter, or move with the arrows and press Return. Z replays.",
    gamepad: "Move with the pad or stick and press fire. Start pauses.",
    midi: "The keys from C3 up are the cards from A on.",
};

const ALONE: Guide<'_> = Guide {
    lines: [
        GUIDE.lines[0],
        "Turn a second. If they sound the same, they are a pair.",
        "Clear the board in as few turns as you can.",
    ],
    ..GUIDE
};

const SET_WORK: Guide<'_> = Guide {
    lines: [
        "Turn a card and listen. Clicking it again is a replay.",
        ALONE.lines[1],
        "Each pair that you find before your turns run out is a mark.",
    ],
    ..GUIDE
};

fn guide(game: &Chordcentration) -> &'static Guide<'static> {
    match game.options().opponent {
        _ if game.turn_limit().is_some() => &SET_WORK,
        Opponent::Nobody => &ALONE,
        Opponent::Computer | Opponent::SecondPlayer => &GUIDE,
    }
}

#[derive(Default)]
pub(crate) struct Table {
    /// The face that each card last showed, for the first half of its turn back.
    faces: BTreeMap<usize, CardPicture>,
    name: String,
}

impl Table {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut PlayContext<'_>,
        frame: &mut PlayFrame,
        game: &Chordcentration,
    ) {
        let card_of = |key| (0..game.cards().len()).find(|&place| letter(place) == key);
        read_keys(ui, cx, |key| card_of(key).map(Action::Choose));
        frame.show(ui, cx, guide(game), |ui, cx, room| {
            self.table(ui, cx, game, room);
        });
        match cx.play.ending().map(|ending| ending.unsigned_win) {
            Some(Some(claim)) => hall_of_fame::sign(ui, cx, claim, &mut self.name),
            Some(None) => game_over(ui, cx, &game.verdict(), &game.standing()),
            None => {}
        }
    }

    pub(crate) fn table(
        &mut self,
        ui: &mut Ui,
        cx: &mut PlayContext<'_>,
        game: &Chordcentration,
        room: Rect,
    ) {
        let side = (room.height() * 0.24).min(room.width() * 0.14);
        let grid = vec2(
            game.columns() as f32,
            game.cards().len().div_ceil(game.columns()) as f32,
        );
        let free = room.size() - vec2(2.0 * side + 16.0, meters::BEAM_ROOM);
        let stride = (free / grid).min(Vec2::splat(230.0)).max(Vec2::splat(12.0));
        let stride = stride.min(vec2(stride.y * 1.1, stride.x * 1.2));
        let middle = room.center() - vec2(0.0, meters::BEAM_ROOM / 2.0);
        let board = Rect::from_center_size(middle, stride * grid);
        let gap = ((free.x - board.width()) / 4.0).max(0.0) + 6.0;
        let sides = [board.left() - gap - side, board.right() + gap]
            .map(|left| Rect::from_x_y_ranges(left..=left + side, room.y_range()));
        meters::show(ui, game, sides);

        let naming = cx.session.settings().naming;
        for (place, view) in game.cards().enumerate() {
            let corner = vec2(
                (place % game.columns()) as f32,
                (place / game.columns()) as f32,
            );
            let rect =
                Rect::from_min_size(board.min + corner * stride, stride).shrink(stride.x * 0.045);
            let mut picture = CardPicture::named(view, place, naming);
            let at_cursor = place == game.cursor();
            let response = cell(ui, rect, &label(&picture), at_cursor);
            if response.clicked() {
                cx.act(Action::Choose(place));
            }
            let inviting = response.hovered() && !game.computer_is_up();
            picture.raised =
                picture.side == Side::Back && (inviting || game.waiting() == Some(place));
            if game.sounding() == Some(place) {
                picture.hopping = cx
                    .session
                    .sound
                    .listening()
                    .step
                    .and_then(|step| game.chord_at(step));
            }
            let matching = game.shows_match() && matches!(picture.side, Side::Face(_));
            self.turning(ui, picture).paint(ui.painter(), rect);
            sparkle(ui, rect, place, matching);
            if at_cursor && !game.computer_is_up() && cx.play.is_playing() {
                let ring = (3.0, palette(ui.ctx()).accent);
                ui.painter()
                    .rect_stroke(rect.expand(1.0), 3.0, ring, StrokeKind::Outside);
            }
        }
    }

    /// The picture part of the way through its flip.
    fn turning(&mut self, ui: &Ui, picture: CardPicture) -> CardPicture {
        let (place, is_back) = (picture.place, picture.side == Side::Back);
        let seconds = motion(ui.ctx(), 0.26);
        let turned =
            ui.ctx()
                .animate_bool_with_time(Id::unique(("flip", place)), !is_back, seconds);
        if !is_back {
            self.faces.insert(place, picture.clone());
        }
        let width = (turned * PI).cos().abs();
        match self.faces.get(&place).filter(|_| turned > 0.5) {
            Some(face) => CardPicture {
                width,
                ..face.clone()
            },
            None => CardPicture {
                side: Side::Back,
                name: None,
                width,
                ..picture
            },
        }
    }
}

fn label(picture: &CardPicture) -> String {
    let state = match picture.side {
        Side::Back => "face down".to_owned(),
        Side::Face(None) => "face up".to_owned(),
        Side::Face(Some(colour)) => format!("face up, {}", card::colour_name(colour)),
        Side::Gone(_) => "matched".to_owned(),
    };
    let name = picture
        .name
        .as_ref()
        .map(|CardName { name, also }| match also {
            Some(also) => format!(", {name} or {also}"),
            None => format!(", {name}"),
        });
    format!(
        "Card {}, {state}{}",
        letter(picture.place),
        name.unwrap_or_default()
    )
}

/// Sparks that fly from a card as it is matched.
fn sparkle(ui: &Ui, rect: Rect, place: usize, matching: bool) {
    let seconds = if matching {
        motion(ui.ctx(), 0.75)
    } else {
        0.0
    };
    let age = ui
        .ctx()
        .animate_bool_with_time(Id::unique(("sparkle", place)), matching, seconds);
    if !matching || age >= 1.0 {
        return;
    }
    let painter = ui.ctx().layer_painter(egui::LayerId::new(
        egui::Order::Middle,
        Id::unique("sparks"),
    ));
    let mut pixels = Pixels::new(&painter);
    for spark in 0..16 {
        let reach = rect.width() * (0.4 + age.sqrt() * [0.55, 0.3][spark % 2]);
        let centre = rect.center() + Vec2::angled(spark as f32 * TAU / 16.0) * reach;
        let star = Rect::from_center_size(centre, Vec2::splat(rect.width() * 0.24 * (1.0 - age)));
        let colour = [c64::YELLOW, c64::WHITE, c64::CYAN, c64::LIGHT_RED][spark % 4];
        pixels.rect(part(star, [0.0, 1.0], [0.35, 0.65]), colour);
        pixels.rect(part(star, [0.35, 0.65], [0.0, 1.0]), colour);
    }
    pixels.paint(&painter);
}
