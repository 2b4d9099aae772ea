//! The patient: a hippo's head, mouth wide open, printed in colour behind the display's segments.

use egui::{Color32, Vec2, vec2};
use game::hippo_teeth::Face;

use super::figures::INK;
use crate::stage::Stage;
use crate::theme::{c64, rgb};

pub(crate) const SIZE: Vec2 = vec2(520.0, 416.0);
/// The middle of each tooth.
pub(super) const COLUMNS: [f32; 3] = [150.0, 260.0, 370.0];
pub(super) const GUM: f32 = 150.0;
/// Where the tongue comes out.
pub(super) const THROAT: f32 = 236.0;
pub(super) const ROW: f32 = 17.0;
pub(super) const TOOTH_WIDTH: f32 = 78.0;

const SKIN: Color32 = rgb(0xa393d6);
const LIGHT_SKIN: Color32 = rgb(0xbfb2ea);
const DARK_SKIN: Color32 = rgb(0x7d6bb8);
const BLUSH: Color32 = rgb(0xf2a0c0);
const MOUTH: Color32 = rgb(0xf7c3c8);
const DEEP_MOUTH: Color32 = rgb(0xe79aa9);
const OUTLINE: f32 = 4.0;

fn blob(stage: &Stage, centre: [f32; 2], [across, down]: [f32; 2], fill: Color32) {
    stage.ellipse(centre, [across + OUTLINE, down + OUTLINE], INK);
    stage.ellipse(centre, [across, down], fill);
}

fn slab(stage: &Stage, [left, top, width, height]: [f32; 4], radius: f32, fill: Color32) {
    let outer = [
        left - OUTLINE,
        top - OUTLINE,
        width + 2.0 * OUTLINE,
        height + 2.0 * OUTLINE,
    ];
    stage.rounded(outer, radius + OUTLINE, INK);
    stage.rounded([left, top, width, height], radius, fill);
}

/// The sky, reeds and river behind the hippo.
pub(super) fn scenery(stage: &Stage) {
    stage.rounded([0.0, 0.0, SIZE.x, SIZE.y], 10.0, rgb(0xc5e3c8));
    stage.rounded([0.0, 330.0, SIZE.x, SIZE.y - 330.0], 10.0, rgb(0x8ccbd6));
    for (foot, tip, top) in [
        (14.0, 10.0, 232.0),
        (28.0, 32.0, 262.0),
        (492.0, 489.0, 250.0),
        (506.0, 510.0, 222.0),
    ] {
        stage.line(&[[foot, 345.0], [tip, top]], 3.0, rgb(0x4c9a5c));
        stage.ellipse([tip, top], [5.0, 17.0], c64::BROWN);
    }
}

/// `beat` waggles the ears.
pub(crate) fn head(stage: &Stage, face: Face, beat: u32) {
    let waggle = if beat % 12 < 2 || face == Face::Grin {
        4.0
    } else {
        0.0
    };
    for side in [-1.0, 1.0] {
        let ear = [260.0 + side * (104.0 + waggle), 30.0 - waggle];
        blob(stage, ear, [19.0, 20.0], SKIN);
        stage.ellipse(ear, [10.0, 12.0], BLUSH);
    }
    blob(stage, [260.0, 84.0], [112.0, 66.0], SKIN);
    slab(stage, [50.0, 110.0, 420.0, 330.0], 96.0, SKIN);
    slab(stage, [76.0, 130.0, 368.0, 266.0], 74.0, MOUTH);
    stage.rounded([90.0, 140.0, 340.0, THROAT - 138.0], 16.0, DEEP_MOUTH);
    for side in [-1.0, 1.0] {
        let x = 260.0 + side * 166.0;
        slab(stage, [x - 11.0, 352.0, 22.0, 50.0], 11.0, c64::WHITE);
    }
    slab(stage, [84.0, 394.0, 352.0, 44.0], 22.0, LIGHT_SKIN);
    for side in [-1.0, 1.0] {
        eye(stage, face, 260.0 + side * 44.0, side);
    }
    muzzle(stage, face);
}

