use crate::Dice;
use crate::piece::SungForm::{Echo, Guided};
use crate::piece::{Form, Piece, Style, SungForm, compose};
use crate::score::Metre;
use crate::theory::{Key, Mode, Pitch};
use crate::topic::definition::{About, Brief, Definition, Frame, Sound, entry, level};

/// Of a few notes in one bar, on any note.
pub(super) const fn few_notes(form: SungForm) -> Style {
    Style::new(Form::Sung(form), 1, &[Metre::FOUR_FOUR])
        .up_to_sharps(6)
        .at(76)
}

pub(super) static TOPIC: Definition<Shape> = Definition {
    about: About {
        id: "pitch-matching",
        name: "Match a note",
        summary: "Hear a note or a few, and sing or hum the same",
        prompt: "Sing what you hear",
        lesson: &[
            "Listen to the whole note, and hear it once more in your head. Then sing it on \"loo\" or hum it, and hold it steady. Any octave is right.",
            "Many people cannot do this at first, and it can be learnt. On the first two levels a line shows your voice beside the note. Slide up or down like a slow siren until they meet, and hold it there: only the note that you end on is marked.",
        ],
        frame: Frame::Rooted,
        depth: 0,
        levels: &[
            level(700, "Long notes, with a guide", "long plain").styled(few_notes(Guided)),
            level(760, "Short notes, with a guide", "plain short").styled(few_notes(Guided)),
            level(860, "With no guide", "long plain short").styled(few_notes(Echo)),
            level(960, "Two notes", "step-up step-down skip-up skip-down").styled(few_notes(Echo)),
            level(1060, "Three by step", "run-up run-down arch dip").styled(few_notes(Echo)),
            level(1180, "Leaps", "skip-up skip-down leap-up leap-down").styled(few_notes(Echo)),
            level(1320, "Three with leaps", "chord-up chord-down zigzag").styled(few_notes(Echo)),
            level(1560, "Outside any key", "zigzag chromatic angular").styled(few_notes(Echo)),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("long", one(4))
            .called("Long", "A long note")
            .hint("Let it finish before you start."),
        entry("plain", one(2))
            .called("Plain", "A plain note")
            .hint("Hear it again in your head, then sing."),
        entry("short", one(1))
            .called("Short", "A short note")
            .hint("Sing it for longer than it was played."),
        entry("step-up", few(&[&[0, 2], &[0, 1]]))
            .called("Step up", "A step up")
            .hint("The next note of a scale."),
        entry("step-down", few(&[&[2, 0], &[1, 0]]))
            .called("Step down", "A step down")
            .hint("Do not let it fall too far."),
        entry("skip-up", few(&[&[0, 4], &[0, 3]]))
            .called("Skip up", "A skip up")
            .hint("Over one note of the scale."),
        entry("skip-down", few(&[&[3, 0], &[4, 0]]))
            .called("Skip down", "A skip down")
            .hint("As when you call someone's name."),
        entry("leap-up", few(&[&[0, 7], &[0, 5], &[0, 9], &[0, 8]]))
            .called("Leap up", "A leap up")
            .hint("Think of the high note before you leave the low one."),
        entry("leap-down", few(&[&[7, 0], &[5, 0], &[9, 0], &[8, 0]]))
            .called("Leap down", "A leap down")
            .hint("Land on it lightly, with no slide."),
        entry("run-up", few(&[&[0, 2, 4], &[0, 2, 3], &[0, 1, 3]]))
            .called("Run up", "Three notes up")
            .hint("Listen for which step is the small one."),
        entry("run-down", few(&[&[4, 2, 0], &[3, 2, 0], &[3, 1, 0]]))
            .called("Run down", "Three notes down")
            .hint("Keep the last one from sagging."),
        entry("arch", few(&[&[0, 2, 0], &[0, 1, 0]]))
            .called("Arch", "Up and back")
            .hint("End just where you began."),
        entry("dip", few(&[&[2, 0, 2], &[1, 0, 1]]))
            .called("Dip", "Down and back")
            .hint("Climb all the way back."),
        entry(
            "chord-up",
            few(&[&[0, 4, 7], &[0, 3, 7], &[0, 5, 9], &[0, 3, 8]]),
        )
        .called("Chord up", "Up a chord")
        .hint("Hear the three as one sound."),
        entry(
            "chord-down",
            few(&[&[7, 4, 0], &[7, 3, 0], &[9, 5, 0], &[8, 3, 0]]),
        )
        .called("Chord down", "Down a chord")
        .hint("The middle note is the one that slips."),
        entry(
            "zigzag",
            few(&[&[0, 7, 5], &[2, 0, 7], &[7, 0, 2], &[4, 9, 0]]),
        )
        .called("Zigzag", "A leap and a turn")
        .hint("Keep the first note in mind, and measure from it."),
        entry(
            "chromatic",
            few(&[&[0, 1, 2], &[2, 1, 0], &[0, 3, 2], &[4, 0, 1]]),
        )
        .called("Chromatic", "Among the semitones")
        .hint("A semitone is smaller than it feels."),
        entry(
            "angular",
            few(&[&[0, 6, 5], &[0, 4, 8], &[6, 0, 1], &[1, 7, 0]]),
        )
        .called("Angular", "With an awkward leap")
        .hint("No key helps here. Sing the sound that you heard."),
    ],
};

/// Some notes of equal length, in each of the ways that they may go.
pub(super) struct Shape {
    /// In semitones above the lowest.
    ways: &'static [&'static [u8]],
    crotchets: u8,
}

const fn one(crotchets: u8) -> Shape {
    Shape {
        ways: &[&[0]],
        crotchets,
    }
}

const fn few(ways: &'static [&'static [u8]]) -> Shape {
    Shape { ways, crotchets: 1 }
}

impl Sound for Shape {
    fn piece(asked: &[&Self], _: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let shape = asked.first()?;
        let way = match brief.style {
            Some(_) => dice.pick(shape.ways)?,
            None => shape.ways[0],
        };
        let above_c = |&it: &u8| Key::C_MAJOR.spell(60 + it) - Pitch::MIDDLE_C;
        let notes = Vec::from_iter(way.iter().map(above_c));
        let style = brief.style.unwrap_or(few_notes(Echo));
        Some(compose::notes(&notes, shape.crotchets, Mode::Major, &style))
    }
}
