//! An assignment while the teacher builds or changes it.

use game::Kind;
use game::assignment::Task;
use game::topic::Topic;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::classroom::{Assignment, Report};

pub struct AssignmentEdit {
    pub assignment: Assignment,
    /// The name of the file that it is saved over, if it is set already.
    pub replacing: Option<String>,
    original: Assignment,
}

/// A choice that others of a task's settings depend on.
#[derive(Debug, Clone, Copy)]
pub enum TaskChange {
    Topic(Topic),
    Level(u8),
    Format(Kind),
}

impl AssignmentEdit {
    /// One that is not set yet gets the usual due date, unless it has one that is still to come.
    pub fn new(mut assignment: Assignment, replacing: Option<String>, today: Date) -> Self {
        if replacing.is_none() && assignment.due.is_none_or(|due| due < today) {
            assignment.due = Some(Self::usual_due_date(today));
        }
        Self {
            original: assignment.clone(),
            assignment,
            replacing,
        }
    }

    pub fn usual_due_date(today: Date) -> Date {
        today.saturating_add(1.week())
    }

    pub fn move_due_date(&mut self, days: i8) {
        self.assignment.due = self.assignment.due.map(|it| it.saturating_add(days.days()));
    }

    pub fn is_changed(&self) -> bool {
        self.assignment != self.original
    }

    /// The task to add: a drill a level above the last. `None` if there is no room for it.
    pub fn next_task(&self) -> Option<Task> {
        let tasks = &self.assignment.tasks;
        let last = (tasks.last()).filter(|_| tasks.len() < Assignment::TASK_LIMIT)?;
        let level = (last.level + 1).min(last.topic.level_count());
        Some(Task::new(Kind::Drill, last.topic, level))
    }

    /// Whether pupils have begun a task whose results would no longer count for the assignment.
    pub fn restarts_work_in(&self, report: &Report) -> bool {
        let mut dropped = self.original.tasks.clone();
        dropped.retain(|task| !self.assignment.tasks.iter().any(|it| it.accepts(task)));
        self.replacing.is_some() && report.attempts(&self.original, &dropped).next().is_some()
    }
}

impl TaskChange {
    /// A length that the teacher has chosen stays for as long as the activity does.
    pub fn apply(self, task: &mut Task) {
        let (format, had_usual_count) = (task.activity, task.count == task.usual_count());
        match self {
            Self::Topic(topic) => (task.topic, task.level, task.items) = (topic, 1, Vec::new()),
            Self::Level(level) => (task.level, task.items) = (level, Vec::new()),
            Self::Format(format) => task.activity = format,
        }
        if !task.activity.suits(task.topic) {
            task.activity = Kind::Drill;
        }
        if had_usual_count || task.activity != format {
            task.count = task.usual_count();
        }
    }
}
