//! Hot and Cold's board of guesses, and its menu.

mod desk;
pub(super) mod pieces;

use app::Session;
use egui::{Key, Rect, StrokeKind, Ui, Vec2, vec2};
use game::hot_and_cold::{Code, Cursor, HotAndCold, Level, SLOTS, Sign, TURNS};
use game::input::Action;
use game::theory::{Mode, Naming};
use game::topic::Topic;

use super::HOT_AND_COLD;
use super::frame::{Guide, PlayFrame};
use super::keys::{cell, read_keys};
use super::menu::{Menu, cycle, how_to_play};
use crate::games::context::PlayContext;
use crate::pixels::framed;
use crate::stage::Stage;
use crate::theme::{c64, palette};
use crate::widgets::describe;

const SIZE: Vec2 = vec2(788.0, 438.0);
const ROW_HEIGHT: f32 = 37.5;
const FIRST_ROW: f32 = 54.0;

const CLASSIC: Guide<'_> = Guide {
    title: HOT_AND_COLD.name,
    lines: [
        "Guess the four hidden symbols. They may repeat.",
        "H is hot: a right symbol in the right place.",
        "W is warm: a right symbol in the wrong place.",
    ],
    keyboard: "Type a symbol or its number, or use the arrows and Return; up leads to your guess \
        and earlier rows. Backspace erases, Y and N answer, R replays, K plays the key, C counts, \
        H hints, P pauses.",
    gamepad: "Move with the pad or stick and press fire; up leads to your guess and earlier rows. \
        Start pauses.",
    midi: "Play a symbol's chord, in any octave or inversion.",
};

const BY_EAR: Guide<'_> = Guide {
    lines: [
        "Listen to the secret: four sounds in a row.",
        "Enter what you heard. Another listen costs 2 points.",
        "H: right, and in its place. W: right, but in the wrong place.",
    ],
    ..CLASSIC
};

const SET_WORK: Guide<'_> = Guide {
    lines: [
        BY_EAR.lines[0],
        "Only your first guess counts: a mark for each H.",
        BY_EAR.lines[2],
    ],
    ..CLASSIC
};

fn guide(by_ear: bool) -> &'static Guide<'static> {
    if by_ear { &BY_EAR } else { &CLASSIC }
}

pub(super) fn menu(ui: &mut Ui, session: &mut Session, menu: &mut Menu) {
    let options = session.settings().games.hot_and_cold;
    let about = match options.by_ear {
        false => {
            "Find four hidden symbols in ten turns. Each symbol is a chord, so every guess \
            plays as a progression."
        }
        true => {
            "A cadence sets the key, then the secret is played. Enter what you heard. The \
            fewer turns and listens you need, the more you score."
        }
    };
    menu.show(
        ui,
        session,
        &HOT_AND_COLD,
        (about, options.record_table()),
        |ui, session, menu| {
            session.change_settings(|settings| {
                let options = &mut settings.games.hot_and_cold;
                cycle(
                    ui,
                    "Game",
                    Some(Key::F3),
                    &mut options.by_ear,
                    &[(false, "Classic"), (true, "By ear")],
                );
                let levels = [
                    (Level::ThreeChords, "I IV V"),
                    (Level::FourChords, "I IV V vi"),
                    (Level::SixChords, "All six"),
                ];
                if options.by_ear && options.subject.is_none() {
                    cycle(ui, "Chords", Some(Key::F5), &mut options.level, &levels);
                }
                menu.subject(ui, &mut options.subject, Topic::is_single_step);
            });
            how_to_play(ui, guide(options.by_ear).lines);
        },
    );
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    frame: &mut PlayFrame,
    game: &HotAndCold,
) {
    read_keys(ui, cx, |key| match key {
        'Y' => Some(Action::Submit),
        'N' => Some(Action::EraseAll),
        _ => game.typed(key).map(Action::Choose),
    });

    let guide = match game.is_set_work() {
        true => &SET_WORK,
        false => guide(game.options().by_ear),
    };
    frame.show(ui, cx, guide, |ui, cx, room| {
        let stage = Stage::fit(ui.painter(), room, SIZE);
        let symbols = Symbols::of(game, cx.session.settings().naming);
        rows(ui, cx, &stage, game, &symbols);
        desk::show(ui, cx, &stage, game, &symbols);
    });
}

/// What the symbols sound as, in the player's words.
struct Symbols(Vec<(Sign, String)>);

impl Symbols {
    fn of(game: &HotAndCold, naming: Naming) -> Self {
        let mode = game.tonic().map_or(Mode::Major, |key| key.mode);
        let labels = game.items().iter().map(|it| it.label_in(naming, mode));
        Self(game.signs().into_iter().zip(labels).collect())
    }

