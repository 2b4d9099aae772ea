//! The display's segments. As on a real LCD, each place where one can appear shows faintly.

use std::f32::consts::TAU;

use egui::Color32;

use super::hippo::{COLUMNS, GHOST, GUM_Y_PX, INK, ROW_HEIGHT_PX, SIZE_PX, THROAT_Y_PX};
use crate::canvas::{Canvas, grown};
use crate::pixels::Sprite;
use crate::theme::{c64, rgb};

/// The middle of a cloud at each height. The last is where the tongue lies.
const CLOUD_YS: [f32; 4] = [326.0, 309.0, 291.0, 240.0];

#[rustfmt::skip]
const VET: &Sprite = &[
    "...........kk...",
    "...kkkkk..kggk..",
    "..kwwrwwk.kggk..",
    "..kwrrrwk.kggk..",
    ".kkkkkkkkkkRRk..",
    "..kRRRRRk.kwk...",
    "..kRkRkRk.kwk...",
    "..kRRRRRkkwwk...",
    "...kRrRkkwwk....",
    "..kkwwwwwwk.....",
    ".kwwwbwwwk......",
    ".kwkwbwwwk......",
    ".kRkwwwwwk......",
    "..kkbbkbbk......",
    "...kbbkbbk......",
    "..kkkkkkkkk.....",
];

#[rustfmt::skip]
const WORM: [&Sprite; 2] = [
    &[
        ".........kkkkk..",
        "........kgggggk.",
        ".......kgwkgwkgk",
        ".......kgwkgwkgk",
        "..kkk..kgggggggk",
        ".kGGGk.kgkwkwkgk",
        "kGgggGkkkgkkkgk.",
        "kggkggGGGggggk..",
        "kgk.kgggggggk...",
        ".k...kkkkkkk....",
    ],
    &[
        "................",
        ".........kkkkk..",
        "........kgggggk.",
        ".k.....kgwkgwkgk",
        "kgk....kgwkgwkgk",
        "kgk.kkkkgggggggk",
        "kggkGGGGkgkkkgk.",
        ".kggggggGggggk..",
        "..kggkkgggggk...",
        "...kk..kkkkk....",
    ],
];

pub(super) fn vet(canvas: &Canvas, column: usize, present: bool) {
    let area = [COLUMNS[column] - 42.0, 328.0, 68.0, 68.0];
    if present {
        canvas.sprite(VET, area, INK);
    } else {
        let blank = |row: &&str| row.replace(|letter| letter != '.', "#");
        canvas.sprite(&Vec::from_iter(VET.iter().map(blank)), area, GHOST);
    }
}

/// The worm hangs from the last of `rows`, and chews in time with `beat`.
pub(super) fn worm(canvas: &Canvas, column: usize, rows: usize, beat: u32) {
    let edge_y = GUM_Y_PX + rows as f32 * ROW_HEIGHT_PX;
    let area = [COLUMNS[column] - 34.0, edge_y - 20.0, 68.0, 43.0];
    canvas.sprite(WORM[beat as usize % 2], area, INK);
}

/// The tongue pokes out of the throat, across the cloud's way.
pub(super) fn tongue(canvas: &Canvas, column: usize, present: bool) {
    let at = |across: f32, down: f32| [COLUMNS[column] + across, THROAT_Y_PX + down];
    let below_throat = canvas.clipped([0.0, THROAT_Y_PX, SIZE_PX.x, SIZE_PX.y]);
    let [left, top] = at(-43.0, -60.0);
    let tongue = [left, top, 86.0, 100.0];
    if !present {
        return below_throat.rounded(tongue, 36.0, GHOST);
    }
    below_throat.rounded(grown(tongue, 4.0), 40.0, INK);
    below_throat.rounded(tongue, 36.0, rgb(0xf0506c));
    canvas.line(&[at(-48.0, 0.0), at(48.0, 0.0)], 5.0, INK);
    let groove = [at(0.0, 4.0), at(0.0, 25.0)];
    let gleam = [at(-30.0, 10.0), at(-24.0, 22.0)];
    canvas.line(&groove, 3.5, rgb(0xa82444));
    canvas.line(&gleam, 4.0, rgb(0xffa3b3));
}

pub(super) fn cloud(canvas: &Canvas, column: usize, height: usize, present: bool) {
    let (x, y) = (COLUMNS[column] + 4.0, CLOUD_YS[height]);
    let size = 6.0 + 1.6 * height as f32;
    if !present {
        return canvas.ellipse([x, y], [2.2 * size, 6.0], GHOST);
    }
    for (grow, colour) in [(3.0, INK), (0.0, c64::CYAN)] {
        for (across, up, radius) in [(-1.4, 0.0, 0.85), (0.0, 0.3, 1.2), (1.4, 0.0, 0.85)] {
            let puff = [x + across * size, y - up * size];
            canvas.disc(puff, radius * size + grow, colour);
        }
    }
}

/// A comic-strip burst with a word in it, below a tooth.
pub(super) fn burst(canvas: &Canvas, column: usize, y: f32, word: &str, fill: Color32) {
    let x = COLUMNS[column];
    for (grow, colour) in [(4.0, INK), (0.0, fill)] {
        for spike in 0..10 {
            let at = |turn: f32, reach: f32| {
                let (sin, cos) = ((spike as f32 + turn) * TAU / 10.0).sin_cos();
                let reach = reach + grow;
                [x + cos * reach * 1.5, y + sin * reach * 0.85]
            };
            canvas.polygon(&[at(-0.6, 20.0), at(0.0, 34.0), at(0.6, 20.0)], colour);
        }
        canvas.ellipse([x, y], [(24.0 + grow) * 1.5, (23.0 + grow) * 0.85], colour);
    }
    canvas.lettering(word, [x - 36.0, y - 8.0, 72.0, 16.0], INK);
}
