//! What both halves of the board are drawn with.

use egui::Ui;
use game::hot_and_cold::{CodeSymbol, View};

use super::layout::Layout;
use super::pieces;
use crate::canvas::{Area, Canvas};
use crate::games::item_names::ItemNames;
use crate::games::keys::{cell, cursor_ring};
use crate::handheld::is_touch;

pub(super) struct Board<'a> {
    pub(super) canvas: Canvas,
    pub(super) layout: Layout,
    pub(super) view: &'a View<'a>,
    pub(super) names: ItemNames,
}

impl Board<'_> {
    pub(super) fn symbol(&self, area: Area, symbol: usize) {
        let symbol = self.view.symbols[symbol];
        let name = self.names.label(symbol.item);
        match self.view.division {
            Some(division) => pieces::cell_tile(&self.canvas, area, symbol, division, &name),
            None => pieces::tile(&self.canvas, area, symbol.sign, Some(&name)),
        }
    }

    pub(super) fn spoken(&self, symbol: usize) -> String {
        let CodeSymbol { item, sign, .. } = self.view.symbols[symbol];
        match self.view.division {
            Some(_) => self.names.label(item),
            None => format!("{} {}", pieces::NAMES[sign], self.names.label(item)),
        }
    }

    /// Makes an area a stop for the cursor. Returns whether it was clicked.
    pub(super) fn cell(&self, ui: &mut Ui, area: Area, label: &str, at_cursor: bool) -> bool {
        let response = cell(ui, self.canvas.rect(area), label, at_cursor);
        if (at_cursor || response.hovered()) && !is_touch(ui) {
            cursor_ring(ui, response.rect);
        }
        response.clicked()
    }
}
