//! The drill: a question, its answers, and then the staff.

mod answers;
mod asking;
mod keyboard;
mod sheet;
mod summary;

use app::{Command, Slot};
use egui::{Align2, Ui, vec2};
use game::activity::Activity;
use game::drill::{Drill, Exercise, Phase, SESSION, Sounding};
use game::input::Action;
use game::theory::Naming;
use game::topic::Item;

use crate::games::context::PlayContext;
use crate::games::frame::{Guide, PlayFrame};
use crate::games::keys::read_keys;
use crate::pixels::{fitted, framed, part};
use crate::stage::Stage;
use crate::theme::palette;
use crate::widgets::{Button, describe};

const HEIGHT: f32 = 534.0;

const GUIDE: Guide<'_> = Guide {
    title: "Drill",
    lines: [""; 3],
    keyboard: "Type an answer's key, or use the arrows and Return. Return also checks and goes \
        on, and Backspace erases. R replays all, K the cadence and S one step. After answering, H \
        plays yours against the right one and A plays it a note at a time. P pauses.",
    gamepad: "Left and right go through the answers, up and down through the steps of a phrase. \
        Fire chooses, checks and goes on. Start pauses.",
    midi: "Play the answer back, in any octave. Chords may be in any voicing unless the position \
        is the question. Where there is no key, start on any note.",
};

/// What every part of the screen draws from.
struct View<'a> {
    drill: &'a Drill,
    exercise: &'a Exercise,
    stage: Stage,
    width: f32,
    naming: Naming,
    sounding: Option<Sounding>,
}

impl View<'_> {
    fn label(&self, item: Item) -> String {
        item.label_in(self.naming, self.exercise.question.key.mode)
    }

    fn name(&self, item: Item) -> String {
        item.full_name_in(self.naming, self.exercise.question.key.mode)
    }
}

pub(crate) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, frame: &mut PlayFrame, drill: &Drill) {
    let Some(exercise) = drill.exercise().filter(|_| drill.phase() != Phase::Over) else {
        return summary::show(ui, cx, drill);
    };
    let answer_keys = answers::keys(&exercise.choices);
    read_keys(ui, cx, |key| match key {
        'S' => Some(Action::ReplayPart(drill.slot())),
        'A' => Some(Action::ReplaySlowly),
        _ => answer_keys
            .iter()
            .position(|&it| it == Some(key))
            .map(Action::Choose),
    });
    let guide = Guide {
        title: exercise.question.topic().name(),
        ..GUIDE
    };
    frame.show_bare(ui, cx, &guide, |ui, cx| {
        let room = ui.available_rect_before_wrap().shrink(8.0);
        let width = (HEIGHT * room.aspect_ratio()).clamp(784.0, 1040.0);
        let view = View {
            drill,
            exercise,
            stage: Stage::fit(ui.painter(), room, vec2(width, HEIGHT)),
            width,
            naming: cx.session.settings().naming,
            sounding: cx
                .session
                .sound
                .listening()
                .step
                .and_then(|step| drill.sounding(step)),
        };
        status(ui, cx, &view);
        sheet::show(ui, cx, &view);
        tools(ui, cx, &view);
        answers::show(ui, cx, &view);
        keyboard::show(ui, cx, &view);
    });
}

