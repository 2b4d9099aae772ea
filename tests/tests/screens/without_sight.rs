//! A player with only keys, the accessibility tree and ears.

use std::collections::HashMap;

use ears::chord_root;
use egui::Key;
use support::{Rig, SAMPLE_RATE};

const BEAT: usize = SAMPLE_RATE as usize / 2;

/// Tabs to the control whose label starts so, and presses Return.
fn activate(rig: &mut Rig, label: &str) {
    for _ in 0..80 {
        if rig.focus().is_some_and(|focus| focus.starts_with(label)) {
            return rig.key(Key::Enter);
        }
        rig.key(Key::Tab);
    }
    panic!("Tab never reached {label:?} among {:#?}", rig.labels());
}

/// What the live region says.
fn spoken(rig: &Rig) -> String {
    use egui_kittest::kittest::{NodeT, Queryable};
    let status = rig
        .harness
        .query_all_by_role(egui::Role::Status)
        .last()
        .unwrap();
    let status = status.accesskit_node();
    assert_eq!(status.live(), egui::accesskit::Live::Polite);
    status.label().or(status.value()).unwrap_or_default()
}

/// The roots of the chords between silences in what has been recorded, which is then forgotten.
fn chords_heard(rig: &mut Rig, beats_each: usize) -> Vec<u8> {
    let recording = std::mem::take(&mut rig.recording);
    let start = recording
        .iter()
        .position(|sample| sample.abs() > 0.01)
        .unwrap();
    let chords = recording[start..]
        .chunks(BEAT * beats_each)
        .filter(|chord| chord.len() > BEAT * 3 / 4);
    let middles = chords.map(|chord| &chord[BEAT / 4..BEAT * 3 / 4]);
    middles
        .filter(|middle| ears::peak(middle) > 0.05)
        .map(|middle| chord_root(SAMPLE_RATE, middle))
        .collect()
}

fn without_effects() -> Rig {
    let mut rig = Rig::new();
    rig.frame_rate = 15;
    activate(&mut rig, "Settings");
    activate(&mut rig, "Sound effects");
    rig.key(Key::Escape);
    rig
}

#[test]
fn chordcentration() {
    let mut rig = without_effects();
    activate(&mut rig, "Chordcentration options");
    for row in ["Opponent", "Opponent", "Board", "Start game"] {
        activate(&mut rig, row);
    }
    // Walks the board with the arrows, hearing each card once.
    let mut letters = HashMap::<_, Vec<_>>::new();
    for _ in 0..8 {
        let focus = rig.focus().unwrap();
        let letter = focus.strip_prefix("At Card ").unwrap()[..1].to_owned();
        rig.recording.clear();
        rig.key(Key::Enter);
        assert_eq!(spoken(&rig), format!("Player 1 turns {letter}."));
        rig.wait_for_rest();
        letters
            .entry(chords_heard(&mut rig, 1)[0])
            .or_default()
            .push(letter);
        rig.key(Key::ArrowRight);
    }
    for letter in letters.into_values().flatten() {
        rig.key(Key::from_name(&letter).unwrap());
        rig.wait_for_rest();
    }
    assert!(spoken(&rig).contains("Cleared in"), "{}", spoken(&rig));
    rig.settle();
    assert_eq!(rig.focus().unwrap(), "Play again");
}

#[test]
fn hot_and_cold() {
    let mut rig = without_effects();
    for step in ["Hot and Cold options", "Game", "Start game"] {
        activate(&mut rig, step);
    }
    rig.wait_for_rest();
    rig.recording.clear();
    rig.key(Key::R);
    rig.wait_for_rest();
    let roots = chords_heard(&mut rig, 1);
    let beats_each = roots.len() / 4;
    for root in roots.iter().step_by(beats_each) {
        let numeral =
            HashMap::from([(0, "I"), (5, "IV"), (7, "V")])[&((root + 12 - roots[0]) % 12)];
        while !rig.focus().unwrap().ends_with(&format!(" {numeral}")) {
            rig.key(Key::ArrowRight);
        }
        rig.key(Key::Enter);
    }
    assert!(spoken(&rig).ends_with("Is that your guess?"));
    rig.key(Key::Enter);
    assert_eq!(spoken(&rig), "4 hot, 0 warm. First try!");
}

#[test]
fn hippo_teeth_by_ear() {
    let mut rig = without_effects();
    for step in ["Hippo Teeth options", "Game", "Start game"] {
        activate(&mut rig, step);
    }
    assert!(rig.shows("Key: C major"));
    for score in 1..=4 {
        rig.wait_until(|rig| spoken(rig) == "Which tooth?");
        rig.recording.clear();
        rig.wait(0.5);
        let root = chords_heard(&mut rig, 1)[0];
        rig.key(HashMap::from([(0, Key::Num1), (5, Key::Num2), (7, Key::Num3)])[&root]);
        rig.wait_until(|rig| spoken(rig) != "Which tooth?");
        assert_eq!(spoken(&rig), format!("Got it! Score {score}."));
    }
    rig.wait_until(|rig| spoken(rig) == "Game over. Score 4.");
}

#[test]
fn a_drill() {
    let mut rig = without_effects();
    for step in ["Practice", "Chord functions", "Level 1,"] {
        activate(&mut rig, step);
    }
    while spoken(&rig).starts_with("New:") {
        rig.key(Key::Enter);
    }
    for _ in 0..4 {
        rig.wait_for_rest();
        rig.recording.clear();
        rig.key(Key::R);
        rig.wait_for_rest();
        let roots = chords_heard(&mut rig, 1);
        let above_tonic = (roots[roots.len() - 1] + 12 - roots[0]) % 12;
        let name = HashMap::from([(0, "tonic"), (5, "subdominant"), (7, "dominant")])[&above_tonic];
        let is_named = |label: String| {
            label
                .to_lowercase()
                .split(|it: char| !it.is_alphabetic())
                .any(|it| it == name)
        };
        let found = (0..4).any(|_| {
            rig.key(Key::ArrowRight);
            rig.focus().is_some_and(is_named)
        });
        assert!(found, "no {name} among {:#?}", rig.labels());
        rig.key(Key::Enter);
        assert!(spoken(&rig).starts_with("Right:"), "{}", spoken(&rig));
        rig.key(Key::Enter);
    }
}
