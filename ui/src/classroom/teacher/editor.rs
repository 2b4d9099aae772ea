//! Building an assignment.

use app::classroom::{Assignment, Date};
use egui::{DragValue, Ui, vec2};
use game::Kind;
use game::assignment::Task;
use game::theory::Naming;
use game::topic::Topic;

use super::Office;
use crate::classroom::art::thumbnail;
use crate::classroom::parts::{
    button, button_for, field, line, note, scrolling, select, sheet_with, tinted, warning,
};
use crate::dates::{today, with_weekday};
use crate::theme::palette;
use crate::widgets::{Button, centred, confirm, panel};

pub(super) struct Editor {
    assignment: Assignment,
    /// As it was when the editor opened.
    original: Assignment,
    /// The file that it is saved over.
    replacing: Option<String>,
    /// The page stays until the folder has it, so that a failure loses no work.
    is_saving: bool,
    is_leaving: bool,
    /// What its file said besides.
    note: Option<String>,
}

impl Editor {
    pub(super) fn new(mut assignment: Assignment, replacing: Option<String>, today: Date) -> Self {
        if replacing.is_none() && assignment.due.is_none_or(|due| due < today) {
            assignment.due = Some(days_after(today, 7));
        }
        Self {
            original: assignment.clone(),
            assignment,
            replacing,
            is_saving: false,
            is_leaving: false,
            note: None,
        }
    }

    pub(super) fn with_note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.assignment != self.original
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) -> bool {
        if self.is_saving && !office.room.is_busy() {
            self.is_saving = false;
            if office
                .room
                .notice
                .as_ref()
                .is_some_and(|it| !it.is_failure())
            {
                return false;
            }
        }
        let (mut save, mut discard, is_saving) = (false, None, self.is_saving);
        let verb = if self.replacing.is_some() {
            "Save changes"
        } else {
            "Set for the class"
        };
        let buttons = |ui: &mut Ui| {
            save = ui
                .add_enabled(!is_saving, Button::new(verb).primary())
                .clicked();
        };
        let back = sheet_with(ui, "Assignment", buttons, |ui| {
            centred(ui, 960.0, |ui| scrolling(ui, |ui| self.form(ui, office)));
            if self.is_leaving {
                discard = confirm(ui.ctx(), "Leave?", "Your changes have not been saved.");
            }
        });
        if save {
            self.is_saving = true;
            office
                .room
                .assign(self.assignment.clone(), self.replacing.clone());
        }
        self.is_leaving = discard.is_none() && (self.is_leaving || back);
        discard != Some(true) && (!back || self.is_changed())
    }

    fn form(&mut self, ui: &mut Ui, office: &Office<'_>) {
        let past = self.assignment.warning(today(ui.ctx()));
        let Assignment {
            title, due, tasks, ..
        } = &mut self.assignment;
        line(
            ui,
            36.0,
            |ui| due_date(ui, due),
            |ui| drop(field(ui, "Title", title, f32::INFINITY)),
        );
        for words in past.iter().chain(&self.note) {
            warning(ui, words);
        }
        let (count, mut removed) = (tasks.len(), None);
        for (index, task) in tasks.iter_mut().enumerate() {
            let name = format!("task {}", index + 1);
            ui.push_id(index, |ui| {
                panel(ui, "", |ui| {
                    let remove = |ui: &mut Ui| count > 1 && button_for(ui, "Remove", &name);
                    if line(ui, 36.0, remove, |ui| what(ui, task, &name, office.naming)) {
                        removed = Some(index);
                    }
                    line(ui, 30.0, |_| {}, |ui| terms(ui, task, &name));
                });
            });
        }
        if let Some(index) = removed {
            tasks.remove(index);
        }
        if let Some(last) = tasks.last().filter(|_| count < Assignment::TASK_LIMIT)
            && button(ui, "Add a task")
        {
            let level = (last.level + 1).min(last.topic.level_count());
            tasks.push(Task::new(Kind::Drill, last.topic, level));
        }
        let rows = office.room.report().map_or(&[][..], |report| &report.rows);
        let is_dropped = |task: &&Task| !self.assignment.tasks.iter().any(|it| it.accepts(task));
        let mut dropped = self.original.tasks.iter().filter(is_dropped);
        let is_begun =
            |task| (rows.iter()).any(|it| it.attempts(&self.original, task).next().is_some());
        if self.replacing.is_some() && dropped.any(is_begun) {
            warning(
                ui,
                "Pupils have begun a task that you changed. They will start it afresh, and \
                their results so far move to “Codes and other work”.",
            );
        }
    }
}

