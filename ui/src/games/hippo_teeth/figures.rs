//! The display's segments. As on a real LCD, each place where one can appear shows faintly.

use egui::Color32;

use super::hippo::{COLUMNS, GUM, ROW};
use crate::pixels::Sprite;
use crate::stage::Stage;
use crate::theme::{c64, rgb};

pub(crate) const INK: Color32 = rgb(0x221c3c);
pub(super) const GHOST: Color32 = Color32::from_rgba_premultiplied(2, 2, 4, 15);

/// The middle of a cloud at each height. The last is where the tongue lies.
const CLOUDS: [f32; 4] = [317.0, 297.0, 277.0, 240.0];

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

pub(super) fn vet(stage: &Stage, column: usize, present: bool) {
    let area = [COLUMNS[column] - 42.0, 328.0, 68.0, 68.0];
    if present {
        stage.sprite(VET, area, INK);
    } else {
        let silhouette = VET
            .iter()
            .map(|row| row.replace(|letter| letter != '.', "#"));
        let mut pixels = crate::pixels::Pixels::new(&stage.painter);
        pixels.sprite(&silhouette.collect::<Vec<_>>(), stage.rect(area), GHOST);
        pixels.paint(&stage.painter);
    }
}

/// The worm hangs from the last of `rows`, and chews in time with `beat`.
pub(crate) fn worm(stage: &Stage, column: usize, rows: usize, beat: u32) {
    let area = [
        COLUMNS[column] - 34.0,
        GUM + rows as f32 * ROW - 20.0,
        68.0,
        43.0,
    ];
    stage.sprite(WORM[beat as usize % 2], area, INK);
}

pub(crate) fn tongue(stage: &Stage, column: usize, present: bool) {
    let (x, y) = (COLUMNS[column], CLOUDS[3] + 12.0);
    if !present {
        return stage.rounded([x - 46.0, y - 13.0, 92.0, 26.0], 13.0, GHOST);
    }
    let root = [260.0, y + 52.0];
    for (grow, colour) in [(4.0, INK), (0.0, rgb(0xe8566e))] {
        stage.line(
            &[root, [(root[0] + x) / 2.0, y + 16.0], [x, y + 2.0]],
            22.0 + 2.0 * grow,
            colour,
        );
        let area = [
            x - 48.0 - grow,
            y - 15.0 - grow,
            96.0 + 2.0 * grow,
            30.0 + 2.0 * grow,
        ];
        stage.rounded(area, 15.0 + grow, colour);
    }
    stage.line(
        &[[x - 26.0, y - 3.0], [x + 26.0, y - 3.0]],
        3.0,
        rgb(0xb8304c),
    );
}

pub(crate) fn cloud(stage: &Stage, column: usize, height: usize, ink: Color32) {
    let (x, y, size) = (
        COLUMNS[column] + 4.0,
        CLOUDS[height],
        6.0 + 1.6 * height as f32,
    );
    if ink == GHOST {
        return stage.ellipse([x, y], [2.2 * size, 7.0], GHOST);
    }
    for (grow, colour) in [(3.0, ink), (0.0, c64::CYAN)] {
        for (across, up, radius) in [(-1.4, 0.0, 0.85), (0.0, 0.3, 1.2), (1.4, 0.0, 0.85)] {
            stage.disc(
                [x + across * size, y - up * size],
                radius * size + grow,
                colour,
            );
        }
    }
}

/// A comic-strip burst with a word in it, below a tooth.
pub(super) fn burst(stage: &Stage, column: usize, y: f32, word: &str, fill: Color32) {
    let x = COLUMNS[column];
    for (grow, colour) in [(4.0, INK), (0.0, fill)] {
        for spike in 0..10 {
            let at = |turn: f32, reach: f32| {
                let (sin, cos) = ((spike as f32 + turn) * std::f32::consts::TAU / 10.0).sin_cos();
                [
                    x + cos * (reach + grow) * 1.5,
                    y + sin * (reach + grow) * 0.85,
                ]
            };
            stage.polygon(&[at(-0.6, 20.0), at(0.0, 34.0), at(0.6, 20.0)], colour);
        }
        stage.ellipse([x, y], [(24.0 + grow) * 1.5, (23.0 + grow) * 0.85], colour);
    }
    stage.lettering(word, [x - 36.0, y - 8.0, 72.0, 16.0], INK);
}
