use app::{Command, Screen, ShellKind, Voice};
use dsp::{FACTORY_PATCHES, Param, Patch, Waveform};
use ears::peak;
use egui::{Key, Pos2, Role, vec2};
use egui_kittest::kittest::NodeT;
use game::input::Control;
use support::Rig;

pub(crate) fn synth() -> Rig {
    let mut rig = Rig::new();
    rig.open(Screen::Synth);
    rig
}

pub(crate) fn patch(rig: &mut Rig) -> Patch {
    rig.session().synth.patch()
}

/// With the button held from the first place to the last.
pub(crate) fn drag(rig: &mut Rig, places: &[Pos2]) {
    rig.harness.hover_at(places[0]);
    rig.harness.drag_at(places[0]);
    for &place in places {
        rig.harness.hover_at(place);
        rig.settle();
    }
    rig.harness.drop_at(places[places.len() - 1]);
    rig.settle();
}

pub(crate) fn focus(rig: &mut Rig, label: &str) {
    rig.control(label).focus();
    rig.settle();
}

pub(crate) fn latest_peak(rig: &Rig) -> f32 {
    peak(&rig.recording[rig.recording.len() - 800..])
}

#[test]
fn every_parameter_has_a_control_in_the_window_that_changes_it() {
    let (mut rig, mut left) = (synth(), Param::ALL.to_vec());
    // Another instrument has other pages.
    left.sort_by_key(|&it| it == Param::Instrument);
    let mut pages = ["Tables", "Modulation", "Effects"].into_iter();
    while !left.is_empty() {
        let labels = rig.labels();
        for param in
            Vec::from_iter(left.extract_if(.., |it| has_control(&labels, *it, pages.len())))
        {
            let (min, max) = param.scale().bounds();
            let wanted = if param.default_value() == max {
                min
            } else {
                max
            };
            let option = format!("{}: {}", param.name(), param.text(wanted));
            let label = if labels.contains(&option) {
                &option
            } else {
                param.name()
            };
            let control = rig.control(label);
            assert!(
                rig.harness.ctx.content_rect().contains_rect(control.rect()),
                "{label}"
            );
            let role = control.accesskit_node().role();
            focus(&mut rig, label);
            rig.key(if role == Role::Slider {
                Key::End
            } else {
                Key::Space
            });
            if role == Role::ComboBox {
                rig.click(&param.text(wanted));
            }
            assert_eq!(param.get(&patch(&mut rig)), wanted, "{label}");
        }
        match pages.next() {
            Some(page) => rig.click(&format!("{page} page")),
            None => assert_eq!(left, []),
        }
    }
}

fn has_control(labels: &[String], param: Param, pages_left: usize) -> bool {
    let is_it = |label: &String| label.split(": ").next() == Some(param.name());
    labels.iter().any(is_it) && (param != Param::Instrument || pages_left == 0)
}

#[test]
fn a_knob_is_dragged_nudged_typed_into_and_reset() {
    let mut rig = synth();
    let centre = rig.control("Pulse Width").rect().center();
    drag(&mut rig, &[centre, centre - vec2(0.0, 40.0)]);
    assert_eq!(patch(&mut rig).pulse_width_percent, 70.0);
    rig.key(Key::ArrowDown);
    assert_eq!(patch(&mut rig).pulse_width_percent, 69.0);
    rig.type_into_knob("Pulse Width", "12,5 %");
    assert_eq!(patch(&mut rig).pulse_width_percent, 12.5);
    focus(&mut rig, "Pulse Width");
    rig.key(Key::Delete);
    assert_eq!(patch(&mut rig), Patch::PLAIN);
}

#[test]
fn a_gamepad_turns_a_knob() {
    let mut rig = synth();
    focus(&mut rig, "Sustain");
    rig.pad(Control::Confirm);
    focus(&mut rig, "More");
    rig.pad(Control::Confirm);
    rig.pad(Control::Back);
    assert_eq!(patch(&mut rig).sustain_step, Patch::PLAIN.sustain_step + 1);
    assert_eq!(rig.session().screen(), Screen::Synth);
}

#[test]
fn a_key_sounds_the_patch_and_leaving_lets_go_of_it() {
    let mut rig = synth();
    rig.click("Effects page");
    rig.harness.key_down(Key::A);
    rig.wait(0.3);
    assert_eq!(rig.session().sound.listening().played_notes, 1 << 60);
    let loud = latest_peak(&rig);
    focus(&mut rig, "Volume");
    rig.key(Key::PageDown);
    rig.wait(0.1);
    assert!((latest_peak(&rig) / loud - 0.5).abs() < 0.05);
    rig.key(Key::Escape);
    rig.wait(0.6);
    assert_eq!(
        (rig.session().screen(), latest_peak(&rig)),
        (Screen::Home, 0.0)
    );
}

