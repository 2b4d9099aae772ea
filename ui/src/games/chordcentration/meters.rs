//! The two players and their meters, which stand on the ends of a balance.

use egui::{Align2, Color32, Id, Rect, Shape, Ui, pos2, vec2};
use game::activity::Activity;
use game::chordcentration::{Chordcentration, Opponent, Seat};

use crate::pixels::{Pixels, Sprite, framed, lettering, part, sprite};
use crate::theme::{c64, motion, palette};
use crate::widgets::describe;

#[rustfmt::skip]
const LISTENER: &Sprite = &[
    "...######...",
    "..#nnnnnn#..",
    ".#nnnnnnnn#.",
    ".#nRRnnRRn#.",
    "##RRRRRRRR##",
    "##RkRRRRkR##",
    "##RkRRRRkR##",
    "##RRRRRRRR##",
    "..RRkRRkRR..",
    "..RRRkkRRR..",
    "...RRRRRR...",
    ".##########.",
];

#[rustfmt::skip]
const ROBOT: &Sprite = &[
    ".....rr.....",
    ".....ee.....",
    ".EEEEEEEEEE.",
    ".EkkkkkkkkE.",
    "eEkcckkcckEe",
    "eEkcckkcckEe",
    "eEkkkkkkkkEe",
    ".EkckkkkckE.",
    ".EkkcccckkE.",
    ".EEEEEEEEEE.",
    "....eeee....",
    ".##########.",
];

/// How far an end of the beam can sink.
const TRAVEL: f32 = 10.0;
/// The height below the board that the beam and its pivot need.
pub(super) const BEAM_ROOM: f32 = 30.0;

/// Draws a player in each of the two `sides`, and the beam between their feet.
pub(super) fn show(ui: &mut Ui, game: &Chordcentration, sides: [Rect; 2]) {
    if game.options().opponent == Opponent::Nobody {
        player(ui, game, Seat::Left, sides[0]);
        return turns(ui, game, sides[1]);
    }
    let meter = |seat| f32::from(game.balance().meter(seat));
    let lead = ((meter(Seat::Left) - meter(Seat::Right)) / 4.0).clamp(-1.0, 1.0);
    let seconds = motion(ui.ctx(), 0.4);
    // The higher meter rides up, as its score has.
    let rise = TRAVEL
        * ui.ctx()
            .animate_value_with_time(Id::unique("balance"), lead, seconds);
    let level = sides[0].bottom() - BEAM_ROOM / 2.0 - 2.0;
    let ends = [
        pos2(sides[0].center().x, level - rise),
        pos2(sides[1].center().x, level + rise),
    ];

    let (pivot, foot) = (ends[0].lerp(ends[1], 0.5), sides[0].bottom() + 6.0);
    let stand = vec![
        pivot,
        pos2(pivot.x + 24.0, foot),
        pos2(pivot.x - 24.0, foot),
    ];
    ui.painter()
        .add(Shape::convex_polygon(stand, c64::GREY, (2.0, c64::BLACK)));
    ui.painter().line_segment(ends, (9.0, c64::BLACK));
    ui.painter().line_segment(ends, (5.0, c64::ORANGE));
    for joint in [ends[0], pivot, ends[1]] {
        ui.painter()
            .circle(joint, 6.0, c64::YELLOW, (2.0, c64::BLACK));
    }
    for ((seat, side), end) in [Seat::Left, Seat::Right].into_iter().zip(sides).zip(ends) {
        let column = side
            .with_min_y(side.top() + TRAVEL + end.y - level)
            .with_max_y(end.y - 5.0);
        player(ui, game, seat, column);
    }
}

