//! Hippo Teeth's handheld.

pub(super) mod figures;
mod guide;
pub(super) mod hippo;
mod menu;

use egui::{Color32, Ui, Vec2, vec2};
use game::activity::Activity;
use game::hippo_teeth::{CLOUD_HEIGHTS, Event, HippoTeeth, TEETH, WORMS_PER_BONUS};
use game::input::{Action, Direction};
use game::theory::Mode;
use game::topic::Item;

pub(super) use menu::menu;

use super::frame::{PlayFrame, again_buttons, record_line};
use super::keys::{cell, numbered, read_keys};
use super::notes_of;
use crate::games::context::PlayContext;
use crate::stage::Stage;
use crate::theme::{c64, motion, rgb};
use crate::widgets::{Button, describe};
use figures::INK;
use guide::{SET_WORK, guide};

const SIZE: Vec2 = vec2(788.0, 444.0);
const DISPLAY: [f32; 4] = [134.0, 14.0, hippo::SIZE.x, hippo::SIZE.y];
const CASE: Color32 = rgb(0xffc933);
const CASE_SHADE: Color32 = rgb(0xd6931c);

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    frame: &mut PlayFrame,
    game: &HippoTeeth,
) {
    read_keys(ui, cx, |key| numbered(key).map(Action::Choose));

    let guide = match game.worms_left() {
        Some(_) => &SET_WORK,
        None => guide(game.options().by_ear),
    };
    frame.show(ui, cx, guide, |ui, cx, room| {
        let stage = Stage::fit(ui.painter(), room, SIZE);
        case(&stage);
        let display = stage.inset(DISPLAY);
        scene(ui, &display, game);
        teeth(ui, cx, &display, game);
        readouts(ui, cx, &stage, game);
        buttons(ui, cx, &stage, game);
        if game.is_over() {
            result(ui, cx, &display, game);
        }
    });
}

/// The result shows at once. Its buttons come when the player has stopped spraying.
fn result(ui: &mut Ui, cx: &mut PlayContext<'_>, display: &Stage, game: &HippoTeeth) {
    display.rounded([90.0, 226.0, 340.0, 166.0], 12.0, INK);
    let (verdict, place) = (game.status(), [90.0, 238.0, 340.0, 32.0]);
    display.lettering(verdict, place, c64::YELLOW);
    describe(ui, display.rect(place), verdict);

    let (naming, mode) = (cx.session.settings().naming, mode(game));
    let miss = |(item, count): (Item, u32)| format!("{} ×{count}", item.label_in(naming, mode));
    let misses: Vec<_> = game.misses().map(miss).collect();
    let misses = (!misses.is_empty()).then(|| format!("Missed: {}", misses.join(", ")));
    let lines = misses.into_iter().chain(record_line(cx));
    for (line, top) in lines.zip([278.0, 302.0]) {
        let place = [100.0, top, 320.0, 20.0];
        display.text(&line, place, c64::WHITE);
        describe(ui, display.rect(place), &line);
    }
    if cx.play.ending().is_some() {
        again_buttons(ui, cx, display.rect([108.0, 332.0, 304.0, 46.0]));
    }
}

fn mode(game: &HippoTeeth) -> Mode {
    game.tonic().map_or(Mode::Major, |key| key.mode)
}

fn case(stage: &Stage) {
    stage.rounded([0.0, 6.0, SIZE.x, SIZE.y - 6.0], 46.0, CASE_SHADE);
    stage.rounded([0.0, 0.0, SIZE.x, SIZE.y - 6.0], 46.0, CASE);
    let [left, top, width, height] = DISPLAY;
    stage.rounded(
        [left - 7.0, top - 7.0, width + 14.0, height + 12.0],
        14.0,
        INK,
    );
}

fn scene(ui: &Ui, display: &Stage, game: &HippoTeeth) {
    let beat = if motion(ui.ctx(), 1.0) > 0.0 {
        game.steps() + 2
    } else {
        2
    };
    hippo::scenery(display);
    hippo::head(display, game.face(), beat);
    for column in 0..TEETH {
        hippo::tooth(display, column, game.teeth()[column].rows());
        figures::vet(display, column, game.vet() == column);
        figures::tongue(display, column, false);
        (0..CLOUD_HEIGHTS - 1).for_each(|height| figures::cloud(display, column, height, false));
    }
    if let Some(column) = game.tongue() {
        figures::tongue(display, column, true);
    }
    match game.event() {
        Some(Event::Caught { tooth }) => figures::burst(display, tooth, 240.0, "ZAP!", c64::YELLOW),
        Some(Event::Hurt { tooth }) if game.options().by_ear => {
            figures::burst(display, tooth, 240.0, "OW!", c64::LIGHT_RED);
        }
        Some(Event::Blocked { column }) => {
            figures::burst(display, column, 300.0, "PFFT", c64::WHITE);
        }
        _ => {}
    }
    if let Some(column) = game.worm() {
        figures::worm(display, column, game.teeth()[column].rows(), beat);
    }
    if let Some(cloud) = game.cloud() {
        figures::cloud(display, cloud.column, cloud.height, true);
    }
}

