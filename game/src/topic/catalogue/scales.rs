use crate::theory::{Interval, Key, Pitch, PitchClasses};
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, entry, level};
use crate::topic::{Conditions, Step};

pub(super) static TOPIC: Definition<Scale> = Definition {
    about: About {
        id: "scales",
        name: "Scales and modes",
        summary: "Major, the minors, the modes and the gapped scales",
        prompt: "Which scale?",
        lesson: &[
            "Listen to the third note first: it puts the scale on the major or the minor side. Then listen for the one note that differs from the plain scale of that side.",
            "The ending tells most. Is the last step a semitone or a tone, and is there a wide gap just before it? Ionian is another name for major, and Aeolian for natural minor.",
        ],
        frame: Frame::Rooted,
        depth: 1,
        levels: &[
            level(840, "Major and minor", "major natural-minor"),
            level(
                1060,
                "The three minors",
                "major natural-minor harmonic-minor melodic-minor",
            ),
            level(
                1180,
                "Gapped and even",
                "major-pentatonic minor-pentatonic blues whole-tone",
            ),
            level(1280, "Bright modes", "major lydian mixolydian"),
            level(1420, "Dark modes", "natural-minor dorian phrygian locrian"),
            level(
                1620,
                "The seven modes",
                "major dorian phrygian lydian mixolydian natural-minor locrian",
            ),
            level(
                1820,
                "Every scale",
                "major natural-minor harmonic-minor melodic-minor dorian phrygian lydian mixolydian locrian major-pentatonic minor-pentatonic blues whole-tone",
            ),
        ],
        is_run: true,
        outsider: None,
    },
    entries: &[
        entry("major", Scale("1 2 3 4 5 6 7"))
            .called("Major", "Major (Ionian)")
            .hint("Bright, with a semitone to finish.")
            .also(&["ionian"]),
        entry("natural-minor", Scale("1 2 b3 4 5 b6 b7"))
            .called("Minor", "Natural minor (Aeolian)")
            .hint("Dark, ending with two whole steps.")
            .also(&["aeolian"]),
        entry("harmonic-minor", Scale("1 2 b3 4 5 b6 7"))
            .called("Harmonic", "Harmonic minor")
            .hint("Minor, with a wide gap just before the top."),
        entry("melodic-minor", Scale("1 2 b3 4 5 6 7"))
            .called("Melodic", "Melodic minor, rising")
            .hint("It starts minor and ends major."),
        entry("dorian", Scale("1 2 b3 4 5 6 b7"))
            .called("Dorian", "Dorian")
            .hint("Minor with a bright sixth."),
        entry("phrygian", Scale("1 b2 b3 4 5 b6 b7"))
            .called("Phrygian", "Phrygian")
            .hint("Minor, starting with a semitone."),
        entry("lydian", Scale("1 2 3 #4 5 6 7"))
            .called("Lydian", "Lydian")
            .hint("Major with a raised fourth that floats."),
        entry("mixolydian", Scale("1 2 3 4 5 6 b7"))
            .called("Mixolydian", "Mixolydian")
            .hint("Major, ending with a whole step."),
        entry("locrian", Scale("1 b2 b3 4 b5 b6 b7"))
            .called("Locrian", "Locrian")
            .hint("It starts with a semitone, and even its fifth is low."),
        entry("major-pentatonic", Scale("1 2 3 5 6"))
            .called("Maj pent", "Major pentatonic")
            .hint("Five notes and no semitone, starting with two steps."),
        entry("minor-pentatonic", Scale("1 b3 4 5 b7"))
            .called("Min pent", "Minor pentatonic")
            .hint("Five notes and no semitone, starting with a skip."),
        entry("blues", Scale("1 b3 4 b5 5 b7"))
            .called("Blues", "Blues")
            .hint("Minor pentatonic with a slide through the middle."),
        entry("whole-tone", Scale("1 2 3 #4 #5 b7"))
            .called("Whole tone", "Whole-tone")
            .hint("Every step the same, so that no note is home."),
    ],
};

/// Degrees, counted from the major scale.
pub(super) struct Scale(&'static str);

/// Every scale takes as long, however many notes it has.
const BEATS: f32 = 5.0;

impl Scale {
    fn intervals(&self) -> impl Iterator<Item = Interval> {
        self.0.split(' ').map(|degree| {
            let (sharps, number) = match degree.as_bytes() {
                [b'b', number] => (-1, number),
                [b'#', number] => (1, number),
                plain => (0, &plain[0]),
            };
            let unaltered = Interval::new((number - b'1').into(), 0);
            unaltered + Interval::new(0, sharps - unaltered.alteration())
        })
    }
}

impl Sound for Scale {
    fn compose(scales: &[&Self], _: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let rising = |scale: &&Self| {
            let beats = (BEATS - 1.0) / scale.intervals().count() as f32;
            let run = scale
                .intervals()
                .map(|degree| Step::new([Pitch::MIDDLE_C + degree], beats));
            run.chain([Step::new([Pitch::MIDDLE_C + Interval::OCTAVE], 1.0)])
                .collect()
        };
        scales.iter().map(rising).collect()
    }

    fn start_semitones(_: &Conditions) -> i16 {
        -6
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        PitchClasses::above_bass(notes) == PitchClasses::of(self.intervals())
    }
}
