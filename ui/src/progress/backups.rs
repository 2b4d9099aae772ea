//! Backup, restore and export, and what the files have to report.

use app::progress::{Deleted, Outcome, Progress};
use app::{counted, iso_date, today};
use egui::{Context, RichText, Sides, Ui, vec2};

use crate::Shell;
use crate::theme::palette;
use crate::widgets::{Button, closing_button, dialog, progress_dialog};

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
        if let Some(outcome) = progress.outcome().cloned() {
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
    let mut offer = |name: &str, what: &str| {
        let row = ui.horizontal(|ui| {
            let clicked = ui
                .add(Button::new(name).min_size(vec2(140.0, 44.0)))
                .clicked();
            ui.add(egui::Label::new(what).wrap());
            clicked
        });
        row.inner
    };
    let date = iso_date(today());
    let mut next = Backups::Menu;
    if offer(
        "Back up",
        "Every profile, the Hall of Fame, your settings, patches and homework, in one file.",
    ) && let Some(file) =
        shell.pick_destination("Back up", &format!("chordcentration-{date}.json"))
    {
        progress.back_up(file);
        next = Backups::Working;
    }
    if offer(
        "Restore",
        "Adds a backup's answers and patches to those here, and brings back its settings.",
    ) && let Some(file) = shell.pick_file("Restore a backup", &["json"])
    {
        progress.restore(file, Deleted::LeaveOut);
        next = Backups::Working;
    }
    if offer(
        "Export CSV",
        "Each of your answers as a row, for a spreadsheet.",
    ) && let Some(file) = shell.pick_destination("Export", &format!("answers-{date}.csv"))
    {
        progress.export(file);
        next = Backups::Working;
    }
    if closing_button(ui, "Close") {
        Backups::Closed
    } else {
        next
    }
}

fn report(ctx: &Context, progress: &mut Progress, outcome: Outcome) -> Backups {
    let title = match outcome {
        Outcome::Failed(_) => "That did not work",
        _ => "Done",
    };
    let next = dialog(ctx, title, 440.0, |ui| {
        ui.vertical_centered(|ui| ui.label(outcome.to_string()));
        if let Outcome::Restored(restored) = outcome
            && !restored.left_out.is_empty()
            && ui
                .vertical_centered(|ui| ui.add(Button::new("Bring back deleted profiles")))
                .inner
                .clicked()
        {
            progress.dismiss_outcome();
            progress.restore(restored.file, Deleted::BringBack);
            return Some(Backups::Working);
        }
        (!closing_button(ui, "Close")).then_some(Backups::Closed)
    });
    next.flatten().unwrap_or_else(|| {
        progress.dismiss_outcome();
        Backups::Closed
    })
}
