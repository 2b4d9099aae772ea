//! Drills, the Synth and the set-up screens, worked with fingers on a phone.

use app::{Screen, ShellKind};
use dsp::Param;
use dsp::PitchStep::Relative;
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use game::drill::Phase;
use game::theory::Naming;
use support::tour::{answer_labels, drill, exercise, hear_out, start_level, view};
use support::{CRAMPED, HANDHELDS, Rig};

fn phone(size: Vec2) -> Rig {
    let mut rig = Rig::at_home_screen(ShellKind::Browser);
    rig.shell().is_touch = true;
    rig.resize(size);
    rig
}

/// One frame in which these fingers do the same. As in a browser, the first is also the pointer.
fn touch(rig: &mut Rig, phase: TouchPhase, fingers: &[Pos2]) {
    let events = &mut rig.harness.input_mut().events;
    events.push(Event::PointerMoved(fingers[0]));
    if phase != TouchPhase::Move {
        events.push(Event::PointerButton {
            pos: fingers[0],
            button: PointerButton::Primary,
            pressed: phase == TouchPhase::Start,
            modifiers: Modifiers::NONE,
        });
    }
    events.extend(fingers.iter().zip(0..).map(|(&pos, id)| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    }));
    rig.step();
}

fn tap_together(rig: &mut Rig, labels: &[String]) {
    let fingers = Vec::from_iter(labels.iter().map(|it| rig.control(it).rect().center()));
    touch(rig, TouchPhase::Start, &fingers);
    touch(rig, TouchPhase::End, &fingers);
    rig.settle();
}

fn tap(rig: &mut Rig, label: &str) {
    tap_together(rig, &[label.to_owned()]);
}

fn drag(rig: &mut Rig, from: Pos2, by: Vec2) {
    touch(rig, TouchPhase::Start, &[from]);
    for step in 1..=5u8 {
        touch(rig, TouchPhase::Move, &[from + by * f32::from(step) / 5.0]);
    }
    touch(rig, TouchPhase::End, &[from + by]);
    rig.settle();
}

fn was_right(rig: &mut Rig) -> bool {
    view(&drill(rig)).marked.is_some_and(|it| it.is_right())
}

#[test]
fn a_phrase_is_answered_and_the_drill_finished_on_a_phone_held_either_way() {
    for &(_, size) in HANDHELDS[..2].iter().chain(&CRAMPED[..2]) {
        let mut rig = phone(size);
        start_level(&mut rig, "melodies", 1);
        hear_out(&mut rig);
        for label in answer_labels(&mut rig, 0) {
            tap(&mut rig, &label);
        }
        tap(&mut rig, "Check");
        assert!(was_right(&mut rig), "{size}");
        assert_eq!(rig.misfits(), [""; 0]);
        tap(&mut rig, "Next");
        assert_eq!(drill(&mut rig).phase(), Phase::Asking);
        tap(&mut rig, "Options");
        tap(&mut rig, "Finish");
        rig.wait_for("3 of 3 right");
        rig.wait_for("Go again");
        tap(&mut rig, "Go again");
        assert!(rig.shows("Question 1") && !rig.shows("Auto next"));
    }
}

#[test]
fn three_fingers_answer_with_a_chord() {
    let mut rig = phone(HANDHELDS[0].1);
    start_level(&mut rig, "triads", 1);
    tap(&mut rig, "Piano");
    hear_out(&mut rig);
    let notes = exercise(&drill(&mut rig)).question.steps[0].midi_notes();
    let key = |note: &u8| format!("Piano {} 4", Naming::default().pitch_class(note % 12));
    tap_together(&mut rig, &Vec::from_iter(notes.iter().map(key)));
    rig.wait(0.5);
    assert!(was_right(&mut rig));
}

#[test]
fn the_synth_holds_a_note_under_each_finger_until_it_lifts() {
    let mut rig = phone(HANDHELDS[1].1);
    rig.open(Screen::Synth);
    tap(&mut rig, "Octave down");
    let keys = rig.control("Keyboard").rect();
    let width = keys.width() / (keys.width() / 44.0).floor();
    let fingers = [0.5, 2.5, 4.5].map(|white| keys.left_bottom() + vec2(white * width, -10.0));
    touch(&mut rig, TouchPhase::Start, &fingers);
    rig.wait(0.2);
    let held = |rig: &mut Rig| rig.session().sound.listening().played_notes;
    assert_eq!(held(&mut rig), 1 << 48 | 1 << 52 | 1 << 55);
    touch(&mut rig, TouchPhase::End, &fingers);
    rig.wait(0.2);
    assert_eq!(held(&mut rig), 0);
}

#[test]
fn a_finger_turns_a_knob_and_resets_it() {
    let mut rig = phone(HANDHELDS[0].1);
    rig.open(Screen::Synth);
    tap(&mut rig, "Effects page");
    tap(&mut rig, "Output tab");
    let volume = |rig: &mut Rig| Param::Volume.get(&rig.session().synth.patch());
    let knob = rig.control(Param::Volume.name()).rect().center();
    drag(&mut rig, knob, vec2(0.0, 60.0));
    assert!(volume(&mut rig) < Param::Volume.default_value());
    rig.wait(1.0);
    tap(&mut rig, Param::Volume.name());
    tap(&mut rig, "Reset");
    assert_eq!(volume(&mut rig), Param::Volume.default_value());
}

#[test]
fn a_finger_draws_a_table() {
    let mut rig = phone(HANDHELDS[0].1);
    rig.open(Screen::Synth);
    tap(&mut rig, "Tables page");
    tap(&mut rig, "Pitch tab");
    let picture = rig.control("Pitch table").rect();
    drag(
        &mut rig,
        picture.lerp_inside(vec2(0.15, 0.5)),
        vec2(120.0, -60.0),
    );
    let table = rig.session().synth.patch().tables.pitch;
    assert!(
        matches!(table.steps(), [Relative(0), _, _, Relative(5..)]),
        "{table:?}"
    );
}

#[test]
fn a_drag_that_starts_on_a_number_scrolls_the_page_and_typing_changes_it() {
    let mut rig = phone(HANDHELDS[0].1);
    rig.open(Screen::Worksheet);
    let field = |rig: &Rig| {
        let field = rig.control("Questions");
        (field.rect().center(), field.value().unwrap_or_default())
    };
    tap(&mut rig, "Questions");
    rig.key(egui::Key::End);
    rig.key(egui::Key::Backspace);
    rig.type_text("2");
    tap(&mut rig, "Title");
    let (before, value) = field(&rig);
    assert_eq!(value, "12");
    drag(&mut rig, before, vec2(0.0, -60.0));
    let (after, value) = field(&rig);
    assert!(after.y < before.y - 20.0, "{before} {after}");
    assert_eq!(value, "12");
}

#[test]
fn a_long_page_opens_at_its_top() {
    let mut rig = phone(CRAMPED[0].1);
    rig.open(Screen::Practice);
    rig.click("Intervals");
    rig.wait(0.5);
    assert!(rig.control("Level 1,").rect().top() > CRAMPED[0].1.y);
    tap(&mut rig, "Start level 1");
    assert!(rig.shows("Question 1"));
}
