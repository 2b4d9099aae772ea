//! The Progress screen, worked as a person works it.

use std::collections::BTreeSet;
use std::fs;

use app::platform::on_disk;
use app::store::{self, Entry, Stamp};
use app::{Screen, ShellKind, Theme};
use ears::peak;
use egui::Key;
use egui_kittest::kittest::Queryable;
use game::Game;
use game::topic::{Attempt, Item, Topic};
use support::Rig;

fn chord(id: &str) -> Item {
    Topic::FUNCTIONS.item(id).unwrap()
}

/// The Progress screen of someone who takes IV for V.
fn confused(home: ShellKind) -> Rig {
    let mut rig = Rig::at_home_screen(home);
    for (asked, answered) in [
        ("I", "I"),
        ("vi", "I"),
        ("IV", "IV"),
        ("IV", "V"),
        ("IV", "V"),
    ] {
        let attempt = Attempt::new(chord(asked), chord(answered), 4);
        rig.session().progress.answered(attempt);
    }
    rig.open(Screen::Progress);
    rig.wait_for_rest();
    rig.settle();
    rig
}

fn cell(rig: &mut Rig, asked: &str, answered: &str) -> String {
    let naming = rig.session().settings().naming;
    let [asked, answered] = [asked, answered].map(|id| chord(id).full_name(naming));
    format!("{asked} heard as {answered}")
}

fn drilled(rig: &mut Rig) -> Vec<Item> {
    match rig.session().game() {
        Some(Game::Drill(drill)) => drill.recipe().unwrap().choices(),
        _ => panic!("no drill is on the screen"),
    }
}

fn add_profile(rig: &mut Rig, name: &str) {
    rig.click("Profile");
    rig.click("New profile");
    rig.type_text(name);
    rig.key(Key::Enter);
    rig.wait_for_rest();
    rig.settle();
}

fn use_file(rig: &mut Rig, button: &str, file: &std::path::Path) {
    rig.shell().paths.push_back(file.to_owned());
    rig.click("Backup");
    rig.click(button);
    rig.wait_for_rest();
    rig.settle();
}

#[test]
fn the_worst_mix_up_is_one_click_from_a_drill() {
    let mut rig = confused(ShellKind::Desktop);
    let worst = cell(&mut rig, "IV", "V");
    assert!(rig.shows(&format!("{worst}: 2 of 3 times")));
    assert!(rig.shows("rating over time") && rig.shows("1 day of"));
    rig.click("Drill this pair");
    assert_eq!(drilled(&mut rig), [chord("IV"), chord("V")]);
}

#[test]
fn a_cell_plays_its_pair_and_offers_a_drill_on_it() {
    let mut rig = confused(ShellKind::Plugin);
    assert_eq!(peak(&rig.recording), 0.0);
    let other = cell(&mut rig, "vi", "I");
    rig.click(&other);
    let mut lit = Vec::new();
    rig.wait_until(|rig| {
        let notes = rig.session().sound.listening().passage_notes;
        let sounding = (0..128).filter(|note| notes >> note & 1 == 1);
        lit.push(sounding.fold(0u16, |classes, note| classes | 1 << (note % 12)));
        !rig.session().is_animating()
    });
    lit.retain(|classes| classes.count_ones() == 3);
    lit.dedup();
    // In C: A C E, then C E G.
    assert!(lit.ends_with(&[0b10_0001_0001, 0b1001_0001]), "{lit:?}");
    assert!(peak(&rig.recording) > 0.05);
    rig.click("Drill this pair");
    assert_eq!(drilled(&mut rig), [chord("I"), chord("vi")]);
}

#[test]
fn profiles_are_made_switched_renamed_and_deleted() {
    let mut rig = confused(ShellKind::Desktop);
    add_profile(&mut rig, "Clara");
    assert!(rig.shows("Profile: Clara") && rig.shows("5 answers"));
    add_profile(&mut rig, "clara");
    assert!(rig.shows("There is already a profile called"));
    rig.key(Key::Escape);
    rig.key(Key::Escape);
    add_profile(&mut rig, "Erik");
    assert!(rig.shows("Nothing to show yet"));

    rig.click("Profile");
    rig.click("Rename Clara");
    rig.type_text(" S");
    rig.click("Save");
    rig.wait_for_rest();
    rig.settle();
    rig.click("Clara S");
    rig.wait_for_rest();
    rig.settle();
    assert!(rig.shows("5 answers"));

    rig.click("Profile");
    rig.click("Delete Erik");
    rig.click("Yes");
    let mut rig = rig.restart();
    assert_eq!(rig.session().progress.profiles().len(), 1);
    assert_eq!(rig.session().progress.answers(), 5);
}

