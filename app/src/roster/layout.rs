//! Works out where a table's headings are and what each column holds.

use std::collections::HashSet;

use super::Role;
use super::headings::{IdKind, Meaning, Vocabulary};
use crate::table::{Row, Table};

/// Headings are looked for in this many rows.
const TITLE_ROWS: usize = 40;

#[derive(Debug, Clone, Default)]
pub(crate) struct Layout {
    /// The index of the row of headings.
    pub(crate) header: Option<usize>,
    /// The index of the first row that may be a pupil.
    pub(crate) start: usize,
    pub(super) roles: Vec<Role>,
    /// Best first. The others stand in for a pupil who has nothing in the first.
    pub(crate) id_columns: Vec<usize>,
    /// Whether nothing in the table tells given names from family names.
    pub(super) is_guess: bool,
}

impl Layout {
    pub(super) fn of(table: &Table) -> Self {
        let vocabulary = Vocabulary::new();
        let meanings = |row: &Row| -> Vec<(usize, Meaning)> {
            let meaning = |(column, cell)| Some((column, vocabulary.meaning(cell)?));
            row.filled().filter_map(meaning).collect()
        };
        let is_name = |(_, meaning): &(usize, Meaning)| !matches!(meaning, Meaning::Id(_));
        let rows = table.rows().iter().take(TITLE_ROWS);
        // A title such as `Name:` can look like headings too; the real ones say more.
        let header = (rows.map(meanings).enumerate().rev())
            .filter(|(_, meanings)| meanings.iter().any(is_name))
            .max_by_key(|(_, meanings)| meanings.len());
        match header {
            Some((index, meanings)) => Self::from_headings(table, index, &meanings),
            None => Self::from_contents(table),
        }
    }

    fn from_headings(table: &Table, header: usize, meanings: &[(usize, Meaning)]) -> Self {
        let body = &table.rows()[header + 1..];
        let find = |wanted| meanings.iter().find(|it| it.1 == wanted).map(|it| it.0);
        let names = [Meaning::Name, Meaning::GivenName, Meaning::FamilyName].map(find);
        let mut roles = vec![Role::Ignored; table.width()];
        match names {
            // Beside one part of a name, "Name" is the other: `Name;Vorname`, `Name,Surname`.
            [_, Some(given), Some(family)]
            | [Some(family), Some(given), None]
            | [Some(given), None, Some(family)] => {
                roles[given] = Role::GivenName;
                roles[family] = Role::FamilyName;
            }
            _ => names
                .iter()
                .flatten()
                .for_each(|&at| roles[at] = Role::Name),
        }
        let id = |&(column, meaning)| match meaning {
            _ if values(body, column).next().is_none() => None,
            Meaning::Id(IdKind::Number) if counts_rows(body, column) => None,
            Meaning::Id(kind) => Some((kind, column)),
            _ => None,
        };
        let mut ids: Vec<_> = meanings.iter().filter_map(id).collect();
        ids.sort_unstable();
        let id_columns: Vec<_> = ids.into_iter().map(|(_, column)| column).collect();
        if let Some(&best) = id_columns.first() {
            roles[best] = Role::Id;
        }
        Self {
            header: Some(header),
            start: header + 1,
            roles,
            id_columns,
            is_guess: false,
        }
    }

    /// For a table with no headings, or none in a known language.
    fn from_contents(table: &Table) -> Self {
        let (rows, columns) = (table.rows(), 0..table.width());
        // Titles and unknown headings are at the top, so the lower half shows what pupils look like.
        let lower = &rows[rows.len() / 2..];
        let holds = |column, test: fn(&str) -> bool| {
            values(lower, column).count() * 2 > lower.len() && values(lower, column).all(test)
        };
        let mut names: Vec<_> = columns.clone().filter(|&it| holds(it, is_wordy)).collect();
        let is_id_column = |&column: &usize| holds(column, is_code) && is_distinct(lower, column);
        let mut codes: Vec<_> = columns.filter(is_id_column).collect();
        if names.is_empty() {
            names.extend(lower[0].filled().map(|it| it.0).take(1));
            names
                .retain(|&column| values(lower, column).any(|it| it.contains(char::is_alphabetic)));
            codes.retain(|column| !names.contains(column));
        }
        let is_pupil = |row: &Row| {
            let fits = |column| codes.contains(&column) == is_code(row.cell(column));
            let is_title = |&column: &usize| {
                reads_as_title(row.cell(column)) && !values(lower, column).any(reads_as_title)
            };
            codes.iter().copied().all(fits) && !names.iter().any(is_title)
        };
        let start = rows.iter().position(is_pupil).unwrap_or(0);
        let id = codes
            .into_iter()
            .find(|&it| !counts_rows(&rows[start..], it));
        let mut roles = vec![Role::Ignored; table.width()];
        match names[..] {
            [] => {}
            [name] => roles[name] = Role::Name,
            [given, family, ..] => {
                roles[given] = Role::GivenName;
                roles[family] = Role::FamilyName;
            }
        }
        id.iter().for_each(|&column| roles[column] = Role::Id);
        Self {
            header: None,
            start,
            roles,
            id_columns: id.into_iter().collect(),
            is_guess: names.len() > 1,
        }
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }
}

fn values(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

/// Whether a column runs 1, 2, 3. As ids, those would hand on results when a pupil is inserted.
fn counts_rows(rows: &[Row], column: usize) -> bool {
    let numbers = values(rows, column).filter(|cell| is_code(cell));
    (numbers.zip(1u32..)).all(|(cell, count)| cell.trim_end_matches('.') == count.to_string())
}

fn is_distinct(rows: &[Row], column: usize) -> bool {
    let mut seen = HashSet::new();
    values(rows, column).all(|cell| seen.insert(cell))
}

/// Such as `Music 7b` or `My class:`.
fn reads_as_title(line: &str) -> bool {
    let mut words = super::name::unlisted(line).split(' ');
    line.ends_with(':') || words.any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a cell looks like a number, a login or an address.
pub(super) fn is_code(cell: &str) -> bool {
    !cell.contains(' ')
        && !cell.starts_with(['=', '@'])
        && cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}

fn is_wordy(cell: &str) -> bool {
    !is_code(cell) && cell.contains(char::is_alphabetic)
}
