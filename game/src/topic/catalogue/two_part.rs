use super::degrees::{DEGREES, Degree, MAJOR, MINOR};
use super::dictation::{DOTTED, LILTING};
use super::rhythms::{SIX_EIGHT, THREE_OR_FOUR};
use crate::piece::Form::{Write, WriteLower, WriteUpper};
use crate::piece::{Cell, Form, Style};
use crate::topic::definition::{About, Definition, Frame, level};

pub(super) const SLOW: &[Cell] = &[Cell::TA, Cell::REST];
pub(super) const WALKING: &[Cell] = &[Cell::TA, Cell::REST, Cell::TI_TI];

const fn two_bars(form: Form) -> Style {
    Style::new(form, 2, THREE_OR_FOUR).over(SLOW).at(72)
}

const fn four_bars(form: Form) -> Style {
    Style {
        bars: 4,
        ..two_bars(form).of(DOTTED).leaping(4).up_to_sharps(3)
    }
}

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "two-part",
        name: "Two parts",
        summary: "A tune over a bass: write the upper part, the lower, then both",
        prompt: "Write both parts",
        lesson: &[
            "Follow one part at each hearing, and let the other go by. The upper one comes easily. For the lower, hum its first note before the music starts, and keep humming with it.",
            "A bass moves more slowly than a tune, and often leaps by a fourth or a fifth. It starts and ends at home, and where both parts strike together they agree.",
        ],
        frame: Frame::Tonal,
        depth: 3,
        levels: &[
            level(1200, "The upper part", "1 2 3 4 5")
                .major()
                .styled(two_bars(WriteUpper)),
            level(1380, "Four bars of the upper", MAJOR)
                .major()
                .styled(four_bars(WriteUpper)),
            level(1480, "The lower part", "1 2 3 4 5")
                .major()
                // Two bars of a bass are little but its cadence, which needs no listening.
                .styled(Style {
                    bars: 3,
                    ..two_bars(WriteLower)
                }),
            level(1600, "Four bars of the lower", MAJOR)
                .major()
                .styled(four_bars(WriteLower)),
            level(1700, "The lower, in minor", MINOR)
                .minor()
                .styled(four_bars(WriteLower).over(WALKING)),
            level(1780, "Both parts", "1 2 3 4 5")
                .major()
                .styled(two_bars(Write)),
            level(1900, "Four bars of both", MAJOR)
                .major()
                .styled(four_bars(Write).over(WALKING)),
            level(2020, "Both, in compound minor", MINOR)
                .minor()
                .styled(Style {
                    metres: SIX_EIGHT,
                    ..four_bars(Write)
                        .of(LILTING)
                        .over(&[Cell::TA, Cell::TA_TI])
                        .at(54)
                }),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
