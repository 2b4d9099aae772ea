//! Files that a person names, with `-o` or in a Save dialog.

use std::fs;
use std::path::Path;

use app::classroom::Class;
use app::platform::{Platform, on_disk};
use app::store::{Error, Output};
use tempfile::tempdir;

use crate::{attempt, opened, sample, snapshot};

fn write(path: &Path) -> Result<(), Error> {
    Output::new(&on_disk(path), &[])?.write(b"new")
}

#[test]
fn no_output_lands_on_the_files_of_a_data_folder_or_a_class() {
    let root = tempdir().unwrap();
    let [home, class] = ["home", "8B"].map(|name| root.path().join(name));
    opened(&home).answered(attempt(1));
    Class::open_or_create(&on_disk(&class), "8B", &Platform::native().clock).unwrap();
    let log = snapshot(&home).into_keys().next().unwrap();
    let stray_log = root.path().join(log.file_name().unwrap());
    fs::copy(&log, &stray_log).unwrap();
    let before = snapshot(root.path());
    for path in [
        log,
        stray_log,
        home.join("settings.json"),
        home.join("Settings.JSON.old"),
        home.join("profiles/new.csv"),
        home.join("profiles/unnamed/../../live-patch.json"),
        home.join("../8B/./class.json"),
        class.join("results/marks.csv"),
        class.join("nowhere/../assignments/quiz.toml"),
    ] {
        for refusal in [write(&path), Output::make_folder(&on_disk(&path))] {
            assert!(matches!(refusal, Err(Error::IsOwnData { .. })), "{path:?}");
        }
    }
    assert_eq!(snapshot(root.path()), before);
    for beside in [home.join("profiles.csv"), class.join("results.csv")] {
        write(&beside).unwrap();
    }
}

#[test]
fn an_input_a_backup_and_a_read_only_file_stay_as_they_are() {
    let root = tempdir().unwrap();
    let [input, twin, backup, locked] = ["in", "twin", "b", "ro"].map(|it| root.path().join(it));
    fs::write(&input, "old").unwrap();
    fs::hard_link(&input, &twin).unwrap();
    fs::write(&backup, fs::read(sample("backup-1.json")).unwrap()).unwrap();
    fs::write(&locked, "old").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();

    let before = snapshot(root.path());
    let onto_input = Output::new(&on_disk(&twin), &[&on_disk(&input)]);
    assert!(matches!(onto_input, Err(Error::IsInput { .. })));
    assert!(matches!(write(&backup), Err(Error::IsBackup { .. })));
    assert!(matches!(write(&locked), Err(Error::ReadOnly { .. })));
    assert_eq!(snapshot(root.path()), before);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_is_followed_and_the_permissions_stay() {
        let root = tempdir().unwrap();
        let [link, file] = ["link", "file"].map(|name| root.path().join(name));
        symlink("file", &link).unwrap();
        write(&link).unwrap();
        for mode in [0o600, 0o664] {
            fs::write(&file, "old").unwrap();
            fs::set_permissions(&file, PermissionsExt::from_mode(mode)).unwrap();
            write(&link).unwrap();
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, mode);
            assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
        }
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_link_into_a_class_or_out_of_it_is_seen_through() {
        let root = tempdir().unwrap();
        let at = |name| root.path().join(name);
        Class::open_or_create(&on_disk(at("8B")), "8B", &Platform::native().clock).unwrap();
        fs::create_dir(at("drive")).unwrap();
        symlink("8B/class.json", at("marks.csv")).unwrap();
        symlink("8B/results", at("desk")).unwrap();
        symlink("../drive", at("8B/assignments")).unwrap();
        for name in ["marks.csv", "desk/a.csv", "8B/assignments/a.toml"] {
            let refusal = write(&at(name));
            assert!(matches!(refusal, Err(Error::IsOwnData { .. })), "{name}");
        }
    }
}
