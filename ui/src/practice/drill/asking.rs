//! A question while it is asked. Nothing here may depend on the hidden answer, not even how many
//! notes it has.

use egui::{Align2, Rect, Ui, vec2};
use game::activity::Activity;
use game::drill::Sounding;
use game::input::Action;

use super::View;
use super::sheet::TOP;
use crate::games::context::PlayContext;
use crate::pixels::{fitted, framed, lettering, part};
use crate::theme::palette;
use crate::widgets::{control, describe};

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, view: &View<'_>) {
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
            cx.act(Action::Point(index));
            // Picking a step to change must not spend one of a few replays.
            if drill.replays_left().is_none() {
                cx.act(Action::ReplayPart(index));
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
        _ if drill.is_too_soon() => "Listen first.".to_owned(),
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
