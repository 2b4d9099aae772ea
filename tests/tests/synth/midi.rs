use app::Screen;
use dsp::{FACTORY_PATCHES, Midi, Patch};
use egui::Key;
use egui_kittest::kittest::NodeT;
use support::Rig;

use crate::screen::{latest_peak, patch, synth};

pub(crate) fn turn(rig: &mut Rig, number: u8, value: f32) {
    rig.engine.midi(Midi::Controller { number, value });
    rig.settle();
}

pub(crate) fn learn(rig: &mut Rig, knob: &str, number: u8) {
    rig.open_knob(knob);
    rig.click("MIDI learn");
    turn(rig, number, 0.0);
}

#[test]
fn a_knob_learns_a_controller_shows_it_keeps_it_and_forgets_it() {
    let mut rig = synth();
    learn(&mut rig, "Resonance", 71);
    assert_eq!(patch(&mut rig), Patch::PLAIN);
    let said = rig.control("Resonance").accesskit_node().description();
    assert_eq!(said.as_deref(), Some("MIDI CC 71"));

    let mut rig = rig.restart();
    rig.open(Screen::Home);
    turn(&mut rig, 71, 1.0);
    assert_eq!(patch(&mut rig).resonance_step, 15);
    rig.open(Screen::Synth);
    rig.open_knob("Resonance");
    rig.click("Forget CC 71");
    turn(&mut rig, 71, 0.0);
    assert_eq!(
        [patch(&mut rig), *rig.engine.patch()].map(|it| it.resonance_step),
        [15; 2]
    );
}

#[test]
fn learning_that_is_cancelled_learns_nothing() {
    let mut rig = synth();
    rig.open_knob("Cutoff");
    rig.click("MIDI learn");
    rig.key(Key::Escape);
    turn(&mut rig, 74, 0.5);
    assert_eq!(rig.session().controllers().learned.pairs().count(), 0);
}

#[test]
fn learning_the_volume_slider_at_its_foot_does_not_leave_the_synth_silent() {
    let mut rig = synth();
    learn(&mut rig, "Cutoff", 7);
    rig.engine.midi(Midi::NoteOn {
        note: 60,
        velocity: 0.8,
    });
    rig.wait(0.2);
    assert!(latest_peak(&rig) > 0.05);
}

#[test]
fn a_program_change_is_not_undone_by_a_frame_and_the_switch_ignores_it() {
    let mut rig = synth();
    rig.engine.midi(Midi::ProgramChange(5));
    // The frame comes before the engine has told of it.
    rig.step_without_audio(0.01);
    rig.render(64);
    assert_eq!(*rig.engine.patch(), FACTORY_PATCHES[5].patch);
    rig.settle();
    assert!(rig.shows(&format!("Patch: {}", FACTORY_PATCHES[5].name)));

    rig.click("Effects page");
    rig.click("Program change, volume and pan");
    rig.engine.midi(Midi::ProgramChange(1));
    rig.settle();
    assert_eq!(
        [patch(&mut rig), *rig.engine.patch()],
        [FACTORY_PATCHES[5].patch; 2]
    );
}
