//! The classroom's pictures.

use egui::{Painter, Rect, Ui, Vec2, vec2};
use game::Kind;

use crate::games::poster;
use crate::pixels::Sprite;
use crate::stage::Stage;
use crate::theme::{c64, rgb};

/// The stage that the two large pictures are drawn on.
const SIZE: Vec2 = vec2(320.0, 130.0);

const CHILD: &Sprite = &[
    "...######...",
    "..#kkkkkk#..",
    ".#kkkkkkkk#.",
    ".#kssssssk#.",
    "##swksswks##",
    "##swksswks##",
    "##ssssssss##",
    "..sskkkkss..",
    "...ssssss...",
    "..tttttttt..",
    ".tttttttttt.",
    ".tttttttttt.",
];

const NOTES: &Sprite = &[
    "..######", "..######", "..#....#", "..#....#", "..#....#", "###..###", "###..###", "###..###",
];

/// Shows a large picture across the room, at most `height` points high.
pub(super) fn show(ui: &mut Ui, picture: fn(&Stage), height: f32) {
    let width = ui.available_width();
    let (_, rect) = ui.allocate_space(vec2(width, height.min(width * SIZE.y / SIZE.x)));
    picture(&Stage::fit(ui.painter(), rect, SIZE));
}

/// Three children in headphones behind a desk.
pub(super) fn pupils(stage: &Stage) {
    stage.rounded([0.0, 0.0, 320.0, 130.0], 8.0, c64::BLUE);
    let children = [
        ("n", "G", c64::YELLOW),
        ("R", "p", c64::CYAN),
        ("o", "r", c64::WHITE),
    ];
    for (place, (skin, shirt, headphones)) in children.into_iter().enumerate() {
        let left = 20.0 + 100.0 * place as f32;
        let rows: Vec<_> = CHILD
            .iter()
            .map(|row| row.replace('s', skin).replace('t', shirt))
            .collect();
        let mut pixels = crate::pixels::Pixels::new(&stage.painter);
        pixels.sprite(&rows, stage.rect([left, 36.0, 78.0, 78.0]), headphones);
        pixels.paint(&stage.painter);
        stage.sprite(
            NOTES,
            [left + 62.0, 10.0 + 6.0 * (place % 2) as f32, 22.0, 22.0],
            headphones,
        );
    }
    stage.rounded([8.0, 108.0, 304.0, 14.0], 2.0, c64::BROWN);
    stage.rounded([8.0, 108.0, 304.0, 4.0], 2.0, c64::ORANGE);
}

/// A blackboard with a staff and a row of marks.
pub(super) fn blackboard(stage: &Stage) {
    stage.rounded([0.0, 0.0, 320.0, 130.0], 8.0, c64::BROWN);
    stage.rounded([7.0, 7.0, 306.0, 116.0], 3.0, rgb(0x14452a));
    for line in 0..5 {
        let y = 26.0 + 13.0 * line as f32;
        stage.line(&[[22.0, y], [186.0, y]], 1.5, c64::LIGHT_GREY);
    }
    for (chord, (numeral, root)) in [("I", 84.5), ("IV", 65.0), ("V", 58.5)]
        .into_iter()
        .enumerate()
    {
        let x = 50.0 + 54.0 * chord as f32;
        for third in 0..3 {
            stage.ellipse(
                [x, root + 6.5 - 13.0 * third as f32],
                [9.0, 6.0],
                c64::WHITE,
            );
        }
        stage.lettering(numeral, [x - 20.0, 102.0, 40.0, 16.0], c64::YELLOW);
    }
    stage.line(&[[36.0, 91.0], [64.0, 91.0]], 1.5, c64::LIGHT_GREY);
    let heats = [c64::LIGHT_GREEN, c64::YELLOW, c64::LIGHT_RED];
    for (cell, heat) in [0, 0, 1, 0, 2, 0, 1, 0, 0, 0, 1, 0].into_iter().enumerate() {
        let [left, top] = [
            206.0 + 33.0 * (cell % 3) as f32,
            18.0 + 25.0 * (cell / 3) as f32,
        ];
        stage.rounded([left, top, 28.0, 20.0], 2.0, heats[heat]);
    }
}

/// The cover art of a task's game, or for a drill a pair of notes.
pub(super) fn thumbnail(painter: &Painter, rect: Rect, format: Kind) {
    let stage = Stage::fit(&painter.with_clip_rect(rect), rect, vec2(300.0, 200.0));
    match format {
        Kind::Chordcentration => poster::chordcentration(&stage),
        Kind::HotAndCold => poster::hot_and_cold(&stage),
        Kind::HippoTeeth => poster::hippo_teeth(&stage),
        Kind::Drill | Kind::Quiz => {
            stage.rounded([0.0, 0.0, 300.0, 200.0], 10.0, c64::BLUE);
            stage.sprite(NOTES, [40.0, 40.0, 120.0, 120.0], c64::YELLOW);
            stage.lettering("?", [170.0, 40.0, 100.0, 128.0], c64::WHITE);
        }
    }
}
