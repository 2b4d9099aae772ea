use crate::theory::{Interval, Key, Pitch};
use crate::topic::definition::{About, Definition, Entry, Frame, Plan, Sound, entry, level};
use crate::topic::{Conditions, Motion, Step};

const SIMPLE: &str = "m2 M2 m3 M3 P4 tritone P5 m6 M6 m7 M7 P8";
const COMPOUND: &str = "P8 m9 M9 m10 M10 P11 A11 P12 m13 M13";

pub(super) static TOPIC: Definition<Span> = Definition {
    about: About {
        id: "intervals",
        name: "Intervals",
        summary: "The distance between two notes: up, down or together",
        prompt: "Which interval?",
        lesson: &[
            "An interval is the distance between two notes. First judge its size: a step, a skip or a leap. Then its colour: fourths, fifths and octaves are hollow, thirds and sixths sweet, seconds and sevenths rough.",
            "Sing both notes, then fill in the scale between them. When they sound together, sing the lower one first.",
        ],
        frame: Frame::Rooted,
        depth: 0,
        levels: &[
            // The wide levels have few intervals, so unlike in size that from first notes within one
            // octave their mean height would go far to tell them apart.
            level(780, "Step, fifth, octave", "M2 P5 P8").wide(),
            level(900, "Up the major scale", "M2 M3 P4 P5 P8").wide(),
            level(1040, "Major and minor, up", "m2 M2 m3 M3 P4 P5 P8"),
            level(1200, "All going up", SIMPLE),
            level(1270, "Small ones going down", "m2 M2 m3 M3 P4 P5 P8")
                .moving(Motion::Down)
                .wide(),
            level(1400, "All going down", SIMPLE).moving(Motion::Down),
            level(1470, "Small ones together", "m2 M2 m3 M3 P4 P5 P8").moving(Motion::Together),
            level(1610, "All together", SIMPLE).moving(Motion::Together),
            level(1680, "Beyond the octave", COMPOUND),
            level(1800, "Beyond the octave, any way", COMPOUND).moving(Motion::Mixed),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        span(
            "m2",
            "Minor second",
            Interval::MINOR_2,
            "The smallest step: tight and creeping.",
        ),
        span(
            "M2",
            "Major second",
            Interval::MAJOR_2,
            "An ordinary step, as a scale begins.",
        ),
        span(
            "m3",
            "Minor third",
            Interval::MINOR_3,
            "A small, shaded skip: the bottom of a minor chord.",
        ),
        span(
            "M3",
            "Major third",
            Interval::MAJOR_3,
            "A bright skip: the bottom of a major chord.",
        ),
        span(
            "P4",
            "Perfect fourth",
            Interval::PERFECT_4,
            "A call to attention. The upper note feels like home.",
        ),
        entry(
            "tritone",
            "TT",
            "Tritone (augmented fourth or diminished fifth)",
            Span(Interval::AUGMENTED_4),
            "Half an octave. Neither note feels like home.",
        )
        .also(&["A4", "d5"]),
        span(
            "P5",
            "Perfect fifth",
            Interval::PERFECT_5,
            "Open and hollow. The lower note feels like home.",
        ),
        span(
            "m6",
            "Minor sixth",
            Interval::MINOR_6,
            "Wide and yearning, a semitone past the fifth.",
        ),
        span(
            "M6",
            "Major sixth",
            Interval::MAJOR_6,
            "Wide and warm, a whole step past the fifth.",
        ),
        span(
            "m7",
            "Minor seventh",
            Interval::MINOR_7,
            "Wide and unfinished, a whole step short of the octave.",
        ),
        span(
            "M7",
            "Major seventh",
            Interval::MAJOR_7,
            "Sharp-edged, just missing the octave.",
        ),
        span(
            "P8",
            "Octave",
            Interval::OCTAVE,
            "The same note again, higher or lower.",
        ),
        compound(
            "m9",
            "Minor ninth",
            Interval::MINOR_2,
            "An octave and a semitone: the harshest of all.",
        ),
        compound(
            "M9",
            "Major ninth",
            Interval::MAJOR_2,
            "An octave and a step: airy.",
        ),
        compound(
            "m10",
            "Minor tenth",
            Interval::MINOR_3,
            "A minor third with an octave of room in it.",
        ),
        compound(
            "M10",
            "Major tenth",
            Interval::MAJOR_3,
            "A major third with an octave of room in it.",
        ),
        compound(
            "P11",
            "Perfect eleventh",
            Interval::PERFECT_4,
            "An octave and a fourth: hollow and suspended.",
        ),
        compound(
            "A11",
            "Augmented eleventh or diminished twelfth",
            Interval::AUGMENTED_4,
            "An octave and a tritone: glassy and unsettled.",
        )
        .also(&["d12"]),
        compound(
            "P12",
            "Perfect twelfth",
            Interval::PERFECT_5,
            "An octave and a fifth: the two nearly melt into one.",
        ),
        compound(
            "m13",
            "Minor thirteenth",
            Interval::MINOR_6,
            "An octave and a minor sixth, leaning back on the twelfth.",
        ),
        compound(
            "M13",
            "Major thirteenth",
            Interval::MAJOR_6,
            "An octave and a major sixth: far apart, yet sweet.",
        ),
    ],
};

pub(super) struct Span(Interval);

const fn span(
    id: &'static str,
    name: &'static str,
    size: Interval,
    hint: &'static str,
) -> Entry<Span> {
    entry(id, id, name, Span(size), hint)
}

const fn compound(
    id: &'static str,
    name: &'static str,
    simple: Interval,
    hint: &'static str,
) -> Entry<Span> {
    span(id, name, simple.plus_octaves(1), hint)
}

impl Sound for Span {
    /// The root is the first note heard, so that two intervals compared start alike.
    fn compose(spans: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let motion = match plan.conditions.motion {
            Motion::Mixed => [Motion::Up, Motion::Down, Motion::Together][plan.variant(3)],
            motion => motion,
        };
        let root = Pitch::MIDDLE_C;
        let steps = |span: &&Self| match motion {
            Motion::Together => vec![Step::new([root, root + span.0], 2.0)],
            Motion::Down => vec![Step::new([root], 1.0), Step::new([root + -span.0], 1.0)],
            _ => vec![Step::new([root], 1.0), Step::new([root + span.0], 1.0)],
        };
        spans.iter().map(steps).collect()
    }

    /// A falling interval starts as far above.
    fn start(_: &Conditions) -> i16 {
        -4
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        matches!(notes, [a, b] if i16::from(a.abs_diff(*b)) == self.0.semitones())
    }
}
