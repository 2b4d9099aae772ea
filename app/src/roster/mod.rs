//! Class lists: finds the pupils in whatever a school system exports or a teacher types.
//!
//! A [`Roster`] guesses what it must, and says so. A screen shows its [`columns`](Roster::columns),
//! its [`read`](Roster::read)ing and any [`doubt`](Roster::doubt), and lets the teacher correct
//! them. A command calls [`read_if_sure`](Roster::read_if_sure), for which a doubt is an error.

mod error;
mod habits;
mod ids;
mod judge;
pub(crate) mod layout;
mod name;
mod reading;
mod remark;
mod role;
mod test_student;
pub(crate) mod values;
pub(crate) mod words;

use std::path::Path;

pub(crate) use error::PUPIL_LIMIT;
pub use error::{Doubt, Error, TEXT_LIMIT};
use layout::Layout;
use reading::Choices;
pub use reading::{ClassList, ListedPupil};
pub use remark::{Finding, Oddity, SkipReason, SkippedRow};
pub use role::ColumnRole;
use values::{Sample, is_several_words, is_wordy};

use crate::store;
use crate::table::{self, Certainty, Encoding, Table};

/// What a file dialog should offer. A file is known by its contents, whatever it is called.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "ods", "xls"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ColumnPreview<'a> {
    /// Empty if the table has none.
    pub heading: &'a str,
    pub role: ColumnRole,
    /// A few of its values from the middle of the list, away from titles and footers.
    pub examples: Vec<&'a str>,
}

/// A table, and how it is understood.
#[derive(Debug, Clone)]
pub struct Roster {
    /// Kept so that they can be read in another encoding.
    bytes: Vec<u8>,
    sheets: Vec<(Table, Layout)>,
    sheet: usize,
    /// The sheets that hold pupils, until the teacher has chosen one.
    candidates: Option<Vec<usize>>,
    choices: Choices,
}

