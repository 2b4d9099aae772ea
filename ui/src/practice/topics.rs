//! "Practise now", and a tile for each topic.

use std::sync::LazyLock;

use app::{Command, NewGame, Screen, Session, Slot, day_of};
use egui::{Rect, Ui, vec2};
use game::Kind;
use game::drill::{Recipe, example};
use game::learner::{Learner, Tally};
use game::topic::{Experience, Question, Topic};

use super::page::Page;
use crate::canvas::{Area, Canvas, area, nth_band};
use crate::dates;
use crate::notation::{Staff, paper};
use crate::pixels::{CENTRE, LEFT, RIGHT, WHOLE, fitted, framed, lettering, nth_span, part};
use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, describe, dialog, framed_control};

const HEIGHT_PX: f32 = 526.0;
const BANNER_HEIGHT_PX: f32 = 92.0;
const TILES_TOP_PX: f32 = BANNER_HEIGHT_PX + GAP_PX;
const START_BUTTON: Area = [16.0, 16.0, 230.0, 60.0];
const WORDS_LEFT_PX: f32 = 262.0;
/// The room at the banner's right for its lesser buttons.
const SIDE_WIDTH_PX: f32 = 184.0;
const SIDE_MARGIN_PX: f32 = 14.0;
const GAP_PX: f32 = 10.0;
const COLUMNS: usize = 4;

static EMBLEMS: LazyLock<Vec<Question>> = LazyLock::new(|| Topic::all().map(emblem).collect());

/// Returns the page to turn to.
pub(super) fn show(ui: &mut Ui, session: &mut Session) -> Option<Page> {
    let canvas = Canvas::widening(ui.painter(), ui.max_rect(), HEIGHT_PX, 776.0..=1060.0);
    let mut next = banner(ui, session, &canvas);
    let (rows, down) = (
        EMBLEMS.len().div_ceil(COLUMNS),
        [TILES_TOP_PX, HEIGHT_PX - TILES_TOP_PX],
    );
    for (index, emblem) in EMBLEMS.iter().enumerate() {
        let column = nth_band(canvas.across(), index % COLUMNS, COLUMNS, GAP_PX);
        let rect = canvas.rect(area(column, nth_band(down, index / COLUMNS, rows, GAP_PX)));
        if tile(ui, rect, emblem, session.progress.learner()) {
            next = Some(Page::Lesson(emblem.topic(), None));
        }
    }
    next
}

fn banner(ui: &mut Ui, session: &mut Session, canvas: &Canvas) -> Option<Page> {
    let (colours, width) = (palette(ui), canvas.width());
    let whole = [0.0, 0.0, width, BANNER_HEIGHT_PX];
    canvas.framed(whole, 3.0, colours.accent, colours.panel);
    let (learner, today) = (session.progress.learner(), day_of(dates::today(ui)));
    let answers = learner.days().next_back().filter(|&(day, _)| day == today);
    let so_far = |Tally { right, asked }| format!("Today: {right} of {asked} right.");
    let standing = match (learner.streak(today), answers) {
        (0, _) => "A little every day is what works.".to_owned(),
        (days, None) => format!("Practise today to make it {} days in a row.", days + 1),
        (1, Some((_, tally))) => so_far(tally),
        (days, Some((_, tally))) => format!("{days} days in a row. {}", so_far(tally)),
    };
    let mut line = |text: &str, top, height, colour| {
        let rect = canvas.rect([
            WORDS_LEFT_PX,
            top,
            width - WORDS_LEFT_PX - SIDE_WIDTH_PX,
            height,
        ]);
        fitted(ui.painter(), text, rect, LEFT, colour);
        describe(ui, rect, text);
    };
    let promise = "Ten minutes, chosen for your ear.";
    line(promise, 22.0, 20.0, colours.text);
    line(&standing, 50.0, 17.0, colours.muted);

    let start = Button::new("Practise now").primary();
    let start = start.show_at(ui, canvas.rect(START_BUTTON));
    let left = width - SIDE_WIDTH_PX + SIDE_MARGIN_PX;
    let side = |top| [left, top, SIDE_WIDTH_PX - 2.0 * SIDE_MARGIN_PX, 32.0];
    let can_continue = session.unfinished(Slot::Own(Kind::Drill)).is_some();
    if can_continue && canvas.button(ui, Button::new("Continue drill"), side(12.0)) {
        session.run(Command::Open(Screen::Play(Slot::Own(Kind::Drill))));
    }
    let top = if can_continue { 49.0 } else { 30.0 };
    if canvas.button(ui, Button::new("Custom drill"), side(top)) {
        return Some(Page::Custom);
    }
    // Until the log is read, it is not known who is practising or how well they hear.
    if start.default_focus().clicked() && !session.progress.is_loading() {
        if session.progress.learner().experience().is_none() {
            return Some(Page::Placement);
        }
        session.run(Command::Start(NewGame::PractiseNow(Experience::default())));
    }
    None
}

