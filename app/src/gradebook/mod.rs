//! Fills one column of a teacher's own Canvas, Moodle or PowerSchool export, and changes no other
//! byte, so that the system takes the copy back.

mod columns;

use std::collections::HashSet;
use std::path::Path;

pub use columns::Column;

use crate::identity::{self, Match, Person, Trust};
use crate::roster::headings::fold;
use crate::roster::{self, Pupil, Roster};
use crate::table;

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

/// A pupil of the class, and their result. Those with none are needed too, to tell namesakes apart.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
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
#[non_exhaustive]
pub struct Line {
    pub pupil: Pupil,
    pub before: String,
    /// `None` if the cell is kept.
    pub after: Option<String>,
    /// Those of the [`Mark`].
    pub remarks: String,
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
    /// The pupils with a mark who are not in the gradebook.
    pub unmatched: Vec<String>,
    /// What the teacher must answer, with a [`Trust`], before more marks can be entered.
    pub questions: Vec<String>,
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
    pub fn fill(&self, column: &Column, marks: &[Mark], trust: Trust) -> Result<Filled, Error> {
        if !(column.points > 0.0 && column.points.is_finite()) {
            return Err(Error::NoPoints(column.title.clone()));
        }
        let table = self.roster.table();
        let row_of = |pupil: &Pupil| {
            let rows = table.rows();
            &rows[rows.partition_point(|row| row.number < pupil.row)]
        };
        let matches = identity::pair(
            &Vec::from_iter(marks.iter().map(|mark| mark.pupil.clone())),
            &Vec::from_iter(self.pupils.iter().map(Pupil::person)),
            trust,
        );
        let decimal_sign = self.decimal_sign();
        let score = |mark: &Mark| {
            let fraction = mark.fraction.filter(|it| it.is_finite())?;
            let hundredths = (fraction.clamp(0.0, 1.0) * column.points * 100.0).round();
            Some((hundredths / 100.0).to_string().replace('.', decimal_sign))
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
            lines.push(Line {
                pupil: pupil.clone(),
                before: row_of(pupil).cell(column.index).to_owned(),
                after: mark.and_then(score),
                remarks: mark.map_or(String::new(), |it| it.remarks.clone()),
            });
        }
        let edits = (lines.iter()).filter_map(|it| Some((row_of(&it.pupil), it.after.as_deref()?)));
        let is_lost = |place: &usize| marks[*place].fraction.is_some() && !found.contains(place);
        let unmatched = (0..marks.len()).filter(is_lost);
        Ok(Filled {
            bytes: table.with_column(column.index, edits)?,
            unmatched: unmatched.map(|it| marks[it].label.clone()).collect(),
            questions,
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

/// None if no mark hangs on the answer.
fn question<'a>(row: &Pupil, known: impl Iterator<Item = &'a Mark> + Clone) -> Option<String> {
    known.clone().find(|mark| mark.fraction.is_some())?;
    let known = Vec::from_iter(known.map(|mark| &*mark.label)).join(" or ");
    let Pupil { row, id, name, .. } = row;
    Some(match identity::is_stand_in(id, name) {
        true => format!("Is {name} in row {row} the class's {known}?"),
        false => format!("Is {name} ({id}) in row {row} the class's {known}?"),
    })
}
