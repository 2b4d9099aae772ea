use super::dictation::{DOTTED, LILTING, QUICK};
use super::rhythms::{SIX_EIGHT, THREE_OR_FOUR};
use crate::Dice;
use crate::piece::Form::{AgainstScore, PlayedTwice};
use crate::piece::compose::{self, Change};
use crate::piece::{Form, Piece, Style};
use crate::topic::definition::{About, Brief, Definition, Entry, Frame, Sound, entry, level};

const TWO_BARS: &str = "pitch-1 pitch-2 rhythm-1 rhythm-2";
const FOUR_BARS: &str = "pitch-1 pitch-2 pitch-3 pitch-4 rhythm-1 rhythm-2 rhythm-3 rhythm-4";

const fn short(form: Form) -> Style {
    Style::new(form, 2, THREE_OR_FOUR).at(88)
}

const fn long(form: Form) -> Style {
    Style::new(form, 4, THREE_OR_FOUR)
        .of(DOTTED)
        .leaping(4)
        .up_to_sharps(3)
        .at(88)
}

pub(super) static TOPIC: Definition<Change> = Definition {
    about: About {
        id: "changes",
        name: "Changes",
        summary: "One note is not as it was: where, and in pitch or in rhythm?",
        prompt: "What changed?",
        lesson: &[
            "A phrase is played twice, or played once while you follow its score. One thing differs: a note is higher or lower, or it comes sooner or later.",
            "Count the bars on your fingers, and sing the first version in your head over the second. Where the two part company, ask whether you sang the wrong note or sang it at the wrong time.",
        ],
        frame: Frame::Tonal,
        depth: 1,
        levels: &[
            level(820, "A pitch, in two bars", "pitch-1 pitch-2")
                .major()
                .styled(short(PlayedTwice)),
            level(940, "A rhythm, in two bars", "rhythm-1 rhythm-2")
                .major()
                .styled(short(PlayedTwice)),
            level(1080, "Pitch or rhythm", TWO_BARS)
                .major()
                .styled(short(PlayedTwice)),
            level(1200, "Against the score", TWO_BARS)
                .major()
                .styled(short(AgainstScore)),
            level(1380, "Four bars", FOUR_BARS)
                .major()
                .styled(long(PlayedTwice)),
            level(1520, "A score in minor", FOUR_BARS)
                .minor()
                .styled(long(AgainstScore)),
            level(1680, "Compound time", FOUR_BARS)
                .minor()
                .styled(Style {
                    metres: SIX_EIGHT,
                    ..long(PlayedTwice).of(LILTING).at(62)
                }),
            level(1860, "A busy score", FOUR_BARS).major().styled(
                long(AgainstScore)
                    .of(QUICK)
                    .with_rests()
                    .syncopated()
                    .at(74),
            ),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        pitch("pitch-1", 0).called("Pitch, bar 1", "A pitch in bar 1"),
        pitch("pitch-2", 1).called("Pitch, bar 2", "A pitch in bar 2"),
        pitch("pitch-3", 2).called("Pitch, bar 3", "A pitch in bar 3"),
        pitch("pitch-4", 3).called("Pitch, bar 4", "A pitch in bar 4"),
        rhythm("rhythm-1", 0).called("Rhythm, bar 1", "The rhythm of bar 1"),
        rhythm("rhythm-2", 1).called("Rhythm, bar 2", "The rhythm of bar 2"),
        rhythm("rhythm-3", 2).called("Rhythm, bar 3", "The rhythm of bar 3"),
        rhythm("rhythm-4", 3).called("Rhythm, bar 4", "The rhythm of bar 4"),
    ],
};

const fn pitch(id: &'static str, bar: u8) -> Entry<Change> {
    entry(id, Change::Pitch(bar)).hint("Every note comes on time, and one is higher or lower.")
}

const fn rhythm(id: &'static str, bar: u8) -> Entry<Change> {
    entry(id, Change::Rhythm(bar)).hint("The notes are the same, and one comes sooner or later.")
}

impl Sound for Change {
    fn piece(asked: &[&Self], pool: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let pool = Vec::from_iter(pool.iter().map(|&&change| change));
        let style = brief.style.unwrap_or(short(PlayedTwice));
        Some(compose::changed(
            **asked.first()?,
            &pool,
            brief.mode,
            &style,
            dice,
        ))
    }
}
