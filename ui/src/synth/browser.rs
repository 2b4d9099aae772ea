//! The patches to choose from. It takes the page's place, so the keyboard stays and plays.

use app::Session;
use app::synth::{Category, EXTENSION, ListedPatch, NamedPatch, PatchFilter, PatchList};
use egui::{Color32, Key, Rect, Response, Role, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, vec2};

use super::dialogs::{Dialog, SynthDialogs};
use crate::handheld::{is_narrow, target};
use crate::navigation::entered;
use crate::pixels::{LEFT, RIGHT, Sprite, framed, sprite, wrapped};
use crate::theme::{bold, palette};
use crate::widgets::{Button, Room, cells, focus_ring, how_many_fit, problem, scrolling, select};
use crate::{Shell, Wanted};

const GAP_PX: f32 = 4.0;
const ROW_HEIGHT_PX: f32 = 34.0;
const LEAST_CATEGORY_HEIGHT_PX: f32 = 24.0;
const CATEGORIES_WIDTH_PX: f32 = 136.0;
const BUTTON_WIDTH_PX: f32 = 86.0;
const LEAST_PATCH_WIDTH_PX: f32 = 250.0;
const NUMBER_WIDTH_PX: f32 = 24.0;
const GROUP_WIDTH_PX: f32 = 56.0;
const STAR_PX: f32 = 18.0;
const STAR: &Sprite = &[
    "....#....",
    "...###...",
    "#########",
    ".#######.",
    "..#####..",
    "..#####..",
    ".###.###.",
    ".#.....#.",
];
const HOLLOW_STAR: &Sprite = &[
    "....#....",
    "...#.#...",
    "####.####",
    ".#.....#.",
    "..#...#..",
    "..#.#.#..",
    ".#.#.#.#.",
    ".##...##.",
];

#[derive(Default)]
pub(super) struct Browser {
    pub(super) is_open: bool,
    pub(super) filter: PatchFilter,
    /// The name of the live patch when it was last scrolled to.
    shown: Option<String>,
    /// An arrow key has just moved the focus from a patch, and the one that gets it is loaded.
    is_stepping: bool,
}

impl Browser {
    pub(super) fn toggle(&mut self, session: &mut Session) {
        (self.is_open, self.shown) = (!self.is_open, None);
        session.synth.library.refresh();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        session: &mut Session,
        shell: &mut dyn Shell,
        dialogs: &mut SynthDialogs,
    ) {
        let colours = palette(ui);
        framed(ui.painter(), rect, 1.5, colours.outline, colours.panel);
        let (list, height) = (session.synth.list(), target(ui, ROW_HEIGHT_PX));
        let mut room = Room::new(rect.shrink(GAP_PX + 2.0), GAP_PX);
        let categories = list.categories();
        if !categories.contains(&self.filter.category) {
            self.filter.category = Category::All;
        }
        let least = target(ui, LEAST_CATEGORY_HEIGHT_PX);
        let has_column =
            !is_narrow(ui) && how_many_fit(room.rest.height(), least, 2.0) >= categories.len();
        let column = has_column.then(|| room.left(CATEGORIES_WIDTH_PX));
        let mut top = Room::new(room.top(height), GAP_PX);
        let actions = Action::on_offer(&list, session);
        let buttons = match is_narrow(ui) {
            true => room.bottom(height),
            false => top.right(actions.len() as f32 * BUTTON_WIDTH_PX),
        };
        match column {
            Some(column) => self.category_buttons(ui, column, &categories),
            None => {
                let (place, named) = (
                    top.right(CATEGORIES_WIDTH_PX),
                    categories.iter().map(|it| (*it, it.name())),
                );
                select(
                    &mut ui.new_child(UiBuilder::new().max_rect(place)),
                    "Category",
                    place.width(),
                    &mut self.filter.category,
                    named,
                );
            }
        }
        let field = TextEdit::singleline(&mut self.filter.search).hint_text("Search");
        let field = field.id_salt("search").margin(vec2(6.0, 0.0)).align(LEFT);
        let field = ui.place(top.rest, field).accessible_name("Search");
        focus_ring(ui, &field);

        let found = list.filtered(&self.filter);
        // Each category keeps its own place in its list.
        let page = UiBuilder::new()
            .max_rect(room.rest)
            .id_salt(self.filter.category.name());
        let chosen = self.patches(&mut ui.new_child(page), &found, list.current(), session);
        if let Some(listed) = chosen.or(found.first().copied().filter(|_| entered(&field))) {
            dialogs.load(&listed.name, listed.patch, session);
        }
        let places = cells(buttons, actions.len(), 1, GAP_PX);
        let clicked = actions.into_iter().zip(places).filter(|(it, place)| {
            Button::new(it.name())
                .primary_if(*it == Action::Close)
                .show_at(ui, *place)
                .clicked()
        });
        let clicked = clicked.last().map(|it| it.0);
        self.is_open &= clicked != Some(Action::Close);
        act_on_files(ui, clicked, &list, session, shell, dialogs);
    }

