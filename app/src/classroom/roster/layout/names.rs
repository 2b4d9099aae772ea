//! Finds the columns that hold pupils' names.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use super::block;
use super::finder::{RoleFinder, are_positions};
use crate::classroom::roster::cell::{is_code, is_date, is_several_words, is_whole_name};
use crate::classroom::roster::column_role::ColumnRole::{
    self, FamilyName, GivenName, Ignored, Name,
};
use crate::classroom::roster::error::{BLOCK_LIMIT, Doubt};
use crate::classroom::roster::findings::Finding;
use crate::classroom::roster::sample::Values;
use crate::classroom::roster::words::{Meaning, lookup_key, words_of};
use crate::table::Row;

impl RoleFinder<'_> {
    pub(super) fn find_names(&mut self) {
        self.by_headings();
        if !self.roles.iter().any(|role| role.is_name()) {
            return self.by_contents();
        }
        let blocks = block::ranges(&self.roles, self.header);
        self.doubt = self.names_headed_otherwise(&blocks).map(Doubt::MoreNames);
        for columns in blocks.iter().take(BLOCK_LIMIT) {
            self.complete(columns);
        }
    }

    fn by_headings(&mut self) {
        let meanings = self.header.meanings.iter().enumerate();
        let headed =
            meanings.filter_map(|(column, it)| Some((column, it.filter(|it| it.is_name())?)));
        let (is_alone, mut first) = (headed.clone().count() == 1, HashMap::new());
        for (column, meaning) in headed {
            self.roles[column] = match meaning {
                // `Student` may head ids, and `Name` stand over a row number.
                Meaning::Name if !is_alone && self.body.column(column).mostly(is_code) => continue,
                Meaning::Name => Name,
                Meaning::GivenName => GivenName,
                _ => FamilyName,
            };
            let earlier = first.entry(meaning).or_insert(column);
            if *earlier != column
                && let Some([kept, left_out]) = self.of_twins(*earlier, column)
            {
                (*earlier, self.roles[left_out]) = (kept, Ignored);
            }
        }
    }

    /// Of two columns with the same meaning, the one to keep and the one to leave out, if they
    /// speak of the same pupils as `Surname` and `Legal surname` do.
    fn of_twins(&self, earlier: usize, later: usize) -> Option<[usize; 2]> {
        let texts = [earlier, later].map(|it| &self.header.texts[it]);
        let [a, b] = texts.map(|text| {
            let words = words_of(text.split('(').next().unwrap_or_default());
            let mut words = words.filter(|it| !it.starts_with(char::is_numeric));
            lookup_key(&words.join(""))
        });
        match [earlier, later].map(|it| self.table.hides_column(it)) {
            [true, false] => Some([later, earlier]),
            [false, true] => Some([earlier, later]),
            _ if texts[0] == texts[1] => None,
            _ if self.includes(earlier, later) => Some([earlier, later]),
            _ if self.includes(later, earlier) => Some([later, earlier]),
            _ => (a != b && self.roles[later] != Name).then_some([earlier, later]),
        }
    }

    /// Whether in most rows one column has all the words of another.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let has_all = |row: &&&Row| {
            let words = words_of(row.cell(whole)).collect_vec();
            !row.cell(part).is_empty() && words_of(row.cell(part)).all(|it| words.contains(&it))
        };
        self.body.rows.iter().filter(has_all).count() * 2 > self.body.rows.len()
    }

    /// Lists side by side are headed alike. Other names may be parents' or partners'.
    fn names_headed_otherwise(&self, blocks: &[Range<usize>]) -> Option<usize> {
        let headings = |columns: &Range<usize>| {
            let meanings = self.header.meanings[columns.clone()].iter().flatten();
            meanings.filter(|it| it.identifies())
        };
        let unlike = (blocks.iter()).find(|it| headings(it).ne(headings(&blocks[0])))?;
        unlike.clone().find(|&it| self.roles[it].is_name())
    }

    /// Settles what `Name` means beside other columns, and looks for the other half of half a name.
    fn complete(&mut self, columns: &Range<usize>) {
        let [whole, given, family] =
            [Name, GivenName, FamilyName].map(|it| self.with_role(columns, it));
        match (whole.first(), &given[..], &family[..]) {
            (Some(&whole), [_, ..], [_, ..]) => self.roles[whole] = Ignored,
            (Some(&whole), parts @ [part, ..], []) | (Some(&whole), [], parts @ [part, ..]) => {
                if self.includes(whole, *part) && self.body.column(whole).mostly(is_several_words) {
                    parts.iter().for_each(|&it| self.roles[it] = Ignored);
                } else {
                    // `Name;Vorname`, `Name,Surname`.
                    self.roles[whole] = other_part(self.roles[*part]);
                }
            }
            (Some(&only), [], []) | (None, &[only], []) | (None, [], &[only]) => {
                self.add_neighbour(only, columns);
            }
            _ => {}
        }
    }

    fn add_neighbour(&mut self, only: usize, columns: &Range<usize>) {
        let beside = only.saturating_sub(1).max(columns.start)..(only + 2).min(columns.end);
        let is_part = |(_, it): &(usize, Values<'_>)| it.are_names() && self.is_well_filled(it);
        let neighbour = self.unexplained(&beside).into_iter().rfind(is_part);
        let is_short = !self.body.column(only).mostly(is_several_words);
        match (self.roles[only], neighbour) {
            // One heading, merged over both parts.
            (Name, Some((next, _))) if is_short && next > only && !self.header.has_text(next) => {
                (self.roles[only], self.roles[next]) = (GivenName, FamilyName);
                self.doubt.get_or_insert(Doubt::NameOrder([only, next]));
            }
            (Name, _) | (_, None) => self.roles[only] = Name,
            (part, Some((next, _))) => {
                self.roles[next] = other_part(part);
                self.findings.push(Finding::GuessedName(next));
            }
        }
    }

    /// For a table with no headings, or none in a known language.
    fn by_contents(&mut self) {
        let mut columns = self.unexplained(&(0..self.roles.len()));
        columns.retain(|(_, values)| self.is_well_filled(values) && !are_positions(values));
        let has_headings = !self.header.rows.is_empty();
        let names = columns.iter().filter(|it| it.1.are_names()).collect_vec();
        match names[..] {
            [] => {
                // Nicknames such as `R2D2`, or the same name over and over.
                let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && !is_date(cell);
                let lettered = columns.iter().filter(|it| it.1.mostly(has_letters));
                if let Some(&(column, _)) = lettered.min_by_key(|it| it.1.mostly(is_code)) {
                    self.roles[column] = Name;
                    self.doubt = has_headings.then_some(Doubt::WhetherNames(column));
                }
            }
            [&(column, ref values)] => {
                self.roles[column] = Name;
                if has_headings {
                    self.findings.push(Finding::GuessedName(column));
                    let is_short = !values.mostly(is_several_words);
                    self.doubt = is_short.then_some(Doubt::WhetherNames(column));
                }
            }
            [(_, a), (second, b), ..] if a.mostly(is_whole_name) && b.mostly(is_whole_name) => {
                let whole = names.iter().filter(|it| it.1.mostly(is_whole_name));
                whole.for_each(|it| self.roles[it.0] = Name);
                self.doubt = Some(Doubt::MoreNames(*second));
            }
            [&(given, _), &(family, _), ..] => {
                (self.roles[given], self.roles[family]) = (GivenName, FamilyName);
                self.doubt = Some(Doubt::NameOrder([given, family]));
            }
        }
    }
}

fn other_part(role: ColumnRole) -> ColumnRole {
    match role {
        GivenName => FamilyName,
        _ => GivenName,
    }
}