fn muzzle(stage: &Stage, face: Face) {
    let nostril = |side: f32| [260.0 + side * 92.0, 92.0];
    for side in [-1.0, 1.0] {
        stage.ellipse(nostril(side), [40.0 + OUTLINE, 22.0 + OUTLINE], INK);
    }
    slab(
        stage,
        [58.0, 84.0, 404.0, GUM - 84.0 - OUTLINE],
        32.0,
        LIGHT_SKIN,
    );
    for side in [-1.0, 1.0] {
        let [x, y] = nostril(side);
        stage.ellipse([x, y], [40.0, 22.0], LIGHT_SKIN);
        let flare = if face == Face::Wince { 12.0 } else { 8.0 };
        stage.ellipse([x, y], [16.0, flare], DARK_SKIN);
        stage.ellipse([x, y + 1.5], [12.0, flare - 3.0], INK);
        let cheek = 260.0 + side * 166.0;
        stage.ellipse([cheek, 119.0], [19.0, 12.0], BLUSH);
        // The corner of the mouth turns up or down.
        let droop = match face {
            Face::Grin => -1.0,
            Face::Calm => -0.4,
            _ => 0.9,
        };
        let corner = [0.0, 10.0, 18.0, 23.0].map(|out: f32| {
            [
                260.0 + side * (186.0 + out),
                139.0 + droop * out * out / 24.0,
            ]
        });
        stage.line(&corner, OUTLINE, INK);
    }
}

/// `side` is -1 for the eye on the left.
fn eye(stage: &Stage, face: Face, x: f32, side: f32) {
    let y = 53.0;
    let stroke = |points: &[[f32; 2]]| {
        let placed: Vec<_> = points
            .iter()
            .map(|[out, down]| [x + side * out, y + down])
            .collect();
        stage.line(&placed, 5.0, INK);
    };
    match face {
        Face::Grin => stroke(&[
            [-16.0, 8.0],
            [-11.0, -3.0],
            [-4.0, -8.0],
            [4.0, -8.0],
            [11.0, -3.0],
            [16.0, 8.0],
        ]),
        Face::Wince => {
            stroke(&[[15.0, -13.0], [-13.0, 1.0]]);
            stroke(&[[15.0, 13.0], [-13.0, 1.0]]);
        }
        Face::Tears => {
            stroke(&[[-16.0, -6.0], [-8.0, 3.0], [4.0, 6.0], [17.0, 3.0]]);
            for (out, down) in [(27.0, 8.0), (43.0, 0.0), (59.0, 3.0)] {
                blob(stage, [x + side * out, y + down], [3.0, 5.0], c64::CYAN);
            }
        }
        _ => {
            blob(stage, [x, y], [17.0, 19.0], c64::WHITE);
            // The pupils stay on the nose, so that they never point at a hidden worm.
            stage.disc([x - side * 4.0, y + 5.0], 9.0, INK);
            stage.disc([x - side * 4.0 - 3.0, y + 1.5], 3.0, c64::WHITE);
            if face == Face::Worried {
                stroke(&[[-14.0, -31.0], [22.0, -19.0]]);
            }
        }
    }
}

/// A tooth with this many of its four rows left.
pub(crate) fn tooth(stage: &Stage, tooth: usize, rows: usize) {
    let left = COLUMNS[tooth] - TOOTH_WIDTH / 2.0;
    stage.rounded(
        [left, GUM, TOOTH_WIDTH, 4.0 * ROW],
        12.0,
        super::figures::GHOST,
    );
    if rows == 0 {
        return;
    }
    let (length, edge) = (rows as f32 * ROW, GUM + rows as f32 * ROW);
    let below_gum = stage.clipped([0.0, GUM, SIZE.x, SIZE.y]);
    let radius = if rows == 4 { 12.0 } else { 2.0 };
    slab(
        &below_gum,
        [left, GUM - 20.0, TOOTH_WIDTH, length + 20.0],
        radius,
        c64::WHITE,
    );
    for row in 1..rows {
        stage.rounded(
            [
                left + 4.0,
                GUM + row as f32 * ROW - 1.0,
                TOOTH_WIDTH - 8.0,
                1.5,
            ],
            0.0,
            c64::LIGHT_GREY,
        );
    }
    if rows < 4 {
        for notch in [12.0, 31.0, 50.0, 67.0] {
            let x = left + notch;
            stage.polygon(
                &[
                    [x - 9.0, edge + 1.0],
                    [x, edge - 7.0],
                    [x + 9.0, edge + 1.0],
                ],
                INK,
            );
        }
    }
}
