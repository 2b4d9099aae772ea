//! Draws right-to-left text in its own direction, and leaves the words around it in theirs.
//!
//! egui shapes a whole label in the direction of its first letter, so one Arabic or Hebrew name
//! reverses all that follows it, or is reversed itself. No screen has to mind that: at the end of
//! each frame, every text with such letters is set again, a word at a time.

mod levels;
mod setting;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::{Context, Galley, LayerId, Plugin, Shape, Ui};

use levels::reads_leftwards;
pub(crate) use setting::system_face;

pub(crate) struct TextDirection;

impl Plugin for TextDirection {
    fn debug_name(&self) -> &'static str {
        "text direction"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
        for layer in layers {
            for (index, galley) in misdirected(ctx, layer) {
                let set = ctx.fonts_mut(|fonts| setting::set(fonts, &galley.job));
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

fn misdirected(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, Arc<Galley>)> {
    ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter();
        let shapes = shapes.flat_map(|list| list.all_entries()).enumerate();
        let texts = shapes.filter_map(|(index, clipped)| match &clipped.shape {
            Shape::Text(text) => Some((ShapeIdx(index), &text.galley)),
            _ => None,
        });
        texts
            .filter(|(_, galley)| galley.text().chars().any(reads_leftwards))
            .filter(|(_, galley)| !shows_selection(galley))
            .map(|(index, galley)| (index, galley.clone()))
            .collect()
    })
}

/// A field paints its selection into its text, where setting it again would wipe it out.
fn shows_selection(galley: &Galley) -> bool {
    let mut rows = galley.rows.iter().map(|row| &row.visuals);
    rows.any(|row| row.mesh.vertices.len() > row.glyph_vertex_range.end)
}
