//! Finds the columns of a gradebook that take marks, and what each is out of.

use super::error::{Unfit, Unknown};
use super::headings::{Item, without_number};
use super::numbers::Number;
use crate::roster::layout::Layout;
use crate::roster::layout::system::System;
use crate::roster::values::is_summary;
use crate::roster::words::rows::POINTS;
use crate::roster::words::{Meaning, fold};
use crate::roster::{Pupil, Role};
use crate::table::{Row, Table};

/// An assignment's column.
#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    /// The assignment's name, without what the system adds to it.
    pub title: String,
    /// As it stands in the file.
    pub heading: String,
    /// What full marks are. Set it where the file does not say, or to scale to something else.
    pub points: Result<f64, Unknown>,
    pub(super) long_title: Option<String>,
    pub(super) unfit: Option<Unfit>,
    pub(super) index: usize,
}

/// The parts of a gradebook that speak of its columns.
pub(super) struct Parts<'a> {
    layout: &'a Layout,
    /// Above the headings, where PowerSchool describes its one assignment.
    titles: &'a [Row],
    /// Where Canvas and Google Classroom give full marks.
    points_row: Option<&'a Row>,
    pupils: Vec<&'a Row>,
}

impl<'a> Parts<'a> {
    pub(super) fn of(table: &'a Table, layout: &'a Layout, pupils: &[Pupil]) -> Self {
        let (rows, body) = (table.rows(), &table.rows()[layout.body_start()..]);
        let is_pupils = |row: &Row| {
            pupils
                .binary_search_by_key(&row.number, |it| it.row)
                .is_ok()
        };
        let others = body.iter().filter(|row| !is_pupils(row)).take(20);
        let is_labelled = |row: &&Row| row.cells().any(|it| POINTS.has(it));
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
            points_row: others.clone().find(is_labelled).or_else(by_place),
            pupils: body.iter().filter(|row| is_pupils(row)).collect(),
        }
    }

    /// The columns, and the decimal sign that their numbers show, if any does.
    pub(super) fn columns(&self) -> (Vec<Column>, Option<char>) {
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
            let number = Number::of(text).ok_or_else(|| Unknown::NoNumber(text.to_owned()))?;
            number
                .value(sign)
                .ok_or_else(|| Unknown::Ambiguous(text.to_owned()))
        };
        let column = |(index, points, item): (usize, Result<&str, Unknown>, Item<'_>)| Column {
            title: item.title.to_owned(),
            heading: self.layout.header.texts[index].clone(),
            points: points.and_then(value),
            long_title: item.long_title.map(str::to_owned),
            unfit: item.unfit,
            index,
        };
        (items.into_iter().map(column).collect(), sign)
    }

    /// `None` for a column that is no assignment's.
    fn item(&self, index: usize) -> Option<Item<'a>> {
        let (header, system) = (&self.layout.header, self.layout.system);
        let heading = header.texts[index].as_str();
        let points = self.points_row.map(|row| row.cell(index));
        let has_points = points.is_some_and(|it| Number::of(it).is_some());
        // An assignment can be called anything, even Notes or Numbers, if it has its points.
        let is_other =
            Meaning::exactly(heading).is_some_and(|it| it != Meaning::Mark) && !has_points;
        if heading.is_empty()
            || is_other
            || self.layout.roles[index] != Role::Ignored
            || self.gives_points(index)
        {
            return None;
        }
        let mut item = Item::of(heading, system)?;
        match (system, points) {
            (Some(System::MoodleWorksheet { .. }), _) if self.points_column(index).is_none() => {
                return None;
            }
            // Its totals are marked `(read only)`.
            (Some(System::Canvas), Some(points))
                if !points.is_empty() && !has_points && without_number(heading).is_none() =>
            {
                item.unfit = Some(Unfit::Calculated);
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
                item.unfit = Some(Unfit::ScoreType(name.to_owned()));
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

    fn stated_points(&self, index: usize, item: &Item<'a>) -> Result<&'a str, Unknown> {
        if let Some(row) = self.points_row {
            let cell = Some(row.cell(index)).filter(|it| !it.is_empty());
            return cell
                .or(item.points)
                .ok_or(Unknown::Blank { row: row.number });
        }
        if let Some(column) = self.points_column(index) {
            let mut cells = self
                .pupils
                .iter()
                .map(|row| row.cell(column))
                .filter(|it| !it.is_empty());
            let first = cells.next().ok_or(Unknown::NotStated)?;
            return cells
                .all(|it| it == first)
                .then_some(first)
                .ok_or(Unknown::Various);
        }
        (item.points.or_else(|| self.stated("pointspossible"))).ok_or(Unknown::NotStated)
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
