//! Paints an engraving's shapes, with their straight edges on pixels.

use egui::emath::GuiRounding;
use egui::epaint::CubicBezierShape;
use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Stroke, TextureHandle, TextureOptions,
    Vec2, pos2, vec2,
};
use game::notation::{Engraving, Glyph, Point, Role, Shape, Symbol};
use vello_cpu::kurbo::{Affine, Shape as _};
use vello_cpu::{Pixmap, RenderContext, Resources};

/// The size of a staff space, made a whole number of pixels so that the lines are evenly spaced.
pub(super) fn in_whole_pixels(ctx: &Context, space: f32) -> f32 {
    let pixels = ctx.pixels_per_point();
    (space * pixels).floor().max(2.0) / pixels
}

pub(super) fn paint(
    painter: &Painter,
    engraving: &Engraving,
    origin: Pos2,
    space: f32,
    ink: &dyn Fn(&Symbol) -> Color32,
) {
    let pixels = painter.pixels_per_point();
    let mut pen = Pen {
        painter,
        origin,
        space,
        pixels,
    };
    for symbol in &engraving.symbols {
        // A staff's lines come before its notes. Whatever moves them onto pixels moves those too.
        if let Shape::Rule { min, max } = symbol.shape
            && symbol.role == Role::Staff
            && max[0] - min[0] > engraving.size[0] / 2.0
        {
            pen.origin.y = origin.y;
            pen.origin.y += pen.rule(min, max).center().y - pen.middle(min, max).y;
        }
        let ink = ink(symbol);
        if ink != Color32::TRANSPARENT {
            pen.paint(symbol.shape, ink);
        }
    }
}

struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    space: f32,
    pixels: f32,
}

impl Pen<'_> {
    fn paint(&self, shape: Shape, ink: Color32) {
        let painter = self.painter;
        match shape {
            Shape::Glyph { glyph, at, scale } => {
                let texture = texture(painter.ctx(), glyph, self.space * scale * self.pixels);
                let size = texture.size_vec2() / OVERSAMPLING / self.pixels;
                let (min, max) = shape.bounds();
                let mut middle = self.middle(min, max);
                if glyph.is_flag() {
                    middle.x += self.stem(at[0]).left() - self.at(at).x;
                }
                let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                painter.image(texture.id(), Rect::from_center_size(middle, size), all, ink);
            }
            Shape::Rule { min, max } => {
                painter.rect_filled(self.rule(min, max), 0.0, ink);
            }
            Shape::Beam { from, to } => {
                let left = self.stem(from[0]).left();
                let right = self.stem(to[0] - Shape::STEM_THICKNESS).right();
                let corners = Shape::beam_corners(from, to).into_iter();
                let corners = corners.zip([left, right, right, left]);
                let corners = corners.map(|(corner, x)| pos2(x, self.at(corner).y));
                painter.add(egui::Shape::convex_polygon(
                    corners.collect(),
                    ink,
                    Stroke::NONE,
                ));
            }
            Shape::Tie { from, to, arch } => {
                let width = (Shape::TIE_THICKNESS * self.space).max(0.8 / self.pixels);
                for curve in Shape::tie_strokes(from, to, arch) {
                    let (points, pen) = (curve.map(|it| self.at(it)), Stroke::new(width, ink));
                    let clear = Color32::TRANSPARENT;
                    painter.add(CubicBezierShape::from_points_stroke(
                        points, false, clear, pen,
                    ));
                }
            }
        }
    }

    fn at(&self, point: Point) -> Pos2 {
        self.origin + Vec2::from(point) * self.space
    }

    fn middle(&self, min: Point, max: Point) -> Pos2 {
        self.at(min).lerp(self.at(max), 0.5)
    }

    fn rule(&self, min: Point, max: Point) -> Rect {
        let side = |axis: usize| ((max[axis] - min[axis]) * self.space * self.pixels).round();
        let size = vec2(side(0), side(1)).max(Vec2::splat(1.0)) / self.pixels;
        let corner = (self.middle(min, max) - size / 2.0).round_to_pixels(self.pixels);
        Rect::from_min_size(corner, size)
    }

    /// Where a stem whose left is at `x` is painted, for a flag or a beam to meet it.
    fn stem(&self, x: f32) -> Rect {
        self.rule([x, 0.0], [x + Shape::STEM_THICKNESS, 0.0])
    }
}

/// Glyphs fall between pixels, and stay sharp there if drawn from a finer picture.
const OVERSAMPLING: f32 = 2.0;

/// egui fills only convex shapes, so each glyph is rasterised, once for each size it is shown at.
fn texture(ctx: &Context, glyph: Glyph, pixels_per_space: f32) -> TextureHandle {
    let id = Id::unique(("glyph", glyph, pixels_per_space.to_bits()));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let image = rasterise(glyph, f64::from(pixels_per_space * OVERSAMPLING));
        let texture = ctx.load_texture("glyph", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// The glyph in white, centred in a clear margin.
fn rasterise(glyph: Glyph, scale: f64) -> ColorImage {
    const MARGIN_PX: f64 = 2.0;
    let path = Affine::scale(scale) * glyph.outline();
    let bounds = path.bounding_box();
    let size = bounds.inflate(MARGIN_PX, MARGIN_PX).size().ceil();
    let (width, height) = (size.width as u16, size.height as u16);
    let mut canvas = RenderContext::new(width, height);
    let to_middle = size.to_vec2() / 2.0 - bounds.center().to_vec2();
    canvas.set_transform(Affine::translate(to_middle));
    canvas.set_paint(vello_cpu::color::palette::css::WHITE);
    canvas.fill_path(&path);
    let mut pixmap = Pixmap::new(width, height);
    canvas.render(&mut pixmap, &mut Resources::new());
    ColorImage::from_rgba_premultiplied([width.into(), height.into()], pixmap.data_as_u8_slice())
}
