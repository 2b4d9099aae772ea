//! The dialog that follows a worksheet being made.

use std::path::Path;
use std::time::Duration;

use app::worksheet::{FILE_NAMES, Press, Run};
use egui::{ProgressBar, Ui};

use crate::Shell;
use crate::classroom::material::row;
use crate::widgets::{Button, DefaultFocus, closing_button, dialog};

/// What each of the [`FILE_NAMES`] is.
const PURPOSES: [&str; 4] = [
    "Open the sheet",
    "Open the answer key",
    "Open the recording",
    "Open the answers as a table",
];

pub(super) fn show(
    ui: &Ui,
    press: &mut Press,
    shell: &mut dyn Shell,
    cannot_open: &mut Option<String>,
) {
    let stays = match press.run() {
        &Run::Working { done, count } => {
            ui.request_repaint_after(Duration::from_millis(50));
            dialog(ui.ctx(), "Recording", 420.0, |ui| working(ui, done, count))
        }
        Run::Finished(folder) => dialog(ui.ctx(), "Ready to print", 480.0, |ui| {
            finished(ui, folder, shell, cannot_open)
        }),
        Run::Failed(error) => dialog(ui.ctx(), "No worksheet", 480.0, |ui| {
            ui.colored_label(ui.visuals().error_fg_color, error.to_string());
            !closing_button(ui, "Done")
        }),
        _ => return,
    };
    if stays != Some(true) {
        *cannot_open = None;
        press.dismiss();
        ui.request_repaint();
    }
}

fn working(ui: &mut Ui, done: usize, count: usize) -> bool {
    let words = ui.label(format!("{done} of {count} questions"));
    let bar = ProgressBar::new(done as f32 / count as f32).corner_radius(3);
    ui.add(bar).labelled_by(words.id);
    let stop = ui.vertical_centered(|ui| ui.add(Button::new("Stop").key("Esc")));
    !stop.inner.default_focus().clicked()
}

fn finished(
    ui: &mut Ui,
    folder: &Path,
    shell: &mut dyn Shell,
    cannot_open: &mut Option<String>,
) -> bool {
    ui.label(format!("The files are in {}", folder.display()));
    let files = PURPOSES.into_iter().zip(FILE_NAMES);
    for (purpose, name) in files.chain([("Open the folder", "")]) {
        if row(ui, purpose, name) {
            let opened = shell.open_path(&folder.join(name));
            *cannot_open = opened.err().map(|it| format!("It would not open: {it}"));
        }
    }
    if let Some(problem) = cannot_open {
        ui.colored_label(ui.visuals().error_fg_color, &*problem);
    }
    !closing_button(ui, "Done")
}
