//! Files that earlier releases wrote. They are never edited: a new format gets a new sample.

use std::fs;
use std::path::Path;

use app::classroom::Class;
use app::platform::{Platform, on_disk};
use app::progress::Deleted;
use app::{Session, Settings, ShellKind, Slot, Theme};
use game::Kind;
use game::topic::{Experience, Topic};
use serde_json::Value;
use tempfile::tempdir;

use crate::backup::restore;
use crate::{copy_folder, sample};

#[track_caller]
fn assert_is_claras(home: &Path) {
    let mut session = Session::new(ShellKind::Desktop, Platform::native());
    session.open_storage(&on_disk(home));
    session.flush();
    assert_eq!(session.storage_problems(), [""; 0]);
    let settings = session.settings();
    assert_eq!((settings.theme, settings.tempo_bpm), (Theme::Light, 90.0));

    let progress = &session.progress;
    assert_eq!(progress.profile().unwrap().name, "Clara");
    assert_eq!(progress.scores("hippo-teeth")[0].points, 17);
    let champions = progress.scores("hall-of-fame").into_iter();
    assert!(champions.map(|score| score.name).eq(["CLARA"]));

    let (learner, topic) = (progress.learner(), Topic::FUNCTIONS);
    let [four, five] = ["IV", "V"].map(|id| topic.item(id).unwrap());
    assert_eq!(
        (learner.tally(topic).right, learner.tally(topic).asked),
        (1, 3)
    );
    assert_eq!((learner.times(four, five), learner.days().len()), (1, 2));
    assert_eq!(learner.experience(), Some(Experience::Some));
}

#[test]
fn a_data_folder_of_version_1_opens() {
    let home = tempdir().unwrap();
    copy_folder(&sample("data-1"), home.path());
    assert_is_claras(home.path());
    let deleted = home.path().join("profiles/5c1a7a00000000ff");
    assert!(app::store::is_deleted(&on_disk(&deleted)));
}

#[test]
fn a_backup_of_version_1_restores() {
    let home = tempdir().unwrap();
    restore(home.path(), &sample("backup-1.json"), Deleted::LeaveOut).unwrap();
    assert_is_claras(home.path());
}

/// Amy's homework, and Erik's answers that wait for their class.
#[track_caller]
pub(crate) fn assert_has_class_work(home: &Path) {
    let homework = Class::open(
        &on_disk(home.join("classroom/homework")),
        &Platform::native().clock,
    )
    .unwrap();
    assert_eq!(homework.assignments()[0].assignment.title, "Quiz");
    let amy = &homework.pupils()[0];
    let outbox = home.join("classroom/outbox/e32010fb95305ee3/64e65fab86624234");
    let lines = |log: &Path| app::store::read_raw(&on_disk(log)).unwrap().entries.len();
    let found = (
        &*amy.name,
        lines(homework.results_of(amy.key).path()),
        lines(&outbox),
    );
    assert_eq!(found, ("Amy Beach", 5, 5));
}

#[test]
fn a_backup_of_version_2_restores() {
    let home = tempdir().unwrap();
    restore(home.path(), &sample("backup-2.json"), Deleted::LeaveOut).unwrap();
    assert_has_class_work(home.path());
    assert_is_claras(home.path());
}

#[test]
fn the_games_and_the_live_patch_of_version_1_open() {
    let home = tempdir().unwrap();
    for name in ["games", "live-patch"] {
        let bytes = fs::read(sample(&format!("{name}-1.json"))).unwrap();
        fs::write(home.path().join(format!("{name}.json")), bytes).unwrap();
    }
    let session = crate::session::launched(home.path());
    assert_eq!(session.storage_problems(), [""; 0]);
    assert_eq!(session.synth.patch().pulse_width_percent, 12.0);
    for slot in [
        Slot::Own(Kind::Chordcentration),
        Slot::Own(Kind::HotAndCold),
        Slot::Own(Kind::HippoTeeth),
        Slot::Own(Kind::Drill),
        Slot::Projector,
    ] {
        assert!(session.unfinished(slot).is_some(), "{slot:?}");
    }
}

/// Later releases may add fields, but not lose or change one.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, it)| assert_holds(&now[name], it)),
        _ => assert_eq!(now, then),
    }
}

#[test]
fn every_setting_of_version_1_is_kept() {
    let (kept, home) = (sample("settings-1.json"), tempdir().unwrap());
    let settings: Settings = app::store::load(&on_disk(&kept)).unwrap().unwrap();
    let saved = home.path().join("settings.json");
    app::store::save(&on_disk(&saved), &settings).unwrap();
    let [now, mut then] = [saved, kept]
        .map(|path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap());
    then.as_object_mut().unwrap().remove("version");
    assert_holds(&now, &then);
}
