//! Decides whether a row is a pupil's.

use super::error::{Error, TEXT_LIMIT};
use super::habits::{Habits, Likeness, is_label};
use super::layout::system::System;
use super::layout::{Block, Layout, identifying};
use super::remark::{Oddity, SkipReason};
use super::values::{Sample, is_address, is_code, is_date, is_digits, is_summary, is_whole_name};
use super::words::rows::{EXTREMES, PUPILS, STAFF, SUMMARIES, TOTALS};
use super::words::{IdKind, Meaning};
use super::{ids, name, test_student};
use crate::table::{Row, Table, is_error};

pub(super) enum Verdict {
    ListedPupil(Found),
    SkipReason(SkipReason),
}

pub(super) struct Found {
    pub(super) name: String,
    /// Best first. May be empty.
    pub(super) ids: Vec<String>,
    pub(super) oddity: Option<Oddity>,
}

/// Judges the rows of one block, from the top down.
pub(super) struct Judge<'a> {
    table: &'a Table,
    layout: &'a Layout,
    block: &'a Block,
    habits: Habits,
    /// The role that pupils have.
    usual_position: Option<&'a str>,
    has_seen_pupil: bool,
    /// Whether a row such as `Average` has come since the last pupil.
    is_among_totals: bool,
}

impl<'a> Judge<'a> {
    pub(super) fn new(table: &'a Table, layout: &'a Layout, block: &'a Block) -> Self {
        let body = Sample::of(&table.rows()[layout.body_start()..]);
        let positions = block.position.map(|column| body.column(column));
        let usual = positions.and_then(|all| {
            let is_usual = |one: &&str| PUPILS.has(one) || all.mostly(|it| it == *one);
            all.0.iter().copied().find(is_usual)
        });
        Self {
            table,
            layout,
            block,
            habits: Habits::of(&body, block),
            usual_position: usual,
            has_seen_pupil: false,
            is_among_totals: false,
        }
    }

    /// `index` is the row's in the table. `is_kept` is the teacher's word that it is a pupil's.
    pub(super) fn row(&mut self, index: usize, is_kept: bool) -> Result<Verdict, Error> {
        let row = &self.table.rows()[index];
        let (name, ids) = (self.block.name(row), self.ids(row));
        let id = ids.first().map_or("", String::as_str);
        if !is_kept || name.is_empty() {
            let why = match index < self.layout.body_start() {
                true => Some(SkipReason::Title),
                false => self.no_pupil(row, id, &name)?,
            };
            if let Some(why) = why {
                self.is_among_totals |= self.has_seen_pupil && is_summary(&name);
                return Ok(Verdict::SkipReason(why));
            }
        }
        self.check(row, id, &name)?;
        let oddity = self.oddity(index, id, &name).filter(|_| !is_kept);
        (self.has_seen_pupil, self.is_among_totals) = (true, false);
        Ok(Verdict::ListedPupil(Found { name, ids, oddity }))
    }

    fn ids(&self, row: &Row) -> Vec<String> {
        let is_usable = |&&column: &&usize| {
            let (cell, meaning) = (row.cell(column), self.layout.header.meanings[column]);
            !is_error(cell) && (is_address(cell) || meaning != Some(Meaning::Id(IdKind::Address)))
        };
        let columns = self.block.ids.iter().filter(is_usable);
        let mut found = Vec::from_iter(columns.filter_map(|&it| ids::cleaned(row.cell(it))));
        // What the list gives once it is saved without its formats.
        let unformatted = self.block.ids.iter().filter_map(|&it| row.unformatted(it));
        found.extend(unformatted.map(|it| it.to_string()));
        let beside_name = self
            .block
            .names
            .iter()
            .find_map(|&it| name::with_address(row.cell(it)));
        found.extend(beside_name.and_then(|it| ids::cleaned(it.1)));
        found
    }

