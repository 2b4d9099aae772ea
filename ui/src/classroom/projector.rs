//! Setting up a game for a whole room: which game, its questions and its teams.

use app::{Command, NewGame, QuestionSet, Screen, Session, ShellKind, Slot};
use egui::{Context, Key, TextEdit, Ui, Vec2, ViewportCommand, vec2};
use game::chordcentration::{Faces, Options, Scoring};
use game::teams::Teams;
use game::topic::Topic;
use game::{Game, Kind};

use super::controls::setting_row;
use super::question_picker::QuestionPicker;
use crate::Shell;
use crate::games::cover::framed_poster;
use crate::games::menu::{ROWS_MARGIN_PX, columns, has_cells, start_buttons};
use crate::games::projector::TEAM_COLOURS;
use crate::games::{chordcentration, quiz};
use crate::handheld::{is_handheld, is_narrow, is_touch};
use crate::navigation::pressed;
use crate::pixels::{LEFT, framed};
use crate::theme::c64;
use crate::widgets::{
    Button, choice, closable_dialog, confirm, focus_ring, game_topic_choice, page, panel,
    scrolling, voice_choice, within,
};

const MOST_QUESTIONS: usize = 100;
const MOST_HEIGHT_PX: f32 = 560.0;
const FOOT_HEIGHT_PX: f32 = 50.0;

#[derive(Default)]
pub(crate) struct ProjectorScreen {
    picker: QuestionPicker,
    plays_cards: bool,
    picks_deck: bool,
    /// Start was pressed, and may be waiting for a yes.
    is_starting: bool,
    /// While a game is shown: whether the window filled the screen before it.
    was_full_screen: Option<bool>,
}

impl ProjectorScreen {
    /// What a new quiz would ask.
    pub(crate) fn questions(&self) -> &QuestionSet {
        &self.picker.questions
    }

