//! The right half of the board, where a guess is built and the end is shown.

use egui::{Key, Ui};
use game::hot_and_cold::{Cursor, SLOTS, Solution, TURNS};
use game::input::Action;

use super::board::Board;
use super::pieces;
use crate::canvas::{Band, area, inside, nth_band};
use crate::games::context::PlayContext;
use crate::games::frame::{again_buttons, record_line};
use crate::navigation::pressed;
use crate::theme::{c64, palette};
use crate::widgets::Button;

const HALF: Band = [452.0, 336.0];
const GAP_PX: f32 = 8.0;

const FACTS: Band = [0.0, 52.0];
const FACT_NAMES: Band = [6.0, 15.0];
const FACT_VALUES: Band = [23.0, 22.0];
const DRAFT: Band = [62.0, 70.0];
const PROMPT: Band = [141.0, 18.0];
const SYMBOLS: [Band; 2] = [[166.0, 68.0], [258.0, 68.0]];
const QUESTION: Band = [168.0, 16.0];
const ANSWERS: Band = [204.0, 76.0];
const ANSWER_WORDS: Band = [226.0, 32.0];
const ADVICE: Band = [296.0, 16.0];
const TOOLS: [Band; 2] = [[358.0, 36.0], [400.0, 36.0]];

/// One of `count` columns side by side.
fn column(index: usize, count: usize) -> Band {
    nth_band(HALF, index, count, GAP_PX)
}

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let view = board.view;
    facts(ui, board);
    if let Some(solution) = &view.solution {
        return ending(ui, cx, board, solution);
    }
    for (slot, symbol) in view.draft.into_iter().enumerate() {
        let place = area(column(slot, SLOTS), DRAFT);
        match symbol {
            Some(symbol) => board.symbol(place, symbol),
            None => pieces::blank(&board.canvas, place, "", view.next_slot == Some(slot)),
        }
        let holds = symbol.map_or("empty".to_owned(), |it| board.spoken(it));
        let label = format!("Slot {}: {holds}", slot + 1);
        if board.cell(ui, place, &label, view.cursor == Cursor::Slot(slot)) {
            cx.act(Action::EraseAt(slot));
        }
    }
    match view.next_slot {
        Some(_) => symbols(ui, cx, board),
        None => yes_or_no(ui, cx, board),
    }
    tools(ui, cx, board);
}

fn facts(ui: &mut Ui, board: &Board<'_>) {
    let (canvas, view, colours) = (&board.canvas, board.view, palette(ui));
    let mut facts = vec![match view.mark {
        Some(mark) => ("Your mark", format!("{mark} of {SLOTS}")),
        None if view.is_set_work => ("Your mark", format!("? of {SLOTS}")),
        None => ("Turn", format!("{} of {TURNS}", view.turn)),
    }];
    facts.extend(board.names.key().map(|key| ("Key", key)));
    facts.extend(view.score.map(|score| ("Score", score.to_string())));
    for (index, (name, value)) in facts.iter().enumerate() {
        let column = column(index, facts.len());
        canvas.framed(area(column, FACTS), 2.0, colours.outline, colours.panel);
        canvas.text(name, area(column, FACT_NAMES), colours.muted);
        canvas.text(value, area(inside(column, 6.0), FACT_VALUES), colours.text);
        canvas.describe(ui, area(column, FACTS), &format!("{name}: {value}"));
    }
}

fn symbols(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (canvas, view, muted) = (&board.canvas, board.view, palette(ui).muted);
    let prompt = match view.mark {
        _ if view.tonic_is_next => "The secret starts on I",
        Some(_) => "Now find the rest, for practice",
        None => "Pick a symbol",
    };
    canvas.text(prompt, area(HALF, PROMPT), muted);
    let columns = if view.symbols.len() == 4 { 2 } else { 3 };
    for (index, symbol) in view.symbols.iter().enumerate() {
        let tile = area(column(index % columns, columns), SYMBOLS[index / columns]);
        let [left, top, width, height] = tile;
        board.symbol(tile, index);
        let corner = [left + 3.0, top + 3.0, 14.0, 15.0];
        canvas.text(&symbol.digit.to_string(), corner, c64::BLACK);
        if let Some(notes) = board.names.notes(symbol.item) {
            canvas.text(&notes, [left, top + height + 4.0, width, 15.0], muted);
        }
        let label = format!("Symbol {}: {}", symbol.digit, board.spoken(index));
        if board.cell(ui, tile, &label, view.cursor == Cursor::Symbol(index)) {
            cx.act(Action::Choose(index));
        }
    }
}

