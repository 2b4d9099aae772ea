//! The games' menus and play screens.

pub(crate) mod chordcentration;
pub(crate) mod context;
pub(crate) mod cover;
pub(crate) mod frame;
mod hippo_teeth;
mod hot_and_cold;
mod item_names;
pub(crate) mod keys;
mod menu;

use app::{Command, Screen, Session};
use egui::Ui;
use game::{Game, Kind};

pub(crate) use chordcentration::menu_keys;
use context::PlayContext;
use cover::Cover;

/// Those that have one stand on the home screen.
pub(crate) fn cover(kind: Kind) -> Option<Cover> {
    match kind {
        Kind::Chordcentration => Some(chordcentration::COVER),
        Kind::HotAndCold => Some(hot_and_cold::COVER),
        Kind::HippoTeeth => Some(hippo_teeth::COVER),
        Kind::Drill | Kind::Quiz => None,
    }
}

#[derive(Default)]
pub(crate) struct Games {
    topic_row: menu::TopicRow,
    hall_window: Option<chordcentration::HallWindow>,
    frame: frame::PlayFrame,
    table: chordcentration::CardTable,
}

impl Games {
    pub(crate) fn menu(&mut self, ui: &mut Ui, session: &mut Session, kind: Kind) {
        let (topic_row, hall) = (&mut self.topic_row, &mut self.hall_window);
        match kind {
            Kind::Chordcentration => chordcentration::menu(ui, session, topic_row, hall),
            Kind::HotAndCold => hot_and_cold::menu(ui, session, topic_row),
            Kind::HippoTeeth => hippo_teeth::menu(ui, session, topic_row),
            Kind::Drill => session.run(Command::Open(Screen::Practice)),
            Kind::Quiz => session.run(Command::Back),
        }
    }

    pub(crate) fn play(&mut self, ui: &mut Ui, cx: &mut PlayContext<'_>) {
        let (frame, step) = (&mut self.frame, cx.session.sound.listening().step);
        match &cx.play.game {
            Game::Chordcentration(game) => self.table.show(ui, cx, frame, &game.view(step)),
            Game::HotAndCold(game) => hot_and_cold::show(ui, cx, frame, &game.view(step)),
            Game::HippoTeeth(game) => hippo_teeth::show(ui, cx, frame, &game.view()),
            Game::Drill(drill) => crate::practice::drill::show(ui, cx, frame, drill),
            Game::Quiz(_) => cx.run(Command::Back),
        }
    }
}
