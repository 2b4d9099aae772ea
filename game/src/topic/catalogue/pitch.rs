use crate::theory::{Key, Mode, Naming};
use crate::topic::Step;
use crate::topic::definition::{About, Definition, Entry, Frame, Plan, Sound, Words, entry, level};

pub(super) static TOPIC: Definition<Note> = Definition {
    about: About {
        id: "pitch",
        name: "Absolute pitch",
        summary: "Name a note with no reference: slow work, with no promises",
        prompt: "Which note?",
        lesson: &[
            "Some adults get better at naming notes out of nowhere after many hours of practice, and many do not. Nothing here can promise you perfect pitch, and you do not need it to be a fine musician.",
            "You start with F alone and add its neighbours one at a time. Notes from outside your set are mixed in: answer Other. The octave and the voice keep changing, each note is over an octave from the last, and time is short, so that you cannot work it out from the note before.",
        ],
        frame: Frame::FixedNote,
        depth: 4,
        levels: &[
            level(900, "One note", "F"),
            level(1020, "Two notes", "E F"),
            level(1130, "Three notes", "E F F#"),
            level(1230, "Four notes", "Eb E F F#"),
            level(1330, "Five notes", "Eb E F F# G"),
            level(1420, "Six notes", "D Eb E F F# G"),
            level(1510, "Seven notes", "D Eb E F F# G Ab"),
            level(1600, "Eight notes", "Db D Eb E F F# G Ab"),
            level(1690, "Nine notes", "Db D Eb E F F# G Ab A"),
            level(1780, "Ten notes", "C Db D Eb E F F# G Ab A"),
            level(1870, "Eleven notes", "C Db D Eb E F F# G Ab A Bb"),
            level(1960, "All twelve", "C Db D Eb E F F# G Ab A Bb B"),
        ],
        is_run: false,
        outsider: Some("other"),
    },
    entries: &[
        note("C", 0),
        note("Db", 1).also(&["C#"]),
        note("D", 2),
        note("Eb", 3).also(&["D#"]),
        note("E", 4),
        note("F", 5),
        note("F#", 6).also(&["Gb"]),
        note("G", 7),
        note("Ab", 8).also(&["G#"]),
        note("A", 9),
        note("Bb", 10).also(&["A#"]),
        note("B", 11),
        entry("other", Note(None))
            .called("Other", "Another note")
            .hint("Any note that is not yet in your set."),
    ],
};

/// A pitch class, or none for "another note".
pub(super) struct Note(Option<u8>);

const fn note(id: &'static str, pitch_class: u8) -> Entry<Note> {
    entry(id, Note(Some(pitch_class)))
        .hint("Listen for what stays the same from octave to octave, and hum it.")
}

impl Sound for Note {
    fn compose(notes: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let place = |note: &&Self| {
            // Asked with no set to stand outside of, "another note" is the one farthest from F.
            let pitch_class = note.0.unwrap_or(11);
            // The octave is drawn with no regard to the note, so the leap says nothing of it.
            let mut octaves = vec![60, 48, 72, 36];
            if let Some(last) = plan.conditions.away_from {
                octaves.retain(|c: &u8| (c / 12).abs_diff(last / 12) >= 2);
            }
            let midi = octaves[plan.variant(octaves.len())] + pitch_class;
            vec![Step::new([Key::C_MAJOR.spell(midi)], 2.0)]
        };
        notes.iter().map(place).collect()
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        notes.iter().all(|note| Some(note % 12) == self.0)
    }

    fn names(&self, _: &Words, naming: Naming, _: Mode) -> Option<(String, String)> {
        let name = naming.pitch_class(self.0?);
        Some((name.clone(), name))
    }

    fn key(&self) -> Option<Key> {
        Some(Key::on(self.0?, Mode::Major))
    }
}
