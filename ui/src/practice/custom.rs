//! Setting up a drill of one's own.

use app::{Command, NewGame, Session};
use dsp::TeachingVoice;
use egui::{Frame, Panel, ScrollArea, Slider, Ui, vec2};
use game::cue::USUAL_TEMPO_BPM;
use game::drill::{Options, Recipe};
use game::theory::{Mode, Naming};
use game::topic::{Item, Motion, Register, Topic};

use super::Page;
use crate::widgets::{Button, DefaultFocus, centred, choice, panel};

pub(super) fn show(ui: &mut Ui, session: &mut Session) -> Option<Page> {
    let naming = session.settings().naming;
    let mut options = session.settings().games.drill.clone();
    let foot = Panel::bottom("start")
        .frame(Frame::new())
        .exact_size(52.0)
        .resizable(false);
    let start = foot.show_separator_line(false).show(ui, |ui| {
        ui.add_space(8.0);
        let button = Button::new("Start").primary().min_size(vec2(240.0, 42.0));
        ui.vertical_centered(|ui| ui.add(button).default_focus().clicked())
            .inner
    });
    centred(ui, 1200.0, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            ui.columns_const(|[left, right]| {
                panel(left, "What", |ui| what(ui, &mut options.custom, naming));
                panel(right, "How", |ui| how(ui, &mut options, naming));
            });
        });
    });
    let recipe = options.custom.clone();
    session.change_settings(|settings| settings.games.drill = options);
    if start.inner {
        session.run(Command::Start(NewGame::Drill(recipe)));
    }
    None
}

fn what(ui: &mut Ui, recipe: &mut Recipe, naming: Naming) {
    let mut topic = recipe.topic;
    choice(
        ui,
        "Topic",
        &mut topic,
        Topic::all().map(|topic| (topic, topic.name())),
    );
    if topic != recipe.topic {
        let (voice, tempo_bpm) = (recipe.voice, recipe.tempo_bpm);
        *recipe = Recipe::custom(topic);
        (recipe.voice, recipe.tempo_bpm) = (voice, tempo_bpm);
    }
    let (chosen, mode) = (recipe.choices(), recipe.mode());
    let items = topic
        .items()
        .into_iter()
        .map(|item| (item, item.label_in(naming, mode)));
    if let Some(item) = switches(ui, "Items", items, |item| chosen.contains(item)) {
        recipe.toggle(item);
    }
}

fn how(ui: &mut Ui, options: &mut Options, naming: Naming) {
    let recipe = &mut options.custom;
    let topic = recipe.topic;
    if topic.is_relative() {
        let caption = if topic.has_key() {
            "Keys (none chosen means all)"
        } else {
            "Roots (none chosen means all)"
        };
        let tonics = (0..12).map(|tonic| (tonic, naming.pitch_class(tonic)));
        if let Some(tonic) = switches(ui, caption, tonics, |tonic| recipe.tonics.contains(tonic)) {
            let was_chosen = recipe
                .tonics
                .extract_if(.., |other| *other == tonic)
                .count()
                > 0;
            recipe.tonics.extend((!was_chosen).then_some(tonic));
        }
        choice(
            ui,
            "Range",
            &mut recipe.conditions.register,
            Register::ALL.map(|it| (it, it.name())),
        );
    }
    // Only what the topic's own levels vary is offered.
    let (levels, conditions) = (topic.levels(), &mut recipe.conditions);
    if levels.iter().any(|level| level.conditions.mode.is_some()) {
        let modes = [
            (None, "To suit the items"),
            (Some(Mode::Major), "Major"),
            (Some(Mode::Minor), "Minor"),
        ];
        choice(ui, "Mode", &mut conditions.mode, modes);
    }
    if levels
        .iter()
        .any(|level| level.conditions.motion != Motion::Up)
    {
        choice(
            ui,
            "Direction",
            &mut conditions.motion,
            Motion::ALL.map(|it| (it, it.name())),
        );
    }
    if levels.iter().any(|level| level.conditions.inversions) {
        choice(
            ui,
            "Voicing",
            &mut conditions.inversions,
            [(false, "Plain"), (true, "Spread or inverted")],
        );
    }
    if !topic.is_single_step() {
        choice(
            ui,
            "Steps",
            &mut conditions.length,
            (2..=Item::LONGEST_PHRASE).map(|it| (it, it.to_string())),
        );
    }
    if topic == Topic::KEYS {
        choice(
            ui,
            "Reference",
            &mut recipe.reference,
            [(true, "Middle C first"), (false, "None")],
        );
    }

    let voices = TeachingVoice::ALL.map(|voice| (Some(voice), voice.name()));
    choice(
        ui,
        "Voice",
        &mut recipe.voice,
        [(None, "Usual voice")].into_iter().chain(voices),
    );
    let caption = ui.weak("Tempo");
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = 110.0;
        if ui
            .add(Button::new("Usual tempo").selected(recipe.tempo_bpm.is_none()))
            .clicked()
        {
            recipe.tempo_bpm = None;
        }
        let mut tempo = recipe.tempo_bpm.unwrap_or(USUAL_TEMPO_BPM);
        let slider = Slider::new(&mut tempo, Recipe::TEMPOS_BPM)
            .integer()
            .suffix(" bpm");
        if ui.add(slider).labelled_by(caption.id).changed() {
            recipe.tempo_bpm = Some(tempo);
        }
    });
    choice(
        ui,
        "Questions in every drill",
        &mut options.questions,
        Options::LENGTHS.map(|it| (it, it.to_string())),
    );
}

/// A caption and a switch for each value. Returns the one that was clicked.
fn switches<T>(
    ui: &mut Ui,
    caption: &str,
    values: impl Iterator<Item = (T, String)>,
    is_on: impl Fn(&T) -> bool,
) -> Option<T> {
    ui.weak(caption);
    let row = ui.horizontal_wrapped(|ui| {
        let clicked = values
            .filter(|(value, name)| ui.add(Button::new(name).selected(is_on(value))).clicked());
        clicked.last().map(|(value, _)| value)
    });
    row.inner
}