fn yes_or_no(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (canvas, colours) = (&board.canvas, palette(ui));
    canvas.lettering("Is that your guess?", area(HALF, QUESTION), colours.text);
    for (column, yes, word, fill, action) in [
        (column(0, 2), true, "YES", colours.good, Action::Submit),
        (column(1, 2), false, "NO", colours.bad, Action::EraseAll),
    ] {
        canvas.framed(area(column, ANSWERS), 4.0, fill, fill);
        canvas.lettering(word, area(column, ANSWER_WORDS), colours.on_ink);
        let at_cursor = board.view.cursor == Cursor::Answer(yes);
        if board.cell(ui, area(column, ANSWERS), word, at_cursor) {
            cx.act(action);
        }
    }
    let advice = "Or click a symbol above to change it";
    canvas.text(advice, area(HALF, ADVICE), colours.muted);
}

fn tools(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let view = board.view;
    let mut tool = |index: usize, text: &str, key, action| {
        let place = area(column(index % 2, 2), TOOLS[index / 2]);
        if board.canvas.button(ui, Button::new(text).key(key), place) {
            cx.act(action);
        }
    };
    let listen = view.score.map_or("Replay", |_| "Listen (−2)");
    tool(0, listen, "R", Action::Replay);
    if view.tonic.is_some() {
        tool(1, "Hear the key", "K", Action::ReplayContext);
    }
    match view.possible_secrets {
        Some(count) => tool(2, &format!("{count} possible"), "C", Action::Count),
        None => tool(2, "How many?", "C", Action::Count),
    }
    if view.is_seeking_hint {
        tool(3, "Thinking", "H", Action::Hint);
    } else if view.offers_hint {
        tool(3, "Hint", "H", Action::Hint);
    }
}

/// The end is shown beside the guesses, so that the secret can be compared with them.
fn ending(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>, solution: &Solution) {
    const PANEL: Band = [62.0, 376.0];
    const PEGS: Band = [88.0, 64.0];
    const VERDICT: Band = [174.0, 24.0];
    const NOTE: Band = [216.0, 20.0];
    const REPLAY: Band = [306.0, 40.0];
    const AGAIN: Band = [364.0, 52.0];
    let (canvas, colours) = (&board.canvas, palette(ui));
    let [words, buttons, pegs] = [10.0, 18.0, 48.0].map(|margin| inside(HALF, margin));
    canvas.framed(area(HALF, PANEL), 3.0, colours.accent, colours.panel);
    pieces::pegs(canvas, area(pegs, PEGS), solution.clue);
    canvas.lettering(&solution.verdict, area(words, VERDICT), colours.accent);
    let note = match solution.was_hinted {
        _ if board.view.is_set_work => "That is for your first guess.".to_owned(),
        true => "A hinted game sets no record.".to_owned(),
        false => record_line(cx).unwrap_or_default(),
    };
    canvas.text(&note, area(words, NOTE), colours.good);
    let spoken = format!("{} {note}", solution.verdict);
    canvas.describe(ui, area(HALF, PANEL), &spoken);
    if cx.play.ending().is_some() {
        let replay = Button::new(match solution.replays_first_guess {
            true => "Hear it against your first guess",
            false => "Hear the secret",
        });
        if canvas.button(ui, replay, area(buttons, REPLAY)) || pressed(ui, Key::R) {
            cx.act(Action::Replay);
        }
        again_buttons(ui, cx, canvas.rect(area(buttons, AGAIN)));
    }
}
