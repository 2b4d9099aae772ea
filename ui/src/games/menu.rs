//! The layout of a game's menu, and its choice of topic.

use app::{Command, NewGame, Screen, Session, Slot};
use egui::{Key, ScrollArea, Ui, UiBuilder, vec2};
use game::Subject;
use game::record::RecordTable;
use game::topic::Topic;

use super::Card;
use super::chordcentration::HallWindow;
use super::cover::framed_poster;
use crate::navigation::pressed;
use crate::pixels::part;
use crate::widgets::{
    Button, DefaultFocus, centred, closing_button, dialog, is_under_dialog, page, panel,
    subject_choice,
};

const ROW_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub(crate) struct Menu {
    picks_subject: bool,
    pub(super) hall: Option<HallWindow>,
}

impl Menu {
    /// The game's art, `about` and record on the left; its start button and `rows` on the right.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        card: &Card,
        (about, table): (&str, Option<RecordTable>),
        rows: impl FnOnce(&mut Ui, &mut Session, &mut Self),
    ) {
        page(ui, card.name, |ui| {
            centred(ui, 980.0, |ui| {
                let room = ui.available_rect_before_wrap();
                let room = room.shrink2(vec2(0.0, (room.height() - 526.0).max(0.0) / 2.0));
                let column = |span| UiBuilder::new().max_rect(part(room, span, [0.0, 1.0]));
                ui.scope_builder(column([0.0, 0.45]), |ui| {
                    cover(ui, session, card, about, table);
                });
                ui.scope_builder(column([0.465, 1.0]), |ui| {
                    ScrollArea::vertical().show(ui, |ui| {
                        egui::Frame::new().inner_margin(5).show(ui, |ui| {
                            ui.spacing_mut().item_spacing.y = 6.0;
                            start_buttons(ui, session, card);
                            rows(ui, session, self);
                        });
                    });
                });
            });
        });
    }

    /// The row that puts one of the `offered` topics in place of the original chords.
    pub(super) fn subject(
        &mut self,
        ui: &mut Ui,
        subject: &mut Option<Subject>,
        offered: fn(Topic) -> bool,
    ) {
        let chosen = subject.map(|it| format!("{} {}", it.topic.name(), it.level().number));
        self.picks_subject |= row(ui, "Topic", None, chosen.as_deref().unwrap_or("Original"));
        if !self.picks_subject {
            return;
        }
        let stays = dialog(ui.ctx(), "Choose a topic", 660.0, |ui| {
            let topics = Topic::all().filter(|&it| offered(it));
            subject_choice(ui, subject, Some("Original"), topics);
            !closing_button(ui, "Done")
        });
        self.picks_subject = stays == Some(true);
    }
}

fn cover(ui: &mut Ui, session: &Session, card: &Card, about: &str, table: Option<RecordTable>) {
    framed_poster(ui, card.poster);
    panel(ui, "", |ui| ui.label(about));
    if let Some(table) = table {
        let best = session
            .progress
            .record(&table)
            .map(|best| table.describe(best));
        panel(ui, "Record", |ui| {
            ui.label(best.as_deref().unwrap_or("None yet with these options"))
        });
    }
}

fn start_buttons(ui: &mut Ui, session: &mut Session, card: &Card) {
    let size = vec2(ui.available_width(), 44.0);
    let unfinished = session.unfinished(Slot::Own(card.kind)).is_some();
    let (_, rect) = ui.allocate_space(size);
    let mut start = Button::new("Start game").key("F1");
    if unfinished {
        let resume = Button::new("Continue")
            .primary()
            .show_at(ui, part(rect, [0.0, 0.42], [0.0, 1.0]));
        if resume.default_focus().clicked() {
            session.run(Command::Open(Screen::Play(Slot::Own(card.kind))));
        }
    } else {
        start = start.primary();
    }
    let left = if unfinished { 0.44 } else { 0.0 };
    let start = start
        .show_at(ui, part(rect, [left, 1.0], [0.0, 1.0]))
        .default_focus();
    if start.clicked() || shortcut(ui, Key::F1) {
        session.run(Command::Start(NewGame::Own(card.kind)));
    }
}

/// Whether `key` was pressed with no dialog in the way.
fn shortcut(ui: &Ui, key: Key) -> bool {
    !is_under_dialog(ui.ctx()) && pressed(ui.ctx(), key)
}

/// A line of the menu, with a `value` unless it is empty. Returns whether it was chosen.
pub(super) fn row(ui: &mut Ui, name: &str, key: Option<Key>, value: &str) -> bool {
    let mut button = Button::new(name).min_size(vec2(ui.available_width(), ROW_HEIGHT));
    button = button.value(value).key(key.map_or("  ", Key::name));
    ui.add(button).clicked() || key.is_some_and(|key| shortcut(ui, key))
}

/// The three lines that the game shows, for a menu with room to spare.
pub(super) fn how_to_play(ui: &mut Ui, lines: [&str; 3]) {
    ui.add_space(6.0);
    panel(ui, "How to play", |ui| {
        for (line, number) in lines.into_iter().zip(1..) {
            ui.label(format!("{number}. {line}"));
        }
    });
}

/// A line that steps through a setting's values.
pub(super) fn cycle<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    key: Option<Key>,
    value: &mut T,
    options: &[(T, &str)],
) {
    let current = options
        .iter()
        .position(|(option, _)| option == value)
        .unwrap_or(0);
    if row(ui, name, key, options[current].1) {
        *value = options[(current + 1) % options.len()].0;
    }
}
