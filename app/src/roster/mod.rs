//! Class lists: finds the pupils in whatever a school system exports or a teacher types.
//!
//! A command calls [`import`]. A screen opens a [`Roster`], shows its [`columns`](Roster::columns)
//! and its [`read`](Roster::read)ing, and lets the teacher correct them.

pub(crate) mod headings;
mod layout;
mod name;
mod reading;

use std::collections::BTreeSet;
use std::path::Path;

pub(crate) use layout::Layout;
pub use reading::{Pupil, Reading, Skip, Skipped};

use crate::table::{self, Table};

/// The most pupils in a class.
pub(crate) const PUPIL_LIMIT: usize = 5_000;
/// The most characters in a name or an id.
pub const TEXT_LIMIT: usize = 200;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error("No column of names was found. Head it Name, or head two First name and Last name")]
    NoNames,
    #[error(
        "Row {row}: nothing says which column holds given names and which family names. \
         Head them First name and Last name, or put one whole name on each line"
    )]
    Unsure { row: usize },
    #[error("Several sheets hold pupils ({0}). Save the one that you want as a file of its own")]
    SeveralSheets(String),
    #[error("There are no pupils in this list")]
    NoPupils,
    #[error("Row {row}: a class can have up to 5,000 pupils")]
    TooMany { row: usize },
    #[error("Row {row}: the id {id} has no name")]
    NoName { row: usize, id: String },
    #[error("Row {row}: {name} has no id, though the other pupils have")]
    NoId { row: usize, name: String },
    #[error("Row {row}: the id {id} already belongs to {other} in row {other_row}")]
    SameId {
        row: usize,
        id: String,
        other: String,
        other_row: usize,
    },
    #[error("Row {row}: a spreadsheet has rounded the id to {id}. Format its column as text")]
    RoundedId { row: usize, id: String },
    #[error("Row {row}: a name or id can have up to {TEXT_LIMIT} characters")]
    TooLong { row: usize },
    #[error(
        "Row {row} has more cells than there are headings. Put a name that has a comma in quotes, with no space before them"
    )]
    ExtraCells { row: usize },
}

impl Error {
    /// The row at fault, which a screen can offer to [leave out](Roster::leave_out).
    pub fn row(&self) -> Option<usize> {
        match *self {
            Self::NoName { row, .. }
            | Self::NoId { row, .. }
            | Self::SameId { row, .. }
            | Self::RoundedId { row, .. }
            | Self::TooLong { row }
            | Self::ExtraCells { row } => Some(row),
            _ => None,
        }
    }
}

/// What a column is taken to hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    Ignored,
    Id,
    /// A whole name, as `Clara Schumann` or `Schumann, Clara`.
    Name,
    GivenName,
    FamilyName,
}

