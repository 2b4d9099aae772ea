//! The marks of sung notes, as a teacher would say them.

use super::{RenderedNote, RenditionMarks, Timing};
use crate::learner::Tally;
use crate::notation::pitch_in_words;
use crate::theory::{CadenceNames, Naming};

/// Nearer than this, nobody would remark on it.
const SPOT_ON_CENTS: i16 = 25;
/// From here it is another note, and not the right one out of tune.
const ANOTHER_NOTE_CENTS: i16 = 80;

impl RenderedNote {
    /// "in tune", "a little flat", "a tone too high".
    pub fn pitch_in_words(&self, naming: Naming) -> String {
        let Some(cents) = self.cents else {
            return if self.is_given { "given" } else { "left out" }.to_owned();
        };
        let (way, height) = if cents < 0 {
            ("flat", "low")
        } else {
            ("sharp", "high")
        };
        let distance = match ((cents.abs() + 50) / 100, naming.cadences) {
            _ if cents.abs() <= SPOT_ON_CENTS => return "in tune".to_owned(),
            _ if self.is_in_tune => return format!("a little {way}"),
            _ if cents.abs() < ANOTHER_NOTE_CENTS => return format!("too {way}"),
            (1, CadenceNames::British) => "a semitone",
            (1, CadenceNames::American) => "a half step",
            (2, CadenceNames::British) => "a tone",
            (2, CadenceNames::American) => "a whole step",
            (3 | 4, _) => "a third",
            (5, _) => "a fourth",
            _ => return "a tritone out".to_owned(),
        };
        format!("{distance} too {height}")
    }

    /// "early" or "late".
    pub fn timing_in_words(&self) -> Option<&'static str> {
        match self.timing? {
            Timing::InTime => None,
            Timing::Early => Some("early"),
            Timing::Late => Some("late"),
        }
    }

    pub fn is_spot_on(&self) -> bool {
        self.cents.is_some_and(|it| it.abs() <= SPOT_ON_CENTS)
    }
}

impl RenditionMarks {
    /// "A little flat", or "Pitch 6 of 7, timing 7 of 7".
    pub fn in_words(&self, naming: Naming) -> String {
        let share = |Tally { right, asked }| format!("{right} of {asked}");
        let notes = Vec::from_iter(self.marked_notes());
        let word = if self.is_played { "right" } else { "in tune" };
        match (self.timing(), &notes[..]) {
            (Some(timing), _) => format!("Pitch {}, timing {}", share(self.pitch()), share(timing)),
            (None, [note]) if self.is_played && note.is_in_tune => "The right note".to_owned(),
            (None, [note]) => capitalised(&note.pitch_in_words(naming)),
            (None, _) => format!("{} notes {word}", share(self.pitch())),
        }
    }

    /// What to work on, if anything stands out.
    pub fn advice(&self, naming: Naming) -> String {
        let near = self.marked_notes().filter_map(|it| it.cents);
        let near = Vec::from_iter(near.filter(|it| it.abs() < ANOTHER_NOTE_CENTS));
        let mostly = |sign: i16| {
            let out = near.iter().filter(|&&it| sign * it > SPOT_ON_CENTS);
            3 * out.count() > 2 * near.len()
        };
        let mut wrong =
            (self.notes.iter().zip(1..)).filter(|it| !it.0.is_given && !it.0.is_in_tune);
        match wrong.next() {
            Some((note, number)) if self.pitch().asked > 1 => {
                let first = if wrong.next().is_some() {
                    "The first slip: note"
                } else {
                    "Note"
                };
                format!("{first} {number} was {}.", note.pitch_in_words(naming))
            }
            _ if mostly(-1) => "Take a deeper breath, and think of the note from above.".to_owned(),
            _ if mostly(1) => "Sing more gently, and let the note settle.".to_owned(),
            Some(_) => "Hear the answer, and then try again.".to_owned(),
            None if self.timing().is_some_and(|it| it.right == 0) => {
                "That was another rhythm. Count it through first.".to_owned()
            }
            None => String::new(),
        }
    }

    /// "Note 1, E4: in tune. Note 2, G4: a little flat, late."
    pub fn note_by_note(&self, naming: Naming) -> String {
        let sentence = |(note, number): (&RenderedNote, usize)| {
            let name = note.tone.pitch.map(|it| pitch_in_words(it, None, naming));
            let timing = note.timing_in_words().map(|it| format!(", {it}"));
            let (name, timing) = (name.unwrap_or_default(), timing.unwrap_or_default());
            format!(
                "Note {number}, {name}: {}{timing}.",
                note.pitch_in_words(naming)
            )
        };
        Vec::from_iter(self.notes.iter().zip(1..).map(sentence)).join(" ")
    }
}

fn capitalised(words: &str) -> String {
    words[..1].to_uppercase() + &words[1..]
}