#[test]
fn pulse_and_saw_sound_on_the_6581_at_the_default_width() {
    let mut rig = synth();
    rig.click("Waveform: Pulse+Saw");
    rig.click("Chip: 6581");
    rig.harness.key_down(Key::A);
    rig.wait(0.3);
    assert!(latest_peak(&rig) > 0.03 && rig.shows("An octave up"));
    rig.click("Waveform: Pulse+Saw+Triangle");
    assert!(rig.shows("Faint"));
}

#[test]
fn a_silent_combination_says_so_and_is_never_used_for_questions() {
    let mut rig = synth();
    rig.click("Waveform: Pulse+Triangle");
    assert!(!rig.shows("Silent"));
    focus(&mut rig, "Pulse Width");
    rig.key(Key::End);
    rig.session()
        .change_settings(|settings| settings.voice = Voice::OwnPatch);
    rig.session().run(Command::HearVoice);
    rig.wait(0.3);
    assert!(rig.shows("Silent") && rig.shows("No clear pitch") && latest_peak(&rig) > 0.1);
}

#[test]
fn every_edit_that_loading_replaces_can_be_had_back_after_a_restart() {
    for home in [ShellKind::Desktop, ShellKind::Plugin] {
        let mut rig = Rig::at_home_screen(home);
        rig.open(Screen::Synth);
        let mut edits = Vec::new();
        for (edit, step) in [
            ("Waveform: Noise", "Next patch"),
            ("Waveform: Triangle", "Previous patch"),
            ("Chip: 6581", "Next patch"),
        ] {
            rig.click(edit);
            edits.push(rig.session().synth.patch());
            rig.click(step);
        }
        assert_eq!(rig.session().synth.patch(), FACTORY_PATCHES[1].patch);

        let mut rig = rig.restart();
        rig.open(Screen::Synth);
        let names = [
            "Plain Saw (edit 1)",
            "Plain Pulse (edit 1)",
            "Plain Saw (edit 2)",
        ];
        rig.click("Patch:");
        rig.click("Category: Unsaved");
        for (name, edit) in names.into_iter().zip(edits) {
            rig.click(name);
            assert_eq!(rig.session().synth.patch(), edit);
        }
        // Saving one under a name takes it off the list of edits.
        rig.click("Save");
        rig.type_text("Old saw");
        rig.click("Save patch");
        let library = &mut rig.session().synth.library;
        let listed: Vec<_> = library.patches().map(|it| &it.name).collect();
        assert_eq!(listed, ["Old saw", names[1], names[0]]);
    }
}

#[test]
fn a_name_that_is_cut_short_is_told_why() {
    let mut rig = synth();
    rig.click("Save");
    rig.type_text(&"x".repeat(31));
    assert!(!rig.shows("at most"));
    rig.type_text("yz");
    assert!(rig.shows("A name has at most 32 characters."));
}

#[test]
fn an_edit_that_cannot_be_kept_is_replaced_only_after_a_yes() {
    let mut rig = synth();
    std::fs::write(rig.data_folder().join("patches"), "in the folder's way").unwrap();
    rig.click("Waveform: Noise");
    rig.click("Next patch");
    assert!(rig.shows("cannot be kept"));
    rig.key(Key::N);
    assert_eq!(rig.session().synth.patch().waveform, Waveform::Noise);
    rig.click("Next patch");
    rig.key(Key::Y);
    assert_eq!(rig.session().synth.patch(), FACTORY_PATCHES[1].patch);
}

#[test]
fn a_saved_patch_and_the_live_one_survive_a_restart_and_can_be_passed_on() {
    let mut rig = synth();
    rig.click("Waveform: Noise");
    rig.click("Save");
    rig.type_text("Hiss");
    rig.click("Save patch");
    rig.click("Waveform: Pulse");
    assert!(rig.shows("Hiss (edited)"));

    let mut rig = rig.restart();
    rig.open(Screen::Synth);
    assert_eq!(rig.session().synth.patch().waveform, Waveform::Pulse);
    rig.click("Patch:");
    rig.click("Category: Mine");
    rig.click("Hiss");
    let stick = tempfile::TempDir::new().unwrap();
    let path = stick.path().join("shared.json");
    rig.shell().paths.extend([path.clone(), path]);
    for label in ["Export…", "Delete…", "Yes"] {
        rig.click(label);
    }
    assert!(!rig.session().synth.library.has("Hiss"));
    rig.click("Import…");
    assert!(rig.session().synth.library.has("Hiss"));
    assert_eq!(rig.session().synth.patch().waveform, Waveform::Noise);
}
