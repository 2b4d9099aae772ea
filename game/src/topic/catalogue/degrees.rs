use crate::theory::{Interval, Key, Mode, Naming, Pitch, PitchClasses};
use crate::topic::definition::{About, Definition, Entry, Frame, Plan, Sound, Words, entry, level};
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
    degree(
        "1",
        "tonic",
        Interval::UNISON,
        "Home. It wants to go nowhere.",
    ),
    degree(
        "b2",
        "flat second",
        Interval::MINOR_2,
        "Dark and close, pressing down on home.",
    )
    .also(&["#1"]),
    degree(
        "2",
        "supertonic",
        Interval::MAJOR_2,
        "One step above home, and ready to fall back.",
    ),
    degree(
        "b3",
        "minor third",
        Interval::MINOR_3,
        "At rest but shaded: the note that makes a key minor.",
    )
    .also(&["#2"]),
    degree(
        "3",
        "major third",
        Interval::MAJOR_3,
        "At rest and bright, two steps above home.",
    ),
    degree(
        "4",
        "subdominant",
        Interval::PERFECT_4,
        "It hangs over the third and wants to settle on it.",
    ),
    degree(
        "#4",
        "raised fourth",
        Interval::AUGMENTED_4,
        "Restless, pushing up into the fifth.",
    )
    .also(&["b5"]),
    degree(
        "5",
        "dominant",
        Interval::PERFECT_5,
        "Open and steady, yet ready to leap home.",
    ),
    degree(
        "b6",
        "minor sixth",
        Interval::MINOR_6,
        "A sigh that sinks on to the fifth.",
    )
    .also(&["#5"]),
    degree(
        "6",
        "major sixth",
        Interval::MAJOR_6,
        "Light, floating a whole step above the fifth.",
    ),
    degree(
        "b7",
        "subtonic",
        Interval::MINOR_7,
        "Bluesy: a whole step under home, in no hurry.",
    )
    .also(&["#6"]),
    degree(
        "7",
        "leading note",
        Interval::MAJOR_7,
        "A semitone under home, and straining to rise.",
    ),
];

/// A note by its distance above the tonic.
pub(super) struct Degree(Interval);

const fn degree(
    id: &'static str,
    name: &'static str,
    above_tonic: Interval,
    hint: &'static str,
) -> Entry<Degree> {
    entry(id, id, name, Degree(above_tonic), hint)
}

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

    fn start(conditions: &Conditions) -> i16 {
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