    fn paint(&self, stage: &Stage, area: [f32; 4], symbol: usize) {
        let (sign, label) = &self.0[symbol];
        pieces::tile(&stage.painter, stage.rect(area), sign.symbol, Some(label));
    }

    fn number(&self, symbol: usize) -> usize {
        self.0[symbol].0.number
    }

    fn spoken(&self, symbol: usize) -> String {
        let (sign, label) = &self.0[symbol];
        format!("{} {label}", pieces::NAMES[sign.symbol])
    }

    fn spoken_code(&self, code: Code) -> String {
        code.map(|symbol| self.spoken(symbol)).join(", ")
    }
}

fn ring(ui: &Ui, rect: Rect) {
    let stroke = (3.0, palette(ui.ctx()).accent);
    ui.painter()
        .rect_stroke(rect.expand(1.0), 3.0, stroke, StrokeKind::Outside);
}

fn rows(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    stage: &Stage,
    game: &HotAndCold,
    symbols: &Symbols,
) {
    let colours = palette(ui.ctx());
    framed(
        ui.painter(),
        stage.rect([0.0, 0.0, 440.0, SIZE.y]),
        3.0,
        colours.outline,
        colours.panel,
    );
    let lit = cx
        .session
        .sound
        .listening()
        .step
        .and_then(|step| game.lit(step));
    let place = |row: Option<usize>, slot: usize| {
        let top = row.map_or(10.0, |row| FIRST_ROW + ROW_HEIGHT * row as f32);
        let hop = if lit == Some((row, slot)) { 4.0 } else { 0.0 };
        [38.0 + 64.0 * slot as f32, top - hop, 61.0, 34.0]
    };

    for slot in 0..SLOTS {
        match game.secret() {
            Some(secret) => symbols.paint(stage, place(None, slot), secret[slot]),
            None => pieces::blank(
                ui.painter(),
                stage.rect(place(None, slot)),
                "?",
                lit == Some((None, slot)),
            ),
        }
    }
    if let Some(secret) = game.secret() {
        let words = format!("The secret was {}", symbols.spoken_code(secret));
        describe(ui, stage.rect([38.0, 10.0, 253.0, 34.0]), &words);
    }
    stage.lettering("H", [296.0, 19.0, 26.0, 16.0], colours.bad);
    stage.lettering("W", [322.0, 19.0, 26.0, 16.0], colours.accent);
    stage.sprite(pieces::FLAME, [360.0, 15.0, 24.0, 24.0], c64::WHITE);
    stage.sprite(pieces::STEAM, [392.0, 15.0, 24.0, 24.0], c64::WHITE);
    stage.rounded([8.0, 48.0, 424.0, 2.0], 0.0, colours.outline);

    for turn in 0..TURNS {
        let top = FIRST_ROW + ROW_HEIGHT * turn as f32;
        let is_next = turn == game.rows().len() && game.secret().is_none();
        let ink = if is_next {
            colours.accent
        } else {
            colours.muted
        };
        stage.lettering(&(turn + 1).to_string(), [4.0, top + 9.0, 33.0, 16.0], ink);
        let Some(row) = game.rows().get(turn) else {
            for slot in 0..SLOTS {
                match game.draft()[slot].filter(|_| is_next) {
                    Some(symbol) => symbols.paint(stage, place(Some(turn), slot), symbol),
                    None => stage.rounded(place(Some(turn), slot), 3.0, colours.well),
                }
            }
            continue;
        };
        for (slot, &symbol) in row.guess.iter().enumerate() {
            symbols.paint(stage, place(Some(turn), slot), symbol);
        }
        let (hot, warm) = (row.mark.hot, row.mark.warm);
        stage.lettering(
            &hot.to_string(),
            [296.0, top + 9.0, 26.0, 16.0],
            colours.bad,
        );
        stage.lettering(
            &warm.to_string(),
            [322.0, top + 9.0, 26.0, 16.0],
            colours.accent,
        );
        stage.rounded([350.0, top + 3.0, 82.0, 28.0], 4.0, c64::BLACK);
        pieces::pegs(stage, [353.0, top + 5.0, 76.0, 24.0], hot, warm);

        let rect = stage.rect([6.0, top - 1.0, 428.0, 36.0]);
        let guess = symbols.spoken_code(row.guess);
        let label = format!("Row {}: {guess}. {hot} hot, {warm} warm", turn + 1);
        let at_cursor = game.cursor() == Cursor::Row(turn) && cx.play.is_playing();
        let response = cell(ui, rect, &label, at_cursor);
        if at_cursor || response.hovered() {
            ring(ui, rect);
        }
        if response.clicked() {
            cx.act(Action::ReplayPart(turn));
        }
    }
}
