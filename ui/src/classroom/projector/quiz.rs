//! A quiz question: its prompt, its choices, the teams and the teacher's buttons.

use egui::{Align2, Key, Rect, Ui};
use game::drill::{Exercise, Sounding};
use game::input::Action;
use game::quiz::{Phase, Quiz};
use game::theory::Naming;
use game::topic::Item;

use super::layout::{HEIGHT, stage};
use super::{podium, scoreboard, spotlight};
use crate::games::context::PlayContext;
use crate::games::frame::{Guide, PlayFrame};
use crate::games::keys::{numbered, read_keys};
use crate::navigation::pressed;
use crate::pixels::{fitted, framed, lettering, part};
use crate::stage::Stage;
use crate::theme::palette;
use crate::widgets::{Button, control, describe};

const GUIDE: Guide<'_> = Guide {
    title: "Quiz",
    lines: [""; 3],
    keyboard: "Space, Return, right or Page Down plays, then reveals, then goes on. R or Page Up \
        replays, K plays the key and S a note at a time. Left goes back a question. A team's \
        number gives it a point, and Backspace takes the last one back. F11 shrinks the window.",
    gamepad: "Fire plays, then reveals, then goes on. Left goes back. Start pauses.",
    midi: "Play along as you like: the notes are not taken as answers.",
};

/// What every part of the screen draws from.
pub(super) struct View<'a> {
    pub(super) exercise: &'a Exercise,
    pub(super) phase: Phase,
    pub(super) sounding: Option<Sounding>,
    pub(super) naming: Naming,
    stage: Stage,
    width: f32,
}

impl View<'_> {
    pub(super) fn label(&self, item: Item) -> String {
        item.label_in(self.naming, self.exercise.question.key.mode)
    }

    pub(super) fn name(&self, item: Item) -> String {
        item.full_name_in(self.naming, self.exercise.question.key.mode)
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        self.stage.rect([0.0, top, self.width, bottom - top])
    }
}

/// Returns whether another quiz is wanted.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    frame: &mut PlayFrame,
    quiz: &Quiz,
) -> bool {
    read_keys(ui, cx, |key| match key {
        'S' => Some(Action::ReplaySlowly),
        _ => numbered(key).map(Action::GivePoint),
    });
    // These are what a presenter's clicker sends.
    for (key, input) in [(Key::PageDown, Action::Next), (Key::PageUp, Action::Replay)] {
        if pressed(ui.ctx(), key) {
            cx.act(input);
        }
    }
    let mut again = false;
    frame.show_bare(ui, cx, &GUIDE, |ui, cx| {
        let Some((exercise, phase)) = quiz.question() else {
            again = standings(ui, cx, quiz);
            return;
        };
        let stage = stage(ui);
        let width = stage.width();
        let view = View {
            exercise,
            phase,
            sounding: (cx.session.sound.listening().step).and_then(|step| quiz.sounding(step)),
            naming: cx.session.settings().naming,
            stage,
            width,
        };
        let has_teams = quiz.teams().scores().len() > 0;
        let choices_end = if has_teams { 398.0 } else { 488.0 };
        let rows = choice_rows(exercise);
        let choices_top = choices_end - if rows == 1 { 60.0 } else { 88.0 };
        prompt(ui, &view, quiz.place());
        spotlight::show(ui, &view, view.band(56.0, choices_top - 8.0));
        choices(ui, cx, &view, view.band(choices_top, choices_end));
        if has_teams {
            scoreboard::show(ui, cx, quiz.teams(), view.band(406.0, 490.0));
        }
        buttons(ui, cx, &view, quiz.place());
    });
    again
}

/// Points can still be given here. Returns whether another quiz is wanted, which takes a click or
/// Tab: the key that has gone on from each question must not wipe the scores.
fn standings(ui: &mut Ui, cx: &mut PlayContext<'_>, quiz: &Quiz) -> bool {
    let (stage, teams) = (stage(ui), quiz.teams());
    let width = stage.width();
    podium::show(ui, &stage, width, &teams.standings());
    scoreboard::show(ui, cx, teams, stage.rect([0.0, 406.0, width, 84.0]));
    let place = stage.rect([0.0, 498.0, width * 0.16, 42.0]);
    if Button::new("Previous").show_at(ui, place).clicked() {
        cx.act(Action::Previous);
    }
    podium::buttons(ui, cx, &stage, width).clicked()
}