#[test]
fn a_backup_brings_answers_and_settings_to_another_machine_at_once() {
    let mut old = confused(ShellKind::Desktop);
    old.session().change_settings(|it| it.theme = Theme::Light);
    old.wait_for_rest();
    old.settle();
    let file = old.data_folder().join("backup.json");
    use_file(&mut old, "Back up", &file);
    assert!(old.shows("5 results"));

    let mut new = Rig::new();
    new.open(Screen::Progress);
    use_file(&mut new, "Restore", &file);
    assert!(new.shows("Restored 5 results and your settings."));
    assert_eq!(new.session().settings().theme, Theme::Light);
    new.click("Close");
    new.wait_for_rest();
    new.settle();
    assert!(new.shows("5 answers"));
    use_file(&mut new, "Restore", &file);
    assert!(new.shows("was here already"));
}

#[test]
fn an_export_is_written_and_a_wrong_file_is_explained() {
    let mut rig = confused(ShellKind::Desktop);
    let file = rig.data_folder().join("answers.csv");
    use_file(&mut rig, "Export CSV", &file);
    assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 6);
    rig.click("Close");
    use_file(&mut rig, "Restore", &file);
    assert!(rig.shows("answers.csv is not a Chordcentration backup"));
}

#[test]
fn damage_and_failed_writes_are_shown() {
    let mut rig = confused(ShellKind::Desktop);
    let folder = rig.data_folder().join("profiles/unnamed");
    fs::write(folder.join("torn.jsonl"), "{\"v\":1,\"wri\n").unwrap();
    rig.wait_for_rest();
    rig.settle();
    rig.click("Details");
    assert!(rig.shows("torn.jsonl is damaged") && rig.shows("5 answers"));

    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    let attempt = Attempt::new(chord("I"), chord("I"), 4);
    rig.session().progress.answered(attempt);
    rig.wait_for_rest();
    rig.settle();
    assert!(rig.shows("Could not write to") && rig.shows("held in memory"));
}

/// The Progress screen after three years of a miss every fifth day.
fn after_three_years() -> Rig {
    let mut rig = Rig::new();
    let today = app::day_of(rig.session().platform.clock.today());
    let entry = |count: u64| {
        let day = app::date_of(today - 5 * (219 - count as i32));
        let (writer, sequence) = (1.into(), count + 1);
        let record = serde_json::json!({ "answer": Attempt::new(chord("I"), chord("V"), 4) });
        let time = format!("{day}T12:00:00Z").parse().unwrap();
        Entry::new(Stamp { writer, sequence }, sequence, time, record)
    };
    let folder = rig.data_folder().join("profiles/unnamed");
    store::merge(&on_disk(&folder), Vec::from_iter((0..220).map(entry))).unwrap();
    rig.session().flush();
    rig.open(Screen::Progress);
    rig.wait_for("rating over time");
    rig
}

#[test]
fn three_years_of_practice_neither_shrink_a_title_nor_cut_a_caption_short() {
    let mut rig = after_three_years();
    let today = app::day_of(rig.session().platform.clock.today());
    let first_month = app::date_of(today - 5 * 219).strftime("%b %Y");
    assert!(rig.shows("220 days") && rig.shows(&format!("since {first_month}")));
    for clipped in &rig.harness.output().shapes {
        if let egui::Shape::Text(text) = &clipped.shape {
            assert!(!text.galley.elided, "{}", text.galley.text());
        }
    }
    let title_width = |rig: &Rig| rig.harness.get_by_label("Practice").rect().width();
    assert_eq!(
        title_width(&rig),
        title_width(&confused(ShellKind::Desktop))
    );
}

#[test]
fn a_chart_of_three_years_names_them() {
    let rig = after_three_years();
    let year_of =
        |text: &String| Some(text.split_once(' ')?.1.parse::<u16>().ok()?).filter(|&it| it > 2000);
    let years = BTreeSet::from_iter(crate::painted(&rig).iter().filter_map(year_of));
    assert!(years.len() >= 2, "{:?}", crate::painted(&rig));
}
