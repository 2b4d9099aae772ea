//! Decides whether a row is a pupil's.

use super::test_student;
use super::usual::{Likeness, UsualRow};
use crate::classroom::roster::cell::{
    has_digit, is_address, is_code, is_date, is_digits, is_label, is_summary, is_whole_name,
};
use crate::classroom::roster::class_list::ListedPupil;
use crate::classroom::roster::error::{Error, Fault, TEXT_LIMIT};
use crate::classroom::roster::findings::{Oddity, SkipReason};
use crate::classroom::roster::layout::{Block, Layout, System, identifying};
use crate::classroom::roster::words::rows::{EXTREMES, PUPILS, STAFF, SUMMARIES, TOTALS};
use crate::classroom::roster::words::{IdKind, Meaning};
use crate::classroom::roster::{ids, name};
use crate::table::{Row, is_error};

pub(super) enum Verdict {
    /// The id may be empty.
    Pupil(ListedPupil),
    Skip(SkipReason),
}

/// Reads the rows of one block, from the top down.
pub(super) struct BlockReader<'a> {
    layout: &'a Layout,
    block: &'a Block,
    block_index: usize,
    usual: UsualRow<'a>,
    has_seen_pupil: bool,
    /// Whether a row such as `Average` has come since the last pupil.
    is_among_totals: bool,
}

impl<'a> BlockReader<'a> {
    pub(super) fn new(layout: &'a Layout, block_index: usize) -> Self {
        let block = &layout.blocks[block_index];
        Self {
            layout,
            block,
            block_index,
            usual: UsualRow::of(layout.body(), block),
            has_seen_pupil: false,
            is_among_totals: false,
        }
    }

    /// `index` is the row's in the table. `is_pupil` is the teacher's word, if there is one.
    pub(super) fn verdict(
        &mut self,
        index: usize,
        is_pupil: Option<bool>,
    ) -> Result<Verdict, Error> {
        if is_pupil == Some(false) {
            return Ok(Verdict::Skip(SkipReason::LeftOut));
        }
        let row = &self.layout.table.rows()[index];
        let (name, mut ids) = (self.block.name(row), self.ids(row));
        let id = ids.next().unwrap_or_default();
        if is_pupil.is_none() || name.is_empty() {
            let why = match index < self.layout.header.rows.end {
                true => Some(SkipReason::Title),
                false => self.reason_to_skip(row, &id, &name)?,
            };
            if let Some(why) = why {
                self.is_among_totals |= self.has_seen_pupil && is_summary(&name);
                return Ok(Verdict::Skip(why));
            }
        }
        self.check(row, &id, &name)?;
        (self.has_seen_pupil, self.is_among_totals) = (true, false);
        Ok(Verdict::Pupil(ListedPupil {
            oddity: (self.oddity(index, &id, &name)).filter(|_| is_pupil.is_none()),
            id,
            other_ids: ids.collect(),
            name,
            row: row.number,
            block: self.block_index,
        }))
    }

