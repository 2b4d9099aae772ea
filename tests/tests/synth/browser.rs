use std::fs;

use app::platform::{JobProgress, Platform, Timestamp, on_disk};
use app::synth::{Category, PatchFilter};
use app::{Screen, Session, ShellKind};
use dsp::FACTORY_PATCHES;
use egui::Key;
use support::Rig;
use tempfile::TempDir;

use crate::screen::{latest_peak, synth};

fn browser() -> Rig {
    let mut rig = synth();
    rig.click("Patch:");
    rig
}

fn listed(rig: &Rig) -> Vec<String> {
    let labels = rig.labels().into_iter();
    labels
        .filter_map(|it| Some(it.strip_prefix("Favourite: ")?.to_owned()))
        .collect()
}

fn loaded(rig: &mut Rig) -> String {
    rig.session().synth.origin.clone().unwrap()
}

#[test]
fn a_category_is_stepped_through_and_played_while_the_browser_stays_open() {
    let mut rig = browser();
    rig.click("Category: Bass");
    let basses = FACTORY_PATCHES.iter().filter(|it| it.kind == "Bass");
    let names = Vec::from_iter(basses.map(|it| it.name));
    assert_eq!(listed(&rig), names);
    rig.click("Next patch");
    assert_eq!(loaded(&mut rig), names[0]);
    rig.click("Previous patch");
    assert_eq!(loaded(&mut rig), names[names.len() - 1]);

    rig.click(names[0]);
    rig.key(Key::ArrowDown);
    assert_eq!(loaded(&mut rig), names[2], "the one below, in two columns");
    rig.harness.key_down(Key::A);
    rig.wait(0.1);
    assert!(latest_peak(&rig) > 0.03 && rig.shows("Category: All"));
    rig.key(Key::Escape);
    assert!(rig.shows("Picture of the filter"));
}

#[test]
fn a_search_finds_own_and_factory_patches_and_its_letters_play_nothing() {
    let mut rig = synth();
    rig.click("Waveform: Noise");
    rig.click("Save");
    rig.type_text("Rubber Éclair");
    rig.click("Save patch");
    rig.click("Patch:");
    rig.click("Search");
    rig.harness.key_down(Key::A);
    rig.type_text("RUBBER");
    assert_eq!(listed(&rig), ["Rubber Bass", "Rubber Éclair"]);
    assert_eq!(latest_peak(&rig), 0.0);
    rig.key(Key::Enter);
    assert_eq!(loaded(&mut rig), "Rubber Bass");
    rig.click("Search");
    rig.type_text(" éc");
    assert_eq!(listed(&rig), ["Rubber Éclair"]);
}

fn favourites(session: &mut Session) -> Vec<String> {
    session.flush();
    let filter = PatchFilter {
        category: Category::Favourites,
        ..PatchFilter::default()
    };
    let list = session.synth.list();
    list.filtered(&filter)
        .iter()
        .map(|it| it.name.clone())
        .collect()
}

fn star(session: &mut Session, name: &str) {
    let list = session.synth.list();
    let all = list.filtered(&PatchFilter::default());
    session
        .synth
        .toggle_favourite(all.iter().find(|it| it.name == name).unwrap());
}

#[test]
fn the_app_and_a_plugin_keep_each_others_favourites() {
    let mut rig = browser();
    let mut plugin = Session::new(ShellKind::Plugin, Platform::native());
    plugin.open_storage(&on_disk(rig.data_folder()));
    rig.click("Favourite: Sync Scream");
    rig.click("Favourite: Plain Saw");
    rig.session().flush();
    star(&mut plugin, "Rubber Bass");
    assert_eq!(
        favourites(&mut plugin),
        ["Plain Saw", "Sync Scream", "Rubber Bass"]
    );
    star(&mut plugin, "Plain Saw");
    drop(plugin);

    let mut rig = rig.restart();
    rig.open(Screen::Synth);
    rig.click("Patch:");
    rig.click("Category: Favourites");
    assert_eq!(listed(&rig), ["Sync Scream", "Rubber Bass"]);
}

#[test]
fn a_backup_adds_its_favourites_to_those_that_are_here() {
    let [old, stick] = [(); 2].map(|()| TempDir::new().unwrap());
    let sample = include_str!("../../samples/favourites-1.json");
    fs::write(old.path().join("favourites.json"), sample).unwrap();
    let (file, now, job) = (
        on_disk(stick.path().join("all.json")),
        Timestamp::now(),
        JobProgress::default(),
    );
    app::progress::back_up(&on_disk(old.path()), &file, now, &job).unwrap();

    let mut rig = synth();
    star(rig.session(), "Plain Saw");
    rig.session().flush();
    let (home, deleted) = (on_disk(rig.data_folder()), app::progress::Deleted::LeaveOut);
    let restore = || {
        app::progress::restore(&home, &file, deleted, now, &job)
            .unwrap()
            .to_string()
    };
    assert_eq!(
        [restore(), restore()],
        [
            "Restored your favourites.",
            "Everything in it was here already."
        ]
    );
    assert_eq!(
        favourites(rig.session()),
        ["Plain Saw", "Sync Scream", "Rubber Bass"]
    );
}
