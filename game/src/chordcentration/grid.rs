//! How the cards lie on the table, row by row.

use crate::input::Direction;

pub(super) fn columns(cards: usize) -> usize {
    match cards {
        ..=4 => cards.min(2),
        5..=6 => 3,
        7..=8 | 11..=12 | 15..=16 => 4,
        9..=10 | 13..=14 | 19..=20 => 5,
        _ => 6,
    }
}

/// The neighbouring place, going round at the edges.
pub(super) fn next_to(place: usize, direction: Direction, cards: usize) -> usize {
    let stride = match direction {
        Direction::Right => 1,
        Direction::Left => cards - 1,
        Direction::Down => columns(cards),
        Direction::Up => cards - columns(cards),
    };
    (place + stride) % cards
}
