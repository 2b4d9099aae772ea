//! In place of the mix-ups, where nothing is chosen: how many bars were right, and the levels.

use app::{Command, NewGame, Session};
use egui::{RichText, Ui, vec2};
use game::counted;
use game::drill::Recipe;
use game::learner::Tally;
use game::topic::Topic;

use crate::handheld::{is_handheld, is_narrow, target};
use crate::widgets::{Button, cells, heading};

const GAP_PX: f32 = 5.0;
const BUTTON_HEIGHT_PX: f32 = 36.0;
const TWO_COLUMNS_PX: f32 = 480.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session, topic: Topic) {
    let learner = session.progress.learner();
    let Tally { right, asked } = learner.tally(topic);
    let (title, unit) = match topic {
        _ if topic.is_dictation() => ("Bars written", "bar"),
        _ if topic.is_single_step() => ("Answers", "answer"),
        _ => ("Bars performed", "bar"),
    };
    heading(ui, title, 16.0);
    let words = format!("{right} of {} had no fault.", counted(asked as usize, unit));
    ui.label(RichText::new(words).size(14.0));

    let (levels, current) = (topic.levels(), learner.level(topic));
    let has_two = !is_narrow(ui) && (ui.available_width() >= TWO_COLUMNS_PX || !is_handheld(ui));
    let rows = levels.len().div_ceil(1 + usize::from(has_two));
    let height = rows as f32 * (target(ui, BUTTON_HEIGHT_PX) + GAP_PX);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut chosen = None;
    for (level, place) in levels.iter().zip(cells(room, levels.len(), rows, GAP_PX)) {
        let number = level.number;
        let standing = match learner.has_passed(topic, number) {
            true => "✓ passed",
            false if number == current => "▶ next",
            false => "",
        };
        let button = Button::new(format!("{number}. {}", level.name)).value(standing);
        if button.show_at(ui, place).clicked() {
            chosen = Some(Recipe::from(level));
        }
    }
    if let Some(recipe) = chosen {
        session.run(Command::Start(NewGame::Drill(recipe)));
    }
}
