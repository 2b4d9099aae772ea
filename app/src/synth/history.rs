//! The edits that can be undone and redone.
//!
//! Undoing one puts back only what it changed, so a parameter that a host has moved since stays.

use std::collections::VecDeque;

use dsp::{Controllers, Param, Patch};

use super::TableKind;

/// The oldest edit beyond these is forgotten.
pub const UNDO_LIMIT: usize = 200;

/// All that an edit can change.
#[derive(Clone, PartialEq)]
pub(crate) struct Editable {
    pub(crate) patch: Patch,
    pub(crate) origin: Option<String>,
    pub(crate) controllers: Controllers,
}

struct Edit {
    before: Editable,
    after: Editable,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// The latest edit may be continued.
    is_open: bool,
}

impl History {
    /// `continues` makes it one edit with the last, as the moves of a drag are.
    pub(crate) fn record(&mut self, mut before: Editable, after: Editable, continues: bool) {
        if before == after {
            return;
        }
        if let Some(start) = self.done.pop_back_if(|_| continues && self.is_open) {
            before = changed_like(before, &start.after, &start.before);
        }
        // A drag that has come back to where it began is no edit.
        self.is_open = before != after;
        self.done
            .extend(self.is_open.then_some(Edit { before, after }));
        if self.done.len() > UNDO_LIMIT {
            self.done.pop_front();
        }
        self.undone.clear();
    }

    /// `now` without the latest edit.
    pub(crate) fn undo(&mut self, now: Editable) -> Option<Editable> {
        let edit = self.done.pop_back()?;
        let undone = changed_like(now, &edit.after, &edit.before);
        self.undone.push(edit);
        self.is_open = false;
        Some(undone)
    }

    pub(crate) fn redo(&mut self, now: Editable) -> Option<Editable> {
        let edit = self.undone.pop()?;
        let redone = changed_like(now, &edit.before, &edit.after);
        self.done.push_back(edit);
        Some(redone)
    }

    /// What Undo would take back, in a few words.
    pub fn to_undo(&self) -> Option<String> {
        self.done.back().map(Edit::name)
    }

    pub fn to_redo(&self) -> Option<String> {
        self.undone.last().map(Edit::name)
    }
}

impl Edit {
    fn name(&self) -> String {
        let Self { before, after } = self;
        if let Some(name) = after
            .origin
            .as_ref()
            .filter(|_| before.origin != after.origin)
        {
            return format!("loading {name}");
        }
        let params = moved(&before.patch, &after.patch).map(Param::name);
        let tables = TableKind::ALL.into_iter();
        let tables = tables.filter(|it| it.differs(&before.patch.tables, &after.patch.tables));
        match Vec::from_iter(params.chain(tables.map(TableKind::title)))[..] {
            [] => "MIDI set-up".to_owned(),
            [only] => only.to_owned(),
            [one, other] => format!("{one} and {other}"),
            ref many => format!("{} settings", many.len()),
        }
    }
}

fn moved(from: &Patch, to: &Patch) -> impl Iterator<Item = Param> {
    let params = Param::ALL.iter().copied();
    params.filter(|it| it.get(from) != it.get(to))
}

/// `now`, with each thing that differs between `from` and `to` as it is in `to`.
fn changed_like(mut now: Editable, from: &Editable, to: &Editable) -> Editable {
    for param in moved(&from.patch, &to.patch) {
        param.set(&mut now.patch, param.get(&to.patch));
    }
    for kind in TableKind::ALL {
        if kind.differs(&from.patch.tables, &to.patch.tables) {
            kind.copy(&to.patch.tables, &mut now.patch.tables);
        }
    }
    if from.origin != to.origin {
        now.origin.clone_from(&to.origin);
    }
    if from.controllers != to.controllers {
        now.controllers = to.controllers;
    }
    now
}
