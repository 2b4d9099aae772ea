use app::classroom::{HAND_IN_EXTENSION, SaveState};
use app::{Command, Session, counted, file_stem};
use egui::{Frame, Margin, Panel, RichText, Ui};
use game::Kind;

use crate::classroom::parts::{button, line, main_button, note, warning};
use crate::theme::{bold, palette};
use crate::{Shell, Wanted};

/// The pupil's name across the bottom, for as long as they are at this computer.
pub(crate) fn name_bar(ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
    let Some(desk) = session.classroom.signed_in() else {
        return;
    };
    let (colours, name, keeping) = (
        palette(ui.ctx()),
        desk.pupil().name.clone(),
        desk.save_state(),
    );
    let standing = standing(session);
    let can_hand_in =
        standing.is_none() && matches!(keeping, SaveState::AtHome | SaveState::Unsent);
    let buttons = |ui: &mut Ui| {
        [
            button(ui, "Finish"),
            button(ui, "Not me"),
            can_hand_in && main_button(ui, "Hand in…"),
        ]
    };
    let words = |ui: &mut Ui| {
        ui.label(RichText::new(&name).font(bold(17.0)).color(colours.accent));
        match (&keeping, standing) {
            (SaveState::Unsaved(why), _) => warning(ui, format!("Not saved! {why}")),
            (_, Some(standing)) => drop(note(ui, standing)),
            (SaveState::Unsent, _) => warning(ui, "Kept here, to be sent later"),
            _ => {}
        }
    };
    let frame = Frame::new()
        .fill(colours.well)
        .inner_margin(Margin::symmetric(12, 0));
    let bar = Panel::bottom("name")
        .frame(frame)
        .exact_size(42.0)
        .resizable(false);
    let clicked = bar.show(ui, |ui| line(ui, 42.0, buttons, words)).inner;
    let file_name = format!("{}.{HAND_IN_EXTENSION}", file_stem(&name, "-"));
    let place = Wanted::Destination(&file_name).titled("Save the file for your teacher");
    if let Some(file) = place.one(ui, shell, clicked[2]) {
        session.classroom.hand_in(file);
    }
    match clicked {
        [true, ..] => session.run(Command::SignOut),
        [_, true, _] => session.run(Command::Disown),
        _ => {}
    }
}

/// How far along the task on the screen is.
fn standing(session: &Session) -> Option<String> {
    let (task, done) = session.classroom.signed_in()?.progress()?;
    let mut words = format!(
        "{done} of {} done",
        counted(task.count.into(), task.format.unit())
    );
    // A drill shows them on its own button.
    let game = session.game().filter(|it| it.kind() != Kind::Drill);
    if let Some(left) = game.and_then(|it| it.activity().replays_left()) {
        words += &format!("  ·  {} left", counted(left as usize, "replay"));
    }
    Some(words)
}
