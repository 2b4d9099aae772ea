use dsp::Midi;
use egui::Key;

use super::Visitor;
use crate::Rig;

pub(super) fn synth(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Synth");
    visit("plain", rig);
    parts(rig, visit, &["Filter", "Envelope", "Chip", "Playing"]);
    rig.click_on_a_phone("Wave tab");
    rig.click("Patch:");
    rig.click("Favourite: Sync Scream");
    rig.click("Breadbin Lead");
    visit("patches", rig);
    rig.click("Close");
    rig.harness.key_down(Key::A);
    rig.wait(0.3);
    visit("playing", rig);
    rig.harness.key_up(Key::A);
    tables(rig, visit);
    modulation_and_effects(rig, visit);
    rig.click("Voice page");
    for (name, instrument) in [
        ("piano", "Instrument: Piano"),
        ("kit", "Instrument: Drum kit"),
    ] {
        rig.click(instrument);
        visit(name, rig);
    }
    rig.click("Patch:");
    rig.click("Plain Saw");
    rig.click("Category: Unsaved");
    rig.click("Breadbin Lead (edit 1)");
    visit("edits", rig);
    rig.click("Category: All");
    rig.click("Plain Saw");
    rig.click("Close");
    rig.click_on_a_phone("Wave tab");
    rig.click("Waveform: Pulse+Triangle");
    rig.control("Pulse Width").focus();
    rig.settle();
    rig.key(Key::End);
    visit("silent", rig);
    rig.key(Key::Enter);
    visit("value", rig);
    rig.key(Key::Escape);
    rig.click("Save");
    visit("save", rig);
    rig.key(Key::Escape);
    rig.shell().sound_problem = Some("the system's output was not found.".to_owned());
    rig.settle();
    rig.click("Waveform: Noise");
    visit("under-a-banner", rig);
}

/// Those into which a phone divides the page.
fn parts(rig: &mut Rig, visit: Visitor<'_>, names: &[&str]) {
    for name in names {
        rig.click_on_a_phone(&format!("{name} tab"));
        visit(
            &format!("{}-tab", name.to_lowercase().replace([' ', ','], "")),
            rig,
        );
    }
}

fn tables(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Tables page");
    visit("empty-table", rig);
    for (kind, steps) in [
        (
            "Wave",
            "noise, pulse, pulse, saw sync, triangle ring, pulse gate-off",
        ),
        (
            "Filter",
            "48 30 18 8 0 -6 -12 -16 -12 -6 0 6 12 16 12 6 0 -12 -24 -40",
        ),
        ("Pitch", "C5, 12, 0, 3, 7, key 2, -5, -12"),
    ] {
        rig.click_on_a_phone(&format!("{kind} tab"));
        rig.click("Shapes");
        rig.type_text(steps);
        if kind == "Pitch" {
            visit("steps", rig);
        }
        rig.key(Key::Enter);
        for (knob, step) in [("Loop Point", "3"), ("Release Point", "6")] {
            rig.type_into_knob(knob, step);
        }
        if kind == "Filter" {
            rig.click("Slide");
        }
        rig.harness.key_down(Key::A);
        rig.wait(0.2);
        visit(&format!("{}-table", kind.to_lowercase()), rig);
        rig.harness.key_up(Key::A);
    }
}

fn modulation_and_effects(rig: &mut Rig, visit: Visitor<'_>) {
    rig.click("Modulation page");
    rig.click("Mod 1 Source");
    rig.click("LFO 1");
    rig.type_into_knob("Mod 1 Amount", "40");
    rig.click_on_a_phone("Slots 1, 2 tab");
    visit("modulation", rig);
    parts(rig, visit, &["LFO 1", "Pitch"]);
    rig.open_knob("LFO 1 Sync");
    visit("choice", rig);
    rig.click("1/8 dotted");
    rig.click("Effects page");
    rig.type_into_knob("Unison", "5");
    rig.type_into_knob("Delay", "60");
    rig.open_knob("Room");
    rig.click("MIDI learn");
    visit("learning", rig);
    let (number, value) = (74, 0.5);
    rig.engine.midi(Midi::Controller { number, value });
    rig.settle();
    visit("effects", rig);
    parts(rig, visit, &["Delay", "Output", "MIDI"]);
}

impl Rig {
    /// Opens the window of a knob on the Synth screen.
    pub fn open_knob(&mut self, name: &str) {
        self.control(name).focus();
        self.settle();
        self.key(Key::Enter);
    }

    pub fn type_into_knob(&mut self, name: &str, text: &str) {
        self.open_knob(name);
        self.type_text(text);
        self.key(Key::Enter);
    }
}