fn days_after(date: Date, days: i32) -> Date {
    let step = if days < 0 {
        Date::yesterday
    } else {
        Date::tomorrow
    };
    (0..days.abs()).fold(date, |date, _| step(date).unwrap_or(date))
}

/// Laid out from the right.
fn due_date(ui: &mut Ui, due: &mut Option<Date>) {
    let Some(date) = *due else {
        return *due = button(ui, "Add a due date").then(|| days_after(today(ui.ctx()), 7));
    };
    let mut step = |ui: &mut Ui, text: &str, name: &str, days: Option<i32>| {
        if ui
            .add(Button::new(text))
            .accessible_name(name)
            .on_hover_text(name)
            .clicked()
        {
            *due = days.map(|days| days_after(date, days));
        }
    };
    step(ui, "×", "No due date", None);
    step(ui, "+7", "A week later", Some(7));
    step(ui, "+", "A day later", Some(1));
    ui.add_sized(vec2(160.0, 30.0), |ui: &mut Ui| {
        tinted(
            ui,
            format!("Due {}", with_weekday(date, today(ui.ctx()))),
            palette(ui.ctx()).cool,
        )
    });
    step(ui, "−", "A day sooner", Some(-1));
}

/// The topic, the level and how it is played.
fn what(ui: &mut Ui, task: &mut Task, name: &str, naming: Naming) {
    let (_, rect) = ui.allocate_space(vec2(54.0, 36.0));
    thumbnail(ui.painter(), rect, task.format);
    let unit = (ui.available_width() - 20.0) / 10.0;
    let (before, had_usual_count) = (task.clone(), task.count == task.usual_count());
    let topics = Topic::all().map(|topic| (topic, topic.name()));
    if select(
        ui,
        &format!("Topic of {name}"),
        3.1 * unit,
        &mut task.topic,
        topics,
    ) {
        (task.level, task.items) = (1, Vec::new());
    }
    let labels: Vec<_> = task.items.iter().map(|item| item.label(naming)).collect();
    let chosen = (!labels.is_empty()).then(|| (None, format!("Only {}", labels.join(", "))));
    let mut level = Some(task.level).filter(|_| chosen.is_none());
    let levels = task.topic.levels().into_iter();
    let levels = levels.map(|it| (Some(it.number), format!("{}  {}", it.number, it.name)));
    if select(
        ui,
        &format!("Level of {name}"),
        3.9 * unit,
        &mut level,
        chosen.into_iter().chain(levels),
    ) {
        (task.level, task.items) = (level.unwrap_or(task.level), Vec::new());
    }
    if !task.format.suits(task.topic) {
        task.format = Kind::Drill;
    }
    let formats = Kind::FOR_TASKS
        .into_iter()
        .filter(|it| it.suits(task.topic));
    let formats: Vec<_> = formats.map(|it| (it, it.name())).collect();
    select(
        ui,
        &format!("Activity of {name}"),
        3.0 * unit,
        &mut task.format,
        formats,
    );
    if task.format != before.format || *task != before && had_usual_count {
        task.count = task.usual_count();
    }
}

/// How many, with how many replays, and the pass mark.
fn terms(ui: &mut Ui, task: &mut Task, name: &str) {
    let (range, unit) = (
        task.least_count()..=Task::MOST_QUESTIONS,
        task.format.unit(),
    );
    let count = DragValue::new(&mut task.count)
        .range(range)
        .speed(0.2)
        .suffix(format!(" {unit}s"));
    ui.add_sized(vec2(124.0, 28.0), count)
        .accessible_name(format!("Length of {name}"));
    let replays = (0..=Task::MOST_REPLAYS).map(|count| match count {
        0 => (Some(0), "No replays".to_owned()),
        1 => (Some(1), "1 replay".to_owned()),
        _ => (Some(count), format!("{count} replays")),
    });
    let replays = [(None, "Any replays".to_owned())]
        .into_iter()
        .chain(replays);
    select(
        ui,
        &format!("Replays of {name}"),
        140.0,
        &mut task.replays,
        replays,
    );
    let own = task.pass;
    let marks = (0..=100).filter(|&it: &u8| it >= 40 && it.is_multiple_of(5) || it == own);
    select(
        ui,
        &format!("Pass mark of {name}"),
        130.0,
        &mut task.pass,
        marks.map(|it| (it, format!("Pass {it}%"))),
    );
    note(ui, task.format.marking());
}
