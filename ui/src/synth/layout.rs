//! Divides the screen among the tabs, the page and the keyboard.

use dsp::Param;
use egui::{Rect, Ui, Vec2, vec2};

use super::edits::Edits;
use super::keyboard::Keyboard;
use super::pages::{self, Page};
use super::panel::Panel;
use super::sections::Section;
use super::{switches, voice};
use crate::canvas::Posture;
use crate::handheld::{TARGET_PX, is_phone, target};
use crate::pixels::{WHOLE, nth_span, part};
use crate::theme::palette;
use crate::widgets::{Button, Room, cells};

/// The room that the panels are designed for. In any other, their contents grow or shrink as one.
const DESIGN_PX: Vec2 = vec2(784.0, 534.0);
const SMALLEST_SCALE: f32 = 0.5;
const MARGIN_PX: f32 = 8.0;
const GAP_PX: f32 = 6.0;
const PHONE_GAP_PX: f32 = 4.0;
const TAB_PX: Vec2 = vec2(112.0, 32.0);
/// At most.
const SIDE_TAB_PX: Vec2 = vec2(80.0, 60.0);
const INSTRUMENTS_WIDTH_PX: f32 = 246.0;
const KEYBOARD_HEIGHT_PX: f32 = 64.0;
const SCOPE_WIDTH_PX: f32 = 170.0;
const LAMP_PX: f32 = 6.0;

/// By their names, since another instrument has other pages.
#[derive(Default)]
pub(super) struct Tabs {
    page: &'static str,
    part: &'static str,
}

pub(super) struct Places {
    pub(super) keyboard: Rect,
    /// While it is open, it has the page's place.
    pub(super) browser: Option<Rect>,
}

struct Layout<'a> {
    ui: &'a mut Ui,
    edits: &'a mut Edits,
    room: Room,
    gap: f32,
    scale: f32,
}

/// Shows the tabs and the page. A page's tab closes the browser.
pub(super) fn show(
    ui: &mut Ui,
    edits: &mut Edits,
    tabs: &mut Tabs,
    is_browsing: &mut bool,
) -> Places {
    let whole = ui.available_rect_before_wrap();
    let (scale, gap, margin) = match Posture::of(ui) {
        Posture::Desk => {
            let scale = (whole.shrink(MARGIN_PX).size() / DESIGN_PX).min_elem();
            let scale = scale.max(SMALLEST_SCALE);
            (scale, GAP_PX * scale, MARGIN_PX)
        }
        _ if is_phone(ui) => (1.0, PHONE_GAP_PX, PHONE_GAP_PX),
        _ => (1.0, GAP_PX, MARGIN_PX),
    };
    let room = Room::new(whole.shrink(margin), gap);
    let mut layout = Layout {
        ui,
        edits,
        room,
        gap,
        scale,
    };
    let keyboard = match is_phone(layout.ui) {
        true => layout.on_a_phone(tabs, is_browsing),
        false => layout.with_room(tabs, is_browsing),
    };
    let browser = is_browsing.then_some(layout.room.rest);
    Places { keyboard, browser }
}

