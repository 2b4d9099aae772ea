use super::inversions::{bass_of_stack, stack};
use crate::theory::{Interval, Key, PitchClasses, chords};
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, entry, level};
use crate::topic::{Conditions, Step};

const FOUR_KINDS: &str = "major minor diminished augmented";
const SUSPENDED: &[Interval] = &[Interval::UNISON, Interval::PERFECT_4, Interval::PERFECT_5];

pub(super) static TOPIC: Definition<Quality> = Definition {
    about: About {
        id: "triads",
        name: "Triads",
        summary: "Major, minor, diminished, augmented and suspended chords",
        prompt: "Which triad?",
        lesson: &[
            "A triad is three notes: a root, a third and a fifth. The sizes of its two thirds give it its colour.",
            "Ask first whether the chord could end a piece. If so it is major or minor, and its third tells you which. If not, hear whether it is squeezed, stretched or waiting.",
        ],
        frame: Frame::Rooted,
        depth: 0,
        levels: &[
            level(780, "Major and minor", "major minor"),
            level(1000, "With diminished", "major minor diminished"),
            level(1200, "With augmented", FOUR_KINDS),
            level(
                1400,
                "With suspended",
                "major minor diminished augmented sus4",
            )
            .wide(),
            level(1700, "Spread and inverted", FOUR_KINDS)
                .inverted()
                .wide(),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("major", Quality(chords::MAJOR))
            .called("Major", "Major triad")
            .hint("Bright and settled: a major third, then a minor."),
        entry("minor", Quality(chords::MINOR))
            .called("Minor", "Minor triad")
            .hint("Darker but just as settled: a minor third, then a major."),
        entry("diminished", Quality(chords::DIMINISHED))
            .called("Dim", "Diminished triad")
            .hint("Squeezed and tense: two minor thirds."),
        entry("augmented", Quality(chords::AUGMENTED))
            .called("Aug", "Augmented triad")
            .hint("Stretched and dreamlike: two major thirds."),
        entry("sus4", Quality(SUSPENDED))
            .called("Sus4", "Suspended fourth")
            .hint("Waiting: a fourth stands where the third should be."),
    ],
};

/// A kind of chord, whatever its root and position.
pub(super) struct Quality(pub &'static [Interval]);

impl Sound for Quality {
    fn compose(qualities: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let variants = if plan.conditions.inversions { 2 } else { 1 };
        let voice = |quality: &&Self| {
            let (bass, is_open) = (plan.variant(variants), plan.variant(variants) == 1);
            // Turned over, a suspended fourth is a suspended second on another root.
            let bass = if quality.0 == SUSPENDED { 0 } else { bass };
            vec![stack(quality.0, bass, is_open)]
        };
        qualities.iter().map(voice).collect()
    }

    fn start_semitones(conditions: &Conditions) -> i16 {
        bass_of_stack(conditions)
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        let chord = PitchClasses::of(self.0.iter().copied());
        notes
            .iter()
            .any(|&root| PitchClasses::above(root, notes) == chord)
    }
}