fn player(ui: &mut Ui, game: &Chordcentration, seat: Seat, column: Rect) {
    let (painter, colours) = (ui.painter().clone(), palette(ui.ctx()));
    let (picture, tint) = match (seat, game.options().opponent) {
        (Seat::Left, _) => (LISTENER, c64::YELLOW),
        (_, Opponent::Computer) => (ROBOT, c64::WHITE),
        _ => (LISTENER, c64::BLUE),
    };
    let is_up = game.up() == seat && !game.is_over();
    let badge = part(column, [0.0, 1.0], [0.0, 0.31]);
    framed(
        &painter,
        badge,
        3.0,
        if is_up {
            colours.accent
        } else {
            colours.outline
        },
        colours.panel,
    );
    sprite(
        &painter,
        picture,
        part(badge, [0.1, 0.9], [0.06, 0.6]),
        tint,
    );
    let name = part(badge, [0.06, 0.94], [0.62, 0.76]);
    crate::pixels::fitted(
        &painter,
        game.player(seat),
        name,
        Align2::CENTER_CENTER,
        colours.text,
    );
    if is_up {
        let flag = part(badge, [0.0, 1.0], [0.79, 1.0]);
        framed(&painter, flag, 3.0, colours.accent, colours.accent);
        let dots = (ui.input(|input| input.time) * f64::from(motion(ui.ctx(), 4.0))) as usize % 4;
        let words = match (game.computer_is_thinking(), game.computer_is_up()) {
            (true, _) => &"Hmm..."[..6 - (4 - dots) % 4],
            (_, true) => "My go",
            _ => "Your go",
        };
        let place = part(flag, [0.04, 0.96], [0.17, 0.83]);
        lettering(
            &painter,
            words,
            place,
            Align2::CENTER_CENTER,
            colours.on_ink,
        );
    }

    let (score, pairs) = (game.balance().meter(seat), game.cards().len() / 2);
    let number = part(column, [0.0, 1.0], [0.33, 0.42]);
    lettering(
        &painter,
        &score.to_string(),
        number,
        Align2::CENTER_CENTER,
        colours.text,
    );
    tube(
        ui,
        part(column, [0.24, 0.76], [0.44, 0.985]),
        score.into(),
        pairs,
        tint,
    );
    framed(
        &painter,
        part(column, [0.08, 0.92], [0.975, 1.0]),
        2.0,
        c64::BLACK,
        c64::ORANGE,
    );
    let up = if is_up { ", is up" } else { "" };
    describe(
        ui,
        column,
        &format!("{}, meter {score}{up}", game.player(seat)),
    );
}

fn tube(ui: &Ui, rect: Rect, lit: usize, notches: usize, tint: Color32) {
    framed(ui.painter(), rect, 3.0, c64::LIGHT_BLUE, c64::BLACK);
    let (mut pixels, inside) = (Pixels::new(ui.painter()), rect.shrink(5.0));
    for notch in 0..notches {
        let span = [notch + 1, notch].map(|edge| 1.0 - edge as f32 / notches as f32);
        let place = part(inside, [0.0, 1.0], span).shrink2(vec2(1.0, 1.5));
        if notch < lit {
            pixels.rect(place, tint);
        } else {
            pixels.rect(part(place, [0.35, 0.65], [0.4, 0.6]), c64::DARK_GREY);
        }
    }
    pixels.paint(ui.painter());
}

fn turns(ui: &mut Ui, game: &Chordcentration, side: Rect) {
    let (colours, badge) = (palette(ui.ctx()), part(side, [0.0, 1.0], [0.0, 0.31]));
    framed(ui.painter(), badge, 3.0, colours.outline, colours.panel);
    let count = game.turns();
    let (title, shown, spoken) = match game.turn_limit() {
        Some(limit) => {
            let left = limit.saturating_sub(count);
            (
                "Turns left",
                left.to_string(),
                format!("Turns left: {left}"),
            )
        }
        None => ("Turns", count.to_string(), format!("{count} turns so far")),
    };
    for (text, span, ink) in [
        (title, [0.14, 0.3], colours.text),
        (&shown, [0.44, 0.8], colours.accent),
    ] {
        lettering(
            ui.painter(),
            text,
            part(badge, [0.08, 0.92], span),
            Align2::CENTER_CENTER,
            ink,
        );
    }
    describe(ui, badge, &spoken);
}
