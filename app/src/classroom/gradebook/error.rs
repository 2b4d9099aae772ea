//! Why a gradebook, or one of its columns, cannot be filled.

use crate::classroom::roster;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Roster(#[from] roster::Error),
    #[error("Only a CSV or TSV file can be copied exactly. Export it as CSV UTF-8")]
    NotEditable,
    #[error(
        "This is no gradebook: it has no headings such as Student, or First name and Last name"
    )]
    NoHeadings,
    #[error("This gradebook has pupils side by side. Put them in one list")]
    SideBySide,
    #[error(
        "This gradebook has no column that takes points. \
         Make the assignment in the school's system, then export again"
    )]
    NoColumns,
    #[error("No column is called “{wanted}”. The gradebook has: {}", .found.join("; "))]
    NoSuchColumn { wanted: String, found: Vec<String> },
    #[error("Several columns are called “{wanted}”. Give one in full: {}", .found.join("; "))]
    SeveralColumns { wanted: String, found: Vec<String> },
    #[error("“{title}” cannot take marks: {why}")]
    Unfillable { title: String, why: Unfillable },
    #[error("What is the column “{title}” out of? {why}")]
    UnknownPoints { title: String, why: UnknownPoints },
    #[error("“{0}” is worth no points, so every mark would be zero")]
    NoPoints(String),
    #[error("Full marks must be from 0.01 to 100,000")]
    PointsOutOfRange,
}

/// Why an assignment's column takes no marks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unfillable {
    #[error("the system works it out itself")]
    Calculated,
    #[error("it holds comments")]
    Comments,
    #[error(
        "it holds letter grades or words. Set it to points in the school's system, then export again"
    )]
    Letters,
    #[error(
        "its score type is {0}. Set that to Points or Percent in the school's system, then export again"
    )]
    ScoreType(String),
    #[error(
        "row {row} gives it another heading or other full marks. Save each table as a file of its own"
    )]
    ChangesAt { row: usize },
}

/// Why a column's full marks are not known.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum UnknownPoints {
    #[error("The gradebook does not state its full marks")]
    NotStated,
    #[error("Its cell in row {row}, the row of points, is blank")]
    Blank { row: usize },
    #[error("Its full marks are given as “{0}”, which is no number")]
    NoNumber(String),
    #[error("Its full marks are given as {0}, which can be read with decimals or in thousands")]
    Ambiguous(String),
    #[error("Its full marks differ from row to row")]
    Various,
}
