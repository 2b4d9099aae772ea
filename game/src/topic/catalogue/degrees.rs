use crate::Dice;
use crate::piece::{Form, Piece, SungForm, compose};
use crate::theory::{Interval, Key, Mode, Naming, Pitch, PitchClasses};
use crate::topic::definition::{
    About, Brief, Definition, Entry, Frame, Plan, Sound, Words, entry, level,
};
use crate::topic::{Conditions, Step};

pub(super) const MAJOR: &str = "1 2 3 4 5 6 7";
pub(super) const MINOR: &str = "1 2 b3 4 5 b6 b7 7";
pub(super) const CHROMATIC: &str = "1 b2 2 b3 3 4 #4 5 b6 6 b7 7";

pub(super) static TOPIC: Definition<Degree> = Definition {
    about: About {
        id: "degrees",
        name: "Scale degrees",
        summary: "One note after a cadence: where is it in the key?",
        prompt: "Which degree?",
        lesson: &[
            "A cadence makes one note feel like home. Every other note then has its own pull: some rest, some lean on a neighbour. That pull is the same in every key, and it is how musicians play by ear.",
            "Hear the note, then sing from it step by step to the nearest home note. Count the steps. In time you will know the feeling without the walk.",
        ],
        frame: Frame::Tonal,
        depth: 0,
        levels: &[
            level(800, "The home chord", "1 3 5").major(),
            level(950, "The first five", "1 2 3 4 5").major(),
            level(1100, "The major scale", MAJOR).major(),
            level(1180, "Minor: the first five", "1 2 b3 4 5").minor(),
            level(1320, "The minor scale", MINOR).minor(),
            level(1460, "Major with colour", "1 2 b3 3 4 #4 5 6 b7 7").major(),
            level(1640, "Chromatic in major", CHROMATIC).major().wide(),
            level(1760, "Chromatic in minor", CHROMATIC).minor().wide(),
        ],
        is_run: false,
        outsider: None,
    },
    entries: DEGREES,
};

pub(super) const DEGREES: &[Entry<Degree>] = &[
    entry("1", Degree(Interval::UNISON))
        .named("tonic")
        .hint("Home. It wants to go nowhere."),
    entry("b2", Degree(Interval::MINOR_2))
        .named("flat second")
        .hint("Dark and close, pressing down on home.")
        .also(&["#1"]),
    entry("2", Degree(Interval::MAJOR_2))
        .named("supertonic")
        .hint("One step above home, and ready to fall back."),
    entry("b3", Degree(Interval::MINOR_3))
        .named("minor third")
        .hint("At rest but shaded: the note that makes a key minor.")
        .also(&["#2"]),
    entry("3", Degree(Interval::MAJOR_3))
        .named("major third")
        .hint("At rest and bright, two steps above home."),
    entry("4", Degree(Interval::PERFECT_4))
        .named("subdominant")
        .hint("It hangs over the third and wants to settle on it."),
    entry("#4", Degree(Interval::AUGMENTED_4))
        .named("raised fourth")
        .hint("Restless, pushing up into the fifth.")
        .also(&["b5"]),
    entry("5", Degree(Interval::PERFECT_5))
        .named("dominant")
        .hint("Open and steady, yet ready to leap home."),
    entry("b6", Degree(Interval::MINOR_6))
        .named("minor sixth")
        .hint("A sigh that sinks on to the fifth.")
        .also(&["#5"]),
    entry("6", Degree(Interval::MAJOR_6))
        .named("major sixth")
        .hint("Light, floating a whole step above the fifth."),
    entry("b7", Degree(Interval::MINOR_7))
        .named("subtonic")
        .hint("Bluesy: a whole step under home, in no hurry.")
        .also(&["#6"]),
    entry("7", Degree(Interval::MAJOR_7))
        .named("leading note")
        .hint("A semitone under home, and straining to rise."),
];

/// A note by its distance above the tonic.
pub(super) struct Degree(Interval);

impl Sound for Degree {
    /// A melody takes the shorter way to each note; otherwise notes lie in the tonic's octave.
    fn compose(degrees: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let is_melody = plan.conditions.length > 1;
        let beats = if degrees.len() > 1 { 1.0 } else { 2.0 };
        let mut previous: Option<Interval> = None;
        let place = |degree: &&Self| {
            let leap = previous.map_or(0, |previous| previous.semitones() - degree.0.semitones());
            let octaves = if is_melody {
                (leap + 6).div_euclid(12).clamp(-1, 1)
            } else {
                0
            };
            let placed = degree.0.plus_octaves(octaves);
            previous = Some(placed);
            vec![Step::new([Pitch::MIDDLE_C + placed], beats)]
        };
        degrees.iter().map(place).collect()
    }

    fn piece(asked: &[&Self], pool: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let (wanted, degrees) = (asked.first()?.0, Vec::from_iter(pool.iter().map(|it| it.0)));
        let style = brief.style?;
        Some(match style.form {
            Form::Sung(SungForm::Degree) => compose::notes(&[wanted], 4, brief.mode, &style),
            _ => compose::tune(wanted, &degrees, brief.mode, &style, dice),
        })
    }

    fn is_in(&self, piece: &Piece, bar: usize) -> bool {
        let (score, name) = (piece.answer(), (Pitch::MIDDLE_C + self.0).name);
        let mut tones = score.parts.iter().flat_map(|part| part.line.tones());
        tones.any(|it| {
            score.bars.bar_of(it.start) == bar && it.pitch.is_some_and(|it| it.name == name)
        })
    }

    fn start_semitones(conditions: &Conditions) -> i16 {
        if conditions.length > 1 { 3 } else { 0 }
    }

    fn is_played_by(&self, key: Key, notes: &[u8]) -> bool {
        PitchClasses::above(key.pitch_class(), notes) == PitchClasses::of([self.0])
    }

    fn names(&self, words: &Words, naming: Naming, mode: Mode) -> Option<(String, String)> {
        let label = naming.degree(self.0, mode);
        let name = format!("{label}, the {}", words.name);
        Some((label, name))
    }

    fn mode(&self) -> Option<Mode> {
        match self.0 {
            Interval::MAJOR_3 | Interval::MAJOR_6 => Some(Mode::Major),
            Interval::MINOR_3 | Interval::MINOR_6 | Interval::MINOR_7 => Some(Mode::Minor),
            _ => None,
        }
    }

    /// Mostly steps, some skips, few leaps and repeats, and hardly ever an awkward interval.
    fn leads_to(&self, next: &Self) -> usize {
        let up = (next.0 + -self.0).simple();
        let nearest = if up.steps() > 3 { (-up).simple() } else { up };
        match (nearest.steps(), nearest.semitones()) {
            (1, 1 | 2) => 8,
            (2, 3 | 4) => 5,
            (3, 5) => 3,
            _ => 1,
        }
    }
}
