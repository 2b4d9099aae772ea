//! The practice screens, by mouse, keys and MIDI.

use app::Screen;
use ears::{chord_root, peak};
use egui::Key;
use game::Dice;
use game::drill::Phase;
use game::theory::NoteNames;
use game::topic::{Experience, Question, Topic};
use support::tour::{answer_labels, drill, exercise, hear_out, start_level, view};
use support::{Rig, SAMPLE_RATE};

const CONFIRM_KEY: u8 = 43;

fn question(rig: &mut Rig) -> Question {
    exercise(&drill(rig)).question
}

fn right_choices(rig: &mut Rig) -> Vec<usize> {
    let exercise = exercise(&drill(rig));
    let place = |item| {
        exercise
            .choices
            .iter()
            .position(|choice| choice == item)
            .unwrap()
    };
    exercise.question.answer.iter().map(place).collect()
}

fn at_level(topic: &str, level: u8) -> Rig {
    let mut rig = Rig::new();
    rig.frame_rate = 15;
    start_level(&mut rig, topic, level);
    rig
}

#[test]
fn a_level_is_drilled_by_mouse_from_its_lesson_to_a_rating_that_survives_a_restart() {
    let mut rig = Rig::new();
    rig.session()
        .change_settings(|settings| settings.games.drill.questions = 10);
    for label in ["Practice", "Triads", "Level 2"] {
        rig.click(label);
    }
    for name in ["Major triad", "Minor triad", "Diminished triad"] {
        assert!(rig.shows(&format!("NEW {name}")));
        rig.click("Next");
    }
    for number in 1..=10 {
        assert!(rig.shows(&format!("Question {number} of 10")));
        let label = answer_labels(&mut rig, usize::from(number == 4)).remove(0);
        rig.click(&label);
        assert!(rig.shows(if number == 4 { "NOT QUITE" } else { "RIGHT!" }));
        rig.click("Next");
    }
    rig.wait_for("Done");
    assert!(rig.shows("9 of 10 right"));
    rig.click("Drill");
    assert_eq!(exercise(&drill(&mut rig)).choices.len(), 2);

    let mut rig = rig.restart();
    let learner = rig.session().progress.learner();
    assert_eq!(
        (
            learner.tally(Topic::TRIADS).right,
            learner.tally(Topic::TRIADS).asked
        ),
        (9, 10)
    );
    assert_eq!(learner.level(Topic::TRIADS), 3);
}

#[test]
fn practise_now_asks_about_experience_once_and_then_takes_one_click() {
    let mut rig = Rig::new();
    for label in ["Practice", "Practise now", "Trained", "I know these"] {
        rig.click(label);
    }
    assert!(rig.shows("10 min left"));
    hear_out(&mut rig);
    rig.key(Key::Num1);

    let mut rig = rig.restart();
    assert_eq!(
        rig.session().progress.learner().experience(),
        Some(Experience::Trained)
    );
    rig.open(Screen::Practice);
    rig.click("Practise now");
    assert!(rig.shows("10 min left"));
}

#[test]
fn a_progression_is_entered_corrected_and_checked_by_keys() {
    let mut rig = at_level("progressions", 2);
    hear_out(&mut rig);
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
    let right = right_choices(&mut rig);
    rig.key(digits[(right[0] + 1) % 4]);
    rig.key(Key::Backspace);
    right.iter().for_each(|&choice| rig.key(digits[choice]));
    assert_eq!(drill(&mut rig).phase(), Phase::Asking);
    rig.key(Key::Enter);
    assert!(rig.shows("4 of 4 right") && rig.shows("Hear step 4"));
    rig.key(Key::Enter);
    assert!(rig.shows("Question 2 of"));
}

#[test]
fn arrows_and_return_are_enough_and_the_focus_follows() {
    let mut rig = at_level("sevenths", 4);
    rig.wait_for_rest();
    (0..right_choices(&mut rig)[0]).for_each(|_| rig.key(Key::ArrowRight));
    assert_eq!(
        rig.focus(),
        Some(format!("At {}", answer_labels(&mut rig, 0)[0]))
    );
    rig.key(Key::Enter);
    assert!(rig.session().announcement().starts_with("Right:"));
}

#[test]
fn chords_are_answered_by_midi_alone_in_any_voicing() {
    let mut rig = at_level("functions", 4);
    for _ in 0..3 {
        rig.wait_for_rest();
        let notes = question(&mut rig).steps[0].midi_notes();
        rig.play(&notes.iter().map(|note| 72 + note % 12).collect::<Vec<_>>());
        rig.wait_for("RIGHT!");
        rig.play(&[CONFIRM_KEY]);
    }
    assert!(rig.shows("3 of 3 right"));
}

#[test]
fn the_on_screen_piano_sounds_and_with_try_first_counts_only_when_checked() {
    let mut rig = at_level("degrees", 7);
    rig.click("Try first");
    rig.wait_for_rest();
    let right = question(&mut rig).steps[0].midi_notes()[0] % 12;
    let naming = rig.session().settings().naming;
    for pitch_class in [(right + 1) % 12, right] {
        rig.recording.clear();
        rig.click(&format!("Piano {} 5", naming.pitch_class(pitch_class)));
        rig.wait(0.3);
        assert!(peak(&rig.recording) > 0.01);
        assert!(rig.shows(", chosen") && drill(&mut rig).marked().is_empty());
    }
    rig.click("Check");
    assert!(rig.shows("1 of 1 right"));
    rig.wait_for_rest();
    assert_eq!(rig.session().sound.listening().played_notes, 0);
}

