//! A report as CSV, and as a column of a gradebook.

use std::io::{self, Write};
use std::path::Path;

use super::{Assignment, Counting, Error, Report, Row};
use crate::gradebook::{Filled, Mark};
use crate::store;
use crate::table::{Cell, Writer};

const COUNTINGS: [(Counting, &str); 2] = [(Counting::First, "first"), (Counting::Best, "best")];

impl Report {
    /// A row a pupil: id, name, and for each assignment its totals and then its tasks.
    pub fn write_csv<W: Write>(&self, mut csv: Writer<W>) -> io::Result<W> {
        let headings: Vec<_> = self.assignments.iter().flat_map(headings).collect();
        csv.row(
            ["id", "name"]
                .into_iter()
                .chain(headings.iter().map(String::as_str)),
        )?;
        for row in &self.rows {
            let pupil = [Cell::Id(&row.pupil.id), Cell::Text(&row.pupil.name)];
            let figures = self.assignments.iter().flat_map(|it| figures(row, it));
            let figures = figures.map(|figure| figure.map_or(Cell::Empty, Cell::Number));
            csv.row(pupil.into_iter().chain(figures))?;
        }
        csv.finish()
    }

    /// For [`Gradebook::fill`](crate::gradebook::Gradebook::fill): one for each pupil, in order.
    pub fn marks(&self, assignment: &Assignment, counting: Counting) -> Vec<Mark> {
        let mark = |row: &Row| Mark {
            pupil: row.pupil.person(),
            label: row.pupil.to_string(),
            fraction: (row.percent(assignment, counting)).map(|it| f64::from(it) / 100.0),
            remarks: String::new(),
        };
        self.rows.iter().map(mark).collect()
    }
}

impl Filled {
    /// Writes the copy, anywhere but over the `original`.
    pub fn save(&self, original: &Path, copy: &Path) -> Result<(), Error> {
        if matches!((original.canonicalize(), copy.canonicalize()), (Ok(a), Ok(b)) if a == b) {
            return Err(Error::SameFile);
        }
        Ok(store::replace(copy, &self.bytes)?)
    }
}

fn headings(assignment: &Assignment) -> Vec<String> {
    let title = &assignment.title;
    let mut headings = Vec::from(COUNTINGS.map(|(_, name)| format!("{title}: {name} %")));
    for (task, number) in assignment.tasks.iter().zip(1..) {
        let task = format!("{title}: task {number} {}", task.topic);
        headings.extend(COUNTINGS.map(|(_, name)| format!("{task} {name} %")));
        headings.push(format!("{task} attempts"));
    }
    headings
}

/// Whole numbers, which read the same wherever the decimal sign is a comma.
fn figures(row: &Row, assignment: &Assignment) -> Vec<Option<f64>> {
    let total = |(counting, _)| row.percent(assignment, counting).map(f64::from);
    let mut figures = Vec::from(COUNTINGS.map(total));
    for task in &assignment.tasks {
        let percent = |(counting, _)| Some(row.result(task, counting)?.mark.percent().into());
        figures.extend(COUNTINGS.map(percent));
        figures.push(Some(row.attempts(task).count() as f64));
    }
    figures
}
