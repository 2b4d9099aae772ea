//! The panel once there is something to show: a new item, or an answer, each on a staff.

use egui::{Color32, Rect, Ui, pos2, vec2};
use game::drill::{MarkedAnswer, Sounding, Verdict};
use game::input::Action;
use game::topic::{Item, Question};

use super::layout::{DrillScreen, PANEL_HEIGHT_PX, PANEL_TOP_PX};
use crate::canvas::Area;
use crate::games::context::PlayContext;
use crate::notation::{INK, Staff, paper, spelled};
use crate::pixels::{CENTRE, LEFT, RIGHT, WHOLE, fitted, framed, lettering, part};
use crate::theme::{c64, palette, rgb};
use crate::widgets::{control, describe};

const MARGIN_PX: f32 = 10.0;
const BADGE: Area = [MARGIN_PX, PANEL_TOP_PX + MARGIN_PX, 150.0, 40.0];
/// Of the name and the hint beside the badge.
const WORDS_LEFT_PX: f32 = 172.0;
const HEADLINE_HEIGHT_PX: f32 = 58.0;
/// Where two staves stand side by side.
const HALVES: [[f32; 2]; 2] = [[0.0, 0.495], [0.505, 1.0]];
/// Of a step of a phrase, with its mark.
const COLUMN_WIDTH_PX: f32 = 72.0;
/// Of the words beside a grand staff.
const ASIDE_WIDTH_PX: f32 = 96.0;
const LARGEST_STAFF_SPACE_PX: f32 = 13.0;
/// Marks that read on paper.
const RIGHT_INK: Color32 = rgb(0x145e1c);
const WRONG_INK: Color32 = rgb(0xa3171c);

pub(super) fn new_item(ui: &mut Ui, screen: &DrillScreen<'_>, item: Item) {
    let badge = ("NEW", palette(ui).cool);
    headline(
        ui,
        screen,
        badge,
        &screen.view.exercise.name(item),
        item.hint(),
    );
    if let Some(example) = screen.view.other {
        notate(ui, screen, WHOLE, "Example", example, Sounding::Other);
    }
}

pub(super) fn answer(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    screen: &DrillScreen<'_>,
    marked: &MarkedAnswer,
) {
    let (exercise, question) = (&screen.view.exercise, &marked.exercise.question);
    let labels =
        |items: &[Item]| Vec::from_iter(items.iter().map(|&item| exercise.label(item))).join("  ");
    let badge = match marked.verdict() {
        Verdict::Right => ("RIGHT!", palette(ui).good),
        Verdict::TooLate => ("TOO LATE", palette(ui).bad),
        Verdict::Wrong => ("NOT QUITE", palette(ui).bad),
    };
    let [item] = question.answer[..] else {
        let hint = match marked.is_right() {
            true => "Choose a step to hear it alone.".to_owned(),
            false => format!("You said  {}", labels(&marked.given)),
        };
        headline(ui, screen, badge, &labels(&question.answer), &hint);
        return phrase(ui, cx, screen, marked);
    };
    headline(ui, screen, badge, &exercise.name(item), item.hint());
    if let Some(other) = screen.view.other {
        let is_given = other.answer == marked.given;
        let whose = if is_given { "You said" } else { "Compare" };
        let title = format!("{whose} {}", labels(&other.answer));
        notate(ui, screen, HALVES[0], &title, other, Sounding::Other);
        let title = format!("It was {}", exercise.label(item));
        notate(ui, screen, HALVES[1], &title, question, Sounding::Asked);
    } else {
        notate(ui, screen, WHOLE, "You heard", question, Sounding::Asked);
    }
}

/// A word in large lettering, with a name and a hint beside it.
fn headline(ui: &mut Ui, screen: &DrillScreen<'_>, badge: (&str, Color32), name: &str, hint: &str) {
    let (canvas, colours) = (&screen.canvas, palette(ui));
    let ((word, colour), rect, painter) = (badge, canvas.rect(BADGE), ui.painter());
    framed(painter, rect, 3.0, colour, colour);
    let middle = part(rect, [0.06, 0.94], [0.26, 0.74]);
    lettering(painter, word, middle, CENTRE, colours.on_ink);
    let width = canvas.width() - WORDS_LEFT_PX - 12.0;
    let line = |top, height| canvas.rect([WORDS_LEFT_PX, PANEL_TOP_PX + top, width, height]);
    fitted(painter, name, line(8.0, 23.0), LEFT, colours.text);
    fitted(painter, hint, line(34.0, 16.0), LEFT, colours.muted);
    describe(ui, rect, &format!("{word} {name}. {hint}"));
}

