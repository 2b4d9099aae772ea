//! The right half of the board, where a guess is built.

use egui::{Key, Response, Ui};
use game::activity::Activity;
use game::hot_and_cold::{Cursor, HotAndCold, SLOTS, TURNS};
use game::input::Action;

use super::{Symbols, pieces, ring};
use crate::games::context::PlayContext;
use crate::games::frame::{again_buttons, record_line};
use crate::games::keys::cell;
use crate::games::notes_of;
use crate::navigation::pressed;
use crate::pixels::framed;
use crate::stage::Stage;
use crate::theme::{c64, palette};
use crate::widgets::{Button, describe};

const LEFT: f32 = 452.0;
const WIDTH: f32 = 336.0;

/// One of `count` boxes side by side.
fn across(index: usize, count: usize, top: f32, height: f32) -> [f32; 4] {
    let stride = (WIDTH + 8.0) / count as f32;
    [LEFT + stride * index as f32, top, stride - 8.0, height]
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    stage: &Stage,
    game: &HotAndCold,
    symbols: &Symbols,
) {
    status(ui, cx, stage, game);
    if game.is_over() {
        return ending(ui, cx, stage, game);
    }
    let mut inputs = Vec::new();
    for slot in 0..SLOTS {
        let area = across(slot, SLOTS, 62.0, 70.0);
        let holds = match game.draft()[slot] {
            Some(symbol) => {
                symbols.paint(stage, area, symbol);
                symbols.spoken(symbol)
            }
            None => {
                pieces::blank(
                    ui.painter(),
                    stage.rect(area),
                    "",
                    game.next_slot() == Some(slot),
                );
                "empty".to_owned()
            }
        };
        let label = format!("Slot {}: {holds}", slot + 1);
        let clicked = spot(ui, stage, area, &label, game.cursor() == Cursor::Slot(slot)).clicked();
        inputs.extend(clicked.then_some(Action::EraseAt(slot)));
    }
    inputs.extend(match game.guess() {
        Some(_) => yes_or_no(ui, stage, game),
        None => palette_of_symbols(ui, cx, stage, game, symbols),
    });
    inputs.extend(tools(ui, stage, game));
    inputs.into_iter().for_each(|input| cx.act(input));
}

fn spot(ui: &mut Ui, stage: &Stage, area: [f32; 4], label: &str, at_cursor: bool) -> Response {
    let response = cell(ui, stage.rect(area), label, at_cursor);
    if at_cursor || response.hovered() {
        ring(ui, response.rect);
    }
    response
}

fn is_scored(game: &HotAndCold) -> bool {
    game.options().by_ear && !game.is_set_work()
}

fn status(ui: &mut Ui, cx: &PlayContext<'_>, stage: &Stage, game: &HotAndCold) {
    let colours = palette(ui.ctx());
    let turn = (game.rows().len() + usize::from(!game.is_over())).min(TURNS);
    let mut facts = vec![match game.set_work_mark() {
        Some(mark) => ("Your mark", format!("{mark} of {SLOTS}")),
        None if game.is_set_work() => ("Your mark", format!("? of {SLOTS}")),
        None => ("Turn", format!("{turn} of {TURNS}")),
    }];
    facts.extend(
        game.tonic()
            .map(|key| ("Key", cx.session.settings().naming.key(key))),
    );
    facts.extend(is_scored(game).then(|| ("Score", game.score().to_string())));
    for (index, (name, value)) in facts.iter().enumerate() {
        let [left, top, width, height] = across(index, facts.len(), 0.0, 52.0);
        let rect = stage.rect([left, top, width, height]);
        framed(ui.painter(), rect, 2.0, colours.outline, colours.panel);
        stage.text(name, [left, 6.0, width, 15.0], colours.muted);
        stage.text(value, [left + 6.0, 23.0, width - 12.0, 22.0], colours.text);
        describe(ui, rect, &format!("{name}: {value}"));
    }
}

fn palette_of_symbols(
    ui: &mut Ui,
    cx: &PlayContext<'_>,
    stage: &Stage,
    game: &HotAndCold,
    symbols: &Symbols,
) -> Option<Action> {
    let (colours, mut chosen) = (palette(ui.ctx()), None);
    let first = game.starts_on_tonic() && game.next_slot() == Some(0);
    let prompt = if first {
        "The secret starts on I"
    } else if game.set_work_mark().is_some() {
        "Now find the rest, for practice"
    } else {
        "Pick a symbol"
    };
    stage.text(prompt, [LEFT, 141.0, WIDTH, 18.0], colours.muted);
    let columns = if game.items().len() == 4 { 2 } else { 3 };
    for (symbol, &item) in game.items().iter().enumerate() {
        let top = 166.0 + 92.0 * (symbol / columns) as f32;
        let [left, _, width, _] = across(symbol % columns, columns, top, 0.0);
        let area = [left, top, width, 68.0];
        symbols.paint(stage, area, symbol);
        stage.text(
            &symbols.number(symbol).to_string(),
            [left + 3.0, top + 3.0, 14.0, 15.0],
            c64::BLACK,
        );
        let notes = notes_of(item, game.tonic(), cx.session.settings().naming);
        stage.text(&notes, [left, top + 72.0, width, 15.0], colours.muted);
        let label = format!(
            "Symbol {}: {}",
            symbols.number(symbol),
            symbols.spoken(symbol)
        );
        if spot(
            ui,
            stage,
            area,
            &label,
            game.cursor() == Cursor::Symbol(symbol),
        )
        .clicked()
        {
            chosen = Some(Action::Choose(symbol));
        }
    }
    chosen
}

