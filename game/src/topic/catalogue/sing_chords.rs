use super::pitch_matching::few_notes;
use crate::Dice;
use crate::piece::SungForm::{Arpeggio, NoteByName, NoteByPlace};
use crate::piece::{Form, Piece, compose};
use crate::theory::{Interval as I, Mode, chords};
use crate::topic::definition::{About, Brief, Definition, Frame, Sound, entry, level};

const PLAIN: &str = "major minor";
const TRIADS: &str = "major minor diminished augmented";
const SEVENTHS: &str = "dom7 maj7 min7 half-dim7 dim7";

const MAJOR_7: &[I] = &[I::UNISON, I::MAJOR_3, I::PERFECT_5, I::MAJOR_7];
const MINOR_7: &[I] = &[I::UNISON, I::MINOR_3, I::PERFECT_5, I::MINOR_7];
const HALF_DIMINISHED_7: &[I] = &[I::UNISON, I::MINOR_3, I::DIMINISHED_5, I::MINOR_7];

pub(super) static TOPIC: Definition<Chord> = Definition {
    about: About {
        id: "sing-chords",
        name: "Sing a chord",
        summary: "Sing up a chord from its root, or pick a note out of one",
        prompt: "Sing the chord",
        lesson: &[
            "Given a root, sing the chord up from it a note at a time: root, third, fifth, and a seventh if it has one. The third decides major or minor, so settle it first.",
            "Given a whole chord, let it break into its notes in your head, and sing only the one that is asked. The top stands out, and the middle hides. The root is the note that the chord could rest on, wherever it lies.",
        ],
        frame: Frame::Rooted,
        depth: 2,
        levels: &[
            level(1040, "Major and minor", PLAIN).styled(few_notes(Arpeggio)),
            level(1220, "Lowest, middle or top", PLAIN).styled(few_notes(NoteByPlace)),
            level(1380, "Four kinds of triad", TRIADS).styled(few_notes(Arpeggio)),
            level(1480, "Root, third or fifth", PLAIN).styled(few_notes(NoteByName)),
            level(1560, "Inside any triad", TRIADS).styled(few_notes(NoteByPlace)),
            level(1660, "Sevenths", SEVENTHS).styled(few_notes(Arpeggio)),
            level(1880, "A note of a seventh", "dom7 maj7 min7").styled(few_notes(NoteByName)),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("major", Chord(chords::MAJOR))
            .called("Major", "Major triad")
            .hint("1, 3 and 5 of a major scale."),
        entry("minor", Chord(chords::MINOR))
            .called("Minor", "Minor triad")
            .hint("Lower the third, and keep the fifth."),
        entry("diminished", Chord(chords::DIMINISHED))
            .called("Dim", "Diminished triad")
            .hint("Take the root for a leading note: 7, 2 and 4."),
        entry("augmented", Chord(chords::AUGMENTED))
            .called("Aug", "Augmented triad")
            .hint("A major third, and then another from there."),
        entry("dom7", Chord(chords::DOMINANT_7))
            .called("7", "Dominant seventh")
            .hint("A major triad, and a minor third on top."),
        entry("maj7", Chord(MAJOR_7))
            .called("maj7", "Major seventh chord")
            .hint("A major triad, and the note just under the octave."),
        entry("min7", Chord(MINOR_7))
            .called("m7", "Minor seventh chord")
            .hint("A minor triad, and a minor third on top."),
        entry("half-dim7", Chord(HALF_DIMINISHED_7))
            .called("m7♭5", "Half-diminished seventh")
            .hint("Take the root for a leading note: 7, 2, 4 and 6."),
        entry("dim7", Chord(chords::DIMINISHED_7))
            .called("dim7", "Diminished seventh")
            .hint("Three minor thirds in a row."),
    ],
};

pub(super) struct Chord(&'static [I]);

impl Chord {
    /// Whether its root can be heard when it is not the lowest note. A minor seventh chord on its
    /// third would pass for a major chord with a sixth.
    fn may_be_inverted(&self) -> bool {
        [chords::MAJOR, chords::MINOR, chords::DOMINANT_7].contains(&self.0)
    }
}

impl Sound for Chord {
    fn piece(asked: &[&Self], _: &[&Self], brief: Brief, dice: &mut Dice) -> Option<Piece> {
        let (chord, style) = (asked.first()?, brief.style.unwrap_or(few_notes(Arpeggio)));
        let mut notes = chord.0.to_vec();
        let picks = style.form != Form::Sung(Arpeggio);
        if picks && chord.may_be_inverted() {
            for _ in 0..dice.below(notes.len()) {
                let lowest = notes.remove(0);
                notes.push(lowest + I::OCTAVE);
            }
        }
        Some(Piece {
            picked: picks.then(|| dice.below(notes.len()) as u8),
            ..compose::notes(&notes, 1, Mode::Major, &style)
        })
    }
}
