//! The left half of the board: the secret, and a row for each turn.

use egui::Ui;
use game::hot_and_cold::{Clue, Code, Cursor, GuessRow, SLOTS, TURNS};
use game::input::Action;

use super::board::{Board, SIZE_PX};
use super::pieces;
use crate::canvas::{Area, Band, area};
use crate::games::context::PlayContext;
use crate::theme::{c64, palette};

const PANEL: Area = [0.0, 0.0, 440.0, SIZE_PX.y];
const SECRET: Area = [38.0, 10.0, 253.0, 34.0];
const FLAME: Area = [360.0, 15.0, 24.0, 24.0];
const STEAM: Area = [392.0, 15.0, 24.0, 24.0];
const DIVIDER: Area = [8.0, 48.0, 424.0, 2.0];
const HEADINGS: Band = [19.0, 16.0];
const NUMBER_COLUMN: Band = [4.0, 33.0];
const HOT_COLUMN: Band = [296.0, 26.0];
const WARM_COLUMN: Band = [322.0, 26.0];
const FIRST_ROW_TOP_PX: f32 = 54.0;
const ROW_STRIDE_PX: f32 = 37.5;
const SLOT_STRIDE_PX: f32 = 64.0;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (canvas, view, colours) = (&board.canvas, board.view, palette(ui));
    let top_of = |turn: usize| FIRST_ROW_TOP_PX + ROW_STRIDE_PX * turn as f32;
    let is_sounding = |turn, slot| view.sounding == Some((turn, slot));
    // With no turn, a slot of the secret.
    let place = |turn: Option<usize>, slot: usize| {
        let hop = if is_sounding(turn, slot) { 4.0 } else { 0.0 };
        let [left, top, _, height] = SECRET;
        let row = [turn.map_or(top, top_of) - hop, height];
        area(
            [left + SLOT_STRIDE_PX * slot as f32, SLOT_STRIDE_PX - 3.0],
            row,
        )
    };
    let spoken = |code: Code| code.map(|symbol| board.spoken(symbol)).join(", ");

    canvas.framed(PANEL, 3.0, colours.outline, colours.panel);
    for slot in 0..SLOTS {
        match &view.solution {
            Some(solution) => board.symbol(place(None, slot), solution.secret[slot]),
            None => pieces::blank(canvas, place(None, slot), "?", is_sounding(None, slot)),
        }
    }
    if let Some(solution) = &view.solution {
        let words = format!("The secret was {}", spoken(solution.secret));
        canvas.describe(ui, SECRET, &words);
    }
    canvas.lettering("H", area(HOT_COLUMN, HEADINGS), colours.bad);
    canvas.lettering("W", area(WARM_COLUMN, HEADINGS), colours.accent);
    canvas.sprite(pieces::FLAME, FLAME, c64::WHITE);
    canvas.sprite(pieces::STEAM, STEAM, c64::WHITE);
    canvas.rounded(DIVIDER, 0.0, colours.outline);

    for turn in 0..TURNS {
        let (top, row) = (top_of(turn), view.rows.get(turn));
        let figure = |number: usize, column, ink| {
            canvas.lettering(&number.to_string(), area(column, [top + 9.0, 16.0]), ink);
        };
        let is_next = turn == view.rows.len() && view.solution.is_none();
        let (draft, ink) = match is_next {
            true => (view.draft, colours.accent),
            false => ([None; SLOTS], colours.muted),
        };
        figure(turn + 1, NUMBER_COLUMN, ink);
        let symbols = row.map_or(draft, |row| row.guess.map(Some));
        for (slot, symbol) in symbols.into_iter().enumerate() {
            match symbol {
                Some(symbol) => board.symbol(place(Some(turn), slot), symbol),
                None => canvas.rounded(place(Some(turn), slot), 3.0, colours.well),
            }
        }
        let Some(&GuessRow { guess, clue }) = row else {
            continue;
        };
        let Clue { hot, warm } = clue;
        figure(hot, HOT_COLUMN, colours.bad);
        figure(warm, WARM_COLUMN, colours.accent);
        let tray = [350.0, top + 3.0, 82.0, 28.0];
        canvas.rounded(tray, 4.0, c64::BLACK);
        pieces::pegs(canvas, [353.0, top + 5.0, 76.0, 24.0], clue);

        let whole_row = [6.0, top - 1.0, 428.0, 36.0];
        let (number, guess) = (turn + 1, spoken(guess));
        let label = format!("Row {number}: {guess}. {hot} hot, {warm} warm");
        let at_cursor = view.cursor == Cursor::Row(turn) && cx.play.is_playing();
        if board.cell(ui, whole_row, &label, at_cursor) {
            cx.act(Action::ReplayPart(turn));
        }
    }
}
