//! Works out where a table's headings are and what each column holds.

mod block;
mod header;
mod names;
mod survey;
pub(crate) mod system;

pub(crate) use block::Block;
pub(crate) use header::Header;
pub(super) use header::identifying;
use survey::Survey;
use system::System;

use super::error::Doubt;
use super::remark::Finding;
use super::role::ColumnRole;
use super::values::Sample;
use crate::table::Table;

#[derive(Debug, Clone)]
pub(crate) struct Layout {
    pub(crate) header: Header,
    pub(crate) system: Option<System>,
    pub(crate) roles: Vec<ColumnRole>,
    /// At least one.
    pub(crate) blocks: Vec<Block>,
    pub(super) doubt: Option<Doubt>,
    pub(super) findings: Vec<Finding>,
}

impl Layout {
    pub(super) fn of(table: &Table) -> Self {
        let (header, system) = headings(table);
        let mut survey = Survey::new(table, &header);
        names::find(&mut survey);
        survey.find_the_rest();
        let (roles, doubt, findings) = (survey.roles, survey.doubt, survey.findings);
        Self {
            blocks: Block::all(&roles, &header),
            header,
            system,
            roles,
            doubt,
            findings,
        }
    }

    /// Takes the teacher's word for what the columns hold, which ends every guess about them.
    pub(super) fn correct(&mut self, change: impl FnOnce(&mut [ColumnRole])) {
        change(&mut self.roles);
        self.blocks = Block::all(&self.roles, &self.header);
        self.doubt = None;
        self.findings.clear();
    }

    pub(crate) fn has_headings(&self) -> bool {
        !self.header.rows.is_empty()
    }

    /// The index of the first row below the headings.
    pub(crate) fn body_start(&self) -> usize {
        self.header.rows.end
    }
}

fn headings(table: &Table) -> (Header, Option<System>) {
    let (rows, width) = (table.rows(), table.width());
    let known = Header::with_names(rows, width);
    let is_known = known.is_some();
    let Some(mut header) = known.or_else(|| Header::first_wide_row(rows, width)) else {
        return (Header::none(width), None);
    };
    let body = &rows[header.rows.end..];
    let (system, sample) = (System::of(&header, body), Sample::of(body));
    match system {
        Some(system) => system.explain(&mut header, &sample),
        None if !is_known && !header.is_unlike(&sample) => header = Header::none(width),
        None => {}
    }
    (header, system)
}