impl Layout<'_> {
    /// Returns the keyboard's place.
    fn with_room(&mut self, tabs: &mut Tabs, is_browsing: &mut bool) -> Rect {
        let (posture, scale) = (Posture::of(self.ui), self.scale);
        let mut foot = Room::new(
            self.room.bottom(match posture {
                Posture::Desk => KEYBOARD_HEIGHT_PX * scale,
                _ => Keyboard::height_for_fingers(self.room.rest.size()),
            }),
            self.gap,
        );
        let scope = foot.right(SCOPE_WIDTH_PX * scale);
        voice::oscilloscope(&mut self.panel(scope), scope);

        let mut head = Room::new(self.room.top(target(self.ui, TAB_PX.y * scale)), self.gap);
        let instruments = head.right(INSTRUMENTS_WIDTH_PX * scale);
        let count = pages::of(&self.edits.patch).len();
        let row = head.left((TAB_PX.x * scale * count as f32).min(head.rest.width()));
        let page = self.page_tabs(cells(row, count, 1, PHONE_GAP_PX), tabs, is_browsing);
        switches::row(&mut self.panel(instruments), instruments, Param::Instrument);

        let rows = if posture == Posture::Upright {
            page.tall
        } else {
            page.wide
        };
        for (down, sections) in spans(rows).filter(|_| !*is_browsing) {
            for (across, section) in spans(sections) {
                self.section(section, across, down);
            }
        }
        foot.rest
    }

    fn on_a_phone(&mut self, tabs: &mut Tabs, is_browsing: &mut bool) -> Rect {
        let keys_height = Keyboard::height_for_fingers(self.room.rest.size());
        if *is_browsing {
            return self.room.bottom(keys_height);
        }
        let places = self.tab_places(pages::of(&self.edits.patch).len());
        let page = self.page_tabs(places, tabs, is_browsing);
        let mut shown = page
            .parts
            .iter()
            .find(|it| it.0 == tabs.part)
            .unwrap_or(&page.parts[0]);
        for (part, place) in page.parts.iter().zip(self.tab_places(page.parts.len())) {
            let button = Button::new(part.0)
                .selected(part.0 == shown.0)
                .show_at(self.ui, place);
            if button.accessible_name(format!("{} tab", part.0)).clicked() {
                (tabs.part, shown) = (part.0, part);
            }
        }
        let (keyboard, count) = (self.room.bottom(keys_height), shown.1.len());
        for (index, (across, section)) in spans(shown.1).enumerate() {
            match Posture::of(self.ui) {
                Posture::Upright => self.section(section, WHOLE, nth_span(index, count)),
                _ => self.section(section, across, WHOLE),
            }
        }
        keyboard
    }

    /// A row at the top of an upright phone, or else a column at the left.
    fn tab_places(&mut self, count: usize) -> Vec<Rect> {
        match Posture::of(self.ui) {
            Posture::Upright => cells(self.room.top(TARGET_PX), count, 1, 2.0),
            _ => {
                let column = self.room.left(SIDE_TAB_PX.x);
                let height = column.height().min(count as f32 * SIDE_TAB_PX.y);
                cells(
                    column.with_max_y(column.top() + height),
                    count,
                    count,
                    self.gap,
                )
            }
        }
    }

    fn page_tabs(
        &mut self,
        places: Vec<Rect>,
        tabs: &mut Tabs,
        is_browsing: &mut bool,
    ) -> &'static Page {
        let pages = pages::of(&self.edits.patch);
        let mut shown = *pages
            .iter()
            .find(|it| it.name == tabs.page)
            .unwrap_or(&pages[0]);
        for (&page, place) in pages.iter().zip(places) {
            let is_shown = page.name == shown.name && !*is_browsing;
            let button = Button::new(page.name)
                .selected(is_shown)
                .show_at(self.ui, place);
            let mut name = format!("{} page", page.name);
            if (page.is_in_use)(&self.edits.patch) {
                let colours = palette(self.ui);
                let lamp = Rect::from_center_size(
                    place.right_top() + vec2(-8.0, 9.0),
                    Vec2::splat(LAMP_PX),
                );
                let ink = if is_shown {
                    colours.on_ink
                } else {
                    colours.good
                };
                self.ui.painter().rect_filled(lamp, 0, ink);
                name += ", in use";
            }
            if button.accessible_name(name).clicked() {
                (tabs.page, shown, *is_browsing) = (page.name, page, false);
            }
        }
        shown
    }

    fn section(&mut self, section: Section, across: [f32; 2], down: [f32; 2]) {
        let half_gap = self.gap / 2.0;
        let rect = part(self.room.rest.expand(half_gap), across, down).shrink(half_gap);
        section.show(self.panel(rect));
    }

    fn panel(&mut self, rect: Rect) -> Panel<'_> {
        Panel {
            rect,
            ink: palette(self.ui).accent,
            scale: self.scale,
            ui: self.ui,
            edits: self.edits,
        }
    }
}

/// Each thing with the stretch, from 0 to 1, that its share gives it.
fn spans<T: Copy>(shares: &[(f32, T)]) -> impl Iterator<Item = ([f32; 2], T)> {
    let all: f32 = shares.iter().map(|it| it.0).sum();
    shares.iter().scan(0.0, move |done, &(share, thing)| {
        let start = std::mem::replace(done, *done + share / all);
        Some(([start, *done], thing))
    })
}
