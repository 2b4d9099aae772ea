//! Turns the rows of an understood table into pupils.

use std::collections::{BTreeMap, HashMap};

use super::error::{BLOCK_LIMIT, Error, PUPIL_LIMIT, TEXT_LIMIT};
use super::judge::{Found, Judge, Verdict};
use super::layout::{Block, Layout};
use super::remark::{Finding, Oddity, SkipReason, SkippedRow};
use crate::identity::Person;
use crate::table::{Row, Table};

/// By a row's number, and its block unless all are meant: whether the teacher wants it as a pupil.
pub(super) type Choices = BTreeMap<(usize, Option<usize>), bool>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListedPupil {
    /// Unique in the list. For want of an id it is the name, and `NAME (2)` for a namesake.
    pub id: String,
    /// Whatever else the row gives for an id, such as a login or an address.
    pub other_ids: Vec<String>,
    /// Given name first, except in Chinese, Japanese and Korean.
    pub name: String,
    pub row: usize,
    /// Which of the lists that stand side by side, from 0.
    pub block: usize,
    pub oddity: Option<Oddity>,
}

impl ListedPupil {
    pub fn person(&self) -> Person {
        let ids = [&self.id].into_iter().chain(&self.other_ids);
        Person::new(&self.name, ids.map(String::as_str))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ClassList {
    pub pupils: Vec<ListedPupil>,
    pub skipped: Vec<SkippedRow>,
    pub findings: Vec<Finding>,
}

impl ClassList {
    /// Every guess, in words. A clean list has none.
    pub fn warnings(&self) -> Vec<String> {
        self.said(true)
    }

    /// What else there is to account for, in words.
    pub fn notes(&self) -> Vec<String> {
        self.said(false)
    }

    /// As it is of a letter or some notes.
    pub(super) fn is_mostly_guesswork(&self) -> bool {
        let is_odd =
            |it: &&ListedPupil| matches!(it.oddity, Some(Oddity::OneWord | Oddity::UnlikeOthers));
        let odd = self.pupils.iter().filter(is_odd).count();
        odd + self.skipped.iter().filter(|it| it.why.is_guess()).count() > self.pupils.len() - odd
    }

    fn said(&self, is_guess: bool) -> Vec<String> {
        let findings = self.findings.iter().filter(|it| it.is_guess() == is_guess);
        let skipped = self
            .skipped
            .iter()
            .filter(|it| it.why.is_guess() == is_guess);
        let odd = self.pupils.iter().filter_map(|pupil| {
            let why = pupil.oddity.filter(|it| it.is_guess() == is_guess)?.label();
            Some((why, format!("Row {}: {} {why}", pupil.row, pupil.name)))
        });
        let rows = abridged(
            skipped
                .map(|it| (it.why.label(), it.to_string()))
                .chain(odd),
        );
        findings.map(Finding::to_string).chain(rows).collect()
    }
}

/// The first lines of each kind, and then how many more there are.
fn abridged(lines: impl Iterator<Item = (&'static str, String)>) -> Vec<String> {
    const EACH: usize = 20;
    let (mut counts, mut kept) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (kind, line) in lines {
        let count = counts.entry(kind).or_default();
        *count += 1;
        kept.extend((*count <= EACH).then_some(line));
    }
    let cut = counts.into_iter().filter(|it| it.1 > EACH);
    kept.extend(cut.map(|(kind, count)| format!("And {} more: {kind}", count - EACH)));
    kept
}

pub(super) fn read(table: &Table, layout: &Layout, choices: &Choices) -> Result<ClassList, Error> {
    if layout.blocks[0].names.is_empty() {
        return Err(Error::NoNames);
    }
    if layout.blocks.len() > BLOCK_LIMIT {
        return Err(Error::TooManyBlocks);
    }
    let (mut list, mut skipped, mut left_out) = (List::default(), Vec::new(), 0);
    for (block, columns) in layout.blocks.iter().enumerate() {
        let mut judge = Judge::new(table, layout, columns);
        for (index, row) in table.rows().iter().enumerate() {
            if layout.header.rows.contains(&index) || columns.filled(row).next().is_none() {
                continue;
            }
            let choice = |block| choices.get(&(row.number, block));
            let verdict = match choice(Some(block)).or(choice(None)) {
                Some(false) => Verdict::SkipReason(SkipReason::LeftOut),
                is_kept => judge.row(index, is_kept.is_some())?,
            };
            let why = match verdict {
                Verdict::ListedPupil(found) => list.add(found, row.number, block)?,
                Verdict::SkipReason(why) => Some(why),
            };
            // Hidden rows aside, a list with so many that are no pupils' is something else.
            left_out += usize::from(why.is_some_and(|it| it != SkipReason::Hidden));
            if left_out > 4 * PUPIL_LIMIT {
                return Err(Error::NoPupils);
            }
            skipped.extend(why.map(|why| SkippedRow {
                row: row.number,
                block,
                text: excerpt(columns, row),
                why,
            }));
        }
    }
    if list.pupils.is_empty() {
        return Err(Error::NoPupils);
    }
    skipped.sort_by_key(|it| it.row);
    let blocks = (layout.blocks.len() > 1).then_some(Finding::Blocks(layout.blocks.len()));
    Ok(ClassList {
        pupils: list.finish(),
        skipped,
        findings: blocks.into_iter().chain(layout.findings.clone()).collect(),
    })
}

fn excerpt(block: &Block, row: &Row) -> String {
    let cells = block.filled(row).take(4);
    Vec::from_iter(cells.map(|it| &it.1[..it.1.floor_char_boundary(100)])).join(", ")
}

#[derive(Default)]
struct List {
    pupils: Vec<ListedPupil>,
    by_id: HashMap<String, usize>,
    /// The first pupil with each name, and how many have it.
    by_name: HashMap<String, (usize, usize)>,
}

impl List {
    /// Returns why not, if the pupil is there already.
    fn add(&mut self, found: Found, row: usize, block: usize) -> Result<Option<SkipReason>, Error> {
        let Found { name, ids, oddity } = found;
        let mut ids = ids.into_iter();
        let (first, namesakes) = self
            .by_name
            .get(&name)
            .copied()
            .unwrap_or((self.pupils.len(), 0));
        if let Some(namesake) = self.pupils.get(first) {
            let without_id = [
                (oddity, row, namesake.row),
                (namesake.oddity, namesake.row, row),
            ];
            if let Some(&(_, row, other_row)) =
                without_id.iter().find(|it| it.0 == Some(Oddity::NoId))
            {
                return Err(Error::NoId {
                    row,
                    name,
                    other_row,
                });
            }
        }
        let stand_in = |number| match number {
            1 => name.clone(),
            _ => format!("{name} ({number})"),
        };
        let unused = || {
            (namesakes + 1..)
                .map(stand_in)
                .find(|it| !self.by_id.contains_key(it))
        };
        let id = ids.next().or_else(unused).unwrap_or_default();
        match self.by_id.get(&id).map(|&index| &self.pupils[index]) {
            Some(other) if other.name == name => return Ok(Some(SkipReason::Repeat)),
            Some(other) => {
                return Err(Error::SameId {
                    row,
                    id,
                    other: other.name.clone(),
                    other_row: other.row,
                });
            }
            None if self.pupils.len() == PUPIL_LIMIT => return Err(Error::TooMany { row }),
            None => {}
        }
        let mut other_ids = Vec::new();
        for other in ids.filter(|it| *it != id && it.len() <= TEXT_LIMIT) {
            other_ids.extend((!other_ids.contains(&other)).then_some(other));
        }
        self.by_id.insert(id.clone(), self.pupils.len());
        self.by_name.insert(name.clone(), (first, namesakes + 1));
        self.pupils.push(ListedPupil {
            id,
            other_ids,
            name,
            row,
            block,
            oddity,
        });
        Ok(None)
    }

    /// Without what several pupils share, such as a family's address, since that is nobody's id.
    fn finish(mut self) -> Vec<ListedPupil> {
        let mut holders = HashMap::<String, usize>::new();
        for id in self.pupils.iter().flat_map(|it| &it.other_ids) {
            *holders.entry(id.clone()).or_default() += 1;
        }
        for pupil in &mut self.pupils {
            pupil.other_ids.retain(|id| holders[id] == 1);
        }
        self.pupils
    }
}