impl Roster {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_as(path, None)
    }

    /// With the encoding of a text file, if it is known.
    pub fn open_as(path: &Path, encoding: Option<Encoding>) -> Result<Self, Error> {
        let bytes =
            store::read_limited(path, table::LIMIT_MEGABYTES).map_err(table::Error::from)?;
        Self::new(bytes, encoding)
    }

    /// From a file's contents, or from pasted text.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::new(bytes.to_vec(), None)
    }

    fn new(bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<Self, Error> {
        let sheets = Vec::from_iter(Table::decode(&bytes, encoding)?.into_iter().map(understand));
        let is_candidate = |&it: &usize| sheets.len() == 1 || holds_pupils(&sheets[it]);
        let candidates = Vec::from_iter((0..sheets.len()).filter(is_candidate));
        let best = candidates
            .iter()
            .min_by_key(|&&it| !sheets[it].1.has_headings());
        Ok(Self {
            bytes,
            sheet: best.copied().unwrap_or(0),
            sheets,
            candidates: Some(candidates),
            choices: Choices::new(),
        })
    }

    /// The pupils, as the table is understood now: all of them, or the first fault.
    pub fn read(&self) -> Result<ClassList, Error> {
        let mut reading = reading::read(self.table(), self.layout(), &self.choices)?;
        if let Some((encoding, Certainty::Guessed)) = self.table().encoding() {
            let accented = reading.pupils.iter().find(|it| !it.name.is_ascii());
            // With no accent in any name, the encoding makes no difference.
            let remark = accented.map(|it| Finding::GuessedEncoding(encoding, it.name.clone()));
            reading.findings.extend(remark);
        }
        if let Some(candidates) = &self.candidates {
            let is_other = |it: &usize| *it != self.sheet && !candidates.contains(it);
            let others = self.sheet_names((0..self.sheets.len()).filter(is_other));
            reading
                .findings
                .extend((!others.is_empty()).then_some(Finding::OtherSheets(others)));
        }
        Ok(reading)
    }

    /// The pupils, unless there is a doubt.
    pub fn read_if_sure(&self) -> Result<ClassList, Error> {
        match (self.read(), self.doubt()) {
            (Err(error @ Error::TooMany { .. }), _) => Err(error),
            (_, Some(doubt)) => Err(doubt.into()),
            (Ok(reading), None) if self.is_unvouched() && reading.is_mostly_guesswork() => {
                Err(Doubt::NoList.into())
            }
            (reading, None) => reading,
        }
    }

    /// Whether neither a heading nor the teacher has said that this is a list.
    fn is_unvouched(&self) -> bool {
        !self.layout().has_headings() && self.choices.is_empty()
    }

    /// What was guessed that decides who is who.
    pub fn doubt(&self) -> Option<Doubt> {
        match (self.candidates.as_deref(), self.table().encoding()) {
            (Some(several @ [_, _, ..]), _) => {
                Some(Doubt::Sheet(self.sheet_names(several.iter().copied())))
            }
            (Some([]), _) => Some(Doubt::NoSheet),
            (_, Some((_, Certainty::Unreadable))) => Some(Doubt::Encoding),
            _ => self.layout().doubt.clone(),
        }
    }

    pub fn columns(&self) -> Vec<ColumnPreview<'_>> {
        let layout = self.layout();
        let body = Sample::of(&self.table().rows()[layout.body_start()..]);
        let column = |(index, &role): (usize, &ColumnRole)| {
            let values = body.column(index).0;
            let middle = values.len().saturating_sub(3) / 2;
            ColumnPreview {
                heading: &layout.header.texts[index],
                role,
                examples: values.into_iter().skip(middle).take(3).collect(),
            }
        };
        layout.roles.iter().enumerate().map(column).collect()
    }

    /// Corrects a column's role. A new column of ids takes the place of its list's.
    pub fn set_role(&mut self, column: usize, role: ColumnRole) {
        let layout = &mut self.sheets[self.sheet].1;
        let Some(block) = layout.blocks.iter().find(|it| it.columns.contains(&column)) else {
            return;
        };
        let columns = block.columns.clone();
        layout.correct(|roles| {
            let displaced = roles[columns]
                .iter_mut()
                .filter(|it| role == ColumnRole::Id && **it == role);
            displaced.for_each(|it| *it = ColumnRole::Ignored);
            roles[column] = role;
        });
    }

    /// Says what the columns hold, from the first on. The rest are not used.
    pub fn set_roles(&mut self, stated: &[ColumnRole]) {
        self.sheets[self.sheet].1.correct(|roles| {
            roles.fill(ColumnRole::Ignored);
            roles
                .iter_mut()
                .zip(stated)
                .for_each(|(role, stated)| *role = *stated);
        });
    }

    /// Says whether a row is a pupil's, in one block or in all.
    pub fn choose_row(&mut self, row: usize, block: Option<usize>, is_pupil: bool) {
        self.choices
            .retain(|&(other, _), _| block.is_some() || other != row);
        self.choices.insert((row, block), is_pupil);
    }

    /// Reads a text file afresh, in another encoding.
    pub fn choose_encoding(&mut self, encoding: Encoding) -> Result<(), Error> {
        *self = Self::new(self.bytes.clone(), Some(encoding))?;
        Ok(())
    }

    /// The names of a workbook's sheets; none for text.
    pub fn sheets(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().filter_map(|(table, _)| table.sheet())
    }

    /// The index of the one that is being read.
    pub fn sheet(&self) -> usize {
        self.sheet
    }

    pub fn choose_sheet(&mut self, index: usize) {
        self.sheet = index.min(self.sheets.len() - 1);
        self.candidates = None;
        self.choices.clear();
    }

    fn sheet_names(&self, indexes: impl Iterator<Item = usize>) -> Vec<String> {
        let names = indexes.filter_map(|it| self.sheets[it].0.sheet());
        names.map(str::to_owned).collect()
    }

    /// That of a text file.
    pub fn encoding(&self) -> Option<Encoding> {
        self.table().encoding().map(|it| it.0)
    }

    pub(crate) fn table(&self) -> &Table {
        &self.sheets[self.sheet].0
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.sheets[self.sheet].1
    }
}

fn understand(table: Table) -> (Table, Layout) {
    let layout = Layout::of(&table);
    // With one heading or none and no ids, `Schumann, Clara` is one name and not two columns.
    let rows = table.rows();
    let is_one_column = match layout.has_headings() {
        true => rows[layout.header.rows.start].width() == 1,
        false => {
            Sample::of(rows).column(1).mostly(is_wordy)
                && layout.blocks.iter().all(|it| it.ids.is_empty())
        }
    };
    let is_split = table.width() > 1 && rows.iter().all(|row| row.width() <= 3);
    match (is_one_column && is_split).then(|| table.as_lines()) {
        Some(Some(lines)) => {
            let layout = Layout::of(&lines);
            (lines, layout)
        }
        _ => (table, layout),
    }
}

/// Whether a sheet is a list, and not a cover or some notes.
fn holds_pupils((table, layout): &(Table, Layout)) -> bool {
    let is_headed = layout
        .header
        .meanings
        .iter()
        .flatten()
        .any(|it| it.is_name());
    match reading::read(table, layout, &Choices::new()) {
        Err(Error::NoNames | Error::NoPupils) => false,
        Err(_) => true,
        Ok(ClassList {
            pupils, skipped, ..
        }) => {
            let likely = pupils.iter().filter(|it| it.oddity.is_none());
            let whole = likely
                .clone()
                .filter(|it| is_several_words(&it.name))
                .count();
            let others = skipped
                .iter()
                .filter(|it| it.why != SkipReason::Hidden)
                .count();
            is_headed || (likely.count() > others && (whole > 1 || pupils.len() > 3))
        }
    }
}
