use std::collections::BTreeMap;

use game::learner::Learner;

use super::Score;
use super::record::Record;
use crate::day::{day_of, local_date};
use crate::store::{Entry, Summary};

/// All that is derived from a person's log.
#[derive(Clone, Default)]
pub(super) struct Totals {
    pub(super) tables: BTreeMap<String, Table>,
    pub(super) answers: usize,
    pub(super) learner: Learner,
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) scores: Vec<Score>,
    pub(super) was_cleared: bool,
}

impl Summary<Record> for Totals {
    fn add(&mut self, entry: &Entry<Record>) {
        match &entry.record {
            Record::Answer(attempt) => {
                self.answers += 1;
                self.learner.record(attempt, day_of(local_date(entry.time)));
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
