//! The three games, and the way to everything else.

use app::{Command, NewGame, Screen, Session, ShellKind, Slot};
use egui::{Ui, ViewportCommand, vec2};
use game::Kind;

use crate::games::{self, GAMES};
use crate::navigation::goes_back;
use crate::pixels::framed;
use crate::stage::Stage;
use crate::theme::palette;
use crate::title::{logo, stars};
use crate::widgets::{Button, DefaultFocus, confirm, control, describe};

const MARGIN: f32 = 20.0;
const GAP: f32 = 14.0;

#[derive(Default)]
pub(crate) struct HomeScreen {
    quitting: bool,
}

impl HomeScreen {
    pub(crate) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let room = ui.max_rect();
        stars(ui.painter(), room);
        let width = (600.0 * room.aspect_ratio()).clamp(800.0, 1060.0);
        let stage = Stage::fit(ui.painter(), room, vec2(width, 600.0));
        let name = stage.rect([MARGIN, 22.0, width - 2.0 * MARGIN, 76.0]);
        logo(ui.painter(), name, 0.0);
        describe(ui, name, "Home");

        let column = |index: usize, count: usize| {
            let stride = (width - 2.0 * MARGIN + GAP) / count as f32;
            (MARGIN + index as f32 * stride, stride - GAP)
        };
        for (index, game) in GAMES.iter().enumerate() {
            let (left, width) = column(index, GAMES.len());
            ui.push_id(index, |ui| tile(ui, session, &stage, game, left, width));
        }

        let is_desktop = session.shell == ShellKind::Desktop;
        let mut places = vec![
            ("Practice", Screen::Practice),
            ("Progress", Screen::Progress),
            ("Synth", Screen::Synth),
        ];
        places.extend(is_desktop.then_some(("Classroom", Screen::Classroom)));
        places.push(("Settings", Screen::Settings));
        for (index, &(name, screen)) in places.iter().enumerate() {
            let (left, width) = column(index, places.len());
            if Button::new(name)
                .show_at(ui, stage.rect([left, 500.0, width, 46.0]))
                .clicked()
            {
                session.run(Command::Open(screen));
            }
        }
        if is_desktop {
            self.quit(ui, session, &stage, width);
        }
    }

    fn quit(&mut self, ui: &mut Ui, session: &Session, stage: &Stage, width: f32) {
        let standing = match session.unsaved()[..] {
            [] => "Records and progress are saved.",
            _ => "Not everything is saved yet.",
        };
        let button = stage.rect([width / 2.0 - 55.0, 560.0, 110.0, 30.0]);
        let clicked = Button::new("Quit").key("Esc").show_at(ui, button).clicked();
        if !self.quitting {
            self.quitting = clicked || goes_back(ui.ctx());
        } else if let Some(yes) = confirm(ui.ctx(), "Quit?", standing) {
            self.quitting = false;
            if yes {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}

/// A game's art, which starts it in one click, and a button for its menu.
fn tile(
    ui: &mut Ui,
    session: &mut Session,
    stage: &Stage,
    game: &games::Card,
    left: f32,
    width: f32,
) {
    let colours = palette(ui.ctx());
    let slot = Slot::Own(game.kind);
    let (verb, command) = match session.unfinished(slot) {
        Some(_) => ("Continue", Command::Open(Screen::Play(slot))),
        None => ("Play", Command::Start(NewGame::Own(game.kind))),
    };
    let rect = stage.rect([left, 112.0, width, 326.0]);
    let mut play = control(ui, rect, &format!("{verb} {}", game.name));
    if game.kind == Kind::Chordcentration {
        play = play.default_focus();
    }
    let edge = if play.hovered() {
        colours.accent
    } else {
        colours.outline
    };
    framed(ui.painter(), rect, 3.0, edge, colours.panel);
    let art = stage.rect([left + 8.0, 120.0, width - 16.0, 186.0]);
    (game.poster)(&Stage::fit(ui.painter(), art, vec2(300.0, 200.0)));
    stage.lettering(
        game.name,
        [left + 8.0, 314.0, width - 16.0, 18.0],
        colours.accent,
    );
    for (line, top) in game.tagline.iter().zip([340.0, 359.0]) {
        stage.text(line, [left + 8.0, top, width - 16.0, 16.0], colours.muted);
    }
    let pill = [left + 14.0, 388.0, width - 28.0, 38.0];
    framed(
        ui.painter(),
        stage.rect(pill),
        3.0,
        colours.accent,
        colours.accent,
    );
    stage.lettering(
        &verb.to_uppercase(),
        [pill[0], 395.0, pill[2], 24.0],
        colours.on_ink,
    );
    if play.clicked() {
        session.run(command);
    }

    let options = Button::new("Options").show_at(ui, stage.rect([left, 446.0, width, 34.0]));
    if options
        .accessible_name(format!("{} options", game.name))
        .clicked()
    {
        session.run(Command::Open(Screen::Menu(slot)));
    }
}
