//! One pupil's attempts, each of which can be voided or moved.

use app::classroom::{Assignment, Counting, Report, Row, Sitting};
use app::store::Id;
use egui::Ui;
use game::assignment::Task;

use super::Office;
use crate::classroom::names;
use crate::classroom::parts::{button_for, day, line, note, strong, tinted, warning};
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
            for (task, number) in assignment.tasks.iter().zip(1..) {
                strong(
                    ui,
                    format!(
                        "{number}  {}, {}",
                        task.title(office.naming),
                        task.format.name()
                    ),
                    15.0,
                );
                let is_at_it = |it: &&Sitting| it.mark.done > 0 && it.task.is_same_work(task);
                let sittings: Vec<_> = row.sittings.iter().filter(is_at_it).collect();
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
                }
                ui.separator();
            }
            !closing_button(ui, "Close")
        });
        stays == Some(true)
    }
}

fn describe(ui: &mut Ui, row: &Row, task: &Task, sitting: &Sitting, assignment: &Assignment) {
    let (colours, mark) = (palette(ui.ctx()), &sitting.mark);
    let (sign, colour) = match task.is_passed_by(mark) {
        _ if sitting.is_void => ("Void:", colours.muted),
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
        row.result(task, counting)
            .is_some_and(|it| it.id == sitting.id)
    };
    let is_late = assignment.due.is_some_and(|due| sitting.date() > due);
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
        [day(sitting.date())]
            .into_iter()
            .chain(tags)
            .collect::<Vec<_>>()
            .join(" · "),
    );
    if sitting.is_disowned {
        warning(ui, "Said “Not me”");
    }
}
