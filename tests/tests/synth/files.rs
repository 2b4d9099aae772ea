use std::fs;

use app::Command;
use app::platform::{JobProgress, Timestamp, on_disk};
use app::synth::{Library, NamedPatch};
use dsp::PitchStep::{Absolute, Key, Relative};
use dsp::{Param, Patch, Table};
use serde_json::Value;
use support::Rig;
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../../samples/patch-1.json");
const SAMPLE_2: &str = include_str!("../../samples/patch-2.json");

fn read(text: &str) -> Result<NamedPatch, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("sound.json");
    fs::write(&path, text).unwrap();
    NamedPatch::read(&on_disk(&path)).map_err(|error| error.to_string())
}

#[test]
fn a_version_1_file_sets_every_parameter_however_it_was_saved() {
    let named = read(SAMPLE).unwrap();
    assert_eq!(
        (named.name.as_str(), named.patch.cutoff_hz),
        ("Zoë's \"Fat\" Bass / 2", 170.0)
    );
    for param in Param::ALL.iter().filter(|it| it.is_in_first_release()) {
        assert_ne!(param.get(&named.patch), param.default_value(), "{param:?}");
    }
    assert_eq!(
        read(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))),
        Ok(named)
    );
}

#[test]
fn a_wild_value_is_clamped_and_a_bad_file_is_refused_with_its_cause() {
    assert_eq!(
        read(&SAMPLE.replace("\"volume_db\": 6.0", "\"volume_db\": 900"))
            .unwrap()
            .patch
            .volume_db,
        12.0
    );
    for (text, cause) in [
        (SAMPLE.replace("\"version\": 1", "\"version\": 3"), "newer"),
        (SAMPLE.replace("low-pass", "comb"), "comb"),
        (SAMPLE[..200].to_owned(), "damaged"),
        (
            r#"{"version": 1, "name": "Settings", "theme": "dark"}"#.to_owned(),
            "missing field `patch`",
        ),
    ] {
        let error = read(&text).unwrap_err();
        assert!(
            error.contains(cause) && error.contains("sound.json"),
            "{error}"
        );
    }
}