    fn no_pupil(&self, row: &Row, id: &str, name: &str) -> Result<Option<SkipReason>, Error> {
        if row.is_hidden {
            return Ok(Some(SkipReason::Hidden));
        }
        if test_student::is_in(row, name, self.table, self.layout, self.block) {
            return Ok(Some(SkipReason::TestStudent));
        }
        let is_merged_down = self.block.names.iter().all(|&it| row.continues(it));
        if is_merged_down || (!is_code(id) && self.repeats_headings(row)?) {
            return Ok(Some(SkipReason::Repeat));
        }
        if self.is_summary(row, id, name) || self.counts_columns(row) {
            return Ok(Some(SkipReason::Note));
        }
        self.check_for_errors(row)?;
        Ok(if is_nameless(name, id) {
            let has_stray_name = self
                .block
                .filled(row)
                .any(|it| is_whole_name(it.1) && self.has_seen_pupil);
            (!is_code(id) || is_date(id)).then_some(if has_stray_name {
                SkipReason::Heading
            } else {
                SkipReason::Note
            })
        } else if self
            .position(row)
            .is_some_and(|it| STAFF.is_in(it) && !PUPILS.is_in(it))
        {
            Some(SkipReason::Staff)
        } else if self.is_heading(row, id, name) {
            let is_title = !self.has_seen_pupil
                && !self.layout.has_headings()
                && (is_label(name) || name.contains(char::is_numeric));
            Some(if is_title {
                SkipReason::Title
            } else {
                SkipReason::Heading
            })
        } else {
            None
        })
    }

    /// As on each page of a printed list. Other headings would need another layout.
    fn repeats_headings(&self, row: &Row) -> Result<bool, Error> {
        let header = &self.layout.header;
        let is_same = |other: &Row| self.block.filled(row).eq(self.block.filled(other));
        if self.table.rows()[header.rows.clone()].iter().any(is_same) {
            return Ok(true);
        }
        let is_heading =
            |&it: &usize| Meaning::exactly(row.cell(it)).is_some_and(Meaning::identifies);
        if !self.block.names.iter().any(is_heading) {
            return Ok(false);
        }
        let found =
            Vec::from_iter(identifying(row).filter(|it| self.block.columns.contains(&it.0)));
        let is_in_place =
            |&(column, meaning): &(usize, Meaning)| header.meanings[column] == Some(meaning);
        match found.len() {
            ..2 => Ok((self.block.names.iter()).all(|&it| row.cell(it) == header.texts[it])),
            _ if found.iter().all(is_in_place) => Ok(true),
            _ => Err(Error::OtherHeadings { row: row.number }),
        }
    }

    fn is_summary(&self, row: &Row, id: &str, name: &str) -> bool {
        // Sum and Mean are family names too, but a pupil has an id or another name beside it.
        let is_labelled = self.block.filled(row).take(8).any(|(_, label)| {
            let is_more = |text: &str| !text.is_empty() && text != label;
            let has_id_too =
                is_more(id) && self.is_usual_id(id) && !name.is_empty() && !TOTALS.has(name);
            let has_name_too = is_more(name) && !name.contains(char::is_numeric);
            !has_id_too && !has_name_too && is_summary(label)
        });
        // Among first names it needs a figure to be a total.
        let is_first_name = !self.habits.several_words
            && SUMMARIES.has(name)
            && self.block.has_only_name(row)
            && !name.contains(char::is_numeric)
            && !self.habits.details;
        // These systems put rows of dates and points first, and give every pupil an id.
        let has_such_rows = match self.layout.system {
            Some(System::Canvas) => self.block.ids.len() > 1,
            Some(System::GoogleClassroom) => {
                self.block.names.iter().any(|&it| row.cell(it).is_empty())
            }
            _ => false,
        };
        (is_labelled && !is_first_name) || (has_such_rows && id.is_empty() && !self.has_seen_pupil)
    }

    /// As the `1, 2, 3` or `(1), (2), (3)` below the headings of an official form does.
    fn counts_columns(&self, row: &Row) -> bool {
        let numbers = row
            .filled()
            .map(|it| it.1.trim_matches(['(', ')']).parse::<u16>());
        !self.has_seen_pupil
            && row.filled().nth(1).is_some()
            && (1..).zip(numbers).all(|(count, it)| it == Ok(count))
    }

    fn is_usual_id(&self, id: &str) -> bool {
        id.len() == self.habits.id_length || is_address(id)
    }

