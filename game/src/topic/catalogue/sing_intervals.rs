use super::pitch_matching::few_notes;
use crate::Dice;
use crate::piece::{Piece, Style, SungForm, compose};
use crate::theory::{Interval as I, Mode};
use crate::topic::definition::{About, Brief, Definition, Frame, Sound, entry, level};

const TWO_NOTES: Style = few_notes(SungForm::Interval).at(88);

const SMALL_UP: &str = "m2-up M2-up m3-up M3-up P4-up P5-up";
const SMALL_DOWN: &str = "m2-down M2-down m3-down M3-down P4-down P5-down";
const ALL_UP: &str = "m2-up M2-up m3-up M3-up P4-up tritone-up \
    P5-up m6-up M6-up m7-up M7-up";
const ALL_DOWN: &str = "m2-down M2-down m3-down M3-down P4-down tritone-down \
    P5-down m6-down M6-down m7-down M7-down";
const SMALL: &str = "m2-up M2-up m3-up M3-up P4-up P5-up \
    m2-down M2-down m3-down M3-down P4-down P5-down";
const WIDE: &str = "tritone-up m6-up M6-up m7-up M7-up \
    tritone-down m6-down M6-down m7-down M7-down";

/// There is no octave, which could not be told from the first note again.
pub(super) static TOPIC: Definition<Move> = Definition {
    about: About {
        id: "sing-intervals",
        name: "Sing an interval",
        summary: "From a given note, sing the interval that is named",
        prompt: "Sing the interval",
        lesson: &[
            "Sing the note that you are given, and then the new one. Only the second is marked, and you may leave out the first.",
            "Hear the new note in your head before you move. Going up, take the given note for home and think up the scale. Going down is harder, so give each interval a place in a key, as its hint does.",
        ],
        frame: Frame::Rooted,
        depth: 1,
        levels: &[
            level(940, "Step, third, fifth", "M2-up M3-up P5-up").styled(TWO_NOTES),
            level(1060, "Up the major scale", "M2-up M3-up P4-up P5-up M6-up").styled(TWO_NOTES),
            level(1200, "Major and minor, up", SMALL_UP).styled(TWO_NOTES),
            level(1380, "Small ones going down", SMALL_DOWN).styled(TWO_NOTES),
            level(1460, "Small ones either way", SMALL).styled(TWO_NOTES),
            level(1560, "All going up", ALL_UP).styled(TWO_NOTES),
            level(1740, "All going down", ALL_DOWN).styled(TWO_NOTES),
            level(1860, "Wide ones either way", WIDE).styled(TWO_NOTES),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("m2-up", up(I::MINOR_2))
            .called("m2↑", "Minor second up")
            .hint("The smallest step, as a leading note rises."),
        entry("M2-up", up(I::MAJOR_2))
            .called("M2↑", "Major second up")
            .hint("The first step of a scale."),
        entry("m3-up", up(I::MINOR_3))
            .called("m3↑", "Minor third up")
            .hint("The start of a minor chord."),
        entry("M3-up", up(I::MAJOR_3))
            .called("M3↑", "Major third up")
            .hint("The start of a major chord."),
        entry("P4-up", up(I::PERFECT_4))
            .called("P4↑", "Perfect fourth up")
            .hint("From the fifth up to home, as a fanfare starts."),
        entry("tritone-up", up(I::AUGMENTED_4))
            .called("TT↑", "Tritone up")
            .hint("Think a fifth, and stop a semitone short."),
        entry("P5-up", up(I::PERFECT_5))
            .called("P5↑", "Perfect fifth up")
            .hint("A chord with its middle left out."),
        entry("m6-up", up(I::MINOR_6))
            .called("m6↑", "Minor sixth up")
            .hint("A fifth, and a semitone more."),
        entry("M6-up", up(I::MAJOR_6))
            .called("M6↑", "Major sixth up")
            .hint("A fifth, and a whole step more."),
        entry("m7-up", up(I::MINOR_7))
            .called("m7↑", "Minor seventh up")
            .hint("An octave, less a whole step."),
        entry("M7-up", up(I::MAJOR_7))
            .called("M7↑", "Major seventh up")
            .hint("An octave, less a semitone."),
        entry("m2-down", down(I::MINOR_2))
            .called("m2↓", "Minor second down")
            .hint("From home to the note just under it."),
        entry("M2-down", down(I::MAJOR_2))
            .called("M2↓", "Major second down")
            .hint("From the second note of a scale back home."),
        entry("m3-down", down(I::MINOR_3))
            .called("m3↓", "Minor third down")
            .hint("As when you call someone's name."),
        entry("M3-down", down(I::MAJOR_3))
            .called("M3↓", "Major third down")
            .hint("From the third of a major chord to its root."),
        entry("P4-down", down(I::PERFECT_4))
            .called("P4↓", "Perfect fourth down")
            .hint("From home down to the fifth."),
        entry("tritone-down", down(I::AUGMENTED_4))
            .called("TT↓", "Tritone down")
            .hint("Think a fifth down, and stop a semitone short."),
        entry("P5-down", down(I::PERFECT_5))
            .called("P5↓", "Perfect fifth down")
            .hint("From the fifth down to home, as a bass ends."),
        entry("m6-down", down(I::MINOR_6))
            .called("m6↓", "Minor sixth down")
            .hint("From home down to the major third."),
        entry("M6-down", down(I::MAJOR_6))
            .called("M6↓", "Major sixth down")
            .hint("From the third down to the fifth below home."),
        entry("m7-down", down(I::MINOR_7))
            .called("m7↓", "Minor seventh down")
            .hint("An octave down, and a whole step back up."),
        entry("M7-down", down(I::MAJOR_7))
            .called("M7↓", "Major seventh down")
            .hint("An octave down, and a semitone back up."),
    ],
};

pub(super) struct Move {
    size: I,
    is_down: bool,
}

const fn up(size: I) -> Move {
    Move {
        size,
        is_down: false,
    }
}

const fn down(size: I) -> Move {
    Move {
        size,
        is_down: true,
    }
}

impl Sound for Move {
    fn piece(asked: &[&Self], _: &[&Self], brief: Brief, _: &mut Dice) -> Option<Piece> {
        let &&Self { size, is_down } = asked.first()?;
        let notes = if is_down {
            [size, I::UNISON]
        } else {
            [I::UNISON, size]
        };
        let style = brief.style.unwrap_or(TWO_NOTES);
        Some(compose::notes(&notes, 2, Mode::Major, &style))
    }
}
