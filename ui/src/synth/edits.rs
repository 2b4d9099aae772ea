//! What the controls show in a frame, and what they do to it.

use app::synth::{AnyTable, SynthEdit, TableKind};
use app::{Listening, Session, Voice};
use dsp::{Controllers, FilterMode, Param, Patch, Tables, Waveform};
use egui::Id;

use super::dialogs::Dialog;

/// The table and the step that the controls act on.
#[derive(Default, Clone, Copy)]
pub(super) struct TableCursor {
    pub(super) kind: TableKind,
    pub(super) step: usize,
}

pub(super) struct Edits {
    pub(super) patch: Patch,
    pub(super) cursor: TableCursor,
    /// So that steps which a drag has cut off come back when it turns round.
    pub(super) before_drag: Tables,
    pub(super) controllers: Controllers,
    pub(super) listening: Listening,
    pub(super) plays_questions: bool,

    pub(super) of_controllers: Option<SynthEdit>,
    pub(super) dialog: Option<Dialog>,
    /// The control that keys or the wheel have moved.
    pub(super) nudged: Option<Id>,
    /// A note that has been asked for, as by a drum's pad.
    pub(super) struck: Option<u8>,
}

impl Edits {
    pub(super) fn new(session: &Session, cursor: TableCursor, before_drag: Option<Tables>) -> Self {
        let patch = session.synth.patch();
        Self {
            patch,
            cursor,
            before_drag: before_drag.unwrap_or(patch.tables),
            controllers: *session.controllers(),
            listening: session.sound.listening().clone(),
            plays_questions: session.settings().voice == Voice::OwnPatch,
            of_controllers: None,
            dialog: None,
            nudged: None,
            struck: None,
        }
    }

    pub(super) fn table(&self) -> &dyn AnyTable {
        self.cursor.kind.of(&self.patch.tables)
    }

    /// The chosen step, or 0 in an empty table.
    pub(super) fn step(&self) -> usize {
        (self.cursor.step).min(self.table().length().saturating_sub(1))
    }

    /// A table's first steps also turn on what it moves, so that they are heard.
    pub(super) fn change_table<R>(&mut self, change: impl FnOnce(&mut dyn AnyTable) -> R) -> R {
        let was_empty = self.table().length() == 0;
        let result = change(self.cursor.kind.of_mut(&mut self.patch.tables));
        if was_empty && self.table().length() > 0 && self.table_lacks().is_some() {
            match self.cursor.kind {
                TableKind::Width => self.patch.waveform = Waveform::Pulse,
                _ => self.patch.filter = FilterMode::LowPass,
            }
        }
        result
    }

    /// Why the table is not heard.
    pub(super) fn table_lacks(&self) -> Option<&'static str> {
        match self.cursor.kind {
            TableKind::Width if !self.patch.responds_to(Param::PulseWidth) => Some("No pulse wave"),
            TableKind::Filter if self.patch.filter == FilterMode::Off => Some("The filter is off"),
            _ => None,
        }
    }
}