#[test]
fn a_miss_is_heard_against_the_right_chord_and_both_are_written_out() {
    let mut rig = at_level("functions", 2);
    rig.wait_for_rest();
    let (asked, wrong) = (question(&mut rig), answer_labels(&mut rig, 1).remove(0));
    rig.recording.clear();
    rig.click(&wrong);
    rig.wait_for_rest();
    let yours = view(&drill(&mut rig)).other.unwrap().clone();
    assert_ne!(yours.answer, asked.answer);
    let at = |seconds: f32| (seconds * SAMPLE_RATE) as usize;
    for (question, from) in [(yours, 0.4), (asked, 1.9)] {
        let heard = chord_root(SAMPLE_RATE, &rig.recording[at(from)..at(from + 0.4)]);
        assert_eq!(heard, question.steps[0].midi_notes()[0] % 12);
    }
    assert!(rig.shows("You said") && rig.shows("It was"));
}

#[test]
fn nothing_on_the_screen_depends_on_the_hidden_answer() {
    for (topic, level) in [("scales", 3), ("degrees", 3), ("keys", 3)] {
        let mut rig = Rig::new();
        let screens = [1, 2, 3, 4].map(|seed| {
            rig.session().dice = Dice::new(seed);
            start_level(&mut rig, topic, level);
            rig.wait(0.3);
            let listening = rig.session().sound.listening();
            assert!(listening.scope.is_none() && listening.passage_notes == 0);
            let shapes = format!("{:?}", rig.harness.output().shapes.len());
            (question(&mut rig).answer, rig.labels(), shapes)
        });
        assert!(screens.iter().any(|screen| screen.0 != screens[0].0));
        assert!(
            screens
                .iter()
                .all(|screen| (&screen.1, &screen.2) == (&screens[0].1, &screens[0].2))
        );
    }
}

#[test]
fn leaving_cuts_the_question_and_coming_back_finds_it_paused() {
    let mut rig = at_level("cadences", 3);
    rig.wait(0.5);
    let asked = question(&mut rig);
    rig.key(Key::Escape);
    rig.recording.clear();
    rig.wait(0.5);
    assert!(peak(&rig.recording) < 1e-3);
    rig.click("Continue drill");
    assert!(rig.shows("as you left it") && !rig.shows("game"));
    rig.click("Resume");
    rig.wait(0.3);
    assert!(peak(&rig.recording) > 0.05 && question(&mut rig) == asked);
}

#[test]
fn a_custom_drill_is_set_up_in_german_and_remembered() {
    let mut rig = Rig::new();
    rig.session()
        .change_settings(|settings| settings.naming.notes = NoteNames::German);
    for label in [
        "Practice",
        "Custom drill",
        "Triads",
        "Minor",
        "Major",
        "Aug",
        "Ais/B",
        "Low",
        "Reed",
        "Start",
        "I know these",
    ] {
        rig.click(label);
    }
    let exercise = exercise(&drill(&mut rig));
    // Major could not be switched off while it was one of the last two.
    assert_eq!(
        exercise
            .choices
            .iter()
            .map(|item| item.id())
            .collect::<Vec<_>>(),
        ["major", "diminished", "augmented"]
    );
    assert_eq!(exercise.voice, Some(dsp::TeachingVoice::Reed));
    assert!(exercise.question.mean_pitch() < 60);
    rig.click("Major triad");
    assert!(rig.shows(": B D F."));
    assert_eq!(
        rig.restart().session().settings().games.drill.custom.tonics,
        [10]
    );
}

#[test]
fn a_scale_degree_is_typed_as_its_own_number() {
    for (level, key, id) in [
        (1, Key::Num3, "3"),
        (4, Key::Num3, "b3"),
        (7, Key::Num7, "7"),
        (7, Key::Num8, "b2"),
    ] {
        let mut rig = at_level("degrees", level);
        hear_out(&mut rig);
        rig.key(key);
        assert_eq!(drill(&mut rig).marked()[0].given[0].id(), id);
    }
}

#[test]
fn return_pressed_twice_on_next_answers_nothing() {
    for topic in ["degrees", "triads", "melodies"] {
        let mut rig = at_level(topic, 1);
        hear_out(&mut rig);
        for label in answer_labels(&mut rig, 0) {
            rig.click(&label);
        }
        if topic == "melodies" {
            rig.key(Key::Enter);
        }
        rig.key(Key::Enter);
        rig.key(Key::Enter);
        assert!(rig.shows("Question 2 of"), "{topic}");
        assert!(
            view(&drill(&mut rig)).entries.iter().all(Option::is_none),
            "{topic}"
        );
        rig.wait_for_rest();
        rig.key(Key::Enter);
        assert!(view(&drill(&mut rig)).entries[0].is_some(), "{topic}");
    }
}

#[test]
fn a_missed_note_is_shown_beside_the_right_one() {
    let mut rig = at_level("melodies", 2);
    hear_out(&mut rig);
    let mut labels = answer_labels(&mut rig, 0);
    labels[1] = answer_labels(&mut rig, 1).remove(1);
    labels.iter().for_each(|label| rig.click(label));
    rig.click("Check");
    let marked = drill(&mut rig).marked()[0].clone();
    let (yours, right) = (
        marked.given[1].id(),
        marked.exercise.question.answer[1].id(),
    );
    assert!(rig.shows(&format!("Hear step 2: {right}, you said {yours}")));
    let painted = crate::painted(&rig);
    assert!(painted.contains(&format!("✗{yours}")) && painted.contains(&format!("→{right}")));
}
