//! The layout of a game's menu, and its rows.

use app::{Command, NewGame, Screen, Session, Slot};
use egui::{Key, Rect, Ui, vec2};
use game::record::RecordTable;
use game::topic::Topic;
use game::{GameOptions, Invitation, Kind, TopicLevel};

use super::cover::{Cover, framed_poster};
use crate::canvas::Posture;
use crate::handheld::{is_narrow, is_short};
use crate::links::share_button;
use crate::navigation::pressed;
use crate::pixels::{WHOLE, part};
use crate::widgets::{
    Button, DefaultFocus, closable_dialog, game_topic_choice, is_under_dialog, page_with, panel,
    scrolling, within,
};

const MOST_WIDTH_PX: f32 = 980.0;
const MOST_HEIGHT_PX: f32 = 526.0;
const COLUMN_SPANS: [[f32; 2]; 2] = [[0.0, 0.45], [0.465, 1.0]];
pub(crate) const ROWS_MARGIN_PX: f32 = 5.0;
const START_HEIGHT_PX: f32 = 44.0;
const FOOT_HEIGHT_PX: f32 = 66.0;
const ROW_HEIGHT_PX: f32 = 38.0;
const ROW_GAP_PX: f32 = 6.0;

/// The game's art, `about` and record on the left; its start button and `rows` on the right. An
/// upright screen has them in one column, with the start button at the foot, under the thumb.
pub(super) fn show(
    ui: &mut Ui,
    session: &mut Session,
    cover: &Cover,
    about: &str,
    records: Option<RecordTable>,
    rows: impl FnOnce(&mut Ui, &mut GameOptions),
) {
    let best = records.map(|table| session.progress.record(&table).map(|it| table.describe(it)));
    let notes = |ui: &mut Ui| {
        panel(ui, "", |ui| ui.label(about));
        if let Some(best) = &best {
            let best = best.as_deref().unwrap_or("None yet with these options");
            panel(ui, "Record", |ui| ui.label(best));
        }
    };
    let choices = |ui: &mut Ui, session: &mut Session| {
        ui.spacing_mut().item_spacing.y = ROW_GAP_PX;
        session.change_settings(|settings| rows(ui, &mut settings.games));
    };
    let invitation = Invitation::to(cover.kind, &session.settings().games);
    let share = share_button(session, invitation);
    page_with(ui, cover.kind.name(), share, |ui| {
        if Posture::of(ui) == Posture::Upright || is_narrow(ui) {
            let room = ui.available_rect_before_wrap();
            let (list, foot) = room.split_top_bottom_at_y(room.bottom() - FOOT_HEIGHT_PX);
            start(ui, session, cover, foot.shrink(ROWS_MARGIN_PX));
            let column = |ui: &mut Ui| {
                framed_poster(ui, cover.poster);
                choices(ui, session);
                notes(ui);
            };
            return within(ui, list, |ui| scrolling(ui, ROWS_MARGIN_PX, column));
        }
        let [left, right] = columns(ui, MOST_HEIGHT_PX);
        let sleeve = |ui: &mut Ui| {
            framed_poster(ui, cover.poster);
            notes(ui);
        };
        within(ui, left, |ui| match is_short(ui) {
            true => {
                ui.push_id("cover", |ui| scrolling(ui, ROWS_MARGIN_PX, sleeve));
            }
            false => sleeve(ui),
        });
        let column = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP_PX;
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), START_HEIGHT_PX));
            start(ui, session, cover, rect);
            choices(ui, session);
        };
        within(ui, right, |ui| scrolling(ui, ROWS_MARGIN_PX, column));
    });
}

fn start(ui: &mut Ui, session: &mut Session, cover: &Cover, rect: Rect) {
    let (slot, start) = (Slot::Own(cover.kind), Button::new("Start game").key("F1"));
    let split = session.unfinished(slot).map(|_| 0.44);
    let [continues, starts] = start_buttons(ui, rect, start, split);
    if continues {
        session.run(Command::Open(Screen::Play(slot)));
    } else if starts || shortcut(ui, Key::F1) {
        session.run(Command::Start(NewGame::Own(cover.kind)));
    }
}

