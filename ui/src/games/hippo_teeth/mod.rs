//! Hippo Teeth's menu and play screen.

mod case;
mod cover;
mod display;
mod figures;
mod hippo;
mod layout;
mod pulse;

use app::Session;
use egui::{Key, Ui};
use game::hippo_teeth::View;
use game::input::Action;

pub(super) use cover::COVER;

use super::context::PlayContext;
use super::frame;
use super::keys::{numbered, read_keys};
use super::menu::{self, Row, TopicRow, by_ear_row, has_cells, how_to_play, rhythm_row};
use cover::{GUIDE, RHYTHM_GUIDE, rhythm_rules, rules};
use layout::Layout;

pub(super) fn menu(ui: &mut Ui, session: &mut Session, topic_row: &mut TopicRow) {
    let options = session.settings().games.hippo_teeth;
    let (records, is_rhythm) = (options.record_table(), has_cells(options.topic_level));
    let lines = match is_rhythm {
        true => rhythm_rules(options.by_ear, false),
        false => rules(ui, options.by_ear, false),
    };
    let about = match options.by_ear {
        false if is_rhythm => {
            "The spray works only on the beat, and the snare answers with the rhythm of each tooth \
            that you spray. Every fifth worm quickens the drums."
        }
        true if is_rhythm => {
            "When the hi-hat stops, the hidden worm drums the rhythm of its tooth. Spray that tooth \
            on the beat. Every fifth worm quickens the drums."
        }
        false => {
            "You are the vet. Spray the worm before it eats a tooth away, and lure the tongue \
            aside when it is in the way. Every fifteenth worm brings a bonus stage."
        }
        true => {
            "The worm hides, and plays the chord of its tooth. With a topic, the teeth are the \
            three sounds that you mix up most."
        }
    };
    menu::show(ui, session, &COVER, about, records, |ui, games| {
        let (options, speeds) = (&mut games.hippo_teeth, [(false, "Normal"), (true, "Slow")]);
        rhythm_row(ui, &mut options.topic_level);
        by_ear_row(ui, &mut options.by_ear);
        Row("Speed", Some(Key::F5)).cycle(ui, &mut options.slow, &speeds);
        topic_row.show(ui, COVER.kind, &mut options.topic_level);
        how_to_play(ui, lines);
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View) {
    read_keys(ui, cx, |key| numbered(key).map(Action::Choose));
    let (guide, rules) = match view.pulse {
        Some(_) => (
            RHYTHM_GUIDE,
            rhythm_rules(view.by_ear, view.worms_left.is_some()),
        ),
        None => (GUIDE, rules(ui, view.by_ear, view.worms_left.is_some())),
    };
    frame::show(ui, cx, &guide, rules, |ui, cx, room| {
        let layout = Layout::new(ui.painter(), room);
        let scene = layout.scene();
        case::shell(&layout);
        display::scene(ui, &scene, view);
        display::status(&layout, view);
        if let Some(timing) = view.pulse.and_then(|it| it.timing) {
            pulse::gauge(ui, &layout, timing);
        }
        display::teeth(ui, cx, &scene, view);
        case::readouts(ui, cx, &layout, view);
        case::buttons(ui, cx, &layout, view);
        if view.is_over {
            display::result(ui, cx, &layout, view);
        }
    });
}
