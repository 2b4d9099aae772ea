use std::fs;

use app::platform::on_disk;
use app::synth::{Library, NamedPatch};
use dsp::{Param, Patch};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../../samples/patch-1.json");

fn read(text: &str) -> Result<NamedPatch, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("sound.json");
    fs::write(&path, text).unwrap();
    NamedPatch::read(&on_disk(&path)).map_err(|error| error.to_string())
}

#[test]
fn a_version_1_file_sets_every_parameter_however_it_was_saved() {
    let named = read(SAMPLE).unwrap();
    assert_eq!(
        (named.name.as_str(), named.patch.cutoff_hz),
        ("Zoë's \"Fat\" Bass / 2", 170.0)
    );
    for param in Param::ALL {
        assert_ne!(param.get(&named.patch), param.default_value(), "{param:?}");
    }
    assert_eq!(
        read(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))),
        Ok(named)
    );
}

#[test]
fn a_wild_value_is_clamped_and_a_bad_file_is_refused_with_its_cause() {
    assert_eq!(
        read(&SAMPLE.replace("\"volume_db\": 6.0", "\"volume_db\": 900"))
            .unwrap()
            .patch
            .volume_db,
        12.0
    );
    for (text, cause) in [
        (SAMPLE.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (SAMPLE.replace("low-pass", "comb"), "comb"),
        (SAMPLE[..200].to_owned(), "damaged"),
        (
            r#"{"version": 1, "name": "Settings", "theme": "dark"}"#.to_owned(),
            "missing field `patch`",
        ),
    ] {
        let error = read(&text).unwrap_err();
        assert!(
            error.contains(cause) && error.contains("sound.json"),
            "{error}"
        );
    }
}

#[test]
fn a_number_past_what_its_field_can_hold_is_clamped_too() {
    let loud = read(r#"{"version": 1, "name": "A", "patch": {"volume_db": 1e308}}"#);
    assert_eq!(loud.unwrap().patch.volume_db, 12.0);
    for (written, attack) in [("300", 15), ("-1", 0), ("2.6", 3)] {
        let file = format!(r#"{{"version": 1, "name": "A", "patch": {{"attack": {written}}}}}"#);
        assert_eq!(read(&file).unwrap().patch.attack_step, attack);
    }
}

#[test]
fn edits_of_a_patch_with_the_longest_name_are_all_kept() {
    let folder = TempDir::new().unwrap();
    let mut library = Library::new(&on_disk(folder.path()));
    for attack in 0..12 {
        let edit = Patch {
            attack_step: attack,
            ..Patch::PLAIN
        };
        library.keep_edit(&"é".repeat(32), edit).unwrap();
    }
    assert_eq!(library.patches().filter(|it| it.is_edit).count(), 12);
}

#[test]
fn any_name_stays_text_and_stays_in_the_folder() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("patches");
    let mut library = Library::new(&on_disk(&folder));
    let names = ["../up", "..\\up", ".hidden", "CON", "低音"];
    for name in names {
        library
            .save(&NamedPatch::new(name, Patch::PLAIN).unwrap())
            .unwrap();
    }
    fs::write(folder.join("torn.json"), "{").unwrap();
    library.refresh();
    assert_eq!(
        library
            .patches()
            .map(|patch| &patch.name)
            .collect::<Vec<_>>(),
        names
    );
    assert!(library.problems()[0].contains("torn.json"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert!(
        NamedPatch::new(" ", Patch::PLAIN).is_err()
            && NamedPatch::new(&"x".repeat(33), Patch::PLAIN).is_err()
    );
}
