use egui::{ComboBox, TextWrapMode, Ui, Vec2, vec2};

use crate::handheld::{is_narrow, target};

/// A drop-down list. Returns whether the value changed.
pub(crate) fn select<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    value: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    const HEIGHT_PX: f32 = 28.0;
    const MOST_OPEN_HEIGHT_PX: f32 = 420.0;
    const OPTION_GAP_PX: f32 = 2.0;
    const SCREEN_MARGINS_PX: Vec2 = vec2(48.0, 48.0);
    let options = Vec::from_iter(options.into_iter().map(|(it, name)| (it, name.into())));
    let shown = options.iter().find(|it| it.0 == *value);
    let list = ComboBox::from_id_salt(label).selected_text(shown.map_or("", |it| &it.1));
    let room = ui.content_rect().size() - SCREEN_MARGINS_PX;
    let width = width.min(ui.available_width()).max(0.0);
    let list = list
        .width(width)
        .height(MOST_OPEN_HEIGHT_PX.min(room.y))
        .truncate();
    let before = value.clone();
    ui.allocate_ui(vec2(width, target(ui, HEIGHT_PX)), |ui| {
        let list = list.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = OPTION_GAP_PX;
            if is_narrow(ui) {
                ui.set_width(room.x);
                ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            }
            for (option, name) in options {
                ui.selectable_value(value, option, name);
            }
        });
        list.response.accessible_name(label);
    });
    *value != before
}
