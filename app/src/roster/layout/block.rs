//! A block is the columns of one list. A sheet that is laid out for printing has several.

use std::ops::Range;

use super::header::Header;
use crate::roster::name;
use crate::roster::role::ColumnRole;
use crate::roster::words::{Meaning, Part};
use crate::table::Row;

/// More columns of ids than this add nothing.
const MOST_IDS: usize = 8;

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub(crate) columns: Range<usize>,
    /// One whole name, or its parts in the order in which they are said.
    pub(crate) names: Vec<usize>,
    /// Best first.
    pub(crate) ids: Vec<usize>,
    pub(crate) position: Option<usize>,
}

impl Block {
    pub(super) fn all(roles: &[ColumnRole], header: &Header) -> Vec<Self> {
        let block = |columns: Range<usize>| {
            let with = |role| columns.clone().filter(move |&it| roles[it] == role);
            let mut family = Vec::from_iter(with(ColumnRole::FamilyName));
            family.sort_by_key(|&it| part(header, it));
            let parts = Vec::from_iter(with(ColumnRole::GivenName).chain(family));
            let mut other_ids = Vec::from_iter(with(ColumnRole::OtherId));
            other_ids.sort_by_key(|&it| match header.meanings[it] {
                Some(Meaning::Id(kind)) => (false, Some(kind)),
                _ => (true, None),
            });
            let has_both_parts = with(ColumnRole::GivenName)
                .next()
                .and(with(ColumnRole::FamilyName).next())
                .is_some();
            Self {
                names: with(ColumnRole::Name)
                    .next()
                    .filter(|_| !has_both_parts)
                    .map_or(parts, |it| vec![it]),
                ids: with(ColumnRole::Id)
                    .chain(other_ids)
                    .take(MOST_IDS)
                    .collect(),
                position: with(ColumnRole::Position).next(),
                columns,
            }
        };
        ranges(roles, header).into_iter().map(block).collect()
    }

    pub(crate) fn name(&self, row: &Row) -> String {
        match self.names[..] {
            [whole] => name::whole(row.cell(whole)),
            _ => name::joined(self.names.iter().map(|&it| row.cell(it))),
        }
    }

    pub(crate) fn has_only_name(&self, row: &Row) -> bool {
        self.filled(row).all(|it| self.names.contains(&it.0))
    }

    /// The cells of a row that are in this block and not empty.
    pub(crate) fn filled<'a>(
        &self,
        row: &'a Row,
    ) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let columns = self.columns.start..self.columns.end.min(row.width());
        columns
            .map(|it| (it, row.cell(it)))
            .filter(|it| !it.1.is_empty())
    }
}

fn part(header: &Header, column: usize) -> Part {
    match header.meanings[column] {
        Some(Meaning::FamilyName(part)) => part,
        _ => Part::First,
    }
}

/// A block begins where the names begin again, with as many columns before them as the first has.
pub(super) fn ranges(roles: &[ColumnRole], header: &Header) -> Vec<Range<usize>> {
    let is_used = |&it: &usize| roles[it] != ColumnRole::Ignored || !header.texts[it].is_empty();
    let first_used = (0..roles.len()).find(is_used).unwrap_or(0);
    let (mut starts, mut last) = (vec![0], 0);
    let mut seen: Vec<((ColumnRole, Part), usize)> = Vec::new();
    for column in (0..roles.len()).filter(|&it| roles[it].is_name()) {
        let kind = (roles[column], part(header, column));
        let goes_on = kind.0 != ColumnRole::Name && column == last + 1 && roles[last] == kind.0;
        match seen.iter().find(|it| it.0 == kind) {
            Some(_) if goes_on => {}
            Some(&(_, earlier)) => {
                let before = earlier - starts[starts.len() - 1].max(first_used);
                starts.push((column - before).max(last + 1));
                seen = vec![(kind, column)];
            }
            None => seen.push((kind, column)),
        }
        last = column;
    }
    let ends = starts.iter().skip(1).copied().chain([roles.len()]);
    starts
        .iter()
        .zip(ends)
        .map(|(&start, end)| start..end)
        .collect()
}
