//! The screens as a plugin's editor, and the settings that depend on the window.

use app::{Command, Screen, ShellKind};
use egui::{Key, vec2};
use support::Rig;

use crate::saved;

#[test]
fn an_edited_patch_keeps_its_name_in_a_project() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.open(Screen::Synth);
    rig.click("Patch");
    rig.click("Category: Bass");
    rig.click("Acid Cartridge");
    rig.click("Close");
    rig.click("Cutoff");
    rig.key(Key::ArrowUp);
    let (project, patch) = (saved(rig.session()), rig.session().synth.patch());

    let mut reopened = Rig::launch(ShellKind::Plugin);
    reopened.session().run(Command::SetPatch(patch));
    reopened.session().restore_project(&project).unwrap();
    reopened.settle();
    assert!(reopened.shows("Acid Cartridge (edited)"));
}

#[test]
fn settings_offer_only_what_applies_where_they_are() {
    for home in [ShellKind::Desktop, ShellKind::Plugin] {
        let mut rig = Rig::at_home_screen(home);
        rig.open(Screen::Settings);
        for (setting, applies_in) in [
            ("Title tune", ShellKind::Desktop),
            ("Sound output", ShellKind::Desktop),
            ("Follow the host", ShellKind::Plugin),
        ] {
            assert_eq!(rig.shows(setting), home == applies_in, "{setting}");
        }
    }
}

#[test]
fn a_zoom_that_the_window_has_no_room_for_says_so() {
    let mut rig = Rig::new();
    rig.open(Screen::Settings);
    assert!(!rig.shows("has room for"));
    rig.click("200%");
    assert!(rig.shows("This window has room for 100%"));
    rig.resize(vec2(1920.0, 1080.0));
    rig.settle();
    assert!(rig.shows("This window has room for 133%"));
    rig.click("125%");
    assert!(!rig.shows("has room for"));
}
