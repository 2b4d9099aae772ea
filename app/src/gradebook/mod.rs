//! Fills one column of a teacher's own Canvas, Moodle or PowerSchool export, and changes no other
//! byte, so that the system takes the copy back.

mod columns;
mod matching;

use std::collections::HashSet;
use std::path::Path;

pub use columns::Column;

use crate::roster::headings::fold;
use crate::roster::{self, Pupil, Roster};
use crate::table::{self, Row};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Roster(#[from] roster::Error),
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error(
        "This is no gradebook: it has no headings such as Student, or First name and Last name"
    )]
    NoHeadings,
    #[error(
        "This gradebook has no column that takes points. \
         Make the assignment in the school's system, then export again"
    )]
    NoColumns,
    #[error("No column is called “{wanted}”. The gradebook has: {}", .found.join("; "))]
    NoSuchColumn { wanted: String, found: Vec<String> },
    #[error("Several columns are called “{wanted}”. Give one in full: {}", .found.join("; "))]
    SeveralColumns { wanted: String, found: Vec<String> },
    #[error("“{0}” is worth no points, so every mark would be zero")]
    NoPoints(String),
}

/// A pupil's result. Give none for a pupil who has no result.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// As the roster gave it.
    pub id: String,
    /// From 0 to 1.
    pub fraction: f64,
}

/// One pupil of the gradebook, before and after.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Line {
    pub pupil: Pupil,
    pub before: String,
    /// `None` if the cell is kept.
    pub after: Option<String>,
}

impl Line {
    /// Whether something that the teacher had entered, such as a mark or `EX`, would be lost.
    pub fn overwrites(&self) -> bool {
        let differs = |after: &String| columns::number(after) != columns::number(&self.before);
        !matches!(&*self.before, "" | "-") && self.after.as_ref().is_some_and(differs)
    }
}

/// A filled copy, and its preview.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Filled {
    pub lines: Vec<Line>,
    /// The ids of marks that no row could safely be given.
    pub unmatched: Vec<String>,
    /// The file to write, for instance with [`store::replace`](crate::store::replace).
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone)]
pub struct Gradebook {
    roster: Roster,
    pupils: Vec<Pupil>,
    columns: Vec<Column>,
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
        let header = roster.layout().header.ok_or(Error::NoHeadings)?;
        let columns = columns::find(&roster, header);
        if columns.is_empty() {
            return Err(Error::NoColumns);
        }
        Ok(Self {
            pupils: roster.read()?.pupils,
            roster,
            columns,
        })
    }

    /// The columns that take marks; at least one.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The column with this title or heading, whatever its case and punctuation.
    pub fn column(&self, name: &str) -> Result<&Column, Error> {
        let is_it = |it: &&Column| fold(&it.title) == fold(name) || fold(&it.heading) == fold(name);
        let wanted = name.to_owned();
        match self.columns.iter().filter(is_it).collect::<Vec<_>>()[..] {
            [column] => Ok(column),
            [] => {
                let found = self.columns.iter().map(|it| it.title.clone()).collect();
                Err(Error::NoSuchColumn { wanted, found })
            }
            ref several => {
                let found = several.iter().map(|it| it.heading.clone()).collect();
                Err(Error::SeveralColumns { wanted, found })
            }
        }
    }

    /// Scales the marks to the column's points, to two decimals. Every other cell is kept.
    pub fn fill(&self, column: &Column, marks: &[Mark]) -> Result<Filled, Error> {
        if !(column.points > 0.0 && column.points.is_finite()) {
            return Err(Error::NoPoints(column.title.clone()));
        }
        let table = self.roster.table();
        let row_of = |pupil: &Pupil| {
            let rows = table.rows();
            &rows[rows.partition_point(|row| row.number < pupil.row)]
        };
        let pupils: Vec<_> = self.pupils.iter().map(|it| (it, row_of(it))).collect();
        let pairs = matching::pair(&pupils, &self.roster.layout().id_columns, marks);
        let decimal_sign = self.decimal_sign();
        let score = |mark: usize| {
            let fraction = Some(marks[mark].fraction).filter(|it| it.is_finite())?;
            let hundredths = (fraction.clamp(0.0, 1.0) * column.points * 100.0).round();
            Some((hundredths / 100.0).to_string().replace('.', decimal_sign))
        };
        let line = |(&(pupil, row), pair): (&(&Pupil, &Row), &Option<usize>)| Line {
            pupil: pupil.clone(),
            before: row.cell(column.index).to_owned(),
            after: pair.and_then(score),
        };
        let lines: Vec<_> = pupils.iter().zip(&pairs).map(line).collect();
        let edits = (lines.iter()).filter_map(|it| Some((row_of(&it.pupil), it.after.as_deref()?)));
        let matched: HashSet<_> = pairs.into_iter().flatten().collect();
        let unmatched = (0..marks.len()).filter(|mark| !matched.contains(mark));
        Ok(Filled {
            bytes: table.with_column(column.index, edits)?,
            unmatched: unmatched.map(|mark| marks[mark].id.clone()).collect(),
            lines,
        })
    }

    /// A comma if the gradebook's own marks have one, since its system will then expect it back.
    fn decimal_sign(&self) -> &'static str {
        let rows = &self.roster.table().rows()[self.roster.layout().start..];
        let mut cells =
            (rows.iter()).flat_map(|row| self.columns.iter().map(|column| row.cell(column.index)));
        let has_comma =
            |cell: &str| cell.rfind(',') > cell.rfind('.') && columns::number(cell).is_some();
        if cells.any(has_comma) { "," } else { "." }
    }
}
