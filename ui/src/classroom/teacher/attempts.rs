//! One pupil's attempts, each of which can be voided or moved.

use app::classroom::{Assignment, Counting, Report, Row, Sitting};
use app::store::Id;
use egui::Ui;
use game::assignment::Task;

use super::Office;
use crate::classroom::names;
use crate::classroom::parts::{button_for, line, note, strong, tinted, warning};
use crate::dates::{today, with_weekday};
use crate::theme::palette;
use crate::widgets::{closing_button, dialog};

pub(super) struct Attempts {
    pupil: Id,
    moving: Option<Sitting>,
    search: String,
}

impl Attempts {
    pub(super) fn of(pupil: Id) -> Self {
        Self {
            pupil,
            moving: None,
            search: String::new(),
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        office: &mut Office<'_>,
        report: &Report,
        assignment: &Assignment,
    ) -> bool {
        let Some(row) = report.rows.iter().find(|row| row.pupil.key == self.pupil) else {
            return false;
        };
        if self.moving.is_some() {
            let (pupils, question) = (office.class.pupils(), "Whose attempt was this?");
            let answer = names::pick(ui.ctx(), "Move", question, pupils, &mut self.search);
            if let Some((sitting, to)) = self
                .moving
                .take_if(|_| answer.is_some())
                .zip(answer.flatten())
            {
                office.room.move_sitting(sitting, self.pupil, to);
            }
            return true;
        }
        let stays = dialog(ui.ctx(), &row.pupil.name, 640.0, |ui| {
            for (task, number) in row.tasks_under(assignment).iter().zip(1..) {
                strong(
                    ui,
                    format!(
                        "{number}  {}, {}",
                        task.title(office.naming),
                        task.format.name()
                    ),
                    15.0,
                );
                let sittings = row.sittings_at(assignment, task);
                let sittings: Vec<_> = sittings.filter(|it| it.mark.done > 0).collect();
                if sittings.is_empty() {
                    note(ui, "Not started");
                }
                for (sitting, attempt) in sittings.into_iter().zip(1..) {
                    let name = format!("attempt {attempt} at task {number}");
                    let verb = if sitting.is_void { "Restore" } else { "Void" };
                    let buttons = |ui: &mut Ui| ["Move…", verb].map(|it| button_for(ui, it, &name));
                    match line(ui, 34.0, buttons, |ui| {
                        describe(ui, row, task, sitting, assignment);
                    }) {
                        [true, _] => self.moving = Some(sitting.clone()),
                        [_, true] => office.room.set_void(sitting.id, !sitting.is_void),
                        _ => {}
                    }
                    settle(ui, office, row, sitting, &name);
                }
                ui.separator();
            }
            !closing_button(ui, "Close")
        });
        stays == Some(true)
    }
}

/// Asks what only the teacher can say of an attempt: whose it is, or which assignment it was for.
fn settle(ui: &mut Ui, office: &mut Office<'_>, row: &Row, sitting: &Sitting, name: &str) {
    if sitting.is_disputed() {
        let count = |ui: &mut Ui| button_for(ui, "Count it here", name);
        let words = "Said “Not me”, so it counts for nobody yet";
        if line(ui, 34.0, count, |ui| warning(ui, words)) {
            let pupil = row.pupil.key;
            office.room.move_sitting(sitting.clone(), pupil, pupil);
        }
    }
    if let Some((rival, task)) = office.class.rival_credit(sitting) {
        let count = |ui: &mut Ui| button_for(ui, "Count it there", name);
        let words = format!("The hand-in also fits “{}”", rival.title);
        if line(ui, 34.0, count, |ui| drop(note(ui, words))) {
            office.room.credit_sitting(sitting.id, task.clone());
        }
    }
}

fn describe(ui: &mut Ui, row: &Row, task: &Task, sitting: &Sitting, assignment: &Assignment) {
    let (colours, mark) = (palette(ui.ctx()), &sitting.mark);
    let (sign, colour) = match task.is_passed_by(mark) {
        _ if sitting.is_void => ("Void:", colours.muted),
        _ if sitting.is_disowned => ("?", colours.muted),
        true => ("✓", colours.good),
        false if mark.is_finished => ("✗", colours.bad),
        false => ("Unfinished:", colours.text),
    };
    tinted(
        ui,
        format!(
            "{sign} {}%, {} of {} right",
            mark.percent(),
            mark.right,
            mark.out_of
        ),
        colour,
    );
    let is = |counting| {
        row.result(assignment, task, counting)
            .is_some_and(|it| it.id == sitting.id)
    };
    let is_late = row.is_late(assignment, task, sitting);
    let tags = [
        (is(Counting::First), "first"),
        (is(Counting::Best), "best"),
        (is_late, "late"),
    ];
    let tags = tags
        .into_iter()
        .filter(|tag| tag.0)
        .map(|tag| tag.1.to_owned());
    note(
        ui,
        [with_weekday(sitting.date(), today(ui.ctx()))]
            .into_iter()
            .chain(tags)
            .collect::<Vec<_>>()
            .join(" · "),
    );
}
