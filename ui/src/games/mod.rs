//! Each activity's menu and play screen, and what they share.

mod cells;
mod choice_grid;
pub(crate) mod chordcentration;
mod context;
pub(crate) mod cover;
mod drill;
mod frame;
mod hippo_teeth;
mod hot_and_cold;
mod item_names;
mod keys;
pub(crate) mod menu;
mod podium;
pub(crate) mod projector;
pub(crate) mod quiz;
mod team_tiles;
mod voice;

use app::{Command, QuestionSet, Screen, Session, Slot};
use egui::Ui;
use game::{Game, Kind};

use chordcentration::{CardTable, HallWindow};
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
pub(crate) struct GameScreens {
    topic_row: menu::TopicRow,
    hall_window: Option<HallWindow>,
    shows_controls: bool,
    table: CardTable,
    teams_table: CardTable,
}

impl GameScreens {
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

    /// Shows the game on the screen. After a quiz, another would be on `questions`.
    pub(crate) fn play(&mut self, ui: &mut Ui, session: &mut Session, questions: &QuestionSet) {
        let Some(play) = session.play() else { return };
        let (step, is_projected) = (session.sound.listening().step, play.slot == Slot::Projector);
        let mut context = PlayContext {
            session,
            play,
            naming: session.settings().naming,
            shows_controls: &mut self.shows_controls,
            commands: Vec::new(),
        };
        let cx = &mut context;
        match &play.game {
            Game::Chordcentration(game) if is_projected => {
                chordcentration::teams::show(ui, cx, &mut self.teams_table, &game.view(step));
            }
            Game::Chordcentration(game) => self.table.show(ui, cx, &game.view(step)),
            Game::HotAndCold(game) => hot_and_cold::show(ui, cx, &game.view(step)),
            Game::HippoTeeth(game) => hippo_teeth::show(ui, cx, &game.view()),
            Game::Drill(drill) => drill::show(ui, cx, drill, step),
            Game::Quiz(quiz) if is_projected => {
                quiz::show(ui, cx, quiz, step, questions);
            }
            Game::Quiz(_) => cx.run(Command::Back),
        }
        for command in context.commands {
            session.run(command);
        }
    }
}
