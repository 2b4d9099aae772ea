//! The term view, on a year's work by a full class.

use app::classroom::{Assignment, Class, Date, TaskSource, WorkRecord};
use app::platform::{Platform, Timestamp};
use app::store::{self, Id};
use app::{date_of, day_of};
use egui::Key;
use game::assignment::{Answer, Task};
use game::topic::{Family, Item};
use game::{Dice, Kind};

use super::Visitor;
use super::classroom::{COMPOSERS, choose, press};
use crate::{Rig, open_or_create_class};

const WEEKS: usize = 40;
/// A pupil's work of so many weeks is written at once, which keeps the files few.
const WEEKS_IN_A_FILE: usize = 8;

/// A finished attempt at a drill, in which the questions that `is_right` picks are answered rightly.
pub fn attempt_at(
    task: &Task,
    author: Id,
    mut is_right: impl FnMut(u8) -> bool,
) -> Vec<WorkRecord> {
    let (attempt, items) = (
        Id::random(),
        [task.recipe().items, task.topic.items()].concat(),
    );
    let wrong = |right: &Item| *items.iter().find(|&it| it != right).expect("two items");
    let began = WorkRecord::Began {
        attempt,
        author,
        task: task.clone(),
        source: TaskSource::Unknown,
    };
    let key = task.answer_key(attempt.into());
    let answers = key
        .iter()
        .zip(0..)
        .map(|(right, number)| WorkRecord::Answered {
            attempt,
            number,
            answer: Answer::Items(match is_right(number) {
                true => right.clone(),
                false => right.iter().map(wrong).collect(),
            }),
        });
    [began].into_iter().chain(answers).collect()
}

/// Adds to a pupil's log at noon, UTC, of `day`.
pub fn record_on(class: &Class, pupil: Id, day: Date, records: Vec<WorkRecord>) {
    let noon: Timestamp = format!("{day}T12:00Z").parse().expect("a time");
    store::append(&class.results_of(pupil), noon, records).expect("a writable folder");
}

/// A drill a week, the last of them still due. Some pupils improve, some give up, one never begins,
/// and a few cannot hear one topic.
fn write_year(class: &mut Class) {
    for name in COMPOSERS
        .split(',')
        .chain(["Hildegard von Bingen", "Francesca Caccini"])
    {
        class.put_pupil(None, "", name).expect("a writable folder");
    }
    let first_due = day_of(Platform::native().clock.today()) + 9 - 7 * WEEKS as i32;
    let due = |week: usize| date_of(first_due + 7 * week as i32);
    let topics = Vec::from_iter(Family::Pitch.topics());
    for (week, &topic) in topics.iter().cycle().take(WEEKS).enumerate() {
        let title = format!("Week {}: {}", week + 1, topic.name());
        let mut task = Task::new(Kind::Drill, topic, 1);
        task.count = 4;
        let mut assignment = Assignment::new(title, vec![task]);
        assignment.due = Some(due(week));
        class.assign(assignment, None).expect("a writable folder");
    }
    let mut dice = Dice::new(5);
    for (place, pupil) in class.pupils().iter().enumerate().filter(|it| it.0 != 7) {
        let (skill, growth) = (60 + dice.below(30), dice.below(3));
        let weeks = Vec::from_iter(0..if place % 13 == 4 { WEEKS - 9 } else { WEEKS });
        for weeks in weeks.chunks(WEEKS_IN_A_FILE) {
            let mut records = Vec::new();
            for &week in weeks {
                let task = &class.assignments()[week].assignment.tasks[0];
                let chance = match place % 9 == 1 && task.topic == topics[place % 4] {
                    true => 25,
                    false => (skill + growth * week / 3).min(98),
                };
                let mut attempt = attempt_at(task, pupil.key, |_| dice.chance(chance, 100));
                match dice.below(if week + 1 == WEEKS { 5 } else { 120 }) {
                    0 => attempt.clear(),
                    1 => attempt.truncate(3),
                    _ => {}
                }
                records.extend(attempt);
            }
            record_on(class, pupil.key, due(weeks[0]), records);
        }
    }
}

pub(super) fn term(rig: &mut Rig, visit: Visitor<'_>) {
    let folder = rig.data_folder().join("8B-Music");
    write_year(&mut open_or_create_class(&folder, "8B Music").expect("a writable folder"));
    rig.take_key_of(&folder);
    rig.click("Classroom");
    choose(rig, "Open a class to teach", &folder);
    press(rig, "Term");
    visit("over-time", rig);
    rig.click("By topic");
    visit("by-topic", rig);
    rig.click("Béla Bartók");
    visit("pupil", rig);
    rig.key(Key::Escape);
    rig.click("Over time");
    rig.click("Dates");
    visit("dates", rig);
    rig.click("Last 4 weeks");
    rig.click("Sort with the lowest mean first");
    visit("recent", rig);
}
