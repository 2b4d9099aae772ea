//! How a game is presented outside its own screens.

use egui::{Ui, Vec2, vec2};

use crate::pixels::framed;
use crate::stage::Stage;
use crate::theme::palette;

pub(crate) const POSTER_SIZE: Vec2 = vec2(300.0, 200.0);

/// Shows a poster as wide as the room.
pub(crate) fn framed_poster(ui: &mut Ui, poster: fn(&Stage)) {
    let (colours, width) = (palette(ui.ctx()), ui.available_width());
    let (_, rect) = ui.allocate_space(vec2(width, width * POSTER_SIZE.y / POSTER_SIZE.x));
    framed(ui.painter(), rect, 3.0, colours.outline, colours.well);
    poster(&Stage::fit(ui.painter(), rect.shrink(8.0), POSTER_SIZE));
}
