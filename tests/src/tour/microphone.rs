use super::{Visitor, start_level};
use crate::{Lead, Rig};

const REFUSED: &str = "The microphone was refused. Allow it in the system's privacy settings.";

/// Holds each note for as long as the first-use check needs, with a breath before it.
pub fn hold_notes(rig: &mut Rig, notes: &[f32]) {
    for &note in notes {
        rig.room.rest(0.4);
        rig.room.sing(note, 1.3);
    }
    rig.wait_until(|rig| rig.room.coming.is_empty());
}

pub(super) fn microphone(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Settings");
    rig.click("Test the level");
    rig.room.sing(57.0, 0.8);
    rig.wait(0.4);
    visit("level", rig);
    rig.room.coming.clear();
    rig.room.microphone = Lead::Unplugged;
    rig.click("Check my voice");
    rig.wait_for("No sound");
    visit("no-sound", rig);
    rig.room.microphone = Lead::Live;
    hold_notes(rig, &[52.0, 45.0]);
    rig.room.rest(0.4);
    rig.room.sing(59.0, 0.3);
    rig.room.sing(62.0, 0.7);
    rig.wait(1.3);
    visit("high-note", rig);
    hold_notes(rig, &[62.0]);
    rig.wait_for("A2 to D4");
    visit("range", rig);
    rig.click("Done");

    start_level(rig, "sing-intervals", 1);
    rig.click("Use the microphone");
    rig.click("Pause");
    visit("paused", rig);
    rig.shell().sound_input.problem = Some(REFUSED.to_owned());
    rig.click("Resume");
    visit("refused", rig);
}
