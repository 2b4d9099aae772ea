//! What is due, late and done, and how far the pupil has got.

use app::classroom::{
    Assignment, Counting, Expectation, PupilResults, Section, TaskResults, WorkStatus,
};
use app::{Command, NewGame, Session};
use egui::{Color32, Ui, Vec2, vec2};
use game::assignment::Task;
use game::counted;
use game::theory::Naming;

use crate::classroom::controls::{
    LARGE_TEXT_PX, SMALL_TEXT_PX, SUBHEADING_HEIGHT_PX, field, flowing, from_right, growth,
    keep_words_whole, line, list, note, rest_or, strong, task_line, tinted, warning, whole_page,
};
use crate::dates::{due, today, with_weekday};
use crate::handheld::{is_narrow, is_touch, target};
use crate::navigation::entered;
use crate::theme::palette;
use crate::widgets::{Button, button, heading, panel};

const TOP_LINE_HEIGHT_PX: f32 = 38.0;
const TITLE_HEIGHT_PX: f32 = 24.0;
const CODE_WIDTH_PX: f32 = 210.0;
const TASK_HEIGHT_PX: f32 = 52.0;
const START_SIZE_PX: Vec2 = vec2(110.0, 40.0);
const WORDS_GAP_PX: f32 = 8.0;

pub(super) fn show(ui: &mut Ui, session: &mut Session, is_at_home: bool, code: &mut String) {
    whole_page(ui, |ui| contents(ui, session, is_at_home, code));
}

