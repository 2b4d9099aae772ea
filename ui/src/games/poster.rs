//! Each game's cover art, 300 by 200, made from the pieces that the game is played with.

use game::chordcentration::CardView;
use game::hippo_teeth::Face;

use super::chordcentration::CardPicture;
use super::hippo_teeth::{figures, hippo};
use super::hot_and_cold::pieces;
use crate::stage::Stage;
use crate::theme::{c64, rgb};

pub(crate) fn chordcentration(stage: &Stage) {
    let up = |colour| CardView::FaceUp {
        colour: Some(colour),
        items: None,
    };
    let down = CardView::FaceDown;
    for (place, view) in [down, up(4), down, up(8), down, up(4)]
        .into_iter()
        .enumerate()
    {
        let (column, row) = ((place % 3) as f32, (place / 3) as f32);
        let rect = stage.rect([12.0 + 94.0 * column, 4.0 + 99.0 * row, 88.0, 93.0]);
        CardPicture::still(view, place).paint(&stage.painter, rect);
    }
}

pub(crate) fn hot_and_cold(stage: &Stage) {
    stage.rounded([0.0, 0.0, 300.0, 200.0], 10.0, c64::BLACK);
    let rows = [
        ([0, 0, 1, 3], (1, 1)),
        ([4, 1, 0, 2], (1, 2)),
        ([0, 5, 2, 1], (3, 0)),
    ];
    for (row, (guess, (hot, warm))) in rows.into_iter().enumerate() {
        let top = 14.0 + 44.0 * row as f32;
        for (slot, symbol) in guess.into_iter().enumerate() {
            let rect = stage.rect([14.0 + 44.0 * slot as f32, top, 40.0, 40.0]);
            pieces::tile(&stage.painter, rect, symbol, None);
        }
        pieces::pegs(stage, [194.0, top + 6.0, 96.0, 28.0], hot, warm);
    }
    for slot in 0..4 {
        let rect = stage.rect([14.0 + 44.0 * slot as f32, 146.0, 40.0, 40.0]);
        pieces::blank(&stage.painter, rect, "?", true);
    }
    stage.lettering("HOT!", [194.0, 154.0, 96.0, 24.0], c64::LIGHT_RED);
}

pub(crate) fn hippo_teeth(stage: &Stage) {
    stage.rounded([0.0, 0.0, 300.0, 200.0], 10.0, rgb(0xc5e3c8));
    let window = stage
        .painter
        .with_clip_rect(stage.rect([0.0, 0.0, 300.0, 200.0]));
    let lcd = Stage::fit(&window, stage.rect([0.0, 6.0, 300.0, 240.0]), hippo::SIZE);
    hippo::head(&lcd, Face::Worried, 0);
    for (tooth, rows) in [4, 3, 4].into_iter().enumerate() {
        hippo::tooth(&lcd, tooth, rows);
    }
    figures::tongue(&lcd, 2, true);
    figures::worm(&lcd, 1, 3, 0);
    figures::cloud(&lcd, 1, 2, true);
}