    /// Fills the screen while a game is shown, and then puts the window back. Call it every frame.
    pub(crate) fn size_window(&mut self, ctx: &Context, session: &Session) {
        let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
        let wanted = if session.screen() != Screen::Play(Slot::Projector) {
            self.was_full_screen.take()
        } else if self.was_full_screen.is_none() {
            self.was_full_screen = Some(is_full);
            Some(true)
        } else {
            pressed(ctx, Key::F11).then_some(!is_full)
        };
        if let Some(wanted) = wanted {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(wanted));
        }
    }

    pub(crate) fn setup(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        page(ui, "Projector", |ui| {
            let [left, right] = columns(ui, MOST_HEIGHT_PX);
            let shell_kind = session.shell;
            if left.is_positive() && is_handheld(ui) {
                let cover = |ui: &mut Ui| scrolling(ui, 0.0, |ui| self.cover(ui, shell_kind));
                ui.push_id("cover", |ui| within(ui, left, cover));
            } else if left.is_positive() {
                within(ui, left, |ui| self.cover(ui, shell_kind));
            }
            let (above, foot) = right.split_top_bottom_at_y(right.bottom() - FOOT_HEIGHT_PX);
            let form = |ui: &mut Ui| {
                self.form(ui, session, shell);
                if !left.is_positive() {
                    self.cover(ui, shell_kind);
                }
            };
            within(ui, above, |ui| scrolling(ui, ROWS_MARGIN_PX, form));
            let foot = foot.shrink2(vec2(ROWS_MARGIN_PX, 2.0));
            let split = session.unfinished(Slot::Projector).map(|_| 0.5);
            let [continues, starts] = start_buttons(ui, foot, Button::new("Start"), split);
            self.is_starting |= starts;
            if continues {
                session.run(Command::ContinueProjected);
            }
        });
        if self.is_starting {
            self.start_unless_refused(ui, session);
        }
    }

    /// Asks first where a game would be lost.
    fn start_unless_refused(&mut self, ui: &Ui, session: &mut Session) {
        let lost = session.unfinished(Slot::Projector).map(Game::kind);
        let lost = lost.map(|kind| match kind {
            Kind::Quiz => "quiz",
            Kind::Chordcentration | Kind::HotAndCold | Kind::HippoTeeth | Kind::Drill => "game",
        });
        let answer = lost.map_or(Some(true), |lost| {
            let question = format!("The {lost} that you left, and its scores, will be lost.");
            confirm(ui, "Start a new game?", &question)
        });
        self.is_starting = answer.is_none();
        if answer == Some(true) {
            session.run(Command::Start(match self.plays_cards {
                true => NewGame::ProjectorCards,
                false => NewGame::ProjectorQuiz(self.questions().clone()),
            }));
        }
    }

    fn cover(&self, ui: &mut Ui, shell_kind: ShellKind) {
        if !is_narrow(ui) {
            match self.plays_cards {
                true => framed_poster(ui, chordcentration::poster),
                false => framed_poster(ui, quiz::poster),
            }
        }
        let about = match (self.plays_cards, is_touch(ui)) {
            (true, false) => {
                "The teams take turns to call out two letters, and you type them. If the cards \
                 sound the same, that team goes again."
            }
            (true, true) => {
                "The teams take turns to call out two letters, and you tap them. If the cards \
                 sound the same, that team goes again."
            }
            (false, false) => {
                "Play a question to the room, let the teams confer, then reveal it and give the \
                 points. Space or a clicker goes on; a team's number gives it a point."
            }
            (false, true) => {
                "Play a question to the room, let the teams confer, then reveal it. Tap a team \
                 to give it a point."
            }
        };
        panel(ui, "", |ui| {
            ui.label(about);
            if shell_kind != ShellKind::Browser {
                ui.weak(
                    "It fills the screen that this window is on; F11 shrinks it and Esc leaves.",
                );
            } else if !is_touch(ui) {
                ui.weak("Put the browser on the projector, and make it fill the screen.");
            }
            ui.weak("Nothing is recorded against anyone.");
        });
    }

    fn form(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let games = [(false, "Quiz"), (true, "Chordcentration")];
        choice(ui, "Game", &mut self.plays_cards, games);
        if !self.plays_cards {
            self.picker.show(ui, session, shell, MOST_QUESTIONS);
        }
        session.change_settings(|settings| {
            let options = &mut settings.projector;
            let counts = (2..=Teams::MOST).map(|count| (count, count.to_string()));
            let (kind, none) = match self.plays_cards {
                true => (Kind::Chordcentration, None),
                false => (Kind::Quiz, Some((0, "None".to_owned()))),
            };
            let mut teams = options.names_for(kind).len();
            if choice(ui, "Teams", &mut teams, none.into_iter().chain(counts)) {
                options.teams = teams;
            }
            names(ui, &mut options.team_names[..teams]);
            if self.plays_cards {
                let scorings = [
                    (Scoring::Balance, "Highest meter"),
                    (Scoring::MostPairs, "Most pairs"),
                ];
                choice(ui, "Who wins", &mut options.scoring, scorings);
                self.deck(ui, &mut options.cards);
            }
            let has_notes = match self.plays_cards {
                true => !(options.cards.topic()).is_some_and(|it| it.topic.is_drummed()),
                false => self.questions().has_notes(),
            };
            if has_notes {
                voice_choice(ui, &mut options.voice);
            }
        });
    }

    fn deck(&mut self, ui: &mut Ui, options: &mut Options) {
        let topic_level = options.topic().filter(|it| it.topic != Topic::KEYS);
        let name = topic_level.map(game::TopicLevel::title);
        self.picks_deck |= setting_row(ui, "Cards", name.as_deref().unwrap_or("Keys"));
        let contents = |ui: &mut Ui| {
            game_topic_choice(ui, Kind::Chordcentration, &mut options.topic_level, "Keys");
        };
        let title = "What is on the cards";
        self.picks_deck = self.picks_deck && closable_dialog(ui, title, 700.0, "Done", contents);
        let boards = Options::BOARDS.map(|pairs| (pairs, pairs.to_string()));
        choice(ui, "Pairs, at most", &mut options.pairs, boards);
        let is_rhythm = has_cells(options.topic_level);
        let faces = [
            (Faces::Blank, "Nothing"),
            (Faces::Colours, if is_rhythm { "Notes" } else { "Colours" }),
            (Faces::ColoursAndNames, "Names too"),
        ];
        choice(ui, "A turned card shows", &mut options.faces, faces);
        if let Some(name) = options.lead_in() {
            let name = if is_rhythm { name } else { "Middle C" };
            let references = [(false, "Nothing"), (true, name)];
            choice(ui, "Before a card", &mut options.reference_c, references);
        }
    }
}

fn names(ui: &mut Ui, names: &mut [String]) {
    const SWATCH_PX: f32 = 22.0;
    let width = ui.available_width() / 2.0 - SWATCH_PX - 22.0;
    let mut is_typing = false;
    for (row, pair) in names.chunks_mut(2).enumerate() {
        ui.horizontal(|ui| {
            for (name, team) in pair.iter_mut().zip(2 * row..) {
                let (_, swatch) = ui.allocate_space(Vec2::splat(SWATCH_PX));
                framed(ui.painter(), swatch, 2.0, c64::BLACK, TEAM_COLOURS[team]);
                let field = TextEdit::singleline(name)
                    .hint_text(format!("Team {}", team + 1))
                    .align(LEFT)
                    .char_limit(Teams::NAME_LIMIT);
                let field = ui.add(field.desired_width(width).margin(6));
                let field = field.accessible_name(format!("Name of team {}", team + 1));
                focus_ring(ui, &field);
                is_typing |= field.changed();
            }
        });
    }
    let limit = Teams::NAME_LIMIT;
    if names.iter().any(|name| name.chars().count() >= limit) {
        let note = ui.label(format!(
            "A name has at most {limit} characters, to fit its tile."
        ));
        if is_typing {
            note.scroll_to_me(None);
        }
    }
}
