//! Setting work with dates and limits, and what the teacher and a pupil then see of it.

use app::classroom::{Allowance, Assignment, Audience, Class, Date};
use app::platform::Platform;
use app::store::Id;
use egui::Key;
use game::Kind;
use game::assignment::Task;
use game::topic::Topic;

use super::classroom::{COMPOSERS, choose, press};
use super::{Visitor, sit};
use crate::{Rig, code_of, open_or_create_class};

const WRITABLE: &str = "a writable folder";

/// So many days from today.
fn day(days: i32) -> Date {
    app::date_of(app::day_of(Platform::native().clock.today()) + days)
}

fn drills(title: &str, topics: &[Topic], due_in_days: i32) -> Assignment {
    let drill = |&topic: &Topic| Task {
        count: 4,
        ..Task::new(Kind::Drill, topic, 1)
    };
    let mut assignment = Assignment::new(title, topics.iter().map(drill).collect());
    assignment.due = Some(day(due_in_days));
    assignment
}

/// A class with late homework of two attempts, and a test for today.
fn class_at_work(rig: &Rig) -> Class {
    let mut class = open_or_create_class(rig.data_folder().join("7B"), "7B").expect(WRITABLE);
    let add = |name| class.put_pupil(None, "", name).expect(WRITABLE);
    let keys = Vec::from_iter(COMPOSERS.split(',').take(12).map(add));
    let mut homework = drills("Chords", &[Topic::TRIADS, Topic::FUNCTIONS], -1);
    (homework.attempts, homework.note) = (Some(2), "Sing each one before you answer.".into());
    let audience = Audience::Only(keys[..10].iter().copied().collect());
    class.assign_to(homework, audience, None).expect(WRITABLE);
    let mut test = drills("Spring test", &[Topic::INTERVALS, Topic::TRIADS], 0);
    test.is_test = true;
    class.assign(test, None).expect(WRITABLE);

    let homework = class.assignments()[0].clone();
    for (place, allowance) in [(2, Allowance::Extension(day(3))), (3, Allowance::Excuse)] {
        class
            .grant(&homework.file_name, keys[place], Some(allowance))
            .expect(WRITABLE);
    }
    for (place, task) in [(0, 0), (1, 0), (1, 0), (1, 0), (1, 1), (2, 0), (2, 1)] {
        let task = &homework.assignment.tasks[task];
        sit(&class, keys[place], task, Id::random(), |right| {
            Some(right.to_vec())
        });
    }
    class
}

fn teach(rig: &mut Rig, class: &Class) {
    rig.take_key_of(class.folder());
    choose(rig, "Open a class to teach", class.folder().path());
}

pub(super) fn teacher(rig: &mut Rig, visit: Visitor<'_>) {
    let class = class_at_work(rig);
    let mut earlier =
        open_or_create_class(rig.data_folder().join("Last-year"), "7A").expect(WRITABLE);
    for (mut assignment, days) in Assignment::ready_made().into_iter().zip([5, -300, -280]) {
        assignment.due = Some(day(days));
        earlier.assign(assignment, None).expect(WRITABLE);
    }
    rig.click("Classroom");
    teach(rig, &earlier);
    press(rig, "Back");
    teach(rig, &class);
    let mut step = |rig: &mut Rig, controls: &[&str], name| {
        controls.iter().for_each(|it| press(rig, it));
        rig.settle();
        visit(name, rig);
    };
    step(rig, &["Results"], "results");
    step(rig, &["Béla Bartók"], "attempts");
    step(rig, &["Extension"], "extension");
    step(rig, &["Cancel", "Close", "Assignments"], "assignments");
    step(rig, &["Extend or excuse…: Chords"], "whom-to-excuse");
    step(rig, &["Lili Boulanger"], "allowance");
    step(rig, &["Close", "Copy to…: Chords"], "copy-to");
    step(
        rig,
        &["Cancel", "Copy from", "7A", "The three main chords"],
        "copy-from",
    );
    step(rig, &["Copy 1", "Go on"], "draft");
    step(rig, &["Voice of task 1", "Piano"], "voice");
    step(rig, &["Test"], "games-in-a-test");
    step(
        rig,
        &["Make them drills", "For: Everyone", "Amy Beach"],
        "pupils",
    );
    step(rig, &["Only 1 pupil", "Opens"], "opens");
    step(rig, &["Cancel", "Items…: task 1"], "items");
    step(rig, &["Done", "Try it: task 1"], "trial");
    step(rig, &["Stop trying", "Keep as a draft", "Delete"], "drafts");
}

pub(super) fn pupil(rig: &mut Rig, visit: Visitor<'_>) {
    let class = class_at_work(rig);
    let code = code_of(&class, "Amy Beach");
    rig.click("Classroom");
    choose(rig, "Open my class", class.folder().path());
    rig.type_text(&code);
    press(rig, "Sign in");
    visit("tasks", rig);
    press(rig, "Start: Intervals");
    rig.key(Key::Num1);
    visit("answer-taken", rig);
    rig.click("Next");
    for _ in 0..3 {
        rig.key(Key::Num1);
        rig.click("Next");
    }
    rig.wait_for("Done");
    visit("all-answered", rig);
    press(rig, "Done");
    visit("half-a-test", rig);
}
