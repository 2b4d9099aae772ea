//! The singing topics through the real screens, with a voice at the microphone.

use egui::Key;
use game::drill::SingStage;
use game::input::Control;
use game::microphone::VoiceRange;
use game::topic::Topic;
use support::tour::{drill, start_level};
use support::{Lead, Rig};

fn singing(topic: Topic, level: u8) -> Rig {
    let mut rig = Rig::new();
    rig.frame_rate = 15;
    rig.use_microphone_in(VoiceRange::LOW);
    start_level(&mut rig, topic.id(), level);
    rig
}

#[test]
fn on_speakers_the_question_is_no_answer_and_a_flat_note_is_called_flat() {
    let mut rig = singing(Topic::PITCH_MATCHING, 3);
    rig.room.bleed = 0.7;
    assert!((45..=62).contains(&rig.piece_asked().sung_notes()[0]));
    rig.wait_for("Not heard");
    let tally = |rig: &mut Rig| {
        rig.session()
            .progress
            .learner()
            .tally(Topic::PITCH_MATCHING)
    };
    assert_eq!(tally(&mut rig).asked, 0);

    rig.sing_the_answer(|_| 11.6);
    assert!(rig.shows("RIGHT! A little flat") && rig.shows(": a little flat."));
    rig.click("Try again");
    rig.sing_the_answer(|_| 2.0);
    assert!(rig.shows("For no marks: A tone too high"));
    assert_eq!((tally(&mut rig).right, tally(&mut rig).asked), (1, 1));
}

#[test]
fn a_tune_is_sung_in_tempo_after_its_count_in_and_one_wrong_note_costs_one_mark() {
    let mut rig = singing(Topic::SIGHT_SINGING, 4);
    rig.room.bleed = 0.5;
    rig.wait_for("Bass clef");
    rig.sing_the_answer(|index| if index == 2 { 6.0 } else { 0.0 });
    let marked = rig.piece_asked().sung_notes().len() - 1;
    let words = format!(
        "Pitch {} of {marked}, timing {marked} of {marked}",
        marked - 1
    );
    assert!(rig.shows(&words), "{:?}", rig.labels());
    assert!(rig.shows("Note 3 was a"));
}

#[test]
fn with_a_dead_microphone_the_notes_are_played_by_gamepad_or_on_the_piano() {
    let mut rig = Rig::new();
    rig.room.microphone = Lead::Unplugged;
    rig.use_microphone();
    start_level(&mut rig, "sing-intervals", 1);
    rig.wait_for("Try the microphone again");
    assert!(rig.recording.iter().all(|&it| it == 0.0));
    rig.click("Play the notes");
    rig.wait_for_stage(SingStage::Playing);
    let asked = rig.piece_asked().sung_notes()[1];
    rig.pad(Control::Right);
    (0..asked % 12).for_each(|_| rig.pad(Control::Up));
    rig.pad(Control::Confirm);
    assert!(rig.shows("RIGHT! The right note"));

    rig.key(Key::Enter);
    rig.wait_for_stage(SingStage::Playing);
    let asked = rig.piece_asked().sung_notes()[1];
    rig.play(&[asked - 1]);
    rig.click("Check");
    assert!(rig.shows("A semitone too low"));
    assert_eq!(drill(&mut rig).summary().percent(), Some(50));
}
