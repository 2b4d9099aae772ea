//! Chordcentration for two teams, who call out the letters.

use app::{Command, NewGame};
use egui::Ui;
use game::chordcentration::View;
use game::input::Action;
use game::teams::Placing;

use super::cover;
use super::table::CardTable;
use crate::canvas::{Band, area, inside};
use crate::games::context::PlayContext;
use crate::games::frame::{self, Guide};
use crate::games::keys::read_keys;
use crate::games::podium;
use crate::games::projector::{HEIGHT_PX, TEAM_COLOURS, canvas};
use crate::pixels::{CENTRE, fitted, part};
use crate::theme::{c64, palette};
use crate::widgets::DefaultFocus;

const BANNER: Band = [0.0, 50.0];
const RULE: Band = [52.0, 28.0];
const TABLE: Band = [82.0, HEIGHT_PX - 82.0];
const RULE_UNDER_PODIUM: Band = [420.0, 28.0];

const BALANCE_RULE: &str =
    "A pair lifts a team's meter and lowers the other's. The higher meter wins.";

const GUIDE: Guide<'_> = Guide {
    keyboard: "Type the letters that a team calls out. Z replays. F11 shrinks the window.",
    ..cover::GUIDE
};

pub(in crate::games) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    table: &mut CardTable,
    view: &View<'_>,
) {
    read_keys(ui, cx, |key| view.place_of(key).map(Action::Choose));
    frame::show_bare(ui, cx, &GUIDE, |ui, cx| {
        let (canvas, ink) = (canvas(ui), palette(ui).text);
        let across = canvas.across();
        let middle = inside(across, 10.0);
        let Some(up) = view.up else {
            let scores = view.players.iter().map(|it| (it.name, it.meter.into()));
            podium::show(ui, &canvas, &Placing::rank(&Vec::from_iter(scores)));
            canvas.label(ui, BALANCE_RULE, area(middle, RULE_UNDER_PODIUM), ink);
            // The press that ended the game must not start another.
            if cx.play.ending().is_some()
                && podium::buttons(ui, cx, &canvas).default_focus().clicked()
            {
                cx.run(Command::Start(NewGame::ProjectorCards));
            }
            return;
        };
        let banner = area(across, BANNER);
        let call = format!("{}, call out two letters", view.players[up].name);
        canvas.framed(banner, 3.0, c64::BLACK, TEAM_COLOURS[up]);
        let words = part(canvas.rect(banner), [0.03, 0.97], [0.12, 0.88]);
        fitted(ui.painter(), &call, words, CENTRE, c64::BLACK);
        canvas.describe(ui, banner, &call);
        canvas.label(ui, BALANCE_RULE, area(middle, RULE), ink);
        let room = canvas.rect(area(across, TABLE));
        ui.push_id("board", |ui| table.board(ui, cx, view, room));
    });
}
