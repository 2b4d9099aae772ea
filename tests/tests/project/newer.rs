//! A project from a newer release loses nothing by being saved in this one.

use app::platform::on_disk;
use app::{Command, NewGame, Session, Slot, Theme};
use game::Kind;
use game::input::Action;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{plugin, restored, saved};

fn project(session: &Session) -> Value {
    serde_json::from_str(&saved(session)).unwrap()
}

/// In today's format, with something unknown in each part.
fn extended() -> Value {
    let mut session = plugin();
    session.change_settings(|it| it.tempo_bpm = 77.0);
    session.run(Command::Start(NewGame::Own(Kind::HotAndCold)));
    session.run(Command::Start(NewGame::Own(Kind::Chordcentration)));
    let mut project = project(&session);
    project["songs"] = json!(["Greensleeves"]);
    project["screen"] = json!("singing");
    project["settings"]["theme"] = json!("sepia");
    project["settings"]["microphone"] = json!("Built-in");
    project["settings"]["hippo_teeth"]["lives"] = json!(5);
    project["games"]["singing"] = json!({ "game": { "singing": {} }, "rotation": 1 });
    project["games"]["hippo-teeth"] = json!({ "game": { "hippo-tusks": {} }, "rotation": 1 });
    project["games"]["chordcentration"]["stopwatch"] = json!(12);
    project
}

#[test]
fn what_is_understood_loads_and_the_rest_is_saved_again_as_it_was() {
    let folder = tempdir().unwrap();
    let mut session = restored(&extended().to_string());
    session.open_storage(&on_disk(folder.path()));
    assert_eq!(session.settings().tempo_bpm, 77.0);
    assert!(session.unfinished(Slot::Own(Kind::HotAndCold)).is_some());
    assert!(session.storage_problems()[0].contains("newer"));
    assert_eq!(project(&session), extended());
}

#[test]
fn a_change_replaces_only_what_it_changes() {
    let mut session = restored(&extended().to_string());
    session.change_settings(|it| it.games.hippo_teeth.slow = true);
    session.run(Command::Start(NewGame::Own(Kind::Chordcentration)));
    let (before, after) = (extended(), project(&session));
    for kept in [
        "/songs",
        "/settings/theme",
        "/settings/microphone",
        "/settings/hippo_teeth/lives",
        "/games/singing",
        "/games/hippo-teeth",
    ] {
        assert_eq!(after.pointer(kept), before.pointer(kept), "{kept}");
    }
    assert_eq!(after["games"]["chordcentration"].get("stopwatch"), None);

    session.change_settings(|it| it.theme = Theme::Light);
    let copy = restored(&saved(&session));
    assert_eq!(copy.settings(), session.settings());
    assert_eq!(copy.game(), session.game());
}

#[test]
fn a_newer_format_is_kept_whole_with_the_games_played_here_beside_it() {
    let newer = json!({ "version": 999, "games": ["singing"] });
    let mut session = plugin();
    assert_eq!(session.restore_project(&newer.to_string()), None);
    assert!(session.storage_problems()[0].contains("newer"));
    assert_eq!(project(&session), newer);

    session.run(Command::Start(NewGame::Own(Kind::Chordcentration)));
    session.run(Command::Act(Action::Choose(3)));
    let copy = restored(&saved(&session));
    assert_eq!(copy.game(), session.game());
    let both = project(&copy);
    assert_eq!(
        [&both["version"], &both["games"]],
        [&newer["version"], &newer["games"]]
    );
}

#[test]
fn nothing_is_carried_over_into_the_next_project() {
    let plain = saved(&restored(&extended().to_string().replace("songs", "tunes")));
    for earlier in [extended(), json!({ "version": 999 })] {
        let mut session = plugin();
        session.restore_project(&earlier.to_string());
        session.restore_project(&plain);
        assert_eq!(saved(&session), plain);
    }
}
