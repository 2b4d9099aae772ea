//! A task's own voice.

use app::link::Link;
use app::{Command, NewGame, QuestionSet};
use dsp::TeachingVoice::{Flute, Keys, Piano};
use egui::Key;
use game::Timbre;
use game::drill::Feedback;

use super::*;

const PIANO: Option<Timbre> = Some(Timbre::One(Piano));

#[test]
fn a_teacher_changes_to_the_piano_and_pupils_hear_it_and_keep_their_marks() {
    let (_scratch, class) = class_of(TWO_PUPILS);
    score(&class, 0, 3);
    let mut teacher = teaching(&class);
    for control in ["Assignments", "Edit", "Voice of task 1", "Piano", "Save"] {
        teacher.press(control);
    }
    let class = reopened(&class);
    let task = quiz(&class).tasks[0].clone();
    assert_eq!((task.voice, mark(&class, 0).0), (PIANO, Some(75)));
    assert_eq!(Task::from_code(&task.code().unwrap()), Ok(task));

    let mut lab = seated(&class, "Erik Satie");
    lab.sees("4 questions on the piano");
    assert_eq!(lab.voice_of(|it| it.press("Start")), Piano);
    lab.answer(&[true; 4]);
    assert_eq!(mark(&class, 1).0, Some(100));
}

#[test]
fn a_game_and_the_projector_take_a_tasks_voice_unless_the_projector_has_its_own() {
    let mut rig = computer();
    let mut game = Task::new(Kind::HotAndCold, Topic::TRIADS, 1);
    game.voice = PIANO;
    let trial = Command::Start(NewGame::Trial(game.clone(), Feedback::Given));
    assert_eq!(rig.voice_of(|it| it.session().run(trial)), Piano);

    let project = |rig: &mut Rig, task: &Task| {
        let questions = QuestionSet::Assignment(Assignment::new("A", vec![task.clone()]));
        rig.voice_of(|rig| {
            (rig.session()).run(Command::Start(NewGame::ProjectorQuiz(questions)));
            rig.settle();
            rig.key(Key::Space);
        })
    };
    assert_eq!(project(&mut rig, &game), Piano);
    assert_eq!(project(&mut rig, &task()), Keys);
    rig.open(app::Screen::Menu(app::Slot::Projector));
    rig.click("Voice");
    rig.click("Flute");
    assert_eq!(project(&mut rig, &game), Flute);
}

#[test]
fn a_file_names_a_voice_for_one_task_or_all_and_keeps_it_in_a_link() {
    let text = "title = 'A'\nvoice = ' Piano'\n[[task]]\ntopic = 'triads'\n\
        [[task]]\ntopic = 'degrees'\nVoice = 'MIXED'\n[[task]]\ntopic = 'rhythms'";
    let mut assignment = Assignment::from_toml(text).unwrap();
    let voices = Vec::from_iter(assignment.tasks.iter().map(|it| it.voice));
    assert_eq!(voices, [PIANO, Some(Timbre::Mixed), None]);

    assignment.tasks.pop();
    let written = assignment.to_toml();
    assert!(written.contains("version = 2"), "{written}");
    assert_eq!(Assignment::from_toml(&written).unwrap(), assignment);
    let link = Link::Homework(app::classroom::AssignmentFile {
        assignment,
        class: None,
        caveat: None,
    });
    let address = link.address(&"https://school.example/".parse().unwrap());
    assert_eq!(Link::read(&address.unwrap()), Some(Ok(link)));

    for (voice, advice) in [("'organ'", "chip, piano, mixed"), ("piano", "in quotes")] {
        let fault = Assignment::from_toml(&text.replace("' Piano'", voice)).unwrap_err();
        assert!(fault.to_string().contains(advice), "{fault}");
    }
}
