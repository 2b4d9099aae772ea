//! Chordcentration's art, and its rules and controls in words.

use egui::Context;
use game::Kind;
use game::chordcentration::View;
use game::topic::Topic;

use super::card::{CardPicture, Side};
use crate::canvas::Canvas;
use crate::games::cover::Cover;
use crate::games::frame::Guide;
use crate::handheld::is_touch;

pub(crate) const COVER: Cover = Cover {
    kind: Kind::Chordcentration,
    tagline: ["Turn the cards and find", "two that sound alike"],
    poster,
};

pub(super) const GUIDE: Guide<'_> = Guide {
    title: Kind::Chordcentration.name(),

    touch: "Tap a card to turn it, and tap it again to hear it again.",
    keyboard: "Type a card's letter, or move with the arrows and press Return. Z replays.",
    gamepad: "Move with the pad or stick and press fire. Start pauses.",
    midi: "The keys from C3 up are the cards from A on.",
};

pub(super) fn rules(ctx: &Context, view: &View<'_>) -> [&'static str; 3] {
    let turning = match (is_touch(ctx), view.turns_left) {
        (true, None) => "Tap a card and listen. Tap it again to hear it again.",
        (true, Some(_)) => "Tap a card and listen. Tapping it again is a replay.",
        (false, None) => "Turn a card and listen. Click it again to hear it again.",
        (false, Some(_)) => "Turn a card and listen. Clicking it again is a replay.",
    };
    let mut lines = [
        turning,
        "Turn a second. If they sound the same, you go again.",
        "A pair lifts your meter and lowers the other one.",
    ];
    if view.players.len() == 1 {
        lines[1] = "Turn a second. If they sound the same, they are a pair.";
        lines[2] = "Clear the board in as few turns as you can.";
    }
    if view.topic == Topic::METRES {
        lines[1] = "Turn a second. Two tunes in the same metre are a pair.";
    }
    if view.turns_left.is_some() {
        lines[2] = "Each pair that you find before your turns run out is a mark.";
    }
    lines
}

pub(crate) fn poster(canvas: &Canvas) {
    let [back, cyan, yellow] = [Side::Back, Side::Face(Some(4)), Side::Face(Some(8))];
    let sides = [back, cyan, back, yellow, back, cyan];
    for (place, side) in sides.into_iter().enumerate() {
        let (column, row) = ((place % 3) as f32, (place / 3) as f32);
        let rect = canvas.rect([12.0 + 94.0 * column, 4.0 + 99.0 * row, 88.0, 93.0]);
        CardPicture::flat(side, place).paint(&canvas.painter, rect);
    }
}
