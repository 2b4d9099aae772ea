use std::fs;

use app::platform::on_disk;
use app::store::{self, Entry, Stamp};
use app::{Screen, day_of};
use egui::Key;
use game::Dice;
use game::topic::{Attempt, Topic};

use super::Visitor;
use crate::Rig;

/// Gives the session six weeks of practice by someone who improves, and mixes up neighbours.
fn weeks_of_practice(rig: &mut Rig) {
    let mut dice = Dice::new(7);
    let topics: Vec<_> = Topic::all()
        .filter(|topic| !topic.is_absolute_pitch())
        .collect();
    let today = day_of(rig.session().platform.clock.today());
    let mut entries = Vec::new();
    for day in 0..42usize {
        if day < 33 && dice.chance(1, 4) {
            continue;
        }
        let time = format!("{}T12:00:00Z", app::date_of(today - 41 + day as i32));
        for _ in 0..30 + dice.below(60) {
            let known = dice
                .pick(&topics[..3 + day / 6])
                .filter(|_| dice.chance(3, 5));
            let topic = known.unwrap_or(Topic::INTERVALS);
            let number = 1 + (day * usize::from(topic.level_count()) / 60) as u8;
            let items = topic.level(number).expect("a level").items;
            let index = dice.below(items.len());
            let slip = usize::from(dice.chance(1 + index % 3 * 2, 14)) * (1 + dice.below(5) / 4);
            let answered = items[(index + slip) % items.len()];
            let mut attempt = Attempt::new(items[index], answered, items.len());
            attempt.level = Some(number);
            let (writer, sequence) = (1.into(), entries.len() as u64 + 1);
            let record = serde_json::json!({ "answer": attempt });
            let time = time.parse().expect("a time");
            entries.push(Entry::new(
                Stamp { writer, sequence },
                sequence,
                time,
                record,
            ));
        }
    }
    let folder = rig.data_folder().join("profiles/unnamed");
    store::merge(&on_disk(&folder), entries).expect("a writable folder");
    rig.wait_for_rest();
    rig.settle();
}

pub(super) fn progress(rig: &mut Rig, visit: Visitor<'_>) {
    rig.open(Screen::Progress);
    visit("empty", rig);
    weeks_of_practice(rig);
    rig.click("Profiles");
    rig.click("New profile");
    rig.type_text("Clara");
    visit("new-profile", rig);
    rig.click("Save");
    rig.wait_for_rest();
    rig.settle();
    visit("intervals", rig);
    rig.click("Scales");
    visit("scales", rig);
    rig.click("Profile:");
    visit("profiles", rig);
    rig.key(Key::Escape);
    rig.click("Backup");
    visit("backup", rig);
    let file = rig.data_folder().join("backup.json");
    rig.shell().paths.push_back(file);
    rig.click("Back up");
    rig.wait_for_rest();
    rig.settle();
    visit("backed-up", rig);
    rig.key(Key::Escape);
    quitting_unsaved(rig, visit);
}

/// With a folder in the settings' place, as good as a full disk.
fn quitting_unsaved(rig: &mut Rig, visit: Visitor<'_>) {
    let settings = rig.data_folder().join("settings.json");
    fs::remove_file(&settings).expect("the settings");
    fs::create_dir(&settings).expect("a writable folder");
    rig.session().change_settings(|it| it.tempo_bpm += 1.0);
    rig.ask_to_close();
    rig.settle();
    visit("unsaved", rig);
    let file = rig.data_folder().join("unsaved.json");
    rig.shell().paths.push_back(file);
    rig.click("Save elsewhere");
    visit("saved-elsewhere", rig);
    rig.key(Key::Escape);
    fs::remove_dir(&settings).expect("a writable folder");
    rig.wait_for_rest();
}
