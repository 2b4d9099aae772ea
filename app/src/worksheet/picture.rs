//! A page as pixels, for a preview.

use game::notation::{Point, Segment};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};
use vello_cpu::color::AlphaColor;
use vello_cpu::color::palette::css::WHITE;
use vello_cpu::kurbo::{self, Affine, BezPath, PathEl, Rect};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::Paper;
use super::page::{Mark, Page};
use super::text::Line;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// Width and height.
    pub size: [usize; 2],
    /// Four bytes a pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Picture {
    pub(super) fn of(page: &Page, paper: Paper, width: u16) -> Self {
        let [across, down] = paper.size().map(f64::from);
        let scale = f64::from(width) / across;
        let height = (down * scale) as u16;
        let mut canvas = RenderContext::new(width, height);
        canvas.set_paint(WHITE);
        canvas.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
        canvas.set_transform(Affine::scale(scale));
        for (mark, [red, green, blue]) in &page.marks {
            canvas.set_paint(AlphaColor::from_rgb8(*red, *green, *blue));
            canvas.fill_path(&match mark {
                Mark::Text(line, start) => lettering(line, *start),
                Mark::Fill(outline) => outline.iter().map(element).collect(),
            });
        }
        let mut pixmap = Pixmap::new(width, height);
        canvas.render(&mut pixmap, &mut Resources::new());
        Self {
            size: [width.into(), height.into()],
            rgba: pixmap.data_as_u8_slice().to_vec(),
        }
    }
}

fn point([x, y]: Point) -> kurbo::Point {
    kurbo::Point::new(x.into(), y.into())
}

fn element(segment: &Segment) -> PathEl {
    match *segment {
        Segment::Move(to) => PathEl::MoveTo(point(to)),
        Segment::Line(to) => PathEl::LineTo(point(to)),
        Segment::Curve(a, b, to) => PathEl::CurveTo(point(a), point(b), point(to)),
        Segment::Close => PathEl::ClosePath,
    }
}

fn lettering(line: &Line, [mut x, y]: Point) -> BezPath {
    let (mut pen, size) = (Pen::default(), line.size);
    for run in &line.runs {
        let outlines = run.face.font().map(|font| font.outline_glyphs());
        for glyph in &run.glyphs {
            pen.origin = [x + glyph.x_offset * size, y - glyph.y_offset * size];
            let id = GlyphId::new(glyph.glyph_id.to_u32());
            if let Some(outline) = outlines.as_ref().and_then(|all| all.get(id)) {
                // Only a damaged font can fail, and then the preview lacks a letter.
                let _ = outline.draw((Size::new(size), LocationRef::default()), &mut pen);
            }
            x += glyph.x_advance * size;
        }
    }
    pen.path
}

#[derive(Default)]
struct Pen {
    path: BezPath,
    origin: Point,
}

impl Pen {
    /// A font's y goes upwards.
    fn at(&self, x: f32, y: f32) -> kurbo::Point {
        point([self.origin[0] + x, self.origin[1] - y])
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(ax, ay), self.at(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let (a, b) = (self.at(ax, ay), self.at(bx, by));
        self.path.curve_to(a, b, self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
