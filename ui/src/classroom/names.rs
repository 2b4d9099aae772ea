//! A class's names as buttons.

use std::collections::HashMap;

use app::classroom::Pupil;
use app::store::Id;
use egui::{Color32, Context, FontId, Rect, ScrollArea, Ui, vec2};

use super::parts::{button, field, note};
use crate::theme::bold;
use crate::widgets::{Button, dialog};

const GAP: f32 = 6.0;
const LEAST_WIDTH: f32 = 180.0;
/// Long names get fewer columns rather than smaller letters than this.
const SMALLEST_TEXT: f32 = 13.0;
/// More names than this get a field to search them.
const SCREENFUL: usize = 36;

/// Each pupil with what to call them: namesakes, and names that the fonts cannot show, get their id.
pub(super) fn labelled<'a>(
    ctx: &Context,
    pupils: impl Iterator<Item = &'a Pupil> + Clone,
) -> Vec<(String, &'a Pupil)> {
    let mut bearers = HashMap::<_, usize>::new();
    for pupil in pupils.clone() {
        *bearers.entry(&pupil.name).or_default() += 1;
    }
    let label = |pupil: &'a Pupil| {
        let Pupil { name, id, .. } = pupil;
        let is_legible =
            name.is_ascii() || ctx.fonts_mut(|fonts| fonts.has_glyphs(&bold(14.0), name));
        match pupil.has_school_id() {
            true if bearers[name] > 1 || !is_legible => (format!("{name} · {id}"), pupil),
            true => (name.clone(), pupil),
            false => (id.clone(), pupil),
        }
    };
    pupils.map(label).collect()
}

/// The width of the label with the most characters.
pub(super) fn widest<'a>(ui: &Ui, labels: impl Iterator<Item = &'a str>, font: FontId) -> f32 {
    let longest = labels.max_by_key(|it| it.chars().count()).unwrap_or("");
    let galley = (ui.painter()).layout_no_wrap(longest.to_owned(), font, Color32::WHITE);
    galley.size().x
}

/// Fills the room with the names in alphabetical order. Returns the one that was picked.
pub(super) fn grid<'a>(ui: &mut Ui, pupils: &'a [Pupil], search: &mut String) -> Option<&'a Pupil> {
    if pupils.len() > SCREENFUL {
        field(ui, "Find a name", search, 260.0);
    }
    let mut names = labelled(ui.ctx(), pupils.iter());
    let wanted = search.trim().to_lowercase();
    names.retain(|(label, _)| wanted.is_empty() || label.to_lowercase().contains(&wanted));
    names.sort_by_cached_key(|(label, _)| label.to_lowercase());
    if names.is_empty() && !pupils.is_empty() {
        note(ui, "No name has that in it.");
    }
    let widest = widest(ui, names.iter().map(|it| &*it.0), bold(SMALLEST_TEXT)) + 4.0 * GAP;
    let columns = ((ui.available_width() / widest.max(LEAST_WIDTH)) as usize).clamp(1, 5);
    let rows = names.len().div_ceil(columns);
    let height = (ui.available_height() / rows as f32 - GAP)
        .clamp(40.0, 56.0)
        .floor();
    let mut picked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().auto_shrink([false, true]);
        list.show_rows(ui, height + GAP, rows, |ui, shown| {
            for row in names.chunks(columns).take(shown.end).skip(shown.start) {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), height + GAP));
                let stride = line.width() / columns as f32;
                for (column, &(ref label, pupil)) in row.iter().enumerate() {
                    let corner = line.min + vec2(column as f32 * stride, 0.0);
                    let cell = Rect::from_min_size(corner, vec2(stride, line.height()));
                    if Button::new(label)
                        .show_at(ui, cell.shrink(GAP / 2.0 + 1.0))
                        .clicked()
                    {
                        picked = Some(pupil);
                    }
                }
            }
        });
    });
    picked
}

/// Asks which pupil. Returns the answer once there is one, `None` in it for nobody.
pub(super) fn pick(
    ctx: &Context,
    title: &str,
    question: &str,
    pupils: &[Pupil],
    search: &mut String,
) -> Option<Option<Id>> {
    let answer = dialog(ctx, title, 640.0, |ui| {
        ui.label(question);
        let room = vec2(ui.available_width(), 300.0);
        let picked = ui.allocate_ui(room, |ui| grid(ui, pupils, search)).inner;
        let cancelled = button(ui, "Cancel");
        (cancelled || picked.is_some()).then(|| picked.map(|pupil| pupil.key))
    });
    answer.unwrap_or(Some(None)).inspect(|_| search.clear())
}
