use std::fs;

use app::store::Document;
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    tempo: u32,
}

impl app::store::Versioned for Settings {
    const VERSION: u32 = 1;
}

#[test]
fn the_last_value_saved_is_there_after_a_drop() {
    let home = tempdir().unwrap();
    let path = home.path().join("new/settings.json");
    let (mut document, first) = Document::<Settings>::open(&path);
    assert_eq!((first.tempo, document.problem()), (0, None));
    (1..=200).for_each(|tempo| document.save(&Settings { tempo }));
    drop(document);
    assert_eq!(Document::<Settings>::open(&path).1.tempo, 200);
}

#[test]
fn a_bad_file_is_set_aside_and_named() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.json");
    for (number, bad) in [(1, "{\"version\":1,\"tempo\":\"fast\"}"), (2, "{\"ver")] {
        fs::write(&path, bad).unwrap();
        let (document, settings) = Document::<Settings>::open(&path);
        let aside = format!("settings.json.bad-{number}");
        assert_eq!(settings, Settings::default());
        assert!(document.problem().unwrap().contains(&aside));
        assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), bad);
    }
}

#[test]
fn a_newer_releases_file_is_left_alone() {
    let home = tempdir().unwrap();
    let (path, newer) = (home.path().join("settings.json"), "{\"version\":2}");
    fs::write(&path, newer).unwrap();
    let (mut document, _) = Document::open(&path);
    document.save(&Settings { tempo: 90 });
    document.flush();
    assert!(document.problem().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_failed_save_is_reported_until_one_works() {
    let home = tempdir().unwrap();
    let folder = home.path().join("data");
    let (mut document, _) = Document::open(&folder.join("settings.json"));
    fs::write(&folder, "in the way").unwrap();
    document.save(&Settings { tempo: 90 });
    document.flush();
    assert!(document.problem().unwrap().starts_with("Could not write"));
    fs::remove_file(&folder).unwrap();
    document.save(&Settings { tempo: 90 });
    document.flush();
    assert_eq!(document.problem(), None);
}
