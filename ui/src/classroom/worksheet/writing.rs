//! The dialog that follows a worksheet being made.

use app::ShellKind;
use app::classroom::worksheet::{Error, FILE_NAMES, WorksheetJobs};
use app::platform::Location;
use egui::Ui;

use crate::Shell;
use crate::classroom::controls::setting_row;
use crate::widgets::{Button, DefaultFocus, closable_dialog, dialog, problem, progress_bar};

const PROGRESS_WIDTH_PX: f32 = 420.0;
const RESULT_WIDTH_PX: f32 = 480.0;
/// What each of the [`FILE_NAMES`] is.
const PURPOSES: [&str; 6] = [
    "Open the sheet",
    "Open the answer key",
    "Open the recording",
    "Open the small one, to mail",
    "Open the answers as a table",
    "Open them as a score",
];

/// The same for a browser, by place among them, with those that most people want first.
const DOWNLOADS: [(usize, &str); 6] = [
    (0, "Download the sheet"),
    (1, "Download the answer key"),
    (3, "Download the recording"),
    (2, "Download it uncompressed"),
    (4, "Download the answers as a table"),
    (5, "Download them as a score"),
];

#[derive(Default)]
pub(super) struct WritingDialog {
    pub(super) question_count: usize,
    /// Those of the [`FILE_NAMES`] that are made.
    pub(super) files: &'static [&'static str],
    written: Option<Result<Location, Error>>,
    cannot_open: Option<String>,
}

impl WritingDialog {
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        jobs: &mut WorksheetJobs,
        shell_kind: ShellKind,
        shell: &mut dyn Shell,
    ) {
        self.written = jobs.writing.poll().or(self.written.take());
        let stays = match (jobs.writing.progress(), &self.written) {
            (Some(progress), _) => recording(ui, progress.counts().0 as usize, self.question_count),
            (_, Some(Ok(folder))) => {
                let files = |ui: &mut Ui| {
                    let (chosen, failure) = match shell_kind {
                        ShellKind::Browser => (downloads(ui, self.files), "It would not download"),
                        _ => (files(ui, folder, self.files), "It would not open"),
                    };
                    if let Some(name) = chosen {
                        let opened = shell.open_path(&folder.join(name));
                        self.cannot_open = opened.err().map(|it| format!("{failure}: {it}"));
                    }
                    self.cannot_open.iter().for_each(|it| problem(ui, it));
                };
                closable_dialog(ui, "Ready to print", RESULT_WIDTH_PX, "Done", files)
            }
            (_, Some(Err(error))) => {
                let why = |ui: &mut Ui| problem(ui, error);
                closable_dialog(ui, "No worksheet", RESULT_WIDTH_PX, "Done", why)
            }
            (None, None) => return,
        };
        if !stays {
            *self = Self::default();
            jobs.stop_writing();
            ui.request_repaint();
        }
    }
}

/// Returns whether to go on.
fn recording(ui: &Ui, done: usize, count: usize) -> bool {
    let is_stopped = dialog(ui, "Recording", PROGRESS_WIDTH_PX, |ui| {
        let words = format!("{done} of {count} questions");
        progress_bar(ui, &words, done as f32 / count as f32);
        let stop = ui.vertical_centered(|ui| ui.add(Button::new("Stop").key("Esc")));
        stop.inner.default_focus().clicked()
    });
    is_stopped == Some(false)
}

/// Returns the name of the file that was chosen, which is empty for the folder itself.
fn files(ui: &mut Ui, folder: &Location, names: &[&'static str]) -> Option<&'static str> {
    ui.label(format!("The files are in {folder}"));
    let files = PURPOSES.into_iter().zip(names.iter().copied());
    rows(ui, files.chain([("Open the folder", "")]))
}

fn downloads(ui: &mut Ui, names: &[&str]) -> Option<&'static str> {
    ui.label("Download what you need. The files are not kept once this is closed.");
    let files = DOWNLOADS.map(|(index, purpose)| (purpose, FILE_NAMES[index]));
    rows(ui, files.into_iter().filter(|it| names.contains(&it.1)))
}

fn rows<'a>(ui: &mut Ui, files: impl Iterator<Item = (&'a str, &'a str)>) -> Option<&'a str> {
    files.fold(None, |chosen, (purpose, name)| {
        chosen.or(setting_row(ui, purpose, name).then_some(name))
    })
}
