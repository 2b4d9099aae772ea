//! The patient: a hippo's head, mouth wide open, printed in colour behind the display's segments.

use egui::{Color32, Vec2, vec2};
use game::hippo_teeth::Expression::{self, Calm, Grin, Tears, Wince, Worried};

use crate::canvas::{Area, Canvas, grown};
use crate::theme::{c64, rgb};

pub(super) const SIZE_PX: Vec2 = vec2(520.0, 416.0);
/// The middle of each tooth.
pub(super) const COLUMNS: [f32; 3] = [150.0, MIDDLE_X_PX, 370.0];
pub(super) const GUM_Y_PX: f32 = 150.0;
/// Where the tongue comes out.
pub(super) const THROAT_Y_PX: f32 = 236.0;
pub(super) const ROW_HEIGHT_PX: f32 = 17.0;
const TOOTH_WIDTH_PX: f32 = 78.0;
const MIDDLE_X_PX: f32 = SIZE_PX.x / 2.0;
const RIVER: Area = [0.0, 330.0, SIZE_PX.x, SIZE_PX.y - 330.0];
const EYE_Y_PX: f32 = 53.0;
const JOWLS: Area = [50.0, 110.0, 420.0, 330.0];
const GAPE: Area = [76.0, 130.0, 368.0, 266.0];
const PALATE: Area = [90.0, 140.0, 340.0, THROAT_Y_PX - 138.0];
const CHIN: Area = [84.0, 394.0, 352.0, 44.0];
const MUZZLE: Area = [58.0, 84.0, 404.0, GUM_Y_PX - 84.0 - OUTLINE_PX];

pub(super) const INK: Color32 = rgb(0x221c3c);
pub(super) const GHOST: Color32 = Color32::from_rgba_premultiplied(2, 2, 4, 15);
pub(super) const LCD: Color32 = rgb(0xc5e3c8);
const SKIN: Color32 = rgb(0xa393d6);
const LIGHT_SKIN: Color32 = rgb(0xbfb2ea);
pub(super) const DARK_SKIN: Color32 = rgb(0x7d6bb8);
const BLUSH: Color32 = rgb(0xf2a0c0);
const MOUTH: Color32 = rgb(0xf7c3c8);
const DEEP_MOUTH: Color32 = rgb(0xe79aa9);
const OUTLINE_PX: f32 = 4.0;

fn blob(canvas: &Canvas, centre: [f32; 2], [across, down]: [f32; 2], fill: Color32) {
    canvas.ellipse(centre, [across + OUTLINE_PX, down + OUTLINE_PX], INK);
    canvas.ellipse(centre, [across, down], fill);
}

pub(super) fn slab(canvas: &Canvas, area: Area, radius: f32, fill: Color32) {
    canvas.rounded(grown(area, OUTLINE_PX), radius + OUTLINE_PX, INK);
    canvas.rounded(area, radius, fill);
}

/// The sky, reeds and river behind the hippo.
pub(super) fn scenery(canvas: &Canvas) {
    canvas.rounded([0.0, 0.0, SIZE_PX.x, SIZE_PX.y], 10.0, LCD);
    canvas.rounded(RIVER, 10.0, rgb(0x8ccbd6));
    for (foot, tip, top) in [
        (14.0, 10.0, 232.0),
        (28.0, 32.0, 262.0),
        (492.0, 489.0, 250.0),
        (506.0, 510.0, 222.0),
    ] {
        canvas.line(&[[foot, 345.0], [tip, top]], 3.0, rgb(0x4c9a5c));
        canvas.ellipse([tip, top], [5.0, 17.0], c64::BROWN);
    }
}

pub(super) fn head(canvas: &Canvas, expression: Expression, waggles_ears: bool) {
    let waggle = if waggles_ears || expression == Grin {
        4.0
    } else {
        0.0
    };
    for side in [-1.0, 1.0] {
        let ear = [MIDDLE_X_PX + side * (104.0 + waggle), 30.0 - waggle];
        blob(canvas, ear, [19.0, 20.0], SKIN);
        canvas.ellipse(ear, [10.0, 12.0], BLUSH);
    }
    blob(canvas, [MIDDLE_X_PX, 84.0], [112.0, 66.0], SKIN);
    slab(canvas, JOWLS, 96.0, SKIN);
    slab(canvas, GAPE, 74.0, MOUTH);
    canvas.rounded(PALATE, 16.0, DEEP_MOUTH);
    for side in [-1.0, 1.0] {
        let tusk = [MIDDLE_X_PX + side * 166.0 - 11.0, 352.0, 22.0, 50.0];
        slab(canvas, tusk, 11.0, c64::WHITE);
    }
    slab(canvas, CHIN, 22.0, LIGHT_SKIN);
    for side in [-1.0, 1.0] {
        eye(canvas, expression, MIDDLE_X_PX + side * 44.0, side);
    }
    muzzle(canvas, expression);
}

