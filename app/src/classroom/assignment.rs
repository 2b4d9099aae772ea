//! An assignment, and its TOML file.

use std::path::Path;

use game::assignment::{Format, Task};
use game::topic::Topic;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::store;

const VERSION: u32 = 1;

/// Tasks under a title. Its file is also what a pupil opens at home.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    pub title: String,
    pub due: Option<Date>,
    pub tasks: Vec<Task>,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AssignmentError {
    #[error(transparent)]
    File(#[from] store::Error),
    #[error("This is not an assignment file")]
    NotText,
    #[error("Line {line} of the assignment: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("This assignment was made by a newer Chordcentration; update to use it")]
    Newer,
    #[error(
        "An assignment needs a title of up to {} characters",
        Assignment::TITLE_LIMIT
    )]
    Title,
    #[error("An assignment needs from 1 to {} tasks", Assignment::TASK_LIMIT)]
    Tasks,
    #[error("The due date {0} is not written as year-month-day, such as 2027-03-19")]
    Due(String),
    #[error("Task {number}: {cause}")]
    Task { number: usize, cause: String },
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: Option<u32>,
    title: String,
    /// A TOML date, or the same in quotes.
    due: Option<toml::Value>,
    #[serde(default, rename = "task", alias = "tasks")]
    tasks: Vec<WrittenTask>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTask {
    topic: Topic,
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<String>,
    activity: Option<String>,
    questions: Option<u32>,
    turns: Option<u32>,
    replays: Option<u32>,
    pass: Option<u32>,
    #[serde(default)]
    seed: u8,
}

impl Assignment {
    pub const TITLE_LIMIT: usize = 80;
    pub const TASK_LIMIT: usize = 20;

    pub fn new(title: impl Into<String>, tasks: Vec<Task>) -> Self {
        let (title, due) = (title.into(), None);
        Self { title, due, tasks }
    }

    pub fn open(path: &Path) -> Result<Self, AssignmentError> {
        let bytes = store::read_limited(path, crate::table::LIMIT_MEGABYTES)?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Self::from_toml(&text),
            _ => Err(AssignmentError::NotText),
        }
    }

    pub fn from_toml(text: &str) -> Result<Self, AssignmentError> {
        let syntax = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            AssignmentError::Syntax {
                line: before.unwrap_or("").matches('\n').count() + 1,
                cause: error.message().to_owned(),
            }
        };
        if toml::from_str::<Header>(text).map_err(syntax)?.version > Some(VERSION) {
            return Err(AssignmentError::Newer);
        }
        let written: Written = toml::from_str(text).map_err(syntax)?;
        if written.tasks.len() > Self::TASK_LIMIT {
            return Err(AssignmentError::Tasks);
        }
        let task = |(task, number): (WrittenTask, usize)| {
            task.read()
                .map_err(|cause| AssignmentError::Task { number, cause })
        };
        let tasks = written.tasks.into_iter().zip(1..).map(task);
        let assignment = Self {
            title: written.title.trim().to_owned(),
            due: written.due.map(date).transpose()?,
            tasks: tasks.collect::<Result<_, _>>()?,
        };
        assignment.check().map(|()| assignment)
    }

    pub fn to_toml(&self) -> String {
        let due = self.due.and_then(|due| due.to_string().parse().ok());
        let written = Written {
            version: Some(VERSION),
            title: self.title.clone(),
            due: due.map(toml::Value::Datetime),
            tasks: self.tasks.iter().map(WrittenTask::of).collect(),
        };
        let body = toml::to_string(&written).unwrap_or_default();
        format!("# To do this assignment, open it in Chordcentration's Classroom.\n{body}")
    }

    pub fn check(&self) -> Result<(), AssignmentError> {
        if !(1..=Self::TITLE_LIMIT).contains(&self.title.trim().chars().count()) {
            return Err(AssignmentError::Title);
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
}

fn date(value: toml::Value) -> Result<Date, AssignmentError> {
    let text = match value {
        toml::Value::String(text) => text,
        toml::Value::Datetime(date) => date.to_string(),
        other => other.to_string(),
    };
    text.trim().parse().or(Err(AssignmentError::Due(text)))
}

fn activity_id(format: Format) -> String {
    format.name().to_lowercase().replace(' ', "-")
}

impl WrittenTask {
    fn of(task: &Task) -> Self {
        let counts_turns = task.format == Format::Chordcentration;
        Self {
            topic: task.topic,
            level: Some(task.level.into()),
            items: task.items.iter().map(|it| it.id().to_owned()).collect(),
            activity: Some(activity_id(task.format)),
            questions: (!counts_turns).then_some(task.count.into()),
            turns: counts_turns.then_some(task.count.into()),
            replays: task.replays.map(u32::from),
            pass: Some(task.pass.into()),
            seed: task.seed,
        }
    }

    fn read(self) -> Result<Task, String> {
        // What does not fit is over every limit, and is refused with that limit's own message.
        let small = |number: u32| u8::try_from(number).unwrap_or(u8::MAX);
        let (topic, named) = (self.topic, self.activity.as_deref().unwrap_or("drill"));
        let wanted = named.trim().to_lowercase().replace([' ', '_'], "-");
        let Some(format) = Format::ALL
            .into_iter()
            .find(|&it| activity_id(it) == wanted)
        else {
            let all = Format::ALL.map(activity_id).join(", ");
            return Err(format!("\"{named}\" is not an activity; they are {all}"));
        };
        let mut task = Task::new(format, topic, self.level.map_or(1, small));
        for id in &self.items {
            task.items.push(topic.item(id.trim()).ok_or_else(|| {
                let all: Vec<_> = topic.items().iter().map(|item| item.id()).collect();
                format!("{topic} has no item \"{id}\"; it has {}", all.join(", "))
            })?);
        }
        task.items.sort_unstable();
        task.count = match (self.questions, self.turns) {
            (Some(_), Some(_)) => return Err("give questions or turns, not both".to_owned()),
            (questions, turns) => questions.or(turns).map_or(task.usual_count(), small),
        };
        task.replays = self.replays.map(small);
        task.pass = self.pass.map_or(task.pass, small);
        task.seed = self.seed;
        Ok(task)
    }
}
