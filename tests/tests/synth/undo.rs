use app::synth::{SynthEdit, UNDO_LIMIT};
use app::{Command, Screen, ShellKind};
use dsp::{FACTORY_PATCHES, Patch};
use egui::{Key, Modifiers, vec2};
use support::Rig;

use crate::midi::{learn, turn};
use crate::screen::{drag, focus, patch, synth};

fn shortcut(rig: &mut Rig, modifiers: Modifiers, key: Key) {
    rig.harness
        .key_press_modifiers(Modifiers::COMMAND | modifiers, key);
    rig.settle();
}

#[test]
fn each_kind_of_edit_is_one_step_back_and_one_forward_in_every_shell() {
    let edits: [fn(&mut Rig); 9] = [
        |rig| rig.click("Waveform: Pulse"),
        |rig| {
            let knob = rig.control("Cutoff").rect().center();
            drag(
                rig,
                &[0.0, 20.0, 40.0, 30.0].map(|down| knob + vec2(0.0, down)),
            );
        },
        |rig| (0..3).for_each(|_| rig.key(Key::ArrowUp)),
        |rig| rig.type_into_knob("Attack", "1 s"),
        |rig| learn(rig, "Decay", 20),
        |rig| {
            rig.click("Tables page");
            let picture = rig.control("Wave table").rect();
            drag(
                rig,
                &[picture.center(), picture.center() + vec2(90.0, 50.0)],
            );
        },
        |rig| rig.type_into_knob("Loop Point", "2"),
        |rig| rig.click("Next patch"),
        |rig| {
            rig.click("Effects page");
            rig.click("Forget all");
        },
    ];
    for shell in [ShellKind::Desktop, ShellKind::Plugin] {
        let mut rig = Rig::at_home_screen(shell);
        rig.open(Screen::Synth);
        let state = |rig: &mut Rig| (patch(rig), *rig.session().controllers());
        let mut states = vec![state(&mut rig)];
        for edit in edits {
            edit(&mut rig);
            assert_ne!(
                states.last(),
                Some(&state(&mut rig)),
                "edit {}",
                states.len()
            );
            states.push(state(&mut rig));
        }
        for earlier in states.iter().rev().skip(1) {
            shortcut(&mut rig, Modifiers::NONE, Key::Z);
            assert_eq!(state(&mut rig), *earlier);
        }
        assert!(rig.shows("Patch: Plain Saw") && rig.shows("Redo Waveform"));
        for (index, later) in states.iter().enumerate().skip(1) {
            match index % 3 {
                0 => rig.click("Redo"),
                1 => shortcut(&mut rig, Modifiers::SHIFT, Key::Z),
                _ => shortcut(&mut rig, Modifiers::NONE, Key::Y),
            }
            assert_eq!(state(&mut rig), *later);
        }
        assert_eq!(rig.session().sound.listening().played_notes, 0);
    }
}

#[test]
fn a_new_edit_ends_redo_and_a_pause_parts_two_nudges() {
    let mut rig = synth();
    focus(&mut rig, "Sustain");
    rig.key(Key::ArrowDown);
    rig.wait(1.0);
    rig.key(Key::ArrowDown);
    rig.click("Undo Sustain");
    assert_eq!(patch(&mut rig).sustain_step, Patch::PLAIN.sustain_step - 1);
    rig.click("Mono");
    assert_eq!(rig.session().synth.history.to_redo(), None);
}

#[test]
fn a_program_change_and_a_turn_of_a_controller_can_be_undone() {
    let mut rig = synth();
    learn(&mut rig, "Cutoff", 74);
    [0.2, 0.4, 1.0]
        .iter()
        .for_each(|&it| turn(&mut rig, 74, it));
    let turned = patch(&mut rig);
    rig.engine.midi(dsp::Midi::ProgramChange(2));
    rig.settle();
    assert_eq!(patch(&mut rig), FACTORY_PATCHES[2].patch);
    assert!(rig.session().synth.library.has("Plain Saw (edit 1)"));
    for earlier in [turned, Patch::PLAIN] {
        rig.click("Undo");
        assert_eq!([patch(&mut rig), *rig.engine.patch()], [earlier; 2]);
    }
}

#[test]
fn the_oldest_edits_are_forgotten() {
    let mut rig = synth();
    let session = rig.session();
    for step in 1..=UNDO_LIMIT + 10 {
        let (glide_ms, continues) = (step as f32, false);
        let patch = Patch {
            glide_ms,
            ..Patch::PLAIN
        };
        session.run(Command::EditSynth(SynthEdit::Patch { patch, continues }));
    }
    (0..2 * UNDO_LIMIT).for_each(|_| session.run(Command::EditSynth(SynthEdit::Undo)));
    assert_eq!(session.synth.patch().glide_ms, 10.0);
}
