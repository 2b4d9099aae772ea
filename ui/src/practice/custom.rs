//! Setting up a drill of one's own.

use app::{Command, NewGame, Session};
use egui::{Frame, Panel, Slider, Ui, vec2};
use game::TopicLevel;
use game::cue::USUAL_TEMPO_BPM;
use game::drill::{Exercise, Options, Recipe};
use game::piece::Form;
use game::theory::{Mode, Naming};
use game::topic::{Conditions, Family, Item, Level, Motion, Register, Topic};

use crate::handheld::is_touch;
use crate::widgets::{
    Button, DefaultFocus, centred, choice, panel, scrolling, select, side_by_side, switches, voices,
};

const WIDEST_PX: f32 = 1200.0;
const FOOT_HEIGHT_PX: f32 = 52.0;
const TEMPO_STEP_BPM: f32 = 10.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let naming = session.settings().naming;
    let mut options = session.settings().games.drill.clone();
    let foot = Panel::bottom("start").frame(Frame::new());
    let foot = foot.exact_size(FOOT_HEIGHT_PX).resizable(false);
    let start = foot.show_separator_line(false).show(ui, |ui| {
        ui.add_space(8.0);
        let button = Button::new("Start").primary().min_size(vec2(240.0, 42.0));
        ui.vertical_centered(|ui| ui.add(button).default_focus().clicked())
            .inner
    });
    centred(ui, WIDEST_PX, |ui| {
        scrolling(ui, 0.0, |ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            side_by_side(ui, 2, |ui, column| match column {
                0 => panel(ui, "What", |ui| what(ui, &mut options.custom, naming)),
                _ => panel(ui, "How", |ui| how(ui, &mut options, naming)),
            });
        });
    });
    let recipe = options.custom.clone();
    session.change_settings(|settings| settings.games.drill = options);
    if start.inner {
        session.run(Command::Start(NewGame::Drill(recipe)));
    }
}

fn what(ui: &mut Ui, recipe: &mut Recipe, naming: Naming) {
    let mut topic = recipe.topic;
    for family in Family::ALL {
        choice(
            ui,
            family.name(),
            &mut topic,
            family.topics().map(|it| (it, it.name())),
        );
    }
    if topic != recipe.topic {
        recipe.change_topic(topic);
    }
    let (chosen, mode) = (recipe.choices(), recipe.mode());
    let labelled = |item: Item| (item, item.label_in(naming, mode));
    let items = topic.items().into_iter().map(labelled);
    ui.weak(match (recipe.most_choices(), recipe.form()) {
        (Some(most), _) => format!("Patterns to tell apart ({most} at most)"),
        (_, Some(Form::Sung(form))) if !form.is_tune() => "What to sing".into(),
        (_, Some(form)) if form.is_marked_by_note() && topic.has_key() => {
            "Notes of the tune".into()
        }
        (_, Some(form)) if form.is_marked_by_note() => "Beats that it is made of".into(),
        _ => "Items".into(),
    });
    let row = ui.horizontal_wrapped(|ui| switches(ui, items, |it| chosen.contains(it)));
    if let Some(item) = row.inner {
        recipe.toggle(item);
    }
}

