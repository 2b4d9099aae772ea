//! Chordcentration for two teams, who call out the letters.

use egui::{Align2, Ui};
use game::activity::Activity;
use game::chordcentration::{Chordcentration, Seat, letter};
use game::input::Action;
use game::teams::Standing;

use super::layout::{HEIGHT, TEAM_COLOURS, stage};
use super::podium;
use crate::games::chordcentration::Table;
use crate::games::context::PlayContext;
use crate::games::frame::{Guide, PlayFrame};
use crate::games::keys::read_keys;
use crate::pixels::{fitted, framed, part};
use crate::theme::{c64, palette};
use crate::widgets::{DefaultFocus, describe};

const BALANCE_RULE: &str =
    "A pair lifts a team's meter and lowers the other's. The higher meter wins.";

const GUIDE: Guide<'_> = Guide {
    title: "Chordcentration",
    lines: [""; 3],
    keyboard: "Type the letters that a team calls out. Z replays. F11 shrinks the window.",
    gamepad: "Move with the pad or stick and press fire. Start pauses.",
    midi: "The keys from C3 up are the cards from A on.",
};

/// Returns whether another game is wanted.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    frame: &mut PlayFrame,
    table: &mut Table,
    game: &Chordcentration,
) -> bool {
    let card_of = |key| (0..game.cards().len()).find(|&place| letter(place) == key);
    read_keys(ui, cx, |key| card_of(key).map(Action::Choose));
    let mut again = false;
    frame.show_bare(ui, cx, &GUIDE, |ui, cx| {
        let stage = stage(ui);
        let width = stage.width();
        let rule = |ui: &mut Ui, top| {
            let place = [10.0, top, width - 20.0, 28.0];
            stage.text(BALANCE_RULE, place, palette(ui.ctx()).text);
            describe(ui, stage.rect(place), BALANCE_RULE);
        };
        if game.is_over() {
            let score = |seat| (game.player(seat), game.balance().meter(seat).into());
            let standings = Standing::rank(&[Seat::Left, Seat::Right].map(score));
            podium::show(ui, &stage, width, &standings);
            rule(ui, 420.0);
            // The press that ended the game must not start another.
            again = cx.play.ending().is_some()
                && (podium::buttons(ui, cx, &stage, width).default_focus()).clicked();
            return;
        }
        let (banner, up) = (stage.rect([0.0, 0.0, width, 50.0]), game.up());
        let call = format!("{}, call out two letters", game.player(up));
        framed(
            ui.painter(),
            banner,
            3.0,
            c64::BLACK,
            TEAM_COLOURS[up as usize],
        );
        let words = part(banner, [0.03, 0.97], [0.12, 0.88]);
        fitted(
            ui.painter(),
            &call,
            words,
            Align2::CENTER_CENTER,
            c64::BLACK,
        );
        describe(ui, banner, &call);
        rule(ui, 52.0);
        let room = stage.rect([0.0, 82.0, width, HEIGHT - 82.0]);
        ui.push_id("board", |ui| table.table(ui, cx, game, room));
    });
    again
}
