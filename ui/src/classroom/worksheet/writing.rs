//! The dialog that follows a worksheet being made.

use std::time::Duration;

use app::classroom::worksheet::{Error, FILE_NAMES, WorksheetJobs};
use app::platform::Location;
use egui::{ProgressBar, Ui};

use crate::Shell;
use crate::classroom::question_picker::row;
use crate::widgets::{Button, DefaultFocus, closing_button, dialog};

const PROGRESS_WIDTH: f32 = 420.0;
const RESULT_WIDTH: f32 = 480.0;
/// What each of the [`FILE_NAMES`] is.
const PURPOSES: [&str; 4] = [
    "Open the sheet",
    "Open the answer key",
    "Open the recording",
    "Open the answers as a table",
];

#[derive(Default)]
pub(super) struct WritingDialog {
    pub(super) question_count: usize,
    written: Option<Result<Location, Error>>,
    cannot_open: Option<String>,
}

impl WritingDialog {
    pub(super) fn show(&mut self, ui: &Ui, jobs: &mut WorksheetJobs, shell: &mut dyn Shell) {
        self.written = jobs.writing.poll().or(self.written.take());
        let stays = match (jobs.writing.progress(), &self.written) {
            (Some(progress), _) => {
                ui.request_repaint_after(Duration::from_millis(50));
                let done = progress.counts().0 as usize;
                dialog(ui, "Recording", PROGRESS_WIDTH, |ui| {
                    working(ui, done, self.question_count)
                })
            }
            (_, Some(Ok(folder))) => dialog(ui, "Ready to print", RESULT_WIDTH, |ui| {
                finished(ui, folder, shell, &mut self.cannot_open)
            }),
            (_, Some(Err(error))) => dialog(ui, "No worksheet", RESULT_WIDTH, |ui| {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                !closing_button(ui, "Done")
            }),
            (None, None) => return,
        };
        if stays != Some(true) {
            *self = Self::default();
            jobs.stop_writing();
            ui.request_repaint();
        }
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
    folder: &Location,
    shell: &mut dyn Shell,
    cannot_open: &mut Option<String>,
) -> bool {
    ui.label(format!("The files are in {folder}"));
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
