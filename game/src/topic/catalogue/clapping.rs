use super::rhythms::{
    CELLS, DOTS, FIRST, FOUR_TIME, SEMIQUAVERS, SYNCOPATION, THIRDS, THREE_OR_FOUR, drum,
};
use crate::piece::Cell;
use crate::piece::Form::TapBack;
use crate::score::Metre;
use crate::topic::definition::{About, Definition, Frame, level};

const TWO_OR_THREE: &[Metre] = &[Metre::TWO_FOUR, Metre::THREE_FOUR];
const NINE_OR_TWELVE: &[Metre] = &[Metre::NINE_EIGHT, Metre::TWELVE_EIGHT];

pub(super) static TOPIC: Definition<Cell> = Definition {
    about: About {
        id: "clapping",
        name: "Clapping",
        summary: "Hear a drum, and clap it back",
        prompt: "Clap it back",
        lesson: &[
            "Keep your hands still while the drum plays, and say its rhythm in your head. After a second count-in the clicks stop. Keep the beat going in your foot, and clap once for each note.",
            "A little too quick or too slow costs nothing, so long as the notes keep their lengths against each other. With no microphone, tap the pad or a key.",
        ],
        frame: Frame::Timed,
        depth: 0,
        levels: &[
            level(760, "One bar", FIRST).styled(drum(TapBack, 1, FOUR_TIME)),
            level(880, "Two bars", FIRST).styled(drum(TapBack, 2, THREE_OR_FOUR)),
            level(1060, "Four to a beat", SEMIQUAVERS)
                .styled(drum(TapBack, 2, THREE_OR_FOUR).at(64)),
            level(1200, "Dots", DOTS).styled(drum(TapBack, 2, THREE_OR_FOUR).at(66)),
            level(1400, "Compound time", THIRDS).styled(drum(TapBack, 2, NINE_OR_TWELVE).at(64)),
            level(1560, "Four bars, with upbeats", DOTS)
                .styled(drum(TapBack, 4, TWO_OR_THREE).at(68).with_upbeats()),
            level(1760, "Syncopation", SYNCOPATION).styled(
                drum(TapBack, 4, TWO_OR_THREE)
                    .at(70)
                    .with_upbeats()
                    .syncopated(),
            ),
        ],
        is_run: false,
        outsider: None,
    },
    entries: CELLS,
};