#[test]
fn a_number_past_what_its_field_can_hold_is_clamped_too() {
    let loud = read(r#"{"version": 1, "name": "A", "patch": {"volume_db": 1e308}}"#);
    assert_eq!(loud.unwrap().patch.volume_db, 12.0);
    for (written, attack) in [("300", 15), ("-1", 0), ("2.6", 3)] {
        let file = format!(r#"{{"version": 1, "name": "A", "patch": {{"attack": {written}}}}}"#);
        assert_eq!(read(&file).unwrap().patch.attack_step, attack);
    }
}

#[test]
fn edits_of_a_patch_with_the_longest_name_are_all_kept() {
    let folder = TempDir::new().unwrap();
    let mut library = Library::new(&on_disk(folder.path()));
    for attack in 0..12 {
        let edit = Patch {
            attack_step: attack,
            ..Patch::PLAIN
        };
        library.keep_edit(&"é".repeat(32), edit).unwrap();
    }
    assert_eq!(library.patches().filter(|it| it.is_edit).count(), 12);
}

#[test]
fn any_name_stays_text_and_stays_in_the_folder() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("patches");
    let mut library = Library::new(&on_disk(&folder));
    let names = ["../up", "..\\up", ".hidden", "CON", "低音"];
    for name in names {
        library
            .save(&NamedPatch::new(name, Patch::PLAIN).unwrap())
            .unwrap();
    }
    fs::write(folder.join("torn.json"), "{").unwrap();
    library.refresh();
    assert_eq!(
        library
            .patches()
            .map(|patch| &patch.name)
            .collect::<Vec<_>>(),
        names
    );
    assert!(library.problems()[0].contains("torn.json"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert!(
        NamedPatch::new(" ", Patch::PLAIN).is_err()
            && NamedPatch::new(&"x".repeat(33), Patch::PLAIN).is_err()
    );
}

#[test]
fn a_version_2_file_sets_everything_and_is_written_as_it_was() {
    let named = read(SAMPLE_2).unwrap();
    for param in Param::ALL {
        assert_ne!(param.get(&named.patch), param.default_value(), "{param:?}");
    }
    let pitch = Table::new(&[Absolute(72), Relative(-12), Key(2)]);
    assert_eq!(named.patch.tables.pitch, pitch.looping(1).every(2));
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("again.json");
    named.export(&on_disk(&file)).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), SAMPLE_2);
}

#[test]
fn every_file_is_of_version_2_only_while_its_patch_needs_it() {
    let mut tabled = Patch::PLAIN;
    tabled.tables.pitch = Table::new(&[Relative(7)]);
    let stacked = Patch {
        unison: 2,
        ..Patch::PLAIN
    };
    let mut rig = Rig::new();
    let (home, stick) = (rig.data_folder().to_owned(), TempDir::new().unwrap());
    let version = |text: String| serde_json::from_str::<Value>(&text).unwrap()["version"].as_u64();
    let released = read(SAMPLE).unwrap().patch;
    for (index, (patch, wanted)) in [(tabled, 2), (stacked, 2), (released, 1)]
        .into_iter()
        .enumerate()
    {
        let session = rig.session();
        session.run(Command::SetPatch(patch));
        session
            .synth
            .library
            .save(&NamedPatch::new("A", patch).unwrap())
            .unwrap();
        session.flush();
        let backup = stick.path().join(format!("{index}.json"));
        app::progress::back_up(
            &on_disk(&home),
            &on_disk(&backup),
            Timestamp::now(),
            &JobProgress::default(),
        )
        .unwrap();
        for file in [
            home.join("live-patch.json"),
            home.join("patches/patch-a.json"),
            backup,
        ] {
            assert_eq!(
                version(fs::read_to_string(&file).unwrap()),
                Some(wanted),
                "{file:?}"
            );
        }
        assert_eq!(
            version(session.save_project(Default::default())),
            Some(wanted)
        );
    }
}

#[test]
fn the_live_patch_of_version_2_opens() {
    let rig = Rig::new();
    let sample = include_str!("../../samples/live-patch-2.json");
    fs::write(rig.data_folder().join("live-patch.json"), sample).unwrap();
    let patch = rig.restart().session().synth.patch();
    let chord = Table::new(&[0, 4, 7].map(Relative)).looping(0);
    assert_eq!((patch.unison, patch.tables.pitch), (3, chord));
}

#[test]
fn a_table_reads_as_people_type_it_or_says_what_is_wrong() {
    let tables = |text: &str| {
        read(&format!(
            r#"{{"version": 2, "name": "A", "patch": {{"tables": {text}}}}}"#
        ))
    };
    let chord = Table::new(&[0, 4, 7].map(Relative));
    for (text, table) in [
        (r#"{"pitch": [0, 4, 7]}"#, chord),
        (
            r#"{"pitch": {"steps": ["0", "+4", 7.0], "loop": true}}"#,
            chord.looping(0),
        ),
        (
            r#"{"pitch": {"steps": [0, 4, 7], "loop": false, "release": 2}}"#,
            chord.releasing(2),
        ),
        (
            r#"{"pitch": {"steps": [0, 4, 7], "loop": null, "frames": 99}}"#,
            chord.every(16),
        ),
    ] {
        assert_eq!(tables(text).unwrap().patch.tables.pitch, table, "{text}");
    }
    for (text, cause) in [
        (
            r#"{"pitch": {"steps": [0, 4, 7], "loop": 3}}"#,
            "counted from 0",
        ),
        (
            r#"{"pitch": {"steps": [0, 4], "release": 0}}"#,
            "cannot release at step 0",
        ),
        (
            r#"{"pitch": {"steps": [0], "loop": "start"}}"#,
            "the number of a step",
        ),
        (r#"{"pitch": {"step": [0]}}"#, "unknown field `step`"),
        (r#"{"wave": ["saw"]}"#, "`waveform`"),
        (r#"{"waveform": ["sine"]}"#, r#""sine" is not a step"#),
        (r#"{"filter": "1 2 3"}"#, "a list of steps"),
        (&format!(r#"{{"filter": {:?}}}"#, [0; 33]), "32 is the most"),
    ] {
        let error = tables(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
