//! Hot and Cold's menu and play screen.

mod board;
mod cover;
mod entry;
mod guesses;
mod layout;
mod pieces;

use app::Session;
use egui::{Key, Ui};
use game::hot_and_cold::{ChordSet, View};
use game::input::Action;

pub(super) use cover::COVER;

use super::context::PlayContext;
use super::frame;
use super::item_names::ItemNames;
use super::keys::read_keys;
use super::menu::{self, Row, TopicRow, has_cells, how_to_play, rhythm_row};
use board::Board;
use cover::{GUIDE, RHYTHM_GUIDE, rules};
use layout::Layout;

pub(super) fn menu(ui: &mut Ui, session: &mut Session, topic_row: &mut TopicRow) {
    let options = session.settings().games.hot_and_cold;
    let (records, is_rhythm) = (options.record_table(), has_cells(options.topic_level));
    let lines = rules(ui, options.by_ear, false, is_rhythm);
    let about = match options.by_ear {
        false if is_rhythm => {
            "Find a hidden bar in ten turns. Each symbol is one beat of rhythm, so the drums play \
            every guess that you write."
        }
        true if is_rhythm => {
            "The secret is a bar on the snare, over a steady kick drum. Enter its four beats. The \
            fewer turns and listens you need, the more you score."
        }
        false => {
            "Find four hidden symbols in ten turns. Each symbol is a chord, so every guess \
            plays as a progression."
        }
        true => {
            "A cadence sets the key, then the secret is played. Enter what you heard. The \
            fewer turns and listens you need, the more you score."
        }
    };
    let chords = [
        (ChordSet::Three, "I IV V"),
        (ChordSet::Four, "I IV V vi"),
        (ChordSet::Six, "All six"),
    ];
    menu::show(ui, session, &COVER, about, records, |ui, games| {
        let options = &mut games.hot_and_cold;
        rhythm_row(ui, &mut options.topic_level);
        let modes = [(false, "Classic"), (true, "By ear")];
        Row("Game", Some(Key::F3)).cycle(ui, &mut options.by_ear, &modes);
        if options.by_ear && options.topic_level.is_none() {
            Row("Chords", Some(Key::F5)).cycle(ui, &mut options.chords, &chords);
        }
        topic_row.show(ui, COVER.kind, &mut options.topic_level);
        how_to_play(ui, lines);
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    read_keys(ui, cx, |key| match key {
        'Y' => Some(Action::Submit),
        'N' => Some(Action::EraseAll),
        _ => view.typed(key).map(Action::Choose),
    });
    let rules = rules(ui, view.by_ear, view.is_set_work, view.division.is_some());
    let guide = view.division.map_or(GUIDE, |_| RHYTHM_GUIDE);
    frame::show(ui, cx, &guide, rules, |ui, cx, room| {
        let (canvas, layout) = Layout::new(ui.painter(), room);
        let names = ItemNames::new(cx, view.tonic);
        let board = Board {
            canvas,
            layout,
            view,
            names,
        };
        guesses::show(ui, cx, &board);
        entry::show(ui, cx, &board);
    });
}
