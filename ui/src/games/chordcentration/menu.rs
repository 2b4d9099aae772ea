//! The original's menu, with its function keys.

use app::{Command, Screen, Session, Slot};
use egui::Key::{F1, F2, F3, F4, F5, F6, F7, F8};
use egui::{Context, Ui};
use game::chordcentration::{Faces, Opponent, Options};
use game::record::Skill;
use game::topic::Topic;

use super::cover::COVER;
use super::hall_of_fame::HallWindow;
use crate::games::menu::{self, Row, TopicRow, has_cells, rhythm_row};
use crate::widgets::is_under_dialog;

const ABOUT: &str = "Every card plays the tonic, subdominant and dominant of a key. Find the two \
    cards in the same key. Too hard without colours? Try a smaller board, or a reference C.";

const ABOUT_RHYTHMS: &str = "Every card plays a bar on the snare, over a steady kick drum. Find the \
    two cards with the same rhythm. Read them as they play, or turn Show Rhythms off.";
const ABOUT_METRES: &str = "Every card plays a tune over drums, and no two play the same one. Count \
    the beats, and find the two cards in the same metre.";

const OPPONENTS: [(Opponent, &str); 3] = [
    (Opponent::Computer, "Computer"),
    (Opponent::SecondPlayer, "Player 2"),
    (Opponent::Nobody, "Solo"),
];

const FACES: [(Faces, &str); 3] = [
    (Faces::Colours, "Colours"),
    (Faces::ColoursAndNames, "Colours and names"),
    (Faces::Blank, "Off"),
];

const RHYTHM_FACES: [(Faces, &str); 3] = [
    (Faces::Colours, "Notes"),
    (Faces::ColoursAndNames, "Notes and names"),
    (Faces::Blank, "Off"),
];

pub(crate) fn menu(
    ui: &mut Ui,
    session: &mut Session,
    topic_row: &mut TopicRow,
    hall: &mut Option<HallWindow>,
) {
    let options = session.settings().games.chordcentration;
    let about = match options.topic().map(|it| it.topic) {
        Some(Topic::RHYTHMS) => ABOUT_RHYTHMS,
        Some(Topic::METRES) => ABOUT_METRES,
        _ => ABOUT,
    };
    menu::show(
        ui,
        session,
        &COVER,
        about,
        options.record_table(),
        |ui, games| {
            let options = &mut games.chordcentration;
            rhythm_row(ui, &mut options.topic_level);
            Row("Opponent", Some(F3)).cycle(ui, &mut options.opponent, &OPPONENTS);
            let (name, faces) = match has_cells(options.topic_level) {
                true => ("Show Rhythms", RHYTHM_FACES),
                false => ("Show Chords", FACES),
            };
            Row(name, Some(F4)).cycle(ui, &mut options.faces, &faces);
            let skills = Skill::ALL.map(|skill| (skill, skill.name()));
            Row("Level", Some(F5)).cycle(ui, &mut options.skill, &skills);
            let gamepads = [(false, "One each"), (true, "One, shared")];
            Row("Gamepads", Some(F6)).cycle(ui, &mut options.shared_gamepad, &gamepads);
            if Row("Hall of Fame", Some(F7)).show(ui, "") {
                *hall = Some(HallWindow::Champions);
            }
            if Row("Clear the Hall of Fame", Some(F8)).show(ui, "") {
                *hall = Some(HallWindow::Asking);
            }
            let boards = Options::BOARDS.map(|pairs| (pairs, format!("{pairs} pairs")));
            Row("Board", None).cycle(ui, &mut options.pairs, &boards);
            let off_or_on = [(false, "Off"), (true, "On")];
            if let Some(name) = options.lead_in() {
                Row(name, None).cycle(ui, &mut options.reference_c, &off_or_on);
            }
            topic_row.show(ui, COVER.kind, &mut options.topic_level);
        },
    );
    *hall = hall.and_then(|window| window.show(ui, session));
}

/// The menu's keys also work on the home screen: they open the menu, which then acts on them.
pub(crate) fn menu_keys(ctx: &Context, session: &mut Session) {
    let is_pressed = |key| ctx.input(|input| input.key_pressed(key));
    let is_asked = [F1, F2, F3, F4, F5, F6, F7, F8].into_iter().any(is_pressed);
    if session.screen() == Screen::Home && !is_under_dialog(ctx) && is_asked {
        session.run(Command::Open(Screen::Menu(Slot::Own(COVER.kind))));
    }
}
