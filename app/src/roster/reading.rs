//! Turns the rows of an understood table into pupils.

use std::collections::{BTreeSet, HashMap};

use super::headings::{Vocabulary, fold};
use super::layout::is_code;
use super::{Error, Layout, PUPIL_LIMIT, Role, TEXT_LIMIT, name};
use crate::identity::Person;
use crate::table::{Row, Table};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// Unique in the list. Where the list has no ids it is the name, and `NAME (2)` for a namesake.
    pub id: String,
    /// Whatever else the row gives for an id, such as a login or an address.
    pub other_ids: Vec<String>,
    /// Given name first.
    pub name: String,
    pub row: usize,
}

impl Pupil {
    pub fn person(&self) -> Person {
        let ids = [&self.id].into_iter().chain(&self.other_ids);
        Person::new(&self.name, ids.map(String::as_str))
    }
}

/// A row that is not empty, not the headings, and no pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    pub row: usize,
    pub text: String,
    pub why: Skip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skip {
    Title,
    Note,
    TestStudent,
    Repeat,
    LeftOut,
}

impl Skip {
    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "a title",
            Self::Note => "points, totals or a note",
            Self::TestStudent => "the system's test student",
            Self::Repeat => "the same as an earlier row",
            Self::LeftOut => "left out by you",
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    pub pupils: Vec<Pupil>,
    pub skipped: Vec<Skipped>,
    /// False if the ids were made from the names.
    pub has_ids: bool,
}

enum Verdict {
    Pupil { id: String, name: String },
    Skip(Skip),
}

struct Judge<'a> {
    layout: &'a Layout,
    header: Option<&'a Row>,
    vocabulary: Vocabulary,
    /// A workbook's cells cannot spill into the next column, as a name with a bare comma does.
    is_text: bool,
}

pub(super) fn read(
    table: &Table,
    layout: &Layout,
    left_out: &BTreeSet<usize>,
) -> Result<Reading, Error> {
    let holds_no_name = |role: &Role| matches!(role, Role::Ignored | Role::Id);
    if layout.roles.iter().all(holds_no_name) {
        return Err(Error::NoNames);
    }
    let judge = Judge {
        layout,
        header: layout.header.map(|index| &table.rows()[index]),
        vocabulary: Vocabulary::new(),
        is_text: table.sheet().is_none(),
    };
    let mut reading = Reading {
        has_ids: !layout.id_columns.is_empty(),
        ..Reading::default()
    };
    let mut index_of = HashMap::new();
    for (index, row) in table.rows().iter().enumerate() {
        let verdict = match index {
            _ if Some(index) == layout.header => continue,
            _ if index < layout.start => Verdict::Skip(Skip::Title),
            _ if left_out.contains(&row.number) => Verdict::Skip(Skip::LeftOut),
            _ => judge.row(row)?,
        };
        let skip = match verdict {
            Verdict::Pupil { id, name } => {
                let ids = layout.id_columns.iter().map(|&it| row.cell(it));
                let other_ids = ids.filter(|it| !it.is_empty()).skip(1).map(str::to_owned);
                reading.enrol(id, other_ids.collect(), name, row.number, &mut index_of)?
            }
            Verdict::Skip(why) => Some(why),
        };
        reading.skipped.extend(skip.map(|why| Skipped {
            row: row.number,
            text: Vec::from_iter(row.filled().map(|it| it.1).take(4)).join(", "),
            why,
        }));
    }
    if reading.pupils.is_empty() {
        return Err(Error::NoPupils);
    }
    Ok(reading)
}

impl Reading {
    fn enrol(
        &mut self,
        mut id: String,
        other_ids: Vec<String>,
        name: String,
        row: usize,
        index_of: &mut HashMap<String, usize>,
    ) -> Result<Option<Skip>, Error> {
        if id.is_empty() {
            id.clone_from(&name);
            let mut namesakes = 1;
            while index_of.contains_key(&id) {
                namesakes += 1;
                id = format!("{name} ({namesakes})");
            }
        }
        if let Some(other) = index_of.get(&id).map(|&index| &self.pupils[index]) {
            if other.name == name {
                return Ok(Some(Skip::Repeat));
            }
            return Err(Error::SameId {
                row,
                id,
                other: other.name.clone(),
                other_row: other.row,
            });
        }
        if self.pupils.len() == PUPIL_LIMIT {
            return Err(Error::TooMany { row });
        }
        index_of.insert(id.clone(), self.pupils.len());
        self.pupils.push(Pupil {
            id,
            other_ids,
            name,
            row,
        });
        Ok(None)
    }
}

impl Judge<'_> {
    fn row(&self, cells: &Row) -> Result<Verdict, Error> {
        let (id, name, row) = (self.id(cells), self.name(cells), cells.number);
        if let Some(why) = self.no_pupil(cells, &id, &name) {
            return Ok(Verdict::Skip(why));
        }
        let spills = |header: &Row| cells.filled().any(|it| it.0 >= header.cells().len());
        if self.is_text && self.header.is_some_and(spills) {
            Err(Error::ExtraCells { row })
        } else if id.chars().count().max(name.chars().count()) > TEXT_LIMIT {
            Err(Error::TooLong { row })
        } else if name.is_empty() {
            Err(Error::NoName { row, id })
        } else if id.is_empty() && !self.layout.id_columns.is_empty() {
            Err(Error::NoId { row, name })
        } else if id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
            Err(Error::RoundedId { row, id })
        } else {
            Ok(Verdict::Pupil { id, name })
        }
    }

    fn no_pupil(&self, row: &Row, id: &str, name: &str) -> Option<Skip> {
        // Sum and Mean are family names too, but a pupil has an id or another name beside it.
        let is_summary = row.filled().any(|(_, label)| {
            let is_more = |text: &str| !text.is_empty() && text != label;
            let has_id_too = is_more(id) && !name.is_empty();
            let has_name_too = is_more(name) && !name.contains(|c: char| c.is_ascii_digit());
            !has_id_too && !has_name_too && self.vocabulary.is_summary(label)
        });
        let is_rule = id.is_empty() && name.chars().all(|c| c.is_ascii_punctuation());
        let is_remark = is_rule || (name.is_empty() && !is_code(id));
        let repeats_header = self.header.is_some_and(|it| it.cells() == row.cells());
        if is_summary || is_remark {
            Some(Skip::Note)
        } else if repeats_header {
            Some(Skip::Repeat)
        } else {
            (self.is_canvas() && fold(name) == "teststudent").then_some(Skip::TestStudent)
        }
    }

    fn is_canvas(&self) -> bool {
        let is_its_heading = |cell: &String| matches!(&*fold(cell), "sisuserid" | "section");
        (self.header).is_some_and(|header| header.cells().iter().take(8).any(is_its_heading))
    }

    fn id(&self, row: &Row) -> String {
        let mut ids = self.layout.id_columns.iter().map(|&it| row.cell(it));
        match ids.find(|id| !id.is_empty()).unwrap_or_default() {
            address if address.contains('@') && is_code(address) => address.to_lowercase(),
            id => id.to_owned(),
        }
    }

    fn name(&self, row: &Row) -> String {
        let part = |role| self.layout.column(role).map(|column| row.cell(column));
        match [Role::Name, Role::GivenName, Role::FamilyName].map(part) {
            [Some(whole), None, _] | [Some(whole), _, None] => name::whole(whole),
            [_, given, family] => name::joined(given.unwrap_or(""), family.unwrap_or("")),
        }
    }
}