    fn category_buttons(&mut self, ui: &mut Ui, column: Rect, categories: &[Category]) {
        let most = categories.len() as f32 * (target(ui, ROW_HEIGHT_PX) + 2.0);
        let column = column.with_max_y(column.top() + column.height().min(most));
        let places = cells(column, categories.len(), categories.len(), 2.0);
        for (&category, place) in categories.iter().zip(places) {
            let button = Button::new(category.name()).selected(category == self.filter.category);
            let name = format!("Category: {}", category.name());
            if button.show_at(ui, place).accessible_name(name).clicked() {
                self.filter.category = category;
            }
        }
    }

    /// Returns the one to load.
    fn patches<'a>(
        &mut self,
        ui: &mut Ui,
        found: &[&'a ListedPatch],
        current: Option<&ListedPatch>,
        session: &mut Session,
    ) -> Option<&'a ListedPatch> {
        let name = current.map(|it| it.name.clone());
        let is_new = std::mem::replace(&mut self.shown, name) != self.shown;
        let (was_stepping, mut chosen) = (std::mem::take(&mut self.is_stepping), None);
        let arrows = [
            Key::ArrowUp,
            Key::ArrowDown,
            Key::ArrowLeft,
            Key::ArrowRight,
        ];
        let is_arrow = ui.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
        scrolling(ui, GAP_PX, |ui| {
            session
                .synth
                .library
                .problems()
                .iter()
                .for_each(|it| problem(ui, it));
            if found.is_empty() {
                ui.label(match (self.filter.category, self.filter.search.trim()) {
                    (Category::Favourites, "") => "Give a patch a star, and it is listed here.",
                    (Category::All, _) => "No patch fits the search.",
                    _ => "Nothing in this category fits the search.",
                });
            }
            let (width, height) = (ui.available_width(), target(ui, ROW_HEIGHT_PX));
            let columns = how_many_fit(width, LEAST_PATCH_WIDTH_PX, GAP_PX);
            ui.spacing_mut().item_spacing.y = GAP_PX;
            for row in found.chunks(columns) {
                let places = cells(ui.allocate_space(vec2(width, height)).1, columns, 1, GAP_PX);
                for (&listed, place) in row.iter().zip(places) {
                    let is_current = current == Some(listed);
                    let (patch, star) = patch_row(ui, place, listed, is_current);
                    if is_current && is_new {
                        patch.scroll_to_me(None);
                    }
                    if patch.clicked() || was_stepping && patch.has_focus() && !is_current {
                        patch.request_focus();
                        chosen = Some(listed);
                    }
                    self.is_stepping |= is_arrow && patch.has_focus();
                    if star.clicked() {
                        session.synth.toggle_favourite(listed);
                    }
                }
            }
        });
        chosen
    }
}

