use crate::Dice;
use crate::piece::{Cell, Form, Piece, Style, compose};
use crate::score::Metre;
use crate::topic::definition::{About, Brief, Definition, Frame, Sound, entry, level};

/// Every beat has a note, and most are divided, which is how simple is told from compound.
const TUNE: Style = Style::new(Form::Counted, 0, &[])
    .of(&[Cell::TA, Cell::TI_TI, Cell::TRI_O_LA, Cell::TA_TI])
    .leaping(4)
    .up_to_sharps(3)
    .at(92);
const BUSY_TUNE: Style = TUNE.of(&[
    Cell::TA,
    Cell::TI_TI,
    Cell::TI_TIKA,
    Cell::TIM_KA,
    Cell::TRI_O_LA,
    Cell::TA_TI,
    Cell::TIM_KA_TI,
]);
const SIMPLE_AND_COMPOUND: &str = "2/4 3/4 4/4 6/8 9/8 12/8";

pub(super) static TOPIC: Definition<Time> = Definition {
    about: About {
        id: "metres",
        name: "Metres",
        summary: "A tune over drums: how many beats, and how do they divide?",
        prompt: "Which metre?",
        lesson: &[
            "Find the pulse first: tap your foot where you would march or dance. One beat in every few is heavier, and the bass drum plays it. Call that one, and count until it comes round.",
            "Then listen inside a beat. If it splits in two, the time is simple. If it splits in three and swings, it is compound. In five and seven, the bar limps: its halves, or its beats, are not the same length.",
        ],
        frame: Frame::Timed,
        depth: 0,
        levels: &[
            level(800, "Two or three", "2/4 3/4").styled(TUNE),
            level(960, "Two, three or four", "2/4 3/4 4/4").styled(TUNE),
            level(1100, "Simple or compound", "2/4 6/8").styled(TUNE),
            level(1240, "Three-four or six-eight", "2/4 3/4 6/8").styled(TUNE),
            level(1400, "Compound time", "6/8 9/8 12/8").styled(TUNE),
            level(1540, "Simple and compound", SIMPLE_AND_COMPOUND).styled(BUSY_TUNE.at(84)),
            level(1660, "Five time", "3/4 4/4 5/4 5/8").styled(TUNE),
            level(1860, "Five and seven", "3/4 5/4 6/8 9/8 5/8 7/8").styled(BUSY_TUNE.at(84)),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("2/4", Time(Metre::TWO_FOUR))
            .named("Two time")
            .hint("A march: left, right. Each beat splits in two."),
        entry("3/4", Time(Metre::THREE_FOUR))
            .named("Three time")
            .hint("A waltz: one heavy beat and two light ones."),
        entry("4/4", Time(Metre::FOUR_FOUR))
            .named("Four time")
            .hint("The bass drum on one, and the snare on three."),
        entry("5/4", Time(Metre::FIVE_FOUR))
            .named("Five time")
            .hint("Five even beats: three, and then two from the snare."),
        entry("6/8", Time(Metre::SIX_EIGHT))
            .named("Compound two time")
            .hint("A jig: two beats, and each splits in three."),
        entry("9/8", Time(Metre::NINE_EIGHT))
            .named("Compound three time")
            .hint("Three beats that each swing in three."),
        entry("12/8", Time(Metre::TWELVE_EIGHT))
            .named("Compound four time")
            .hint("A slow blues: four swinging beats, with the snare on three."),
        entry("5/8", Time(Metre::FIVE_EIGHT))
            .named("Quick five time")
            .hint("Two uneven beats: short, long."),
        entry("7/8", Time(Metre::SEVEN_EIGHT))
            .named("Quick seven time")
            .hint("Three uneven beats: short, short, long."),
    ],
};

pub(super) struct Time(Metre);

impl Sound for Time {
    fn piece(asked: &[&Self], _: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let metre = asked.first()?.0;
        Some(match brief.style {
            Some(style) => compose::counted(metre, 15..24, &style, dice),
            // Short enough for a card.
            None => compose::counted(metre, 10..14, &TUNE.at(108), dice),
        })
    }
}
