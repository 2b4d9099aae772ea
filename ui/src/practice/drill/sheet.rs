//! The upper panel, and the notation that it shows once a question is answered.

use egui::{Align2, Color32, Rect, Ui, vec2};
use game::drill::{Marked, Phase, Sounding};
use game::input::Action;
use game::topic::{Item, Question};

use super::{View, asking};
use crate::games::context::PlayContext;
use crate::notation::{INK, Staff, paper, spelled};
use crate::pixels::{fitted, framed, lettering, part};
use crate::theme::{c64, palette, rgb};
use crate::widgets::{control, describe};

pub(super) const TOP: f32 = 38.0;
const HEIGHT: f32 = 238.0;
/// Of a step of a phrase, with its mark.
const COLUMN_WIDTH: f32 = 72.0;
/// Marks that read on paper.
const RIGHT_INK: Color32 = rgb(0x145e1c);
const WRONG_INK: Color32 = rgb(0xa3171c);

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
    let colours = palette(ui.ctx());
    framed(
        ui.painter(),
        view.stage.rect([0.0, TOP, view.width, HEIGHT]),
        3.0,
        colours.outline,
        colours.panel,
    );
    match (view.drill.phase(), view.drill.marked().last()) {
        (Phase::Meeting(item), _) => meeting(ui, view, item),
        (Phase::Marked, Some(marked)) => verdict(ui, cx, view, marked),
        _ => asking::show(ui, cx, view),
    }
}

/// A word in large lettering, with a name and a hint beside it.
fn headline(ui: &mut Ui, view: &View<'_>, (word, colour): (&str, Color32), name: &str, hint: &str) {
    let (colours, stage) = (palette(ui.ctx()), &view.stage);
    let badge = stage.rect([10.0, TOP + 10.0, 150.0, 40.0]);
    framed(ui.painter(), badge, 3.0, colour, colour);
    lettering(
        ui.painter(),
        word,
        part(badge, [0.06, 0.94], [0.26, 0.74]),
        Align2::CENTER_CENTER,
        colours.on_ink,
    );
    let line = |top, height| stage.rect([172.0, TOP + top, view.width - 184.0, height]);
    fitted(
        ui.painter(),
        name,
        line(8.0, 23.0),
        Align2::LEFT_CENTER,
        colours.text,
    );
    fitted(
        ui.painter(),
        hint,
        line(34.0, 16.0),
        Align2::LEFT_CENTER,
        colours.muted,
    );
    describe(ui, badge, &format!("{word} {name}. {hint}"));
}

fn page(view: &View<'_>, [left, right]: [f32; 2]) -> Rect {
    part(
        view.stage
            .rect([10.0, TOP + 58.0, view.width - 20.0, HEIGHT - 68.0]),
        [left, right],
        [0.0, 1.0],
    )
}

fn meeting(ui: &mut Ui, view: &View<'_>, item: Item) {
    headline(
        ui,
        view,
        ("NEW", palette(ui.ctx()).cool),
        &view.name(item),
        item.hint(),
    );
    if let Some(example) = view.drill.other() {
        notate(
            ui,
            view,
            page(view, [0.0, 1.0]),
            "Example",
            example,
            Sounding::Other,
        );
    }
}

