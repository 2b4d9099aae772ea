//! The original's menu, with its function keys.

use app::{Command, Screen, Session, Slot};
use egui::{Context, Key, Ui};
use game::Kind;
use game::chordcentration::{Faces, Opponent, Options};
use game::record::Skill;
use game::topic::Topic;

use super::hall_of_fame;
use crate::games::CHORDCENTRATION;
use crate::games::menu::{Menu, cycle, row};
use crate::widgets::is_under_dialog;

const ABOUT: &str = "Every card plays the tonic, subdominant and dominant of a key. Find the two \
    cards in the same key. Too hard without colours? Try a smaller board, or a reference C.";

pub(crate) fn menu(ui: &mut Ui, session: &mut Session, menu: &mut Menu) {
    let table = session.settings().games.chordcentration.record_table();
    menu.show(
        ui,
        session,
        &CHORDCENTRATION,
        (ABOUT, table),
        |ui, session, menu| {
            session.change_settings(|settings| originals(ui, &mut settings.games.chordcentration));
            if row(ui, "Hall of Fame", Some(Key::F7), "") {
                menu.hall = Some(hall_of_fame::Window::Champions);
            }
            if row(ui, "Clear the Hall of Fame", Some(Key::F8), "") {
                menu.hall = Some(hall_of_fame::Window::Asking);
            }
            session.change_settings(|settings| {
                let options = &mut settings.games.chordcentration;
                let boards = Options::BOARDS.map(|pairs| format!("{pairs} pairs"));
                let boards: Vec<_> = Options::BOARDS
                    .into_iter()
                    .zip(boards.iter().map(String::as_str))
                    .collect();
                cycle(ui, "Board", None, &mut options.pairs, &boards);
                cycle(
                    ui,
                    "Reference C",
                    None,
                    &mut options.reference_c,
                    &[(false, "Off"), (true, "On")],
                );
                menu.subject(ui, &mut options.subject, |topic| topic != Topic::KEYS);
            });
        },
    );
    menu.hall = menu
        .hall
        .and_then(|window| hall_of_fame::show(ui, session, window));
}

fn originals(ui: &mut Ui, options: &mut Options) {
    let opponents = [
        (Opponent::Computer, "Computer"),
        (Opponent::SecondPlayer, "Player 2"),
        (Opponent::Nobody, "Solo"),
    ];
    let faces = [
        (Faces::Colours, "Colours"),
        (Faces::ColoursAndNames, "Colours and names"),
        (Faces::Blank, "Off"),
    ];
    let levels = Skill::ALL.map(|level| (level, level.name()));
    let gamepads = [(false, "One each"), (true, "One, shared")];
    cycle(
        ui,
        "Opponent",
        Some(Key::F3),
        &mut options.opponent,
        &opponents,
    );
    cycle(ui, "Show Chords", Some(Key::F4), &mut options.faces, &faces);
    cycle(ui, "Level", Some(Key::F5), &mut options.level, &levels);
    cycle(
        ui,
        "Gamepads",
        Some(Key::F6),
        &mut options.shared_gamepad,
        &gamepads,
    );
}

/// The menu's keys also work on the home screen: they open the menu, which then acts on them.
pub(crate) fn menu_keys(ctx: &Context, session: &mut Session) {
    let is_pressed = |key| ctx.input(|input| input.key_pressed(key));
    let keys = [
        Key::F1,
        Key::F3,
        Key::F4,
        Key::F5,
        Key::F6,
        Key::F7,
        Key::F8,
    ];
    if session.screen() == Screen::Home && !is_under_dialog(ctx) && keys.into_iter().any(is_pressed)
    {
        session.run(Command::Open(Screen::Menu(Slot::Own(
            Kind::Chordcentration,
        ))));
    }
}
