//! Finds the columns of a gradebook that take marks, and what each is out of.

use super::error::{Unfillable, UnknownPoints};
use super::headings::{Item, without_number};
use super::numbers::Number;
use crate::roster::layout::Layout;
use crate::roster::layout::system::System;
use crate::roster::values::{is_summary, is_wordy};
use crate::roster::words::rows::POINTS;
use crate::roster::words::{Meaning, fold};
use crate::roster::{ColumnRole, ListedPupil};
use crate::table::{Row, Table};

/// Only so many rows that are no pupils' are searched for headings and points.
const MOST_OTHER_ROWS: usize = 200;

/// An assignment's column.
#[derive(Debug, Clone, PartialEq)]
pub struct MarkColumn {
    /// The assignment's name, without what the system adds to it.
    pub title: String,
    /// As it stands in the file.
    pub heading: String,
    /// What full marks are. Set it where the file does not say, or to scale to something else.
    pub points: Result<f64, UnknownPoints>,
    pub(super) long_title: Option<String>,
    pub(super) unfit: Option<Unfillable>,
    pub(super) index: usize,
}

/// The parts of a gradebook that speak of its columns.
pub(super) struct Parts<'a> {
    layout: &'a Layout,
    /// Above the headings, where PowerSchool describes its one assignment.
    titles: &'a [Row],
    headings: &'a [Row],
    /// Right below the headings, where a teacher divides `Triads` into `Date` and `Mark`.
    subheadings: Option<&'a Row>,
    /// Where Canvas and Google Classroom give full marks.
    points_row: Option<&'a Row>,
    /// Headings and rows of points among the pupils, which begin further tables.
    later_headings: Vec<&'a Row>,
    later_points: Vec<&'a Row>,
    pupils: Vec<&'a Row>,
}

impl<'a> Parts<'a> {
    pub(super) fn of(table: &'a Table, layout: &'a Layout, pupils: &[ListedPupil]) -> Self {
        let (rows, body) = (table.rows(), &table.rows()[layout.body_start()..]);
        let is_pupils = |row: &Row| {
            pupils
                .binary_search_by_key(&row.number, |it| it.row)
                .is_ok()
        };
        let last = pupils.last().map_or(0, |it| it.row);
        let others = body
            .iter()
            .filter(|row| !is_pupils(row))
            .take(MOST_OTHER_ROWS);
        // Below the pupils, `Maximum` may be the best mark that any of them got.
        let is_labelled = |row: &&Row| {
            let is_label = |it| POINTS.has(it) && (row.number < last || !fold(it).contains("max"));
            row.cells().any(is_label)
        };
        let (names, above_last) = (&layout.blocks[0].names, |row: &&Row| row.number < last);
        let heads_names =
            |row: &&Row| Meaning::of(row.cell(names[0])).is_some_and(Meaning::is_name);
        let is_subheading = |row: &&Row| {
            layout.system.is_none() && row.cell(names[0]).is_empty() && !is_pupils(row)
        };
        let points_rows = Vec::from_iter(others.clone().filter(is_labelled));
        // In another language it is the first with numbers, above the pupils.
        let by_place = || {
            let has_numbers = |row: &&Row| {
                row.cells().any(|it| Number::of(it).is_some()) && !is_summary(row.cell(0))
            };
            let mut leading = body.iter().take_while(|row| !is_pupils(row));
            let is_usual = matches!(
                layout.system,
                Some(System::Canvas | System::GoogleClassroom)
            );
            leading.find(has_numbers).filter(|_| is_usual)
        };
        Self {
            layout,
            titles: &rows[..layout.header.rows.start],
            headings: &rows[layout.header.rows.clone()],
            subheadings: body.first().filter(is_subheading),
            points_row: points_rows.first().copied().or_else(by_place),
            later_headings: others.filter(above_last).filter(heads_names).collect(),
            later_points: points_rows.into_iter().skip(1).filter(above_last).collect(),
            pupils: body.iter().filter(|row| is_pupils(row)).collect(),
        }
    }

    /// The columns, and the decimal sign that their numbers show, if any does.
    pub(super) fn columns(&self) -> (Vec<MarkColumn>, Option<char>) {
        let items = (0..self.layout.roles.len()).filter_map(|it| Some((it, self.item(it)?)));
        let items = Vec::from_iter(
            items.map(|(index, item)| (index, self.stated_points(index, &item), item)),
        );
        let points = items.iter().filter_map(|it| it.1.as_ref().ok().copied());
        let is_item = |column: &usize| items.binary_search_by_key(column, |it| it.0).is_ok();
        let marks = self
            .pupils
            .iter()
            .flat_map(|row| row.filled().filter(|it| is_item(&it.0)));
        let sign =
            (points.chain(marks.map(|it| it.1))).find_map(|it| Number::of_mark(it)?.decimal_sign());
        let value = |text: &str| {
            let number =
                Number::of(text).ok_or_else(|| UnknownPoints::NoNumber(text.to_owned()))?;
            number
                .value(sign)
                .ok_or_else(|| UnknownPoints::Ambiguous(text.to_owned()))
        };
        let column =
            |(index, points, item): (usize, Result<&str, UnknownPoints>, Item<'_>)| MarkColumn {
                title: item.title.to_owned(),
                heading: self.heading(index).to_owned(),
                points: points.and_then(value),
                long_title: item.long_title.map(str::to_owned),
                unfit: item.unfit.or_else(|| self.change(index)),
                index,
            };
        (items.into_iter().map(column).collect(), sign)
    }