fn how(ui: &mut Ui, options: &mut Options, naming: Naming) {
    let recipe = &mut options.custom;
    style(ui, recipe);
    if recipe.topic.is_relative() {
        ui.weak(match recipe.topic.has_key() {
            true if recipe.topic.is_sung() => "Keys, where they suit your voice",
            false if recipe.topic.is_sung() => "Notes to build on, where they suit your voice",
            true if recipe.topic.is_in_bars() => "Keys (none chosen means the level's)",
            true => "Keys (none chosen means all)",
            false => "Roots (none chosen means all)",
        });
        let tonics = (0..12).map(|tonic| (tonic, naming.pitch_class(tonic)));
        let row = |ui: &mut Ui| switches(ui, tonics, |it| recipe.tonics.contains(it));
        if let Some(tonic) = ui.horizontal_wrapped(row).inner {
            recipe.toggle_tonic(tonic);
        }
    }
    if recipe.topic.is_relative() && !recipe.topic.is_in_bars() {
        let registers = Register::ALL.map(|it| (it, it.name()));
        choice(ui, "Range", &mut recipe.conditions.register, registers);
    }
    conditions(ui, recipe.topic, &mut recipe.conditions);
    if let lengths @ [_, _, ..] = recipe.lengths() {
        let caption = if recipe.topic.is_in_bars() {
            "Bars"
        } else {
            "Steps"
        };
        let lengths = lengths.iter().copied().map(numbered);
        choice(ui, caption, &mut recipe.conditions.length, lengths);
    }
    if recipe.topic == Topic::KEYS {
        let references = [(true, "Middle C first"), (false, "None")];
        choice(ui, "Reference", &mut recipe.has_reference_c, references);
    }
    if !recipe.topic.is_drummed() {
        choice(ui, "Voice", &mut recipe.voice, voices());
    }
    let usual = recipe.topic.beats_per_minute(&recipe.conditions);
    tempo(
        ui,
        &mut recipe.tempo_bpm,
        usual.map_or(USUAL_TEMPO_BPM, f32::from),
    );
    let (count, counts) = (&mut options.questions, Options::LENGTHS.map(numbered));
    choice(ui, "Questions in every drill", count, counts);
    let own = options.custom.count_for(options.questions);
    if own != options.questions {
        ui.weak(format!("These take longer, so this drill has {own}."));
    }
}

/// Which level's kind of piece is asked.
fn style(ui: &mut Ui, recipe: &mut Recipe) {
    let Some(Level {
        topic, mut number, ..
    }) = recipe.style()
    else {
        return;
    };
    let levels = topic.levels().into_iter();
    let levels = levels.map(|it| (it.number, format!("{}  {}", it.number, it.name)));
    ui.weak("Kind of piece, as in level");
    if select(
        ui,
        "Kind of piece",
        ui.available_width(),
        &mut number,
        levels,
    ) {
        recipe.change_style(
            TopicLevel {
                topic,
                level: number,
            }
            .level(),
        );
    }
}

/// Only what the topic's own levels vary is offered.
fn conditions(ui: &mut Ui, topic: Topic, conditions: &mut Conditions) {
    if topic.varies(|it| it.mode) {
        let modes = [
            (None, "To suit the items"),
            (Some(Mode::Major), "Major"),
            (Some(Mode::Minor), "Minor"),
        ];
        choice(ui, "Mode", &mut conditions.mode, modes);
    }
    if topic.varies(|it| it.motion) {
        let motions = Motion::ALL.map(|it| (it, it.name()));
        choice(ui, "Direction", &mut conditions.motion, motions);
    }
    if topic.varies(|it| it.inversions) {
        let voicings = [(false, "Plain"), (true, "Spread or inverted")];
        choice(ui, "Voicing", &mut conditions.inversions, voicings);
    }
}

fn tempo(ui: &mut Ui, tempo_bpm: &mut Option<f32>, usual_bpm: f32) {
    let caption = ui.weak("Tempo");
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = 110.0;
        let usual = Button::new("Usual tempo").selected(tempo_bpm.is_none());
        if ui.add(usual).clicked() {
            *tempo_bpm = None;
        }
        let mut bpm = tempo_bpm.unwrap_or(usual_bpm);
        if is_touch(ui) {
            return tempo_steps(ui, tempo_bpm, bpm);
        }
        let slider = Slider::new(&mut bpm, Exercise::TEMPOS_BPM).integer();
        let slider = ui.add(slider.suffix(" bpm"));
        if slider.labelled_by(caption.id).changed() {
            *tempo_bpm = Some(bpm);
        }
    });
}

/// A slider would catch the finger that scrolls the page.
fn tempo_steps(ui: &mut Ui, tempo_bpm: &mut Option<f32>, bpm: f32) {
    let range = Exercise::TEMPOS_BPM;
    for (sign, name, step) in [("−", "Slower", -1.0), ("+", "Faster", 1.0)] {
        let stepped = ((bpm / TEMPO_STEP_BPM).round() + step) * TEMPO_STEP_BPM;
        let button = ui.add_enabled(range.contains(&stepped), Button::new(sign));
        if button.accessible_name(name).clicked() {
            *tempo_bpm = Some(stepped);
        }
    }
    ui.label(format!("{bpm:.0} bpm"));
}

fn numbered<T: Copy + ToString>(number: T) -> (T, String) {
    (number, number.to_string())
}
