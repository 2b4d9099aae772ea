//! A score with a lane under each of its lines, for marks.

use egui::{Context, Rect, pos2};
use game::notation::Layout;

use super::ScoreView;

impl ScoreView {
    /// A copy for each line, of which only that line is to be painted. Each lies lower than the last,
    /// by the `lane` that goes with its staff space.
    pub(crate) fn with_lanes(
        ctx: &Context,
        layout: &Layout,
        room: Rect,
        lane: impl Fn(f32) -> f32,
    ) -> Vec<Self> {
        let at =
            |top, space| Self::with_space(ctx, layout, pos2(room.left(), top), room.width(), space);
        let height =
            |it: &Self| it.rect().height() + it.engraving.systems.len() as f32 * lane(it.space);
        let mut view = at(
            0.0,
            (room.width() / 24.0).min(room.height() / 12.0).min(30.0),
        );
        while (height(&view) > room.height() || view.rect().width() > room.width() + 1.0)
            && view.space > 3.0
        {
            view = at(0.0, (view.space * 0.92).min(view.space - 0.5));
        }
        let (top, space) = (room.center().y - height(&view) / 2.0, view.space);
        let lines = 0..view.engraving.systems.len();
        lines
            .map(|it| at(top + it as f32 * lane(space), space))
            .collect()
    }
}
