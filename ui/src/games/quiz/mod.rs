//! A quiz question: its prompt, its choices, the teams and the teacher's buttons.

mod layout;
mod list;
mod panel;
mod patterns;
mod piece_panel;
mod poster;
mod scoreboard;
mod standings;

use app::QuestionSet;
use egui::{Key, Rect, Ui};
use game::drill::ExerciseView;
use game::input::Action;
use game::quiz::{LIST_ROWS, Phase, Place, Quiz, View};

use super::choice_grid::HANDHELD_GAP_PX;
use super::projector::canvas;
use crate::games::context::PlayContext;
use crate::games::frame::{self, Guide};
use crate::games::keys::{numbered, read_keys};
use crate::handheld::{is_handheld, is_phone};
use crate::navigation::pressed;
use crate::pixels::{
    CENTRE, LEFT, RIGHT, WHOLE, fitted, framed, lettered, nth_span, part, wrapped,
};
use crate::theme::{bold, palette};
use crate::widgets::{Button, cells, control, describe};
use layout::{BUTTONS, Places};
pub(crate) use poster::poster;

const GUIDE: Guide<'_> = Guide {
    title: "Quiz",

    touch: "Tap Play, then Reveal, then Next. Tap a team to give it a point.",
    keyboard: "Space, Return, right or Page Down plays, then reveals, then goes on. R or Page Up \
        replays, K plays the key and S plays slowly. Left goes back a question. A team's \
        number gives it a point, and Backspace takes the last one back. At the end, T breaks \
        a tie and Q lists the questions, where a digit plays its row. F11 shrinks the window.",
    gamepad: "Fire plays, then reveals, then goes on. Left goes back. Start pauses. At the end, \
        Hint breaks a tie and Count lists the questions.",
    midi: "Play along as you like: the notes are not taken as answers.",
};

/// `sounding_step` is how far the latest passage has come.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    quiz: &Quiz,
    sounding_step: Option<usize>,
    next_questions: &QuestionSet,
) {
    let list = quiz.list(cx.naming, sounding_step);
    read_keys(ui, cx, |key| match key {
        'S' => Some(Action::ReplaySlowly),
        'Q' => Some(Action::Review),
        'T' => Some(Action::BreakTie),
        '0' if list.is_some() => Some(Action::ReplayPart(LIST_ROWS - 1)),
        _ if list.is_some() => numbered(key).map(Action::ReplayPart),
        _ => numbered(key).map(Action::GivePoint),
    });
    // These are what a presenter's clicker sends.
    for (key, input) in [(Key::PageDown, Action::Next), (Key::PageUp, Action::Replay)] {
        if pressed(ui, key) {
            cx.act(input);
        }
    }
    frame::show_bare(ui, cx, &GUIDE, |ui, cx| {
        let canvas = canvas(ui);
        if let Some(list) = &list {
            return list::show(ui, cx, &canvas, list);
        }
        let Some(view) = &quiz.view(cx.naming, sounding_step) else {
            return standings::show(ui, cx, &canvas, quiz, next_questions);
        };
        let places = Places::of(ui, &canvas, view, quiz.teams().scores().len());
        prompt(ui, view.prompt, view.place, places.prompt);
        match &view.piece {
            Some(piece) => piece_panel::show(ui, cx, view, piece, places.panel),
            None => panel::show(ui, view, places.panel),
        }
        if view.names_choices() {
            choices(ui, cx, &view.exercise, places.choice_rows, places.choices);
        }
        scoreboard::show(ui, cx, quiz, places.teams);
        buttons(ui, cx, view, places.buttons);
    });
}

fn prompt(ui: &mut Ui, prompt: &str, place: Place, room: Rect) {
    let colours = palette(ui);
    let [left, right] = [[0.0, 0.78], [0.8, 1.0]].map(|span| part(room, span, WHOLE));
    lettered(ui.painter(), prompt, left, LEFT, colours.accent);
    let short = match place {
        Place::Question { number, count } => format!("{number}/{count}"),
        Place::TieBreak { .. } => "Tie-break".to_owned(),
    };
    lettered(ui.painter(), &short, right, RIGHT, colours.muted);
    describe(ui, room, &format!("{place}. {prompt}"));
}

/// Once the answer is out, each can be clicked to hear what it would have sounded like.
fn choices(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    view: &ExerciseView<'_>,
    rows: usize,
    room: Rect,
) {
    let (colours, columns) = (palette(ui), view.choices.len().div_ceil(rows));
    let for_fingers = cells(room, view.choices.len(), rows, HANDHELD_GAP_PX);
    for (index, &item) in view.choices.iter().enumerate() {
        let across = nth_span(index % columns, columns);
        let rect = match is_handheld(ui) {
            true => for_fingers[index],
            false => part(room, across, nth_span(index / columns, rows)).shrink(2.0),
        };
        let (edge, fill, ink, tick) = match view.revealed {
            Some(_) if view.is_right(item) => (colours.good, colours.good, colours.on_ink, "✓ "),
            Some(_) => (colours.outline, colours.ground, colours.muted, ""),
            None => (colours.outline, colours.raised, colours.text, ""),
        };
        framed(ui.painter(), rect, 3.0, edge, fill);
        let label = format!("{tick}{}", view.label(item));
        let middle = part(rect, [0.06, 0.94], [0.08, 0.92]);
        match is_phone(ui) {
            true => wrapped(ui.painter(), &label, middle, bold(20.0), CENTRE, ink),
            false => fitted(ui.painter(), &label, middle, CENTRE, ink),
        }
        if view.revealed.is_none() {
            describe(ui, rect, &format!("Choice: {}", view.name(item)));
        } else if control(ui, rect, &format!("Hear {}", view.name(item))).clicked() {
            cx.act(Action::Audition(index));
        }
    }
}

fn buttons(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>, places: [Rect; BUTTONS]) {
    let onward = match view.phase {
        Phase::Unheard => "Play",
        Phase::Heard => "Reveal",
        Phase::Revealed if view.is_last => "Finish",
        Phase::Revealed => "Next",
    };
    let buttons = [
        (Button::new("Previous"), Action::Previous),
        (Button::new("The key").key("K"), Action::ReplayContext),
        (Button::new("Slowly").key("S"), Action::ReplaySlowly),
        (Button::new("Replay").key("R"), Action::Replay),
        (Button::new(onward).key("Space").primary(), Action::Next),
    ];
    for ((button, action), place) in buttons.into_iter().zip(places) {
        let shown = ui.add_enabled_ui(view.offers(action), |ui| button.show_at(ui, place));
        if shown.inner.clicked() {
            cx.act(action);
        }
    }
}