/// The places for a cover and for the choices beside it, in the middle of the room. On a narrow
/// screen the choices have it all, and the cover's place is empty.
pub(crate) fn columns(ui: &Ui, most_height: f32) -> [Rect; 2] {
    let (room, most) = (
        ui.available_rect_before_wrap(),
        vec2(MOST_WIDTH_PX, most_height),
    );
    if is_narrow(ui) {
        return [room.with_max_y(room.top()), room];
    }
    let room = Rect::from_center_size(room.center(), room.size().min(most));
    COLUMN_SPANS.map(|across| part(room, across, WHOLE))
}

/// `start` fills `rect`, unless there is a game to go on with: then Continue stands before it, up
/// to `split` of the width. Returns whether Continue and `start` were clicked.
pub(crate) fn start_buttons(
    ui: &mut Ui,
    rect: Rect,
    start: Button,
    split: Option<f32>,
) -> [bool; 2] {
    let mut is_clicked = |button: Button, across| {
        let response = button.show_at(ui, part(rect, across, WHOLE));
        response.default_focus().clicked()
    };
    let Some(split) = split else {
        return [false, is_clicked(start.primary(), WHOLE)];
    };
    let continues = is_clicked(Button::new("Continue").primary(), [0.0, split - 0.02]);
    [continues, is_clicked(start, [split, 1.0])]
}

/// Whether `key` was pressed with no dialog in the way.
fn shortcut(ui: &Ui, key: Key) -> bool {
    !is_under_dialog(ui) && pressed(ui, key)
}

/// A line of the menu: its name, and the key that chooses it.
pub(super) struct Row(pub(super) &'static str, pub(super) Option<Key>);

impl Row {
    /// Shows `value` unless it is empty. Returns whether the row was chosen.
    pub(super) fn show(self, ui: &mut Ui, value: &str) -> bool {
        let Self(name, key) = self;
        let mut button = Button::new(name).min_size(vec2(ui.available_width(), ROW_HEIGHT_PX));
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

/// The short way between the original game and the first rhythms.
pub(super) fn rhythm_row(ui: &mut Ui, topic_level: &mut Option<TopicLevel>) {
    let is_timed = topic_level.is_some_and(|it| it.topic.is_in_bars());
    let value = if is_timed { "Rhythm" } else { "Pitch" };
    if Row("Pitch or rhythm", Some(Key::F2)).show(ui, value) {
        let (topic, level) = (Topic::RHYTHMS, 1);
        *topic_level = (!is_timed).then_some(TopicLevel { topic, level });
    }
}

/// Whether a game's sounds are cells.
pub(crate) fn has_cells(topic_level: Option<TopicLevel>) -> bool {
    topic_level.is_some_and(|it| it.topic == Topic::RHYTHMS)
}

/// The row that puts a topic in place of the original chords.
#[derive(Default)]
pub(crate) struct TopicRow {
    is_open: bool,
}

impl TopicRow {
    pub(super) fn show(&mut self, ui: &mut Ui, kind: Kind, topic_level: &mut Option<TopicLevel>) {
        topic_level.take_if(|it| !kind.suits(it.topic));
        let chosen = topic_level.map(|it| match it.topic {
            Topic::RHYTHMS => it.title(),
            topic => format!("{} {}", topic.name(), it.level().number),
        });
        self.is_open |= Row("Topic", None).show(ui, chosen.as_deref().unwrap_or("Original"));
        let contents = |ui: &mut Ui| game_topic_choice(ui, kind, topic_level, "Original");
        self.is_open =
            self.is_open && closable_dialog(ui, "Choose a topic", 660.0, "Done", contents);
    }
}

/// The three lines that the game shows, for a menu with room to spare.
pub(super) fn how_to_play(ui: &mut Ui, lines: [&str; 3]) {
    ui.add_space(ROW_GAP_PX);
    panel(ui, "How to play", |ui| {
        for (line, number) in lines.into_iter().zip(1..) {
            ui.label(format!("{number}. {line}"));
        }
    });
}