fn verdict(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>, marked: &Marked) {
    let (colours, question) = (palette(ui.ctx()), &view.exercise.question);
    let word = match (marked.is_right(), marked.given.is_empty()) {
        (true, _) => ("RIGHT!", colours.good),
        (false, true) => ("TOO LATE", colours.bad),
        (false, false) => ("NOT QUITE", colours.bad),
    };
    if let [item] = question.answer[..] {
        headline(ui, view, word, &view.name(item), item.hint());
        let Some(other) = view.drill.other() else {
            notate(
                ui,
                view,
                page(view, [0.0, 1.0]),
                "You heard",
                question,
                Sounding::Asked,
            );
            return;
        };
        let whose = if other.answer == marked.given {
            "You said"
        } else {
            "Compare"
        };
        let title = format!(
            "{whose} {}",
            other
                .answer
                .first()
                .map(|&item| view.label(item))
                .unwrap_or_default()
        );
        notate(
            ui,
            view,
            page(view, [0.0, 0.495]),
            &title,
            other,
            Sounding::Other,
        );
        notate(
            ui,
            view,
            page(view, [0.505, 1.0]),
            &format!("It was {}", view.label(item)),
            question,
            Sounding::Asked,
        );
        return;
    }

    let labels = |items: &[Item]| {
        items
            .iter()
            .map(|&item| view.label(item))
            .collect::<Vec<_>>()
            .join("  ")
    };
    let hint = match marked.is_right() {
        true => "Choose a step to hear it alone.".to_owned(),
        false => format!("You said  {}", labels(&marked.given)),
    };
    headline(ui, view, word, &labels(&question.answer), &hint);
    let sheet = page(view, [0.0, 1.0]);
    let staff = notate(ui, view, sheet, "You heard", question, Sounding::Asked);
    for (index, &item) in question.answer.iter().enumerate() {
        let Some(x) = staff.column(question.part(index).start) else {
            continue;
        };
        let slip = marked.given.get(index).filter(|&&given| given != item);
        let (right, slip) = (view.label(item), slip.map(|&given| view.label(given)));
        let column = Rect::from_center_size(
            egui::pos2(x, sheet.center().y),
            vec2(COLUMN_WIDTH * view.stage.scale(), sheet.height()),
        );
        let write = |text: String, across, align, ink| {
            fitted(
                ui.painter(),
                &text,
                part(column, across, [0.86, 0.96]),
                align,
                ink,
            );
        };
        let mark = if let Some(slip) = &slip {
            write(
                format!("✗{slip}"),
                [0.0, 0.5],
                Align2::RIGHT_CENTER,
                WRONG_INK,
            );
            write(format!("→{right}"), [0.5, 1.0], Align2::LEFT_CENTER, INK);
            format!("you said {slip}")
        } else {
            write(
                format!("✓ {right}"),
                [0.0, 1.0],
                Align2::CENTER_CENTER,
                RIGHT_INK,
            );
            "right".to_owned()
        };
        let label = format!("Hear step {}: {right}, {mark}", index + 1);
        if control(ui, column, &label).clicked() {
            cx.act(Action::ReplayPart(index));
        }
    }
}

/// A sheet of paper with a title, the key, the staff and the notes' names.
fn notate(
    ui: &mut Ui,
    view: &View<'_>,
    sheet: Rect,
    title: &str,
    question: &Question,
    kind: fn(usize) -> Sounding,
) -> Staff {
    let (painter, scale) = (ui.painter().clone(), view.stage.scale());
    let sounding = (0..question.steps.len()).find(|&step| view.sounding == Some(kind(step)));
    paper(
        &painter,
        sheet,
        if sounding.is_some() {
            c64::YELLOW
        } else {
            palette(ui.ctx()).well
        },
    );
    let inner = sheet.shrink(8.0 * scale);
    let is_phrase = question.answer.len() > 1;
    let key = if question.topic().has_key() {
        question.key_name(view.naming)
    } else {
        String::new()
    };
    let notes = spelled(question, view.naming);
    // A grand staff needs all the height, so its words go in the margin beside it.
    let is_tall =
        question.topic().has_key() && question.steps.iter().any(|step| step.pitches.len() > 1);
    let margin = if is_tall {
        (96.0 * scale) / inner.width()
    } else {
        0.0
    };
    let (title_box, key_box, key_align) = match is_tall {
        true => (
            part(inner, [0.0, margin], [0.0, 0.1]),
            part(inner, [0.0, margin], [0.12, 0.22]),
            Align2::LEFT_CENTER,
        ),
        false => (
            part(inner, [0.0, 0.6], [0.0, 0.1]),
            part(inner, [0.6, 1.0], [0.0, 0.1]),
            Align2::RIGHT_CENTER,
        ),
    };
    fitted(&painter, title, title_box, Align2::LEFT_CENTER, INK);
    fitted(&painter, &key, key_box, key_align, c64::DARK_GREY);
    let has_caption = !is_phrase && (!is_tall || question.steps.len() == 1);
    if has_caption {
        fitted(
            &painter,
            &notes,
            part(inner, [0.0, 1.0], [0.9, 1.0]),
            Align2::CENTER_CENTER,
            c64::DARK_GREY,
        );
    }
    let across = [
        margin,
        if sheet.width() > 500.0 * scale {
            1.0 - margin
        } else {
            1.0
        },
    ];
    let staff = Staff::new(
        ui.ctx(),
        question,
        part(
            inner,
            across,
            [
                if is_tall { 0.0 } else { 0.1 },
                if has_caption || is_phrase { 0.89 } else { 1.0 },
            ],
        ),
        13.0 * scale,
    );
    staff.paint(&painter, INK, sounding);
    describe(ui, sheet, &format!("{title}: {notes}. {key}"));
    staff
}
