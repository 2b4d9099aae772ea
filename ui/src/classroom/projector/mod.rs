//! Games for a whole room, drawn large.

mod cards;
mod layout;
mod podium;
mod quiz;
mod setup;

use app::{Command, NewGame, Screen, Session, Slot};
use egui::{Context, Key, Ui, ViewportCommand};
use game::Game;

use super::question_picker::QuestionPicker;
use crate::games::chordcentration::CardTable;
use crate::games::context::PlayContext;
use crate::games::frame::PlayFrame;
use crate::navigation::pressed;

#[derive(Default)]
pub(crate) struct ProjectorScreen {
    picker: QuestionPicker,
    plays_cards: bool,
    picks_deck: bool,
    /// Start was pressed, and may be waiting for a yes.
    is_starting: bool,
    frame: PlayFrame,
    table: CardTable,
    /// While a game is shown: whether the window filled the screen before it.
    was_full_screen: Option<bool>,
}

impl ProjectorScreen {
    pub(crate) fn play(&mut self, ui: &mut Ui, cx: &mut PlayContext<'_>) {
        match &cx.play.game {
            Game::Quiz(game) => {
                if quiz::show(ui, cx, &mut self.frame, game) {
                    cx.run(Command::Start(self.new_quiz()));
                }
            }
            Game::Chordcentration(game) => {
                if cards::show(ui, cx, &mut self.frame, &mut self.table, game) {
                    cx.run(Command::Start(NewGame::ProjectorCards));
                }
            }
            Game::HotAndCold(_) | Game::HippoTeeth(_) | Game::Drill(_) => cx.run(Command::Back),
        }
    }

    /// Fills the screen while a game is shown, and then puts the window back. Call it every frame.
    pub(crate) fn size_window(&mut self, ctx: &Context, session: &Session) {
        let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
        let wanted = match (session.screen(), self.was_full_screen) {
            (Screen::Play(Slot::Projector), None) => {
                self.was_full_screen = Some(is_full);
                Some(true)
            }
            (Screen::Play(Slot::Projector), _) => pressed(ctx, Key::F11).then_some(!is_full),
            _ => self.was_full_screen.take(),
        };
        if let Some(wanted) = wanted {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(wanted));
        }
    }

    fn new_quiz(&self) -> NewGame {
        NewGame::ProjectorQuiz(self.picker.questions.clone())
    }
}
