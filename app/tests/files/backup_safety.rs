//! Neither a backup nor a restore replaces something good with something worse.

use std::fs::{self, File};
use std::path::Path;

use app::platform::{JobProgress, Phase, Timestamp, on_disk};
use app::progress::{Deleted, Error, Export, HALL_OF_FAME, Restored};
use app::store::{self, Entry, Stamp};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::backup::{assert_profiles, back_up, lived_in, restore};
use crate::progress::practise;
use crate::{attempt, copy_folder, opened, sample, snapshot};

fn restored(home: &Path, file: &Path) -> Restored {
    restore(home, file, Deleted::LeaveOut).unwrap()
}

fn with_file(backup: &Path, name: &str, text: &str) {
    let mut json: Value = serde_json::from_slice(&fs::read(backup).unwrap()).unwrap();
    json["files"][name] = text.into();
    fs::write(backup, json.to_string()).unwrap();
}

fn claras_folder(home: &Path) -> std::path::PathBuf {
    let id = opened(home).profiles()[0].id;
    home.join("profiles").join(id.to_string())
}

#[test]
fn every_setting_that_a_restore_replaces_can_still_be_had() {
    let ((_old, file), home) = (lived_in(), tempdir().unwrap());
    let text = |number| format!("{{\"version\":1,\"mark\":{number}}}");
    let names = ["settings.json", "live-patch.json"];
    for name in names {
        fs::write(home.path().join(name), text(0)).unwrap();
    }
    for number in [1, 2, 1, 2] {
        for name in names {
            with_file(&file, name, &text(number));
        }
        assert_eq!(restored(home.path(), &file).kept_as.len(), 2);
    }
    for name in names {
        let read = |end| fs::read_to_string(home.path().join(format!("{name}{end}"))).ok();
        let kept = ["", ".old", ".old-2", ".old-3", ".old-4"].map(read);
        assert_eq!(
            kept,
            [Some(2), Some(0), Some(1), Some(2), None].map(|it| it.map(text))
        );
    }
}

#[test]
fn a_backup_with_unsound_settings_restores_nothing_and_is_never_made() {
    for (name, text, expected) in [
        (
            "settings.json",
            "{\"version\":1,\"the",
            "its settings.json is damaged",
        ),
        (
            "plugin-settings.json",
            "",
            "its plugin-settings.json is damaged",
        ),
        (
            "live-patch.json",
            "{\"version\":1,\"chip\":[]}",
            "its live-patch.json is damaged",
        ),
        ("settings.json", "{\"version\":999}", "newer"),
    ] {
        let ((old, file), home) = (lived_in(), tempdir().unwrap());
        with_file(&file, name, text);
        let error = restore(home.path(), &file, Deleted::LeaveOut).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
        assert!(snapshot(home.path()).is_empty());

        fs::write(old.path().join(name), text).unwrap();
        let fresh = old.path().join("fresh.json");
        assert!(back_up(old.path(), &fresh).unwrap().skipped[0].contains(name));
        assert_eq!(restored(home.path(), &fresh).records, 8);
    }
}