fn yes_or_no(ui: &mut Ui, stage: &Stage, game: &HotAndCold) -> Option<Action> {
    let (colours, mut chosen) = (palette(ui.ctx()), None);
    stage.lettering(
        "Is that your guess?",
        [LEFT, 168.0, WIDTH, 16.0],
        colours.text,
    );
    for (index, (yes, word, fill)) in [(true, "YES", colours.good), (false, "NO", colours.bad)]
        .into_iter()
        .enumerate()
    {
        let area = across(index, 2, 204.0, 76.0);
        framed(ui.painter(), stage.rect(area), 4.0, fill, fill);
        stage.lettering(word, [area[0], 226.0, area[2], 32.0], colours.on_ink);
        if spot(ui, stage, area, word, game.cursor() == Cursor::Answer(yes)).clicked() {
            chosen = Some(if yes {
                Action::Submit
            } else {
                Action::EraseAll
            });
        }
    }
    stage.text(
        "Or click a symbol above to change it",
        [LEFT, 296.0, WIDTH, 16.0],
        colours.muted,
    );
    chosen
}

fn tools(ui: &mut Ui, stage: &Stage, game: &HotAndCold) -> Option<Action> {
    let count = game
        .possible_secrets()
        .map(|count| format!("{count} possible"));
    let hint = if game.is_running() {
        "Thinking"
    } else {
        "Hint"
    };
    let listen = if is_scored(game) {
        "Listen (−2)"
    } else {
        "Replay"
    };
    let mut chosen = None;
    for (index, (text, key, input)) in [
        (listen, "R", Action::Replay),
        ("Hear the key", "K", Action::ReplayContext),
        (count.as_deref().unwrap_or("How many?"), "C", Action::Count),
        (hint, "H", Action::Hint),
    ]
    .into_iter()
    .enumerate()
    {
        let rect = stage.rect(across(
            index % 2,
            2,
            358.0 + 42.0 * (index / 2) as f32,
            36.0,
        ));
        let has_use = match input {
            Action::ReplayContext => game.tonic().is_some(),
            Action::Hint => !game.is_being_marked(),
            _ => true,
        };
        let button = |ui: &mut Ui| Button::new(text).key(key).show_at(ui, rect).clicked();
        if has_use && button(ui) {
            chosen = Some(input);
        }
    }
    chosen
}

/// The end is shown beside the board, so that the secret can be compared with the guesses.
fn ending(ui: &mut Ui, cx: &mut PlayContext<'_>, stage: &Stage, game: &HotAndCold) {
    let (colours, area) = (palette(ui.ctx()), stage.rect([LEFT, 62.0, WIDTH, 376.0]));
    framed(ui.painter(), area, 3.0, colours.accent, colours.panel);
    let row = match game.is_set_work() {
        true => game.rows().first(),
        false => game.rows().last(),
    };
    let (hot, warm) = row.map_or((0, 0), |row| (row.mark.hot, row.mark.warm));
    pieces::pegs(stage, [LEFT + 48.0, 88.0, WIDTH - 96.0, 64.0], hot, warm);
    stage.lettering(
        &game.verdict(),
        [LEFT + 10.0, 174.0, WIDTH - 20.0, 24.0],
        colours.accent,
    );
    let note = match game.is_hinted() {
        _ if game.is_set_work() => "That is for your first guess.".to_owned(),
        true => "A hinted game sets no record.".to_owned(),
        false => record_line(cx).unwrap_or_default(),
    };
    stage.text(
        &note,
        [LEFT + 10.0, 216.0, WIDTH - 20.0, 20.0],
        colours.good,
    );
    describe(ui, area, &format!("{} {note}", game.verdict()));
    if cx.play.ending().is_some() {
        let against = game.options().by_ear && game.rows().len() > 1;
        let text = if against {
            "Hear it against your first guess"
        } else {
            "Hear the secret"
        };
        let rect = stage.rect([LEFT + 18.0, 306.0, WIDTH - 36.0, 40.0]);
        let replay = Button::new(text).show_at(ui, rect).clicked();
        if replay || pressed(ui.ctx(), Key::R) {
            cx.act(Action::Replay);
        }
        again_buttons(ui, cx, stage.rect([LEFT + 18.0, 364.0, WIDTH - 36.0, 52.0]));
    }
}
