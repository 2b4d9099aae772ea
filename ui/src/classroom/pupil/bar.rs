use app::classroom::{HAND_IN_EXTENSION, Keeping, file_stem};
use app::{Game, Session, counted};
use egui::{Frame, Margin, Panel, RichText, Ui};

use crate::Shell;
use crate::classroom::parts::{button, line, main_button, note, warning};
use crate::theme::{bold, palette};

/// The pupil's name across the bottom, for as long as they are at this computer.
pub(crate) fn name_bar(ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
    let Some(desk) = session.classroom().desk() else {
        return;
    };
    let (colours, name, keeping) = (palette(ui.ctx()), desk.pupil().name.clone(), desk.keeping());
    let standing = standing(session);
    let can_hand_in = standing.is_none() && matches!(keeping, Keeping::AtHome | Keeping::Unsent);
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
            (Keeping::Unsaved(why), _) => warning(ui, format!("Not saved! {why}")),
            (_, Some(standing)) => drop(note(ui, standing)),
            (Keeping::Unsent, _) => warning(ui, "Kept here, to be sent later"),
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
    match bar.show(ui, |ui| line(ui, 42.0, buttons, words)).inner {
        [true, ..] => session.leave_desk(),
        [_, true, _] => session.disown_desk(),
        [.., true] => {
            let file_name = format!("{}.{HAND_IN_EXTENSION}", file_stem(&name));
            if let Some(path) = shell.pick_destination("Save the file for your teacher", &file_name)
            {
                session.classroom_mut().hand_in(path);
            }
        }
        _ => {}
    }
}

/// How far along the task on the screen is.
fn standing(session: &Session) -> Option<String> {
    let (task, done) = session.classroom().desk()?.progress()?;
    let mut words = format!(
        "{done} of {} done",
        counted(task.count.into(), task.format.unit())
    );
    // A drill shows them on its own button.
    if let Some(left) = session
        .replays_left()
        .filter(|_| !matches!(session.game(), Some(Game::Drill(_))))
    {
        words += &format!("  ·  {} left", counted(left as usize, "replay"));
    }
    Some(words)
}
