//! The layout of a game's menu, and its rows.

use app::{Command, NewGame, Screen, Session, Slot};
use egui::{Frame, Key, ScrollArea, Ui, UiBuilder, vec2};
use game::record::RecordTable;
use game::topic::Topic;
use game::{GameOptions, Kind, TopicLevel};

use super::cover::{Cover, framed_poster};
use crate::navigation::pressed;
use crate::pixels::{WHOLE, part};
use crate::widgets::{
    Button, DefaultFocus, centred, closing_button, dialog, is_under_dialog, page, panel,
    topic_level_choice,
};

const MOST_WIDTH: f32 = 980.0;
const MOST_HEIGHT: f32 = 526.0;
const COVER_COLUMN: [f32; 2] = [0.0, 0.45];
const ROWS_COLUMN: [f32; 2] = [0.465, 1.0];
const START_HEIGHT: f32 = 44.0;
const ROW_HEIGHT: f32 = 38.0;
const ROW_GAP: f32 = 6.0;

/// The game's art, `about` and record on the left; its start button and `rows` on the right.
pub(super) fn show(
    ui: &mut Ui,
    session: &mut Session,
    cover: &Cover,
    about: &str,
    records: Option<RecordTable>,
    rows: impl FnOnce(&mut Ui, &mut GameOptions),
) {
    page(ui, cover.kind.name(), |ui| {
        centred(ui, MOST_WIDTH, |ui| {
            let room = ui.available_rect_before_wrap();
            let room = room.shrink2(vec2(0.0, (room.height() - MOST_HEIGHT).max(0.0) / 2.0));
            let column = |span| UiBuilder::new().max_rect(part(room, span, WHOLE));
            ui.scope_builder(column(COVER_COLUMN), |ui| {
                framed_poster(ui, cover.poster);
                panel(ui, "", |ui| ui.label(about));
                let Some(table) = records else { return };
                let best = session.progress.record(&table).map(|it| table.describe(it));
                let best = best.as_deref().unwrap_or("None yet with these options");
                panel(ui, "Record", |ui| ui.label(best));
            });
            ui.scope_builder(column(ROWS_COLUMN), |ui| {
                ScrollArea::vertical().show(ui, |ui| {
                    Frame::new().inner_margin(5).show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y = ROW_GAP;
                        start_buttons(ui, session, cover.kind);
                        session.change_settings(|settings| rows(ui, &mut settings.games));
                    });
                });
            });
        });
    });
}

fn start_buttons(ui: &mut Ui, session: &mut Session, kind: Kind) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), START_HEIGHT));
    let mut start = Button::new("Start game").key("F1");
    if session.unfinished(Slot::Own(kind)).is_some() {
        let (resume, left) = (Button::new("Continue"), part(rect, [0.0, 0.42], WHOLE));
        if resume.primary().show_at(ui, left).default_focus().clicked() {
            session.run(Command::Open(Screen::Play(Slot::Own(kind))));
        }
        rect = part(rect, [0.44, 1.0], WHOLE);
    } else {
        start = start.primary();
    }
    if start.show_at(ui, rect).default_focus().clicked() || shortcut(ui, Key::F1) {
        session.run(Command::Start(NewGame::Own(kind)));
    }
}

/// Whether `key` was pressed with no dialog in the way.
fn shortcut(ui: &Ui, key: Key) -> bool {
    !is_under_dialog(ui.ctx()) && pressed(ui.ctx(), key)
}

/// A line of the menu: its name, and the key that chooses it.
pub(super) struct Row(pub(super) &'static str, pub(super) Option<Key>);

impl Row {
    /// Shows `value` unless it is empty. Returns whether the row was chosen.
    pub(super) fn show(self, ui: &mut Ui, value: &str) -> bool {
        let Self(name, key) = self;
        let mut button = Button::new(name).min_size(vec2(ui.available_width(), ROW_HEIGHT));
        button = button.value(value).key(key.map_or("  ", Key::name));
        ui.add(button).clicked() || key.is_some_and(|key| shortcut(ui, key))
    }

    /// Steps through a setting's values.
    pub(super) fn cycle<T: Copy + PartialEq>(
        self,
        ui: &mut Ui,
        value: &mut T,
        values: &[(T, impl AsRef<str>)],
    ) {
        let current = values.iter().position(|it| it.0 == *value).unwrap_or(0);
        if self.show(ui, values[current].1.as_ref()) {
            *value = values[(current + 1) % values.len()].0;
        }
    }
}

pub(super) fn by_ear_row(ui: &mut Ui, by_ear: &mut bool) {
    Row("Game", Some(Key::F3)).cycle(ui, by_ear, &[(false, "Classic"), (true, "By ear")]);
}

/// The row that puts a topic in place of the original chords.
#[derive(Default)]
pub(crate) struct TopicRow {
    is_open: bool,
}

impl TopicRow {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        topic_level: &mut Option<TopicLevel>,
        is_offered: fn(Topic) -> bool,
    ) {
        let chosen = topic_level.map(|it| format!("{} {}", it.topic.name(), it.level().number));
        self.is_open |= Row("Topic", None).show(ui, chosen.as_deref().unwrap_or("Original"));
        let contents = |ui: &mut Ui| {
            let topics = Topic::all().filter(|&it| is_offered(it));
            topic_level_choice(ui, topic_level, Some("Original"), topics);
            !closing_button(ui, "Done")
        };
        if self.is_open {
            self.is_open = dialog(ui.ctx(), "Choose a topic", 660.0, contents) == Some(true);
        }
    }
}

/// The three lines that the game shows, for a menu with room to spare.
pub(super) fn how_to_play(ui: &mut Ui, lines: [&str; 3]) {
    ui.add_space(ROW_GAP);
    panel(ui, "How to play", |ui| {
        for (line, number) in lines.into_iter().zip(1..) {
            ui.label(format!("{number}. {line}"));
        }
    });
}
