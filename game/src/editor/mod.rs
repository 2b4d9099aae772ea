//! A staff to write on: what each edit does to it, and how to take that back.

mod edit;
mod entries;
mod manuscript;
mod moving;
mod pitches;
mod rules;
mod stored;
#[cfg(test)]
mod tests;
mod words;

pub use edit::{Edit, Jump, Refusal};
pub use entries::WrittenNote;
pub use manuscript::{Cursor, Manuscript, Pen};

use crate::piece::Piece;

const MOST_UNDOS: usize = 200;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Editor {
    manuscript: Manuscript,
    /// As it was before each change, and before each undoing. The latest is last.
    earlier: Vec<Manuscript>,
    undone: Vec<Manuscript>,
}

impl Editor {
    /// Empty staves for the parts that `piece` asks for.
    pub(crate) fn new(piece: &Piece) -> Self {
        Self {
            manuscript: Manuscript::new(piece),
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub(crate) fn manuscript(&self) -> &Manuscript {
        &self.manuscript
    }

    /// Makes the `edits` up to the first that is refused. One undoing takes all of them back.
    pub(crate) fn apply_as_one(&mut self, edits: &[Edit]) -> Result<(), Refusal> {
        let before = self.manuscript.clone();
        let outcome = edits.iter().try_for_each(|&edit| {
            self.manuscript = self.manuscript.after(edit)?;
            Ok(())
        });
        self.remember(before);
        outcome
    }

    /// An edit that is refused changes nothing.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        let after = match edit {
            Edit::Undo => self.earlier.pop().ok_or(Refusal::NothingToUndo)?,
            Edit::Redo => self.undone.pop().ok_or(Refusal::NothingToRedo)?,
            _ => self.manuscript.after(edit)?,
        };
        let before = std::mem::replace(&mut self.manuscript, after);
        match edit {
            Edit::Undo => self.undone.push(before),
            Edit::Redo => self.earlier.push(before),
            _ => self.remember(before),
        }
        Ok(())
    }

    fn remember(&mut self, before: Manuscript) {
        if before.parts != self.manuscript.parts {
            self.undone.clear();
            self.earlier.push(before);
        }
        if self.earlier.len() > MOST_UNDOS {
            self.earlier.remove(0);
        }
    }
}
