//! Files that earlier releases wrote. They are never edited: a new format gets a new sample.

use std::fs;

use app::classroom::{Class, Keyring};
use app::platform::{Location, Platform};

use app::{Settings, Slot, Theme, store};
use game::Kind;
use game::topic::{Experience, Topic};
use serde_json::Value;

use crate::support::{copy_folder, launched, read_json, restore, sample, scratch};

#[track_caller]
fn assert_is_claras(home: &Location) {
    let session = launched(home);
    assert_eq!(session.storage_problems(), [""; 0]);
    let settings = session.settings();
    assert_eq!((settings.theme, settings.tempo_bpm), (Theme::Light, 90.0));

    let progress = &session.progress;
    assert_eq!(progress.profile().unwrap().name, "Clara");
    assert_eq!(progress.scores("hippo-teeth")[0].points, 17);
    let champions = progress.scores("hall-of-fame").iter();
    assert!(champions.map(|score| &score.name).eq(["CLARA"]));

    let (learner, topic) = (progress.learner(), Topic::FUNCTIONS);
    let [four, five] = ["IV", "V"].map(|id| topic.item(id).unwrap());
    let tally = learner.tally(topic);
    assert_eq!((tally.right, tally.asked), (1, 3));
    assert_eq!((learner.times(four, five), learner.days().len()), (1, 2));
    assert_eq!(learner.experience(), Some(Experience::Some));
}

#[test]
fn a_data_folder_of_version_1_opens() {
    let home = scratch();
    copy_folder(&sample("data-1"), &home);
    assert_is_claras(&home);
    let deleted = home.join("profiles/5c1a7a00000000ff");
    assert!(store::is_deleted(&deleted));
}

#[test]
fn a_backup_of_version_1_restores() {
    let home = scratch();
    restore(&home, &sample("backup-1.json")).unwrap();
    assert_is_claras(&home);
}

/// Amy's homework, and Erik's answers that wait for their class.
#[track_caller]
pub(crate) fn assert_has_class_work(home: &Location) {
    let clock = Platform::native().clock;
    let homework =
        Class::open(&home.join("classroom/homework"), &Keyring::of(home), &clock).unwrap();
    assert_eq!(homework.assignments()[0].assignment.title, "Quiz");
    let amy = &homework.pupils()[0];
    let outbox = home.join("classroom/outbox/e32010fb95305ee3/64e65fab86624234");
    let lines = |log| store::read_raw(&log).unwrap().entries.len();
    assert_eq!(amy.name, "Amy Beach");
    assert_eq!([homework.results_of(amy.key), outbox].map(lines), [5, 5]);
}

#[test]
fn a_backup_of_version_2_restores() {
    let home = scratch();
    restore(&home, &sample("backup-2.json")).unwrap();
    assert_has_class_work(&home);
    assert_is_claras(&home);
}

#[test]
fn the_games_and_the_live_patch_of_version_1_open() {
    let home = scratch();
    for name in ["games", "live-patch"] {
        let bytes = fs::read(sample(&format!("{name}-1.json"))).unwrap();
        fs::write(home.join(format!("{name}.json")), bytes).unwrap();
    }
    let session = launched(&home);
    assert_eq!(session.storage_problems(), [""; 0]);
    assert_eq!(session.synth.patch().pulse_width_percent, 12.0);
    use Kind::{Chordcentration, Drill, HippoTeeth, HotAndCold};
    let own = [Chordcentration, HotAndCold, HippoTeeth, Drill].map(Slot::Own);
    for slot in own.into_iter().chain([Slot::Projector]) {
        assert!(session.unfinished(slot).is_some(), "{slot:?}");
    }
}

#[test]
fn the_tap_delays_of_version_1_open() {
    let home = scratch();
    let bytes = fs::read(sample("tap-delays-1.json")).unwrap();
    fs::write(home.join("tap-delays.json"), bytes).unwrap();
    let delays = launched(&home).delays_ms().into_iter();
    assert!(delays.map(|it| it.1).eq([-20, 10, 70, 35, 5]));
}

#[test]
fn the_voice_ranges_of_version_1_open() {
    let bytes = fs::read(sample("voice-ranges-1.json")).unwrap();
    let (unnamed, claras) = (scratch(), scratch());
    copy_folder(&sample("data-1"), &claras);
    let ranges = [&unnamed, &claras].map(|home| {
        fs::write(home.join("voice-ranges.json"), &bytes).unwrap();
        let mut session = launched(home);
        session.tick();
        session.voice_range().map(|it| [it.lowest, it.highest])
    });
    assert_eq!(ranges, [Some([45, 62]), Some([57, 76])]);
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
    let (kept, home) = (sample("settings-1.json"), scratch());
    let settings: Settings = store::load(&kept).unwrap().unwrap();
    let saved = home.join("settings.json");
    store::save(&saved, &settings).unwrap();
    let [now, mut then] = [&saved, &kept].map(read_json);
    then.as_object_mut().unwrap().remove("version");
    assert_holds(&now, &then);
}

#[test]
fn settings_that_name_the_piano_anywhere_are_of_version_2() {
    let home = scratch();
    let file = home.join("settings.json");
    for (names_piano, version) in [
        (r#""voice": {"teaching": "reed"}"#, 1),
        (r#""practice": {"custom": {"voice": "reed"}}"#, 1),
        (r#""voice": {"teaching": "piano"}"#, 2),
        (r#""voice": "mixed""#, 2),
        (r#""practice": {"custom": {"voice": "piano"}}"#, 2),
        (r#""practice": {"custom": {"voice": "mixed"}}"#, 2),
    ] {
        let settings: Settings = serde_json::from_str(&format!("{{{names_piano}}}")).unwrap();
        store::save(&file, &settings).unwrap();
        assert_eq!(read_json(&file)["version"], version, "{names_piano}");
        assert_eq!(store::load(&file).unwrap(), Some(settings));
    }
}

#[test]
fn settings_are_of_version_2_while_they_name_a_topic_in_bars() {
    let mut settings: Settings = store::load(&sample("settings-2.json")).unwrap().unwrap();
    let (custom, symbols) = (
        &settings.games.drill.custom,
        settings.games.hot_and_cold.topic_level,
    );
    assert_eq!((custom.topic, custom.items.len()), (Topic::DICTATION, 3));
    assert_eq!(
        (custom.conditions.style, custom.conditions.length),
        (Some(5), 8)
    );
    assert_eq!(symbols.map(|it| it.topic), Some(Topic::RHYTHMS));

    let home = scratch();
    let version = |settings: &Settings| {
        store::save(&home.join("settings.json"), settings).unwrap();
        read_json(&home.join("settings.json"))["version"].clone()
    };
    settings.games.drill = Default::default();
    assert_eq!(version(&settings), 2);
    settings.games.hot_and_cold.topic_level = None;
    assert_eq!(version(&settings), 1);
}
