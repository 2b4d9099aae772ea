//! Neither a backup nor a restore replaces something good with something worse.

use std::fs::{self, File};

use app::platform::{JobProgress, Location, Phase, Timestamp, on_disk};
use app::progress::{self, Deleted, Error, HALL_OF_FAME};
use app::store::Error::TooLarge;
use app::store::{self, Entry, Stamp};
use serde_json::json;

use crate::backup::{assert_profiles, lived_in};
use crate::support::{
    attempt, back_up, copy_folder, export, opened, practise, read_json, restore, sample, scratch,
    snapshot,
};

fn with_file(backup: &Location, name: &str, text: &str) {
    let mut json = read_json(backup);
    json["files"][name] = text.into();
    fs::write(backup, json.to_string()).unwrap();
}

fn claras_folder(home: &Location) -> Location {
    let id = opened(home).profiles()[0].id;
    home.join("profiles").join(id.to_string())
}

#[test]
fn every_setting_that_a_restore_replaces_can_still_be_had() {
    let ((_old, file), home) = (lived_in(), scratch());
    let text = |number| format!("{{\"version\":1,\"mark\":{number}}}");
    let names = ["settings.json", "live-patch.json"];
    for name in names {
        fs::write(home.join(name), text(0)).unwrap();
    }
    for number in [1, 2, 1, 2] {
        for name in names {
            with_file(&file, name, &text(number));
        }
        assert_eq!(restore(&home, &file).unwrap().kept_as.len(), 2);
    }
    for name in names {
        let read = |end| fs::read_to_string(home.join(format!("{name}{end}"))).ok();
        let kept = ["", ".old", ".old-2", ".old-3", ".old-4"].map(read);
        let expected = [Some(2), Some(0), Some(1), Some(2), None];
        assert_eq!(kept, expected.map(|it| it.map(text)));
    }
}

#[test]
fn a_backup_with_unsound_settings_restores_nothing_and_is_never_made() {
    for (name, text, is_newer) in [
        ("settings.json", "{\"version\":1,\"the", false),
        ("plugin-settings.json", "", false),
        ("live-patch.json", "{\"version\":1,\"chip\":[]}", false),
        ("settings.json", "{\"version\":999}", true),
    ] {
        let damaged = format!("its {name} is damaged");
        let expected = if is_newer { "newer" } else { &damaged };
        let ((old, file), home) = (lived_in(), scratch());
        with_file(&file, name, text);
        let error = restore(&home, &file).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
        assert!(snapshot(&home).is_empty());

        fs::write(old.join(name), text).unwrap();
        let fresh = old.join("fresh.json");
        assert!(back_up(&old, &fresh).unwrap().skipped[0].contains(name));
        assert_eq!(restore(&home, &fresh).unwrap().records, 8);
    }
}

