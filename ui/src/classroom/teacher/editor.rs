//! Building an assignment.

use app::classroom::{AssignmentEdit, TaskChange};
use egui::{DragValue, Ui, Vec2, vec2};
use game::assignment::Task;
use game::theory::Naming;
use game::topic::Topic;
use game::{Kind, counted};

use super::context::Teacher;
use crate::classroom::controls::{
    LIST_MARGIN_PX, TOOLBAR_HEIGHT_PX, field, line, note, select, task_picture, tinted, toolbar,
    warning,
};
use crate::dates::{today, with_weekday};
use crate::navigation::goes_back;
use crate::theme::palette;
use crate::widgets::{Button, button, button_for, centred, confirm, page_with, panel, scrolling};

const PAGE_WIDTH_PX: f32 = 960.0;
const DUE_DATE_SIZE_PX: Vec2 = vec2(160.0, 30.0);
/// Between the three lists of a task's first line.
const LIST_GAPS_PX: f32 = 20.0;
const TERMS_HEIGHT_PX: f32 = 30.0;
const LENGTH_SIZE_PX: Vec2 = vec2(124.0, 28.0);
const REPLAYS_WIDTH_PX: f32 = 140.0;
const PASS_WIDTH_PX: f32 = 130.0;

pub(super) struct EditorPage {
    pub(super) edit: AssignmentEdit,
    /// What its file said besides.
    note: Option<String>,
    /// The page stays until the folder has it, so that a failure loses no work.
    is_saving: bool,
    is_leaving: bool,
}

