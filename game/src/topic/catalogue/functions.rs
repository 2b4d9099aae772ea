use crate::theory::{Interval, Key, Mode, Numeral, chords};
use crate::topic::definition::{About, Definition, Entry, Frame, Plan, Sound, entry, level};
use crate::topic::{Conditions, Step};

pub(super) const SIX_MAJOR: &str = "I ii iii IV V vi";
pub(super) const SIX_MINOR: &str = "i III iv V VI VII";

pub(super) static TOPIC: Definition<Function> = Definition {
    about: About {
        id: "functions",
        name: "Chord functions",
        summary: "One chord after a cadence: which Roman numeral?",
        prompt: "Which chord?",
        lesson: &[
            "A Roman numeral names a chord by the scale degree of its root: capitals for major, small letters for minor. The tonic is at rest, the subdominant moves away, and the dominant pulls back home.",
            "Sing the bass and find its degree. Then check the colour, major or minor. Once chords are inverted the bass can mislead, so trust the pull of the whole chord.",
        ],
        frame: Frame::Tonal,
        depth: 1,
        levels: &[
            level(840, "Home and away", "I V").major(),
            level(980, "The three main chords", "I IV V").major(),
            level(1100, "With vi", "I IV V vi").major(),
            level(1280, "Six chords in major", SIX_MAJOR).major(),
            level(1340, "Main chords in minor", "i iv V").minor(),
            level(1480, "Six chords in minor", SIX_MINOR).minor(),
            level(1600, "Major, with inversions", "I ii iii IV V vi vii-dim")
                .major()
                .inverted(),
            level(
                1720,
                "Minor, with inversions",
                "i ii-dim III iv V VI VII vii-dim",
            )
            .minor()
            .inverted(),
            level(1840, "Beyond the key", "I ii II III-major iv IV V V7 vi")
                .major()
                .inverted(),
        ],
        is_run: false,
        outsider: None,
    },
    entries: FUNCTIONS,
};

const MAJOR: Option<Mode> = Some(Mode::Major);
const MINOR: Option<Mode> = Some(Mode::Minor);

/// By degree, which is the order that answers are offered in.
pub(super) const FUNCTIONS: &[Entry<Function>] = &[
    entry(
        "I",
        "I",
        "I, the tonic",
        Function(Numeral::TONIC, MAJOR),
        "Home: the chord that the cadence ended on.",
    ),
    entry(
        "i",
        "i",
        "i, the minor tonic",
        Function(Numeral::MINOR_TONIC, MINOR),
        "Home in a minor key.",
    ),
    entry(
        "ii",
        "ii",
        "ii, the supertonic",
        Function(Numeral::SUPERTONIC, MAJOR),
        "Minor, a step above home, on its way to V.",
    ),
    entry(
        "ii-dim",
        "ii°",
        "ii°, the diminished supertonic",
        Function(Numeral::DIMINISHED_SUPERTONIC, MINOR),
        "Tense and dark, on its way to V.",
    ),
    entry(
        "iii",
        "iii",
        "iii, the mediant",
        Function(Numeral::MEDIANT, MAJOR),
        "Minor and pale: it holds the leading note but hardly pulls.",
    ),
    entry(
        "III",
        "III",
        "III, the mediant in minor",
        Function(Numeral::FLAT_MEDIANT, MINOR),
        "The relative major: the sun comes out.",
    ),
    entry(
        "IV",
        "IV",
        "IV, the subdominant",
        Function(Numeral::SUBDOMINANT, MAJOR),
        "Major and broad. You can still sing the home note over it.",
    ),
    entry(
        "iv",
        "iv",
        "iv, the minor subdominant",
        Function(Numeral::MINOR_SUBDOMINANT, MINOR),
        "Minor and heavy. You can still sing the home note over it.",
    ),
    entry(
        "V",
        "V",
        "V, the dominant",
        Function(Numeral::DOMINANT, None),
        "Major and expectant: its leading note pulls home.",
    ),
    entry(
        "V7",
        "V7",
        "V7, the dominant seventh",
        Function(Numeral::new(Interval::PERFECT_5, chords::DOMINANT_7), None),
        "The dominant with a tritone in it, pulling harder.",
    ),
    entry(
        "vi",
        "vi",
        "vi, the submediant",
        Function(Numeral::SUBMEDIANT, MAJOR),
        "Minor and restful: the shadow of home.",
    ),
    entry(
        "VI",
        "VI",
        "VI, the submediant in minor",
        Function(Numeral::FLAT_SUBMEDIANT, MINOR),
        "Major and warm, with the home note as its third.",
    ),
    entry(
        "VII",
        "VII",
        "VII, the subtonic",
        Function(Numeral::SUBTONIC, MINOR),
        "Major, a whole step under home, with no leading note.",
    ),
    entry(
        "vii-dim",
        "vii°",
        "vii°, the leading-note chord",
        Function(Numeral::LEADING, None),
        "Thin and tense, with every note a step from the home chord.",
    ),
    entry(
        "II",
        "V/V",
        "V/V, the dominant of V",
        Function(Numeral::new(Interval::MAJOR_2, chords::MAJOR), MAJOR),
        "Chord ii turned major, pushing towards V.",
    ),
    entry(
        "III-major",
        "V/vi",
        "V/vi, the dominant of vi",
        Function(Numeral::new(Interval::MAJOR_3, chords::MAJOR), MAJOR),
        "Chord iii turned major, pushing towards vi.",
    ),
];

/// A chord of a key, and the mode that it belongs to.
pub(super) struct Function(Numeral, Option<Mode>);

impl Sound for Function {
    fn compose(functions: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        // Never second inversion: a tonic six-four is heard as a dominant.
        let positions = if plan.conditions.inversions { 2 } else { 1 };
        let position = |function: &&Self| match plan.variant(positions) {
            0 => function.0,
            _ => function.0.first_inversion(),
        };
        let numerals: Vec<Numeral> = functions.iter().map(position).collect();
        let voiced = plan.voiced(&numerals);
        voiced
            .into_iter()
            .map(|chord| vec![Step::new(chord, 2.0)])
            .collect()
    }

    fn start(_: &Conditions) -> i16 {
        -12
    }

    fn throws_per_phrase(length: usize) -> usize {
        length + 3
    }

    fn is_played_by(&self, key: Key, notes: &[u8]) -> bool {
        self.0.is_played_by(key.pitch_class(), notes)
    }

    fn mode(&self) -> Option<Mode> {
        self.1
    }

    /// Roots fall a fifth or a third, or rise a step, more readily than the reverse.
    fn leads_to(&self, next: &Self) -> usize {
        let is_applied = self.0.tones().any(|tone| tone.alteration() > 0);
        match (next.0.root + -self.0.root).simple().steps() {
            3 => 8,
            _ if is_applied => 1,
            1 | 5 => 6,
            4 => 4,
            2 | 6 => 2,
            _ => 1,
        }
    }
}
