use crate::theory::{Key, Mode, Naming, NoteName, Numeral, lead_voices};
use crate::topic::Step;
use crate::topic::definition::{About, Definition, Frame, Plan, Sound, Words, entry, level};

pub(super) static TOPIC: Definition<Card> = Definition {
    about: About {
        id: "keys",
        name: "Keys",
        summary: "The twelve major keys, each heard as I, IV and V",
        prompt: "Which key?",
        lesson: &[
            "Each key plays its three main chords: tonic, subdominant and dominant. These are the cards of Chordcentration.",
            "Naming a key out of nowhere takes absolute pitch. After a middle C it is a skill anyone can learn: hold the C in your head, find the bass of the first chord, and measure the distance.",
        ],
        frame: Frame::FixedKey,
        depth: 2,
        levels: &[
            level(920, "Three far apart", "C E Ab"),
            level(1100, "Four far apart", "C Eb F# A"),
            level(1380, "Six keys", "C D E F# Ab Bb"),
            level(1560, "The white keys", "C D E F G A B"),
            level(1860, "All twelve", "C Db D Eb E F F# G Ab A Bb B"),
        ],
        is_run: false,
        outsider: None,
    },
    entries: &[
        entry("C", card(0)).hint("The first chord is built on the reference C itself."),
        entry("Db", card(1))
            .hint("A semitone above C: everything slides up a notch.")
            .also(&["C#"]),
        entry("D", card(2)).hint("A whole tone above C: a bright lift."),
        entry("Eb", card(3))
            .hint("A minor third above C, which becomes its sixth degree.")
            .also(&["D#"]),
        entry("E", card(4)).hint("A major third above C, which clashes with its first chord."),
        entry("F", card(5)).hint("A fourth above C, which becomes the fifth of its first chord."),
        entry("F#", card(6))
            .hint("A tritone from C: as far away as a key can be.")
            .also(&["Gb"]),
        entry("G", card(7))
            .hint("A fourth below C, which returns as the root of its second chord."),
        entry("Ab", card(8))
            .hint("A major third below C, which becomes the third of its first chord.")
            .also(&["G#"]),
        entry("A", card(9)).hint("A minor third below C, which clashes with its first chord."),
        entry("Bb", card(10))
            .hint("A whole tone below C, which returns in its last chord.")
            .also(&["A#"]),
        entry("B", card(11)).hint("A semitone below C: everything slides down a notch."),
    ],
};

pub(super) struct Card(Key);

const fn card(pitch_class: u8) -> Card {
    Card(Key::on(pitch_class, Mode::Major))
}

impl Sound for Card {
    fn compose(cards: &[&Self], plan: &mut Plan<'_>) -> Vec<Vec<Step>> {
        let in_c = lead_voices(
            &[Numeral::TONIC, Numeral::SUBDOMINANT, Numeral::DOMINANT],
            if plan.conditions.revoiced { 1 } else { 0 },
        );
        let in_key = |key: Key| {
            in_c.iter()
                .map(move |&chord| Step::new(chord, 1.0).moved_to(key.home()))
        };
        cards.iter().map(|card| in_key(card.0).collect()).collect()
    }

    fn is_played_by(&self, _: Key, notes: &[u8]) -> bool {
        Numeral::TONIC.is_played_by(self.0.pitch_class(), notes)
    }

    fn names(&self, _: &Words, naming: Naming, _: Mode) -> Option<(String, String)> {
        let tonics = NoteName::spellings(self.0.pitch_class()).into_iter();
        let keys: Vec<String> = tonics
            .map(|tonic| naming.key(Key { tonic, ..self.0 }))
            .collect();
        Some((naming.pitch_class(self.0.pitch_class()), keys.join(" or ")))
    }

    fn key(&self) -> Option<Key> {
        Some(self.0)
    }
}
