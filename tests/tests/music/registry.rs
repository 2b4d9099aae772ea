//! What must hold of every topic, level and key.

use std::collections::{BTreeMap, BTreeSet};

use dsp::TeachingVoice;
use ears::Spectrum;
use game::drill::Recipe;
use game::theory::{CadenceNames, Key, Mode, Naming, NoteNames};
use game::topic::{Item, Question, Step, Topic};

use crate::rendering::{held_parts, render};
use crate::{in_every_key, levels_of_steps};

const RATE: f32 = 8_000.0;

#[test]
fn every_topic_level_and_key_asks_fairly_and_sounds_as_written() {
    for level in levels_of_steps() {
        let questions = in_every_key(&level, 1);
        assert_eq!(questions, in_every_key(&level, 1));
        let choices = Recipe::from(&level).choices();
        for (index, question) in questions.iter().enumerate() {
            let key = index / level.items.len();
            if level.topic.is_relative() {
                assert_eq!(usize::from(question.key.pitch_class()), key);
            }
            assert_only_the_answer_fits(question, &choices);
            assert_spelled_by_interval(question);
            // One item in each key, so that the items are gone through as the keys are.
            if index % level.items.len() == key % level.items.len() {
                assert_sounds_as_written(question);
                assert_sounds_as_written_on_the_piano(question);
            }
        }
    }
}

fn assert_only_the_answer_fits(question: &Question, choices: &[Item]) {
    let topic = question.topic();
    assert_eq!(
        !question.context.is_empty(),
        topic.is_relative() && topic.has_key()
    );
    for (index, &answer) in question.answer.iter().enumerate() {
        let steps = &question.steps[question.part(index)];
        let steps = if topic == Topic::KEYS {
            &steps[..1]
        } else {
            steps
        };
        let notes: Vec<u8> = steps.iter().flat_map(Step::midi_notes).collect();
        let fitting: Vec<Item> = choices
            .iter()
            .copied()
            .filter(|item| item.is_played_by(question.key, &notes))
            .collect();
        assert_eq!(fitting, [answer], "{question:?}");
    }
}

/// Counts fifths, which is not how the product spells: two notes are the same interval apart in
/// every key exactly when they are as many fifths apart.
fn assert_spelled_by_interval(question: &Question) {
    let fifths = |name: game::theory::NoteName| {
        "FCGDAEB".find(name.letter().as_char()).unwrap() as i8 + 7 * name.sharps()
    };
    let names = |steps: &[Step], tonic| -> BTreeSet<i8> {
        let pitches = steps.iter().flat_map(|step| &step.pitches);
        pitches
            .map(|pitch| fifths(pitch.name) - fifths(tonic))
            .collect()
    };
    assert!(
        question
            .steps
            .iter()
            .flat_map(|step| &step.pitches)
            .all(|pitch| pitch.name.sharps().abs() <= 2)
    );
    let from_tonic = names(&question.steps, question.key.tonic);
    if question.topic().has_key() {
        // From the flat second to the raised fourth, or the raised fifth of V/vi.
        assert!(
            from_tonic
                .iter()
                .all(|fifths| (-5..=6).contains(fifths) || *fifths == 8),
            "{question:?}"
        );
        assert!(question.key.signature().abs() <= 6);
    } else if question.topic().is_relative() {
        let on_c = Question::sequence(&question.answer, Key::C_MAJOR);
        let rising = names(&on_c.steps, Key::C_MAJOR.tonic);
        let falling = rising.iter().map(|fifths| -fifths).collect();
        assert!(
            from_tonic == rising || question.steps.len() == 2 && from_tonic == falling,
            "{question:?}"
        );
    }
}

/// The flute's overtones are 19 dB down, so its strong partials are the notes and nothing else.
fn assert_sounds_as_written(question: &Question) {
    let sound = render(&question.steps, TeachingVoice::Flute, 60.0, RATE);
    for (held, step) in held_parts(&sound, &question.steps, RATE)
        .into_iter()
        .zip(&question.steps)
    {
        let (heard, written) = (
            Spectrum::of_notes(RATE, held).partials(10.0),
            step.midi_notes(),
        );
        let agree = heard
            .iter()
            .zip(&written)
            .all(|(heard, &written)| (heard - f32::from(written)).abs() < 0.15);
        assert!(
            agree && heard.len() == written.len(),
            "{heard:?} for {written:?} in {question:?}"
        );
    }
}

/// Its overtones are strong, so they are allowed for: a little sharp, as its strings make them.
fn assert_sounds_as_written_on_the_piano(question: &Question) {
    let sound = render(&question.steps, TeachingVoice::Piano, 60.0, RATE);
    let parts = held_parts(&sound, &question.steps, RATE);
    for (held, step) in parts.into_iter().zip(&question.steps) {
        let written = Vec::from_iter(step.midi_notes().into_iter().map(f32::from));
        let spectrum = Spectrum::of_notes(RATE, held);
        let (heard, strong) = (spectrum.partials(16.0), spectrum.partials(10.0));
        let is_heard = |note: &f32| heard.iter().any(|it| (it - note).abs() < 0.15);
        let is_partial = |line: f32, note: f32| {
            let number = ((line - note) / 12.0).exp2().round();
            (-0.15..0.25).contains(&(line - note - 12.0 * number.log2()))
        };
        let is_written = |&line: &f32| written.iter().any(|&note| is_partial(line, note));
        assert!(
            written.iter().all(is_heard) && strong.iter().all(is_written),
            "{heard:?} for {written:?} in {question:?}"
        );
    }
}

