//! Fills one column of a teacher's own gradebook export, and changes no other byte, so that the
//! school's system takes the copy back.

mod columns;
mod error;
mod headings;
mod numbers;
mod titles;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::Path;

pub use columns::MarkColumn;
use columns::Parts;
pub use error::{Error, Unfillable, UnknownPoints};
use numbers::Number;

use crate::identity::{self, Match, Person, Trust};
use crate::roster::layout::system::System;
use crate::roster::{ListedPupil, Roster};

/// What full marks can be.
const POINTS: RangeInclusive<f64> = 0.01..=100_000.0;

/// Full marks as a teacher types them, with either decimal sign.
pub fn parse_points(text: &str) -> Result<f64, String> {
    match Number::of(text).map(|it| it.value(None)) {
        Some(Some(points)) if POINTS.contains(&points) => Ok(points),
        Some(None) => Err("Type full marks without a sign between the thousands".to_owned()),
        _ => Err(Error::PointsOutOfRange.to_string()),
    }
}

/// A pupil of the class, and their result. Those with none are needed too, to tell namesakes apart.
#[derive(Debug, Clone, PartialEq)]
pub struct PupilMark {
    pub pupil: Person,
    /// What to call them in a message.
    pub label: String,
    /// From 0 to 1.
    pub fraction: Option<f64>,
    /// What the teacher should know beside the mark, such as "late". May be empty.
    pub remarks: String,
}

/// One pupil of the gradebook, before and after.
#[derive(Debug, Clone, PartialEq)]
pub struct FilledLine {
    pub pupil: ListedPupil,
    pub before: String,
    /// `None` if the cell is kept.
    pub after: Option<String>,
    /// The mark that was not written, because the cell holds a word such as `EX`.
    pub withheld: Option<String>,
    /// Those of the [`PupilMark`].
    pub remarks: String,
}

impl FilledLine {
    /// Whether an earlier mark would be lost.
    pub fn overwrites(&self) -> bool {
        let value = |cell: &str| Number::of_mark(cell).and_then(|it| it.value(None));
        let differs = |after: &String| value(after) != value(&self.before);
        !is_blank(&self.before) && self.after.as_ref().is_some_and(differs)
    }
}

/// Moodle has a dash where there is no mark.
fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// A filled copy, and its preview.
#[derive(Debug, Clone, PartialEq)]
pub struct FilledCopy {
    pub lines: Vec<FilledLine>,
    /// The pupils with a mark who are not in the gradebook.
    pub unmatched: Vec<String>,
    /// What the teacher must answer, with a [`Trust`], before more marks can be entered.
    pub questions: Vec<String>,
    /// The file to write, for instance with [`store::replace`](crate::store::replace).
    pub bytes: Vec<u8>,
}

impl FilledCopy {
    /// Whether there are marks, and not one of them has found its row.
    pub fn placed_none(&self) -> bool {
        let is_placed = |line: &FilledLine| line.after.is_some() || line.withheld.is_some();
        !(self.lines.iter().any(is_placed)
            || self.unmatched.is_empty() && self.questions.is_empty())
    }
}

#[derive(Debug, Clone)]
pub struct Gradebook {
    roster: Roster,
    pupils: Vec<ListedPupil>,
    columns: Vec<MarkColumn>,
    /// Kept so that asking for one gives the reason.
    unfit: Vec<MarkColumn>,
    /// That of the gradebook's own numbers, since its system will expect it back.
    decimal_sign: char,
    warnings: Vec<String>,
}