    fn position(&self, row: &'a Row) -> Option<&'a str> {
        self.block.position.map(|column| row.cell(column))
    }

    /// Whether the row heads a group or ends the list.
    fn is_heading(&self, row: &Row, id: &str, name: &str) -> bool {
        if !id.is_empty() {
            // `Printed by` in the column of ids, or `Pupils in all` beside their number.
            let is_words = self.habits.ids_with_digits && !id.contains(char::is_numeric);
            let is_labelled = is_words && (is_label(id) || id.contains(' '));
            let is_count = (is_digits(id) && id.len() <= 4) || is_date(id);
            return is_labelled || (is_count && !self.is_usual_id(id) && is_label(name));
        }
        // A pupil may have one name and no marks yet, but would be numbered as the others are.
        let is_uncounted = self.habits.id_length > 0 || self.habits.lacks_number(row);
        match self.habits.likeness(name) {
            Likeness::Label => true,
            _ if self.is_among_totals && EXTREMES.has(name) => true,
            Likeness::Unlikely | Likeness::Odd if self.is_among_totals => true,
            Likeness::Unlikely => self.block.has_only_name(row),
            _ => is_uncounted && self.is_fragment(row, name),
        }
    }

    /// Whether the row has only part of a name, where the others have whole names and more.
    fn is_fragment(&self, row: &Row, name: &str) -> bool {
        self.habits.several_words
            && self.habits.details
            && self.block.filled(row).nth(1).is_none()
            && (self.block.names.len() > 1 || !name.contains(' '))
    }

    fn check_for_errors(&self, row: &Row) -> Result<(), Error> {
        let mut columns = self.block.names.iter().chain(self.block.ids.first());
        match columns.find(|&&it| is_error(row.cell(it))) {
            Some(&column) => Err(Error::ErrorCell {
                row: row.number,
                column,
                text: row.cell(column).chars().take(40).collect(),
            }),
            None => Ok(()),
        }
    }

    fn check(&self, cells: &Row, id: &str, name: &str) -> Result<(), Error> {
        self.check_for_errors(cells)?;
        let row = cells.number;
        // A workbook's cells cannot spill into the next column, as a name with a bare comma does.
        let headings = self.table.rows()[self.layout.header.rows.clone()].iter();
        let width = headings
            .map(Row::width)
            .max()
            .filter(|_| self.table.sheet().is_none());
        let is_too_long = |text: &str| text.chars().nth(TEXT_LIMIT).is_some();
        if width.is_some_and(|width| (width..cells.width()).any(|it| !cells.cell(it).is_empty())) {
            Err(Error::ExtraCells { row })
        } else if is_too_long(name) || is_too_long(id) {
            Err(Error::TooLong { row })
        } else if is_nameless(name, id) {
            Err(Error::NoName {
                row,
                id: id.to_owned(),
            })
        } else if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
            Err(Error::RoundedId {
                row,
                id: id.to_owned(),
            })
        } else {
            Ok(())
        }
    }

    fn oddity(&self, index: usize, id: &str, name: &str) -> Option<Oddity> {
        let rows = self.table.rows();
        let position = self.position(&rows[index]).zip(self.usual_position);
        if name::is_garbled(name) {
            Some(Oddity::Garbled)
        } else if position
            .is_some_and(|(own, usual)| own != usual && !own.is_empty() && !PUPILS.is_in(own))
        {
            Some(Oddity::OtherPosition)
        } else if !id.is_empty() {
            None
        } else if !self.block.ids.is_empty() && self.habits.id_length > 0 {
            Some(Oddity::NoId)
        } else {
            self.unlikeness(index, name)
        }
    }

    fn unlikeness(&self, index: usize, name: &str) -> Option<Oddity> {
        let (rows, habits) = (self.table.rows(), &self.habits);
        let is_gap = |at: usize| {
            habits.close_together && rows.len() > 2 && rows[at].number + 1 < rows[at + 1].number
        };
        let follows_gap = index > self.layout.body_start() && is_gap(index - 1);
        // A title or a footer, with an empty row between it and the names.
        let stands_apart = (index == 0 && is_gap(0)) || (index + 1 == rows.len() && follows_gap);
        let lacks_more = habits.lacks_number(&rows[index]) || self.is_fragment(&rows[index], name);
        let may_head_others = follows_gap || (index == 0 && !habits.several_mononyms);
        match habits.likeness(name) {
            _ if stands_apart || lacks_more => Some(Oddity::UnlikeOthers),
            Likeness::Name => None,
            Likeness::OneWord if !may_head_others => Some(Oddity::OneWord),
            _ => Some(Oddity::UnlikeOthers),
        }
    }
}

/// As the `0` of a look-up that found nothing is, or a line of dashes.
fn is_nameless(name: &str, id: &str) -> bool {
    let is_number = name.starts_with(char::is_numeric) && !name.contains(char::is_alphabetic);
    let is_more_than_a_sign =
        |c: char| c.is_alphanumeric() || (c > '\u{2BFF}' && c != char::REPLACEMENT_CHARACTER);
    let is_signs = !name.contains(is_more_than_a_sign);
    is_number || (is_signs && (id.is_empty() || name.chars().nth(1).is_none()))
}