/// Returns whether it was clicked.
fn tile(ui: &Ui, rect: Rect, emblem: &Question, learner: &Learner) -> bool {
    let topic = emblem.topic();
    let (colours, painter) = (palette(ui), ui.painter());
    let (current, levels) = (learner.level(topic), topic.level_count());
    let standing = match learner.tally(topic).asked {
        0 if topic.is_absolute_pitch() => "Optional".to_owned(),
        0 => "New".to_owned(),
        _ => learner.rating(topic).to_string(),
    };
    let summary = topic.summary();
    let response = framed_control(ui, rect, topic.name(), 2.0).on_hover_text(summary);
    let description = format!("{summary}. Level {current} of {levels}. {standing}.");
    ui.accesskit_node_builder(response.id, |node| node.set_description(description));
    let inner = rect.shrink(rect.height() * 0.06);
    let [title, sheet] = [[0.0, 0.16], [0.2, 0.82]].map(|down| part(inner, WHOLE, down));
    fitted(painter, topic.name(), title, CENTRE, colours.text);
    paper(painter, sheet, colours.well);
    let music = sheet.shrink2(vec2(9.0, 5.0));
    Staff::new(ui, emblem, music, sheet.height() / 10.0).paint(painter, None);

    let pips = part(inner, [0.0, 0.62], [0.9, 0.98]);
    for level in 1..=levels {
        let pip = part(pips, nth_span(usize::from(level - 1), levels.into()), WHOLE);
        let (edge, fill) = match learner.has_passed(topic, level) {
            true => (colours.good, colours.good),
            false if level == current => (colours.accent, colours.well),
            false => (colours.outline, colours.well),
        };
        framed(painter, pip.with_max_x(pip.right() - 2.0), 1.0, edge, fill);
    }
    let corner = part(inner, [0.64, 1.0], [0.86, 1.01]);
    lettering(painter, &standing, corner, RIGHT, colours.accent);
    response.clicked()
}

/// The lesson's first examples on one staff, which four-part chords fit without their lower voices.
fn emblem(topic: Topic) -> Question {
    let items = Recipe::custom(topic).choices();
    let is_long = example(&items[..1]).steps.len() > 2;
    let count = if is_long { 1 } else { items.len().min(3) };
    let mut question = example(&items[..count]);
    for step in &mut question.steps {
        step.pitches.retain(|pitch| pitch.staff_steps() >= -1);
    }
    question
}

/// Asks "new, some or trained?", and starts the first session.
pub(super) fn placement(ui: &Ui, session: &mut Session) -> Option<Page> {
    let chosen = dialog(ui, "Where do you start?", 500.0, |ui| {
        ui.label("How much ear training have you had? This only sets the first questions; your answers decide the rest.");
        let mut chosen = None;
        for experience in Experience::ALL {
            let (name, meaning) = match experience {
                Experience::New => ("New", "I have never trained my ear."),
                Experience::Some => ("Some", "I play or sing, and know major from minor."),
                Experience::Trained => ("Trained", "I can name most intervals and chords."),
            };
            ui.horizontal(|ui| {
                let button = ui.add(Button::new(name).min_size(vec2(110.0, 42.0)));
                ui.weak(meaning);
                if button.default_focus().clicked() {
                    chosen = Some(experience);
                }
            });
        }
        chosen
    });
    if let Some(Some(experience)) = chosen {
        session.run(Command::Start(NewGame::PractiseNow(experience)));
    }
    (chosen != Some(None)).then_some(Page::Topics)
}
