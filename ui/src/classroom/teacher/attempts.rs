//! One pupil's attempts, each of which can be seen, voided or moved, and their extension or excuse.

use app::classroom::{Assignment, Counting, Report, TaskAttempt, TaskResults};
use app::store::Id;
use egui::Ui;
use game::assignment::Task;

use super::allowance::AllowanceLine;
use super::context::Teacher;
use super::pupil_work::WorkDialog;
use crate::classroom::controls::{
    LIST_DIALOG_WIDTH_PX, SMALL_TEXT_PX, line, note, strong, tinted, toolbar, warning,
};
use crate::classroom::names;
use crate::dates::{today, with_weekday};
use crate::handheld::is_handheld;
use crate::theme::palette;
use crate::widgets::{button_for, closable_dialog};

const LINE_HEIGHT_PX: f32 = 34.0;

pub(super) struct AttemptsDialog {
    pupil: Id,
    /// An attempt whose pupil is being chosen, and what has been typed to find them.
    moving: Option<(TaskAttempt, String)>,
    seeing: Option<WorkDialog>,
    allowance: AllowanceLine,
}

impl AttemptsDialog {
    pub(super) fn of(pupil: Id) -> Self {
        let (moving, seeing, allowance) = Default::default();
        Self {
            pupil,
            moving,
            seeing,
            allowance,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        teacher: &mut Teacher<'_>,
        report: &Report,
        assignment: &Assignment,
    ) -> bool {
        let Some(own) = report.results.iter().find(|it| it.pupil.key == self.pupil) else {
            return false;
        };
        if let Some((attempt, search)) = &mut self.moving {
            let (pupils, question) = (teacher.class.pupils(), "Whose attempt was this?");
            let answer = names::pick(ui, "Move", question, pupils, search);
            if let Some(Some(to)) = answer {
                (teacher.classroom).move_attempt(attempt.clone(), self.pupil, to);
            }
            self.moving.take_if(|_| answer.is_some());
            return true;
        }
        if self.seeing.is_some() {
            self.seeing.take_if(|it| !it.show(ui, teacher.naming));
            return true;
        }
        closable_dialog(ui, &own.pupil.name, LIST_DIALOG_WIDTH_PX, "Close", |ui| {
            let mut all = teacher.class.assignments().iter();
            if let Some(set) = all.find(|it| it.assignment == *assignment) {
                self.allowance.show(ui, teacher, set, self.pupil);
                ui.separator();
            }
            for (task, number) in own.tasks_under(assignment).iter().zip(1..) {
                let (title, activity) = (task.title(teacher.naming), task.activity.name());
                strong(ui, format!("{number}  {title}, {activity}"), SMALL_TEXT_PX);
                let results = own.at(assignment, task);
                let attempts =
                    Vec::from_iter(results.attempts.iter().filter(|it| it.mark.done > 0));
                if attempts.is_empty() {
                    note(ui, "Not started");
                }
                for (&attempt, ordinal) in attempts.into_iter().zip(1..) {
                    let name = format!("attempt {ordinal} at task {number}");
                    let verb = if attempt.is_void { "Restore" } else { "Void" };
                    let buttons = |ui: &mut Ui| {
                        let [moves, voids] = ["Move…", verb].map(|it| button_for(ui, it, &name));
                        [
                            moves,
                            voids,
                            task.is_marked_by_note() && button_for(ui, "See", &name),
                        ]
                    };
                    let words = |ui: &mut Ui| describe(ui, &results, task, attempt);
                    match attempt_line(ui, buttons, words) {
                        [true, ..] => self.moving = Some((attempt.clone(), String::new())),
                        [_, true, _] => teacher.classroom.set_void(attempt.id, !attempt.is_void),
                        [.., true] => self.seeing = Some(WorkDialog::of(&own.pupil.name, attempt)),
                        _ => {}
                    }
                    self.ask_about(ui, teacher, attempt, &name);
                }
                if results.attempts_left() == Some(0) {
                    note(ui, "No attempts are left. Void one to give it back.");
                }
                ui.separator();
            }
        })
    }

    /// Asks what only the teacher can say: whose it is, or which assignment it was for.
    fn ask_about(&self, ui: &mut Ui, teacher: &mut Teacher<'_>, attempt: &TaskAttempt, name: &str) {
        if attempt.is_disputed() {
            let count = |ui: &mut Ui| button_for(ui, "Count it here", name);
            let words = "Said “Not me”, so it counts for nobody yet";
            if attempt_line(ui, count, |ui| warning(ui, words)) {
                (teacher.classroom).move_attempt(attempt.clone(), self.pupil, self.pupil);
            }
        }
        if let Some((rival, task)) = teacher.class.rival_credit(attempt) {
            let count = |ui: &mut Ui| button_for(ui, "Count it there", name);
            let words = format!("The hand-in also fits “{}”", rival.title);
            if attempt_line(ui, count, |ui| note(ui, words)) {
                teacher.classroom.credit_attempt(attempt.id, task.clone());
            }
        }
    }
}

fn attempt_line<R>(
    ui: &mut Ui,
    buttons: impl FnOnce(&mut Ui) -> R,
    words: impl FnOnce(&mut Ui),
) -> R {
    match is_handheld(ui) {
        true => toolbar(ui, buttons, words),
        false => line(ui, LINE_HEIGHT_PX, buttons, words),
    }
}

fn describe(ui: &mut Ui, results: &TaskResults, task: &Task, attempt: &TaskAttempt) {
    let (colours, mark) = (palette(ui), &attempt.mark);
    let (sign, colour) = match task.is_passed_by(mark) {
        _ if attempt.is_void => ("Void:", colours.muted),
        _ if attempt.is_disowned => ("?", colours.muted),
        _ if attempt.breach.is_some() => ("Not counted:", colours.muted),
        true => ("✓", colours.good),
        false if mark.is_finished => ("✗", colours.bad),
        false => ("Unfinished:", colours.text),
    };
    let (percent, right, out_of) = (mark.percent(), mark.right, mark.out_of);
    let unit = if task.is_marked_by_note() {
        "marks"
    } else {
        "right"
    };
    let score = format!("{sign} {percent}%, {right} of {out_of} {unit}");
    tinted(ui, score, colour);
    let mut words = with_weekday(attempt.date(), today(ui));
    words.extend(attempt.manner().map(|it| format!(" · {it}")));
    for (counting, tag) in [(Counting::First, " · first"), (Counting::Best, " · best")] {
        let result = results.result(counting);
        words.extend(result.filter(|it| it.id == attempt.id).map(|_| tag));
    }
    if let Some(breach) = attempt.breach.filter(|_| !attempt.is_void) {
        words += &format!(" · {breach}");
    } else if results.is_late(attempt) {
        words += " · late";
    }
    note(ui, words);
}
