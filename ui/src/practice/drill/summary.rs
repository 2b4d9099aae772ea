//! How a drill went, and what to do next.

use app::{Command, NewGame, Screen, Slot};
use egui::{Align2, Ui, vec2};
use game::drill::{Drill, Recipe, Summary};

use crate::games::context::PlayContext;
use crate::pixels::{fitted, framed, part};
use crate::stage::Stage;
use crate::theme::palette;
use crate::widgets::{Button, DefaultFocus, describe, page};

const WIDTH: f32 = 776.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, drill: &Drill) {
    page(ui, "Summary", |ui| {
        let stage = Stage::fit(ui.painter(), ui.max_rect(), vec2(WIDTH, 526.0));
        let (summary, is_own) = (drill.summary(), cx.play.slot != Slot::Classroom);
        score(ui, &stage, &summary);
        topics(ui, cx, &stage, &summary, is_own);
        confusions(ui, cx, &stage, &summary, is_own);
        // The press that ended the drill must not also start another.
        if cx.play.ending().is_none() {
            return;
        }
        let at = |index: f32| stage.rect([index * 262.0, 480.0, 252.0, 46.0]);
        if Button::new("Done")
            .primary()
            .show_at(ui, at(1.0))
            .default_focus()
            .clicked()
        {
            cx.run(Command::Back);
        } else if is_own && Button::new("Go again").show_at(ui, at(0.0)).clicked() {
            cx.run(Command::Start(NewGame::Again));
        } else if is_own && Button::new("See progress").show_at(ui, at(2.0)).clicked() {
            cx.run(Command::Open(Screen::Progress));
        }
    });
}

fn boxed(ui: &Ui, stage: &Stage, area: [f32; 4], title: &str) {
    let colours = palette(ui.ctx());
    framed(
        ui.painter(),
        stage.rect(area),
        3.0,
        colours.outline,
        colours.panel,
    );
    stage.lettering(
        title,
        [area[0], area[1] + 14.0, area[2], 16.0],
        colours.accent,
    );
}

fn score(ui: &mut Ui, stage: &Stage, summary: &Summary) {
    let (colours, total) = (palette(ui.ctx()), summary.total);
    let percent = total.share().map(|share| (share * 100.0).round() as u32);
    let verdict = match percent {
        None => "Nothing answered yet",
        Some(90..) => "Sharp ears!",
        Some(70..) => "Right on target",
        Some(_) => "A tough one, and worth it",
    };
    boxed(ui, stage, [0.0, 0.0, WIDTH, 150.0], verdict);
    stage.lettering(
        &percent.map_or("-".into(), |percent| format!("{percent}%")),
        [0.0, 44.0, WIDTH, 64.0],
        colours.good,
    );
    let line = format!(
        "{} of {} right. Best run: {}.",
        total.right, total.asked, summary.best_run
    );
    stage.text(&line, [0.0, 116.0, WIDTH, 19.0], colours.text);
    describe(
        ui,
        stage.rect([0.0, 0.0, WIDTH, 150.0]),
        &format!("{verdict} {line}"),
    );
}

fn topics(ui: &mut Ui, cx: &PlayContext<'_>, stage: &Stage, summary: &Summary, is_own: bool) {
    let (colours, learner) = (palette(ui.ctx()), cx.session.progress.learner());
    boxed(ui, stage, [0.0, 160.0, 383.0, 308.0], "Topics");
    for (row, (&topic, tally)) in summary.topics.iter().enumerate() {
        let stride = 256.0 / summary.topics.len().max(4) as f32;
        let rect = stage.rect([16.0, 204.0 + row as f32 * stride, 351.0, stride * 0.85]);
        let count = format!("{} of {}", tally.right, tally.asked);
        let standing = match is_own {
            true => format!(
                "Rating {}, level {} of {}",
                learner.rating(topic),
                learner.level(topic),
                topic.level_count()
            ),
            false => String::new(),
        };
        let painter = ui.painter();
        fitted(
            painter,
            topic.name(),
            part(rect, [0.0, 0.7], [0.0, 0.34]),
            Align2::LEFT_CENTER,
            colours.text,
        );
        fitted(
            painter,
            &count,
            part(rect, [0.7, 1.0], [0.0, 0.34]),
            Align2::RIGHT_CENTER,
            colours.text,
        );
        let bar = part(rect, [0.0, 1.0], [0.4, 0.64]);
        framed(painter, bar, 1.5, colours.outline, colours.well);
        painter.rect_filled(
            part(
                bar.shrink(2.5),
                [0.0, tally.share().unwrap_or(0.0)],
                [0.0, 1.0],
            ),
            0.0,
            colours.good,
        );
        fitted(
            painter,
            &standing,
            part(rect, [0.0, 1.0], [0.7, 0.98]),
            Align2::LEFT_CENTER,
            colours.muted,
        );
        describe(ui, rect, &format!("{}: {count}. {standing}", topic.name()));
    }
}

fn confusions(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    stage: &Stage,
    summary: &Summary,
    is_own: bool,
) {
    let (colours, naming) = (palette(ui.ctx()), cx.session.settings().naming);
    boxed(ui, stage, [393.0, 160.0, 383.0, 308.0], "Mixed up");
    if summary.confused.is_empty() {
        stage.text(
            "Nothing at all.",
            [393.0, 300.0, 383.0, 19.0],
            colours.muted,
        );
    }
    for (row, &(pair, times)) in summary.confused.iter().take(4).enumerate() {
        let rect = stage.rect([409.0, 204.0 + row as f32 * 64.0, 351.0, 46.0]);
        let names = format!("{} and {}", pair[0].label(naming), pair[1].label(naming));
        let detail = format!("{}, {times}×", pair[0].topic().name());
        fitted(
            ui.painter(),
            &names,
            part(rect, [0.0, 0.56], [0.0, 0.42]),
            Align2::LEFT_CENTER,
            colours.text,
        );
        fitted(
            ui.painter(),
            &detail,
            part(rect, [0.0, 0.56], [0.52, 0.85]),
            Align2::LEFT_CENTER,
            colours.muted,
        );
        describe(
            ui,
            part(rect, [0.0, 0.56], [0.0, 1.0]),
            &format!("{names}: {detail}"),
        );
        ui.push_id(row, |ui| {
            let mut button = |name: &str, across| {
                let response = Button::new(name).show_at(ui, part(rect, across, [0.05, 0.8]));
                response
                    .accessible_name(format!("{name} {names}"))
                    .clicked()
            };
            if button("Hear", [0.58, 0.78]) {
                cx.run(Command::HearItems(pair.to_vec()));
            }
            if is_own && button("Drill", [0.8, 1.0]) {
                cx.run(Command::Start(NewGame::Drill(Recipe::of(&pair))));
            }
        });
    }
}