/// Each tooth's name on the lip above it, and its column as something to click.
fn teeth(ui: &mut Ui, cx: &mut PlayContext<'_>, display: &Stage, game: &HippoTeeth) {
    let naming = cx.session.settings().naming;
    let mode = mode(game);
    for (tooth, item) in game.items().into_iter().enumerate() {
        let (x, name) = (hippo::COLUMNS[tooth], item.label_in(naming, mode));
        display.text(&name, [x - 46.0, 118.0, 92.0, 27.0], INK);
        display.text(
            &notes_of(item, game.tonic(), naming),
            [x - 50.0, 398.0, 100.0, 16.0],
            INK,
        );

        let mut label = format!(
            "Tooth {}: {name}, {} rows",
            tooth + 1,
            game.teeth()[tooth].rows()
        );
        for (place, who) in [(game.worm(), ", the worm"), (game.tongue(), ", the tongue")] {
            label.extend((place == Some(tooth)).then_some(who));
        }
        let rect = display.rect([x - 55.0, 110.0, 110.0, 300.0]);
        let at_cursor = game.vet() == tooth && cx.play.is_playing();
        if cx.play.ending().is_none() && cell(ui, rect, &label, at_cursor).clicked() {
            cx.act(Action::Choose(tooth));
        }
    }
    if !game.status().is_empty() && !game.is_over() {
        display.rounded([6.0, 8.0, 122.0, 28.0], 8.0, INK);
        display.text(game.status(), [12.0, 13.0, 110.0, 18.0], c64::WHITE);
    }
}

fn readouts(ui: &mut Ui, cx: &PlayContext<'_>, stage: &Stage, game: &HippoTeeth) {
    let best = cx
        .play
        .record_table()
        .and_then(|table| cx.session.progress.record(&table));
    let to_bonus = WORMS_PER_BONUS - game.worms_caught() % WORMS_PER_BONUS;
    let bonus = match game.is_bonus() {
        true => ("Bonus!", format!("{} s", game.bonus_seconds())),
        false => ("Bonus in", to_bonus.to_string()),
    };
    let key = game
        .tonic()
        .map(|key| ("Key", cx.session.settings().naming.key(key)));
    let best = best.unwrap_or(0).max(game.score());
    let facts = match game.worms_left() {
        Some(left) => [Some(("Worms left", left.to_string())), None, key, None],
        None => [
            Some(("Score", game.score().to_string())),
            Some(("High score", best.to_string())),
            Some(bonus),
            key,
        ],
    };
    let places = [(16.0, 30.0), (16.0, 104.0), (672.0, 30.0), (672.0, 104.0)];
    for (fact, (left, top)) in facts.into_iter().zip(places) {
        let Some((name, value)) = fact else { continue };
        stage.text(name, [left, top, 100.0, 17.0], INK);
        stage.rounded([left, top + 19.0, 100.0, 44.0], 8.0, INK);
        stage.rounded([left + 3.0, top + 22.0, 94.0, 38.0], 5.0, rgb(0xc5e3c8));
        match name {
            "Key" => stage.text(&value, [left + 7.0, top + 30.0, 86.0, 22.0], INK),
            _ => stage.lettering(&value, [left + 6.0, top + 29.0, 88.0, 24.0], INK),
        }
        describe(
            ui,
            stage.rect([left, top, 100.0, 63.0]),
            &format!("{name}: {value}"),
        );
    }
}

fn buttons(ui: &mut Ui, cx: &mut PlayContext<'_>, stage: &Stage, game: &HippoTeeth) {
    for (name, sign, input, centre, radius, fill) in [
        (
            "Left",
            "◀",
            Action::Move(Direction::Left),
            [36.0, 340.0],
            26.0,
            c64::BLUE,
        ),
        (
            "Right",
            "▶",
            Action::Move(Direction::Right),
            [94.0, 340.0],
            26.0,
            c64::BLUE,
        ),
        (
            "Spray",
            "Spray",
            Action::Confirm,
            [724.0, 340.0],
            44.0,
            rgb(0xcc2b2b),
        ),
    ] {
        let [x, y] = centre;
        let response = cell(
            ui,
            stage.rect([x - radius, y - radius, 2.0 * radius, 2.0 * radius]),
            name,
            false,
        );
        let y = y + if response.is_pointer_button_down_on() {
            4.0
        } else {
            0.0
        };
        stage.disc([x, centre[1] + 4.0], radius + 2.0, INK);
        stage.disc([x, y], radius, fill);
        stage.text(
            sign,
            [x - radius + 6.0, y - 13.0, 2.0 * radius - 12.0, 26.0],
            c64::WHITE,
        );
        if response.clicked() {
            cx.act(input);
        }
    }
    if game.options().by_ear {
        let key = game
            .tonic()
            .map(|_| ("The key", "K", Action::ReplayContext, 672.0));
        for (text, key, input, left) in
            key.into_iter()
                .chain([("Replay", "R", Action::Replay, 16.0)])
        {
            if Button::new(text)
                .key(key)
                .show_at(ui, stage.rect([left, 214.0, 100.0, 38.0]))
                .clicked()
            {
                cx.act(input);
            }
        }
    } else {
        for (left, slit) in [30.0, 686.0]
            .into_iter()
            .flat_map(|left| (0..5).map(move |it| (left, it)))
        {
            stage.rounded(
                [left, 200.0 + 13.0 * slit as f32, 72.0, 5.0],
                2.5,
                CASE_SHADE,
            );
        }
    }
}
