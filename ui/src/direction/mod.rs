//! Draws right-to-left text in its own direction, and leaves the words around it in theirs.
//!
//! egui shapes a whole label in the direction of its first letter, so one Arabic or Hebrew name
//! reverses all that follows it, or is reversed itself. No screen has to mind that: at the end of
//! each frame, every text with such letters is set again, a word at a time.

mod fonts;
mod levels;
mod setting;
#[cfg(test)]
mod tests;

use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::text::CCursor;
use egui::text_edit::TextEditState;
use egui::{Context, Galley, LayerId, Memory, Plugin, Shape, Ui};

pub(crate) use fonts::{installed_font, system_face};
use levels::reads_leftwards;

pub(crate) struct TextDirection;

impl Plugin for TextDirection {
    fn debug_name(&self) -> &'static str {
        "text direction"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
        for layer in layers {
            for (index, text) in misdirected(ctx, layer) {
                keep_cursor_within(ctx, layer, &text);
                let set = ctx.fonts_mut(|fonts| setting::set(fonts, &text.galley.job));
                ctx.graphics_mut(|graphics| {
                    graphics.entry(layer).mutate_shape(index, |clipped| {
                        if let Shape::Text(text) = &mut clipped.shape {
                            text.galley = set;
                        }
                    });
                });
            }
        }
    }
}

fn misdirected(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, TextShape)> {
    ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter();
        let shapes = shapes.flat_map(|list| list.all_entries()).enumerate();
        let texts = shapes.filter_map(|(index, clipped)| match &clipped.shape {
            Shape::Text(text) => Some((ShapeIdx(index), text)),
            _ => None,
        });
        texts
            .filter(|(_, text)| text.galley.text().chars().any(reads_leftwards))
            .filter(|(_, text)| !shows_selection(&text.galley))
            .map(|(index, text)| (index, text.clone()))
            .collect()
    })
}

/// egui counts right-to-left letters nearly twice, so End or a click leaves a field's cursor far
/// beyond its text, where Backspace finds nothing to erase.
fn keep_cursor_within(ctx: &Context, layer: LayerId, text: &TextShape) -> Option<()> {
    let field = ctx.read_response(ctx.memory(Memory::focused)?)?;
    let middle = text.galley.rect.center() + text.pos.to_vec2();
    let is_in_field = field.layer_id == layer
        && field.rect.y_range().contains(middle.y)
        && field.rect.intersects(text.visual_bounding_rect());
    let mut state = TextEditState::load(ctx, field.id).filter(|_| is_in_field)?;
    let end = CCursor::new(text.galley.text().chars().count());
    let mut range = state.cursor.char_range()?;
    for cursor in [&mut range.primary, &mut range.secondary] {
        cursor.index = cursor.index.min(end.index);
    }
    state.cursor.set_char_range(Some(range));
    state.store(ctx, field.id);
    Some(())
}

/// A field paints its selection into its text, where setting it again would wipe it out.
fn shows_selection(galley: &Galley) -> bool {
    let mut rows = galley.rows.iter().map(|row| &row.visuals);
    rows.any(|row| row.mesh.vertices.len() > row.glyph_vertex_range.end)
}