impl Role {
    pub const ALL: &[Self] = &[
        Self::Id,
        Self::Name,
        Self::GivenName,
        Self::FamilyName,
        Self::Ignored,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Ignored => "Not used",
            Self::Id => "Id",
            Self::Name => "Whole name",
            Self::GivenName => "Given name",
            Self::FamilyName => "Family name",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column<'a> {
    /// Empty if the table has none.
    pub heading: &'a str,
    pub role: Role,
    /// Its last few values, which are pupils' even where the first are titles.
    pub examples: Vec<&'a str>,
}

/// The pupils in a file, where nobody is there to confirm a guess: any doubt is an error.
pub fn import(path: &Path) -> Result<Reading, Error> {
    let roster = Roster::open(path)?;
    roster.doubt().map_or_else(|| roster.read(), Err)
}

/// A table, and how it is understood.
#[derive(Debug, Clone)]
pub struct Roster {
    sheets: Vec<(Table, Layout)>,
    sheet: usize,
    sheet_was_chosen: bool,
    left_out: BTreeSet<usize>,
}

impl Roster {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self::new(Table::open(path)?))
    }

    /// From a file's contents, or from pasted text.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::new(Table::from_bytes(bytes)?))
    }

    fn new(tables: Vec<Table>) -> Self {
        let sheets: Vec<_> = tables.into_iter().map(understand).collect();
        let has_headings = |(_, layout): &(Table, Layout)| layout.header.is_some();
        Self {
            sheet: sheets.iter().position(has_headings).unwrap_or(0),
            sheets,
            sheet_was_chosen: false,
            left_out: BTreeSet::new(),
        }
    }

    /// The pupils, as the table is understood now: all of them, or the first fault.
    pub fn read(&self) -> Result<Reading, Error> {
        reading::read(self.table(), self.layout(), &self.left_out)
    }

    /// What was guessed, and should be confirmed by a look at the reading.
    pub fn doubt(&self) -> Option<Error> {
        let has_headings = self.layout().header.is_some();
        let rivals: Vec<_> = (self.sheets.iter())
            .filter(|(_, layout)| layout.header.is_some() == has_headings)
            .filter_map(|(table, _)| table.sheet())
            .collect();
        if rivals.len() > 1 && !self.sheet_was_chosen {
            return Some(Error::SeveralSheets(rivals.join(", ")));
        }
        let first = self.table().rows().get(self.layout().start)?;
        (self.layout().is_guess).then_some(Error::Unsure { row: first.number })
    }

    pub fn columns(&self) -> Vec<Column<'_>> {
        let (rows, layout) = (self.table().rows(), self.layout());
        let column = |(index, &role)| {
            let cells = rows[layout.start..].iter().map(|row| row.cell(index));
            let mut examples: Vec<_> = cells.rev().filter(|it| !it.is_empty()).take(3).collect();
            examples.reverse();
            Column {
                heading: layout.header.map_or("", |header| rows[header].cell(index)),
                role,
                examples,
            }
        };
        layout.roles.iter().enumerate().map(column).collect()
    }

    /// Corrects a column's role. The column that had that role is then not used.
    pub fn set_role(&mut self, column: usize, role: Role) {
        let layout = &mut self.sheets[self.sheet].1;
        let id_before = layout.column(Role::Id);
        for (index, other) in layout.roles.iter_mut().enumerate() {
            if index == column {
                *other = role;
            } else if *other == role {
                *other = Role::Ignored;
            }
        }
        if layout.column(Role::Id) != id_before {
            layout.id_columns = layout.column(Role::Id).into_iter().collect();
        }
        layout.is_guess = false;
    }

    /// Leaves a row out, by its number, or takes it back in.
    pub fn leave_out(&mut self, row: usize, left_out: bool) {
        if left_out {
            self.left_out.insert(row);
        } else {
            self.left_out.remove(&row);
        }
    }

    /// The names of a workbook's sheets; none for text.
    pub fn sheets(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().filter_map(|(table, _)| table.sheet())
    }

    pub fn choose_sheet(&mut self, index: usize) {
        self.sheet = index.min(self.sheets.len() - 1);
        self.sheet_was_chosen = true;
        self.left_out.clear();
    }

    /// The sheet or text that is being read.
    pub fn table(&self) -> &Table {
        &self.sheets[self.sheet].0
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.sheets[self.sheet].1
    }
}

fn understand(table: Table) -> (Table, Layout) {
    let layout = Layout::of(&table);
    // With one heading or none and no ids, `Schumann, Clara` is one name and not two columns.
    let is_one_column = match layout.header {
        Some(header) => table.rows()[header].cells().len() == 1,
        None => layout.id_columns.is_empty(),
    };
    let is_split = table.width() > 1 && table.rows().iter().all(|row| row.cells().len() <= 3);
    match (is_one_column && is_split).then(|| table.as_lines()) {
        Some(Some(lines)) => {
            let layout = Layout::of(&lines);
            (lines, layout)
        }
        _ => (table, layout),
    }
}
