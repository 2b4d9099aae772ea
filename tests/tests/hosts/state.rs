//! What a project saves, and what it may hold by the time it is opened.

use std::fs;

use app::{Pause, Screen, Slot, Theme};
use game::Kind;
use serde_json::{Value, json};

use crate::rig::{
    Call, Footprint, Instance, allow_complaints, home, in_each_format, in_each_format_on_a_display,
};
use crate::scene::{self, Player, board};
use crate::synth::play_a_phrase;

pub(crate) const SAMPLE: &str = include_str!("../../samples/plugin-state-1.json");
/// A triangle whose pitch table plays an octave up, and whose volume has learned CC 74.
pub(crate) const WITH_A_TABLE: &str = include_str!("../../samples/plugin-state-2.json");

#[test]
fn a_new_instance_with_the_saved_state_gives_the_same_audio() {
    in_each_format(|| {
        let mut first = Instance::new();
        first.load(&board(|settings| settings.tempo_bpm = 77.0));
        for (name, value) in [
            ("Chip", "6581"),
            ("Waveform", "Pulse"),
            ("Pulse Width", "23.4 %"),
            ("Filter", "Band-pass"),
            ("Resonance", "9"),
            ("Vibrato", "17"),
            ("Room", "30 %"),
        ] {
            first.automate(0, name, value);
        }
        first.render(0.01);
        let state = first.save();

        let mut second = Instance::idle();
        second.load(&state);
        assert_eq!(second.save(), state);
        assert_eq!(second.parameters(), first.parameters());
        let [first, second] = [first, second].map(|mut synth| {
            synth.set_offline(false);
            play_a_phrase(&mut synth)
        });
        assert_eq!(first.first_difference(&second), None);
        let plain = play_a_phrase(&mut Instance::new());
        assert!(first.first_difference(&plain).is_some());
    });
}

#[test]
fn state_kept_from_the_first_format_loads() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        plugin.load(&serde_json::from_str(SAMPLE).unwrap());
        let parameters = plugin.parameters();
        for (name, value) in [
            ("Waveform", "Pulse"),
            ("Cutoff", "1.20 kHz"),
            ("Chip", "6581"),
        ] {
            assert!(parameters.contains(&(name.into(), value.into())), "{name}");
        }
        let session = scene::session(&mut plugin);
        assert_eq!(session.settings().theme, Theme::Light);
        assert_eq!(session.settings().tempo_bpm, 96.0);
        assert_eq!(
            session.screen(),
            Screen::Play(Slot::Own(Kind::Chordcentration))
        );
        assert_eq!(
            session.play().and_then(|it| it.pause),
            Some(Pause::Restored)
        );
        for slot in [
            Slot::Own(Kind::HotAndCold),
            Slot::Own(Kind::HippoTeeth),
            Slot::Own(Kind::Drill),
        ] {
            assert!(session.unfinished(slot).is_some(), "{slot:?}");
        }
        assert_eq!(
            scene::project(&mut plugin)["window"],
            json!([1100.0, 720.0])
        );
    });
}

#[test]
fn a_table_sounds_from_the_first_block_and_after_each_activation() {
    in_each_format(|| {
        for mut plugin in [Instance::idle(), Instance::new()] {
            plugin.load(&serde_json::from_str(WITH_A_TABLE).unwrap());
            if plugin.take_calls().contains(&Call::LatencyChanged) {
                assert_eq!(note_heard_for(&mut plugin, 60), 72);
            }
            plugin.set_offline(true);
            assert_eq!(note_heard_for(&mut plugin, 60), 72);
            let project = scene::project(&mut plugin);
            assert_eq!(project["tables"]["pitch"]["steps"], json!([12]));
            assert_eq!(project["version"], 2);
        }
    });
}

fn note_heard_for(plugin: &mut Instance, key: u8) -> u8 {
    plugin.strike(0, key, 4800);
    let hz = ears::frequency(Instance::SAMPLE_RATE, &plugin.render(0.1).left);
    (69.0 + 12.0 * (hz / 440.0).log2()).round() as u8
}

#[test]
fn a_released_project_leaves_nothing_of_a_newer_sound_and_keeps_its_version() {
    in_each_format(|| {
        let [mut fresh, mut used] = [Instance::new(), Instance::new()];
        used.load(&serde_json::from_str(WITH_A_TABLE).unwrap());
        used.automate(0, "Unison", "5");
        used.send(0, [0xB0, 7, 0]);
        used.send(0, [0xB0, 10, 0]);
        used.render(0.01);
        fresh.render(0.01);
        let [fresh_tape, used_tape] = [&mut fresh, &mut used].map(|plugin| {
            plugin.load(&serde_json::from_str(SAMPLE).unwrap());
            plugin.render(0.2);
            plugin.send(0, [0xB0, 74, 0]);
            play_a_phrase(plugin)
        });
        assert_eq!(used_tape.first_difference(&fresh_tape), None);
        assert_eq!(used.save(), fresh.save());
        // Through the host's scale, these come back a hair off their defaults.
        for (name, usual) in [
            ("Unison Detune", "15"),
            ("LFO 1 Rate", "2"),
            ("LFO 2 Rate", "0.3"),
        ] {
            used.automate(0, name, usual);
        }
        used.step();
        assert_eq!(scene::project(&mut used)["version"], 1);
    });
}

