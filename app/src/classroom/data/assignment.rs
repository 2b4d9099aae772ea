//! An assignment: tasks under a title.

use game::Kind;
use game::assignment::Task;
use game::topic::Topic;
use jiff::civil::Date;

use crate::store;
use crate::text::folded;

/// Its file is also what a pupil opens at home.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Assignment {
    pub title: String,
    pub due: Option<Date>,
    pub tasks: Vec<Task>,
    /// It was never set, and only gathers what was done that is in no assignment.
    pub(crate) is_other_work: bool,
}

/// What results are kept under.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum AssignmentId {
    Titled(String),
    OtherWork,
}

#[derive(Debug, thiserror::Error)]
pub enum AssignmentError {
    #[error(transparent)]
    File(#[from] store::Error),
    #[error("This is not an assignment file")]
    NotText,
    #[error("This is larger than an assignment file's limit of 100 kB")]
    TooLarge,
    #[error(
        "This file is in an older encoding than UTF-8, so its accents cannot be read. \
         Save it again with UTF-8 as the encoding"
    )]
    Encoding,
    #[error("Line {line} of the assignment: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("This assignment was made by a newer Chordcentration; update to use it")]
    Newer,
    #[error("In the assignment, {0}")]
    Setting(String),
    #[error("An assignment needs a title, such as \"Thirds\"")]
    NoTitle,
    #[error("A title can have up to {} characters", Assignment::TITLE_LIMIT)]
    LongTitle,
    #[error("An assignment needs from 1 to {} tasks", Assignment::TASK_LIMIT)]
    Tasks,
    #[error("The due date {0} is not written as year-month-day. Type it as due = 2027-03-19")]
    Due(String),
    #[error("Task {number}: {cause}")]
    Task { number: usize, cause: String },
}

impl Assignment {
    const TITLE_LIMIT: usize = 80;
    pub(crate) const TASK_LIMIT: usize = 20;

    pub fn new(title: impl Into<String>, tasks: Vec<Task>) -> Self {
        Self {
            title: title.into(),
            tasks,
            ..Self::default()
        }
    }

    /// Where a teacher starts from.
    pub fn untitled() -> Self {
        Self::new("", vec![Task::new(Kind::Drill, Topic::INTERVALS, 1)])
    }

    pub(crate) fn other_work(tasks: Vec<Task>) -> Self {
        Self {
            is_other_work: true,
            ..Self::new("Codes and other work", tasks)
        }
    }

    pub fn id(&self) -> AssignmentId {
        match self.is_other_work {
            true => AssignmentId::OtherWork,
            false => AssignmentId::Titled(self.title.clone()),
        }
    }

    pub(crate) fn check(&self) -> Result<(), AssignmentError> {
        match self.title.trim().chars().count() {
            0 => return Err(AssignmentError::NoTitle),
            1..=Self::TITLE_LIMIT => {}
            _ => return Err(AssignmentError::LongTitle),
        }
        if !(1..=Self::TASK_LIMIT).contains(&self.tasks.len()) {
            return Err(AssignmentError::Tasks);
        }
        for (task, number) in self.tasks.iter().zip(1..) {
            task.check().map_err(|cause| {
                let cause = cause.to_string();
                AssignmentError::Task { number, cause }
            })?;
        }
        Ok(())
    }

    /// In any letter case.
    pub(crate) fn has_title(&self, title: &str) -> bool {
        folded(&self.title) == folded(title)
    }

    /// What a teacher should know before setting it `today`.
    pub fn warning(&self, today: Date) -> Option<String> {
        let due = self.due.filter(|&due| due < today)?;
        Some(format!(
            "The due date, {due}, has passed, so all work from now on will be late"
        ))
    }
}
