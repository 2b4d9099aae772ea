use std::fs;
use std::path::{Path, PathBuf};

use app::platform::{JobProgress, Timestamp, on_disk};
use app::progress::{BackedUp, Deleted, Error, HALL_OF_FAME, Restored};
use tempfile::{TempDir, tempdir};

use crate::progress::{names, practise, score};
use crate::{opened, snapshot};

pub(crate) fn back_up(home: &Path, file: &Path) -> Result<BackedUp, Error> {
    app::progress::back_up(
        &on_disk(home),
        &on_disk(file),
        Timestamp::now(),
        &JobProgress::default(),
    )
}

pub(crate) fn restore(home: &Path, file: &Path, deleted: Deleted) -> Result<Restored, Error> {
    app::progress::restore(
        &on_disk(home),
        &on_disk(file),
        deleted,
        Timestamp::now(),
        &JobProgress::default(),
    )
}

/// Two profiles, a champion, settings and a patch; and their backup.
pub(crate) fn lived_in() -> (TempDir, PathBuf) {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    for (name, answers) in [("Clara", 5), ("Erik", 2)] {
        progress.create_profile(name);
        practise(&mut progress, answers);
    }
    progress.scored(score(HALL_OF_FAME, 4));
    fs::write(home.path().join("settings.json"), "{\"version\":1}").unwrap();
    fs::create_dir(home.path().join("patches")).unwrap();
    fs::write(home.path().join("patches/Bäss 1.5.toml"), "low").unwrap();
    let file = home.path().join("backup.json");
    progress.back_up(on_disk(file.clone()));
    drop(progress);
    (home, file)
}

/// Restores twice, and checks that the second time changes nothing.
#[track_caller]
fn restore_twice(home: &Path, file: &Path, deleted: Deleted) -> Restored {
    let restored = restore(home, file, deleted).unwrap();
    drop(opened(home));
    let before = snapshot(home);
    let again = restore(home, file, deleted).unwrap();
    assert_eq!((again.profiles, again.records, again.patches), (0, 0, 0));
    assert_eq!(snapshot(home), before);
    restored
}

fn answers_by_profile(home: &Path) -> Vec<(String, usize)> {
    let mut progress = opened(home);
    let profiles = progress.profiles().to_vec().into_iter();
    let counted = profiles.map(|profile| {
        progress.switch_profile(profile.id);
        progress.flush();
        (profile.name, progress.answers())
    });
    counted.collect()
}

#[track_caller]
pub(crate) fn assert_profiles(home: &Path, expected: &[(&str, usize)]) {
    let found = answers_by_profile(home);
    let found: Vec<_> = found
        .iter()
        .map(|(name, count)| (&**name, *count))
        .collect();
    assert_eq!(found, expected);
}

#[test]
fn a_backup_restores_everything_on_a_new_machine() {
    let ((old, file), new) = (lived_in(), tempdir().unwrap());
    let restored = restore_twice(new.path(), &file, Deleted::LeaveOut);
    let said = "Restored 2 profiles, 8 results, 1 patch file and your settings.";
    assert_eq!(restored.to_string(), said);
    assert_profiles(new.path(), &[("Clara", 5), ("Erik", 2)]);
    assert_eq!(opened(new.path()).scores(HALL_OF_FAME).len(), 1);
    for name in ["settings.json", "patches/Bäss 1.5.toml"] {
        let [old, new] = [&old, &new].map(|home| fs::read(home.path().join(name)).unwrap());
        assert_eq!(old, new);
    }
}

