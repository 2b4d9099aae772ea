//! Hippo Teeth's menu and play screen.

mod case;
mod cover;
mod display;
mod figures;
mod hippo;
mod layout;
mod pulse;
mod singing;

use app::Session;
use egui::{Key, Ui};
use game::hippo_teeth::{Mode, View, VoiceLevel};
use game::input::Action;

pub(super) use cover::COVER;

use super::context::PlayContext;
use super::frame;
use super::item_names::ItemNames;
use super::keys::{numbered, read_keys};
use super::menu::{self, Row, TopicRow, has_cells, how_to_play, rhythm_row};
use cover::{GUIDE, RHYTHM_GUIDE, VOICE_GUIDE, rhythm_rules, rules, voice_rules};
use layout::Layout;

pub(super) fn menu(ui: &mut Ui, session: &mut Session, topic_row: &mut TopicRow) {
    let options = session.settings().games.hippo_teeth;
    let (records, is_rhythm) = (options.record_table(), has_cells(options.topic_level));
    let lines = match options.mode {
        Mode::ByVoice(level) => voice_rules(level),
        _ if is_rhythm => rhythm_rules(options.is_by_ear(), false),
        _ => rules(ui, options.is_by_ear(), false),
    };
    let about = match options.mode {
        Mode::ByVoice(_) => {
            "Each tooth has a note that you can reach. Sing, hum or whistle the worm's, and hold \
            it to spray. The notes move every five points. It needs a microphone."
        }
        Mode::Classic if is_rhythm => {
            "The spray works only on the beat, and the snare answers with the rhythm of each tooth \
            that you spray. Every fifth worm quickens the drums."
        }
        Mode::ByEar if is_rhythm => {
            "When the hi-hat stops, the hidden worm drums the rhythm of its tooth. Spray that tooth \
            on the beat. Every fifth worm quickens the drums."
        }
        Mode::Classic => {
            "You are the vet. Spray the worm before it eats a tooth away, and lure the tongue \
            aside when it is in the way. Every fifteenth worm brings a bonus stage."
        }
        Mode::ByEar => {
            "The worm hides, and plays the chord of its tooth. With a topic, the teeth are the \
            three sounds that you mix up most."
        }
    };
    menu::show(ui, session, &COVER, about, records, |ui, games| {
        let (options, speeds) = (&mut games.hippo_teeth, [(false, "Normal"), (true, "Slow")]);
        // It keeps the place of the row that it stands in for, so that Game stays under the pointer.
        match &mut options.mode {
            Mode::ByVoice(level) => {
                let levels = VoiceLevel::ALL.map(|it| (it, it.name()));
                Row("Level", Some(Key::F2)).cycle(ui, level, &levels);
            }
            Mode::Classic | Mode::ByEar => rhythm_row(ui, &mut options.topic_level),
        }
        let level = options.mode.voice_level().unwrap_or(VoiceLevel::EchoLeaps);
        let modes = [Mode::Classic, Mode::ByEar, Mode::ByVoice(level)].map(|it| (it, it.name()));
        Row("Game", Some(Key::F3)).cycle(ui, &mut options.mode, &modes);
        Row("Speed", Some(Key::F5)).cycle(ui, &mut options.slow, &speeds);
        if options.mode.voice_level().is_none() {
            topic_row.show(ui, COVER.kind, &mut options.topic_level);
        }
        how_to_play(ui, lines);
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View) {
    read_keys(ui, cx, |key| numbered(key).map(Action::Choose));
    let (guide, rules) = match view.pulse {
        _ if let Some(singing) = &view.singing => (VOICE_GUIDE, voice_rules(singing.level)),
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
        display::scene(ui, &scene, view, ItemNames::new(cx, view.tonic));
        display::status(&layout, view);
        if let Some(timing) = view.pulse.and_then(|it| it.timing) {
            pulse::gauge(ui, &layout, timing);
        }
        display::teeth(ui, cx, &scene, view);
        case::readouts(ui, cx, &layout, view);
        case::buttons(ui, cx, &layout, view);
        if view.is_over {
            display::result(ui, cx, &layout, view);
        } else if let Some(singing) = &view.singing {
            singing::request(ui, cx, &layout, singing);
        }
    });
}
