use crate::theory::{Interval, Key, Pitch};
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, entry, level};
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
        entry("m2", Span(Interval::MINOR_2))
            .named("Minor second")
            .hint("The smallest step: tight and creeping."),
        entry("M2", Span(Interval::MAJOR_2))
            .named("Major second")
            .hint("An ordinary step, as a scale begins."),
        entry("m3", Span(Interval::MINOR_3))
            .named("Minor third")
            .hint("A small, shaded skip: the bottom of a minor chord."),
        entry("M3", Span(Interval::MAJOR_3))
            .named("Major third")
            .hint("A bright skip: the bottom of a major chord."),
        entry("P4", Span(Interval::PERFECT_4))
            .named("Perfect fourth")
            .hint("A call to attention. The upper note feels like home."),
        entry("tritone", Span(Interval::AUGMENTED_4))
            .called("TT", "Tritone (augmented fourth or diminished fifth)")
            .hint("Half an octave. Neither note feels like home.")
            .also(&["A4", "d5"]),
        entry("P5", Span(Interval::PERFECT_5))
            .named("Perfect fifth")
            .hint("Open and hollow. The lower note feels like home."),
        entry("m6", Span(Interval::MINOR_6))
            .named("Minor sixth")
            .hint("Wide and yearning, a semitone past the fifth."),
        entry("M6", Span(Interval::MAJOR_6))
            .named("Major sixth")
            .hint("Wide and warm, a whole step past the fifth."),
        entry("m7", Span(Interval::MINOR_7))
            .named("Minor seventh")
            .hint("Wide and unfinished, a whole step short of the octave."),
        entry("M7", Span(Interval::MAJOR_7))
            .named("Major seventh")
            .hint("Sharp-edged, just missing the octave."),
        entry("P8", Span(Interval::OCTAVE))
            .named("Octave")
            .hint("The same note again, higher or lower."),
        entry("m9", compound(Interval::MINOR_2))
            .named("Minor ninth")
            .hint("An octave and a semitone: the harshest of all."),
        entry("M9", compound(Interval::MAJOR_2))
            .named("Major ninth")
            .hint("An octave and a step: airy."),
        entry("m10", compound(Interval::MINOR_3))
            .named("Minor tenth")
            .hint("A minor third with an octave of room in it."),
        entry("M10", compound(Interval::MAJOR_3))
            .named("Major tenth")
            .hint("A major third with an octave of room in it."),
        entry("P11", compound(Interval::PERFECT_4))
            .named("Perfect eleventh")
            .hint("An octave and a fourth: hollow and suspended."),
        entry("A11", compound(Interval::AUGMENTED_4))
            .named("Augmented eleventh or diminished twelfth")
            .hint("An octave and a tritone: glassy and unsettled.")
            .also(&["d12"]),
        entry("P12", compound(Interval::PERFECT_5))
            .named("Perfect twelfth")
            .hint("An octave and a fifth: the two nearly melt into one."),
        entry("m13", compound(Interval::MINOR_6))
            .named("Minor thirteenth")
            .hint("An octave and a minor sixth, leaning back on the twelfth."),
        entry("M13", compound(Interval::MAJOR_6))
            .named("Major thirteenth")
            .hint("An octave and a major sixth: far apart, yet sweet."),
    ],
};

pub(super) struct Span(Interval);

const fn compound(simple: Interval) -> Span {
    Span(simple.plus_octaves(1))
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
    fn start_semitones(_: &Conditions) -> i16 {
        -4
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        matches!(notes, [a, b] if i16::from(a.abs_diff(*b)) == self.0.semitones())
    }
}