fn contents(ui: &mut Ui, session: &mut Session, is_at_home: bool, code: &mut String) {
    let (classroom, naming) = (&session.classroom, session.settings().naming);
    let Some(sign_in) = classroom.signed_in() else {
        return;
    };
    let (own, sections) = (
        &sign_in.results,
        sign_in.sections(session.platform.clock.now()),
    );
    let (mut is_code_given, mut chosen) = (false, None);
    let when_empty = match is_at_home {
        true if is_touch(ui) => "Open the link or the file from your teacher, or type a code.",
        true => "Open the assignment file from your teacher, drop it here, or type a code.",
        false => "Nothing has been set yet. It will appear here by itself.",
    };
    ui.add_enabled_ui(sign_in.is_loaded(), |ui| {
        is_code_given = top(ui, &sections, code);
        if classroom.out_of_reach().is_some() {
            let words = "The class folder is out of reach, so what you did earlier may not show.";
            warning(ui, words);
        }
        // Or a file that was opened too soon would seem to have done nothing.
        let next_opening = classroom
            .class()
            .and_then(|(_, class)| class.next_opening(today(ui)));
        if let Some(day) = next_opening.filter(|_| is_at_home) {
            note(
                ui,
                format!(
                    "Some of your work does not open until {}.",
                    with_weekday(day, today(ui))
                ),
            );
        }
        list(ui, |ui| {
            for Section {
                status,
                assignments,
            } in &sections
            {
                if let Some(status) = *status {
                    heading(ui, section_name(status), SUBHEADING_HEIGHT_PX);
                }
                for assignment in assignments {
                    if let Some(task) = panel(ui, "", |ui| card(ui, own, assignment, naming)) {
                        chosen = Some(NewGame::Task(task, Some(assignment.clone())));
                    }
                }
            }
            if sections.is_empty() {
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

/// The heading, and the field for a code from the board. Returns whether one was given.
fn top(ui: &mut Ui, sections: &[Section], code: &mut String) -> bool {
    let code_entry = |ui: &mut Ui| {
        let (go, width) = (button(ui, "Go"), rest_or(ui, CODE_WIDTH_PX));
        entered(&field(ui, "Code from the board", code, width)) || go
    };
    let height = target(ui, TOP_LINE_HEIGHT_PX);
    if is_narrow(ui) {
        ui.vertical_centered(|ui| heading(ui, "Your tasks", TITLE_HEIGHT_PX));
        return from_right(ui, height, code_entry);
    }
    line(ui, height, code_entry, |ui| {
        heading(ui, "Your tasks", TITLE_HEIGHT_PX);
        ui.add_space(WORDS_GAP_PX);
        note(ui, tally(sections));
    })
}

fn section_name(status: WorkStatus) -> &'static str {
    match status {
        WorkStatus::Due | WorkStatus::NotOpen => "Due",
        WorkStatus::Late => "Late",
        WorkStatus::Done => "Done",
        WorkStatus::NotExpected => "Excused",
    }
}

/// Such as "2 due · 1 late", where there is anything to count.
fn tally(sections: &[Section]) -> String {
    let count = |it: &Section| {
        let name = section_name(it.status?).to_lowercase();
        Some(format!("{} {name}", it.assignments.len()))
    };
    Vec::from_iter(sections.iter().filter_map(count)).join(" · ")
}

/// Returns the task to start.
fn card(ui: &mut Ui, own: &PupilResults, assignment: &Assignment, naming: Naming) -> Option<Task> {
    let (status, colours) = (own.status(assignment, today(ui)), palette(ui));
    let expectation = own.expectation(assignment);
    let terms = |ui: &mut Ui| {
        if let Some(day) = own.due(assignment) {
            let extended = matches!(expectation, Expectation::Extended(_));
            let words = due(Some(day), today(ui)) + if extended { " (extended)" } else { "" };
            let is_late = status == WorkStatus::Late;
            tinted(ui, words, if is_late { colours.bad } else { colours.cool });
            ui.add_space(WORDS_GAP_PX);
        }
        assignment
            .attempts_in_words()
            .map(|it| tinted(ui, it, colours.accent))
    };
    let title = |ui: &mut Ui| {
        keep_words_whole(ui);
        strong(ui, &assignment.title, LARGE_TEXT_PX)
    };
    if is_narrow(ui) {
        title(ui);
        flowing(ui, terms);
    } else {
        line(ui, TITLE_HEIGHT_PX, terms, title);
    }
    if !expectation.is_expected() {
        note(ui, "You need not do this one.");
        return None;
    }
    if !assignment.note.is_empty() {
        ui.label(&assignment.note);
    }
    let shows_marks = own.may_see_marks(assignment);
    if !shows_marks {
        note(
            ui,
            "You have one attempt, and see your marks once the whole test is done.",
        );
    }
    if let Some(words) = own.mark(assignment, Counting::Best).not_done() {
        note(ui, words);
    }
    let (next, mut started) = (own.next_task(assignment), None);
    for task in &assignment.tasks {
        let results = own.at(assignment, task);
        let standing = standing(ui, task, &results, shows_marks);
        if own_task(ui, task, &results, standing, next == Some(task), naming) {
            started = Some(task.clone());
        }
    }
    started
}

/// How far the pupil has got with a task.
struct Standing {
    /// What its button says.
    verb: &'static str,
    words: String,
    colour: Color32,
}

fn standing(ui: &Ui, task: &Task, own: &TaskResults, shows_marks: bool) -> Standing {
    let colours = palette(ui);
    let best = own.result(Counting::Best).filter(|it| it.mark.is_finished);
    let is_late = best.is_some_and(|it| own.is_late(it));
    let late = if is_late { ", late" } else { "" };
    let score = best.map_or(String::new(), |it| format!("{}%{late}", it.mark.percent()));
    let done = own.unfinished().map_or(0, |it| it.mark.done);
    let (verb, words, colour) = match best.map(|it| task.is_passed_by(&it.mark)) {
        _ if done > 0 => (
            "Continue",
            format!("{done} of {} done", task.count),
            colours.accent,
        ),
        Some(_) if !shows_marks => ("Again", "Answered".to_owned(), colours.cool),
        Some(true) => ("Again", format!("✓ Passed, {score}"), colours.good),
        Some(false) if own.can_start() => {
            ("Try again", format!("Best so far {score}"), colours.bad)
        }
        Some(false) => ("Try again", format!("Your mark: {score}"), colours.bad),
        None if own.can_start() => ("Start", String::new(), colours.text),
        None => (
            "Start",
            "No attempts left. Ask your teacher".to_owned(),
            colours.bad,
        ),
    };
    Standing {
        verb,
        words,
        colour,
    }
}

/// Returns whether it was started.
fn own_task(
    ui: &mut Ui,
    task: &Task,
    own: &TaskResults,
    standing: Standing,
    is_next: bool,
    naming: Naming,
) -> bool {
    let (
        Standing {
            verb,
            words,
            colour,
        },
        title,
    ) = (standing, task.title(naming));
    let action = |ui: &mut Ui| {
        let is_started = own.can_start() && {
            let mut size = START_SIZE_PX * growth(ui);
            if words.is_empty() {
                size.x = rest_or(ui, size.x);
            }
            let button = Button::new(verb).primary_if(is_next).min_size(size);
            let name = format!("{verb}: {title}, {}", task.activity.name());
            ui.add(button)
                .accessible_name(name)
                .on_hover_text(task.marking())
                .clicked()
        };
        if !words.is_empty() {
            tinted(ui, words, colour);
        }
        is_started
    };
    let left = own
        .attempts_left()
        .filter(|&left| left > 0 && own.is_done());
    let left = left.map(|it| format!(" · {} left", counted(it, "attempt")));
    let words = |ui: &mut Ui| {
        strong(ui, &title, SMALL_TEXT_PX);
        note(ui, task.terms() + &left.unwrap_or_default());
    };
    task_line(ui, task, TASK_HEIGHT_PX * growth(ui), words, action)
}
