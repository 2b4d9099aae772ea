//! The pad that a rhythm is tapped on: a drum whose sticks answer each tap, and a word for what to do.

use egui::{Color32, Id, Rect, Ui, vec2};

use super::{Room, cells};
use crate::pixels::{CENTRE, Sprite, WHOLE, framed, lettering, part, sprite, wrapped};
use crate::theme::{bold, palette};

const STROKE_SECONDS: f64 = 0.12;

const STICKS_UP: &Sprite = &[
    "..##................##..",
    "...##..............##...",
    "....##............##....",
    ".....###........###.....",
    "......###......###......",
    ".......##......##.......",
    "........................",
    "........................",
];
const LEFT_DOWN: &Sprite = &[
    "....................##..",
    "...................##...",
    "..................##....",
    "................###.....",
    "##.......#.....###......",
    ".####...#...#..##.......",
    "....#####..#............",
    "......####...##.........",
];
const DRUM: &Sprite = &[
    "......kkkkkkkkkkkk......",
    "...kkk############kkk...",
    "..k##################k..",
    "..kkkk############kkkk..",
    "..kyyykkkkkkkkkkkkyyyk..",
    "..krryyyyyyyyyyyyyyrrk..",
    "..kwrrrwwrrrwwrrrwwrrk..",
    "..krwrwrrwrwrrwrwrrwrk..",
    "..kyrwrrrrwrrrrwrrrryk..",
    "...kyyyyyyyyyyyyyyyyk...",
    "....kkkkkkkkkkkkkkkk....",
];

pub(crate) struct TapPad<'a> {
    pub(crate) word: &'a str,
    pub(crate) caption: &'a str,
    pub(crate) colour: Color32,
    /// Filled with its colour, while taps count.
    pub(crate) is_live: bool,
    /// Numbered lamps along its top, and whether each is lit.
    pub(crate) lamps: Vec<bool>,
    /// The drum is struck whenever this changes.
    pub(crate) presses: u32,
}

impl TapPad<'_> {
    pub(crate) fn paint(&self, ui: &Ui, rect: Rect, scale: f32) {
        let (colours, painter) = (palette(ui), ui.painter());
        let (fill, ink, plain) = match self.is_live {
            true => (self.colour, colours.on_ink, colours.on_ink),
            false => (colours.panel, self.colour, colours.text),
        };
        framed(painter, rect, 4.0, self.colour, fill);
        let mut room = Room::new(rect.shrink(10.0 * scale), 6.0 * scale);
        let row = room.top((room.rest.height() * 0.24).min(40.0 * scale));
        beat_lamps(ui, row, &self.lamps, scale);
        let caption = room.bottom((room.rest.height() * 0.3).min(36.0 * scale));
        wrapped(
            painter,
            self.caption,
            caption,
            bold(15.0 * scale),
            CENTRE,
            plain,
        );
        let (drum, word) = match room.rest.aspect_ratio() {
            ..2.2 => (room.top(room.rest.height() * 0.62), room.rest),
            _ => {
                let width = room.rest.width().min(6.0 * room.rest.height());
                let row =
                    Rect::from_center_size(room.rest.center(), vec2(width, room.rest.height()));
                (
                    part(row, [0.0, 0.3], WHOLE),
                    part(row, [0.33, 1.0], [0.2, 0.8]),
                )
            }
        };
        lettering(painter, self.word, word, CENTRE, ink);
        self.drum(ui, drum, plain);
    }

    /// Only the drum answers a tap, since a whole pad that flashed so fast could do harm.
    fn drum(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let (now, id) = (ui.input(|input| input.time), Id::unique("tap pad"));
        let (presses, mut struck_at) = ui.data(|it| it.get_temp(id)).unwrap_or((0, f64::MIN));
        if presses != self.presses && self.presses > 0 {
            struck_at = now;
        }
        ui.data_mut(|data| data.insert_temp(id, (self.presses, struck_at)));
        let is_struck = now - struck_at < STROKE_SECONDS;
        if is_struck {
            ui.request_repaint();
        }
        let sticks = if is_struck { LEFT_DOWN } else { STICKS_UP };
        let mirrored = |row: &&str| match self.presses % 2 {
            0 => row.chars().rev().collect(),
            _ => (*row).to_owned(),
        };
        let skin = if is_struck { "y" } else { "w" };
        let drum = DRUM.iter().map(|row| row.replace('#', skin));
        let rows = Vec::from_iter(sticks.iter().map(mirrored).chain(drum));
        sprite(ui.painter(), &rows, rect, ink);
    }
}

/// A numbered lamp for each beat, in the middle of `row`.
pub(crate) fn beat_lamps(ui: &Ui, row: Rect, lit: &[bool], scale: f32) {
    let (colours, painter) = (palette(ui), ui.painter());
    let width = (lit.len() as f32 * 2.0 * row.height()).min(row.width());
    let row = Rect::from_center_size(row.center(), vec2(width, row.height()));
    let lamps = cells(row, lit.len(), 1, 6.0 * scale);
    for ((lamp, &is_lit), number) in lamps.into_iter().zip(lit).zip(1..) {
        let (edge, fill, ink) = match is_lit {
            true => (colours.well, colours.text, colours.well),
            false => (colours.outline, colours.well, colours.muted),
        };
        framed(painter, lamp, 2.0, edge, fill);
        lettering(
            painter,
            &number.to_string(),
            lamp.shrink(5.0 * scale),
            CENTRE,
            ink,
        );
    }
}