/// The room under the headline.
fn page(screen: &DrillScreen<'_>) -> Rect {
    let (canvas, top) = (&screen.canvas, PANEL_TOP_PX + HEADLINE_HEIGHT_PX);
    let height = PANEL_HEIGHT_PX - HEADLINE_HEIGHT_PX - MARGIN_PX;
    canvas.rect([MARGIN_PX, top, canvas.width() - 2.0 * MARGIN_PX, height])
}

/// A staff with a mark under each step, which can be clicked to hear it alone.
fn phrase(ui: &mut Ui, cx: &mut PlayContext<'_>, screen: &DrillScreen<'_>, marked: &MarkedAnswer) {
    let (page, question) = (page(screen), &marked.exercise.question);
    let staff = notate(ui, screen, WHOLE, "You heard", question, Sounding::Asked);
    let size = vec2(COLUMN_WIDTH_PX * screen.canvas.scale(), page.height());
    for (index, &item) in question.answer.iter().enumerate() {
        let Some(x) = staff.column(question.part(index).start) else {
            continue;
        };
        let column = Rect::from_center_size(pos2(x, page.center().y), size);
        let write = |text: String, across, align, ink| {
            let foot = part(column, across, [0.86, 0.96]);
            fitted(ui.painter(), &text, foot, align, ink);
        };
        let right = screen.view.exercise.label(item);
        let mark = if let Some(&slip) = marked.given.get(index).filter(|&&it| it != item) {
            let slip = screen.view.exercise.label(slip);
            write(format!("✗{slip}"), [0.0, 0.5], RIGHT, WRONG_INK);
            write(format!("→{right}"), [0.5, 1.0], LEFT, INK);
            format!("you said {slip}")
        } else {
            write(format!("✓ {right}"), WHOLE, CENTRE, RIGHT_INK);
            "right".to_owned()
        };
        let label = format!("Hear step {}: {right}, {mark}", index + 1);
        if control(ui, column, &label).clicked() {
            cx.act(Action::ReplayPart(index));
        }
    }
}

/// Paper `across` a share of the page, with a title, the key, the staff and the notes' names.
fn notate(
    ui: &mut Ui,
    screen: &DrillScreen<'_>,
    across: [f32; 2],
    title: &str,
    question: &Question,
    sounds_as: fn(usize) -> Sounding,
) -> Staff {
    let (painter, scale, exercise) = (ui.painter(), screen.canvas.scale(), &screen.view.exercise);
    let sheet = part(page(screen), across, WHOLE);
    let sounding = (0..question.steps.len()).find(|&it| exercise.sounding == Some(sounds_as(it)));
    let edge = sounding.map_or(palette(ui).well, |_| c64::YELLOW);
    paper(painter, sheet, edge);

    let inner = sheet.shrink(8.0 * scale);
    // A grand staff needs all the height, so its words go in the margin beside it.
    let is_tall = question.is_in_four_parts();
    let margin = f32::from(is_tall) * ASIDE_WIDTH_PX * scale / inner.width();
    let (title_span, key_box, key_align) = match is_tall {
        true => (margin, part(inner, [0.0, margin], [0.12, 0.22]), LEFT),
        false => (0.6, part(inner, [0.6, 1.0], [0.0, 0.1]), RIGHT),
    };
    let key = match question.topic().has_key() {
        true => question.key_name(exercise.naming),
        false => String::new(),
    };
    let title_box = part(inner, [0.0, title_span], [0.0, 0.1]);
    fitted(painter, title, title_box, LEFT, INK);
    fitted(painter, &key, key_box, key_align, c64::DARK_GREY);

    let notes = spelled(question, exercise.naming);
    let is_phrase = question.answer.len() > 1;
    let has_caption = !is_phrase && (!is_tall || question.steps.len() == 1);
    if has_caption {
        let foot = part(inner, WHOLE, [0.9, 1.0]);
        fitted(painter, &notes, foot, CENTRE, c64::DARK_GREY);
    }
    let is_wide = sheet.width() > 500.0 * scale;
    let right = if is_wide { 1.0 - margin } else { 1.0 };
    let top = if is_tall { 0.0 } else { 0.1 };
    let bottom = if has_caption || is_phrase { 0.89 } else { 1.0 };
    let music = part(inner, [margin, right], [top, bottom]);
    let staff = Staff::new(ui, question, music, LARGEST_STAFF_SPACE_PX * scale);
    staff.paint(painter, sounding);
    describe(ui, sheet, &format!("{title}: {notes}. {key}"));
    staff
}
