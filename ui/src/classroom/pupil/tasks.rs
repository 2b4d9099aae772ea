//! What is due, and how far the pupil has got.

use app::classroom::{Assignment, Counting, SignIn};
use app::{Command, NewGame, Session};
use egui::{Ui, vec2};
use game::assignment::Task;
use game::theory::Naming;

use crate::classroom::art::thumbnail;
use crate::classroom::parts::{button, field, line, note, scrolling, strong, tinted, warning};
use crate::dates::{due, today};
use crate::navigation::entered;
use crate::theme::palette;
use crate::widgets::{Button, heading, panel};

pub(super) fn show(ui: &mut Ui, session: &mut Session, is_at_home: bool, code: &mut String) {
    let (room, naming) = (&session.classroom, session.settings().naming);
    let Some(desk) = room.signed_in() else { return };
    let assignments = desk.assignments(today(ui.ctx()));
    let (mut typed, mut chosen) = (None, None);
    ui.add_enabled_ui(desk.is_loaded(), |ui| {
        let code_entry = |ui: &mut Ui| {
            let go = button(ui, "Go");
            entered(&field(ui, "Code from the board", code, 170.0)) || go
        };
        if line(ui, 38.0, code_entry, |ui| drop(heading(ui, "Your tasks", 24.0))) {
            typed = Some(Task::from_code(code));
        }
        if room.out_of_reach().is_some() {
            warning(ui, "The class folder is out of reach, so what you did earlier may not show.");
        }
        scrolling(ui, |ui| {
            for assignment in &assignments {
                chosen = card(ui, desk, assignment, naming).map(|task| (assignment, task)).or(chosen);
            }
            if assignments.is_empty() {
                note(ui, match is_at_home {
                    true => "Open the assignment file from your teacher, drop it here, or type a code.",
                    false => "Nothing has been set yet. It will appear here by itself.",
                });
            }
        });
    });
    if let Some((assignment, task)) = chosen {
        session.run(Command::Start(NewGame::Task(
            task.clone(),
            Some(assignment.clone()),
        )));
    }
    match typed {
        Some(Ok(task)) => {
            code.clear();
            session.run(Command::Start(NewGame::Task(task.clone(), None)));
        }
        Some(Err(slip)) => session.classroom.fail(slip),
        None => {}
    }
}

/// Returns the task to start.
fn card<'a>(
    ui: &mut Ui,
    desk: &SignIn,
    assignment: &'a Assignment,
    naming: Naming,
) -> Option<&'a Task> {
    panel(ui, "", |ui| {
        let when = |ui: &mut Ui| {
            assignment
                .due
                .map(|it| tinted(ui, due(Some(it), today(ui.ctx())), palette(ui.ctx()).cool))
        };
        line(ui, 24.0, when, |ui| {
            strong(ui, &assignment.title, 19.0);
        });
        if let Some(words) = desk.row().standing(assignment, Counting::Best).not_done() {
            note(ui, words);
        }
        let is_untouched = |task: &&Task| {
            let mut attempts = desk.row().attempts(assignment, task);
            attempts.all(|it| !it.mark.is_finished)
        };
        let next = assignment.tasks.iter().find(is_untouched);
        let mut chosen = None;
        for task in &assignment.tasks {
            if row(ui, desk, assignment, task, next == Some(task), naming) {
                chosen = Some(task);
            }
        }
        chosen
    })
}

fn row(
    ui: &mut Ui,
    desk: &SignIn,
    assignment: &Assignment,
    task: &Task,
    is_next: bool,
    naming: Naming,
) -> bool {
    let (colours, title) = (palette(ui.ctx()), task.title(naming));
    let best = desk
        .row()
        .result(assignment, task, Counting::Best)
        .filter(|it| it.mark.is_finished);
    let is_late = best.is_some_and(|it| desk.row().is_late(assignment, task, it));
    let late = if is_late { ", late" } else { "" };
    let begun = desk
        .unfinished(assignment, task)
        .filter(|it| it.mark.done > 0);
    let (verb, status, colour) = match (begun, best.map(|it| &it.mark)) {
        (Some(it), _) => (
            "Continue",
            format!("{} of {} done", it.mark.done, task.count),
            colours.accent,
        ),
        (_, Some(mark)) if task.is_passed_by(mark) => (
            "Again",
            format!("✓ Passed, {}%{late}", mark.percent()),
            colours.good,
        ),
        (_, Some(mark)) => (
            "Try again",
            format!("Best so far {}%{late}", mark.percent()),
            colours.bad,
        ),
        (None, None) => ("Start", String::new(), colours.muted),
    };
    let action = |ui: &mut Ui| {
        let button = Button::new(verb).min_size(vec2(110.0, 40.0));
        let response = ui.add(if is_next { button.primary() } else { button });
        let response = response.accessible_name(format!("{verb}: {title}, {}", task.format.name()));
        if !status.is_empty() {
            tinted(ui, status, colour);
        }
        response.on_hover_text(task.format.marking()).clicked()
    };
    line(ui, 52.0, action, |ui| {
        let (_, rect) = ui.allocate_space(vec2(78.0, 52.0));
        thumbnail(ui.painter(), rect, task.format);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add_space(7.0);
            strong(ui, &title, 15.0);
            note(ui, task.terms());
        });
    })
}
