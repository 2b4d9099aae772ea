//! The first rows of a list, by which its columns are judged.

use std::ops::Deref;

use itertools::Itertools;

use super::cell::{is_summary, is_wordy};
use super::words::rows::POINTS;
use crate::table::{Row, is_error};

/// This many rows show what a column holds.
pub(super) const SAMPLE_ROWS: usize = 300;

/// Some rows that may be pupils'.
pub(super) struct Sample<'a> {
    pub(super) rows: Vec<&'a Row>,
}

impl<'a> Sample<'a> {
    pub(super) fn of(rows: &'a [Row]) -> Self {
        let visible = rows.iter().filter(|row| !row.is_hidden).take(SAMPLE_ROWS);
        let may_be_pupil = |row: &&Row| {
            let mut cells = row.filled().map(|it| it.1);
            let (first, last) = (cells.next(), cells.next_back());
            !first.is_some_and(is_summary) && !last.is_some_and(|it| POINTS.has(it))
        };
        let rows = visible.filter(may_be_pupil).collect();
        Self { rows }
    }

    pub(super) fn column(&self, column: usize) -> Values<'a> {
        let cells = self.rows.iter().map(|row| row.cell(column));
        Values(cells.filter(|it| !it.is_empty() && !is_error(it)).collect())
    }
}

/// The cells of a column that have something in them.
#[derive(Default)]
pub(super) struct Values<'a>(pub(super) Vec<&'a str>);

impl<'a> Deref for Values<'a> {
    type Target = [&'a str];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Values<'_> {
    pub(super) fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.iter().filter(|it| test(it)).count() * 2 > self.len()
    }

    /// False if there are none.
    pub(super) fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.is_empty() && self.iter().all(|it| test(it))
    }

    pub(super) fn distinct(&self) -> usize {
        self.iter().unique().count()
    }

    /// Whether they could be names, or parts of names, and are not a few words over and over.
    pub(super) fn are_names(&self) -> bool {
        let distinct = self.distinct();
        self.mostly(is_wordy) && (distinct * 2 > self.len() || distinct >= 20 || self.len() < 4)
    }
}
