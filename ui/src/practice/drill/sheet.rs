//! The upper panel: the question while it is asked, and its notation afterwards.

use app::Session;
use egui::{Align2, Color32, Rect, Ui, vec2};
use game::activity::Input;
use game::drill::{Marked, Phase, Sounding};
use game::topic::{Item, Question};

use super::View;
use crate::notation::{INK, Staff, paper, spelled};
use crate::pixels::{fitted, framed, lettering, part};
use crate::theme::{c64, palette, rgb};
use crate::widgets::{control, describe};

const TOP: f32 = 38.0;
const HEIGHT: f32 = 238.0;
/// Marks that read on paper.
const RIGHT_INK: Color32 = rgb(0x145e1c);
const WRONG_INK: Color32 = rgb(0xa3171c);

pub(super) fn show(ui: &mut Ui, session: &mut Session, view: &View<'_>) {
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
        (Phase::Marked, Some(marked)) => verdict(ui, session, view, marked),
        _ => asking(ui, session, view),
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

fn verdict(ui: &mut Ui, session: &mut Session, view: &View<'_>, marked: &Marked) {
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
        let given = marked.given.get(index).copied();
        let (sign, mark, ink) = if given == Some(item) {
            ("✓", "right", RIGHT_INK)
        } else {
            ("✗", "wrong", WRONG_INK)
        };
        let column = Rect::from_center_size(
            egui::pos2(x, sheet.center().y),
            vec2(50.0 * view.stage.scale(), sheet.height()),
        );
        let text = format!("{sign} {}", view.label(item));
        fitted(
            ui.painter(),
            &text,
            part(column, [0.0, 1.0], [0.86, 0.96]),
            Align2::CENTER_CENTER,
            ink,
        );
        if control(
            ui,
            column,
            &format!("Hear step {}: {}, {mark}", index + 1, view.label(item)),
        )
        .clicked()
        {
            session.input(Input::ReplayPart(index));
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

/// Nothing here may depend on the hidden answer, not even how many notes it has.
fn asking(ui: &mut Ui, session: &mut Session, view: &View<'_>) {
    let (
        colours,
        View {
            drill,
            exercise,
            stage,
            width,
            ..
        },
    ) = (palette(ui.ctx()), view);
    let (question, topic) = (&exercise.question, exercise.question.topic());
    stage.lettering(
        topic.prompt(),
        [20.0, TOP + 22.0, width - 40.0, 32.0],
        colours.accent,
    );
    let level = exercise.level.and_then(|number| topic.level(number));
    let about = match level {
        _ if drill.is_on_a_pair() => "Two that you have been mixing up".to_owned(),
        Some(level) => format!("Level {}: {}", level.number, level.name),
        None => String::new(),
    };
    stage.text(
        &about,
        [20.0, TOP + 62.0, width - 40.0, 17.0],
        colours.muted,
    );
    describe(
        ui,
        stage.rect([20.0, TOP + 22.0, width - 40.0, 57.0]),
        &format!("{} {about}", topic.prompt()),
    );

    let has_context = !question.context.is_empty();
    let count = drill.entries().len();
    let stride = ((width - 150.0) / count as f32).min(if count == 1 { 150.0 } else { 100.0 });
    let lead = if has_context { 110.0 } else { 0.0 };
    let left = (width - lead - stride * count as f32) / 2.0;
    if has_context {
        let name = if topic.is_relative() { "Key" } else { "C" };
        card(
            ui,
            stage.rect([left + 4.0, TOP + 110.0, 86.0, 68.0]),
            name,
            view.sounding == Some(Sounding::Context),
            false,
        );
    }
    for (index, entry) in drill.entries().iter().enumerate() {
        let rect = stage.rect([
            left + lead + index as f32 * stride + 4.0,
            TOP + 96.0,
            stride - 8.0,
            96.0,
        ]);
        let is_sounding = matches!(view.sounding, Some(Sounding::Asked(step)) if question.part(index).contains(&step));
        let label = entry.map(|item| view.label(item));
        card(
            ui,
            rect,
            label.as_deref().unwrap_or("?"),
            is_sounding,
            count > 1 && index == drill.slot(),
        );
        let name = format!(
            "Step {}: {}",
            index + 1,
            label.as_deref().unwrap_or("empty")
        );
        if count > 1 && control(ui, rect, &name).clicked() {
            session.input(Input::Point(index));
            // Picking a step to change must not spend one of a few replays.
            if drill.replays_left().is_none() {
                session.input(Input::ReplayPart(index));
            }
        }
    }

    let foot = stage.rect([width * 0.1, TOP + 208.0, width * 0.8, 16.0]);
    if let Some((left, whole)) = drill.deadline() {
        let bar = part(foot, [0.2, 0.8], [0.0, 1.0]);
        framed(ui.painter(), bar, 2.0, colours.outline, colours.well);
        ui.painter().rect_filled(
            part(bar.shrink(3.0), [0.0, left / whole], [0.0, 1.0]),
            0.0,
            colours.accent,
        );
        return describe(ui, bar, &format!("You have {whole} seconds"));
    }
    let played: Vec<String> = drill
        .played()
        .iter()
        .rev()
        .take(12)
        .rev()
        .map(|note| view.naming.pitch_class(note % 12))
        .collect();
    let advice = match (played.is_empty(), drill.played_a_stray()) {
        (false, _) => format!("You played {}", played.join(" ")),
        (true, true) => "What you played is not one of the answers.".to_owned(),
        (true, false) if count > 1 => "Choose or play each step, then check.".to_owned(),
        (true, false) => "Choose an answer, or play it on a keyboard.".to_owned(),
    };
    fitted(
        ui.painter(),
        &advice,
        foot,
        Align2::CENTER_CENTER,
        colours.muted,
    );
    describe(ui, foot, &advice);
}

/// A card that lifts and lights while it sounds. The one to be filled next has a bar under it.
fn card(ui: &Ui, rect: Rect, text: &str, is_sounding: bool, is_next: bool) {
    let colours = palette(ui.ctx());
    if is_next {
        ui.painter()
            .rect_filled(part(rect, [0.0, 1.0], [1.04, 1.09]), 0.0, colours.cool);
    }
    let (rect, edge, fill, ink) = match is_sounding {
        true => (
            rect.translate(vec2(0.0, -rect.height() * 0.06)),
            colours.text,
            colours.accent,
            colours.on_ink,
        ),
        false => (
            rect,
            if is_next {
                colours.cool
            } else {
                colours.outline
            },
            colours.well,
            colours.text,
        ),
    };
    framed(ui.painter(), rect, 3.0, edge, fill);
    lettering(
        ui.painter(),
        text,
        part(rect, [0.12, 0.88], [0.3, 0.7]),
        Align2::CENTER_CENTER,
        ink,
    );
}
