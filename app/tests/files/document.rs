use std::time::{Duration, Instant};
use std::{fs, thread};

use app::platform::{Platform, on_disk};
use app::store::Document;
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    tempo: u32,
    zoom: u32,
}

impl app::store::Merge for Settings {}

fn at(tempo: u32) -> Settings {
    Settings {
        tempo,
        ..Settings::default()
    }
}

impl app::store::Versioned for Settings {
    const VERSION: u32 = 1;
}

fn open(path: &std::path::Path) -> (Document<Settings>, Settings) {
    let document = Document::<Settings>::open(&on_disk(path), &Platform::native());
    let value = document.value().clone();
    (document, value)
}

#[test]
fn the_last_value_saved_is_there_after_a_drop() {
    let home = tempdir().unwrap();
    let path = home.path().join("new/settings.json");
    let (mut document, first) = open(&path);
    assert_eq!((first.tempo, document.problem()), (0, None));
    (1..=200).for_each(|tempo| document.save(&at(tempo)));
    drop(document);
    assert_eq!(open(&path).1.tempo, 200);
}

#[test]
fn a_bad_file_is_set_aside_and_named() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.json");
    for (number, bad) in [(1, "{\"version\":1,\"tempo\":\"fast\"}"), (2, "{\"ver")] {
        fs::write(&path, bad).unwrap();
        let (document, settings) = open(&path);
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
    let (mut document, _) = open(&path);
    document.save(&at(90));
    document.flush();
    assert!(document.problem().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_failed_save_is_reported_and_made_once_it_can_be() {
    let home = tempdir().unwrap();
    let folder = home.path().join("data");
    let path = folder.join("settings.json");
    let (mut document, _) = open(&path);
    fs::write(&folder, "in the way").unwrap();
    document.save(&at(90));
    document.flush();
    assert!(document.problem().unwrap().starts_with("Could not"));
    assert_eq!((document.poll(), document.unsaved()), (None, Some(&at(90))));
    fs::remove_file(&folder).unwrap();
    let start = Instant::now();
    while document.unsaved().is_some() {
        assert!(start.elapsed().as_secs() < 60, "it was never tried again");
        thread::sleep(Duration::from_millis(20));
        document.retry();
    }
    assert_eq!((document.problem(), open(&path).1), (None, at(90)));
}

#[test]
fn two_programs_that_save_at_once_keep_each_others_changes() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.json");
    let changes: [fn(&mut Settings); 2] = [|it| it.tempo += 1, |it| it.zoom += 1];
    let documents = changes.map(|change| (open(&path), change));
    thread::scope(|scope| {
        for ((mut document, mut settings), change) in documents {
            scope.spawn(move || {
                for _ in 0..30 {
                    change(&mut settings);
                    document.save(&settings);
                    document.flush();
                }
            });
        }
    });
    let both = open(&path).1;
    assert_eq!((both.tempo, both.zoom), (30, 30));
}