#[test]
fn values_out_of_range_are_clamped_and_never_blast() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        let default = plugin.save();
        let mut load_all = |value: Value| {
            let mut state = default.clone();
            for (_, stored) in state["params"].as_object_mut().unwrap() {
                *stored = value.clone();
            }
            plugin.load(&state);
            (36..96).for_each(|key| plugin.strike(0, key, 20_000));
            assert!(plugin.render(0.5).peak() <= 1.0, "{value}");
            plugin.save()["params"].take()
        };
        let highest = load_all(json!({ "f32": 1e30 }));
        assert_eq!(highest["volume_db"], json!({ "f32": 12.0 }));
        assert_eq!(highest["attack"], json!({ "i32": 15 }));
        let lowest = load_all(json!({ "i32": i32::MIN }));
        assert_eq!(lowest["cutoff_hz"], json!({ "f32": 30.0 }));
        assert_eq!(load_all(json!({ "string": "loud" })), default["params"]);
    });
}

#[test]
fn damaged_state_is_refused_and_changes_nothing() {
    in_each_format(|| {
        allow_complaints();
        let mut plugin = Instance::new();
        plugin.load(&serde_json::from_str(SAMPLE).unwrap());
        let before = plugin.save();
        for damaged in [
            &b""[..],
            b"\xff\0\x01",
            b"[]",
            &SAMPLE.as_bytes()[..SAMPLE.len() / 2],
        ] {
            assert!(!plugin.accepts(damaged));
            assert_eq!(plugin.save(), before);
        }
        for project in ["", "{\"version\": 1, \"games\": 7}"] {
            let mut state = before.clone();
            state["fields"]["project"] = project.into();
            plugin.load(&state);
            assert_eq!(plugin.save(), before);
        }
    });
}

#[test]
fn a_newer_releases_parameters_fields_and_project_are_saved_again() {
    in_each_format(|| {
        let mut plugin = Instance::new();
        let plain = plugin.save();
        let mut newer = plain.clone();
        newer["params"]["chorus"] = json!({ "f32": 0.25 });
        newer["fields"]["samples"] = "drums".into();
        newer["fields"]["project"] = json!({ "version": 999, "songs": [1] }).to_string().into();
        for state in [newer, plain] {
            plugin.load(&state);
            assert_eq!(plugin.save(), state);
        }
    });
}

#[test]
fn a_move_makes_the_host_ask_to_save_and_opening_a_project_does_not() {
    in_each_format_on_a_display(|desk| {
        let mut fresh = Player::at(desk, Instance::new(), 0);
        fresh.record(0.3);
        fresh.plugin.load(&board(|_| {}));
        fresh.settle();
        let mut plugin = fresh.leave();
        assert!(!plugin.take_calls().contains(&Call::MarkDirty));

        let mut player = Player::at(desk, plugin, 0);
        player.resume();
        for place in [0, 1] {
            player.record(2.5);
            player.plugin.take_calls();
            player.turn(place);
            let is_told = |it: &mut Instance| it.take_calls().contains(&Call::MarkDirty);
            (player.editor).wait(&mut player.plugin, "word of the move", is_told);
        }
    });
}

#[test]
fn a_scan_touches_no_file_and_leaves_no_thread() {
    in_each_format(|| {
        let count = |folder| fs::read_dir(folder).unwrap().count();
        let threads = Footprint::now().threads;
        // Were it read, this would be set aside as damaged.
        let settings = crate::rig::data_folder().join("plugin-settings.json");
        fs::create_dir(settings.parent().unwrap()).unwrap();
        fs::write(&settings, "damaged").unwrap();

        let mut plugin = Instance::idle();
        let state = plugin.save();
        plugin.load(&state);
        plugin.set_offline(false);
        play_a_phrase(&mut plugin);
        drop(plugin);

        assert_eq!(count(home()), 1);
        assert_eq!(count(crate::rig::data_folder()), 1);
        assert_eq!(fs::read_to_string(settings).unwrap(), "damaged");
        // A thread that has been joined can stay listed for a moment.
        let is_gone = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            Footprint::now().threads == threads
        };
        assert!((0..500).any(is_gone));
    });
}
