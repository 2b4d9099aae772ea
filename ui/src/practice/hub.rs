//! "Practise now", and a tile for each topic.

use std::sync::LazyLock;

use app::{Command, NewGame, Screen, Session, Slot, today};
use egui::{Align2, Rect, Ui, vec2};
use game::Kind;
use game::drill::{Recipe, example};
use game::learner::Learner;
use game::topic::{Experience, Question, Topic};

use super::Page;
use crate::notation::{INK, Staff, paper};
use crate::pixels::{fitted, framed, lettering, part};
use crate::stage::Stage;
use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, control, describe, dialog};

const HEIGHT: f32 = 526.0;
const BANNER: f32 = 92.0;
const GAP: f32 = 10.0;
const COLUMNS: usize = 4;

static EMBLEMS: LazyLock<Vec<Question>> = LazyLock::new(|| Topic::all().map(emblem).collect());

/// Returns the page to turn to.
pub(super) fn show(ui: &mut Ui, session: &mut Session) -> Option<Page> {
    let room = ui.max_rect();
    let width = (HEIGHT * room.aspect_ratio()).clamp(776.0, 1060.0);
    let stage = Stage::fit(ui.painter(), room, vec2(width, HEIGHT));
    let mut next = banner(ui, session, &stage, width);

    let rows = Topic::all().len().div_ceil(COLUMNS);
    let stride = vec2(
        (width + GAP) / COLUMNS as f32,
        (HEIGHT - BANNER) / rows as f32,
    );
    for (index, topic) in Topic::all().enumerate() {
        let corner = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * stride;
        let area = [
            corner.x,
            BANNER + GAP + corner.y,
            stride.x - GAP,
            stride.y - GAP,
        ];
        if tile(
            ui,
            stage.rect(area),
            &EMBLEMS[index],
            session.progress.learner(),
        ) {
            next = Some(Page::Lesson(topic, None));
        }
    }
    next
}

fn banner(ui: &mut Ui, session: &mut Session, stage: &Stage, width: f32) -> Option<Page> {
    let colours = palette(ui.ctx());
    framed(
        ui.painter(),
        stage.rect([0.0, 0.0, width, BANNER]),
        3.0,
        colours.accent,
        colours.panel,
    );
    let learner = session.progress.learner();
    let answers = learner
        .days()
        .next_back()
        .filter(|&(day, _)| day == today());
    let standing = match (learner.streak(today()), answers) {
        (0, _) => "A little every day is what works.".to_owned(),
        (days, None) => format!("Practise today to make it {} days in a row.", days + 1),
        (1, Some((_, tally))) => format!("Today: {} of {} right.", tally.right, tally.asked),
        (days, Some((_, tally))) => format!(
            "{days} days in a row. Today: {} of {} right.",
            tally.right, tally.asked
        ),
    };
    let lines = [
        (
            "Ten minutes, chosen for your ear.",
            22.0,
            20.0,
            colours.text,
        ),
        (standing.as_str(), 50.0, 17.0, colours.muted),
    ];
    for (line, top, height, colour) in lines {
        let rect = stage.rect([262.0, top, width - 446.0, height]);
        fitted(ui.painter(), line, rect, Align2::LEFT_CENTER, colour);
        describe(ui, rect, line);
    }

    let start = Button::new("Practise now")
        .primary()
        .show_at(ui, stage.rect([16.0, 16.0, 230.0, 60.0]));
    let can_continue = session.unfinished(Slot::Own(Kind::Drill)).is_some();
    let side = |top| stage.rect([width - 170.0, top, 156.0, 32.0]);
    if can_continue
        && Button::new("Continue drill")
            .show_at(ui, side(12.0))
            .clicked()
    {
        session.run(Command::Open(Screen::Play(Slot::Own(Kind::Drill))));
    }
    if Button::new("Custom drill")
        .show_at(ui, side(if can_continue { 49.0 } else { 30.0 }))
        .clicked()
    {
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
    let (colours, painter) = (palette(ui.ctx()), ui.painter());
    let (current, levels) = (learner.level(topic), topic.level_count());
    let standing = match learner.tally(topic).asked {
        0 if topic.is_opt_in() => "Optional".to_owned(),
        0 => "New".to_owned(),
        _ => learner.rating(topic).to_string(),
    };
    let response = control(ui, rect, topic.name()).on_hover_text(topic.summary());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(format!(
            "{}. Level {current} of {levels}. {standing}.",
            topic.summary()
        ));
    });
    let edge = if response.hovered() {
        colours.accent
    } else {
        colours.outline
    };
    framed(painter, rect, 2.0, edge, colours.panel);
    let inner = rect.shrink(rect.height() * 0.06);
    fitted(
        painter,
        topic.name(),
        part(inner, [0.0, 1.0], [0.0, 0.16]),
        Align2::CENTER_CENTER,
        colours.text,
    );

    let sheet = part(inner, [0.0, 1.0], [0.2, 0.82]);
    paper(painter, sheet, colours.well);
    Staff::new(
        ui.ctx(),
        emblem,
        sheet.shrink2(vec2(9.0, 5.0)),
        sheet.height() / 10.0,
    )
    .paint(painter, INK, None);

    let pips = part(inner, [0.0, 0.62], [0.9, 0.98]);
    for level in 0..levels {
        let pip = part(
            pips,
            [level, level + 1].map(|edge| f32::from(edge) / f32::from(levels)),
            [0.0, 1.0],
        );
        let (edge, fill) = if learner.has_passed(topic, level + 1) {
            (colours.good, colours.good)
        } else if level + 1 == current {
            (colours.accent, colours.well)
        } else {
            (colours.outline, colours.well)
        };
        framed(painter, pip.with_max_x(pip.right() - 2.0), 1.0, edge, fill);
    }
    lettering(
        painter,
        &standing,
        part(inner, [0.64, 1.0], [0.86, 1.01]),
        Align2::RIGHT_CENTER,
        colours.accent,
    );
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
    let answers = [
        (Experience::New, "New", "I have never trained my ear."),
        (
            Experience::Some,
            "Some",
            "I play or sing, and know major from minor.",
        ),
        (
            Experience::Trained,
            "Trained",
            "I can name most intervals and chords.",
        ),
    ];
    let chosen = dialog(ui.ctx(), "Where do you start?", 500.0, |ui| {
        ui.label("How much ear training have you had? This only sets the first questions; your answers decide the rest.");
        let mut chosen = None;
        for (experience, name, meaning) in answers {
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
    (chosen != Some(None)).then_some(Page::Hub)
}
