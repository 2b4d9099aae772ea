//! A singing task, from a pupil's voice or keys to the teacher, and on paper.

use app::QuestionSet;
use game::drill::SingStage;
use support::Rig;

use super::person::{Person, seated, teaching};
use super::*;

fn echoes() -> Task {
    let mut task = Task::new(Kind::Drill, Topic::PITCH_MATCHING, 4);
    (task.count, task.replays) = (1, Some(0));
    task
}

fn start(class: &Class, pupil: &str) -> Rig {
    let mut rig = seated(class, pupil);
    rig.press("Start: Match a note");
    rig
}

#[test]
fn one_pupil_sings_and_another_plays_and_the_teacher_sees_which() {
    let (_scratch, mut class) = class_of("Name\nAmy Beach\nErik Satie");
    let assignment = Assignment::new("Echoes", vec![echoes()]);
    assert!(assignment.to_toml().contains("version = 3\n"));
    class.assign(assignment, None).unwrap();

    let mut amy = start(&class, "Amy Beach");
    amy.use_microphone_in(game::microphone::VoiceRange::LOW);
    amy.sing_the_answer(|index| [0.3, -2.0][index]);
    amy.press("Next");

    let mut erik = start(&class, "Erik Satie");
    erik.click("Play the notes");
    erik.wait_for_stage(SingStage::Playing);
    let notes = erik.piece_asked().sung_notes();
    notes.into_iter().for_each(|it| erik.play(&[it]));
    erik.click("Check");
    erik.press("Next");

    let percent = |row: &String| row.rsplit(',').next().unwrap().parse::<f64>().unwrap();
    assert_eq!(
        Vec::from_iter(totals(&class).iter().map(percent)),
        [50.0, 100.0]
    );
    let mut teacher = teaching(&class);
    teacher.press("Results");
    teacher.sees("100% passed (played)");
    teacher.sees("50% (sung)");
    teacher.click("Amy Beach");
    teacher.click("See: attempt 1 at task 1");
    assert!(teacher.shows("Sung. 1 of 2 notes in tune") && teacher.shows("a tone too low"));
}

#[test]
fn a_room_is_asked_only_what_needs_no_microphone() {
    let reading = Task::new(Kind::Drill, Topic::SIGHT_SINGING, 1);
    let set = |tasks| QuestionSet::Assignment(Assignment::new("Voices", tasks));
    let mixed = set(vec![echoes(), reading.clone()]);
    assert_eq!(
        (mixed.count(), mixed.tasks_left_out()),
        (reading.count.into(), 1)
    );
    assert!(!mixed.needs_a_microphone() && set(vec![echoes()]).needs_a_microphone());
    assert!(
        Kind::games().all(|it| Topic::all().all(|topic| !(topic.is_sung() && it.suits(topic))))
    );
}

#[test]
fn the_next_pupil_at_a_computer_gets_neither_the_microphone_nor_the_last_ones_range() {
    let (_scratch, mut class) = class_of("Name\nAmy Beach\nErik Satie");
    let assignment = Assignment::new("Echoes", vec![echoes()]);
    class.assign(assignment, None).unwrap();
    let mut rig = start(&class, "Erik Satie");
    rig.click("Use the microphone");
    rig.click("Low voice");
    assert!(rig.session().wants_microphone());
    rig.press("Finish");

    rig.sign_in(&support::code_of(&class, "Amy Beach"));
    rig.press("Start: Match a note");
    assert!(!rig.session().wants_microphone());
    rig.click("Use the microphone");
    rig.sees("Sing \"ah\"");
    assert!(!rig.data_folder().join("voice-ranges.json").exists());
}
