use super::degrees::{CHROMATIC, DEGREES, Degree, MAJOR, MINOR};
use crate::topic::definition::{About, Definition, Frame, level};

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "melodies",
        name: "Melodies",
        summary: "A short tune after a cadence: name each note",
        prompt: "Which notes?",
        lesson: &[
            "A melody is scale degrees in a row. Sing it back before you name anything: a tune you can sing is one you can slow down.",
            "Find the first note against home. For each one after, ask whether it moved by step or by leap, then check it against home again, so that one slip does not spoil the rest.",
        ],
        frame: Frame::Tonal,
        depth: 2,
        levels: &[
            level(900, "Three notes from three", "1 2 3")
                .major()
                .of_length(3),
            level(1080, "Three notes from five", "1 2 3 4 5")
                .major()
                .of_length(3),
            level(1220, "Pentatonic tunes", "1 2 3 5 6")
                .major()
                .of_length(4),
            level(1400, "Major tunes", MAJOR).major().of_length(5),
            level(1540, "Minor tunes", MINOR).minor().of_length(5),
            level(1680, "Longer tunes", MAJOR).major().of_length(8),
            level(1880, "Chromatic tunes", CHROMATIC)
                .major()
                .of_length(6),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