#[test]
fn a_restore_that_was_killed_is_completed_by_the_next() {
    let (old, file) = lived_in();
    let id = opened(&old).profiles()[0].id;
    for left_behind in [".profile.json.x7Kq2p", "profile.json"] {
        let home = scratch();
        let folder = home.join(format!("profiles/{id}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(left_behind), "{\"vers").unwrap();
        assert_eq!(restore(&home, &file).unwrap().profiles, 2);
        assert_profiles(&home, &[("Clara", 5), ("Erik", 2)]);
    }
}

#[test]
fn an_empty_data_folder_gives_no_backup_and_replaces_no_export() {
    let ((old, file), empty) = (lived_in(), scratch());
    let save_export = |home: &Location| export(home).save(&old.join("answers.csv"));
    save_export(&old).unwrap();
    let before = snapshot(&old);
    for file in [file, old.join("new.json")] {
        let refusal = back_up(&empty, &file);
        assert!(matches!(refusal, Err(Error::NothingToBackUp(..))));
    }
    let refusal = save_export(&empty);
    assert!(matches!(refusal, Err(Error::NothingToExport(_))));
    assert_eq!(snapshot(&old), before);
}

#[test]
fn a_backup_replaces_an_earlier_one_only_if_it_holds_all_of_it() {
    type Loss = fn(&Location) -> std::io::Result<()>;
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
        practise(&mut opened(&home), 1);
        assert_eq!(back_up(&home, &file).unwrap().records, 9);
        let good = fs::read(&file).unwrap();
        lose(&home).unwrap();
        practise(&mut opened(&home), 20);
        match back_up(&home, &file) {
            Err(Error::WouldLose(_, lost)) => assert_eq!(lost, expected),
            outcome => panic!("{expected}: {outcome:?}"),
        }
        assert_eq!(fs::read(&file).unwrap(), good);
    }
}

#[test]
fn a_log_that_cannot_be_read_leaves_the_rest_and_a_warning() {
    let (home, _) = lived_in();
    let hall_of_fame = home.join(HALL_OF_FAME);
    fs::remove_dir_all(&hall_of_fame).unwrap();
    fs::write(&hall_of_fame, "a file where the folder belongs").unwrap();
    fs::create_dir(claras_folder(&home).join("odd.jsonl")).unwrap();
    let backed_up = back_up(&home, &home.join("rest.json")).unwrap();
    assert_eq!((backed_up.records, backed_up.skipped.len()), (7, 2));
    let export = export(&home);
    assert!(export.answers() == 7 && export.warnings[0].contains("odd.jsonl"));
}

#[test]
fn renamed_and_copied_folders_are_counted_or_named() {
    let (home, _) = lived_in();
    let (clara, at) = (claras_folder(&home), |name| home.join(name));
    let renamed = |mark| on_disk(format!("{clara} ({mark})"));
    copy_folder(&clara, &renamed("conflicted copy"));
    fs::rename(&clara, renamed("1")).unwrap();
    fs::rename(at(HALL_OF_FAME), at("hall-of-fame 2")).unwrap();
    fs::rename(at("patches"), at("patches (1)")).unwrap();
    fs::write(at("settings-LAPTOP.json"), "{}").unwrap();

    assert_profiles(&home, &[("Clara", 5), ("Erik", 2)]);
    let backed_up = back_up(&home, &at("again.json")).unwrap();
    assert_eq!((backed_up.profiles, backed_up.records), (2, 8));
    let [settings, patches] = &backed_up.skipped[..] else {
        panic!("{backed_up:?}");
    };
    assert!(settings.contains("settings-LAPTOP.json") && patches.contains("patches (1)"));

    let mut progress = opened(&home);
    assert_eq!(progress.scores(HALL_OF_FAME).len(), 1);
    progress.delete_profile(progress.profiles()[0].id);
    progress.flush();
    assert!(!renamed("1").exists() && progress.profiles().len() == 1);
}

#[test]
fn homework_and_the_outbox_travel_in_a_backup() {
    let (old, new) = (scratch(), scratch());
    copy_folder(&sample("classroom/v1/computer"), &old);
    let file = old.join("backup.json");
    assert!(back_up(&old, &file).unwrap().has_class_work);
    assert!(restore(&new, &file).unwrap().class_work);
    assert!(!restore(&new, &file).unwrap().class_work);
    crate::samples::assert_has_class_work(&new);

    // Answers that have reached their class are no loss to the next backup.
    for sent in snapshot(&old.join("classroom/outbox")).into_keys() {
        fs::remove_file(sent).unwrap();
    }
    back_up(&old, &file).unwrap();
}

#[test]
fn only_a_backup_that_the_first_release_would_misread_is_of_version_2() {
    let (home, file) = lived_in();
    let version = || read_json(&file)["version"].take();
    assert_eq!(version(), 1);
    copy_folder(&sample("classroom/v1/computer"), &home);
    back_up(&home, &file).unwrap();
    assert_eq!(version(), 2);
}

#[test]
fn too_much_is_refused_before_any_of_it_is_parsed() {
    let (home, now, job) = (scratch(), Timestamp::now(), JobProgress::default());
    let folder = home.join("profiles/unnamed");
    fs::create_dir_all(&folder).unwrap();
    let huge = folder.join("a.jsonl");
    File::create(&huge).unwrap().set_len(500_000_001).unwrap();
    let refusal = progress::back_up(&home, &home.join("b.json"), now, &job);
    assert!(matches!(refusal, Err(Error::TooMuch)));
    let refusal = progress::restore(&home, &huge, Deleted::LeaveOut, now, &job);
    assert!(matches!(refusal, Err(Error::Store(TooLarge(..)))));
    assert_eq!((job.phase(), job.share()), (Phase::Reading, 0.0));
}

#[test]
fn the_limit_holds_the_answers_that_the_manual_says_and_the_progress_runs_to_its_end() {
    let (home, now, job) = (scratch(), Timestamp::now(), JobProgress::default());
    opened(&home).create_profile("Clara");
    let entry = |sequence: u64| {
        let (writer, time) = (7.into(), "2026-09-01T11:01:06.123456789Z".parse().unwrap());
        let record = json!({ "answer": attempt(3) });
        let counter = 1_000_000 + sequence;
        Entry::new(Stamp { writer, sequence }, counter, time, record)
    };
    store::merge(&claras_folder(&home), (1..=500).map(entry)).unwrap();
    let file = home.join("backup.json");
    progress::back_up(&home, &file, now, &job).unwrap();
    let answers = 500_000_000 / (fs::metadata(&file).unwrap().len() / 500);
    assert!((1_700_000..1_850_000).contains(&answers), "{answers}");
    assert!(job.phase() == Phase::Writing && job.share() >= 0.95);

    let new = scratch();
    progress::restore(&new, &file, Deleted::LeaveOut, now, &job).unwrap();
    assert_eq!((job.phase(), job.share()), (Phase::Writing, 1.0));
}
