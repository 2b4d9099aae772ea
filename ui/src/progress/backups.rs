//! Backup, restore and export, and what the files have to report.

use app::counted;
use app::progress::{Deleted, Error, Outcome, Progress};
use egui::{Context, RichText, Sides, Ui, vec2};

use crate::dates::today;
use crate::theme::palette;
use crate::widgets::{Button, closing_button, dialog, progress_dialog};
use crate::{FileDialog, Shell, Wanted};

/// Damaged files that are named; the commands name them all.
const MOST_NAMED: usize = 20;

#[derive(Default, PartialEq)]
pub(super) enum Backups {
    #[default]
    Closed,
    Menu,
    /// A job is under way.
    Working,
    Damage,
}

impl Backups {
    pub(super) fn open(&mut self) {
        *self = Self::Menu;
    }

    pub(super) fn damage_notice(&mut self, ui: &mut Ui, progress: &Progress) {
        let lines: u64 = progress.damage().map(|damage| damage.lines()).sum();
        if lines == 0 {
            return;
        }
        let lines = counted(lines as usize, "damaged line");
        let text = RichText::new(format!("Skipped {lines} in your files. The rest is here."));
        let text = text.color(palette(ui.ctx()).bad);
        let details = |ui: &mut Ui| ui.add(Button::new("Details")).clicked();
        if Sides::new()
            .height(34.0)
            .show(ui, |ui| ui.label(text), details)
            .1
        {
            *self = Self::Damage;
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, progress: &mut Progress, shell: &mut dyn Shell) {
        if let Some(outcome) = progress.outcome.take() {
            *self = report(ctx, progress, outcome);
            return;
        }
        let next = match self {
            Self::Closed => return,
            Self::Menu => dialog(ctx, "Backup", 520.0, |ui| menu(ui, progress, shell)),
            Self::Working => (progress.work())
                .filter(|(phase, share)| progress_dialog(ctx, phase.label(), *share))
                .map(|_| Self::Working),
            Self::Damage => dialog(ctx, "Damaged lines", 560.0, |ui| {
                ui.label("A crash can cut a line short. Saved answers are safe.");
                for damage in progress.damage().take(MOST_NAMED) {
                    ui.small(damage.to_string());
                }
                if closing_button(ui, "Close") {
                    Self::Closed
                } else {
                    Self::Damage
                }
            }),
        };
        *self = next.unwrap_or_default();
    }
}

fn menu(ui: &mut Ui, progress: &mut Progress, shell: &mut dyn Shell) -> Backups {
    let date = today(ui);
    let [backup, answers] = [
        format!("chordcentration-{date}.json"),
        format!("answers-{date}.csv"),
    ];
    let mut offer = |name: &str, dialog: FileDialog<'_>, what: &str| {
        let row = ui.horizontal(|ui| {
            let button = ui.add(Button::new(name).min_size(vec2(140.0, 44.0)));
            ui.add(egui::Label::new(what).wrap());
            button.clicked()
        });
        dialog.one(ui, shell, row.inner)
    };
    let what = "Every profile, the Hall of Fame, your settings, patches and homework, in one file.";
    if let Some(file) = offer(
        "Back up",
        Wanted::Destination(&backup).titled("Back up"),
        what,
    ) {
        progress.back_up(file);
    }
    let what = "Adds a backup's answers and patches to those here, and brings back its settings.";
    if let Some(file) = offer(
        "Restore",
        Wanted::File(&["json"]).titled("Restore a backup"),
        what,
    ) {
        progress.restore(file, Deleted::LeaveOut);
    }
    let what = "Each of your answers as a row, for a spreadsheet.";
    if let Some(file) = offer(
        "Export CSV",
        Wanted::Destination(&answers).titled("Export"),
        what,
    ) {
        progress.export(file);
    }
    match closing_button(ui, "Close") {
        true => Backups::Closed,
        false if progress.work().is_some() => Backups::Working,
        false => Backups::Menu,
    }
}

/// The outcome goes back to `progress` for as long as it is shown.
fn report(ctx: &Context, progress: &mut Progress, outcome: Result<Outcome, Error>) -> Backups {
    let (title, words) = match &outcome {
        Ok(outcome) => ("Done", outcome.to_string()),
        Err(error) => ("That did not work", error.to_string()),
    };
    let stays = dialog(ctx, title, 440.0, |ui| {
        ui.vertical_centered(|ui| ui.label(words));
        let bring_back = |ui: &mut Ui| ui.add(Button::new("Bring back deleted profiles")).clicked();
        if let Ok(Outcome::Restored { file, restored }) = &outcome
            && !restored.left_out.is_empty()
            && ui.vertical_centered(bring_back).inner
        {
            progress.restore(file.clone(), Deleted::BringBack);
            return false;
        }
        !closing_button(ui, "Close")
    });
    progress.outcome = Some(outcome).filter(|_| stays == Some(true));
    match progress.work() {
        Some(_) => Backups::Working,
        None => Backups::Closed,
    }
}
