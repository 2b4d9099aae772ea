//! The Tables page: a tab for each table, and the chosen one with its controls.

mod drawing;
mod picture;
mod steps;

use app::synth::{Playback, TableKind};
use dsp::{Param, PitchStep, WaveStep};
use egui::{Color32, Rect, Role, Sense, WidgetInfo, vec2};

use super::dialogs::Dialog;
use super::knob;
use super::panel::{FINGER_PX, Panel};
use super::setting::Setting;
use super::switches::{Switch, word};
use crate::handheld::{is_handheld, is_short};
use crate::pixels::{LEFT, framed, lettering};
use crate::theme::{Palette, palette};
use crate::widgets::{cells, focus_ring};
pub(super) use steps::steps_dialog;

const KNOBS: [(Setting, &str); 6] = [
    (Setting::Length, "Length"),
    (Setting::Loop, "Loop"),
    (Setting::Release, "Release"),
    (Setting::Frames, "Frames"),
    (Setting::Param(Param::TableRate), "Rate"),
    (Setting::Step, "Step"),
];
/// With this much, the buttons stand beside the knobs.
const ROOMY_WIDTH_PX: f32 = 600.0;
const KNOBS_SHARE: f32 = 0.64;
const TAB_TITLE_PX: f32 = 16.0;
const TAB_MARGIN_PX: f32 = 7.0;

fn ink(kind: TableKind, colours: &Palette) -> Color32 {
    match kind {
        TableKind::Wave => colours.accent,
        TableKind::Pitch => colours.bad,
        TableKind::Width => colours.good,
        TableKind::Filter => colours.cool,
    }
}

pub(super) fn tabs(panel: &mut Panel) {
    let (colours, count) = (palette(panel.ui), TableKind::ALL.len());
    let rows = if panel.rect.aspect_ratio() < 1.0 {
        count
    } else {
        1
    };
    for (kind, place) in
        TableKind::ALL
            .into_iter()
            .zip(cells(panel.rect, count, rows, 6.0 * panel.scale))
    {
        let (ui, is_chosen) = (&*panel.ui, kind == panel.edits.cursor.kind);
        let tab = ui.interact(
            place,
            ui.make_persistent_id(("table", kind)),
            Sense::click(),
        );
        let label = format!("{} tab", kind.title());
        tab.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, &label));
        panel.ink = ink(kind, colours);
        let (border, edge) = match (is_chosen, tab.hovered()) {
            (true, _) => (3.0, panel.ink),
            (_, true) => (1.5, colours.text),
            _ => (1.5, colours.outline),
        };
        framed(ui.painter(), place, border, edge, colours.panel);
        let mut room = panel.room(place.shrink(TAB_MARGIN_PX * panel.scale));
        let title = room.top(TAB_TITLE_PX * panel.scale.max(1.0));
        lettering(
            ui.painter(),
            kind.title().trim_end_matches(" table"),
            title,
            LEFT,
            panel.ink,
        );
        picture::thumbnail(panel, room.rest, kind);
        focus_ring(ui, &tab);
        if tab.clicked() {
            panel.edits.cursor.kind = kind;
        }
    }
}

pub(super) fn show(panel: &mut Panel, kind: Option<TableKind>) {
    let kind = kind.unwrap_or(panel.edits.cursor.kind);
    (panel.edits.cursor.kind, panel.ink) = (kind, ink(kind, palette(panel.ui)));
    let remark = match (steps::spoken(panel.edits), panel.edits.table_lacks()) {
        (None, _) => String::new(),
        (_, Some(lack)) => lack.to_owned(),
        (Some(step), None) => format!("Step {}: {step}", panel.edits.step() + 1),
    };
    panel.title(kind.title(), &remark);

    let (mut room, row_height) = (panel.room(panel.body()), panel.button_height());
    let (knobs, buttons, rows);
    if is_short(panel.ui) {
        let mut side = panel.room(room.right(KNOBS.len() as f32 * FINGER_PX));
        (buttons, knobs, rows) = (side.bottom(row_height), side.rest, 1);
    } else if room.rest.width() < ROOMY_WIDTH_PX * panel.scale.min(1.0) {
        (buttons, knobs, rows) = (
            room.bottom(row_height),
            room.bottom(panel.knob_size().y * 0.9),
            1,
        );
    } else {
        let mut foot = panel.room(room.bottom(panel.knob_size().y.max(2.0 * row_height)));
        knobs = foot.left(foot.rest.width() * KNOBS_SHARE);
        let spare = if is_handheld(panel.ui) {
            0.0
        } else {
            0.12 * foot.rest.height()
        };
        (buttons, rows) = (foot.rest.shrink2(vec2(0.0, spare)), 2);
    }
    drawing::show(panel, room.rest);
    for ((setting, caption), place) in
        KNOBS
            .into_iter()
            .zip(cells(panel.knob_row(knobs), KNOBS.len(), 1, 0.0))
    {
        knob::show(panel, place, setting, caption);
    }
    show_buttons(panel, buttons, rows);
}

