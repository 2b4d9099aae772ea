//! What a pupil's log holds, and the attempts that it adds up to.

use std::collections::HashMap;

use game::assignment::{Answer, Answers, Mark, MarkSchemes, Task};
use jiff::Timestamp;
use jiff::civil::Date;

use crate::day::local_date;
use crate::store::{Entry, Id, Summary};

/// A line of a pupil's log. It holds what was answered, and never what was right.
#[derive(Debug, Clone, PartialEq)]
pub enum WorkRecord {
    /// The id of an attempt is also the variation of its task. `author` is the key of the log
    /// that it began in.
    Began {
        attempt: Id,
        author: Id,
        task: Task,
        source: TaskSource,
    },
    Answered {
        attempt: Id,
        number: u8,
        answer: Answer,
    },
    /// Whoever was answering then said "Not me".
    Disowned { attempt: Id },
}

/// Where a pupil got a task from.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub enum TaskSource {
    /// The first release did not record it.
    #[default]
    Unknown,
    Code,
    /// By its title.
    Assignment(String),
}

impl TaskSource {
    pub(crate) fn title(&self) -> Option<&str> {
        match self {
            Self::Assignment(title) => Some(title),
            Self::Unknown | Self::Code => None,
        }
    }
}

impl WorkRecord {
    pub(crate) fn attempt(&self) -> Id {
        let (Self::Began { attempt, .. }
        | Self::Answered { attempt, .. }
        | Self::Disowned { attempt }) = self;
        *attempt
    }
}

/// One attempt at a task.
#[derive(Debug, Clone, PartialEq)]
pub struct TaskAttempt {
    pub id: Id,
    pub task: Task,
    pub mark: Mark,
    pub is_void: bool,
    /// Whoever answered said afterwards that the name was not theirs, and the teacher has not said
    /// whose it is.
    pub is_disowned: bool,
    pub(crate) source: TaskSource,
    pub(crate) author: Id,
    pub(crate) answers: Answers,
    /// When it began, but never before an earlier one by its author, whatever the clocks said.
    pub(crate) began: Timestamp,
    pub(crate) ended: Timestamp,
}

impl TaskAttempt {
    /// The date of its last answer.
    pub fn date(&self) -> Date {
        local_date(self.ended)
    }

    /// Whether it waits for the teacher to say whose it is.
    pub fn is_disputed(&self) -> bool {
        self.is_disowned && !self.is_void && self.mark.done > 0
    }

    pub(crate) fn counts(&self) -> bool {
        !self.is_disowned && !self.is_void && self.mark.done > 0
    }

    pub(crate) fn mark_afresh(&mut self, schemes: &mut MarkSchemes) {
        self.mark = schemes.mark(&self.task, self.id.into(), &self.answers);
    }
}

/// A log's attempts, unmarked.
#[derive(Debug, Default, Clone)]
pub(crate) struct AttemptLog {
    attempts: Vec<TaskAttempt>,
    places: HashMap<Id, usize>,
    /// When the latest attempt by each author began.
    latest: HashMap<Id, Timestamp>,
    /// How many answers came for no attempt.
    strays: usize,
}

impl Summary<WorkRecord> for AttemptLog {
    fn add(&mut self, entry: &Entry<WorkRecord>) {
        let id = entry.record.attempt();
        let place = match self.attempts.last() {
            Some(last) if last.id == id => Some(self.attempts.len() - 1),
            _ => self.places.get(&id).copied(),
        };
        let known = place.map(|it| &mut self.attempts[it]);
        match &entry.record {
            WorkRecord::Began {
                author,
                task,
                source,
                ..
            } if known.is_none() => {
                let latest = self.latest.entry(*author).or_insert(entry.time);
                *latest = entry.time.max(*latest);
                self.places.insert(id, self.attempts.len());
                self.attempts.push(TaskAttempt {
                    id,
                    task: task.clone(),
                    mark: Mark::default(),
                    is_void: false,
                    is_disowned: false,
                    source: source.clone(),
                    author: *author,
                    answers: Answers::default(),
                    began: *latest,
                    ended: entry.time,
                });
            }
            WorkRecord::Began { .. } => {}
            WorkRecord::Answered { number, answer, .. } => match known {
                Some(attempt) => {
                    attempt.answers.give(*number, answer.clone());
                    attempt.ended = entry.time;
                }
                None => self.strays += 1,
            },
            WorkRecord::Disowned { .. } => known.into_iter().for_each(|it| it.is_disowned = true),
        }
    }
}

impl AttemptLog {
    /// How many of its records can earn no mark: their attempt's start is lost, or its task is
    /// none that this release can set.
    pub(crate) fn unusable(&self, schemes: &mut MarkSchemes) -> usize {
        let tasks = self.attempts.iter().map(|it| &it.task);
        self.strays + tasks.filter(|it| !schemes.is_valid(it)).count()
    }

    /// The attempts at tasks that could have been set, oldest first. Those that are `known` and
    /// unchanged are not marked again.
    pub(crate) fn into_marked(
        self,
        known: &[TaskAttempt],
        schemes: &mut MarkSchemes,
    ) -> Vec<TaskAttempt> {
        let known: HashMap<_, _> = known.iter().map(|it| (it.id, it)).collect();
        let mut attempts = self.attempts;
        attempts.retain(|attempt| schemes.is_valid(&attempt.task));
        for attempt in &mut attempts {
            match known.get(&attempt.id) {
                Some(old) if old.answers == attempt.answers => attempt.mark = old.mark.clone(),
                _ => attempt.mark_afresh(schemes),
            }
        }
        attempts.sort_by_key(|attempt| attempt.began);
        attempts
    }
}
