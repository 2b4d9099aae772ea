use std::time::{Duration, Instant};
use std::{fs, thread};

use app::platform::{Location, Platform};
use app::store::{Document, Merge, Versioned};
use serde::{Deserialize, Serialize};

use crate::support::scratch;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    tempo: u32,
    zoom: u32,
}

impl Merge for Settings {}

impl Versioned for Settings {
    const VERSION: u32 = 1;
}

fn at(tempo: u32) -> Settings {
    Settings { tempo, zoom: 0 }
}

fn open(file: &Location) -> (Document<Settings>, Settings) {
    let document = Document::<Settings>::open(file, &Platform::native());
    let value = document.value().clone();
    (document, value)
}

#[test]
fn the_last_value_saved_is_there_after_a_drop() {
    let home = scratch();
    let file = home.join("new/settings.json");
    let (mut document, first) = open(&file);
    assert_eq!((first.tempo, document.problem()), (0, None));
    (1..=200).for_each(|tempo| document.save(&at(tempo)));
    drop(document);
    assert_eq!(open(&file).1.tempo, 200);
}

#[test]
fn a_bad_file_is_set_aside_and_named() {
    let home = scratch();
    let file = home.join("settings.json");
    for (number, bad) in [(1, "{\"version\":1,\"tempo\":\"fast\"}"), (2, "{\"ver")] {
        fs::write(&file, bad).unwrap();
        let (document, settings) = open(&file);
        let aside = format!("settings.json.bad-{number}");
        assert_eq!(settings, Settings::default());
        assert!(document.problem().unwrap().contains(&aside));
        assert_eq!(fs::read_to_string(home.join(aside)).unwrap(), bad);
    }
}

#[test]
fn a_newer_releases_file_is_left_alone() {
    let home = scratch();
    let (file, newer) = (home.join("settings.json"), "{\"version\":2}");
    fs::write(&file, newer).unwrap();
    let (mut document, _) = open(&file);
    document.save(&at(90));
    document.flush();
    assert!(document.problem().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn a_failed_save_is_reported_and_made_once_it_can_be() {
    let home = scratch();
    let folder = home.join("data");
    let file = folder.join("settings.json");
    let (mut document, _) = open(&file);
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
    assert_eq!((document.problem(), open(&file).1), (None, at(90)));
}

#[test]
fn two_programs_that_save_at_once_keep_each_others_changes() {
    let home = scratch();
    let file = home.join("settings.json");
    let changes: [fn(&mut Settings); 2] = [|it| it.tempo += 1, |it| it.zoom += 1];
    let documents = changes.map(|change| (open(&file), change));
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
    let both = open(&file).1;
    assert_eq!((both.tempo, both.zoom), (30, 30));
}
