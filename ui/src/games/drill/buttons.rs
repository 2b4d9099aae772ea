//! The ways to listen again, and the way on.

use egui::{Rect, Ui};
use game::drill::View;
use game::input::Action;
use game::piece::Form;

use super::layout::{DrillScreen, GAP_PX};
use crate::games::context::PlayContext;
use crate::widgets::{Button, Room, cells};

const REPLAY_WIDTH_PX: f32 = 120.0;
const ASIDE_WIDTH_PX: f32 = 126.0;
const ONWARD_WIDTH_PX: f32 = 144.0;

struct Tool {
    button: Button,
    action: Action,
    is_enabled: bool,
}

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &DrillScreen<'_>) {
    let (view, scale) = (screen.view, screen.scale);
    let tool = |button, action, is_enabled| Tool {
        button,
        action,
        is_enabled: is_enabled && view.offers.contains(&action),
    };
    let is_offered = |tool: &Tool| view.offers.contains(&tool.action);
    let [replay, others @ ..] = replays(view).map(|(action, key, name)| {
        let button = Button::new(name).key(key);
        tool(button, action, view.replays_left != Some(0))
    });
    let others = Vec::from_iter(others.into_iter().filter(is_offered));
    let asides = [
        tool(Button::new("I know these"), Action::SkipIntroductions, true),
        tool(Button::new("Erase"), Action::Erase, true),
    ];
    let aside = asides.into_iter().find(is_offered);
    let primary = |name| Button::new(name).primary().key("↵");
    let onward = match view.offers.contains(&Action::Submit) {
        true => tool(primary("Check"), Action::Submit, view.can_check),
        false => tool(primary("Next"), Action::Next, true),
    };
    let mut put = |tool: Tool, place: Rect| {
        let shown = ui.add_enabled_ui(tool.is_enabled, |ui| tool.button.show_at(ui, place));
        if shown.inner.clicked() {
            cx.act(tool.action);
        }
    };

    let Some(foot) = screen.foot else {
        let mut row = Room::new(screen.tools, GAP_PX * scale);
        for tool in Some(replay).filter(is_offered).into_iter().chain(others) {
            put(tool, row.left(REPLAY_WIDTH_PX * scale));
        }
        let places = [ONWARD_WIDTH_PX, ASIDE_WIDTH_PX].map(|width| row.right(width * scale));
        aside.into_iter().for_each(|it| put(it, places[1]));
        if is_offered(&onward) {
            put(onward, places[0]);
        }
        return;
    };
    // These two keep their places even when they do nothing, lest a second tap fall on another.
    let mut foot = Room::new(foot, GAP_PX);
    let third = (foot.rest.width() - 2.0 * GAP_PX) / 3.0;
    put(replay, foot.left(third));
    let places = cells(screen.tools, others.len(), 1, GAP_PX);
    (others.into_iter().zip(places)).for_each(|(tool, place)| put(tool, place));
    aside.into_iter().for_each(|it| put(it, foot.left(third)));
    put(onward, foot.rest);
}

/// Each way to listen again, with its key and its name.
fn replays(view: &View<'_>) -> [(Action, &'static str, String); 5] {
    let (exercise, slot) = (&view.exercise, view.slot);
    let whole = match view.replays_left {
        Some(left) => format!("Replay ({left})"),
        None => "Replay".to_owned(),
    };
    let is_relative = exercise.topic.is_relative();
    let is_played_twice = exercise.form == Some(Form::PlayedTwice);
    let context = match is_relative {
        _ if is_played_twice => "First time",
        true => "Cadence",
        false => "Middle C",
    };
    let part = match exercise.parts {
        _ if is_played_twice => "Second time".to_owned(),
        1 => "Question".to_owned(),
        _ => format!("Step {}", slot + 1),
    };
    let has_chords = exercise.revealed.is_some_and(|it| it.has_chords());
    let slowly = if has_chords { "Arpeggio" } else { "Slowly" };
    [
        (Action::Replay, "R", whole),
        (Action::ReplayContext, "K", context.to_owned()),
        (Action::ReplayPart(slot), "S", part),
        (Action::ReplaySlowly, "A", slowly.to_owned()),
        (Action::Compare, "H", "Compare".to_owned()),
    ]
}
