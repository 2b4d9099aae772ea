use crate::theory::chords::{AUGMENTED, DIMINISHED, DIMINISHED_7, DOMINANT_7, MAJOR, MINOR};
use crate::theory::{Interval, Key, Pitch, PitchClasses};
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, entry, level};
use crate::topic::{Conditions, Step};

const MAJOR_AND_MINOR: &str = "major-0 major-1 major-2 minor-0 minor-1 minor-2";

pub(super) static TOPIC: Definition<Position> = Definition {
    about: About {
        id: "inversions",
        name: "Inversions",
        summary: "Which note of the chord is in the bass",
        prompt: "Which position?",
        lesson: &[
            "The same chord sounds firm with its root in the bass, lighter with its third there, and unsteady on its fifth. Sing the bass, then sing the note that feels like the chord's home.",
            "In a close chord, listen for the one wide gap, a fourth: the root is the note above it. Augmented triads and diminished sevenths are evenly spaced, so all their positions sound alike and count as one answer.",
        ],
        frame: Frame::Rooted,
        depth: 3,
        levels: &[
            level(980, "Major: root or third", "major-0 major-1"),
            level(1140, "Major triads", "major-0 major-1 major-2"),
            level(1220, "Minor triads", "minor-0 minor-1 minor-2"),
            level(1420, "Major and minor", MAJOR_AND_MINOR),
            level(1560, "Seventh chords", "dom7-0 dom7-1 dom7-2 dom7-3 dim7"),
            level(1700, "Spread out", MAJOR_AND_MINOR).inverted(),
            level(
                1900,
                "Every triad",
                "major-0 major-1 major-2 minor-0 minor-1 minor-2 dim-0 dim-1 dim-2 aug",
            )
            .wide(),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("major-0", Position(MAJOR, 0))
            .called("Maj root", "Major, root position")
            .hint("Firm: two thirds, with home in the bass."),
        entry("major-1", Position(MAJOR, 1))
            .called("Maj 1st", "Major, first inversion")
            .hint("Lighter: a minor third, then a fourth up to home."),
        entry("major-2", Position(MAJOR, 2))
            .called("Maj 2nd", "Major, second inversion")
            .hint("A fanfare: a fourth up to home, then a major third."),
        entry("minor-0", Position(MINOR, 0))
            .called("Min root", "Minor, root position")
            .hint("Firm and dark, with home in the bass."),
        entry("minor-1", Position(MINOR, 1))
            .called("Min 1st", "Minor, first inversion")
            .hint("It starts like a major chord, then a fourth leads up to home."),
        entry("minor-2", Position(MINOR, 2))
            .called("Min 2nd", "Minor, second inversion")
            .hint("A fourth up to home, then a minor third."),
        entry("dim-0", Position(DIMINISHED, 0))
            .called("Dim root", "Diminished, root position")
            .hint("Two minor thirds, tightly packed."),
        entry("dim-1", Position(DIMINISHED, 1))
            .called("Dim 1st", "Diminished, first inversion")
            .hint("A minor third with the tritone above it."),
        entry("dim-2", Position(DIMINISHED, 2))
            .called("Dim 2nd", "Diminished, second inversion")
            .hint("The tritone at the bottom, a minor third above."),
        entry("aug", Position(AUGMENTED, 0))
            .called("Aug", "Augmented, any position")
            .hint("Equal major thirds: every position sounds the same.")
            .also(&["aug-0", "aug-1", "aug-2"]),
        entry("dom7-0", Position(DOMINANT_7, 0))
            .called("Dom7 root", "Dominant seventh, root position")
            .hint("All thirds, with no two notes a step apart."),
        entry("dom7-1", Position(DOMINANT_7, 1))
            .called("Dom7 1st", "Dominant seventh, first inversion")
            .hint("The step is at the top, and the bass wants to rise."),
        entry("dom7-2", Position(DOMINANT_7, 2))
            .called("Dom7 2nd", "Dominant seventh, second inversion")
            .hint("The step is in the middle."),
        entry("dom7-3", Position(DOMINANT_7, 3))
            .called("Dom7 3rd", "Dominant seventh, third inversion")
            .hint("The step is at the bottom, and the bass wants to fall."),
        entry("dim7", Position(DIMINISHED_7, 0))
            .called("Dim7", "Diminished seventh, any position")
            .hint("Equal minor thirds: every position sounds the same.")
            .also(&["dim7-0", "dim7-1", "dim7-2", "dim7-3"]),
    ],
};

/// A chord, and which of its notes is in the bass.
pub(super) struct Position(&'static [Interval], usize);

/// `chord` on middle C with note `bass` lowest. An open chord has its second note an octave up.
pub(super) fn stack(chord: &[Interval], bass: usize, is_open: bool) -> Step {
    let lifted = |place: usize| {
        let octaves =
            i16::from(place < bass) + i16::from(is_open && place == (bass + 1) % chord.len());
        Pitch::MIDDLE_C + chord[place].plus_octaves(octaves)
    };
    let mut step = Step::new((0..chord.len()).map(lifted), 2.0);
    step.pitches.sort_by_key(|pitch| pitch.midi());
    step
}

/// How far above the middle of its register a [`stack`] starts. Open ones reach higher.
pub(super) fn bass_of_stack(conditions: &Conditions) -> i16 {
    if conditions.inversions { -7 } else { -2 }
}

impl Sound for Position {
    fn compose(positions: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let is_open = plan.conditions.inversions;
        positions
            .iter()
            .map(|position| vec![stack(position.0, position.1, is_open)])
            .collect()
    }

    fn start_semitones(conditions: &Conditions) -> i16 {
        bass_of_stack(conditions)
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        let Self(chord, bass) = *self;
        PitchClasses::above_bass(notes)
            == PitchClasses::of(chord.iter().map(|&tone| tone + -chord[bass]))
    }
}
