//! Hot and Cold's art, and its rules and controls in words.

use egui::Context;
use game::Kind;
use game::hot_and_cold::{Clue, SLOTS};

use super::pieces;
use crate::canvas::Canvas;
use crate::games::cover::{Cover, WHOLE_POSTER};
use crate::games::frame::Guide;
use crate::handheld::is_touch;
use crate::theme::c64;

pub(crate) const COVER: Cover = Cover {
    kind: Kind::HotAndCold,
    tagline: ["Crack a secret code", "made of four chords"],
    poster,
};

pub(super) const GUIDE: Guide<'_> = Guide {
    title: Kind::HotAndCold.name(),
    touch: "Tap four symbols, then YES. Tap a symbol in your guess to change it, or an earlier row \
        to hear it again.",
    keyboard: "Type a symbol or its number, or use the arrows and Return; up leads to your guess \
        and earlier rows. Backspace erases, Y and N answer, R replays, K plays the key, C counts, \
        H hints, P pauses.",
    gamepad: "Move with the pad or stick and press fire; up leads to your guess and earlier rows. \
        Start pauses.",
    midi: "Play a symbol's chord, in any octave or inversion.",
};

pub(super) const RHYTHM_GUIDE: Guide<'_> = Guide {
    touch: "Tap four beats, then YES. Tap a beat in your guess to change it, or an earlier row to \
        hear it again.",
    keyboard: "Type a beat's number, or use the arrows and Return; up leads to your guess and \
        earlier rows. Backspace erases, Y and N answer, R replays, C counts, H hints, P pauses.",
    midi: "The white keys from C3 up are the beats from 1 on.",
    ..GUIDE
};

pub(super) fn rules(
    ctx: &Context,
    by_ear: bool,
    is_set_work: bool,
    is_rhythm: bool,
) -> [&'static str; 3] {
    let scoring = match is_set_work {
        true => "Only your first guess counts: a mark for each H.",
        false if is_touch(ctx) => "Tap what you heard. Another listen costs 2 points.",
        false => "Enter what you heard. Another listen costs 2 points.",
    };
    let guessing = match is_touch(ctx) {
        _ if is_rhythm => "Guess the four beats of a hidden bar. They may repeat.",
        true => "Tap four symbols to guess the secret. They may repeat.",
        false => "Guess the four hidden symbols. They may repeat.",
    };
    match by_ear {
        true => [
            match is_rhythm {
                true => "After the count-in, listen to the secret: a bar of four beats.",
                false => "Listen to the secret: four sounds in a row.",
            },
            scoring,
            "H: right, and in its place. W: right, but in the wrong place.",
        ],
        false => [
            guessing,
            "H is hot: a right symbol in the right place.",
            "W is warm: a right symbol in the wrong place.",
        ],
    }
}

fn poster(canvas: &Canvas) {
    const GUESSES: [[usize; SLOTS]; 3] = [[0, 0, 1, 3], [4, 1, 0, 2], [0, 5, 2, 1]];
    canvas.rounded(WHOLE_POSTER, 10.0, c64::BLACK);
    let edge = |index: usize| 14.0 + 44.0 * index as f32;
    let square = |slot, row| [edge(slot), edge(row), 40.0, 40.0];
    for (row, (hot, warm)) in [(1, 1), (1, 2), (3, 0)].into_iter().enumerate() {
        for (slot, sign) in GUESSES[row].into_iter().enumerate() {
            pieces::tile(canvas, square(slot, row), sign, None);
        }
        let beside_guess = [194.0, edge(row) + 6.0, 96.0, 28.0];
        pieces::pegs(canvas, beside_guess, Clue { hot, warm });
    }
    (0..SLOTS).for_each(|slot| pieces::blank(canvas, square(slot, 3), "?", true));
    // In a task's thumbnail it would be a smudge.
    let (word, place) = ("HOT!", [194.0, 154.0, 96.0, 24.0]);
    if crate::pixels::is_legible(&canvas.painter, word, canvas.rect(place)) {
        canvas.lettering(word, place, c64::LIGHT_RED);
    }
}
