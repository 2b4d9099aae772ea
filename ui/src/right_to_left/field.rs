//! The caret and selection of a text field that holds right-to-left letters, which egui places as
//! if they ran from the left.

use std::ops::Range;
use std::sync::Arc;

use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, CharIndex, LayoutJob};
use egui::text_edit::TextEditState;
use egui::{Context, Galley, LayerId, Memory, Pos2, Rangef, Rect, Response, Shape, pos2};

use super::typesetter::Typesetter;

/// Keeps the caret clear of the field's edges.
const MARGIN_PX: f32 = 2.0;

pub(super) struct Field<'a> {
    response: Response,
    state: TextEditState,
    range: CCursorRange,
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
        let range = state.cursor.char_range()?;
        let caret = ShapeIdx(text.0 + 1);
        let next = ctx.graphics(|it| it.get(layer)?.all_entries().nth(caret.0).cloned())?;
        let is_caret = matches!(next.shape, Shape::LineSegment { points: [top, bottom], .. }
            if top.x == bottom.x && response.rect.y_range().contains(top.y.midpoint(bottom.y)));
        is_caret.then(|| Self {
            visible: next.clip_rect.intersect(response.rect).x_range(),
            response,
            state,
            range,
            job,
            rows,
            caret,
        })
    }

    /// `text` with its selection, scrolled to show the caret, which goes where the next letter will.
    pub(super) fn redraw(mut self, mut text: TextShape) -> Shape {
        let (ctx, id) = (self.response.ctx.clone(), self.response.id);
        let (scroll_id, inside) = (id.with("scroll"), self.visible.shrink(MARGIN_PX));
        let overflow = text.galley.size().x - inside.span();
        if overflow > 0.0 {
            let scroll = ctx.data(|data| data.get_temp(scroll_id)).unwrap_or(0.0_f32);
            text.pos.x = inside.min - scroll.clamp(0.0, overflow);
        }
        self.follow_pointer(&text);
        // egui counts right-to-left letters nearly twice, so End leaves the cursor far beyond the
        // text, where Backspace finds nothing to erase.
        for cursor in [&mut self.range.primary, &mut self.range.secondary] {
            cursor.index = cursor.index.min(CharIndex(self.job.text.chars().count()));
        }
        if let Some(line) = self.caret_line(&text.galley) {
            if overflow > 0.0 {
                text.pos.x = inside.clamp(text.pos.x + line[0].x) - line[0].x;
                ctx.data_mut(|data| data.insert_temp(scroll_id, inside.min - text.pos.x));
            }
            ctx.graphics_mut(|graphics| {
                let shapes = graphics.entry(self.response.layer_id);
                shapes.mutate_shape(self.caret, |clipped| {
                    if let Shape::LineSegment { points, .. } = &mut clipped.shape {
                        *points = line.map(|end| end + text.pos.to_vec2());
                    }
                });
            });
        }
        let shape = self.with_selection(text);
        self.state.cursor.set_char_range(Some(self.range));
        self.state.store(&ctx, id);
        shape
    }

    /// A press places the caret, a drag or Shift selects up to it, and a double click takes a word.
    fn follow_pointer(&mut self, text: &TextShape) -> Option<()> {
        let pointer = self.response.interact_pointer_pos()?;
        let index = self.index_at(&text.galley, pointer - text.pos.to_vec2())?;
        let (is_pressed, extends) =
            (self.response.ctx).input(|it| (it.pointer.any_pressed(), it.modifiers.shift));
        if self.response.double_clicked() {
            let letters: Vec<char> = self.job.text.chars().collect();
            let is_in_word = |it: &&char| !it.is_whitespace();
            let start = index - letters[..index].iter().rev().take_while(is_in_word).count();
            let end = index + letters[index..].iter().take_while(is_in_word).count();
            self.range = CCursorRange::two(CCursor::new(start), CCursor::new(end));
        } else if !self.response.triple_clicked() {
            self.range.primary = CCursor::new(index);
            if is_pressed && !extends {
                self.range.secondary = self.range.primary;
            }
        }
        Some(())
    }

    fn with_selection(&self, mut text: TextShape) -> Shape {
        if self.range.is_empty() {
            return Shape::Text(text);
        }
        let [start, end] = self.range.sorted_cursors().map(|it| it.index.0);
        let colours = self.response.ctx.global_style().visuals.selection;
        let (ink, mut shapes) = (colours.stroke.color, Vec::new());
        let rows = Arc::make_mut(&mut text.galley).rows.iter_mut();
        for (row, placed) in rows.take(self.rows.len()).enumerate() {
            let rect = placed.rect().translate(text.pos.to_vec2());
            let spans: Vec<Rangef> = ((self.first_index(row)..).zip(self.edges(row)))
                .filter(|(index, _)| (start..end).contains(index))
                .map(|(_, [from, to])| Rangef::new(from, to).as_positive())
                .collect();
            for span in &spans {
                let across = rect.left() + span.min..=rect.left() + span.max;
                let band = Rect::from_x_y_ranges(across, rect.y_range());
                shapes.push(Shape::rect_filled(band, 0.0, colours.bg_fill));
            }
            let visuals = &mut Arc::make_mut(&mut placed.row).visuals;
            for corners in visuals.mesh.vertices[visuals.glyph_vertex_range.clone()].chunks_mut(4) {
                let middle = corners.iter().map(|it| it.pos.x).sum::<f32>() / 4.0;
                if spans.iter().any(|span| span.contains(middle)) {
                    corners.iter_mut().for_each(|it| it.color = ink);
                }
            }
        }
        shapes.push(Shape::Text(text));
        Shape::Vec(shapes)
    }

    fn caret_line(&self, galley: &Galley) -> Option<[Pos2; 2]> {
        let index = self.range.primary.index.0;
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

    /// Where a caret stands before the first character of `row`, and after each.
    fn stops(&self, row: usize) -> Vec<f32> {
        let edges = self.edges(row);
        let first = edges.first().map_or(0.0, |[from, _]| *from);
        let ends = edges.iter().map(|[_, to]| *to);
        std::iter::once(first).chain(ends).collect()
    }

    fn edges(&self, row: usize) -> Vec<[f32; 2]> {
        let row = self.rows[row].clone();
        (self.response.ctx).fonts_mut(|fonts| Typesetter::new(fonts, self.job).edges(row))
    }
}
