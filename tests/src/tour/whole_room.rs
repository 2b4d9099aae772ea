//! Worksheets and the projector.

use std::time::Duration;

use app::{Command, NewGame, QuestionSet};
use egui::Key;
use game::TopicLevel;
use game::input::Action;
use game::theory::CadenceNames;
use game::topic::Topic;

use super::Visitor;
use crate::Rig;

/// Waits for work that another thread does, which takes no game time.
fn wait_for_thread(rig: &mut Rig, text: &str) {
    rig.wait_until(|rig| {
        std::thread::sleep(Duration::from_millis(20));
        rig.shows(text)
    });
    rig.settle();
}

pub(super) fn worksheet(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Classroom");
    rig.click("Worksheet");
    wait_for_thread(rig, "of audio");
    visit("form", rig);
    rig.click("Ask");
    rig.click("Cadences");
    visit("material", rig);
    rig.click("Done");
    rig.click("5");
    rig.click("Key");
    let folder = rig.data_folder().to_owned();
    rig.shell().paths.push_back(folder);
    rig.click("Make the files");
    wait_for_thread(rig, "The files are in");
    visit("ready", rig);
    rig.click("Done");
    visit("key", rig);
    rig.click("Keys");
    rig.click("G");
    rig.click("F");
    visit("keys", rig);
    rig.click("Done");
    rig.click("30");
    rig.click("Alto");
    wait_for_thread(rig, "Hear question 6");
    rig.click("Next page");
    wait_for_thread(rig, "Page 2 of");
    rig.click("Hear page");
    visit("hearing", rig);
    rig.click("Names only");
    wait_for_thread(rig, "Page 1 of 1");
    visit("names-only", rig);
}

pub(super) fn projector(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Classroom");
    rig.click("Projector");
    rig.click("4");
    rig.session()
        .change_settings(|it| it.naming.cadences = CadenceNames::American);
    rig.click("Ask");
    rig.click("Progressions");
    rig.click("6. With inversions");
    rig.click("Done");
    visit("quiz-setup", rig);
    rig.click("Start");
    for question in 0..10 {
        rig.key(Key::Space);
        if question == 2 {
            visit("question", rig);
        }
        rig.key(Key::Space);
        rig.key([Key::Num1, Key::Num3, Key::Num4][question % 3]);
        if question == 2 {
            visit("answer", rig);
        }
        rig.key(Key::Space);
    }
    rig.wait_for("Play again");
    visit("podium", rig);
    rig.key(Key::Num3);
    visit("draw", rig);
    rig.click("Tie-break");
    visit("tie-break", rig);
    for key in [Key::Space, Key::Space, Key::Num3, Key::Space, Key::Q] {
        rig.key(key);
    }
    visit("list", rig);
    rig.click("Standings");
    rig.click("Leave");
    rig.click("Chordcentration");
    visit("cards-setup", rig);
    rig.click("Start");
    rig.key(Key::Y);
    rig.key(Key::B);
    rig.wait(0.5);
    visit("cards", rig);
    rig.key(Key::Escape);
    rig.click("2");
    rig.click("Name of team 1");
    rig.type_text("The Mighty Dominants");
    visit("long-name", rig);
    rig.click("Names too");
    rig.click("Start");
    visit("replace", rig);
    rig.key(Key::Y);
    for (found, pair) in super::pairs(rig).into_iter().enumerate() {
        for place in pair {
            rig.session().run(Command::Act(Action::Choose(place)));
            rig.wait_for_rest();
            if found == 3 && place == pair[0] {
                visit("names", rig);
            }
        }
    }
    visit("balance", rig);
}

/// Each form on the projector, at its fullest, and a worksheet of dictations.
pub(super) fn in_bars(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Classroom");
    rig.click("Worksheet");
    for control in ["Ask", "Dictation", "3. Four bars", "Done"] {
        rig.click(control);
    }
    wait_for_thread(rig, "of audio");
    visit("worksheet", rig);
    for (stops, topic, level) in [
        (["", "metre"], Topic::METRES, 8),
        (["twice", ""], Topic::CHANGES, 7),
        (["score", "change"], Topic::CHANGES, 8),
        (["staff", "tune"], Topic::DICTATION, 8),
        (["", "parts"], Topic::TWO_PART, 5),
        (["", "patterns"], Topic::RHYTHMS, 10),
        (["sight", ""], Topic::RHYTHMS, 12),
    ] {
        let (topic_level, count) = (TopicLevel { topic, level }, 3);
        let questions = QuestionSet::Level { topic_level, count };
        rig.session()
            .run(Command::Start(NewGame::ProjectorQuiz(questions)));
        rig.settle();
        // The question, and then its answer.
        for stop in stops {
            rig.key(Key::Space);
            if !stop.is_empty() {
                rig.wait(5.0);
                visit(stop, rig);
            }
        }
    }
    (0..7).for_each(|_| rig.key(Key::Space));
    rig.key(Key::Q);
    visit("list", rig);
}
