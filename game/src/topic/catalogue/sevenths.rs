use super::triads::Quality;
use crate::theory::{Interval as I, chords};
use crate::topic::definition::{About, Definition, Frame, entry, level};

const MAJOR_7: &[I] = &[I::UNISON, I::MAJOR_3, I::PERFECT_5, I::MAJOR_7];
const MINOR_7: &[I] = &[I::UNISON, I::MINOR_3, I::PERFECT_5, I::MINOR_7];
const HALF_DIMINISHED: &[I] = &[I::UNISON, I::MINOR_3, I::DIMINISHED_5, I::MINOR_7];
const MINOR_MAJOR_7: &[I] = &[I::UNISON, I::MINOR_3, I::PERFECT_5, I::MAJOR_7];
const AUGMENTED_MAJOR_7: &[I] = &[I::UNISON, I::MAJOR_3, I::AUGMENTED_5, I::MAJOR_7];

pub(super) static TOPIC: Definition<Quality> = Definition {
    about: About {
        id: "sevenths",
        name: "Seventh chords",
        summary: "Four-note chords, from the dominant seventh on",
        prompt: "Which seventh chord?",
        lesson: &[
            "A seventh chord is a triad with one more third on top. Hear it in two parts: the triad underneath, then the seventh.",
            "A major seventh rubs against the root's octave and shimmers. A minor seventh is softer. If the chord demands to move on, there is a tritone in it.",
        ],
        frame: Frame::Rooted,
        depth: 3,
        levels: &[
            level(960, "Dominant and major", "dom7 maj7"),
            level(1120, "With minor", "dom7 maj7 min7"),
            level(1300, "With half-diminished", "dom7 maj7 min7 half-dim7"),
            level(1460, "The common five", "dom7 maj7 min7 half-dim7 dim7"),
            level(
                1700,
                "All seven",
                "dom7 maj7 min7 half-dim7 dim7 min-maj7 aug-maj7",
            )
            .wide(),
            level(1900, "Spread and inverted", "dom7 maj7 min7 half-dim7 dim7")
                .inverted()
                .wide(),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("dom7", Quality(chords::DOMINANT_7))
            .called("7", "Dominant seventh")
            .hint("A major triad that wants to move on."),
        entry("maj7", Quality(MAJOR_7))
            .named("Major seventh")
            .hint("A major triad with a shimmer, content to stay."),
        entry("min7", Quality(MINOR_7))
            .called("m7", "Minor seventh")
            .hint("Mellow and even, with no sharp edge."),
        entry("half-dim7", Quality(HALF_DIMINISHED))
            .called("m7♭5", "Half-diminished seventh")
            .hint("A tense triad under a soft top: wistful."),
        entry("dim7", Quality(chords::DIMINISHED_7))
            .named("Diminished seventh")
            .hint("Minor thirds all the way up: pure suspense."),
        entry("min-maj7", Quality(MINOR_MAJOR_7))
            .called("mM7", "Minor-major seventh")
            .hint("A minor triad with a sting on top."),
        entry("aug-maj7", Quality(AUGMENTED_MAJOR_7))
            .called("maj7♯5", "Augmented major seventh")
            .hint("A stretched triad with a shimmer: bright and strange."),
    ],
};
