use super::degrees::{DEGREES, Degree, MAJOR, MINOR};
use super::rhythms::{SIMPLE, SIX_EIGHT, THREE_OR_FOUR};
use crate::piece::{Cell as C, Form, Style};
use crate::score::Metre;
use crate::theory::Clef;
use crate::topic::definition::{About, Definition, Frame, level};

pub(super) const DOTTED: &[C] = &[C::TA, C::REST, C::TI_TI, C::REST_TI];
pub(super) const LILTING: &[C] = &[C::TA, C::REST, C::TRI_O_LA, C::TA_TI, C::TIM_KA_TI];
pub(super) const QUICK: &[C] = &[C::TA, C::REST, C::TI_TI, C::REST_TI, C::TI_TIKA, C::TIM_KA];
const WITH_TRIPLETS: &[C] = &[
    C::TA,
    C::REST,
    C::TI_TI,
    C::REST_TI,
    C::TI_TIKA,
    C::TIM_KA,
    C::TRI_O_LA,
];
const EITHER_CLEF: &[Clef] = &[Clef::Treble, Clef::Bass];

const fn tune(bars: u8, metres: &'static [Metre]) -> Style {
    Style::new(Form::Write, bars, metres).at(76)
}

const FOUR_BARS: Style = tune(4, SIMPLE).with_rests().leaping(4).up_to_sharps(2);
const EIGHT_BARS: Style = tune(8, THREE_OR_FOUR)
    .with_rests()
    .with_upbeats()
    .in_clefs(EITHER_CLEF)
    .up_to_sharps(4)
    .at(70);

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "dictation",
        name: "Dictation",
        summary: "Write a tune on the staff, in pitch and rhythm",
        prompt: "Write the tune",
        lesson: &[
            "You are given the key, the metre and the first note. Listen once with your hands still, and sing back what you can. A tune often repeats its opening, and it ends at home.",
            "Get the rhythm of a bar first, then hang its pitches on it. Pitch and rhythm are marked apart, note by note, so write what you are sure of even where there is a gap before it.",
        ],
        frame: Frame::Tonal,
        depth: 2,
        levels: &[
            level(980, "Three notes", "1 2 3")
                .major()
                .styled(tune(2, THREE_OR_FOUR)),
            level(1120, "Five notes", "1 2 3 4 5")
                .major()
                .styled(tune(2, THREE_OR_FOUR)),
            level(1300, "Four bars", MAJOR).major().styled(FOUR_BARS),
            level(1420, "The bass clef", MAJOR)
                .major()
                .styled(FOUR_BARS.of(DOTTED).in_clefs(&[Clef::Bass])),
            level(1540, "Minor tunes", MINOR)
                .minor()
                .styled(FOUR_BARS.of(DOTTED).in_clefs(EITHER_CLEF).with_upbeats()),
            level(1660, "Compound time", MAJOR).major().styled(Style {
                metres: SIX_EIGHT,
                ..FOUR_BARS
                    .of(LILTING)
                    .in_clefs(EITHER_CLEF)
                    .with_upbeats()
                    .up_to_sharps(3)
                    .at(56)
            }),
            level(1800, "Eight bars", MINOR)
                .minor()
                .styled(EIGHT_BARS.of(QUICK).leaping(5)),
            level(1980, "Chromatic and syncopated", "1 2 3 4 #4 5 b6 6 b7 7")
                .major()
                .styled(EIGHT_BARS.of(WITH_TRIPLETS).leaping(7).syncopated()),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};
