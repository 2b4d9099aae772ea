//! The two players and their meters, which stand on the ends of a balance.

use egui::{Color32, Id, Rect, Shape, Ui, pos2, vec2};
use game::chordcentration::View;

use crate::pixels::{CENTRE, Pixels, Sprite, WHOLE, fitted, framed, lettering, part, sprite};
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
const TRAVEL_PX: f32 = 10.0;
/// The height below the board that the beam and its pivot need.
pub(super) const BEAM_ROOM_PX: f32 = 30.0;

/// Down a player's column.
const BADGE: [f32; 2] = [0.0, 0.31];
const SCORE: [f32; 2] = [0.33, 0.42];
const TUBE: [f32; 2] = [0.44, 0.985];
const PAN: [f32; 2] = [0.975, 1.0];

/// Draws a player in each of the two `sides`, and the beam between their feet.
pub(super) fn show(ui: &mut Ui, view: &View<'_>, sides: [Rect; 2]) {
    let [left, right] = view.players[..] else {
        player(ui, view, 0, sides[0]);
        return turns(ui, view, part(sides[1], WHOLE, BADGE));
    };
    let (ctx, painter) = (ui.ctx(), ui.painter());
    let lead = ((f32::from(left.meter) - f32::from(right.meter)) / 4.0).clamp(-1.0, 1.0);
    // The higher meter rides up, as its score has.
    let rise =
        TRAVEL_PX * ctx.animate_value_with_time(Id::unique("balance"), lead, motion(ctx, 0.4));
    let level = sides[0].bottom() - BEAM_ROOM_PX / 2.0 - 2.0;
    let ends = [(0, -rise), (1, rise)].map(|(it, dip)| pos2(sides[it].center().x, level + dip));

    let pivot = ends[0].lerp(ends[1], 0.5);
    let foot = |out: f32| pos2(pivot.x + out, sides[0].bottom() + 6.0);
    let (stand, outline) = (vec![pivot, foot(24.0), foot(-24.0)], (2.0, c64::BLACK));
    painter.add(Shape::convex_polygon(stand, c64::GREY, outline));
    painter.line_segment(ends, (9.0, c64::BLACK));
    painter.line_segment(ends, (5.0, c64::ORANGE));
    for joint in [ends[0], pivot, ends[1]] {
        painter.circle(joint, 6.0, c64::YELLOW, outline);
    }
    for (seat, (side, end)) in sides.into_iter().zip(ends).enumerate() {
        let column = side.with_min_y(side.top() + TRAVEL_PX + end.y - level);
        player(ui, view, seat, column.with_max_y(end.y - 5.0));
    }
}

fn player(ui: &mut Ui, view: &View<'_>, seat: usize, column: Rect) {
    let (painter, colours, player) = (ui.painter(), palette(ui), view.players[seat]);
    let (picture, tint) = match seat {
        0 => (LISTENER, c64::YELLOW),
        _ if player.is_computer => (ROBOT, c64::WHITE),
        _ => (LISTENER, c64::BLUE),
    };
    let is_up = view.up == Some(seat);
    let (edge, spoken_turn) = match is_up {
        true => (colours.accent, ", is up"),
        false => (colours.outline, ""),
    };
    let badge = part(column, WHOLE, BADGE);
    framed(painter, badge, 3.0, edge, colours.panel);
    sprite(painter, picture, part(badge, [0.1, 0.9], [0.06, 0.6]), tint);
    let name = part(badge, [0.06, 0.94], [0.62, 0.76]);
    fitted(painter, player.name, name, CENTRE, colours.text);
    if is_up {
        let flag = part(badge, WHOLE, [0.79, 1.0]);
        framed(painter, flag, 3.0, colours.accent, colours.accent);
        let dots = (ui.input(|input| input.time) * f64::from(motion(ui, 4.0))) as usize % 4;
        let words = match (view.computer_is_thinking, player.is_computer) {
            (true, _) => ["Hmm...", "Hmm", "Hmm.", "Hmm.."][dots],
            (_, true) => "My go",
            _ => "Your go",
        };
        let place = part(flag, [0.04, 0.96], [0.17, 0.83]);
        lettering(painter, words, place, CENTRE, colours.on_ink);
    }

    let (score, place) = (player.meter.to_string(), part(column, WHOLE, SCORE));
    lettering(painter, &score, place, CENTRE, colours.text);
    let glass = part(column, [0.24, 0.76], TUBE);
    tube(ui, glass, player.meter.into(), view.cards.len() / 2, tint);
    let pan = part(column, [0.08, 0.92], PAN);
    framed(painter, pan, 2.0, c64::BLACK, c64::ORANGE);
    let spoken = format!("{}, meter {score}{spoken_turn}", player.name);
    describe(ui, column, &spoken);
}

fn tube(ui: &Ui, rect: Rect, lit: usize, notches: usize, tint: Color32) {
    framed(ui.painter(), rect, 3.0, c64::LIGHT_BLUE, c64::BLACK);
    let (mut pixels, inside) = (Pixels::new(ui.painter()), rect.shrink(5.0));
    for notch in 0..notches {
        let span = [notch + 1, notch].map(|edge| 1.0 - edge as f32 / notches as f32);
        let place = part(inside, WHOLE, span).shrink2(vec2(1.0, 1.5));
        if notch < lit {
            pixels.rect(place, tint);
        } else {
            pixels.rect(part(place, [0.35, 0.65], [0.4, 0.6]), c64::DARK_GREY);
        }
    }
    pixels.paint(ui.painter());
}

fn turns(ui: &mut Ui, view: &View<'_>, badge: Rect) {
    let (painter, colours) = (ui.painter(), palette(ui));
    framed(painter, badge, 3.0, colours.outline, colours.panel);
    let (title, count, spoken) = match view.turns_left {
        Some(left) => ("Turns left", left, format!("Turns left: {left}")),
        None => ("Turns", view.turns, format!("{} turns so far", view.turns)),
    };
    let [above, below] = [[0.14, 0.3], [0.44, 0.8]].map(|down| part(badge, [0.08, 0.92], down));
    lettering(painter, title, above, CENTRE, colours.text);
    lettering(painter, &count.to_string(), below, CENTRE, colours.accent);
    describe(ui, badge, &spoken);
}