#[test]
fn restoring_loses_nothing_that_was_there() {
    let ((_old, file), new) = (lived_in(), tempdir().unwrap());
    let mut progress = opened(new.path());
    progress.create_profile("Clara");
    practise(&mut progress, 9);
    drop(progress);
    fs::write(new.path().join("settings.json"), "mine").unwrap();
    fs::create_dir(new.path().join("patches")).unwrap();
    fs::write(new.path().join("patches/Bäss 1.5.toml"), "lower").unwrap();

    restore_twice(new.path(), &file, Deleted::LeaveOut);
    assert_profiles(new.path(), &[("Clara (2)", 5), ("Erik", 2), ("Clara", 9)]);
    let read = |name| fs::read_to_string(new.path().join(name)).unwrap();
    assert_eq!(read("settings.json.old"), "mine");
    assert_eq!(read("patches/Bäss 1.5.toml"), "lower");
    assert_eq!(read("patches/Bäss 1.5 (2).toml"), "low");
}

#[test]
fn a_deleted_profile_comes_back_only_when_asked_for() {
    let (home, file) = lived_in();
    let mut progress = opened(home.path());
    progress.delete_profile(progress.profiles()[0].id);
    drop(progress);
    let restored = restore_twice(home.path(), &file, Deleted::LeaveOut);
    assert_eq!(restored.left_out, ["Clara"]);
    assert_eq!(names(&opened(home.path())), ["Erik"]);
    restore_twice(home.path(), &file, Deleted::BringBack);
    assert_profiles(home.path(), &[("Clara", 5), ("Erik", 2)]);
}

#[test]
fn progress_without_a_name_finds_its_owner_and_nobody_else() {
    let (home, (others, _), empty) = (tempdir().unwrap(), lived_in(), tempdir().unwrap());
    let file = home.path().join("backup.json");
    let mut progress = opened(home.path());
    practise(&mut progress, 3);
    progress.back_up(on_disk(file.clone()));
    progress.create_profile("Lili");
    drop(progress);
    for home in [&home, &others, &empty] {
        restore_twice(home.path(), &file, Deleted::LeaveOut);
    }
    assert_profiles(home.path(), &[("Lili", 3)]);
    assert_profiles(others.path(), &[("Clara", 5), ("Erik", 2), ("Restored", 3)]);
    assert_eq!(opened(empty.path()).answers(), 3);
}

#[test]
fn a_bad_backup_is_explained_and_restores_nothing() {
    let ((_old, file), new) = (lived_in(), tempdir().unwrap());
    let good = fs::read_to_string(&file).unwrap();
    for (bad, expected) in [
        (String::new(), "is not a Chordcentration backup"),
        (
            "profile,time\n".to_owned(),
            "is not a Chordcentration backup",
        ),
        (good[..good.len() - 40].to_owned(), "is damaged"),
        (good.replace("\"version\": 1", "\"version\": 3"), "newer"),
        (
            good.replace("patches/", "patches/../../"),
            "no setting or patch",
        ),
        (good.replace("patches/", "/tmp/"), "no setting or patch"),
    ] {
        fs::write(&file, bad).unwrap();
        let error = restore(new.path(), &file, Deleted::LeaveOut).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
        assert!(snapshot(new.path()).is_empty());
    }
}

#[test]
fn a_backup_that_an_editor_has_saved_again_still_restores() {
    let (_old, file) = lived_in();
    let value: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let text = format!("\u{FEFF}{value:#}").replace('\n', "\r\n");
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let new = tempdir().unwrap();
        fs::write(&file, bytes).unwrap();
        restore_twice(new.path(), &file, Deleted::LeaveOut);
        assert_profiles(new.path(), &[("Clara", 5), ("Erik", 2)]);
    }
}

#[test]
fn what_cannot_be_backed_up_is_named() {
    let (home, file) = lived_in();
    fs::write(home.path().join("patches/photo.jpg"), b"\xFF\xD8").unwrap();
    fs::write(home.path().join(HALL_OF_FAME).join("a.jsonl"), "?\n").unwrap();
    let said = back_up(home.path(), &file).unwrap().skipped.concat();
    assert!(
        said.contains("photo.jpg") && said.contains("a.jsonl"),
        "{said}"
    );
}