    /// Where a heading stands over several columns, it is that of their `Mark`, and the others go by
    /// their own.
    fn heading(&self, index: usize) -> &'a str {
        let texts = &self.layout.header.texts;
        let is_shared = texts[index..].iter().take(2).any(String::is_empty);
        let own = self.subheadings.map_or("", |row| row.cell(index));
        if !is_shared || !is_wordy(own.trim_end_matches(|c: char| !c.is_alphabetic())) {
            return &texts[index];
        }
        let shared = texts[..=index].iter().rfind(|it| !it.is_empty());
        let is_mark = Meaning::exactly(own) == Some(Meaning::Mark);
        shared.filter(|_| is_mark).map_or(own, String::as_str)
    }

    /// Whether further down the column is another assignment's, or out of something else.
    fn change(&self, index: usize) -> Option<Unfillable> {
        let differs = |row: &Row, from: &Row| row.cell(index) != from.cell(index);
        let is_renamed = |row: &&&Row| self.headings.iter().all(|it| differs(row, it));
        let is_rescaled = |row: &&&Row| self.points_row.is_some_and(|it| differs(row, it));
        let renamed = self.later_headings.iter().find(is_renamed);
        let row = renamed.or_else(|| self.later_points.iter().find(is_rescaled))?;
        Some(Unfillable::ChangesAt { row: row.number })
    }

    /// `None` for a column that is no assignment's.
    fn item(&self, index: usize) -> Option<Item<'a>> {
        let (heading, system) = (self.heading(index), self.layout.system);
        let points = self.points_row.map(|row| row.cell(index));
        let has_points = points.is_some_and(|it| Number::of(it).is_some());
        // An assignment can be called anything, even Notes or Numbers, if it has its points.
        let is_other =
            Meaning::exactly(heading).is_some_and(|it| it != Meaning::Mark) && !has_points;
        if heading.is_empty()
            || is_other
            || self.layout.roles[index] != ColumnRole::Ignored
            || self.gives_points(index)
        {
            return None;
        }
        let mut item = Item::of(heading, system)?;
        // As `/20` below `Triads`.
        if item.title.is_empty() {
            let above = self.titles.last().map(|row| row.cell(index));
            item.title = above.filter(|it| !it.is_empty()).unwrap_or(heading);
        }
        match (system, points) {
            (Some(System::MoodleWorksheet { .. }), _) if self.points_column(index).is_none() => {
                return None;
            }
            // Its totals are marked `(read only)`.
            (Some(System::Canvas), Some(points))
                if !points.is_empty() && !has_points && without_number(heading).is_none() =>
            {
                item.unfit = Some(Unfillable::Calculated);
            }
            (None, Some(_)) => item.title = without_number(heading).unwrap_or(item.title),
            _ => {}
        }
        if let Some(name) = self.stated("assignmentname") {
            item.title = (fold(heading) == "score").then_some(name)?;
        }
        match self.stated("scoretype").map(|it| (it, fold(it))) {
            Some((_, kind)) if kind.starts_with("percent") => item.points = Some("100"),
            Some((name, kind)) if kind != "points" => {
                item.unfit = Some(Unfillable::ScoreType(name.to_owned()));
            }
            _ => {}
        }
        Some(item)
    }

    /// Whether a column gives, in each row, the full marks of the one beside it.
    fn gives_points(&self, index: usize) -> bool {
        let Some(heading) = self.layout.header.texts.get(index) else {
            return false;
        };
        let is_headed = POINTS.has(heading) && Meaning::exactly(heading).is_none();
        is_headed || self.layout.system == Some(System::MoodleWorksheet { full_marks: index })
    }

    /// The column beside this one that gives its full marks, as `Maximum grade` does for `Grade`.
    fn points_column(&self, index: usize) -> Option<usize> {
        let is_mark = self.layout.header.meanings[index] == Some(Meaning::Mark);
        let before = index.checked_sub(1).filter(|_| is_mark);
        [index + 1]
            .into_iter()
            .chain(before)
            .find(|&it| self.gives_points(it))
    }

    fn stated_points(&self, index: usize, item: &Item<'a>) -> Result<&'a str, UnknownPoints> {
        if let Some(row) = self.points_row {
            let cell = Some(row.cell(index)).filter(|it| !it.is_empty());
            return cell
                .or(item.points)
                .ok_or(UnknownPoints::Blank { row: row.number });
        }
        if let Some(column) = self.points_column(index) {
            let mut cells = self
                .pupils
                .iter()
                .map(|row| row.cell(column))
                .filter(|it| !it.is_empty());
            let first = cells.next().ok_or(UnknownPoints::NotStated)?;
            return cells
                .all(|it| it == first)
                .then_some(first)
                .ok_or(UnknownPoints::Various);
        }
        (item.points.or_else(|| self.stated("pointspossible"))).ok_or(UnknownPoints::NotStated)
    }

    /// The value beside a label in the lines above the headings.
    fn stated(&self, label: &str) -> Option<&'a str> {
        self.titles.iter().find_map(|row| {
            let (at, _) = row.filled().take(8).find(|(_, cell)| fold(cell) == label)?;
            let after = row.filled().find(|(column, _)| *column > at);
            let beside = after.or_else(|| row.filled().find(|(column, _)| *column != at));
            beside.map(|(_, cell)| cell)
        })
    }
}