fn muzzle(canvas: &Canvas, expression: Expression) {
    let nostril = |side: f32| [MIDDLE_X_PX + side * 92.0, 92.0];
    for side in [-1.0, 1.0] {
        canvas.ellipse(nostril(side), [40.0 + OUTLINE_PX, 22.0 + OUTLINE_PX], INK);
    }
    slab(canvas, MUZZLE, 32.0, LIGHT_SKIN);
    for side in [-1.0, 1.0] {
        let [x, y] = nostril(side);
        canvas.ellipse([x, y], [40.0, 22.0], LIGHT_SKIN);
        let flare = if expression == Wince { 12.0 } else { 8.0 };
        canvas.ellipse([x, y], [16.0, flare], DARK_SKIN);
        canvas.ellipse([x, y + 1.5], [12.0, flare - 3.0], INK);
        let cheek = MIDDLE_X_PX + side * 166.0;
        canvas.ellipse([cheek, 119.0], [19.0, 12.0], BLUSH);
        // The corner of the mouth turns up or down.
        let droop = match expression {
            Grin => -1.0,
            Calm => -0.4,
            Worried | Wince | Tears => 0.9,
        };
        let lip_x = |out: f32| MIDDLE_X_PX + side * (186.0 + out);
        let lip = |out: f32| [lip_x(out), 139.0 + droop * out * out / 24.0];
        canvas.line(&[0.0, 10.0, 18.0, 23.0].map(lip), OUTLINE_PX, INK);
    }
}

/// `side` is -1 for the eye on the left.
fn eye(canvas: &Canvas, expression: Expression, x: f32, side: f32) {
    let at = |&[out, down]: &[f32; 2]| [x + side * out, EYE_Y_PX + down];
    let stroke = |points: &[_]| canvas.line(&Vec::from_iter(points.iter().map(at)), 5.0, INK);
    match expression {
        Grin => stroke(&[
            [-16.0, 8.0],
            [-11.0, -3.0],
            [-4.0, -8.0],
            [4.0, -8.0],
            [11.0, -3.0],
            [16.0, 8.0],
        ]),
        Wince => {
            stroke(&[[15.0, -13.0], [-13.0, 1.0]]);
            stroke(&[[15.0, 13.0], [-13.0, 1.0]]);
        }
        Tears => {
            stroke(&[[-16.0, -6.0], [-8.0, 3.0], [4.0, 6.0], [17.0, 3.0]]);
            for tear in [[27.0, 8.0], [43.0, 0.0], [59.0, 3.0]] {
                blob(canvas, at(&tear), [3.0, 5.0], c64::CYAN);
            }
        }
        Calm | Worried => {
            blob(canvas, [x, EYE_Y_PX], [17.0, 19.0], c64::WHITE);
            // The pupils stay on the nose, so that they never point at a hidden worm.
            canvas.disc([x - side * 4.0, EYE_Y_PX + 5.0], 9.0, INK);
            canvas.disc([x - side * 4.0 - 3.0, EYE_Y_PX + 1.5], 3.0, c64::WHITE);
            if expression == Worried {
                stroke(&[[-14.0, -31.0], [22.0, -19.0]]);
            }
        }
    }
}

/// A tooth with this many of its four rows left.
pub(super) fn tooth(canvas: &Canvas, tooth: usize, rows: usize) {
    let left = COLUMNS[tooth] - TOOTH_WIDTH_PX / 2.0;
    canvas.rounded(
        [left, GUM_Y_PX, TOOTH_WIDTH_PX, 4.0 * ROW_HEIGHT_PX],
        12.0,
        GHOST,
    );
    if rows == 0 {
        return;
    }
    let y_after = |rows: usize| GUM_Y_PX + rows as f32 * ROW_HEIGHT_PX;
    let (root_y, edge_y) = (GUM_Y_PX - 20.0, y_after(rows));
    let below_gum = canvas.clipped([0.0, GUM_Y_PX, SIZE_PX.x, SIZE_PX.y]);
    let enamel = [left, root_y, TOOTH_WIDTH_PX, edge_y - root_y];
    let radius = if rows == 4 { 12.0 } else { 2.0 };
    slab(&below_gum, enamel, radius, c64::WHITE);
    for row in 1..rows {
        let seam = [left + 4.0, y_after(row) - 1.0, TOOTH_WIDTH_PX - 8.0, 1.5];
        canvas.rounded(seam, 0.0, c64::LIGHT_GREY);
    }
    if rows < 4 {
        for bite in [12.0, 31.0, 50.0, 67.0] {
            let at = |across: f32, down: f32| [left + bite + across, edge_y + down];
            canvas.polygon(&[at(-9.0, 1.0), at(0.0, -7.0), at(9.0, 1.0)], INK);
        }
    }
}
