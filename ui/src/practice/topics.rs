//! A tile for each topic, under "Practise now".

use std::collections::BTreeMap;
use std::sync::LazyLock;

use app::{Command, NewGame, Session};
use egui::{Label, Rect, RichText, Role, Ui, WidgetInfo, vec2};
use game::learner::Learner;
use game::topic::{Experience, Family, Topic};

use super::banner;
use super::emblem::Emblem;
use super::page::Page;
use crate::canvas::{Canvas, Posture, area};
use crate::handheld::{is_handheld, is_narrow, is_short};
use crate::pixels::{CENTRE, LEFT, RIGHT, WHOLE, fitted, framed, lettered, nth_span, part};
use crate::theme::palette;
use crate::widgets::{
    Button, DefaultFocus, Room, cells, describe, dialog, framed_control, scrolling,
};

const HEIGHT_PX: f32 = 526.0;
const GAP_PX: f32 = 6.0;
const COLUMNS: usize = 7;
const HEADING_HEIGHT_PX: f32 = 16.0;
const LEAST_TILE_HEIGHT_PX: f32 = 112.0;

static EMBLEMS: LazyLock<BTreeMap<Topic, Emblem>> =
    LazyLock::new(|| Topic::all().map(|it| (it, Emblem::of(it))).collect());

/// Returns the page to turn to.
pub(super) fn show(ui: &mut Ui, session: &mut Session) -> Option<Page> {
    if is_handheld(ui) {
        let height = ui.available_height();
        return scrolling(ui, 0.0, |ui| in_a_list(ui, session, height));
    }
    let canvas = Canvas::widening(ui.painter(), ui.max_rect(), HEIGHT_PX, 776.0..=1060.0);
    let whole = canvas.rect(area(canvas.across(), canvas.down()));
    filling(ui, session, whole, canvas.scale(), COLUMNS)
}

/// The tiles fill `height`, or scroll where that would make them too small.
fn in_a_list(ui: &mut Ui, session: &mut Session, height: f32) -> Option<Page> {
    let columns = match Posture::of(ui) {
        _ if is_narrow(ui) => 2,
        Posture::Sideways if !is_short(ui) => COLUMNS,
        _ => 3,
    };
    let tiles = row_count(columns) as f32 * (LEAST_TILE_HEIGHT_PX + GAP_PX);
    let least = banner::height(ui) + headings_height() + tiles;
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), least.max(height - 1.0)));
    filling(ui, session, whole, 1.0, columns)
}

fn row_count(columns: usize) -> usize {
    let rows = |family: Family| family.topics().count().div_ceil(columns);
    Family::ALL.map(rows).iter().sum()
}

fn headings_height() -> f32 {
    Family::ALL.len() as f32 * (HEADING_HEIGHT_PX + GAP_PX)
}

/// The banner, and then each family's tiles under its name.
fn filling(
    ui: &mut Ui,
    session: &mut Session,
    whole: Rect,
    scale: f32,
    columns: usize,
) -> Option<Page> {
    let gap = GAP_PX * scale;
    let mut room = Room::new(whole, gap);
    let top = Canvas::filling(ui.painter(), room.top(banner::height(ui) * scale), scale);
    let mut next = banner::show(ui, session, &top);
    let stride = (room.rest.height() + gap - headings_height() * scale) / row_count(columns) as f32;
    for family in Family::ALL {
        let (name, line) = (family.name(), room.top(HEADING_HEIGHT_PX * scale));
        lettered(ui.painter(), name, line, LEFT, palette(ui).accent);
        describe(ui, line, name).widget_info(|| WidgetInfo::labeled(Role::Heading, true, name));
        let count = family.topics().count();
        let rows = count.div_ceil(columns);
        let places = cells(
            room.top((rows as f32 * stride - gap).floor()),
            count,
            rows,
            gap,
        );
        for (topic, rect) in family.topics().zip(places) {
            if tile(ui, rect, topic, session.progress.learner()) {
                next = Some(Page::Lesson(topic, None));
            }
        }
    }
    next
}

/// Returns whether it was clicked.
fn tile(ui: &Ui, rect: Rect, topic: Topic, learner: &Learner) -> bool {
    let (colours, painter) = (palette(ui), ui.painter());
    let (current, levels) = (learner.level(topic), topic.level_count());
    let standing = match learner.tally(topic).asked {
        0 if topic.is_absolute_pitch() => "Optional".to_owned(),
        0 => "New".to_owned(),
        _ => learner.rating(topic).to_string(),
    };
    let summary = topic.summary();
    let response = framed_control(ui, rect, topic.name(), 2.0).on_hover_text(summary);
    let description = format!("{summary}. Level {current} of {levels}. {standing}.");
    ui.accesskit_node_builder(response.id, |node| node.set_description(description));
    let inner = rect.shrink(rect.height() * 0.06);
    let [title, sheet] = [[0.0, 0.16], [0.2, 0.82]].map(|down| part(inner, WHOLE, down));
    fitted(painter, topic.name(), title, CENTRE, colours.text);
    EMBLEMS[&topic].paint(ui, sheet);

    let split = if is_handheld(ui) { 0.55 } else { 0.62 };
    let pips = part(inner, [0.0, split], [0.9, 0.98]);
    for level in 1..=levels {
        let pip = part(pips, nth_span(usize::from(level - 1), levels.into()), WHOLE);
        let (edge, fill) = match learner.has_passed(topic, level) {
            true => (colours.good, colours.good),
            false if level == current => (colours.accent, colours.well),
            false => (colours.outline, colours.well),
        };
        let gap = if pip.width() < 7.0 { 1.0 } else { 2.0 };
        framed(painter, pip.with_max_x(pip.right() - gap), 1.0, edge, fill);
    }
    let corner = part(inner, [split + 0.02, 1.0], [0.86, 1.01]);
    lettered(painter, &standing, corner, RIGHT, colours.accent);
    response.clicked()
}

/// Asks "new, some or trained?", and starts the first session.
pub(super) fn placement(ui: &Ui, session: &mut Session) -> Option<Page> {
    let chosen = dialog(ui, "Where do you start?", 500.0, |ui| {
        ui.label("How much ear training have you had? This only sets the first questions; your answers decide the rest.");
        let mut chosen = None;
        for experience in Experience::ALL {
            let (name, meaning) = match experience {
                Experience::New => ("New", "I have never trained my ear."),
                Experience::Some => ("Some", "I play or sing, and know major from minor."),
                Experience::Trained => ("Trained", "I can name most intervals and chords."),
            };
            ui.horizontal(|ui| {
                let button = ui.add(Button::new(name).min_size(vec2(110.0, 42.0)));
                ui.add(Label::new(RichText::new(meaning).weak()).wrap());
                if button.default_focus().clicked() {
                    chosen = Some(experience);
                }
            });
        }
        chosen
    });
    if let Some(Some(experience)) = chosen {
        session.run(Command::Start(NewGame::PractiseNow(experience)));
    }
    (chosen != Some(None)).then_some(Page::Topics)
}
