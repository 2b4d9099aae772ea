use dsp::PitchStep::{Absolute, Key as Held, Relative};
use dsp::{FilterMode, Patch, Table, WaveStep, Waveform};
use egui::accesskit::{Action, ActionRequest, TreeId};
use egui::{Event, Key, vec2};
use egui_kittest::kittest::NodeT;
use support::{Rig, SAMPLE_RATE};

use crate::screen::{drag, focus, patch, synth};

fn at(table: &str) -> Rig {
    let mut rig = synth();
    rig.click("Tables page");
    rig.click(&format!("{table} table tab"));
    rig
}

fn type_steps(rig: &mut Rig, steps: &str) {
    rig.click("Shapes");
    rig.type_text(steps);
    rig.key(Key::Enter);
}

#[test]
fn a_quick_stroke_sets_every_step_that_it_crosses_and_turns_the_filter_on() {
    let mut rig = at("Filter");
    let picture = rig.control("Filter table").rect();
    let ends = [vec2(0.08, 0.01), vec2(0.98, 0.99)];
    drag(&mut rig, &ends.map(|it| picture.lerp_inside(it)));
    let patch = patch(&mut rig);
    let levels = Vec::from_iter(patch.tables.filter.steps().iter().map(|it| it.0));
    assert_eq!((levels.len(), levels[0], levels[15]), (16, 72, -72));
    assert!(levels.is_sorted_by(|one, next| one > next), "{levels:?}");
    assert_eq!(patch.filter, FilterMode::LowPass);
}

#[test]
fn keys_and_a_screen_reader_edit_the_steps() {
    use Key::*;
    let mut rig = at("Pitch");
    focus(&mut rig, "Pitch table");
    for key in [Insert, Insert, ArrowUp, ArrowUp, Insert, PageUp] {
        rig.key(key);
    }
    rig.type_into_knob("Loop Point", "3");
    focus(&mut rig, "Pitch table");
    for key in [Home, Delete, End] {
        rig.key(key);
    }
    let request = ActionRequest {
        action: Action::Decrement,
        target_tree: TreeId::ROOT,
        target_node: rig.control("Pitch table").accesskit_node().locate().0,
        data: None,
    };
    rig.harness.event(Event::AccessKitActionRequest(request));
    rig.settle();
    assert_eq!(
        patch(&mut rig).tables.pitch,
        Table::new(&[2, 13].map(Relative)).looping(1)
    );
    assert_eq!(
        rig.control("Pitch table").value().unwrap(),
        "Step 2 of 2: +13 st"
    );
    rig.click("Step plays a fixed note");
    assert_eq!(patch(&mut rig).tables.pitch.steps()[1], Absolute(60));
}

#[test]
fn steps_are_typed_and_a_wrong_one_is_named() {
    let mut rig = at("Pitch");
    type_steps(&mut rig, "0 +7 −12, f#3; Key 2");
    let steps = [
        Relative(0),
        Relative(7),
        Relative(-12),
        Absolute(54),
        Held(2),
    ];
    assert_eq!(patch(&mut rig).tables.pitch.steps(), steps);

    rig.click("Wave table tab");
    type_steps(&mut rig, "noise, sine");
    assert!(rig.shows("“sine” is not a step such as"));
    rig.click("Noise attack");
    rig.click("Step's gate");
    let steps = [
        WaveStep::of(Waveform::Noise).gate_off(),
        WaveStep::of(Waveform::Pulse),
    ];
    assert_eq!(patch(&mut rig).tables.wave.steps(), steps);
}

#[test]
fn a_drag_of_the_length_that_turns_round_loses_no_step_and_no_steps_is_no_table() {
    let mut rig = at("Pitch");
    type_steps(&mut rig, "0 3 7 12");
    rig.type_into_knob("Release Point", "4");
    let (before, knob) = (patch(&mut rig), rig.control("Table Length").rect().center());
    drag(
        &mut rig,
        &[0.0, 19.0, 0.0].map(|down| knob + vec2(0.0, down)),
    );
    assert_eq!(patch(&mut rig), before);
    rig.key(Key::Home);
    assert_eq!(patch(&mut rig), Patch::PLAIN);
}

#[test]
fn a_table_is_heard_and_its_playing_step_is_known() {
    let mut rig = at("Pitch");
    type_steps(&mut rig, "0 12");
    rig.harness.key_down(Key::H);
    rig.wait(0.4);
    let hz = ears::frequency(SAMPLE_RATE, &rig.recording[rig.recording.len() - 4096..]);
    assert!((hz - 880.0).abs() < 1.0, "{hz}");
    assert_eq!(rig.session().sound.listening().table_steps[1], Some(1));
}
