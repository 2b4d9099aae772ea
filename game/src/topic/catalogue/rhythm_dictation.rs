use super::rhythms::{
    CELLS, COMPOUND, DOTS, FIRST, FOUR_TIME, SEMIQUAVERS, SIMPLE, SYNCOPATION, THREE_OR_FOUR, drum,
};
use crate::piece::Cell;
use crate::piece::Form::Write;
use crate::score::Metre;
use crate::topic::definition::{About, Definition, Frame, level};

const THIRDS: &str = "ta rest tri-o-la ta-ti ti-ta tim-ka-ti ti-tika-ti";
const UNEVEN: &[Metre] = &[Metre::FIVE_FOUR, Metre::FIVE_EIGHT, Metre::SEVEN_EIGHT];

pub(super) static TOPIC: Definition<Cell> = Definition {
    about: About {
        id: "rhythm-dictation",
        name: "Rhythm dictation",
        summary: "Hear a drum, and write what it played",
        prompt: "Write the rhythm",
        lesson: &[
            "Write nothing at the first hearing. Keep the count-in's pulse, and say the rhythm back in its names. Then write a beat at a time, and play your own version to check it.",
            "A drum does not hold its notes, so a long note and a short one with a rest after it sound the same. Either is right: a note is marked by the time from it to the next.",
        ],
        frame: Frame::Timed,
        depth: 1,
        levels: &[
            level(860, "One bar", FIRST).styled(drum(Write, 1, FOUR_TIME)),
            level(1000, "Two bars", FIRST).styled(drum(Write, 2, THREE_OR_FOUR)),
            level(1140, "Four to a beat", SEMIQUAVERS).styled(drum(Write, 2, THREE_OR_FOUR).at(68)),
            level(1280, "Dots", DOTS).styled(drum(Write, 2, THREE_OR_FOUR).at(68)),
            level(1420, "Compound time", THIRDS).styled(drum(Write, 3, COMPOUND).at(58)),
            level(1560, "Four bars, with upbeats", DOTS)
                .styled(drum(Write, 4, SIMPLE).at(72).with_upbeats()),
            level(1740, "Ties and triplets", SYNCOPATION).styled(
                drum(Write, 4, THREE_OR_FOUR)
                    .at(70)
                    .with_upbeats()
                    .syncopated(),
            ),
            level(
                1920,
                "Five and seven",
                "ta rest ti-ti rest-ti ti-tika tim-ka tri-o-la ta-ti ti-ta",
            )
            .styled(drum(Write, 4, UNEVEN).at(62).syncopated()),
        ],
        is_run: false,
        outsider: None,
    },
    entries: CELLS,
};