impl Gradebook {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::new(Roster::open(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::new(Roster::from_bytes(bytes)?)
    }

    fn new(roster: Roster) -> Result<Self, Error> {
        // What cannot be copied exactly is refused now, not after a preview.
        roster.table().with_column(0, [])?;
        if !roster.layout().has_headings() {
            return Err(Error::NoHeadings);
        }
        if roster.layout().blocks.len() > 1 {
            return Err(Error::SideBySide);
        }
        let reading = roster.read_if_sure()?;
        let (columns, sign) = Parts::of(roster.table(), roster.layout(), &reading.pupils).columns();
        let (columns, unfit): (Vec<_>, Vec<_>) =
            columns.into_iter().partition(|it| it.unfit.is_none());
        if columns.is_empty() {
            let is_assignment = |it: &&MarkColumn| it.unfit != Some(Unfillable::Calculated);
            return Err(unfit
                .iter()
                .find(is_assignment)
                .and_then(refusal)
                .unwrap_or(Error::NoColumns));
        }
        // A spreadsheet that writes semicolons would take 7.5 for a day in May.
        let is_moodle = roster.layout().system == Some(System::Moodle);
        let has_commas = roster.table().has_semicolons() && !is_moodle;
        Ok(Self {
            warnings: reading.warnings(),
            pupils: reading.pupils,
            roster,
            columns,
            unfit,
            decimal_sign: sign.unwrap_or(if has_commas { ',' } else { '.' }),
        })
    }

    /// What was guessed in reading its pupils.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The columns that take marks; at least one.
    pub fn columns(&self) -> &[MarkColumn] {
        &self.columns
    }

    /// The column with this heading or title. Any visible difference counts, but for most capitals.
    pub fn column(&self, name: &str) -> Result<&MarkColumn, Error> {
        let wanted = name.to_owned();
        match called(&self.columns, name)[..] {
            [column] => Ok(column),
            [] => {
                let found = self.columns.iter().map(|it| it.title.clone()).collect();
                let unfit = called(&self.unfit, name).into_iter().find_map(refusal);
                Err(unfit.unwrap_or(Error::NoSuchColumn { wanted, found }))
            }
            ref several => {
                let found = several.iter().map(|it| it.heading.clone()).collect();
                Err(Error::SeveralColumns { wanted, found })
            }
        }
    }

    /// Scales the marks to the column's points, to two decimals. Every other cell is kept, and so
    /// is one that holds a word.
    pub fn fill(
        &self,
        column: &MarkColumn,
        marks: &[PupilMark],
        trust: Trust,
    ) -> Result<FilledCopy, Error> {
        let title = column.title.clone();
        let points = match column.points.clone() {
            Err(why) => return Err(Error::UnknownPoints { title, why }),
            Ok(0.0) => return Err(Error::NoPoints(title)),
            Ok(points) if !POINTS.contains(&points) => return Err(Error::PointsOutOfRange),
            Ok(points) => points,
        };
        let table = self.roster.table();
        let row_of = |pupil: &ListedPupil| {
            let rows = table.rows();
            &rows[rows.partition_point(|row| row.number < pupil.row)]
        };
        let matches = identity::pair(
            &Vec::from_iter(marks.iter().map(|mark| mark.pupil.clone())),
            &Vec::from_iter(self.pupils.iter().map(ListedPupil::person)),
            trust,
        );
        let decimal_sign = self.decimal_sign.to_string();
        // In a spreadsheet, 50 among cells such as 70% would be 5000%.
        let cells = self.pupils.iter().map(|it| row_of(it).cell(column.index));
        let mut earlier = cells.filter(|it| Number::of_mark(it).is_some());
        let is_own_percent = self.roster.layout().system.is_none() && points == 100.0;
        let unit = match earlier.next() {
            Some(first) if is_own_percent && first.ends_with('%') => "%",
            _ => "",
        };
        let score = |mark: &PupilMark| {
            let fraction = mark.fraction.filter(|it| it.is_finite())?;
            let hundredths = (fraction.clamp(0.0, 1.0) * points * 100.0).round();
            Some((hundredths / 100.0).to_string().replace('.', &decimal_sign) + unit)
        };
        let (mut lines, mut questions, mut found) = (Vec::new(), Vec::new(), HashSet::new());
        for (pupil, matched) in self.pupils.iter().zip(matches) {
            let mark = match matched {
                Match::Same(place) => {
                    found.insert(place);
                    Some(&marks[place])
                }
                Match::Unsure(places) => {
                    questions.extend(question(pupil, places.iter().map(|&it| &marks[it])));
                    found.extend(places);
                    None
                }
                Match::Nobody => None,
            };
            let before = row_of(pupil).cell(column.index);
            let is_word = !is_blank(before) && Number::of_mark(before).is_none();
            lines.push(FilledLine {
                pupil: pupil.clone(),
                before: before.to_owned(),
                after: mark.and_then(score).filter(|_| !is_word),
                withheld: mark.and_then(score).filter(|_| is_word),
                remarks: mark.map_or(String::new(), |it| it.remarks.clone()),
            });
        }
        let edits = (lines.iter()).filter_map(|it| Some((row_of(&it.pupil), it.after.as_deref()?)));
        let is_lost = |place: &usize| marks[*place].fraction.is_some() && !found.contains(place);
        let unmatched = (0..marks.len()).filter(is_lost);
        Ok(FilledCopy {
            bytes: table.with_column(column.index, edits)?,
            unmatched: unmatched.map(|it| marks[it].label.clone()).collect(),
            questions,
            lines,
        })
    }
}

/// The columns whose heading is exactly `name`, or else those that it names in any way.
fn called<'a>(columns: &'a [MarkColumn], name: &str) -> Vec<&'a MarkColumn> {
    let exact = Vec::from_iter(columns.iter().filter(|it| it.heading == name));
    let is_it = |it: &&MarkColumn| {
        let mut names = [&it.heading, &it.title].into_iter().chain(&it.long_title);
        names.any(|it| titles::are_same(it, name))
    };
    if exact.is_empty() {
        columns.iter().filter(is_it).collect()
    } else {
        exact
    }
}

fn refusal(column: &MarkColumn) -> Option<Error> {
    let (title, why) = (column.title.clone(), column.unfit.clone()?);
    Some(Error::Unfillable { title, why })
}

/// None if no mark hangs on the answer.
fn question<'a>(
    row: &ListedPupil,
    known: impl Iterator<Item = &'a PupilMark> + Clone,
) -> Option<String> {
    known.clone().find(|mark| mark.fraction.is_some())?;
    let known = Vec::from_iter(known.map(|mark| &*mark.label)).join(" or ");
    let ListedPupil { row, id, name, .. } = row;
    Some(match identity::is_stand_in(id, name) {
        true => format!("Is {name} in row {row} the class's {known}?"),
        false => format!("Is {name} ({id}) in row {row} the class's {known}?"),
    })
}
