use egui::{TextEdit, TextStyle, Ui, vec2};

use super::{Button, DefaultFocus, focus_ring};
use crate::navigation::entered;

const LETTERS_PER_ROW: usize = 10;

/// A name field with letters to click, for a gamepad or a host that swallows keys. Returns whether
/// Return was pressed in the field.
pub(crate) fn name_entry(ui: &mut Ui, label: &str, name: &mut String, limit: usize) -> bool {
    let field = TextEdit::singleline(name)
        .char_limit(limit)
        .font(TextStyle::Heading);
    let field = ui
        .add(field.desired_width(f32::INFINITY).margin(6))
        .accessible_name(label)
        .default_focus();
    focus_ring(ui, &field);

    let gap = 5.0;
    let width = (ui.available_width() + gap) / LETTERS_PER_ROW as f32 - gap;
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), 3.0 * (34.0 + gap)));
    let cell = |index: usize, span: f32| {
        let (column, row) = (index % LETTERS_PER_ROW, index / LETTERS_PER_ROW);
        let corner = grid.min + vec2(column as f32 * (width + gap), row as f32 * (34.0 + gap));
        egui::Rect::from_min_size(corner, vec2(span * (width + gap) - gap, 34.0))
    };
    let letters = ('A'..='Z').map(|letter| (letter, letter.to_string(), 1.0));
    for (index, (letter, text, span)) in letters.chain([(' ', "Space".into(), 2.0)]).enumerate() {
        let clicked = Button::new(text).show_at(ui, cell(index, span)).clicked();
        if clicked && name.chars().count() < limit {
            name.push(letter);
        }
    }
    if Button::new("Delete").show_at(ui, cell(28, 2.0)).clicked() {
        name.pop();
    }
    if name.chars().count() >= limit {
        ui.weak(format!("A name has at most {limit} characters."));
    }
    entered(&field)
}
