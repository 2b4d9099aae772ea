//! What a pupil's log holds, and the attempts that it adds up to.

use std::collections::HashMap;

use game::assignment::{Answer, Answers, Mark, MarkSchemes, Task};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Date;
use crate::day::local_date;
use crate::store::{Entry, Id, Summary, Versioned};

/// A line of a pupil's log. It holds what was answered, and never what was right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Record {
    /// The id of a sitting is also the variation of its task. `desk` is the log that it began in.
    Began {
        sitting: Id,
        desk: Id,
        task: Task,
        #[serde(default, skip_serializing_if = "Source::is_unknown")]
        source: Source,
    },
    Answered {
        sitting: Id,
        number: u8,
        answer: Answer,
    },
    /// Whoever was answering then said "Not me".
    Disowned { sitting: Id },
}

/// Where a pupil got a task from.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The first release did not record it.
    #[default]
    Unknown,
    Code,
    /// By its title.
    Assignment(String),
}

impl Source {
    fn is_unknown(&self) -> bool {
        *self == Self::Unknown
    }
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
pub struct Sitting {
    pub id: Id,
    pub task: Task,
    pub mark: Mark,
    pub is_void: bool,
    /// Whoever answered said afterwards that the name was not theirs, and the teacher has not said
    /// whose it is.
    pub is_disowned: bool,
    pub(super) source: Source,
    pub(super) desk: Id,
    pub(super) answers: Answers,
    /// When it began, but never before an earlier one at its desk, whatever the clocks said.
    pub(super) began: Timestamp,
    pub(super) ended: Timestamp,
}

impl Sitting {
    /// The date of its last answer.
    pub fn date(&self) -> Date {
        local_date(self.ended)
    }

    /// Whether it waits for the teacher to say whose it is.
    pub fn is_disputed(&self) -> bool {
        self.is_disowned && !self.is_void && self.mark.done > 0
    }

    pub(super) fn counts(&self) -> bool {
        !self.is_disowned && !self.is_void && self.mark.done > 0
    }

    pub(super) fn mark_afresh(&mut self, schemes: &mut MarkSchemes) {
        self.mark = schemes.mark(&self.task, self.id.into(), &self.answers);
    }
}

/// A log's sittings, unmarked.
#[derive(Debug, Default, Clone)]
pub(super) struct Work {
    sittings: Vec<Sitting>,
    places: HashMap<Id, usize>,
    /// When the latest sitting at each desk began.
    latest: HashMap<Id, Timestamp>,
    /// How many answers came for no sitting.
    strays: usize,
}

impl Summary<Record> for Work {
    fn add(&mut self, entry: &Entry<Record>) {
        let id = entry.record.sitting();
        let place = match self.sittings.last() {
            Some(last) if last.id == id => Some(self.sittings.len() - 1),
            _ => self.places.get(&id).copied(),
        };
        match (&entry.record, place.map(|it| &mut self.sittings[it])) {
            (
                Record::Began {
                    desk, task, source, ..
                },
                None,
            ) => {
                let latest = self.latest.entry(*desk).or_insert(entry.time);
                *latest = entry.time.max(*latest);
                self.places.insert(id, self.sittings.len());
                self.sittings.push(Sitting {
                    id,
                    task: task.clone(),
                    mark: Mark::default(),
                    is_void: false,
                    is_disowned: false,
                    source: source.clone(),
                    desk: *desk,
                    answers: Answers::default(),
                    began: *latest,
                    ended: entry.time,
                });
            }
            (Record::Answered { number, answer, .. }, Some(sitting)) => {
                sitting.answers.give(*number, answer.clone());
                sitting.ended = entry.time;
            }
            (Record::Disowned { .. }, Some(sitting)) => sitting.is_disowned = true,
            (Record::Answered { .. }, None) => self.strays += 1,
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

    /// How many of its records can earn no mark: their sitting's start is lost, or its task is
    /// none that this release can set.
    pub(super) fn unusable(&self, schemes: &mut MarkSchemes) -> usize {
        let unsound = self
            .sittings
            .iter()
            .filter(|it| !schemes.is_sound(&it.task));
        self.strays + unsound.count()
    }

    /// The sittings at tasks that could have been set, oldest first. Those unchanged since `before`
    /// are not marked again.
    pub(super) fn into_marked(self, before: &[Sitting], schemes: &mut MarkSchemes) -> Vec<Sitting> {
        let before: HashMap<_, _> = before.iter().map(|it| (it.id, it)).collect();
        let mut sittings = self.sittings;
        sittings.retain(|sitting| schemes.is_sound(&sitting.task));
        for sitting in &mut sittings {
            match before.get(&sitting.id) {
                Some(old) if old.answers == sitting.answers => sitting.mark = old.mark.clone(),
                _ => sitting.mark_afresh(schemes),
            }
        }
        sittings.sort_by_key(|sitting| sitting.began);
        sittings
    }
}
