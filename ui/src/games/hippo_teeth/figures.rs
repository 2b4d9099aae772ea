//! The display's segments. As on a real LCD, each place where one can appear shows faintly.

use egui::Color32;

use super::hippo::{COLUMNS, GUM, ROW, SIZE, THROAT};
use crate::pixels::Sprite;
use crate::stage::Stage;
use crate::theme::{c64, rgb};

pub(super) const INK: Color32 = rgb(0x221c3c);
pub(super) const GHOST: Color32 = Color32::from_rgba_premultiplied(2, 2, 4, 15);

/// The middle of a cloud at each height. The last is where the tongue lies.
const CLOUDS: [f32; 4] = [326.0, 309.0, 291.0, 240.0];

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

/// The tongue pokes out of the throat, across the cloud's way.
pub(crate) fn tongue(stage: &Stage, column: usize, present: bool) {
    let x = COLUMNS[column];
    let below_throat = stage.clipped([0.0, THROAT, SIZE.x, SIZE.y]);
    let shape = |grow: f32, colour| {
        let area = [
            x - 43.0 - grow,
            THROAT - 60.0,
            86.0 + 2.0 * grow,
            100.0 + grow,
        ];
        below_throat.rounded(area, 36.0 + grow, colour);
    };
    if !present {
        return shape(0.0, GHOST);
    }
    shape(4.0, INK);
    shape(0.0, rgb(0xf0506c));
    stage.line(&[[x - 48.0, THROAT], [x + 48.0, THROAT]], 5.0, INK);
    stage.line(&[[x, THROAT + 4.0], [x, THROAT + 25.0]], 3.5, rgb(0xa82444));
    stage.line(
        &[[x - 30.0, THROAT + 10.0], [x - 24.0, THROAT + 22.0]],
        4.0,
        rgb(0xffa3b3),
    );
}

pub(crate) fn cloud(stage: &Stage, column: usize, height: usize, present: bool) {
    let (x, y, size) = (
        COLUMNS[column] + 4.0,
        CLOUDS[height],
        6.0 + 1.6 * height as f32,
    );
    if !present {
        return stage.ellipse([x, y], [2.2 * size, 6.0], GHOST);
    }
    for (grow, colour) in [(3.0, INK), (0.0, c64::CYAN)] {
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