/// Those of the chosen step, and then those of the table: in two rows if there is room.
fn show_buttons(panel: &mut Panel, rect: Rect, rows: usize) {
    let kind = panel.edits.cursor.kind;
    let of_step = if matches!(kind, TableKind::Wave | TableKind::Pitch) {
        3
    } else {
        0
    };
    let of_table = if kind == TableKind::Wave { 1 } else { 2 };
    let places = match rows {
        1 => cells(rect, of_step + of_table, 1, 0.0),
        _ => {
            let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
            [
                cells(upper, of_step, 1, 0.0),
                cells(lower, of_table, 1, 0.0),
            ]
            .concat()
        }
    };
    match kind {
        TableKind::Wave => wave_switches(panel, &places),
        TableKind::Pitch => pitch_switches(panel, &places),
        TableKind::Width | TableKind::Filter => {}
    }
    let playback = panel.edits.table().playback();
    let slides = playback.slides;
    if kind != TableKind::Wave
        && switch(
            panel,
            places[of_step],
            Role::CheckBox,
            ["Slide", "Slide from step to step"],
            slides,
        )
    {
        (panel.edits).change_table(|it| {
            it.set_playback(Playback {
                slides: !slides,
                ..playback
            });
        });
    }
    let names = ["Shapes", "Shapes, or type the steps"];
    if switch(panel, places[places.len() - 1], Role::Button, names, false) {
        panel.edits.dialog = Some(Dialog::Steps);
    }
}

fn wave_switches(panel: &mut Panel, places: &[Rect]) {
    type Bit = fn(&mut WaveStep) -> &mut bool;
    let bits: [([&str; 2], Bit); 3] = [
        (["Gate", "Step's gate"], |step| &mut step.gate),
        (["Sync", "Step's sync"], |step| &mut step.sync),
        (["Ring", "Step's ring"], |step| &mut step.ring),
    ];
    let index = panel.edits.step();
    for ((names, bit), &place) in bits.into_iter().zip(places) {
        let step = panel.edits.patch.tables.wave.steps().get(index).copied();
        let is_on = step.is_some_and(|mut it| *bit(&mut it));
        if switch(panel, place, Role::CheckBox, names, is_on)
            && let Some(step) = panel.edits.patch.tables.wave.steps_mut().get_mut(index)
        {
            *bit(step) = !is_on;
        }
    }
}

fn pitch_switches(panel: &mut Panel, places: &[Rect]) {
    let kinds = [
        (["Shift", "Step shifts the note"], PitchStep::Relative(0)),
        (
            ["Fixed", "Step plays a fixed note"],
            PitchStep::Absolute(60),
        ),
        (["Key", "Step plays a held key"], PitchStep::Key(1)),
    ];
    let index = panel.edits.step();
    for ((names, new), &place) in kinds.into_iter().zip(places) {
        let step = panel.edits.patch.tables.pitch.steps().get(index);
        let is_on =
            step.is_some_and(|it| std::mem::discriminant(it) == std::mem::discriminant(&new));
        if switch(panel, place, Role::RadioButton, names, is_on)
            && let Some(step) = panel.edits.patch.tables.pitch.steps_mut().get_mut(index)
            && !is_on
        {
            *step = new;
        }
    }
}

/// Returns whether it was clicked.
fn switch(panel: &Panel, place: Rect, role: Role, [name, label]: [&str; 2], is_on: bool) -> bool {
    let is_in_use = role == Role::Button || panel.edits.table().length() > 0;
    let switch = Switch {
        role,
        label,
        name,
        is_on,
        is_in_use,
    };
    switch.show(panel, place, word).clicked()
}
