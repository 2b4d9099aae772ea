//! A cell of one beat, engraved on a card, a tile or a tooth.

use egui::{Color32, Painter, Rect, Vec2, vec2};
use game::cells::Division;
use game::notation::Layout;
use game::topic::Item;

use crate::notation::paint_sign;

/// In staff spaces, the ink of all but the busiest cells, so that neighbours have notes of one size.
pub(super) const USUAL_SIZE: Vec2 = vec2(6.0, 4.6);

pub(super) fn paint(painter: &Painter, cell: Item, division: Division, rect: Rect, ink: Color32) {
    let engraving = Layout::of(&division.written(cell)).bare().engrave(0.0);
    // There is no room here for the margins of a score, so only the ink is fitted and centred.
    let bounds = engraving.symbols.iter().map(|symbol| symbol.shape.bounds());
    let inked = bounds.fold(Rect::NOTHING, |all, (min, max)| {
        all.union(Rect::from_min_max(min.into(), max.into()))
    });
    let space = (rect.size() / inked.size().max(USUAL_SIZE)).min_elem();
    let off_centre = Vec2::from(engraving.size) / 2.0 - inked.center().to_vec2();
    let room = Rect::from_center_size(rect.center() + off_centre * space, 4.0 * rect.size());
    paint_sign(painter, &engraving, room, space, ink);
}