impl EditorPage {
    pub(super) fn new(edit: AssignmentEdit, note: Option<String>) -> Self {
        Self {
            edit,
            note,
            is_saving: false,
            is_leaving: false,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, teacher: &mut Teacher<'_>) -> bool {
        let was_saving = self.is_saving;
        self.is_saving &= teacher.classroom.is_busy();
        if was_saving && !self.is_saving && teacher.classroom.has_succeeded() {
            return false;
        }
        let (mut saves, mut discards, is_idle) = (false, None, !self.is_saving);
        let save = Button::new(match self.edit.replacing {
            Some(_) => "Save changes",
            None => "Set for the class",
        });
        let buttons = |ui: &mut Ui| saves = ui.add_enabled(is_idle, save.primary()).clicked();
        page_with(ui, "Assignment", buttons, |ui| {
            let form = |ui: &mut Ui| self.form(ui, teacher);
            centred(ui, PAGE_WIDTH_PX, |ui| scrolling(ui, LIST_MARGIN_PX, form));
            if self.is_leaving {
                discards = confirm(ui, "Leave?", "Your changes have not been saved.");
            }
        });
        let back = goes_back(ui);
        if saves {
            self.is_saving = true;
            teacher.classroom.assign(&self.edit);
        }
        self.is_leaving = discards.is_none() && (self.is_leaving || back);
        discards != Some(true) && (!back || self.edit.is_changed())
    }

    fn form(&mut self, ui: &mut Ui, teacher: &Teacher<'_>) {
        let edit = &mut self.edit;
        let past = edit.assignment.warning(today(ui));
        let mut title = std::mem::take(&mut edit.assignment.title);
        let title_field = |ui: &mut Ui| field(ui, "Title", &mut title, f32::INFINITY);
        toolbar(ui, |ui| due_date(ui, edit), title_field);
        edit.assignment.title = title;
        past.iter().chain(&self.note).for_each(|it| warning(ui, it));
        let (has_several, mut number) = (edit.assignment.tasks.len() > 1, 0);
        edit.assignment.tasks.retain_mut(|task| {
            number += 1;
            let name = format!("task {number}");
            let card = |ui: &mut Ui| {
                let remove = |ui: &mut Ui| has_several && button_for(ui, "Remove", &name);
                let is_removed = toolbar(ui, remove, |ui| what(ui, task, &name, teacher.naming));
                line(ui, TERMS_HEIGHT_PX, |_| {}, |ui| terms(ui, task, &name));
                !is_removed
            };
            ui.push_id(number, |ui| panel(ui, "", card)).inner
        });
        let added = edit.next_task().filter(|_| button(ui, "Add a task"));
        edit.assignment.tasks.extend(added);
        if (teacher.classroom.report()).is_some_and(|report| edit.restarts_work_in(report)) {
            let words = "Pupils have begun a task that you changed. They will start it afresh, \
                and their results so far move to “Codes and other work”.";
            warning(ui, words);
        }
    }
}

/// Laid out from the right.
fn due_date(ui: &mut Ui, edit: &mut AssignmentEdit) {
    let Some(date) = edit.assignment.due else {
        let usual = AssignmentEdit::usual_due_date(today(ui));
        return edit.assignment.due = button(ui, "Add a due date").then_some(usual);
    };
    let mut step = |ui: &mut Ui, text: &str, name: &str, days: Option<i8>| {
        let button = ui.add(Button::new(text)).accessible_name(name);
        match (button.on_hover_text(name).clicked(), days) {
            (false, _) => {}
            (true, Some(days)) => edit.move_due_date(days),
            (true, None) => edit.assignment.due = None,
        }
    };
    step(ui, "×", "No due date", None);
    step(ui, "+7", "A week later", Some(7));
    step(ui, "+", "A day later", Some(1));
    let (words, colour) = (with_weekday(date, today(ui)), palette(ui).cool);
    let label = |ui: &mut Ui| tinted(ui, format!("Due {words}"), colour);
    ui.add_sized(DUE_DATE_SIZE_PX, label);
    step(ui, "−", "A day sooner", Some(-1));
}

/// The topic, the level and how it is played.
fn what(ui: &mut Ui, task: &mut Task, name: &str, naming: Naming) {
    task_picture(ui, task, TOOLBAR_HEIGHT_PX);
    let tenth = (ui.available_width() - LIST_GAPS_PX) / 10.0;
    let [topic_width, level_width, format_width] = [3.1, 3.9, 3.0].map(|it| it * tenth);
    let label = |what| format!("{what} of {name}");

    let (mut topic, topics) = (task.topic, Topic::all().map(|it| (it, it.name())));
    if select(ui, &label("Topic"), topic_width, &mut topic, topics) {
        TaskChange::Topic(topic).apply(task);
    }
    let items = Vec::from_iter(task.items.iter().map(|item| item.label(naming)));
    let only = (!items.is_empty()).then(|| (None, format!("Only {}", items.join(", "))));
    let mut level = Some(task.level).filter(|_| only.is_none());
    let levels = topic.levels().into_iter();
    let levels = levels.map(|it| (Some(it.number), format!("{}  {}", it.number, it.name)));
    let levels = only.into_iter().chain(levels);
    if select(ui, &label("Level"), level_width, &mut level, levels) {
        TaskChange::Level(level.unwrap_or(task.level)).apply(task);
    }
    let formats = Kind::FOR_TASKS.into_iter().filter(|it| it.suits(topic));
    let (mut format, formats) = (task.activity, formats.map(|it| (it, it.name())));
    if select(ui, &label("Activity"), format_width, &mut format, formats) {
        TaskChange::Format(format).apply(task);
    }
}

/// How many, with how many replays, and the pass mark.
fn terms(ui: &mut Ui, task: &mut Task, name: &str) {
    let label = |what| format!("{what} of {name}");
    let range = task.least_count()..=Task::MOST_QUESTIONS;
    let length = DragValue::new(&mut task.count).range(range).speed(0.2);
    let length = length.suffix(format!(" {}s", task.activity.unit()));
    (ui.add_sized(LENGTH_SIZE_PX, length)).accessible_name(label("Length"));

    let limits = [None].into_iter().chain((0..=Task::MOST_REPLAYS).map(Some));
    let limits = limits.map(|limit| match limit {
        None => (limit, "Any replays".to_owned()),
        Some(0) => (limit, "No replays".to_owned()),
        Some(count) => (limit, counted(count.into(), "replay")),
    });
    let (replays, pass) = (&mut task.replays, &mut task.pass_percent);
    select(ui, &label("Replays"), REPLAYS_WIDTH_PX, replays, limits);
    let own = *pass;
    let marks = (0..=100).filter(|&it: &u8| it >= 40 && it.is_multiple_of(5) || it == own);
    let marks = marks.map(|it| (it, format!("Pass {it}%")));
    select(ui, &label("Pass mark"), PASS_WIDTH_PX, pass, marks);
    note(ui, task.activity.marking());
}