/// Its name, and its star.
fn patch_row(ui: &Ui, place: Rect, listed: &ListedPatch, is_current: bool) -> (Response, Response) {
    let (left, right) = place.split_left_right_at_x(place.right() - place.height());
    let id = ui.make_persistent_id((listed.group, &listed.name));
    let patch = ui.interact(left, id, Sense::click());
    patch.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &listed.name));
    let star = ui.interact(right, id.with("star"), Sense::click());
    let star_name = || format!("Favourite: {}", listed.name);
    star.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, true, listed.is_favourite, star_name())
    });

    if ui.is_rect_visible(place) {
        let (painter, colours) = (ui.painter(), palette(ui));
        let [fill, ink, faint, gold] = match is_current {
            true => [colours.cool, colours.on_ink, colours.on_ink, colours.on_ink],
            false => [colours.well, colours.text, colours.muted, colours.accent],
        };
        let edge = if patch.hovered() {
            colours.text
        } else {
            colours.outline
        };
        framed(painter, place, 1.0, edge, fill);
        let mut room = Room::new(left.shrink2(vec2(GAP_PX, 0.0)), 2.0 * GAP_PX);
        let small = |text: &str, rect, ink: Color32| {
            wrapped(
                painter,
                text,
                rect,
                egui::FontId::proportional(12.0),
                RIGHT,
                ink,
            );
        };
        let number = listed
            .program
            .map(|it| (it + 1).to_string())
            .unwrap_or_default();
        small(&number, room.left(NUMBER_WIDTH_PX), faint);
        small(listed.group.heading(), room.right(GROUP_WIDTH_PX), faint);
        wrapped(painter, &listed.name, room.rest, bold(14.0), LEFT, ink);
        let (shape, ink) = match listed.is_favourite {
            true => (STAR, gold),
            false if star.hovered() || is_current => (HOLLOW_STAR, gold),
            false => (HOLLOW_STAR, colours.outline),
        };
        sprite(
            painter,
            shape,
            Rect::from_center_size(right.center(), vec2(STAR_PX, STAR_PX)),
            ink,
        );
    }
    focus_ring(ui, &patch.clone().with_new_rect(place));
    focus_ring(ui, &star);
    (patch, star)
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Delete,
    Import,
    Export,
    Close,
}

impl Action {
    fn on_offer(list: &PatchList, session: &Session) -> Vec<Self> {
        let is_offered = |action: &Self| match action {
            Self::Delete => list.current().is_some_and(|it| it.group.has_files()),
            Self::Import | Self::Export => session.shell.is_app(),
            Self::Close => true,
        };
        let all = [Self::Delete, Self::Import, Self::Export, Self::Close];
        all.into_iter().filter(is_offered).collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Delete => "Delete…",
            Self::Import => "Import…",
            Self::Export => "Export…",
            Self::Close => "Close",
        }
    }
}

fn act_on_files(
    ui: &Ui,
    clicked: Option<Action>,
    list: &PatchList,
    session: &mut Session,
    shell: &mut dyn Shell,
    dialogs: &mut SynthDialogs,
) {
    let name = list.current().map_or("My patch", |it| &it.name);
    let Ok(named) = NamedPatch::new(name, session.synth.patch()) else {
        return;
    };
    let source = Wanted::File(&[EXTENSION]).titled("Import patch");
    let file = source.one(ui, shell, clicked == Some(Action::Import));
    match file.map(|it| NamedPatch::read(&it)) {
        Some(Ok(imported)) => dialogs.offer(imported, session),
        Some(Err(error)) => dialogs.report(Err(error)),
        None => {}
    }
    let name = named.file_name();
    let place = Wanted::Destination(&name).titled("Export patch");
    if let Some(file) = place.one(ui, shell, clicked == Some(Action::Export)) {
        dialogs.report(named.export(&file));
    }
    if clicked == Some(Action::Delete) {
        dialogs.open(Dialog::Delete(named));
    }
}
