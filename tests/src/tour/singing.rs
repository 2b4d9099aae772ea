//! The singing topics: sung, and played in place of that.

use app::{Command, NewGame, QuestionSet};
use egui::Key;
use game::TopicLevel;
use game::drill::SingStage;
use game::topic::Topic;

use super::{Visitor, start_level};
use crate::Rig;

pub(super) fn singing(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Practice");
    rig.click(Topic::SING_CHORDS.name());
    rig.click("Sample of level 2");
    visit("lesson", rig);

    start_level(rig, "sight-singing", 5);
    visit("choosing", rig);
    rig.click("Play the notes");
    rig.wait_for_stage(SingStage::Playing);
    [Key::E, Key::G, Key::ArrowUp]
        .into_iter()
        .for_each(|it| rig.key(it));
    visit("playing", rig);

    rig.use_microphone();
    start_level(rig, "pitch-matching", 2);
    rig.wait_for_stage(SingStage::Singing);
    let note = f32::from(rig.piece_asked().sung_notes()[0]);
    rig.sing(&[note + 3.0, note - 4.0, note - 2.0]);
    rig.room.sing(note - 1.2, 0.8);
    rig.wait(0.5);
    visit("guided", rig);
    rig.room.sing(note - 0.4, 1.0);
    rig.finish_singing();
    visit("matched", rig);

    start_level(rig, "sing-chords", 1);
    rig.wait_for_stage(SingStage::Singing);
    rig.sing(&[50.0]);
    rig.click("Done");
    visit("not-heard", rig);
    rig.sing_the_answer(|index| [0.0, 1.0, -0.35][index]);
    visit("chord-marked", rig);

    start_level(rig, "sight-singing", 5);
    rig.wait_for_stage(SingStage::Reading);
    visit("reading", rig);
    rig.start_singing(|index| [0.0, 0.1, -0.4, 0.0, 2.0, 0.0, -0.1][index % 7] - 12.0);
    rig.wait(4.0);
    visit("in-tempo", rig);
    rig.finish_singing();
    visit("tune-marked", rig);

    let topic_level = TopicLevel {
        topic: Topic::SIGHT_SINGING,
        level: 2,
    };
    let questions = QuestionSet::Level {
        topic_level,
        count: 3,
    };
    rig.session()
        .run(Command::Start(NewGame::ProjectorQuiz(questions)));
    rig.settle();
    rig.key(Key::Space);
    rig.wait_for_rest();
    visit("projected", rig);
}