/// How far along the drill is, and the switches for how to answer.
fn status(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    let (
        colours,
        View {
            drill,
            stage,
            width,
            ..
        },
    ) = (palette(ui.ctx()), view);
    let is_marked = drill.phase() == Phase::Marked;
    let place = match drill.length() {
        Some(length) => format!(
            "Question {} of {length}",
            drill.marked().len() + usize::from(!is_marked)
        ),
        None => format!(
            "{} min left",
            ((1.0 - drill.done()) * SESSION.as_secs_f32() / 60.0).ceil()
        ),
    };
    let total = drill.summary().total;
    let words = match total.asked {
        0 => place,
        asked => format!("{place}  ·  {} of {asked} right", total.right),
    };
    let line = stage.rect([0.0, 0.0, width - 340.0, 16.0]);
    fitted(
        ui.painter(),
        &words,
        line,
        Align2::LEFT_CENTER,
        colours.muted,
    );
    describe(ui, line, &words);
    let bar = stage.rect([0.0, 19.0, width - 340.0, 10.0]);
    framed(ui.painter(), bar, 1.5, colours.outline, colours.well);
    ui.painter().rect_filled(
        part(bar.shrink(2.0), [0.0, drill.done()], [0.0, 1.0]),
        0.0,
        colours.good,
    );

    let at = |index: f32| stage.rect([width - 326.0 + index * 110.0, 0.0, 106.0, 30.0]);
    let before = cx.session.settings().games.drill.habits;
    let mut habits = before;
    for (index, name, help, is_on) in [
        (
            0.0,
            "Try first",
            "An answer counts only once you check it",
            &mut habits.try_first,
        ),
        (
            1.0,
            "Auto next",
            "A right answer moves on by itself",
            &mut habits.move_on,
        ),
    ] {
        *is_on ^= Button::new(name)
            .selected(*is_on)
            .show_at(ui, at(index))
            .on_hover_text(help)
            .clicked();
    }
    if habits != before {
        cx.run(Command::SetHabits(habits));
    }
    // Set work is finished by answering it.
    if cx.play.slot != Slot::Classroom && Button::new("Finish").show_at(ui, at(2.0)).clicked() {
        cx.act(Action::Finish);
    }
}

/// The ways to listen again, and the way on.
fn tools(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    let View {
        drill,
        exercise,
        stage,
        width,
        ..
    } = view;
    let question = &exercise.question;
    let replay = drill
        .replays_left()
        .map_or("Replay".to_owned(), |left| format!("Replay ({left})"));
    let context = if question.topic().is_relative() {
        "Cadence"
    } else {
        "Middle C"
    };
    let step = format!("Step {}", drill.slot() + 1);
    let alone = if question.answer.len() > 1 {
        step.as_str()
    } else {
        "Question"
    };
    let is_meeting = matches!(drill.phase(), Phase::Meeting(_));
    let has_context = !is_meeting && !question.context.is_empty();
    let is_marked = drill.phase() == Phase::Marked;
    let missed = is_marked
        && drill
            .marked()
            .last()
            .is_some_and(|marked| !marked.is_right());
    let has_chords = question.steps.iter().any(|step| step.pitches.len() > 1);
    let listening = [
        (true, replay.as_str(), "R", Action::Replay),
        (has_context, context, "K", Action::ReplayContext),
        (has_context, alone, "S", Action::ReplayPart(drill.slot())),
        (
            is_marked,
            if has_chords { "Arpeggio" } else { "Slowly" },
            "A",
            Action::ReplaySlowly,
        ),
        (missed, "Compare", "H", Action::Compare),
    ];
    let at = |left: f32, width: f32| stage.rect([left, 284.0, width, 36.0]);
    for (index, (_, name, key, input)) in listening.into_iter().filter(|tool| tool.0).enumerate() {
        let button = |ui: &mut Ui| {
            Button::new(name)
                .key(key)
                .show_at(ui, at(index as f32 * 126.0, 120.0))
        };
        if ui
            .add_enabled_ui(drill.replays_left() != Some(0), button)
            .inner
            .clicked()
        {
            cx.act(input);
        }
    }

    let checks = drill.phase() == Phase::Asking && drill.needs_checking();
    let aside = match drill.unmet().count() {
        2.. if is_meeting => Some(("I know these", Action::SkipIntroductions)),
        _ => checks.then_some(("Erase", Action::Erase)),
    };
    if let Some((_, input)) = aside.filter(|(name, _)| {
        Button::new(*name)
            .show_at(ui, at(width - 276.0, 126.0))
            .clicked()
    }) {
        cx.act(input);
    }
    if checks || drill.phase() != Phase::Asking {
        let button = Button::new(if checks { "Check" } else { "Next" })
            .primary()
            .key("↵");
        let shown = ui.add_enabled_ui(!checks || drill.can_check(), |ui| {
            button.show_at(ui, at(width - 144.0, 144.0))
        });
        if shown.inner.clicked() {
            cx.act(if checks { Action::Submit } else { Action::Next });
        }
    }
}
