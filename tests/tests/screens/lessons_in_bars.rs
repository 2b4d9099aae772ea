//! The Practice screens of the topics in bars.

use app::Screen;
use ears::peak;
use egui::Key;
use game::drill::{Recipe, example};
use game::topic::{Attempt, Family, Topic};
use support::Rig;
use support::tour::drill;

fn lesson(topic: Topic) -> Rig {
    let mut rig = Rig::new();
    rig.click("Practice");
    rig.click(topic.name());
    rig
}

fn on_the_staff(rig: &Rig) -> String {
    let mut labels = rig.labels().into_iter();
    let is_music = |it: &String| it.starts_with("On the staff: ") || it.starts_with("First: ");
    labels.find(is_music).expect("an engraved example")
}

#[test]
fn every_topic_stands_under_its_family_and_each_in_bars_has_an_engraved_example() {
    let mut rig = Rig::new();
    rig.click("Practice");
    assert!(Family::ALL.iter().all(|it| rig.shows(it.name())));
    assert!(Topic::all().all(|it| rig.shows(it.name())));
    let mut examples = Vec::new();
    for topic in Family::Rhythm.topics() {
        rig.click(topic.name());
        let example = on_the_staff(&rig);
        assert!(!examples.contains(&example), "{topic}");
        examples.push(example);
        rig.key(Key::Escape);
    }
}

#[test]
fn an_example_is_heard_at_its_own_tempo_whatever_the_settings_say() {
    let mut rig = lesson(Topic::RHYTHMS);
    rig.session().change_settings(|it| it.tempo_bpm = 200.0);
    let question = example(&[Topic::RHYTHMS.item("tim-ka").unwrap()]);
    let steps = question.context.iter().chain(&question.steps);
    let beats: f32 = steps.map(|it| it.beats).sum();
    let seconds = beats * 60.0 / question.crotchets_per_minute().unwrap();
    rig.click("tim-ka");
    assert!(rig.shows("tim-ka: dotted"));
    rig.wait(seconds - 0.4);
    assert!(rig.session().sound.listening().step.is_some() && peak(&rig.recording) > 0.05);
    rig.wait(0.6);
    assert_eq!(rig.session().sound.listening().step, None);
}

#[test]
fn a_dictation_lesson_plays_a_sample_of_any_level_and_then_another() {
    let mut rig = lesson(Topic::DICTATION);
    let first = on_the_staff(&rig);
    rig.click("Sample of level 7");
    let long = on_the_staff(&rig);
    assert!(long.len() > 2 * first.len(), "{long}");
    assert!(rig.session().sound.listening().step.is_some());
    rig.click("Another");
    assert_ne!(on_the_staff(&rig), long);
}

#[test]
fn a_custom_drill_offers_what_applies_to_its_kind_of_piece() {
    let mut rig = lesson(Topic::RHYTHMS);
    rig.click("Custom drill");
    let offered =
        |rig: &Rig| ["6 at most", "Bars", "none chosen", "Voice", "Range"].map(|it| rig.shows(it));
    assert_eq!(offered(&rig), [true, false, false, false, false]);
    rig.click("Kind of piece");
    rig.click("5  Tap back dots");
    assert_eq!(offered(&rig), [false, true, false, false, false]);
    assert!(rig.shows("this drill has 10"));
    rig.click("Dictation");
    assert_eq!(offered(&rig), [false, true, true, true, false]);
    for control in ["Kind of piece", "5  Minor tunes", "8", "Start"] {
        rig.click(control);
    }
    let mut expected = Recipe::from(&Topic::DICTATION.level(5).unwrap());
    (expected.level, expected.conditions.length) = (None, 8);
    assert_eq!(drill(&mut rig).recipe(), Some(&expected));
}

#[test]
fn progress_in_dictation_counts_bars_and_has_no_mix_ups() {
    let mut rig = Rig::new();
    let item = Topic::TWO_PART.items()[0];
    for is_plain_miss in [true, false, false] {
        let attempt = Attempt {
            is_plain_miss,
            ..Attempt::new(item, item, 5)
        };
        rig.session().progress.answered(attempt);
    }
    rig.open(Screen::Progress);
    rig.wait_for("2 of 3 bars had no fault");
    assert!(!rig.shows("Mix-ups"));
    rig.click("3. The lower part");
    assert_eq!(drill(&mut rig).recipe().unwrap().level, Some(3));
}
