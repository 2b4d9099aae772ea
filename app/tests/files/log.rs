use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, SystemTime};

use app::platform::on_disk;
use app::platform::{Platform, Timestamp};
use app::store::{self, Damage, Log, Versioned};
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

use crate::snapshot;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Tag(u32);

impl Versioned for Tag {
    const VERSION: u32 = 1;
}

/// The first damaged line of each file, and how many there are.
fn places(damage: &[Damage]) -> Vec<(u64, u64)> {
    let place = |damage: &Damage| match damage {
        Damage::Lines { line, count, .. } => (*line, *count),
        Damage::Unreadable(why) => panic!("{why}"),
    };
    damage.iter().map(place).collect()
}

/// Writes a file that has stood untouched for a minute.
fn write_stale(path: &Path, text: &str) {
    let mut file = File::create(path).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    let a_while_ago = SystemTime::now() - Duration::from_secs(60);
    file.set_modified(a_while_ago).unwrap();
}

fn opened(folder: &Path) -> Log<Tag> {
    let mut log = Log::new(&Platform::native());
    log.open(&on_disk(folder));
    log
}

fn records(log: &mut Log<Tag>) -> Vec<u32> {
    log.flush();
    log.summary().iter().map(|entry| entry.record.0).collect()
}

fn written(folder: &Path) -> Vec<u32> {
    let entries = store::read::<Tag>(&on_disk(folder)).entries;
    entries.into_iter().map(|entry| entry.record.0).collect()
}

fn line(version: u32, counter: u64, record: &str) -> String {
    format!(
        "{{\"v\":{version},\"writer\":\"00000000000000aa\",\"seq\":{counter},\
         \"counter\":{counter},\"time\":\"2099-01-01T00:00:00Z\",\"record\":{record}}}\n"
    )
}

#[test]
fn reading_makes_no_file() {
    let home = tempdir().unwrap();
    assert!(records(&mut opened(&home.path().join("log"))).is_empty());
    assert!(store::list(&on_disk(home.path())).unwrap().is_empty());
}

#[test]
fn a_record_follows_all_that_was_on_disk_whatever_the_clocks_say() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.jsonl"), line(1, 50, "1")).unwrap();
    let mut log = Log::new(&Platform::native());
    log.append(Tag(2));
    assert_eq!(log.unsaved(), 1);
    log.open(&on_disk(home.path()));
    log.append(Tag(3));
    assert_eq!(records(&mut log), [1, 2, 3]);
    assert_eq!((log.unsaved(), written(home.path())), (0, vec![1, 2, 3]));
}

#[test]
fn writers_at_once_come_to_the_same_order() {
    let home = tempdir().unwrap();
    let mut logs = [opened(home.path()), opened(home.path())];
    for record in 0..40 {
        logs[record as usize % 2].append(Tag(record));
    }
    logs.iter_mut().for_each(Log::flush);
    let [one, other] = logs.each_mut().map(records);
    assert_eq!(one.len(), 40);
    assert_eq!((&one, &other), (&written(home.path()), &one));
}

#[test]
fn an_unfinished_line_is_read_once_it_is_finished_and_old_bytes_never_again() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.jsonl");
    let text = line(1, 1, "1") + &line(1, 2, "2");
    let (start, end) = text.split_at(text.len() - 20);
    fs::write(&path, start).unwrap();
    let mut log = opened(home.path());
    assert_eq!((records(&mut log), log.damage()), (vec![1], &[][..]));
    // Were the first line read again, it would now be damage.
    fs::write(&path, format!("#{}{end}", &start[1..])).unwrap();
    assert_eq!((records(&mut log), log.damage()), (vec![1, 2], &[][..]));
}

#[test]
fn a_line_torn_at_any_byte_costs_only_that_line_and_is_reported() {
    let home = tempdir().unwrap();
    let (whole, torn) = (line(1, 1, "1"), line(1, 2, "2"));
    for length in 1..torn.len() - 1 {
        write_stale(
            &home.path().join("a.jsonl"),
            &format!("{whole}{}", &torn[..length]),
        );
        let contents = store::read::<Tag>(&on_disk(home.path()));
        assert_eq!(
            (contents.entries.len(), places(&contents.damage)),
            (1, vec![(2, 1)])
        );
    }
    opened(home.path()).append(Tag(3));
    assert_eq!(written(home.path()), [1, 3]);
}

