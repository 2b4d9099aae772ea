//! Choosing the game and naming the teams.

use app::{Command, NewGame, Session, Slot};
use egui::{Frame, ScrollArea, TextEdit, Ui, UiBuilder, Vec2, vec2};
use game::Game;
use game::chordcentration::{Faces, Options};
use game::teams::Teams;
use game::topic::Topic;

use super::ProjectorScreen;
use super::layout::TEAM_COLOURS;
use super::quiz::poster;
use crate::Shell;
use crate::classroom::question_picker::row;
use crate::games::cover::framed_poster;
use crate::pixels::{WHOLE, framed, part};
use crate::theme::c64;
use crate::widgets::{
    Button, DefaultFocus, centred, choice, closing_button, confirm, dialog, focus_ring, page,
    panel, topic_level_choice,
};

const MOST_QUESTIONS: usize = 100;
const LARGEST: Vec2 = vec2(980.0, 560.0);
const FOOT_HEIGHT: f32 = 50.0;

impl ProjectorScreen {
    pub(crate) fn setup(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        page(ui, "Projector", |ui| {
            centred(ui, LARGEST.x, |ui| {
                let room = ui.available_rect_before_wrap();
                let room = room.shrink2(vec2(0.0, (room.height() - LARGEST.y).max(0.0) / 2.0));
                let cover = UiBuilder::new().max_rect(part(room, [0.0, 0.45], WHOLE));
                ui.scope_builder(cover, |ui| self.cover(ui));
                let form = part(room, [0.465, 1.0], WHOLE);
                let (form, foot) = form.split_top_bottom_at_y(form.bottom() - FOOT_HEIGHT);
                ui.scope_builder(UiBuilder::new().max_rect(form), |ui| {
                    ScrollArea::vertical().show(ui, |ui| {
                        let margin = Frame::new().inner_margin(5);
                        margin.show(ui, |ui| self.form(ui, session, shell));
                    });
                });

                let (foot, mut start) = (foot.shrink2(vec2(5.0, 2.0)), Button::new("Start"));
                let mut left = 0.0;
                if session.unfinished(Slot::Projector).is_some() {
                    let place = part(foot, [0.0, 0.48], WHOLE);
                    let resume = Button::new("Continue").primary().show_at(ui, place);
                    if resume.default_focus().clicked() {
                        session.run(Command::ContinueProjected);
                    }
                    left = 0.5;
                } else {
                    start = start.primary();
                }
                let start = start.show_at(ui, part(foot, [left, 1.0], WHOLE));
                self.is_starting |= start.default_focus().clicked();
            });
        });
        if self.is_starting {
            self.start_unless_refused(ui, session);
        }
    }

    /// Asks first where a game would be lost.
    fn start_unless_refused(&mut self, ui: &Ui, session: &mut Session) {
        let lost = session.unfinished(Slot::Projector).map(|game| match game {
            Game::Quiz(_) => "quiz",
            _ => "game",
        });
        let answer = lost.map_or(Some(true), |lost| {
            let question = format!("The {lost} that you left, and its scores, will be lost.");
            confirm(ui.ctx(), "Start a new game?", &question)
        });
        self.is_starting = answer.is_none();
        if answer == Some(true) {
            session.run(Command::Start(match self.plays_cards {
                true => NewGame::ProjectorCards,
                false => self.new_quiz(),
            }));
        }
    }

    fn cover(&self, ui: &mut Ui) {
        let about = if self.plays_cards {
            framed_poster(ui, crate::games::chordcentration::poster);
            "Two teams take turns to call out two letters, and you type them. If the cards sound \
             the same, that team goes again."
        } else {
            framed_poster(ui, poster);
            "Play a question to the room, let the teams confer, then reveal it and give the \
             points. Space or a clicker goes on; a team's number gives it a point."
        };
        panel(ui, "", |ui| {
            ui.label(about);
            ui.weak("It fills the screen that this window is on; F11 shrinks it and Esc leaves.");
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
            let teams = if self.plays_cards {
                self.deck(ui, &mut options.cards);
                ui.weak("Teams");
                2
            } else {
                let counts = (2..=Teams::MOST).map(|count| (count, count.to_string()));
                let counts = [(0, "None".to_owned())].into_iter().chain(counts);
                choice(ui, "Teams", &mut options.teams, counts);
                options.teams.min(Teams::MOST)
            };
            names(ui, &mut options.team_names[..teams]);
        });
    }

    fn deck(&mut self, ui: &mut Ui, options: &mut Options) {
        let topic_level = options.topic_level.filter(|it| it.topic != Topic::KEYS);
        let name = topic_level.map(|it| format!("{}: {}", it.topic.name(), it.level().name));
        self.picks_deck |= row(ui, "Cards", name.as_deref().unwrap_or("Keys"));
        if self.picks_deck {
            let stays = dialog(ui.ctx(), "What is on the cards", 700.0, |ui| {
                let topics = Topic::all().filter(|&it| it != Topic::KEYS);
                topic_level_choice(ui, &mut options.topic_level, Some("Keys"), topics);
                !closing_button(ui, "Done")
            });
            self.picks_deck = stays == Some(true);
        }
        let boards = Options::BOARDS.map(|pairs| (pairs, pairs.to_string()));
        choice(ui, "Pairs, at most", &mut options.pairs, boards);
        let faces = [
            (Faces::Blank, "Nothing"),
            (Faces::Colours, "Colours"),
            (Faces::ColoursAndNames, "Names too"),
        ];
        choice(ui, "A turned card shows", &mut options.faces, faces);
        let references = [(false, "Nothing"), (true, "Middle C")];
        choice(ui, "Before a card", &mut options.reference_c, references);
    }
}

fn names(ui: &mut Ui, names: &mut [String]) {
    const SWATCH: f32 = 22.0;
    let width = ui.available_width() / 2.0 - SWATCH - 22.0;
    let mut is_typing = false;
    for (row, pair) in names.chunks_mut(2).enumerate() {
        ui.horizontal(|ui| {
            for (name, team) in pair.iter_mut().zip(2 * row..) {
                let (_, swatch) = ui.allocate_space(Vec2::splat(SWATCH));
                framed(ui.painter(), swatch, 2.0, c64::BLACK, TEAM_COLOURS[team]);
                let field = TextEdit::singleline(name)
                    .hint_text(format!("Team {}", team + 1))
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
