//! Gives the columns their roles, and keeps note of each guess on the way.

use std::ops::Range;

use super::block;
use super::header::Header;
use crate::roster::error::{BLOCK_LIMIT, Doubt};
use crate::roster::ids;
use crate::roster::remark::Finding;
use crate::roster::role::ColumnRole;
use crate::roster::values::{
    SAMPLE_ROWS, Sample, Values, is_address, is_several_words, is_whole_name,
};
use crate::roster::words::rows::{PUPILS, STAFF};
use crate::roster::words::{IdKind, Meaning};
use crate::table::Table;

/// Only so many columns of a block are judged by what they hold.
const WIDEST: usize = 64;

pub(super) struct Survey<'a> {
    pub(super) table: &'a Table,
    pub(super) header: &'a Header,
    pub(super) body: Sample<'a>,
    pub(super) roles: Vec<ColumnRole>,
    pub(super) doubt: Option<Doubt>,
    pub(super) findings: Vec<Finding>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(table: &'a Table, header: &'a Header) -> Self {
        let mut body = Sample::of(&table.rows()[header.rows.end..]);
        // Titles, group headings and footers have one cell where the pupils have several.
        let wide = Vec::from_iter(
            body.0
                .iter()
                .copied()
                .filter(|it| it.filled().nth(1).is_some()),
        );
        if wide.len() * 2 >= body.0.len() {
            body.0 = wide;
        }
        Self {
            table,
            header,
            body,
            roles: vec![ColumnRole::Ignored; header.texts.len()],
            doubt: None,
            findings: Vec::new(),
        }
    }

    /// The columns that have no role so far, and no heading that is known.
    pub(super) fn unexplained(&self, columns: Range<usize>) -> Vec<(usize, Values<'a>)> {
        let is_open = |&it: &usize| {
            self.roles[it] == ColumnRole::Ignored && self.header.meanings[it].is_none()
        };
        let values = columns.filter(is_open).map(|it| (it, self.body.column(it)));
        values
            .filter(|it| !it.1.0.is_empty())
            .take(WIDEST)
            .collect()
    }

    pub(super) fn is_well_filled(&self, values: &Values<'_>) -> bool {
        values.0.len() * 2 > self.body.0.len()
    }

    /// Once the names are found.
    pub(super) fn find_the_rest(&mut self) {
        let blocks = block::ranges(&self.roles, self.header);
        for columns in blocks.iter().take(BLOCK_LIMIT) {
            self.find_position(columns.clone());
            self.find_ids(columns.clone());
            self.account_for_others(columns.clone());
        }
        let is_hidden =
            |&it: &usize| self.roles[it] != ColumnRole::Ignored && self.table.hides_column(it);
        let hidden = Vec::from_iter(
            (0..self.roles.len())
                .filter(is_hidden)
                .map(Finding::HiddenColumn),
        );
        self.findings.extend(hidden);
    }

    fn find_position(&mut self, columns: Range<usize>) {
        let headed = columns
            .clone()
            .find(|&it| self.header.meanings[it] == Some(Meaning::Position));
        let is_open = |&it: &usize| self.roles[it] == ColumnRole::Ignored;
        let by_words = || {
            columns
                .filter(is_open)
                .take(WIDEST)
                .find(|&it| are_positions(&self.body.column(it)))
        };
        if let Some(column) = headed.or_else(by_words) {
            self.roles[column] = ColumnRole::Position;
        }
    }

    fn find_ids(&mut self, columns: Range<usize>) {
        let rows = self.table.rows().len();
        let mut found = Vec::new();
        for column in columns
            .clone()
            .filter(|&it| self.roles[it] == ColumnRole::Ignored)
        {
            let kind = match self.header.meanings[column] {
                Some(Meaning::Id(kind)) => kind,
                // As where `Student` heads the ids, beside `Name`.
                Some(Meaning::Name) if ids::look_like_ids(&self.body.column(column), rows) => {
                    IdKind::School
                }
                _ => continue,
            };
            let values = self.body.column(column);
            let may_fill_later = rows > SAMPLE_ROWS && kind != IdKind::Number;
            if ids::are_dates(&values) {
                self.findings.push(Finding::DatesAsIds(column));
            } else if (values.0.is_empty() && may_fill_later)
                || (!values.0.is_empty() && ids::fit_heading(&values, kind, rows))
            {
                found.push((kind, column));
            }
        }
        found.sort_unstable();
        let mut found = Vec::from_iter(found.into_iter().map(|it| it.1));
        if found.is_empty() {
            found = self.guess_ids(columns);
        }
        for (rank, column) in found.into_iter().enumerate() {
            self.roles[column] = if rank == 0 {
                ColumnRole::Id
            } else {
                ColumnRole::OtherId
            };
        }
    }

    /// The first column that looks like ids, and then any of addresses.
    fn guess_ids(&mut self, columns: Range<usize>) -> Vec<usize> {
        let mut found = self.unexplained(columns);
        found.retain(|(column, values)| {
            // Under a heading, three digits are more likely to be a mark or a locker.
            let is_long = self.header.texts[*column].is_empty() || values.mostly(|it| it.len() > 3);
            is_long
                && self.is_well_filled(values)
                && ids::look_like_ids(values, self.table.rows().len())
        });
        found.sort_by_key(|(_, values)| {
            (
                values.mostly(is_address),
                !values.mostly(ids::is_unmistakable),
            )
        });
        let Some((best, values)) = found.first() else {
            return Vec::new();
        };
        if !self.header.texts[*best].is_empty() || !values.mostly(ids::is_unmistakable) {
            self.findings.push(Finding::GuessedId(*best));
        }
        let addresses = found[1..].iter().filter(|it| it.1.mostly(is_address));
        [*best]
            .into_iter()
            .chain(addresses.map(|it| it.0))
            .collect()
    }

    /// Speaks of each unused column that no heading explains, or that may hold names.
    fn account_for_others(&mut self, columns: Range<usize>) {
        let names = Vec::from_iter(columns.clone().filter(|&it| self.roles[it].is_name()));
        let short_names = match names[..] {
            [only] => Some(self.body.column(only)).filter(|it| !it.mostly(is_several_words)),
            _ => None,
        };
        let has_ids = self.roles[columns.clone()].contains(&ColumnRole::Id);
        for (column, values) in self.unexplained(columns) {
            let has_heading = !self.header.texts[column].is_empty();
            let is_capitalised = values.mostly(|it| !it.starts_with(char::is_lowercase));
            let may_be_names = values.are_names() && is_capitalised;
            let are_whole_names = may_be_names && values.mostly(is_whole_name);
            let is_family_name =
                |&it: &usize| it.abs_diff(column) == 1 && self.roles[it] == ColumnRole::FamilyName;
            let is_beside_family_name = may_be_names && names.iter().any(is_family_name);
            if let Some(short) = short_names
                .as_ref()
                .filter(|_| may_be_names && self.is_well_filled(&values))
            {
                if !has_ids && short.distinct() < short.0.len() {
                    self.doubt.get_or_insert(Doubt::RestOfNames(column));
                }
                self.findings.push(Finding::RestOfNames(column));
            } else if are_whole_names && !has_heading {
                self.doubt.get_or_insert(Doubt::MoreNames(column));
            } else if are_whole_names
                || is_beside_family_name
                || (!has_heading && !counts_up(&values))
            {
                let example = values.0[0].chars().take(40).collect();
                self.findings.push(Finding::UnusedColumn(column, example));
            }
        }
    }
}

pub(super) fn are_positions(values: &Values<'_>) -> bool {
    let is_position = |it: &str| it.len() < 40 && (PUPILS.has(it) || STAFF.is_in(it));
    values.mostly(is_position) && values.0.iter().any(|it| PUPILS.has(it))
}

fn counts_up(values: &Values<'_>) -> bool {
    let number = |cell: &str| {
        cell.trim_end_matches(['.', ')'])
            .parse::<u16>()
            .ok()
            .map(u32::from)
    };
    let follows = |pair: &[&str]| number(pair[0]).is_some_and(|it| Some(it + 1) == number(pair[1]));
    number(values.0[0]).is_some() && values.0.windows(2).all(follows)
}
