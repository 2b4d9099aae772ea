use std::path::Path;

use tempfile::tempdir;

use crate::{app, complaint};

/// Returns the sample rate and the samples.
fn render(folder: &Path, arguments: &[&str]) -> (u32, Vec<f32>) {
    let mut command = app(folder);
    command.args(["render", "card", "-o", "card.wav"]);
    assert!(command.args(arguments).status().unwrap().success());
    let mut wav = hound::WavReader::open(folder.join("card.wav")).unwrap();
    let samples = wav
        .samples::<i16>()
        .map(|it| f32::from(it.unwrap()) / 32_768.0);
    let samples = samples.collect();
    (wav.spec().sample_rate, samples)
}

#[test]
fn all_twelve_cards_are_one_four_five_of_their_key_short_and_equally_loud() {
    let folder = tempdir().unwrap();
    let keys = [
        "C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B",
    ];
    let mut levels_db = Vec::new();
    for (tonic, key) in (0..).zip(keys) {
        let (rate, samples) = render(folder.path(), &[key, "--rate", "22050"]);
        assert_eq!(rate, 22_050);
        assert_eq!(
            ears::card(rate, &samples),
            ears::card_triads(tonic),
            "{key}"
        );
        assert!(samples.len() < 2 * rate as usize, "{key} is too long");
        levels_db.push(10.0 * samples.iter().map(|it| it * it).sum::<f32>().log10());
    }
    levels_db.sort_by(f32::total_cmp);
    assert!(levels_db[11] - levels_db[0] < 1.0, "{levels_db:?}");
}

#[test]
fn every_spelling_of_a_key_gives_the_same_card() {
    let folder = tempdir().unwrap();
    let card = render(folder.path(), &["F#"]);
    assert_eq!(card.0, 48_000);
    for spelling in ["Gb", "f♯", "G♭", "gb"] {
        assert!(render(folder.path(), &[spelling]) == card, "{spelling}");
    }
}

#[test]
fn a_wrong_key_or_rate_exits_2_says_what_is_right_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let refusal = |arguments: &[&str]| {
        let mut command = app(folder.path());
        command.args(["render", "card", "-o", "card.wav"]);
        complaint(command.args(arguments).output().unwrap(), 2)
    };
    let keys = refusal(&["X"]);
    assert!(
        ["F#", "Bb", "Eb"].iter().all(|key| keys.contains(key)),
        "{keys}"
    );
    assert!(refusal(&["C", "--rate", "0"]).contains("8000"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let folder = tempdir().unwrap();
    let mut command = app(folder.path());
    command.args(["render", "card", "C", "-o", "missing/card.wav"]);
    assert!(complaint(command.output().unwrap(), 1).contains("missing/card.wav"));
}