#[test]
fn damage_is_skipped_and_reported_but_unknown_records_are_left_alone() {
    let home = tempdir().unwrap();
    let lines = [
        format!("\u{FEFF}{}", line(1, 1, "1").replace('\n', "\r\n")),
        "\0\0\0\n".to_owned(),
        line(1, 2, "{\"from\":\"later\"}"),
        "x".repeat(3_000_000) + "\n",
        line(2, 3, "7"),
        line(1, 4, "4").replace('\n', ""),
    ];
    fs::write(home.path().join("a.jsonl"), lines.concat()).unwrap();
    fs::write(home.path().join("._a.jsonl"), "\0\x05\x16\x07\n").unwrap();
    let mut log = opened(home.path());
    assert_eq!(records(&mut log), [1, 4]);
    assert_eq!(places(log.damage()), [(2, 2)]);

    let copy = tempdir().unwrap();
    let entries = store::read_raw(&on_disk(home.path())).unwrap().entries;
    assert_eq!(store::merge(&on_disk(copy.path()), entries).unwrap(), 4);
    let copied = snapshot(copy.path()).into_values().next().unwrap();
    assert!(String::from_utf8(copied).unwrap().contains(&lines[4]));
}

#[test]
fn handing_in_twice_or_copying_a_file_counts_once() {
    let (home, class) = (tempdir().unwrap(), tempdir().unwrap());
    store::append(&on_disk(home.path()), Timestamp::now(), [1, 2].map(Tag)).unwrap();
    let hand_in = || {
        store::merge(
            &on_disk(class.path()),
            store::read_raw(&on_disk(home.path())).unwrap().entries,
        )
    };
    assert_eq!(hand_in().unwrap(), 2);
    store::append(&on_disk(home.path()), Timestamp::now(), [3].map(Tag)).unwrap();
    assert_eq!(hand_in().unwrap(), 1);
    let before = snapshot(class.path());
    assert_eq!(hand_in().unwrap(), 0);
    assert_eq!(snapshot(class.path()), before);
    let conflicted = class.path().join("conflicted copy.jsonl");
    fs::write(conflicted, before.values().next().unwrap()).unwrap();
    assert_eq!(records(&mut opened(class.path())), [1, 2, 3]);
}

#[test]
fn records_made_out_of_reach_are_kept_locally_and_sent_by_a_later_run() {
    let root = tempdir().unwrap();
    let [drive, unplugged, outbox] = ["drive", "away", "outbox"].map(|it| root.path().join(it));
    let folder = drive.join("pupil");
    let open = || {
        let mut log = Log::<Tag>::new(&Platform::native());
        log.open_with_outbox(&on_disk(&folder), &on_disk(&outbox));
        log
    };
    fs::create_dir(&drive).unwrap();
    let mut log = open();
    log.append(Tag(1));
    log.flush();
    fs::rename(&drive, &unplugged).unwrap();
    log.append(Tag(2));
    log.flush();
    assert!(log.has_unsent() && log.unsaved() == 0 && log.problem().is_none());
    assert!(!drive.exists());
    drop(log);
    assert_eq!(records(&mut open()), [2]);

    fs::rename(&unplugged, &drive).unwrap();
    let mut log = open();
    assert_eq!(records(&mut log), [1, 2]);
    assert!(!log.has_unsent() && snapshot(&outbox).is_empty());
    assert_eq!(written(&folder), [1, 2]);
}