#[test]
fn the_items_are_spelled_as_in_a_theory_book() {
    for (item, tonic, expected) in [
        ("triads/minor", "C", "C Eb G"),
        ("triads/minor", "Db", "C# E G#"),
        ("triads/augmented", "E", "E G# B#"),
        ("triads/diminished", "F", "F Ab Cb"),
        ("sevenths/dim7", "C", "C Eb Gb Bbb"),
        ("sevenths/half-dim7", "B", "B D F A"),
        ("inversions/dom7-3", "G", "F G B D"),
        ("intervals/M7", "Db", "Db C"),
        ("intervals/m10", "G", "G Bb"),
        ("scales/harmonic-minor", "F#", "F# G# A B C# D E# F#"),
        ("scales/locrian", "B", "B C D E F G A B"),
        ("scales/lydian", "Ab", "Ab Bb C D Eb F G Ab"),
        ("scales/blues", "A", "A C D Eb E G A"),
        ("degrees/7", "F#", "E#"),
        ("degrees/b6", "Db", "Bbb"),
    ] {
        let question = Question::sequence(&[item.parse().unwrap()], tonic.parse().unwrap());
        let names = question
            .steps
            .iter()
            .flat_map(|step| &step.pitches)
            .map(|pitch| pitch.name.to_string());
        assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn no_two_items_of_a_topic_share_a_sound_or_a_label() {
    for topic in Topic::all() {
        let sound = |item| {
            Question::sequence(&[item], Key::C_MAJOR)
                .steps
                .iter()
                .map(|step| (step.midi_notes(), step.drums.len(), step.beats.to_bits()))
                .collect::<Vec<_>>()
        };
        let sounds: BTreeMap<_, _> = topic
            .items()
            .into_iter()
            .map(|item| (sound(item), item))
            .collect();
        assert_eq!(sounds.len(), topic.items().len(), "{topic}");
        for (notes, cadences) in NoteNames::ALL
            .into_iter()
            .zip(CadenceNames::ALL.into_iter().cycle())
        {
            for mode in [Mode::Major, Mode::Minor] {
                let labels = topic
                    .items()
                    .into_iter()
                    .map(|item| item.label_in(Naming { notes, cadences }, mode));
                assert_eq!(
                    labels.collect::<BTreeSet<_>>().len(),
                    sounds.len(),
                    "{topic} in {notes:?}"
                );
            }
        }
    }
}

#[test]
fn two_names_for_one_sound_are_one_item() {
    for [one, other] in [
        ["intervals/A4", "intervals/d5"],
        ["scales/natural-minor", "scales/aeolian"],
        ["scales/major", "scales/ionian"],
        ["inversions/aug-0", "inversions/aug-2"],
        ["inversions/dim7-0", "inversions/dim7-3"],
        ["cadences/interrupted", "cadences/deceptive"],
    ] {
        assert_eq!(one.parse::<Item>().unwrap(), other.parse().unwrap());
    }
    let augmented: Item = "inversions/aug".parse().unwrap();
    assert!(augmented.is_played_by(Key::C_MAJOR, &[64, 68, 72]));
}

#[test]
fn cadences_have_british_and_american_names() {
    let labels = |cadences| {
        let items = Topic::find("cadences").unwrap().items().into_iter();
        items
            .map(|item| {
                item.label(Naming {
                    cadences,
                    ..Naming::default()
                })
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(
        labels(CadenceNames::British),
        ["Perfect", "Imperfect", "Plagal", "Interrupted"]
    );
    assert_eq!(
        labels(CadenceNames::American),
        ["Authentic", "Half", "Plagal", "Deceptive"]
    );
}

#[test]
fn every_topic_has_a_lesson_and_survives_being_stored() {
    let named = [
        Topic::KEYS,
        Topic::DEGREES,
        Topic::INTERVALS,
        Topic::TRIADS,
        Topic::FUNCTIONS,
        Topic::PITCH,
    ];
    assert_eq!(
        named.map(Topic::id),
        [
            "keys",
            "degrees",
            "intervals",
            "triads",
            "functions",
            "pitch"
        ]
    );
    for topic in Topic::all() {
        assert!(
            !topic.lesson().is_empty() && topic.level_count() > 1,
            "{topic}"
        );
        for item in topic.items() {
            assert!(!item.hint().is_empty());
            let stored = serde_json::to_string(&item).unwrap();
            assert_eq!(serde_json::from_str::<Item>(&stored).unwrap(), item);
        }
    }
}
