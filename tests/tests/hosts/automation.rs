//! Edits in the editor, as a host records them. The hosts check the thread of each call.

use app::{Command, Screen};
use support::display::Desk;

use crate::rig::{Call, Instance, data_folder, in_each_format_on_a_display};
use crate::scene::{self, Player};

fn at_the_synth(desk: &Desk) -> Player<'_> {
    let mut plugin = Instance::new();
    plugin.load(&scene::state(|session| {
        session.run(Command::Open(Screen::Synth));
    }));
    let mut player = Player::at(desk, plugin, 0);
    player.settle();
    player
}

/// Runs until the edits that the host has heard are `enough`, and returns them.
fn record_edits(player: &mut Player, enough: impl Fn(&[Call]) -> bool) -> Vec<Call> {
    let mut edits = Vec::new();
    player.editor.wait(&mut player.plugin, "edits", |plugin| {
        edits.extend(take_edits(plugin));
        enough(&edits)
    });
    edits
}

fn take_edits(plugin: &mut Instance) -> Vec<Call> {
    let mut calls = plugin.take_calls();
    calls.retain(|it| matches!(it, Call::BeginEdit(_) | Call::Edit(..) | Call::EndEdit(_)));
    calls
}

/// Drags the Cutoff knob down and keeps hold of it. Returns the parameter's id.
fn grab_cutoff(desk: &Desk, player: &mut Player) -> u32 {
    let ids = player.plugin.parameter_ids();
    let (_, cutoff) = *ids.iter().find(|it| it.0 == "Cutoff").unwrap();
    let session = scene::session(&mut player.plugin);
    let [x, y] = player.find(session, "Cutoff");
    desk.press(player.editor.frame, [x, y]);
    player.record(0.3);
    desk.point(player.editor.frame, [x, y + 40.0]);
    let edits = record_edits(player, |edits| edits.len() >= 2);
    assert_eq!(edits[0], Call::BeginEdit(cutoff));
    assert!(matches!(edits[1], Call::Edit(id, _) if id == cutoff));
    cutoff
}

#[test]
fn a_drag_is_one_gesture_that_changes_its_parameter_alone() {
    in_each_format_on_a_display(|desk| {
        let mut player = at_the_synth(desk);
        let before = player.plugin.parameters();
        let cutoff = grab_cutoff(desk, &mut player);
        desk.let_go();
        let end = Call::EndEdit(cutoff);
        assert_eq!(record_edits(&mut player, |it| it.contains(&end)), [end]);

        player.record(0.1);
        let mut changed = player.plugin.parameters();
        changed.retain(|it| !before.contains(it));
        assert_eq!(Vec::from_iter(changed.iter().map(|it| &it.0)), ["Cutoff"]);
    });
}

#[test]
fn an_edit_holds_and_is_saved_while_the_host_does_not_call_the_plugin() {
    in_each_format_on_a_display(|desk| {
        let mut player = at_the_synth(desk);
        let before = player.plugin.save()["params"].take();
        player.plugin.is_asleep = true;
        let session = scene::session(&mut player.plugin);
        player.click(session, "Next patch");
        let is_edited = |it: &mut Instance| it.save()["params"] != before;
        (player.editor).wait(&mut player.plugin, "the edit", is_edited);
        player.record(0.5);
        let edited = player.plugin.parameters();

        player.plugin.is_asleep = false;
        record_edits(&mut player, |it| matches!(it, [.., Call::EndEdit(_)]));
        player.record(0.1);
        assert_eq!(player.plugin.parameters(), edited);
    });
}

#[test]
fn closing_the_editor_in_mid_drag_ends_the_gesture() {
    in_each_format_on_a_display(|desk| {
        let mut player = at_the_synth(desk);
        let cutoff = grab_cutoff(desk, &mut player);
        let mut plugin = player.leave();
        desk.let_go();
        plugin.step();
        assert_eq!(take_edits(&mut plugin), [Call::EndEdit(cutoff)]);
    });
}

#[test]
fn stepping_to_the_next_patch_is_a_whole_gesture_for_each_parameter_that_differs() {
    in_each_format_on_a_display(|desk| {
        let mut player = at_the_synth(desk);
        let before = player.plugin.parameters();
        let session = scene::session(&mut player.plugin);
        player.click(session, "Next patch");
        let mut edits = record_edits(&mut player, |it| matches!(it, [.., Call::EndEdit(_)]));
        player.settle();
        edits.extend(take_edits(&mut player.plugin));

        let after = player.plugin.parameters();
        assert_ne!(before, after);
        for (index, (name, id)) in player.plugin.parameter_ids().into_iter().enumerate() {
            let steps = edits.iter().filter_map(|call| match *call {
                Call::BeginEdit(it) if it == id => Some("begin"),
                Call::Edit(it, _) if it == id => Some("edit"),
                Call::EndEdit(it) if it == id => Some("end"),
                _ => None,
            });
            let steps = Vec::from_iter(steps);
            if before[index] != after[index] || !steps.is_empty() {
                assert_eq!(steps, ["begin", "edit", "end"], "{name}");
            }
        }
    });
}

#[test]
fn undo_is_a_gesture_that_leaves_automation_alone_and_brings_back_a_drawn_table() {
    in_each_format_on_a_display(|desk| {
        let mut player = at_the_synth(desk);
        let cutoff = grab_cutoff(desk, &mut player);
        desk.let_go();
        record_edits(&mut player, |it| it.contains(&Call::EndEdit(cutoff)));
        player.plugin.automate(0, "Resonance", "9");
        player.record(0.1);

        desk.strike('z', true);
        let edits = record_edits(&mut player, |it| it.contains(&Call::EndEdit(cutoff)));
        assert!(matches!(edits[..], [Call::BeginEdit(_), Call::Edit(..), _]));
        let shown = player.plugin.parameters();
        for (name, value) in [("Cutoff", "2.00 kHz"), ("Resonance", "9")] {
            assert!(shown.contains(&(name.into(), value.into())), "{name}");
        }
        assert_eq!(desk.keys_heard(), []);

        // The first table's picture fills the middle of its page.
        let session = scene::session(&mut player.plugin);
        player.settle();
        let voice_page = player.editor.picture();
        player.click(session, "Tables page");
        player.await_another_screen(&voice_page);
        player.plugin.take_calls();
        player.editor.click([500.0, 250.0]);
        let is_told = |it: &mut Instance| it.take_calls().contains(&Call::MarkDirty);
        (player.editor).wait(&mut player.plugin, "word of the table", is_told);
        assert!(scene::project(&mut player.plugin)["tables"].is_object());

        // The host's own load of a preset is one more edit.
        let drawn = scene::project(&mut player.plugin)["tables"].take();
        player.plugin.load_preset(1);
        let tables = |it: &mut Instance| scene::project(it)["tables"].take();
        (player.editor).wait(&mut player.plugin, "the preset", |it| tables(it).is_null());
        desk.strike('z', true);
        (player.editor).wait(&mut player.plugin, "the table", |it| tables(it) == drawn);
        assert!(
            data_folder()
                .join("patches/patch-plain-saw-edit-1.json")
                .exists()
        );
        player.leave().step();
    });
}
