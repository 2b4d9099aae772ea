//! A drawing made at one size and scaled to whatever room there is.

use std::ops::RangeInclusive;

use egui::emath::TSTransform;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::pixels::{self, CENTRE};
use crate::widgets::{Button, describe};

/// `[left, top, width, height]`, in a drawing's own units.
pub(crate) type Area = [f32; 4];

/// A row's top and height, or a column's left and width.
pub(crate) type Band = [f32; 2];

/// Where a column and a row cross.
pub(crate) fn area([left, width]: Band, [top, height]: Band) -> Area {
    [left, top, width, height]
}

/// A band less a margin at each end.
pub(crate) fn inside([start, length]: Band, margin: f32) -> Band {
    [start + margin, length - 2.0 * margin]
}

/// One of `count` equal bands that fill another, with a gap between each and the next.
pub(crate) fn nth_band([start, length]: Band, index: usize, count: usize, gap: f32) -> Band {
    let stride = (length + gap) / count as f32;
    [start + index as f32 * stride, stride - gap]
}

/// `area` with a margin all round.
pub(crate) fn grown([left, top, width, height]: Area, by: f32) -> Area {
    [left - by, top - by, width + 2.0 * by, height + 2.0 * by]
}

/// Paints in the drawing's own units.
#[derive(Clone)]
pub(crate) struct Canvas {
    pub(crate) painter: Painter,
    transform: TSTransform,
    width: f32,
}

impl Canvas {
    /// The largest drawing of this shape that fits `room`, centred in it.
    pub(crate) fn fit(painter: &Painter, room: Rect, size: Vec2) -> Self {
        let scale = (room.size() / size).min_elem().max(0.01);
        let origin = room.center() - size * scale / 2.0;
        Self {
            painter: painter.clone(),
            transform: TSTransform::new(origin.to_vec2(), scale),
            width: size.x,
        }
    }

    /// A drawing of a fixed height that is as wide as `room` allows, within `widths`.
    pub(crate) fn widening(
        painter: &Painter,
        room: Rect,
        height: f32,
        widths: RangeInclusive<f32>,
    ) -> Self {
        let width = (height * room.aspect_ratio()).clamp(*widths.start(), *widths.end());
        Self::fit(painter, room, vec2(width, height))
    }

    /// A box of this drawing as a drawing of its own, which nothing is painted outside of.
    pub(crate) fn inset(&self, area: Area) -> Self {
        let (rect, size) = (self.rect(area), vec2(area[2], area[3]));
        Self::fit(&self.painter.with_clip_rect(rect), rect, size)
    }

    /// The same drawing, painted only inside a box.
    pub(crate) fn clipped(&self, area: Area) -> Self {
        let painter = self.painter.with_clip_rect(self.rect(area));
        Self { painter, ..*self }
    }

    pub(crate) fn width(&self) -> f32 {
        self.width
    }

    /// The band from side to side.
    pub(crate) fn across(&self) -> Band {
        [0.0, self.width]
    }

    pub(crate) fn scale(&self) -> f32 {
        self.transform.scaling
    }

    pub(crate) fn rect(&self, [left, top, width, height]: Area) -> Rect {
        self.transform * Rect::from_min_size(pos2(left, top), vec2(width, height))
    }

    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.transform * pos2(x, y)
    }

    pub(crate) fn rounded(&self, area: Area, radius: f32, colour: Color32) {
        self.painter
            .rect_filled(self.rect(area), radius * self.scale(), colour);
    }

    pub(crate) fn ellipse(&self, centre: [f32; 2], radii: [f32; 2], colour: Color32) {
        let radii = Vec2::from(radii) * self.scale();
        self.painter
            .add(Shape::ellipse_filled(self.at(centre), radii, colour));
    }

    pub(crate) fn disc(&self, centre: [f32; 2], radius: f32, colour: Color32) {
        self.painter
            .circle_filled(self.at(centre), radius * self.scale(), colour);
    }

    /// A line through `points`, with round ends.
    pub(crate) fn line(&self, points: &[[f32; 2]], width: f32, colour: Color32) {
        let path = points.iter().map(|&point| self.at(point)).collect();
        self.painter
            .line(path, Stroke::new(width * self.scale(), colour));
        for &end in points.first().into_iter().chain(points.last()) {
            self.disc(end, width / 2.0, colour);
        }
    }

    /// A convex shape.
    pub(crate) fn polygon(&self, points: &[[f32; 2]], colour: Color32) {
        let path = points.iter().map(|&point| self.at(point)).collect();
        self.painter
            .add(Shape::convex_polygon(path, colour, Stroke::NONE));
    }

    /// A plate with a border, which is as many points wide at any scale.
    pub(crate) fn framed(&self, area: Area, border: f32, edge: Color32, fill: Color32) {
        pixels::framed(&self.painter, self.rect(area), border, edge, fill);
    }

    pub(crate) fn sprite(&self, rows: &[impl AsRef<str>], area: Area, tint: Color32) {
        pixels::sprite(&self.painter, rows, self.rect(area), tint);
    }

    /// Centred pixel lettering.
    pub(crate) fn lettering(&self, text: &str, area: Area, colour: Color32) {
        pixels::lettering(&self.painter, text, self.rect(area), CENTRE, colour);
    }

    /// Centred text in the ordinary face.
    pub(crate) fn text(&self, text: &str, area: Area, colour: Color32) {
        pixels::fitted(&self.painter, text, self.rect(area), CENTRE, colour);
    }

    /// Tells a screen reader what an area says.
    pub(crate) fn describe(&self, ui: &mut Ui, area: Area, words: &str) {
        describe(ui, self.rect(area), words);
    }

    /// [`text`](Self::text) that a screen reader reads too.
    pub(crate) fn label(&self, ui: &mut Ui, text: &str, area: Area, colour: Color32) {
        self.text(text, area, colour);
        self.describe(ui, area, text);
    }

    /// [`lettering`](Self::lettering) that a screen reader reads too.
    pub(crate) fn headline(&self, ui: &mut Ui, text: &str, area: Area, colour: Color32) {
        self.lettering(text, area, colour);
        self.describe(ui, area, text);
    }

    /// Returns whether it was clicked.
    pub(crate) fn button(&self, ui: &mut Ui, button: Button, area: Area) -> bool {
        button.show_at(ui, self.rect(area)).clicked()
    }
}
