use std::fs;

use app::platform::{JobProgress, Platform, Timestamp, on_disk};
use app::progress::{Export, HALL_OF_FAME, Progress, Score};
use app::table::Writer;
use tempfile::tempdir;

use crate::{attempt, opened, snapshot};

pub(crate) fn score(table: &str, points: u32) -> Score {
    Score {
        table: table.to_owned(),
        name: "Clara".to_owned(),
        level: "hard".to_owned(),
        points,
    }
}

pub(crate) fn practise(progress: &mut Progress, answers: usize) {
    (0..answers).for_each(|index| progress.answered(attempt(3 + index)));
}

pub(crate) fn names(progress: &Progress) -> Vec<&str> {
    progress.profiles().iter().map(|it| &*it.name).collect()
}

#[test]
fn earlier_progress_moves_into_the_first_profile_only() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    practise(&mut progress, 5);
    progress.create_profile("Clara");
    practise(&mut progress, 2);
    progress.flush();
    assert_eq!(progress.answers(), 7);
    progress.create_profile("Erik");
    practise(&mut progress, 1);
    drop(progress);

    let mut progress = opened(home.path());
    assert_eq!(progress.profile().unwrap().name, "Erik");
    assert_eq!(progress.answers(), 1);
    progress.switch_profile(progress.profiles()[0].id);
    progress.flush();
    assert_eq!(progress.answers(), 7);
}

#[test]
fn another_process_follows_into_the_first_profile_and_loses_nothing() {
    let home = tempdir().unwrap();
    let (mut desktop, mut plugin) = (opened(home.path()), opened(home.path()));
    practise(&mut plugin, 3);
    plugin.flush();
    desktop.create_profile("Clara");
    desktop.flush();
    practise(&mut plugin, 4);
    plugin.flush();
    desktop.flush();
    assert_eq!(plugin.profile().unwrap().name, "Clara");
    assert_eq!((plugin.answers(), desktop.answers()), (7, 7));
}

#[test]
fn the_hall_of_fame_is_the_machines_and_records_are_the_profiles() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    progress.create_profile("Clara");
    progress.scored(score(HALL_OF_FAME, 5));
    progress.scored(score("hippo", 9));
    progress.create_profile("Erik");
    progress.flush();
    assert_eq!(progress.scores(HALL_OF_FAME), [score(HALL_OF_FAME, 5)]);
    assert_eq!(progress.scores("hippo"), []);
    progress.switch_profile(progress.profiles()[0].id);
    progress.flush();
    assert_eq!(progress.scores("hippo"), [score("hippo", 9)]);
}

#[test]
fn a_score_made_while_loading_outlives_an_earlier_clearing() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    (1..4).for_each(|points| progress.scored(score(HALL_OF_FAME, points)));
    progress.clear_scores(HALL_OF_FAME);
    drop(progress);
    let mut progress = Progress::new(&Platform::native());
    progress.open(&on_disk(home.path()));
    progress.scored(score(HALL_OF_FAME, 7));
    practise(&mut progress, 1);
    drop(progress);
    let progress = opened(home.path());
    assert_eq!(progress.scores(HALL_OF_FAME), [score(HALL_OF_FAME, 7)]);
    assert!(progress.was_cleared(HALL_OF_FAME) && progress.answers() == 1);
}

#[test]
fn a_bad_name_is_refused_and_changes_nothing() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    progress.create_profile("../Clara");
    practise(&mut progress, 2);
    for name in [" ", "../CLARA ", &"n".repeat(41)] {
        progress.create_profile(name);
        progress.flush();
        assert!(matches!(progress.outcome, Some(Err(_))));
        assert_eq!(
            (names(&progress), progress.answers()),
            (vec!["../Clara"], 2)
        );
    }
    progress.rename_profile(progress.profiles()[0].id, " Clara  Wieck ");
    drop(progress);
    assert_eq!(names(&opened(home.path())), ["Clara Wieck"]);
}

#[test]
fn a_deleted_profile_leaves_neither_name_nor_answers_even_if_it_was_in_use() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    progress.create_profile("Clara");
    practise(&mut progress, 3);
    progress.flush();
    let mut elsewhere = opened(home.path());
    progress.delete_profile(progress.profiles()[0].id);
    progress.flush();
    practise(&mut elsewhere, 1);
    elsewhere.flush();
    for progress in [progress, elsewhere] {
        assert_eq!((progress.answers(), progress.profile()), (0, None));
        assert_eq!(progress.problem(), None);
    }
    for contents in snapshot(home.path()).into_values() {
        let text = String::from_utf8(contents).unwrap();
        assert!(!text.contains("Clara") && !text.contains("answer"));
    }
}

