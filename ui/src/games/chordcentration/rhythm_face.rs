//! What is engraved on a rhythm card.

use egui::{Color32, Painter, Rect, vec2};
use game::cells::Division;
use game::theory::Naming;
use game::topic::Item;

use crate::games::cells;
use crate::notation::INK;
use crate::pixels::{CENTRE, fitted, is_legible, nth_span, part};
use crate::theme::c64;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct RhythmFace {
    pub(super) cells: Vec<Item>,
    pub(super) division: Division,
    /// Each cell's name is written under it, if there is a naming.
    pub(super) naming: Option<Naming>,
}

impl RhythmFace {
    /// In one line or two, whichever gives the larger notes, with the `sounding` beat lit.
    pub(super) fn paint(
        &self,
        painter: &Painter,
        rect: Rect,
        sounding: Option<usize>,
        ink: Color32,
    ) {
        let grid = |rows: usize| [self.cells.len().div_ceil(rows), rows];
        let space = |[columns, rows]: [usize; 2]| {
            (rect.size() / vec2(columns as f32, rows as f32) / cells::USUAL_SIZE).min_elem()
        };
        let [columns, rows] = grid(if space(grid(1)) >= space(grid(2)) {
            1
        } else {
            2
        });
        let place = |beat| {
            part(
                rect,
                nth_span(beat % columns, columns),
                nth_span(beat / columns, rows),
            )
        };
        let caption = |beat| part(place(beat), [0.02, 0.98], [0.68, 1.0]);
        let names = self
            .naming
            .map(|it| Vec::from_iter(self.cells.iter().map(|cell| cell.label(it))));
        let names = names.filter(|it| it.iter().all(|name| is_legible(painter, name, caption(0))));
        for (beat, &cell) in self.cells.iter().enumerate() {
            let is_lit = sounding == Some(beat);
            if is_lit {
                painter.rect_filled(place(beat), 2.0, c64::YELLOW);
            }
            let (ink, mut down) = (if is_lit { INK } else { ink }, [0.07, 0.93]);
            if let Some(names) = &names {
                fitted(painter, &names[beat], caption(beat), CENTRE, ink);
                down = [0.05, 0.68];
            }
            cells::paint(
                painter,
                cell,
                self.division,
                part(place(beat), [0.07, 0.93], down),
                ink,
            );
        }
    }
}
