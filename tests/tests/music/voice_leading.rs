use game::theory::Key;
use game::topic::{Question, Step, Topic};

use crate::{in_every_key, levels};

fn assert_well_led(steps: &[Step], key: Key) {
    let chords: Vec<Vec<u8>> = steps
        .iter()
        .map(Step::midi_notes)
        .filter(|chord| !chord.is_empty())
        .collect();
    let leading_note = (key.pitch_class() + 11) % 12;
    for chord in &chords {
        assert!(
            chord.len() == 4 && chord.is_sorted_by(|a, b| a < b),
            "crossed: {chords:?}"
        );
        assert!(
            chord[3] - chord[2] <= 12 && chord[2] - chord[1] <= 12,
            "gapped: {chords:?}"
        );
        let leading_notes = chord.iter().filter(|&note| note % 12 == leading_note);
        assert!(
            leading_notes.count() < 2,
            "doubled leading note: {chords:?}"
        );
    }
    for [from, to] in chords.array_windows() {
        for (lower, upper) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let [before, after] = [from, to].map(|chord| (chord[upper] - chord[lower]) % 12);
            let both_move = from[lower] != to[lower] && from[upper] != to[upper];
            assert!(
                !(both_move && before == after && [0, 7].contains(&after)),
                "parallels: {chords:?}"
            );
        }
    }
}

#[test]
fn all_1296_progressions_of_hot_and_cold_are_well_led() {
    let six = ["I", "ii", "iii", "IV", "V", "vi"].map(|id| Topic::FUNCTIONS.item(id).unwrap());
    for code in 0..1296 {
        let digits = [1, 6, 36, 216].map(|place| code / place % 6);
        let key = Key::MAJORS[code % 11];
        let question = Question::sequence(&digits.map(|digit| six[digit]), key);
        assert_well_led(&question.steps, key);
        for (step, digit) in question.steps.iter().zip(digits) {
            let root = (key.pitch_class() + [0, 2, 4, 5, 7, 9][digit]) % 12;
            assert_eq!(step.midi_notes()[0] % 12, root);
        }
    }
}

#[test]
fn every_cadence_and_progression_is_well_led() {
    let is_harmony =
        |topic: Topic| ["keys", "functions", "cadences", "progressions"].contains(&topic.id());
    for level in levels().filter(|level| is_harmony(level.topic)) {
        for question in in_every_key(&level, 2) {
            assert_well_led(&question.context, question.key);
            assert_well_led(&question.steps, question.key);
        }
    }
}

#[test]
fn no_voice_in_a_minor_cadence_steps_by_an_augmented_second() {
    for question in in_every_key(&Topic::find("cadences").unwrap().level(4).unwrap(), 3) {
        for [from, to] in question
            .steps
            .array_windows()
            .chain(question.context.array_windows())
        {
            for step in from
                .pitches
                .iter()
                .zip(&to.pitches)
                .map(|(&from, &to)| to - from)
            {
                assert_ne!(
                    (step.steps().abs(), step.semitones().abs()),
                    (1, 3),
                    "{question:?}"
                );
            }
        }
    }
}
