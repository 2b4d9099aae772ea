use crate::Dice;
use crate::piece::{Cell, Form, Piece, Style, compose};
use crate::score::Metre;
use crate::topic::definition::{About, Brief, Definition, Entry, Frame, Sound, entry, level};
use crate::topic::{Item, Topic};

pub(super) const FOUR_TIME: &[Metre] = &[Metre::FOUR_FOUR];
pub(super) const THREE_OR_FOUR: &[Metre] = &[Metre::THREE_FOUR, Metre::FOUR_FOUR];
pub(super) const SIMPLE: &[Metre] = &[Metre::TWO_FOUR, Metre::THREE_FOUR, Metre::FOUR_FOUR];
pub(super) const SIX_EIGHT: &[Metre] = &[Metre::SIX_EIGHT];
pub(super) const COMPOUND: &[Metre] = &[Metre::SIX_EIGHT, Metre::NINE_EIGHT];
const THREE_TO_FIVE: &[Metre] = &[Metre::THREE_FOUR, Metre::FOUR_FOUR, Metre::FIVE_FOUR];

pub(super) const FIRST: &str = "ta rest ti-ti";
pub(super) const SEMIQUAVERS: &str = "ta ti-ti tika-tika ti-tika tika-ti";
pub(super) const DOTS: &str = "ta rest ti-ti rest-ti tika-tika ti-tika tika-ti tim-ka";
pub(super) const SYNCOPATION: &str = "ta rest ti-ti rest-ti ti-tika tim-ka ka-ti-ka tri-o-la";
/// No sixths of a beat: a hand cannot place them surely enough to be marked fairly.
pub(super) const THIRDS: &str = "ta rest tri-o-la ta-ti ti-ta rest-la";
const ALL_SIMPLE: &str =
    "ta rest ti-ti rest-ti tika-tika ti-tika tika-ti tim-ka ka-tim ka-ti-ka tri-o-la";

/// A drum's rests sound like its long notes, so it has them from the start.
pub(super) const fn drum(form: Form, bars: u8, metres: &'static [Metre]) -> Style {
    Style::new(form, bars, metres).with_rests()
}

