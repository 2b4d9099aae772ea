//! The caret of a text field that holds right-to-left letters, which egui places as if they ran
//! from the left.

use std::ops::Range;

use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, CharIndex, LayoutJob};
use egui::text_edit::TextEditState;
use egui::{Context, Galley, LayerId, Memory, Pos2, Rangef, Response, Shape, pos2};

use super::setting::Setter;

/// Keeps the caret clear of the field's edges.
const MARGIN: f32 = 2.0;

pub(super) struct Field<'a> {
    response: Response,
    state: TextEditState,
    job: &'a LayoutJob,
    /// The bytes of each row.
    rows: &'a [Range<usize>],
    caret: ShapeIdx,
    /// What is not scrolled out of sight.
    visible: Rangef,
}

impl<'a> Field<'a> {
    /// The focused field, if `text` is its text: a field paints its caret next.
    pub(super) fn showing(
        ctx: &Context,
        layer: LayerId,
        text: ShapeIdx,
        job: &'a LayoutJob,
        rows: &'a [Range<usize>],
    ) -> Option<Self> {
        let response = ctx.read_response(ctx.memory(Memory::focused)?)?;
        let state = TextEditState::load(ctx, response.id).filter(|_| response.layer_id == layer)?;
        let caret = ShapeIdx(text.0 + 1);
        let next = ctx.graphics(|it| it.get(layer)?.all_entries().nth(caret.0).cloned())?;
        let is_caret = matches!(next.shape, Shape::LineSegment { points: [top, bottom], .. }
            if top.x == bottom.x && response.rect.y_range().contains(top.y.midpoint(bottom.y)));
        is_caret.then(|| Self {
            visible: next.clip_rect.intersect(response.rect).x_range(),
            response,
            state,
            job,
            rows,
            caret,
        })
    }

    /// Draws the caret where the next letter will go in `text`, and scrolls `text` to show it.
    pub(super) fn place_caret(mut self, text: &mut TextShape) -> Option<()> {
        let (ctx, id) = (self.response.ctx.clone(), self.response.id);
        let overflow = text.galley.size().x + 2.0 * MARGIN - self.visible.span();
        let scroll_id = id.with("scrolled");
        let mut scroll = ctx.data(|data| data.get_temp(scroll_id)).unwrap_or(0.0_f32);
        if overflow > 0.0 {
            text.pos.x = self.visible.min + MARGIN - scroll.clamp(0.0, overflow);
        }

        let mut range = self.state.cursor.char_range()?;
        let pointed = (self.response.interact_pointer_pos())
            .and_then(|pointer| self.index_at(&text.galley, pointer - text.pos.to_vec2()));
        if let Some(index) = pointed.filter(|_| self.response.clicked()) {
            range = CCursorRange::one(CCursor::new(index));
        }
        // egui counts right-to-left letters nearly twice, so End leaves the cursor far beyond the
        // text, where Backspace finds nothing to erase.
        for cursor in [&mut range.primary, &mut range.secondary] {
            cursor.index = cursor.index.min(CharIndex(self.job.text.chars().count()));
        }

        let index = pointed.unwrap_or(range.primary.index.0);
        let mut line = self
            .line_at(&text.galley, index)?
            .map(|it| it + text.pos.to_vec2());
        if overflow > 0.0 {
            let hidden = line[0].x - self.visible.shrink(MARGIN).clamp(line[0].x);
            text.pos.x -= hidden;
            line.iter_mut().for_each(|end| end.x -= hidden);
            scroll = self.visible.min + MARGIN - text.pos.x;
            ctx.data_mut(|data| data.insert_temp(scroll_id, scroll));
        }
        ctx.graphics_mut(|graphics| {
            let shapes = graphics.entry(self.response.layer_id);
            shapes.mutate_shape(self.caret, |clipped| {
                if let Shape::LineSegment { points, .. } = &mut clipped.shape {
                    *points = line;
                }
            });
        });
        self.state.cursor.set_char_range(Some(range));
        self.state.store(&ctx, id);
        Some(())
    }

    /// The ends of a caret that stands before the character at `index`.
    fn line_at(&self, galley: &Galley, index: usize) -> Option<[Pos2; 2]> {
        let starts = self.job.text.char_indices().map(|(at, _)| at);
        let byte = starts.chain([self.job.text.len()]).nth(index)?;
        let row = self.rows.iter().rposition(|row| row.start <= byte)?;
        let (stops, rect) = (self.stops(row), galley.rows.get(row)?.rect());
        let x = rect.left() + stops.get(index - self.first_index(row)).or(stops.last())?;
        Some([pos2(x, rect.top()), pos2(x, rect.bottom())])
    }

    /// The place between characters that is nearest to `point`, or the row's end from the blank
    /// beside it.
    fn index_at(&self, galley: &Galley, point: Pos2) -> Option<usize> {
        let mut rows = galley.rows.iter().take(self.rows.len());
        let row = rows.rposition(|it| it.rect().top() <= point.y).unwrap_or(0);
        let (stops, rect) = (self.stops(row), galley.rows.get(row)?.rect());
        let distances = stops.iter().map(|it| (rect.left() + it - point.x).abs());
        let (nearest, distance) = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_in_blank = point.x > rect.right() && distance > rect.height();
        let last = stops.len() - 1;
        Some(self.first_index(row) + if is_in_blank { last } else { nearest })
    }

    fn first_index(&self, row: usize) -> usize {
        self.job.text[..self.rows[row].start].chars().count()
    }

    fn stops(&self, row: usize) -> Vec<f32> {
        let row = self.rows[row].clone();
        (self.response.ctx).fonts_mut(|fonts| Setter::new(fonts, self.job).caret_stops(row))
    }
}
