use std::collections::BTreeMap;

use game::learner::Learner;

use super::record::Record;
use super::{Progress, Score};
use crate::day_of;
use crate::store::{Entry, Summary};

/// Where a person stands: all that is derived from their log.
#[derive(Clone, Default)]
pub(super) struct Standing {
    pub(super) tables: BTreeMap<String, Table>,
    pub(super) answers: usize,
    learner: Learner,
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) scores: Vec<Score>,
    pub(super) was_cleared: bool,
}

impl Summary<Record> for Standing {
    fn add(&mut self, entry: &Entry<Record>) {
        match &entry.record {
            Record::Answer(attempt) => {
                self.answers += 1;
                self.learner.record(attempt, day_of(entry.time));
            }
            Record::Score(score) => {
                let table = self.tables.entry(score.table.clone()).or_default();
                table.scores.push(score.clone());
            }
            Record::Clear { table } => {
                let cleared = Table {
                    scores: Vec::new(),
                    was_cleared: true,
                };
                self.tables.insert(table.clone(), cleared);
            }
        }
    }
}

impl Progress {
    /// The current profile's ratings, confusions and days practised.
    pub fn learner(&self) -> &Learner {
        &self.own.summary().learner
    }
}