pub(super) static TOPIC: Definition<Cell> = Definition {
    about: About {
        id: "rhythms",
        name: "Rhythms",
        summary: "Tell patterns apart, tap one back, and tap one at sight",
        prompt: "Which rhythm?",
        lesson: &[
            "A rhythm is made a beat at a time, and there are only a few ways to fill a beat. Each has a name that sounds like it. Say the names aloud over a steady foot, and the rhythm says itself.",
            "Keep the pulse of the count-in going in your body. When you tap, a miss costs only that note, so do not stop to mend it: stay with the beat.",
        ],
        frame: Frame::Timed,
        depth: 0,
        levels: &[
            level(800, "Spot first patterns", FIRST).styled(drum(Form::Pick, 1, FOUR_TIME)),
            level(880, "Tap back first patterns", FIRST).styled(drum(
                Form::TapBack,
                2,
                THREE_OR_FOUR,
            )),
            level(960, "Read first patterns", FIRST).styled(drum(Form::TapAtSight, 4, SIMPLE)),
            level(1080, "Spot four to a beat", SEMIQUAVERS)
                .styled(drum(Form::Pick, 1, FOUR_TIME).at(70)),
            level(1180, "Tap back dots", DOTS).styled(drum(Form::TapBack, 2, THREE_OR_FOUR).at(70)),
            level(1260, "Read dots", DOTS).styled(drum(Form::TapAtSight, 4, SIMPLE).at(70)),
            level(
                1340,
                "Spot compound time",
                "tri-o-la ta-ti ti-ta tim-ka-ti ti-tika-ti",
            )
            .styled(drum(Form::Pick, 2, SIX_EIGHT).at(60)),
            level(1420, "Tap back compound time", THIRDS)
                .styled(drum(Form::TapBack, 2, &[Metre::NINE_EIGHT, Metre::TWELVE_EIGHT]).at(66)),
            level(1500, "Read upbeats", THIRDS)
                .styled(drum(Form::TapAtSight, 4, COMPOUND).at(66).with_upbeats()),
            level(
                1620,
                "Spot triplets and snaps",
                "rest-ti ti-tika tim-ka ka-tim ka-ti-ka tri-o-la",
            )
            .styled(drum(Form::Pick, 2, THREE_OR_FOUR).at(72)),
            level(1760, "Tap back syncopation", SYNCOPATION).styled(
                drum(Form::TapBack, 4, &[Metre::TWO_FOUR, Metre::THREE_FOUR])
                    .at(72)
                    .with_upbeats()
                    .syncopated(),
            ),
            level(1900, "Read everything", ALL_SIMPLE).styled(
                drum(Form::TapAtSight, 4, THREE_TO_FIVE)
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

pub(super) const CELLS: &[Entry<Cell>] = &[
    entry("ta", Cell::TA)
        .named("ta: one note")
        .hint("One note on the beat, like a footstep."),
    entry("rest", Cell::REST)
        .named("rest: no new note")
        .hint("Nothing is struck: a silence, or the note before held on."),
    entry("ti-ti", Cell::TI_TI)
        .named("ti-ti: two even notes")
        .hint("Twice as quick as the pulse, like jogging."),
    entry("rest-ti", Cell::REST_TI)
        .named("rest-ti: off the beat")
        .hint("Nothing on the beat, and a note halfway to the next."),
    entry("tika-tika", Cell::TIKA_TIKA)
        .named("tika-tika: four even notes")
        .hint("Say caterpillar."),
    entry("ti-tika", Cell::TI_TIKA)
        .named("ti-tika: long, short, short")
        .hint("Say grasshopper."),
    entry("tika-ti", Cell::TIKA_TI)
        .named("tika-ti: short, short, long")
        .hint("Say butterfly."),
    entry("tim-ka", Cell::TIM_KA)
        .named("tim-ka: dotted")
        .hint("The second note comes very late, and jumps into the next beat."),
    entry("ka-tim", Cell::KA_TIM)
        .named("ka-tim: the snap")
        .hint("A quick note on the beat and then a long one. Say rabbit."),
    entry("ka-ti-ka", Cell::KA_TI_KA)
        .named("ka-ti-ka: short, long, short")
        .hint("The long note falls between the halves of the beat."),
    entry("tri-o-la", Cell::TRI_O_LA)
        .named("tri-o-la: three even notes")
        .hint("A triplet, or a beat of compound time. Say merrily."),
    entry("ta-ti", Cell::TA_TI)
        .named("ta-ti: long, short, in thirds")
        .hint("It skips: the first and last of three."),
    entry("ti-ta", Cell::TI_TA)
        .named("ti-ta: short, long, in thirds")
        .hint("The first two of three, and then a wait."),
    entry("rest-la", Cell::REST_LA)
        .named("rest-la: the last of three")
        .hint("Nothing on the beat, and one note that leads to the next."),
    entry("tim-ka-ti", Cell::TIM_KA_TI)
        .named("tim-ka-ti: dotted, in thirds")
        .hint("Three notes with the middle one late. Say Amsterdam."),
    entry("ti-tika-ti", Cell::TI_TIKA_TI)
        .named("ti-tika-ti: a split middle note")
        .hint("Three even notes, with the second one doubled."),
];

impl Item {
    /// What it is, if it is one of this topic's.
    pub(crate) fn cell(self) -> Option<Cell> {
        (self.topic() == Topic::RHYTHMS).then(|| CELLS[self.index()].sound)
    }
}

impl Sound for Cell {
    fn piece(asked: &[&Self], pool: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let [asked, pool] = [asked, pool].map(|it| Vec::from_iter(it.iter().map(|&&cell| cell)));
        let (&first, is_compound) = (asked.first()?, Self::are_compound(&pool));
        Some(match brief.style {
            // Once would be over before its speed was felt.
            None if asked.len() == 1 => compose::cells(&[first; 2], is_compound),
            None => compose::cells(&asked, is_compound),
            Some(style) if style.form == Form::Pick => compose::pick(first, &pool, &style, dice),
            Some(style) => compose::rhythm(first, &pool, &style, dice),
        })
    }

    fn is_in(&self, piece: &Piece, bar: usize) -> bool {
        let (bars, line) = (piece.score.bars, &piece.score.parts[0].line);
        let mut beats = bars.beats().into_iter();
        beats.any(|beat| bars.bar_of(beat.start) == bar && self.is_at(beat, line))
    }
}
