use crate::theory::{CadenceNames, Key, Mode, Naming, Numeral};
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, Words, entry, level};
use crate::topic::{Conditions, Step};

const ALL: &str = "perfect imperfect plagal interrupted";

pub(super) static TOPIC: Definition<Ending> = Definition {
    about: About {
        id: "cadences",
        name: "Cadences",
        summary: "How a phrase ends: closed, open or surprised",
        prompt: "Which cadence?",
        lesson: &[
            "A cadence is the last two chords of a phrase, and works like punctuation. First the key is set; then comes a phrase of four chords.",
            "Did it end at home? If so, did it come from the dominant, with a leading note, or more softly from the subdominant? If not, did it stop on the dominant, or step past home to another chord?",
        ],
        frame: Frame::Tonal,
        depth: 2,
        levels: &[
            level(920, "Closed or open", "perfect imperfect").major(),
            level(1140, "With a surprise", "perfect imperfect interrupted").major(),
            level(1380, "All four", ALL).major(),
            level(1560, "All four in minor", ALL).minor(),
            level(1800, "With inversions", ALL)
                .major()
                .inverted()
                .wide(),
        ],
        is_run: true,
        outsider: None,
    },
    entries: &[
        entry("perfect", PERFECT)
            .called("Perfect", "V–I")
            .hint("A full stop: the dominant, then home.")
            .also(&["authentic"]),
        entry("imperfect", IMPERFECT)
            .called("Imperfect", "ending on V")
            .hint("A comma: it stops on the dominant and waits.")
            .also(&["half"]),
        entry("plagal", PLAGAL)
            .called("Plagal", "IV–I")
            .hint("An amen: home, reached softly from the subdominant."),
        entry("interrupted", INTERRUPTED)
            .called("Interrupted", "V–vi")
            .hint("A surprise: the dominant steps up instead of going home.")
            .also(&["deceptive"]),
    ],
};

const PERFECT: Ending = Ending {
    american_label: "Authentic",
    name_in_minor: "V–i",
    phrases: &[[1, 4, 5, 1], [1, 2, 5, 1], [6, 4, 5, 1], [6, 2, 5, 1]],
};
const IMPERFECT: Ending = Ending {
    american_label: "Half",
    name_in_minor: "ending on V",
    phrases: &[[1, 6, 4, 5], [1, 4, 1, 5], [6, 4, 2, 5], [6, 4, 1, 5]],
};
const PLAGAL: Ending = Ending {
    american_label: "Plagal",
    name_in_minor: "iv–i",
    phrases: &[[1, 6, 4, 1], [1, 4, 4, 1], [6, 1, 4, 1], [6, 3, 4, 1]],
};
const INTERRUPTED: Ending = Ending {
    american_label: "Deceptive",
    name_in_minor: "V–VI",
    phrases: &[[1, 4, 5, 6], [1, 2, 5, 6], [6, 4, 5, 6], [6, 2, 5, 6]],
};

pub(super) struct Ending {
    american_label: &'static str,
    name_in_minor: &'static str,
    /// The scale degrees of the chords' roots.
    phrases: &'static [[usize; 4]],
}

fn chord_on(degree: usize, mode: Mode) -> Numeral {
    use Numeral as N;
    let chords = match mode {
        Mode::Major => [
            N::TONIC,
            N::SUPERTONIC,
            N::MEDIANT,
            N::SUBDOMINANT,
            N::DOMINANT,
            N::SUBMEDIANT,
        ],
        Mode::Minor => [
            N::MINOR_TONIC,
            N::DIMINISHED_SUPERTONIC,
            N::FLAT_MEDIANT,
            N::MINOR_SUBDOMINANT,
            N::DOMINANT,
            N::FLAT_SUBMEDIANT,
        ],
    };
    chords[degree - 1]
}

impl Sound for Ending {
    fn compose(endings: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let phrase = |ending: &&Self| {
            let degrees = ending.phrases[plan.variant(ending.phrases.len())];
            let mut numerals = degrees.map(|degree| chord_on(degree, plan.mode));
            if plan.conditions.inversions {
                // Only on the way: the cadence itself keeps its roots in the bass.
                let early = usize::from(degrees[0] != 1 || plan.variant(2) == 1);
                numerals[early] = numerals[early].first_inversion();
            }
            let chords = plan.voiced(&numerals).into_iter();
            chords
                .zip([1.0, 1.0, 1.0, 2.0])
                .map(|(chord, beats)| Step::new(chord, beats))
                .collect()
        };
        endings.iter().map(phrase).collect()
    }

    fn start_semitones(_: &Conditions) -> i16 {
        -12
    }

    /// The last two chords played, each of three to six notes, must be those of one of its phrases.
    fn is_played_by(&self, key: Key, notes: &[u8]) -> bool {
        let before = |degree: usize, notes: &[u8]| -> Vec<usize> {
            let chord = chord_on(degree, key.mode);
            let starts = (3..=6).filter_map(|count| notes.len().checked_sub(count));
            starts
                .filter(|&start| chord.is_played_by(key.pitch_class(), &notes[start..]))
                .collect()
        };
        self.phrases.iter().any(|&[.., approach, last]| {
            before(last, notes)
                .into_iter()
                .any(|start| !before(approach, &notes[..start]).is_empty())
        })
    }

    fn names(&self, words: &Words, naming: Naming, mode: Mode) -> Option<(String, String)> {
        let label = match naming.cadences {
            CadenceNames::British => words.label,
            CadenceNames::American => self.american_label,
        };
        let chords = match mode {
            Mode::Major => words.name,
            Mode::Minor => self.name_in_minor,
        };
        Some((label.to_owned(), format!("{label} cadence, {chords}")))
    }
}
