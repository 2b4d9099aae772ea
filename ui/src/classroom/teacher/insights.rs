//! Beside the marks: who has not started, and what the class confuses.

use std::collections::HashSet;

use app::classroom::{Assignment, Confusion, Report};
use app::counted;
use egui::{Ui, vec2};

use super::Office;
use crate::classroom::names;
use crate::classroom::parts::{line, note, strong, tinted};
use crate::dates::today;
use crate::pixels::part;
use crate::theme::palette;
use crate::widgets::{Button, panel};

const PAIRS_SHOWN: usize = 4;

pub(super) fn not_started(ui: &mut Ui, report: &Report, assignment: &Assignment) {
    let keys: HashSet<_> = report.not_started(assignment).map(|it| it.key).collect();
    let labels = names::labelled(ui.ctx(), report.rows.iter().map(|row| &row.pupil));
    let idle = labels.iter().filter(|(_, pupil)| keys.contains(&pupil.key));
    let idle: Vec<_> = idle.map(|(label, _)| label.as_str()).collect();
    panel(ui, "Not started", |ui| {
        if idle.is_empty() {
            tinted(ui, "✓ Everyone has begun", palette(ui.ctx()).good);
            return;
        }
        strong(
            ui,
            format!("{} of {}", idle.len(), counted(report.rows.len(), "pupil")),
            15.0,
        );
        note(ui, idle.join(", "));
    });
}

pub(super) fn confused(ui: &mut Ui, office: &mut Office<'_>, confusions: &[Confusion]) {
    let worst = &confusions[..confusions.len().min(PAIRS_SHOWN)];
    panel(ui, "Most confused", |ui| {
        let Some(first) = worst.first() else {
            note(ui, "No mix-ups so far.");
            return;
        };
        for confusion in worst {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let [one, other] = confusion.pair.map(|item| item.label(office.naming));
                let pupils = |ui: &mut Ui| drop(note(ui, counted(confusion.pupils, "pupil")));
                let [full, other_full] = confusion.pair.map(|item| item.full_name(office.naming));
                let help = format!(
                    "{full} and {other_full}, {}",
                    counted(confusion.times as usize, "time")
                );
                line(ui, 18.0, pupils, |ui| {
                    strong(ui, format!("{one} ↔ {other}"), 14.0).on_hover_text(help);
                });
                let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 6.0));
                let (colours, share) = (
                    palette(ui.ctx()),
                    confusion.pupils as f32 / first.pupils as f32,
                );
                ui.painter().rect_filled(bar, 1.0, colours.well);
                ui.painter()
                    .rect_filled(part(bar, [0.0, share], [0.0, 1.0]), 1.0, colours.bad);
            });
        }
        if ui
            .add(
                Button::new("Set these pairs")
                    .primary()
                    .min_size(vec2(ui.available_width(), 0.0)),
            )
            .clicked()
        {
            let title = format!("Tricky pairs, {}", today(ui.ctx()).strftime("%-d %b"));
            office.edit(
                Assignment::new(title, worst.iter().map(Confusion::task).collect()),
                None,
            );
        }
    });
}