#[test]
fn a_restore_that_was_killed_is_completed_by_the_next() {
    let (old, file) = lived_in();
    let id = opened(old.path()).profiles()[0].id;
    for left_behind in [".profile.json.x7Kq2p", "profile.json"] {
        let home = tempdir().unwrap();
        let folder = home.path().join(format!("profiles/{id}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(left_behind), "{\"vers").unwrap();
        assert_eq!(restored(home.path(), &file).profiles, 2);
        assert_profiles(home.path(), &[("Clara", 5), ("Erik", 2)]);
    }
}

#[test]
fn an_empty_data_folder_gives_no_backup_and_replaces_no_export() {
    let ((old, file), empty) = (lived_in(), tempdir().unwrap());
    let export = |home: &Path| {
        let export = Export::read(&on_disk(home), None, &JobProgress::default()).unwrap();
        export.save(&on_disk(old.path().join("answers.csv")))
    };
    export(old.path()).unwrap();
    let before = snapshot(old.path());
    for file in [file, old.path().join("new.json")] {
        let refusal = back_up(empty.path(), &file);
        assert!(matches!(refusal, Err(Error::NothingToBackUp(..))));
    }
    assert!(matches!(
        export(empty.path()),
        Err(Error::NothingToExport(_))
    ));
    assert_eq!(snapshot(old.path()), before);
}

#[test]
fn a_backup_replaces_an_earlier_one_only_if_it_holds_all_of_it() {
    type Loss = fn(&Path) -> std::io::Result<()>;
    let losses: [(Loss, &str); 5] = [
        (|home| fs::remove_dir_all(claras_folder(home)), "5 results"),
        (
            |home| fs::remove_dir_all(home.join(HALL_OF_FAME)),
            "1 result",
        ),
        (
            |home| fs::remove_file(claras_folder(home).join("profile.json")),
            "the name of “Clara”",
        ),
        (
            |home| fs::remove_dir_all(home.join("patches")),
            "patches/Bäss 1.5.toml",
        ),
        (
            |home| fs::write(home.join("settings.json"), "{\"ver"),
            "settings.json",
        ),
    ];
    for (lose, expected) in losses {
        let (home, file) = lived_in();
        practise(&mut opened(home.path()), 1);
        assert_eq!(back_up(home.path(), &file).unwrap().records, 9);
        let good = fs::read(&file).unwrap();
        lose(home.path()).unwrap();
        practise(&mut opened(home.path()), 20);
        match back_up(home.path(), &file) {
            Err(Error::WouldLose(_, lost)) => assert_eq!(lost, expected),
            outcome => panic!("{expected}: {outcome:?}"),
        }
        assert_eq!(fs::read(&file).unwrap(), good);
    }
}

#[test]
fn a_log_that_cannot_be_read_leaves_the_rest_and_a_warning() {
    let (home, _) = lived_in();
    let hall_of_fame = home.path().join(HALL_OF_FAME);
    fs::remove_dir_all(&hall_of_fame).unwrap();
    fs::write(&hall_of_fame, "a file where the folder belongs").unwrap();
    fs::create_dir(claras_folder(home.path()).join("odd.jsonl")).unwrap();
    let backed_up = back_up(home.path(), &home.path().join("rest.json")).unwrap();
    assert_eq!((backed_up.records, backed_up.skipped.len()), (7, 2));
    let export = Export::read(&on_disk(home.path()), None, &JobProgress::default()).unwrap();
    assert!(export.answers() == 7 && export.warnings[0].contains("odd.jsonl"));
}

#[test]
fn renamed_and_copied_folders_are_counted_or_named() {
    let (home, _) = lived_in();
    let (clara, at) = (claras_folder(home.path()), |name| home.path().join(name));
    let renamed = |mark| format!("{} ({mark})", clara.display());
    copy_folder(&clara, renamed("conflicted copy").as_ref());
    fs::rename(&clara, renamed("1")).unwrap();
    fs::rename(at(HALL_OF_FAME), at("hall-of-fame 2")).unwrap();
    fs::rename(at("patches"), at("patches (1)")).unwrap();
    fs::write(at("settings-LAPTOP.json"), "{}").unwrap();

    assert_profiles(home.path(), &[("Clara", 5), ("Erik", 2)]);
    let backed_up = back_up(home.path(), &at("again.json")).unwrap();
    assert_eq!((backed_up.profiles, backed_up.records), (2, 8));
    let [settings, patches] = &backed_up.skipped[..] else {
        panic!("{backed_up:?}");
    };
    assert!(settings.contains("settings-LAPTOP.json") && patches.contains("patches (1)"));

    let mut progress = opened(home.path());
    assert_eq!(progress.scores(HALL_OF_FAME).len(), 1);
    progress.delete_profile(progress.profiles()[0].id);
    progress.flush();
    assert!(!Path::new(&renamed("1")).exists() && progress.profiles().len() == 1);
}

#[test]
fn homework_and_the_outbox_travel_in_a_backup() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    copy_folder(&sample("classroom/v1/computer"), old.path());
    let file = old.path().join("backup.json");
    assert!(back_up(old.path(), &file).unwrap().has_class_work);
    assert!(restored(new.path(), &file).class_work);
    assert!(!restored(new.path(), &file).class_work);
    crate::samples::assert_has_class_work(new.path());

    // Answers that have reached their class are no loss to the next backup.
    for sent in snapshot(&old.path().join("classroom/outbox")).into_keys() {
        fs::remove_file(sent).unwrap();
    }
    back_up(old.path(), &file).unwrap();
}

#[test]
fn only_a_backup_that_the_first_release_would_misread_is_of_version_2() {
    let (home, file) = lived_in();
    let version =
        || serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap()["version"].take();
    assert_eq!(version(), 1);
    copy_folder(&sample("classroom/v1/computer"), home.path());
    back_up(home.path(), &file).unwrap();
    assert_eq!(version(), 2);
}

#[test]
fn too_much_is_refused_before_any_of_it_is_parsed() {
    let (home, gauge) = (tempdir().unwrap(), JobProgress::default());
    let folder = home.path().join("profiles/unnamed");
    fs::create_dir_all(&folder).unwrap();
    let huge = folder.join("a.jsonl");
    File::create(&huge).unwrap().set_len(500_000_001).unwrap();
    let refusal = app::progress::back_up(
        &on_disk(home.path()),
        &on_disk(home.path().join("b.json")),
        Timestamp::now(),
        &gauge,
    );
    assert!(matches!(refusal, Err(Error::TooMuch)));
    let refusal = app::progress::restore(
        &on_disk(home.path()),
        &on_disk(&huge),
        Deleted::LeaveOut,
        Timestamp::now(),
        &gauge,
    );
    assert!(matches!(
        refusal,
        Err(Error::Store(store::Error::TooLarge { .. }))
    ));
    assert_eq!(gauge.reading(), (Phase::Reading, 0.0));
}

#[test]
fn the_limit_holds_the_answers_that_the_manual_says_and_the_gauge_runs_to_its_end() {
    let (home, gauge) = (tempdir().unwrap(), JobProgress::default());
    opened(home.path()).create_profile("Clara");
    let entry = |sequence: u64| {
        let (writer, time) = (7.into(), "2026-09-01T11:01:06.123456789Z".parse().unwrap());
        let record = json!({ "answer": attempt(3) });
        Entry::new(
            Stamp { writer, sequence },
            1_000_000 + sequence,
            time,
            record,
        )
    };
    store::merge(&on_disk(claras_folder(home.path())), (1..=500).map(entry)).unwrap();
    let file = home.path().join("backup.json");
    app::progress::back_up(
        &on_disk(home.path()),
        &on_disk(&file),
        Timestamp::now(),
        &gauge,
    )
    .unwrap();
    let answers = 500_000_000 / (file.metadata().unwrap().len() / 500);
    assert!((1_700_000..1_850_000).contains(&answers), "{answers}");
    assert!(matches!(gauge.reading(), (Phase::Writing, 0.95..)));

    let new = tempdir().unwrap();
    app::progress::restore(
        &on_disk(new.path()),
        &on_disk(&file),
        Deleted::LeaveOut,
        Timestamp::now(),
        &gauge,
    )
    .unwrap();
    assert_eq!(gauge.reading(), (Phase::Writing, 1.0));
}
