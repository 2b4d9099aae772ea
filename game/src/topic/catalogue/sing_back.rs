use super::degrees::{DEGREES, Degree, MAJOR, MINOR};
use super::dictation::DOTTED;
use super::rhythms::{SIX_EIGHT, THREE_OR_FOUR};
use super::two_part::{SLOW, WALKING};
use crate::piece::SungForm::{LowerPart, Melody, UpperPart};
use crate::piece::{Cell, Form, Style, SungForm};
use crate::score::Metre;
use crate::topic::definition::{About, Definition, Frame, level};

/// Compound time with no semiquavers, which a voice blurs.
pub(super) const ROCKING: &[Cell] = &[Cell::TA, Cell::REST, Cell::TRI_O_LA, Cell::TA_TI];

const fn tune(form: SungForm, bars: u8) -> Style {
    Style::new(Form::Sung(form), bars, THREE_OR_FOUR)
        .up_to_sharps(3)
        .at(84)
}

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "sing-back",
        name: "Sing back",
        summary: "Hear a tune, or one of two parts, and sing it from memory",
        prompt: "Sing the tune back",
        lesson: &[
            "Listen for the shape: where it starts, where it is highest, and what comes twice. It ends at home. Sing it on \"la\" or \"da\", so that a repeated note is heard as two. Only the pitches are marked, so take your time.",
            "In two parts, follow your own from its first note and let the other go by. The lower moves more slowly, and often leaps by a fourth or a fifth.",
        ],
        frame: Frame::Tonal,
        depth: 1,
        levels: &[
            level(960, "Three notes", "1 2 3")
                .major()
                .styled(tune(Melody, 2).of(SLOW)),
            level(1100, "Five notes", "1 2 3 4 5")
                .major()
                .styled(tune(Melody, 2)),
            level(1220, "Five notes in minor", "1 2 b3 4 5")
                .minor()
                .styled(tune(Melody, 2)),
            level(1380, "Four bars", MAJOR)
                .major()
                .styled(tune(Melody, 4).of(SLOW).leaping(4)),
            level(1500, "Four bars in minor", MINOR)
                .minor()
                .styled(Style {
                    metres: &[Metre::THREE_FOUR],
                    ..tune(Melody, 4).of(DOTTED).leaping(4).with_upbeats()
                }),
            level(1580, "The upper part", MAJOR)
                .major()
                .styled(tune(UpperPart, 3).over(SLOW).leaping(4)),
            level(1720, "The lower part", MAJOR)
                .major()
                .styled(tune(LowerPart, 3).over(SLOW)),
            level(1800, "The upper, in compound time", MINOR)
                .minor()
                .styled(Style {
                    metres: SIX_EIGHT,
                    ..tune(UpperPart, 4).of(ROCKING).over(SLOW).leaping(4).at(56)
                }),
            level(1940, "Four bars of the lower", MINOR)
                .minor()
                .styled(tune(LowerPart, 4).over(WALKING).leaping(4).at(76)),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
