//! Draws right-to-left text in its own direction, and leaves the words around it in theirs.
//!
//! egui shapes a whole label in the direction of its first letter, so one Arabic or Hebrew name
//! reverses all that follows it, or is reversed itself. No screen has to mind that: at the end of
//! each frame, every text with such letters is set again, a word at a time.

mod field;
mod fonts;
mod levels;
#[cfg(test)]
mod tests;
mod typesetter;

use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::{Context, LayerId, Plugin, Shape, Ui};

use field::Field;
pub(crate) use fonts::{installed_font, system_face};
use levels::reads_leftwards;
use typesetter::Typesetter;

pub(crate) struct TextDirection;

impl Plugin for TextDirection {
    fn debug_name(&self) -> &'static str {
        "text direction"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
        for layer in layers {
            for (index, mut text) in misdirected(ctx, layer) {
                let job = text.galley.job.clone();
                let rows;
                (text.galley, rows) = ctx.fonts_mut(|fonts| Typesetter::new(fonts, &job).set());
                let shape = match Field::showing(ctx, layer, index, &job, &rows) {
                    Some(field) => field.redraw(text),
                    None => Shape::Text(text),
                };
                ctx.graphics_mut(|graphics| {
                    let shapes = graphics.entry(layer);
                    shapes.mutate_shape(index, |clipped| clipped.shape = shape);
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
            .map(|(index, text)| (index, text.clone()))
            .collect()
    })
}