#[test]
fn a_profile_whose_name_is_damaged_keeps_its_answers() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    progress.create_profile("Clara");
    practise(&mut progress, 3);
    drop(progress);
    let mut files = snapshot(home.path()).into_keys();
    fs::write(files.find(|it| it.ends_with("profile.json")).unwrap(), "").unwrap();
    assert_eq!(opened(home.path()).answers(), 3);
}

#[test]
fn results_wait_out_a_folder_that_cannot_be_written() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    let obstacle = home.path().join(HALL_OF_FAME);
    fs::write(&obstacle, "a file where the folder belongs").unwrap();
    progress.scored(score(HALL_OF_FAME, 5));
    progress.flush();
    assert!(progress.problem().unwrap().starts_with("Could not write"));
    assert_eq!(progress.unsaved(), 1);
    fs::remove_file(obstacle).unwrap();
    progress.flush();
    assert_eq!((progress.problem(), progress.unsaved()), (None, 0));
    assert_eq!(opened(home.path()).scores(HALL_OF_FAME).len(), 1);
}

#[test]
fn the_export_has_a_row_an_answer_and_no_formula() {
    let home = tempdir().unwrap();
    let mut progress = opened(home.path());
    progress.create_profile("=Clara");
    practise(&mut progress, 2);
    progress.scored(score("hippo", 9));
    progress.create_profile("Erik");
    practise(&mut progress, 1);
    drop(progress);
    assert_eq!(
        Export::read(&on_disk(home.path()), None, &JobProgress::default())
            .unwrap()
            .answers(),
        3
    );
    let export = Export::read(
        &on_disk(home.path()),
        Some("=clara"),
        &JobProgress::default(),
    )
    .unwrap();
    let csv = export.write(Writer::plain(Vec::new())).unwrap();
    let mut reader = csv::Reader::from_reader(&csv[..]);
    let picked = |row: csv::StringRecord| [0, 2, 6, 7, 8, 9].map(|at| &row[at]).join(" ");
    let rows: Vec<_> = reader.records().map(|row| picked(row.unwrap())).collect();
    let expected = [
        "'=Clara functions 1 3 functions/I functions/I",
        "'=Clara functions 0 4 functions/i functions/I",
    ];
    assert_eq!(rows, expected);
    let complaint =
        Export::read(&on_disk(home.path()), Some("Ann"), &JobProgress::default()).unwrap_err();
    assert!(complaint.to_string().ends_with("=Clara, Erik"));
}

#[cfg(unix)]
#[test]
fn frames_and_answers_go_on_while_the_disk_hangs() {
    let home = tempdir().unwrap();
    practise(&mut opened(home.path()), 2);
    // Reading a pipe hangs for as long as its other end is open.
    let pipe = home.path().join("profiles/last-used.json");
    let made = std::process::Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    let mut progress = Progress::new(&Platform::native());
    progress.open(&on_disk(home.path()));
    let other_end = fs::File::create(&pipe).unwrap();
    for answers in 1..=50 {
        practise(&mut progress, 1);
        progress.poll();
        assert!(progress.is_loading() && progress.answers() == answers);
    }
    fs::remove_file(pipe).unwrap();
    drop(other_end);
    progress.flush();
    assert_eq!((progress.answers(), progress.unsaved()), (52, 0));
}

#[test]
fn the_learner_is_the_same_after_a_restart_and_in_another_process() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (opened(home.path()), opened(home.path()));
    practise(&mut one, 30);
    practise(&mut other, 20);
    one.flush();
    other.flush();
    one.flush();
    assert_eq!(one.learner().tally(attempt(0).topic()).asked, 50);
    assert_eq!(one.learner(), other.learner());
    assert_eq!(one.learner(), opened(home.path()).learner());
}

#[test]
fn an_export_tells_of_answers_that_it_does_not_understand() {
    let home = tempdir().unwrap();
    let later = serde_json::json!({ "answer": { "asked": "rhythms/swing" } });
    app::store::append(
        &on_disk(home.path().join("profiles/unnamed")),
        Timestamp::now(),
        [later],
    )
    .unwrap();
    let export = Export::read(&on_disk(home.path()), None, &JobProgress::default()).unwrap();
    assert!(export.warnings[0].starts_with("Left out 1 line"));
}
