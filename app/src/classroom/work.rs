//! What a pupil's log holds, and the attempts that it adds up to.

use std::collections::HashMap;

use game::assignment::{Answer, Answers, Mark, Task};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Date;
use crate::day::date_of;
use crate::store::{Entry, Id, Summary, Versioned};

/// A line of a pupil's log. It holds what was answered, and never what was right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Record {
    /// The id of a sitting is also the variation of its task. `desk` is the log that it began in.
    Began { sitting: Id, desk: Id, task: Task },
    Answered {
        sitting: Id,
        number: u8,
        answer: Answer,
    },
    /// Whoever was answering then said "Not me".
    Disowned { sitting: Id },
}

impl Versioned for Record {
    const VERSION: u32 = 1;
}

impl Record {
    pub(super) fn sitting(&self) -> Id {
        let (Self::Began { sitting, .. }
        | Self::Answered { sitting, .. }
        | Self::Disowned { sitting }) = self;
        *sitting
    }
}

/// One attempt at a task.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Sitting {
    pub id: Id,
    pub task: Task,
    pub mark: Mark,
    pub is_void: bool,
    /// Whoever answered said afterwards that the name was not theirs.
    pub is_disowned: bool,
    pub(super) desk: Id,
    pub(super) answers: Answers,
    /// When it began, but never before an earlier one at its desk, whatever the clocks said.
    pub(super) began: Timestamp,
    ended: Timestamp,
}

impl Sitting {
    /// The date of its last answer.
    pub fn date(&self) -> Date {
        date_of(self.ended)
    }

    pub(super) fn mark_afresh(&mut self) {
        self.mark = self.task.mark(self.id.into(), &self.answers);
    }
}

/// A log's sittings, unmarked.
#[derive(Debug, Default, Clone)]
pub(super) struct Work(Vec<Sitting>);

impl Summary<Record> for Work {
    fn add(&mut self, entry: &Entry<Record>) {
        let id = entry.record.sitting();
        let known = self.0.iter_mut().rfind(|sitting| sitting.id == id);
        match (&entry.record, known) {
            (Record::Began { desk, task, .. }, None) if task.check().is_ok() => {
                let before = self.0.iter().rfind(|sitting| sitting.desk == *desk);
                self.0.push(Sitting {
                    id,
                    task: task.clone(),
                    mark: Mark::default(),
                    is_void: false,
                    is_disowned: false,
                    desk: *desk,
                    answers: Answers::default(),
                    began: before.map_or(entry.time, |before| before.began.max(entry.time)),
                    ended: entry.time,
                });
            }
            (Record::Answered { number, answer, .. }, Some(sitting)) => {
                sitting.answers.give(*number, answer.clone());
                sitting.ended = entry.time;
            }
            (Record::Disowned { .. }, Some(sitting)) => sitting.is_disowned = true,
            _ => {}
        }
    }
}

impl Work {
    pub(super) fn of(entries: &[Entry<Record>]) -> Self {
        let mut work = Self::default();
        entries.iter().for_each(|entry| work.add(entry));
        work
    }

    /// The sittings, oldest first. Those unchanged since `before` are not marked again.
    pub(super) fn marked(&self, before: &[Sitting]) -> Vec<Sitting> {
        let before: HashMap<_, _> = before.iter().map(|it| (it.id, it)).collect();
        let mut sittings = self.0.clone();
        for sitting in &mut sittings {
            match before.get(&sitting.id) {
                Some(old) if old.answers == sitting.answers => sitting.mark = old.mark.clone(),
                _ => sitting.mark_afresh(),
            }
        }
        sittings.sort_by_key(|sitting| sitting.began);
        sittings
    }
}
