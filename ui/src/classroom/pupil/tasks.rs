//! What is due, and how far the pupil has got.

use app::classroom::{Assignment, Counting, PupilResults, TaskResults};
use app::{Command, NewGame, Session};
use egui::{Ui, Vec2, vec2};
use game::assignment::Task;
use game::theory::Naming;

use crate::classroom::controls::{
    LARGE_TEXT_PX, LIST_MARGIN_PX, SMALL_TEXT_PX, field, line, note, strong, task_picture, tinted,
    warning,
};
use crate::dates::{due, today};
use crate::navigation::entered;
use crate::theme::palette;
use crate::widgets::{Button, button, heading, panel, scrolling};

const TOP_LINE_HEIGHT_PX: f32 = 38.0;
const TITLE_HEIGHT_PX: f32 = 24.0;
const CODE_WIDTH_PX: f32 = 170.0;
const TASK_HEIGHT_PX: f32 = 52.0;
const START_SIZE_PX: Vec2 = vec2(110.0, 40.0);
const SPACE_ABOVE_TEXT_PX: f32 = 7.0;
const TEXT_GAP_PX: f32 = 3.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session, is_at_home: bool, code: &mut String) {
    let (classroom, naming) = (&session.classroom, session.settings().naming);
    let Some(sign_in) = classroom.signed_in() else {
        return;
    };
    let (own, assignments) = (&sign_in.results, sign_in.assignments(today(ui)));
    let (mut is_code_given, mut chosen) = (false, None);
    let when_empty = match is_at_home {
        true => "Open the assignment file from your teacher, drop it here, or type a code.",
        false => "Nothing has been set yet. It will appear here by itself.",
    };
    ui.add_enabled_ui(sign_in.is_loaded(), |ui| {
        let code_entry = |ui: &mut Ui| {
            let go = button(ui, "Go");
            entered(&field(ui, "Code from the board", code, CODE_WIDTH_PX)) || go
        };
        let title = |ui: &mut Ui| heading(ui, "Your tasks", TITLE_HEIGHT_PX);
        is_code_given = line(ui, TOP_LINE_HEIGHT_PX, code_entry, title);
        if classroom.out_of_reach().is_some() {
            let words = "The class folder is out of reach, so what you did earlier may not show.";
            warning(ui, words);
        }
        scrolling(ui, LIST_MARGIN_PX, |ui| {
            for assignment in &assignments {
                if let Some(task) = panel(ui, "", |ui| card(ui, own, assignment, naming)) {
                    chosen = Some(NewGame::Task(task, Some(assignment.clone())));
                }
            }
            if assignments.is_empty() {
                note(ui, when_empty);
            }
        });
    });
    match (chosen, is_code_given.then(|| Task::from_code(code))) {
        (Some(game), _) => session.run(Command::Start(game)),
        (None, Some(Ok(task))) => {
            code.clear();
            session.run(Command::Start(NewGame::Task(task, None)));
        }
        (None, Some(Err(slip))) => session.classroom.fail(slip),
        (None, None) => {}
    }
}

/// Returns the task to start.
fn card(ui: &mut Ui, own: &PupilResults, assignment: &Assignment, naming: Naming) -> Option<Task> {
    let when = assignment.due.map(|it| due(Some(it), today(ui)));
    let when = |ui: &mut Ui| when.map(|it| tinted(ui, it, palette(ui).cool));
    let title = |ui: &mut Ui| strong(ui, &assignment.title, LARGE_TEXT_PX);
    line(ui, TITLE_HEIGHT_PX, when, title);
    if let Some(words) = own.mark(assignment, Counting::Best).not_done() {
        note(ui, words);
    }
    let (next, mut started) = (own.next_task(assignment), None);
    for task in &assignment.tasks {
        let results = own.at(assignment, task);
        if task_line(ui, task, &results, next == Some(task), naming) {
            started = Some(task.clone());
        }
    }
    started
}

/// Returns whether it was started.
fn task_line(ui: &mut Ui, task: &Task, own: &TaskResults, is_next: bool, naming: Naming) -> bool {
    let (colours, title) = (palette(ui), task.title(naming));
    let best = own.result(Counting::Best).filter(|it| it.mark.is_finished);
    let is_late = best.is_some_and(|it| own.is_late(it));
    let late = if is_late { ", late" } else { "" };
    let score = best.map_or(String::new(), |it| format!("{}%{late}", it.mark.percent()));
    let done = own.unfinished().map_or(0, |it| it.mark.done);
    let progress = format!("{done} of {} done", task.count);
    let (verb, status) = match best.map(|it| task.is_passed_by(&it.mark)) {
        _ if done > 0 => ("Continue", Some((progress, colours.accent))),
        Some(true) => ("Again", Some((format!("✓ Passed, {score}"), colours.good))),
        Some(false) => (
            "Try again",
            Some((format!("Best so far {score}"), colours.bad)),
        ),
        None => ("Start", None),
    };
    let action = |ui: &mut Ui| {
        let response = ui.add(
            Button::new(verb)
                .primary_if(is_next)
                .min_size(START_SIZE_PX),
        );
        let response =
            response.accessible_name(format!("{verb}: {title}, {}", task.activity.name()));
        if let Some((words, colour)) = status {
            tinted(ui, words, colour);
        }
        response.on_hover_text(task.activity.marking()).clicked()
    };
    line(ui, TASK_HEIGHT_PX, action, |ui| {
        task_picture(ui, task, TASK_HEIGHT_PX);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = TEXT_GAP_PX;
            ui.add_space(SPACE_ABOVE_TEXT_PX);
            strong(ui, &title, SMALL_TEXT_PX);
            note(ui, task.terms());
        })
    })
}
