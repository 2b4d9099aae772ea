//! A table's steps in words, and the window in which they are typed or taken from a shape.

use app::synth::TableKind;
use dsp::{PitchStep, Tables};
use egui::Ui;

use crate::synth::dialogs::Form;
use crate::synth::edits::Edits;
use crate::widgets::switches;

/// The chosen step, with its unit.
pub(super) fn spoken(edits: &Edits) -> Option<String> {
    let (table, step) = (edits.table(), edits.step());
    let level = *table.levels().get(step)?;
    Some(match edits.cursor.kind {
        TableKind::Width => format!("{level:+} %"),
        TableKind::Filter => format!("{level:+} st"),
        TableKind::Pitch
            if matches!(
                edits.patch.tables.pitch.steps()[step],
                PitchStep::Relative(_)
            ) =>
        {
            format!("{level:+} st")
        }
        TableKind::Wave | TableKind::Pitch => table.texts().swap_remove(step),
    })
}

/// What fits under each step.
pub(super) fn captions(tables: &Tables, kind: TableKind) -> Vec<String> {
    if kind != TableKind::Wave {
        let texts = kind.of(tables).texts().into_iter();
        return texts.map(|it| it.replace("key ", "K")).collect();
    }
    let letters = |bits: [(bool, &str); 3]| bits.iter().filter(|it| it.0).map(|it| it.1).collect();
    let steps = tables.wave.steps().iter();
    steps
        .map(|it| letters([(!it.gate, "×"), (it.sync, "S"), (it.ring, "R")]))
        .collect()
}

pub(in crate::synth) fn steps_dialog(ui: &mut Ui, form: &mut Form, edits: &mut Edits) {
    let kind = edits.cursor.kind;
    ui.weak("Start from");
    let shapes = kind.shapes().into_iter().chain([("Empty", Tables::EMPTY)]);
    let named = shapes.map(|(name, tables)| (tables, name));
    if let Some(shape) = ui
        .horizontal_wrapped(|ui| switches(ui, named, |_| false))
        .inner
    {
        let shape = kind.of(&shape);
        form.is_done = true;
        return edits.change_table(|table| {
            table.set_text(&shape.texts().join(",")).ok();
            table.set_playback(shape.playback());
        });
    }
    ui.weak("Or type the steps");
    form.text
        .get_or_insert_with(|| edits.table().texts().join(", "));
    let example = match kind {
        TableKind::Wave => "noise, saw sync, pulse gate-off",
        TableKind::Pitch => "0, 7, -12, C4, key 2",
        TableKind::Width | TableKind::Filter => "24, 12, 0, -12",
    };
    let is_entered = form.field(ui, "Steps", example);
    if form.foot(ui, "Set") || is_entered {
        form.problem = edits
            .change_table(|table| table.set_text(form.typed()))
            .err();
        form.is_done = form.problem.is_none();
    }
}
