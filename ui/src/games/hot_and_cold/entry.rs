//! Where a guess is built, and the end is shown.

use egui::{Key, Ui};
use game::hot_and_cold::{Cursor, SLOTS, Solution, TURNS};
use game::input::Action;
use game::sung_answer::how_to_sing;

use super::board::Board;
use super::pieces;
use crate::canvas::{area, bands, inside, nth_band, share, stack};
use crate::games::context::PlayContext;
use crate::games::frame::{again_buttons, record_line};
use crate::games::voice;
use crate::handheld::{TARGET_PX, is_touch};
use crate::navigation::pressed;
use crate::theme::{c64, palette};
use crate::widgets::Button;

pub(super) fn show(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (layout, view) = (&board.layout, board.view);
    facts(ui, board);
    if let Some(solution) = &view.solution {
        return ending(ui, cx, board, solution);
    }
    for (slot, symbol) in view.draft.into_iter().enumerate() {
        let place = area(layout.column(slot, SLOTS), layout.draft);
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
    let [across, down] = bands(board.layout.facts);
    let [upper, lower] = [[0.115, 0.405], [0.442, 0.866]].map(|it| share(down, it));
    for (index, (name, value)) in facts.iter().enumerate() {
        let column = nth_band(across, index, facts.len(), board.layout.gap);
        canvas.framed(area(column, down), 2.0, colours.outline, colours.panel);
        canvas.legible(name, area(column, upper), colours.muted);
        canvas.legible(
            value,
            area(share(column, [0.05, 0.95]), lower),
            colours.text,
        );
        canvas.describe(ui, area(column, down), &format!("{name}: {value}"));
    }
}

fn symbols(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (canvas, view, muted) = (&board.canvas, board.view, palette(ui).muted);
    let sung = voice::view(cx.session);
    let heard = sung.as_ref().and_then(|it| it.words(cx.naming));
    let prompt = match view.mark {
        _ if let Some(heard) = &heard => heard,
        _ if view.tonic_is_next => "The secret starts on I",
        _ if sung.is_some() => how_to_sing(view.symbols[0].item),
        Some(_) => "Now find the rest, for practice",
        None if view.division.is_some() => "Pick a beat",
        None => "Pick a symbol",
    };
    let layout = &board.layout;
    match sung {
        Some(_) => canvas.label(ui, prompt, area(layout.entry, layout.prompt), muted),
        None => canvas.legible(prompt, area(layout.entry, layout.prompt), muted),
    }
    for (index, symbol) in view.symbols.iter().enumerate() {
        let [left, top, width, height] = layout.symbol(index, view.symbols.len());
        let tile @ [.., height] = [left, top, width, height - layout.notes_height];
        board.symbol(tile, index);
        if !is_touch(ui) {
            let corner = [left + 3.0, top + 3.0, 14.0, 15.0];
            canvas.text(&symbol.digit.to_string(), corner, c64::BLACK);
        }
        let notes = board.names.notes(symbol.item);
        if let Some(notes) = notes.filter(|_| layout.notes_height > 0.0) {
            let under = share([top + height, layout.notes_height], [0.21, 1.0]);
            canvas.legible(&notes, area([left, width], under), muted);
        }
        let label = format!("Symbol {}: {}", symbol.digit, board.spoken(index));
        if board.cell(ui, tile, &label, view.cursor == Cursor::Symbol(index)) {
            cx.act(Action::Choose(index));
        }
    }
}

fn yes_or_no(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let (canvas, layout, colours) = (&board.canvas, &board.layout, palette(ui));
    let (question, answers, advice) = match layout.pad {
        _ if layout.is_desk => ([168.0, 16.0], [204.0, 76.0], Some([296.0, 16.0])),
        [top, height] if height >= 80.0 => (
            layout.prompt,
            [top, height - 22.0],
            Some([top + height - 17.0, 15.0]),
        ),
        pad => (layout.prompt, pad, None),
    };
    canvas.lettering(
        "Is that your guess?",
        area(layout.entry, question),
        colours.text,
    );
    for (column, yes, word, fill, action) in [
        (0, true, "YES", colours.good, Action::Submit),
        (1, false, "NO", colours.bad, Action::EraseAll),
    ] {
        let column = layout.column(column, 2);
        let words = inside(answers, (answers[1] - 32.0) / 2.0);
        canvas.framed(area(column, answers), 4.0, fill, fill);
        canvas.lettering(word, area(column, words), colours.on_ink);
        let at_cursor = board.view.cursor == Cursor::Answer(yes);
        if board.cell(ui, area(column, answers), word, at_cursor) {
            cx.act(action);
        }
    }
    if let Some(row) = advice {
        let advice = match is_touch(ui) {
            true => "Or tap a symbol above to change it",
            false => "Or click a symbol above to change it",
        };
        canvas.legible(advice, area(layout.entry, row), colours.muted);
    }
}

fn tools(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>) {
    let view = board.view;
    let listen = view.score.map_or("Replay", |_| "Listen (−2)");
    let count = view
        .possible_secrets
        .map(|count| format!("{count} possible"));
    let hint = if view.is_seeking_hint {
        "Thinking"
    } else {
        "Hint"
    };
    let tools = [
        (listen, "R", Action::Replay),
        ("Hear the key", "K", Action::ReplayContext),
        (count.as_deref().unwrap_or("How many?"), "C", Action::Count),
        (hint, "H", Action::Hint),
    ];
    let has_hint = view.is_seeking_hint || view.offers_hint;
    let offered = [true, view.tonic.is_some(), true, has_hint];
    for (index, (text, key, action)) in tools.into_iter().enumerate() {
        let (button, place) = (
            Button::new(text).key(key),
            board.layout.tool(index, offered),
        );
        if offered[index] && board.canvas.button(ui, button, place) {
            cx.act(action);
        }
    }
}

/// The end is shown beside the guesses, so that the secret can be compared with them.
fn ending(ui: &mut Ui, cx: &mut PlayContext<'_>, board: &Board<'_>, solution: &Solution) {
    let (canvas, layout, colours) = (&board.canvas, &board.layout, palette(ui));
    let down = [layout.draft[0], canvas.height() - layout.draft[0]];
    let [pegs_row, verdict_row, note_row, replay_row, again_row] = match layout.is_desk {
        true => [
            [88.0, 64.0],
            [174.0, 24.0],
            [216.0, 20.0],
            [306.0, 40.0],
            [364.0, 52.0],
        ],
        false => {
            let heights = [
                [16.0, 64.0],
                [16.0, 24.0],
                [12.0, 20.0],
                [TARGET_PX, 48.0],
                [TARGET_PX, 56.0],
            ];
            stack(inside(down, 0.05 * down[1]), heights, 4.0)
        }
    };
    let panel = area(layout.entry, down);
    let [words, buttons, pegs] = [10.0, 18.0, 48.0].map(|margin| inside(layout.entry, margin));
    canvas.framed(panel, 3.0, colours.accent, colours.panel);
    pieces::pegs(canvas, area(pegs, pegs_row), solution.clue);
    canvas.lettering(&solution.verdict, area(words, verdict_row), colours.accent);
    let note = match solution.was_hinted {
        _ if board.view.is_set_work => "That is for your first guess.".to_owned(),
        true => "A hinted game sets no record.".to_owned(),
        false => record_line(cx).unwrap_or_default(),
    };
    canvas.legible(&note, area(words, note_row), colours.good);
    let spoken = format!("{} {note}", solution.verdict);
    canvas.describe(ui, panel, &spoken);
    if cx.play.ending().is_some() {
        let replay = Button::new(match solution.replays_first_guess {
            true => "Hear it against your first guess",
            false => "Hear the secret",
        });
        if canvas.button(ui, replay, area(buttons, replay_row)) || pressed(ui, Key::R) {
            cx.act(Action::Replay);
        }
        again_buttons(ui, cx, canvas.rect(area(buttons, again_row)));
    }
}