fn prompt(ui: &mut Ui, view: &View<'_>, (number, count): (usize, usize)) {
    let (colours, band) = (palette(ui.ctx()), view.band(0.0, 48.0));
    let prompt = view.exercise.question.topic().prompt();
    let [left, right] = [[0.0, 0.78], [0.8, 1.0]].map(|span| part(band, span, [0.0, 1.0]));
    lettering(
        ui.painter(),
        prompt,
        left,
        Align2::LEFT_CENTER,
        colours.accent,
    );
    let place = format!("{number}/{count}");
    lettering(
        ui.painter(),
        &place,
        right,
        Align2::RIGHT_CENTER,
        colours.muted,
    );
    describe(ui, band, &format!("Question {number} of {count}. {prompt}"));
}

fn choice_rows(exercise: &Exercise) -> usize {
    if exercise.choices.len() > 7 { 2 } else { 1 }
}

/// Once the answer is out, each can be clicked to hear what it would have sounded like.
fn choices(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>, room: Rect) {
    let (colours, exercise) = (palette(ui.ctx()), view.exercise);
    let rows = choice_rows(exercise);
    let columns = exercise.choices.len().div_ceil(rows);
    let is_revealed = view.phase == Phase::Revealed;
    for (index, &item) in exercise.choices.iter().enumerate() {
        let span =
            |place: usize, count: usize| [place, place + 1].map(|it| it as f32 / count as f32);
        let rect = part(
            room,
            span(index % columns, columns),
            span(index / columns, rows),
        );
        let rect = rect.shrink(2.0);
        let is_right = is_revealed && exercise.question.answer == [item];
        let (edge, fill, ink) = match (is_right, is_revealed) {
            (true, _) => (colours.good, colours.good, colours.on_ink),
            (_, true) => (colours.outline, colours.ground, colours.muted),
            _ => (colours.outline, colours.raised, colours.text),
        };
        framed(ui.painter(), rect, 3.0, edge, fill);
        let tick = if is_right { "✓ " } else { "" };
        let (label, words) = (view.label(item), part(rect, [0.06, 0.94], [0.08, 0.92]));
        let label = format!("{tick}{label}");
        fitted(ui.painter(), &label, words, Align2::CENTER_CENTER, ink);
        if !is_revealed {
            describe(ui, rect, &format!("Choice: {}", view.name(item)));
        } else if control(ui, rect, &format!("Hear {}", view.name(item))).clicked() {
            cx.act(Action::Audition(index));
        }
    }
}

fn buttons(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    view: &View<'_>,
    (number, count): (usize, usize),
) {
    let onward = match view.phase {
        Phase::Unheard => "Play",
        Phase::Heard => "Reveal",
        Phase::Revealed if number == count => "Finish",
        Phase::Revealed => "Next",
    };
    let has_context = !view.exercise.question.context.is_empty();
    let is_heard = view.phase > Phase::Unheard;
    let band = view.band(498.0, HEIGHT);
    let buttons = [
        (Button::new("Previous"), Action::Previous, number > 1),
        (
            Button::new("The key").key("K"),
            Action::ReplayContext,
            has_context,
        ),
        (Button::new("Slowly").key("S"), Action::ReplaySlowly, true),
        (Button::new("Replay").key("R"), Action::Replay, is_heard),
        (
            Button::new(onward).key("Space").primary(),
            Action::Next,
            true,
        ),
    ];
    let spans = [
        [0.0, 0.16],
        [0.17, 0.34],
        [0.35, 0.52],
        [0.53, 0.7],
        [0.71, 1.0],
    ];
    for ((button, input, is_enabled), span) in buttons.into_iter().zip(spans) {
        let place = part(band, span, [0.0, 1.0]);
        let response = ui.add_enabled_ui(is_enabled, |ui| button.show_at(ui, place));
        if response.inner.clicked() {
            cx.act(input);
        }
    }
}
