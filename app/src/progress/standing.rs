use std::collections::BTreeMap;

use super::Score;
use super::record::Record;
use crate::store::{Entry, Summary};

/// Where a person stands: all that is derived from their log.
#[derive(Clone, Default)]
pub(super) struct Standing {
    pub(super) tables: BTreeMap<String, Table>,
    pub(super) answers: usize,
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) scores: Vec<Score>,
    pub(super) was_cleared: bool,
}

impl Summary<Record> for Standing {
    fn add(&mut self, entry: &Entry<Record>) {
        match &entry.record {
            Record::Answer(_) => self.answers += 1,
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