    /// Best first.
    fn ids(&self, row: &'a Row) -> impl Iterator<Item = String> + use<'a> {
        let (block, meanings) = (self.block, &self.layout.header.meanings);
        let shown = block.ids.iter().filter_map(|&column| {
            let (cell, kind) = (row.cell(column), meanings[column]);
            let is_fit = is_address(cell) || kind != Some(Meaning::Id(IdKind::Address));
            ids::cleaned(cell).filter(|_| is_fit && !is_error(cell))
        });
        // What the list gives once it is saved without its formats.
        let unformatted = block.ids.iter().filter_map(|&it| row.unformatted(it));
        let with_address = (block.names.iter()).find_map(|&it| name::with_address(row.cell(it)));
        let address = with_address.and_then(|it| ids::cleaned(it.1));
        (shown.chain(unformatted.map(|it| it.to_string()))).chain(address)
    }

    fn reason_to_skip(&self, row: &Row, id: &str, name: &str) -> Result<Option<SkipReason>, Error> {
        if row.is_hidden {
            return Ok(Some(SkipReason::Hidden));
        }
        if test_student::is_in(row, name, self.layout, self.block) {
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
        let position = self.block.position(row);
        let is_at_top = !self.has_seen_pupil && !self.layout.has_headings();
        Ok(if is_nameless(name, id) {
            match self.block.filled(row).any(|it| is_whole_name(it.1)) {
                // An id with no name is a fault.
                _ if is_code(id) && !is_date(id) => None,
                true if self.has_seen_pupil => Some(SkipReason::Heading),
                _ => Some(SkipReason::Note),
            }
        } else if STAFF.is_in(position) && !PUPILS.is_in(position) {
            Some(SkipReason::Staff)
        } else if !self.is_heading(row, id, name) {
            None
        } else if is_at_top && (is_label(name) || has_digit(name)) {
            Some(SkipReason::Title)
        } else {
            Some(SkipReason::Heading)
        })
    }

    /// As on each page of a printed list. Other headings would need another layout.
    fn repeats_headings(&self, row: &Row) -> Result<bool, Error> {
        let (header, block) = (&self.layout.header, self.block);
        let is_same = |other: &Row| block.filled(row).eq(block.filled(other));
        if self.layout.heading_rows().iter().any(is_same) {
            return Ok(true);
        }
        let is_heading = |&it: &usize| Meaning::heads_name_or_id(row.cell(it));
        if !block.names.iter().any(is_heading) {
            return Ok(false);
        }
        let found = identifying(row).filter(|it| block.columns.contains(&it.0));
        let in_place = Vec::from_iter(found.map(|it| header.meanings[it.0] == Some(it.1)));
        match in_place.len() {
            ..2 => Ok((block.names.iter()).all(|&it| row.cell(it) == header.texts[it])),
            _ if in_place.contains(&false) => Err(Error::OtherHeadings { row: row.number }),
            _ => Ok(true),
        }
    }

    fn is_summary(&self, row: &Row, id: &str, name: &str) -> bool {
        let (block, usual) = (self.block, &self.usual);
        // Sum and Mean are family names too, but a pupil has an id or another name beside it.
        let is_labelled = block.filled(row).take(8).any(|(_, label)| {
            let is_more = |text: &str| !text.is_empty() && text != label;
            let has_id_too =
                is_more(id) && usual.fits_id(id) && !name.is_empty() && !TOTALS.has(name);
            let has_name_too = is_more(name) && !has_digit(name);
            !has_id_too && !has_name_too && is_summary(label)
        });
        // Among first names it needs a figure to be a total.
        let is_bare = !usual.has_several_words && !usual.has_details && block.has_only_name(row);
        let is_first_name = is_bare && SUMMARIES.has(name) && !has_digit(name);
        // These systems put rows of dates and points first, and give every pupil an id.
        let has_such_rows = match self.layout.system {
            Some(System::Canvas) => block.ids.len() > 1,
            Some(System::GoogleClassroom) => block.names.iter().any(|&it| row.cell(it).is_empty()),
            _ => false,
        };
        (is_labelled && !is_first_name) || (has_such_rows && id.is_empty() && !self.has_seen_pupil)
    }

    /// As the `1, 2, 3` or `(1), (2), (3)` below the headings of an official form does.
    fn counts_columns(&self, row: &Row) -> bool {
        let number = |cell: &str| cell.trim_matches(['(', ')']).parse::<u16>();
        let counts = (row.filled().zip(1..)).all(|(it, count)| number(it.1) == Ok(count));
        counts && !self.has_seen_pupil && row.filled_count() > 1
    }

    /// Whether the row heads a group or ends the list.
    fn is_heading(&self, row: &Row, id: &str, name: &str) -> bool {
        let usual = &self.usual;
        if !id.is_empty() {
            // `Printed by` in the column of ids, or `Pupils in all` beside their number.
            let is_words = usual.has_digit_in_id && !has_digit(id);
            let is_labelled = is_words && (is_label(id) || id.contains(' '));
            let is_count = (is_digits(id) && id.len() <= 4) || is_date(id);
            return is_labelled || (is_count && !usual.fits_id(id) && is_label(name));
        }
        // A pupil may have one name and no marks yet, but would be numbered as the others are.
        let is_uncounted = usual.id_length > 0 || usual.lacks_number(row);
        match usual.likeness(name) {
            Likeness::Label => true,
            _ if self.is_among_totals && EXTREMES.has(name) => true,
            Likeness::Unlikely | Likeness::Odd if self.is_among_totals => true,
            Likeness::Unlikely => self.block.has_only_name(row),
            _ => is_uncounted && self.is_fragment(row, name),
        }
    }

    /// Whether the row has only part of a name, where the others have whole names and more.
    fn is_fragment(&self, row: &Row, name: &str) -> bool {
        self.usual.has_several_words
            && self.usual.has_details
            && self.block.filled(row).nth(1).is_none()
            && (self.block.names.len() > 1 || !name.contains(' '))
    }

    fn check_for_errors(&self, row: &Row) -> Result<(), Error> {
        let mut columns = self.block.names.iter().chain(self.block.ids.first());
        let Some(&column) = columns.find(|&&it| is_error(row.cell(it))) else {
            return Ok(());
        };
        let text = row.cell(column).chars().take(40).collect();
        Err(Fault::ErrorCell { column, text }.at(row.number))
    }

    fn check(&self, row: &Row, id: &str, name: &str) -> Result<(), Error> {
        self.check_for_errors(row)?;
        // A workbook's cells cannot spill into the next column, as a name with a bare comma does.
        let width = self.layout.heading_rows().iter().map(Row::width).max();
        let spills = width.is_some_and(|it| row.filled_in(it..row.width()).next().is_some());
        let fault = if spills && self.layout.table.text.is_some() {
            return Err(Error::ExtraCells { row: row.number });
        } else if [name, id].iter().any(|it| it.chars().count() > TEXT_LIMIT) {
            Fault::TooLong
        } else if is_nameless(name, id) {
            Fault::NoName(id.to_owned())
        } else if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
            Fault::RoundedId(id.to_owned())
        } else {
            return Ok(());
        };
        Err(fault.at(row.number))
    }

    fn oddity(&self, index: usize, id: &str, name: &str) -> Option<Oddity> {
        let position = self.block.position(&self.layout.table.rows()[index]);
        let is_other = self.usual.position.is_some_and(|usual| position != usual);
        if name::is_garbled(name) {
            Some(Oddity::Garbled)
        } else if is_other && !position.is_empty() && !PUPILS.is_in(position) {
            Some(Oddity::OtherPosition)
        } else if !id.is_empty() {
            None
        } else if self.usual.id_length > 0 {
            Some(Oddity::NoId)
        } else {
            self.unlikeness(index, name)
        }
    }

    fn unlikeness(&self, index: usize, name: &str) -> Option<Oddity> {
        let (rows, usual) = (self.layout.table.rows(), &self.usual);
        let gaps_count = usual.follows_closely && rows.len() > 2;
        let is_gap = |at: usize| gaps_count && rows[at].number + 1 < rows[at + 1].number;
        let follows_gap = index > self.layout.header.rows.end && is_gap(index - 1);
        // A title or a footer, with an empty row between it and the names.
        let stands_apart = (index == 0 && is_gap(0)) || (index + 1 == rows.len() && follows_gap);
        let lacks_more = usual.lacks_number(&rows[index]) || self.is_fragment(&rows[index], name);
        let may_head_others = follows_gap || (index == 0 && usual.one_word_names < 2);
        match usual.likeness(name) {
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
