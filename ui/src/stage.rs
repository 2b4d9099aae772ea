//! A drawing made at one size and scaled to whatever room there is.

use egui::emath::TSTransform;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::pixels::{self, Sprite};

/// Paints in the drawing's own units. Boxes are `[left, top, width, height]`.
#[derive(Clone)]
pub(crate) struct Stage {
    pub(crate) painter: Painter,
    transform: TSTransform,
}

impl Stage {
    /// The largest drawing of this shape that fits `room`, centred in it.
    pub(crate) fn fit(painter: &Painter, room: Rect, size: Vec2) -> Self {
        let scale = (room.size() / size).min_elem().max(0.01);
        let origin = room.center() - size * scale / 2.0;
        Self {
            painter: painter.clone(),
            transform: TSTransform::new(origin.to_vec2(), scale),
        }
    }

    /// A box of this drawing as a drawing of its own, which nothing is painted outside of.
    pub(crate) fn inset(&self, area: [f32; 4]) -> Self {
        let rect = self.rect(area);
        Self::fit(
            &self.painter.with_clip_rect(rect),
            rect,
            vec2(area[2], area[3]),
        )
    }

    /// The same drawing, painted only inside a box.
    pub(crate) fn clipped(&self, area: [f32; 4]) -> Self {
        Self {
            painter: self.painter.with_clip_rect(self.rect(area)),
            transform: self.transform,
        }
    }

    pub(crate) fn scale(&self) -> f32 {
        self.transform.scaling
    }

    pub(crate) fn rect(&self, [left, top, width, height]: [f32; 4]) -> Rect {
        self.transform * Rect::from_min_size(pos2(left, top), vec2(width, height))
    }

    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.transform * pos2(x, y)
    }

    pub(crate) fn rounded(&self, area: [f32; 4], radius: f32, colour: Color32) {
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

    pub(crate) fn sprite(&self, sprite: &Sprite, area: [f32; 4], tint: Color32) {
        pixels::sprite(&self.painter, sprite, self.rect(area), tint);
    }

    /// Centred pixel lettering.
    pub(crate) fn lettering(&self, text: &str, area: [f32; 4], colour: Color32) {
        pixels::lettering(
            &self.painter,
            text,
            self.rect(area),
            Align2::CENTER_CENTER,
            colour,
        );
    }

    /// Centred text in the ordinary face.
    pub(crate) fn text(&self, text: &str, area: [f32; 4], colour: Color32) {
        pixels::fitted(
            &self.painter,
            text,
            self.rect(area),
            Align2::CENTER_CENTER,
            colour,
        );
    }
}