#[test]
fn nothing_brings_a_deleted_log_back() {
    let root = tempdir().unwrap();
    let (folder, outbox) = (root.path().join("pupil"), root.path().join("outbox"));
    let mut log = opened(&folder);
    log.append(Tag(1));
    log.flush();
    store::append(&on_disk(&outbox), Timestamp::now(), [2].map(Tag)).unwrap();
    let handed_in = store::read_raw(&on_disk(&folder)).unwrap().entries;

    store::delete(&on_disk(&folder)).unwrap();
    log.append(Tag(3));
    assert!(records(&mut log).is_empty() && log.is_deleted());
    assert!(store::merge(&on_disk(&folder), handed_in).is_err());
    assert!(store::send(&on_disk(&outbox), &on_disk(&folder)).is_err());
    let tombstone = (root.path().join("pupil.deleted"), Vec::new());
    assert_eq!(snapshot(root.path()), [tombstone].into());
    assert!(!folder.exists());
}

#[test]
fn a_torn_line_is_no_damage_once_it_has_been_written_again() {
    let home = tempdir().unwrap();
    let at = |name| home.path().join(name);
    write_stale(&at("a.jsonl"), &(line(1, 1, "1") + "{\"v"));
    fs::write(at("c.jsonl"), line(1, 3, "3")).unwrap();
    let mut log = opened(home.path());
    assert_eq!(
        (records(&mut log), places(log.damage())),
        (vec![1, 3], vec![(2, 1)])
    );
    fs::write(at("b.jsonl"), line(1, 2, "2")).unwrap();
    assert_eq!(
        (records(&mut log), places(log.damage())),
        (vec![1, 2, 3], vec![])
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_stops_only_what_would_lose_it() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("a.jsonl")).unwrap();
    fs::write(home.path().join("b.jsonl"), line(1, 1, "1")).unwrap();
    let contents = store::read::<Tag>(&on_disk(home.path()));
    assert_eq!(contents.entries.len(), 1);
    assert!(matches!(&contents.damage[..], [Damage::Unreadable(why)] if why.contains("a.jsonl")));
    assert!(store::read_raw(&on_disk(home.path())).is_err());

    let mut log = opened(home.path());
    assert!(records(&mut log) == [1] && log.problem().unwrap().to_string().contains("a.jsonl"));
    fs::remove_dir(home.path().join("a.jsonl")).unwrap();
    assert!(records(&mut log) == [1] && log.problem().is_none());
}

#[test]
fn a_copy_counts_however_a_synced_drive_has_named_it() {
    let home = tempdir().unwrap();
    let names = [
        "a.sync-conflict-20270319.jsonl",
        "a.jsonl (1)",
        "a.jsonl_conflict",
        "B.JSONL",
    ];
    for (name, number) in names.iter().zip(1..) {
        fs::write(home.path().join(name), line(1, number, &number.to_string())).unwrap();
    }
    assert_eq!(written(home.path()), [1, 2, 3, 4]);
}

#[test]
fn records_still_follow_a_counter_that_is_at_its_end() {
    for counter in [u64::MAX - 1, u64::MAX] {
        let home = tempdir().unwrap();
        let last = line(1, counter, "0").replace("00000000000000aa", "ffffffffffffffff");
        fs::write(home.path().join("a.jsonl"), last.replace("2099", "2020")).unwrap();
        for record in 1..=4 {
            store::append(&on_disk(home.path()), Timestamp::now(), [Tag(record)]).unwrap();
        }
        opened(home.path()).append(Tag(5));
        assert_eq!(written(home.path()), [0, 1, 2, 3, 4, 5]);
    }
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.jsonl"), line(1, u64::MAX, "0")).unwrap();
    let refusal = store::append(&on_disk(home.path()), Timestamp::now(), [Tag(1)]).unwrap_err();
    assert!(refusal.to_string().contains("nothing can follow it"));
}

#[test]
fn each_kind_of_record_has_a_version_of_its_own() {
    #[derive(Serialize, Deserialize)]
    struct Later(u32);
    impl Versioned for Later {
        const VERSION: u32 = 2;
    }
    let home = tempdir().unwrap();
    store::append(&on_disk(home.path()), Timestamp::now(), [Tag(1)]).unwrap();
    store::append(&on_disk(home.path()), Timestamp::now(), [Later(2)]).unwrap();
    assert_eq!(written(home.path()), [1]);
    assert_eq!(store::read::<Later>(&on_disk(home.path())).entries.len(), 2);
}
